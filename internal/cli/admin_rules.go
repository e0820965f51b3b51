package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/admin"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/internal/server/rulesdir"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/rulestore"
)

type adminRulesCmd struct {
	List     rulesListCmd     `cmd:"" help:"List the pushed rules, and which nodes and battles have which."`
	Push     rulesPushCmd     `cmd:"" audit:"" help:"Check rule files, and put them in force on every node."`
	Rollback rulesRollbackCmd `cmd:"" audit:"" help:"Go back to the rules that a game had before its last push."`
	Pull     rulesPullCmd     `cmd:"" help:"Write pushed rule files out."`
}

type rulesListCmd struct{}

func (*rulesListCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.work(ctx, env, func(ctx context.Context, c *console, office operator.Office) error {
		pushes, err := office.Store.Rules.Pushes(ctx)
		if err != nil {
			return err
		}
		cluster, err := c.census(ctx, node.Detail{})
		if err != nil {
			return err
		}
		for _, census := range cluster {
			for game, source := range census.Rules {
				if source.LoadError != "" {
					c.warn("the node %s does not serve %s, because it cannot take push %d: %s",
						census.Node.Name, game, source.Chosen, source.LoadError)
				}
			}
		}
		return list(c, admin.Editions, cluster.Editions(pushes))
	})
}

const maxNote = 200

type rulesPushCmd struct {
	Dir  string `arg:"" help:"A game's folder, or a folder of those."`
	Note string `help:"What has changed, for the list."`
}

// Validate is called by kong.
func (cmd *rulesPushCmd) Validate() error {
	if len(cmd.Note) > maxNote {
		return fmt.Errorf("--note takes at most %d bytes", maxNote)
	}
	return nil
}

// A rulesChange is a game's way from one push to another, where 0 is the nodes' own rules.
type rulesChange struct {
	Game  string   `json:"game"`
	From  int      `json:"from"`
	To    int      `json:"to"`
	Nodes []string `json:"nodes"`
}

func (cmd *rulesPushCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.work(ctx, env, func(ctx context.Context, c *console, office operator.Office) error {
		games, err := rulesdir.Check(env.Games, cmd.Dir)
		if err != nil {
			return fmt.Errorf("%w\nnothing was pushed", err)
		}
		cluster, err := c.survey(ctx, node.Detail{})
		if err != nil {
			return err
		}
		for _, game := range games {
			name := game.Describe().Name
			// A node that withholds the game counts, since a push is how that is mended.
			if !slices.ContainsFunc(cluster, func(n *node.Census) bool { return n.Rules[name] != rulestore.Source{} }) {
				return fmt.Errorf("no node has the game %s, so nothing was pushed", name)
			}
		}
		keys, err := office.Store.Rules.Put(ctx, games)
		if err != nil {
			return err
		}
		for _, game := range slices.Sorted(maps.Keys(keys)) {
			if err := c.tryRules(ctx, game, keys[game]); err != nil {
				return err
			}
		}
		before, err := office.Store.Rules.Pushes(ctx)
		if err != nil {
			return err
		}
		after, err := office.Store.Rules.Push(ctx, games, office.By, cmd.Note)
		if err != nil {
			return err
		}
		var changes []rulesChange
		for _, game := range games {
			name := game.Describe().Name
			changes = append(changes, rulesChange{Game: name, From: before[name].Chosen, To: after[name].Chosen})
		}
		return c.changeRules(ctx, office.Store, changes)
	})
}

type rulesRollbackCmd struct {
	Game string `arg:"" optional:"" help:"The game. Default: the only one with pushed rules in force."`
	To   *int   `placeholder:"N" help:"Go to this push instead, earlier or later, or with 0 to each node's own rules."`
}

func (cmd *rulesRollbackCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.work(ctx, env, func(ctx context.Context, c *console, office operator.Office) error {
		pushes, err := office.Store.Rules.Pushes(ctx)
		if err != nil {
			return err
		}
		game, err := pushedGame(pushes, cmd.Game)
		if err != nil {
			return err
		}
		change := rulesChange{Game: game, From: pushes[game].Chosen}
		if cmd.To != nil {
			change.To = *cmd.To
		} else if chosen := pushes[game].Push(change.From); chosen != nil {
			change.To = chosen.Replaced
		} else {
			return fmt.Errorf("%s has each node's own rules already; --to chooses a push", game)
		}
		if push := pushes[game].Push(change.To); push != nil {
			if err := c.tryRules(ctx, game, push.Key); err != nil {
				return err
			}
		}
		if err := office.Store.Rules.ChoosePush(ctx, game, change.From, change.To); err != nil {
			return err
		}
		return c.changeRules(ctx, office.Store, []rulesChange{change})
	})
}

