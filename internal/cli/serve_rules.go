package cli

import (
	"context"
	"strings"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/internal/cli/display"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/server/rulesdir"
	"github.com/fogline/fogline/sim"
)

// reloadRulesOnEdit watches a folder of rule files until ctx ends. It gives the node every valid
// edit, and logs the errors of the others.
func reloadRulesOnEdit(ctx context.Context, node *server.Server, games []sim.Game, dir string, log zerolog.Logger) {
	wasBroken := false
	rulesdir.Watch(ctx, games, dir, func(valid []*sim.Rules, loadErr error) {
		if loadErr != nil {
			for line := range strings.SplitSeq(loadErr.Error(), "\n") {
				log.Error().Msg(display.EscapeLine(line))
			}
			log.Warn().Msg("the edit is broken, so the old rules stay")
		} else if wasBroken {
			log.Info().Msg("the rule files are sound again")
		}
		wasBroken = loadErr != nil
		for _, rules := range valid {
			if err := node.SetRules(ctx, rules); err != nil && ctx.Err() == nil {
				log.Error().Err(err).Msg("could not take the edited rules")
			}
		}
	})
}
