// Package chat is the sending side of chat. Every line, on any channel, passes through say:
//
//  1. Its text is sanitized and measured (check.go).
//  2. Its channel gives it a delivery: who hears it, and which histories keep it (channels.go).
//  3. It is charged to its sender's rate limit.
//  4. Each [Check] may refuse, amend or drop it.
//  5. It is stored, and then published.
//
// On the receiving side, every line passes through onBroadcast in actors/player, or history.go here.
// Only the channels with a history need storage. The others work while it is down.
package chat

import (
	"context"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/services/names"
	"github.com/fogline/fogline/internal/services/router"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/chatlog"
	"github.com/fogline/fogline/protocol"
)

// Config is what the service needs.
type Config struct {
	Bus    *actors.Bus
	Store  *persistence.Store
	Names  *names.Cache
	Checks Checks
	Log    zerolog.Logger
}

type service struct {
	Config
	// lines is counted by player, so that reconnecting earns no more.
	lines *ratelimit.Throttle
}

// Register adds the service's handlers to a router.
func Register(r *router.Router, config Config) {
	config.Log = config.Log.Sample(&zerolog.BurstSampler{Burst: 10, Period: time.Minute})
	s := service{Config: config, lines: ratelimit.New("lines of chat", 5, time.Second)}
	// A line that waits for storage must not hold up those that need none.
	router.HandleImmediate(r, s.say, func(args protocol.Say) bool { return !hasHistory(args.Channel) })
	router.Handle(r, s.history, ratelimit.New("requests for chat history", 20, time.Second).Spend)
}

func (s service) say(ctx context.Context, caller player.Caller, args protocol.Say) (done protocol.Done, err error) {
	text, err := Clean(args.Text)
	if err != nil {
		return done, err
	}
	to, err := s.deliveryOf(ctx, caller, args)
	if err != nil {
		return done, err
	}
	if err := s.lines.Spend(caller.ID); err != nil {
		return done, err
	}
	text, err = s.Checks.Apply(ctx, Line{From: caller, Channel: args.Channel, To: args.Player, Text: text})
	if err != nil || text == "" {
		return done, err
	}

	line := protocol.Chat{Channel: args.Channel, From: caller.Player, To: to.addressee, Text: text}
	if len(to.histories) > 0 {
		stored := chatlog.Line{
			ID: platform.Of(ctx).NewID(), From: caller.ID, To: args.Player, Time: platform.Now(ctx).UTC(), Text: text,
		}
		for _, history := range to.histories {
			if err := history.Append(ctx, stored); err != nil {
				return done, err
			}
		}
		line.ID = stored.ID
		line.Time = stored.Time.Unix()
	}
	return done, s.publish(line, to)
}

func (s service) publish(line protocol.Chat, to delivery) error {
	message, err := protocol.MarshalMessage(line)
	if err != nil {
		return err
	}
	for _, subject := range to.subjects {
		// Chat is delivered at most once in any case, so a failure is only logged.
		if err := s.Bus.Publish(subject, &wire.Broadcast{Battle: to.battle, Message: message}); err != nil {
			s.Log.Warn().Err(err).Str("subject", subject).Msg("could not publish")
		}
	}
	return nil
}