// pushedGame checks that a game has had a push or, with none named, finds the one that is meant.
func pushedGame(pushes rulestore.Pushes, game string) (string, error) {
	if game != "" {
		if _, pushed := pushes[game]; !pushed {
			return "", fmt.Errorf("no rules were ever pushed for %.70q", game)
		}
		return game, nil
	}
	inForce := slices.DeleteFunc(slices.Sorted(maps.Keys(pushes)), func(game string) bool { return pushes[game].Chosen == 0 })
	switch len(inForce) {
	case 0:
		return "", errors.New("no pushed rules are in force")
	case 1:
		return inForce[0], nil
	}
	return "", fmt.Errorf("name the game: %s have pushed rules", strings.Join(inForce, ", "))
}

var errOldRulesStay = errors.New("the old rules stay")

// tryRules has every node load stored rules before they are chosen. A node that then failed to would stop
// serving the game, and turn its players away, until the choice was undone.
func (c *console) tryRules(ctx context.Context, game, key string) error {
	cluster, err := c.survey(ctx, node.Detail{TryGame: game, TryRules: key})
	if err != nil {
		return err
	}
	for _, census := range cluster {
		if census.Unloadable != "" {
			return errors.Join(rulesRefusal(census.Node, game, census.Unloadable), errOldRulesStay)
		}
	}
	return nil
}

func rulesRefusal(by node.Info, game, cause string) error {
	return fmt.Errorf("the node %s, of version %s, cannot take the rules of %s:\n%s", by.Name, by.Version, game, cause)
}

// changeRules sees stored changes through. If a node that missed tryRules cannot take one, all are undone.
func (c *console) changeRules(ctx context.Context, store *persistence.Store, changes []rulesChange) error {
	refusal, err := c.awaitRules(ctx, changes)
	if err != nil {
		return err
	}
	if refusal != nil {
		for i, change := range changes {
			if err := store.Rules.ChoosePush(ctx, change.Game, change.To, change.From); err != nil {
				return errors.Join(refusal, err)
			}
			changes[i].To = change.From
		}
		_, err := c.awaitRules(ctx, changes)
		return errors.Join(refusal, err, errOldRulesStay)
	}
	if c.json {
		return admin.JSON(c.Stdout, changes)
	}
	for _, change := range changes {
		rules := fmt.Sprint("push ", change.To)
		state := "is"
		if change.To == 0 {
			rules, state = "each node's own rules", "are"
		}
		if change.To == change.From {
			state += " already"
		}
		err = errors.Join(err, c.report(nil, "%s: %s %s in force on %s", change.Game, rules, state, strings.Join(change.Nodes, ", ")))
	}
	return err
}

// awaitRules waits until each node that answers has read the changes, and fills in their Nodes.
func (c *console) awaitRules(ctx context.Context, changes []rulesChange) (refusal, err error) {
	for ; ; time.Sleep(100 * time.Millisecond) {
		cluster, err := c.survey(ctx, node.Detail{})
		if err != nil {
			return nil, fmt.Errorf("the change is stored, but %w", err)
		}
		behind := false
		for i, change := range changes {
			changes[i].Nodes = []string{}
			for _, census := range cluster {
				switch source, hasGame := census.Rules[change.Game]; {
				case !hasGame:
				case source.Chosen != change.To:
					behind = true
				case source.LoadError != "" && refusal == nil:
					refusal = rulesRefusal(census.Node, change.Game, source.LoadError)
				default:
					changes[i].Nodes = append(changes[i].Nodes, census.Node.Name)
				}
			}
		}
		if !behind {
			for _, name := range cluster.Silent() {
				c.warn("the node %s does not answer, and will follow when it is back", name)
			}
			return refusal, nil
		}
	}
}

type rulesPullCmd struct {
	Game string `arg:"" help:"The game."`
	Dir  string `arg:"" help:"The folder to write to. No file in it is overwritten."`
	Push int    `placeholder:"N" help:"The push. Default: the one in force."`
}

func (cmd *rulesPullCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.work(ctx, env, func(ctx context.Context, c *console, office operator.Office) error {
		pushes, err := office.Store.Rules.Pushes(ctx)
		if err != nil {
			return err
		}
		history := pushes[cmd.Game]
		push := history.Push(cmp.Or(cmd.Push, history.Chosen))
		if push == nil {
			return fmt.Errorf("%.70q has no such push; fogline admin rules list shows them, and fogline rules export writes a game's own", cmd.Game)
		}
		files, err := office.Store.Rules.Files(ctx, push.Key)
		if err != nil {
			return err
		}
		paths, err := rulesdir.Write(files, cmd.Dir)
		if err != nil {
			return err
		}
		return c.report(object{"game": cmd.Game, "push": push.Number, "files": paths}, "wrote push %d of %s to %s", push.Number, cmd.Game, cmd.Dir)
	})
}
