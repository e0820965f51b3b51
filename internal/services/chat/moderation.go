package chat

import (
	"context"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/protocol"
)

// CheckMute returns the Check that refuses the lines of a muted player. It needs no storage.
func CheckMute(bus *actors.Bus) Check {
	rereads := ratelimit.New("reads of an account", 1, time.Minute)
	return func(ctx context.Context, line Line) (string, error) {
		// The news of a mute or of its end may have been lost, so a speaker's account is read again now and then.
		if rereads.Spend(line.From.ID) == nil {
			player.AccountChanged(bus, line.From.ID)
		}
		return line.Text, line.From.CheckMute(platform.Now(ctx))
	}
}

// CheckWords returns the Check that applies the active rules' word lists.
func CheckWords(activeRules func() *rulestore.Active) Check {
	return func(_ context.Context, line Line) (string, error) {
		text, allowed := activeRules().Words.Filter(line.Text)
		if !allowed {
			return "", reject(protocol.ErrorBannedWord, "that has a word which is not allowed here")
		}
		return text, nil
	}
}
