package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/fogline/fogline/internal/cli/display"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/internal/server/rulesdir"
	"github.com/fogline/fogline/sim"
)

type adminRulesCmd struct {
	List     rulesListCmd     `cmd:"" help:"List the pushed rules, and which nodes and battles use which."`
	Push     rulesPushCmd     `cmd:"" help:"Check rule files, and make them the active rules on every node."`
	Rollback rulesRollbackCmd `cmd:"" help:"Go back to the rules that a game had before its active push."`
	Pull     rulesPullCmd     `cmd:"" help:"Write the files of a push to a folder."`
}

type rulesListCmd struct {
	lists[operator.RulesVersion]
}

var rulesTable = display.Table[operator.RulesVersion]{
	Heading: "GAME PUSH CHOSEN KEY NODES BATTLES TIME BY NOTE",
	Cells:   rulesCells,
}

func rulesCells(v operator.RulesVersion) []any {
	isPush := v.Push != 0
	push := "own"
	if isPush {
		push = fmt.Sprint(v.Push)
	}
	return []any{
		v.Game, push, display.OnlyIf(v.Chosen, "yes"), v.Key[:min(len(v.Key), 8)], strings.Join(v.Nodes, ","),
		v.Battles, display.OnlyIf(isPush, v.Time.Format(time.RFC3339)), v.By, v.Note,
	}
}

func (cmd *rulesListCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	versions, err := service.RulesVersions(ctx)
	if err != nil {
		return err
	}
	return cmd.list(out, rulesTable, versions)
}

// printsRulesChanges is the output that push and rollback share.
type printsRulesChanges struct {
	prints[[]operator.RulesChange]
}

func (p printsRulesChanges) reportChanges(out *output, changes []operator.RulesChange) error {
	if out.json {
		return p.printJSON(out, changes)
	}
	for _, change := range changes {
		state := fmt.Sprint("push ", change.To, " is")
		if change.To == 0 {
			state = "each node's own rules are"
		}
		if change.To == change.From {
			state += " already"
		}
		nodes := strings.Join(change.Nodes, ", ")
		if err := out.printLine("%s: %s in force on %s", change.Game, state, nodes); err != nil {
			return err
		}
	}
	return nil
}

type rulesPushCmd struct {
	printsRulesChanges
	Dir  string `arg:"" help:"A game's folder, or a folder of such folders."`
	Note string `help:"What has changed, in up to 200 bytes, for 'rules list'."`
}

func (*rulesPushCmd) Help() string {
	return "This program must have the game. The command returns once every node that answers has the rules. " +
		"If the files have an error, or any node cannot load them, nothing changes."
}

func (cmd *rulesPushCmd) Validate() error {
	if len(cmd.Note) > operator.MaxNoteBytes {
		return fmt.Errorf("--note takes at most %d bytes", operator.MaxNoteBytes)
	}
	return nil
}

func (cmd *rulesPushCmd) Run(ctx context.Context, env *environment, service *operator.Service, out *output) error {
	changes, err := service.PushRules(ctx, operator.RulesPush{
		Source: cmd.Dir,
		Load:   func() ([]*sim.Rules, error) { return rulesdir.Check(env.games, cmd.Dir) },
		Note:   cmd.Note,
	})
	if err != nil {
		return err
	}
	return cmd.reportChanges(out, changes)
}

type rulesRollbackCmd struct {
	printsRulesChanges
	Game string `arg:"" optional:"" help:"The game. Default: the only one with an active push."`
	To   *int   `placeholder:"N" help:"Go to any of the game's last 100 pushes instead, or with 0 to each node's own rules."`
}

func (cmd *rulesRollbackCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	changes, err := service.RollBackRules(ctx, cmd.Game, cmd.To)
	if errors.Is(err, operator.ErrNothingToRollBack) {
		return fmt.Errorf("%w; --to chooses a push", err)
	}
	if err != nil {
		return err
	}
	return cmd.reportChanges(out, changes)
}

type rulesPullCmd struct {
	prints[pulledRules]
	Game string `arg:"" help:"The game."`
	Dir  string `arg:"" help:"The folder to write to. No file in it is overwritten."`
	Push int    `placeholder:"N" help:"The number of the push. Default: the active one."`
}

type pulledRules struct {
	Files []string `json:"files"`
	Game  string   `json:"game"`
	Push  int      `json:"push"`
}

func (cmd *rulesPullCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	rules, err := service.PullRules(ctx, cmd.Game, cmd.Push)
	if err != nil {
		return err
	}
	paths, err := rulesdir.Write(rules.Files, cmd.Dir)
	if err != nil {
		return err
	}
	pulled := pulledRules{Files: paths, Game: cmd.Game, Push: rules.Push}
	return cmd.report(out, pulled, "wrote push %d of %s to %s", rules.Push, cmd.Game, cmd.Dir)
}
