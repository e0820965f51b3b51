package lobby

import (
	"context"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/leaderboards"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

// keepUpLeaderboards ends the leaderboards' seasons, and pays their prizes.
func (c Config) keepUpLeaderboards(ctx context.Context, bus *actors.Bus, log zerolog.Logger) {
	upkeep := leaderboards.Upkeep{
		Store: c.Store.Leaderboards,
		Began: platform.Now(ctx),
		Economy: func(game string) *rules.Economy {
			if version := c.ActiveRules().Version(game); version != nil {
				return version.Economy()
			}
			return nil
		},
		Notify: func(ctx context.Context, id, key string, notice protocol.Notice) error {
			player.AccountChanged(bus, id)
			_, err := player.SendNotice(ctx, bus, c.Store, id, key, notice)
			return err
		},
	}
	runPeriodically(log.WithContext(ctx), log, "could not keep up the leaderboards this time", upkeep.Run)
}
