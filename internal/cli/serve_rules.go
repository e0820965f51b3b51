package cli

import (
	"context"
	"strings"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/internal/admin"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/server/rulesdir"
	"github.com/fogline/fogline/sim"
)

// followEdits gives a node each sound edit of a folder, until ctx ends.
func followEdits(ctx context.Context, node *server.Server, games []sim.Game, dir string, log zerolog.Logger) {
	broken := false
	rulesdir.Watch(ctx, games, dir, func(sound []*sim.Rules, faults error) {
		if faults != nil {
			for fault := range strings.SplitSeq(faults.Error(), "\n") {
				log.Error().Msg(admin.Line(fault))
			}
			log.Warn().Msg("the edit is broken, so the old rules stay")
		} else if broken {
			log.Info().Msg("the rule files are sound again")
		}
		broken = faults != nil
		for _, rules := range sound {
			if err := node.SetRules(ctx, rules); err != nil && ctx.Err() == nil {
				log.Error().Err(err).Msg("could not take the edited rules")
			}
		}
	})
}
