package operator

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// MaxNoteBytes bounds the note of a push.
const MaxNoteBytes = 200

// A RulesPush is a new version of the rule files of one or more games.
type RulesPush struct {
	// Source tells the audit log where the files came from, such as the path of a folder.
	Source string
	// Load reads and checks the files. PushRules calls it, so that a push of broken files is audited too.
	Load func() ([]*sim.Rules, error)
	Note string
}

// A RulesChange is one game's switch from one push to another. Pushes are numbered from 1, and
// 0 stands for the rules that each node has by itself.
type RulesChange struct {
	Game string `json:"game"`
	From int    `json:"from"`
	To   int    `json:"to"`
	// Nodes names the nodes that have made the switch.
	Nodes []string `json:"nodes"`
}

// PushRules makes new rule files the active rules, and returns once every live node has them.
// If any node cannot load them, nothing changes.
func (s *Service) PushRules(ctx context.Context, push RulesPush) ([]RulesChange, error) {
	if err := s.caller.Require(scopeOperate); err != nil {
		return nil, err
	}
	if len(push.Note) > MaxNoteBytes {
		return nil, reject(protocol.ErrorBadRequest, "a note takes at most %d bytes", MaxNoteBytes)
	}
	order := clusterOrder("rules push", arg("dir", push.Source), arg("note", push.Note))
	return audited(ctx, s, order, func() ([]RulesChange, error) { return s.pushRules(ctx, push) })
}

func (s *Service) pushRules(ctx context.Context, push RulesPush) ([]RulesChange, error) {
	store, err := s.openStore(ctx)
	if err != nil {
		return nil, err
	}
	games, err := push.Load()
	if err != nil {
		return nil, fmt.Errorf("%w\nnothing was pushed", err)
	}
	if err := s.checkNodesHaveGames(ctx, games); err != nil {
		return nil, err
	}
	keys, err := store.Rules.Put(ctx, games)
	if err != nil {
		return nil, err
	}
	for _, game := range slices.Sorted(maps.Keys(keys)) {
		if err := s.checkNodesCanLoad(ctx, game, keys[game]); err != nil {
			return nil, err
		}
	}
	before, err := store.Rules.Pushes(ctx)
	if err != nil {
		return nil, err
	}
	after, err := store.Rules.Push(ctx, games, s.caller.name, push.Note)
	if err != nil {
		return nil, err
	}
	var changes []RulesChange
	for _, game := range games {
		name := game.Describe().Name
		changes = append(changes, RulesChange{Game: name, From: before[name].Chosen, To: after[name].Chosen})
	}
	return s.confirmOrUndo(ctx, store, changes)
}

// checkNodesHaveGames fails for a game that no node was built with. A node that has stopped serving
// a game because of bad rules still counts, since a push is how to repair that.
func (s *Service) checkNodesHaveGames(ctx context.Context, games []*sim.Rules) error {
	cluster, err := s.survey(ctx, wire.NodeQuery{})
	if err != nil {
		return err
	}
	for _, game := range games {
		name := game.Describe().Name
		hasGame := func(report *wire.NodeReport) bool { return report.Rules[name] != rulestore.Source{} }
		if !slices.ContainsFunc(cluster, hasGame) {
			return fmt.Errorf("no node has the game %s, so nothing was pushed", name)
		}
	}
	return nil
}

// ErrNothingToRollBack is wrapped by the error of a rollback of a game that has no active push.
var ErrNothingToRollBack = errors.New("has each node's own rules already")

// RollBackRules returns a game to the rules that its active push replaced or, if to is not nil, to
// that push. The game may be empty if only one has an active push.
func (s *Service) RollBackRules(ctx context.Context, game string, to *int) ([]RulesChange, error) {
	if err := s.caller.Require(scopeOperate); err != nil {
		return nil, err
	}
	order := clusterOrder("rules rollback", arg("game", game), arg("to", to))
	return audited(ctx, s, order, func() ([]RulesChange, error) { return s.rollBackRules(ctx, game, to) })
}

func (s *Service) rollBackRules(ctx context.Context, game string, to *int) ([]RulesChange, error) {
	store, err := s.openStore(ctx)
	if err != nil {
		return nil, err
	}
	pushes, err := store.Rules.Pushes(ctx)
	if err != nil {
		return nil, err
	}
	game, err = gameToRollBack(pushes, game)
	if err != nil {
		return nil, err
	}
	history := pushes[game]
	rollback := RulesChange{Game: game, From: history.Chosen}
	if to != nil {
		rollback.To = *to
	} else if active := history.Push(history.Chosen); active != nil {
		rollback.To = active.Replaced
	} else {
		return nil, fmt.Errorf("%s %w", game, ErrNothingToRollBack)
	}
	if target := history.Push(rollback.To); target != nil {
		if err := s.checkNodesCanLoad(ctx, game, target.Key); err != nil {
			return nil, err
		}
	}
	if err := store.Rules.ChoosePush(ctx, game, rollback.From, rollback.To); err != nil {
		return nil, err
	}
	return s.confirmOrUndo(ctx, store, []RulesChange{rollback})
}

// gameToRollBack checks that a named game has had a push. With no name, it returns the only game
// that has an active push.
func gameToRollBack(pushes rulestore.Pushes, game string) (string, error) {
	if game != "" {
		if _, pushed := pushes[game]; !pushed {
			return "", fmt.Errorf("no rules were ever pushed for %.70q", game)
		}
		return game, nil
	}
	hasNoActivePush := func(game string) bool { return pushes[game].Chosen == 0 }
	candidates := slices.DeleteFunc(slices.Sorted(maps.Keys(pushes)), hasNoActivePush)
	switch len(candidates) {
	case 0:
		return "", errors.New("no pushed rules are in force")
	case 1:
		return candidates[0], nil
	}
	return "", fmt.Errorf("name the game: %s have pushed rules", strings.Join(candidates, ", "))
}

var errOldRulesStay = errors.New("the old rules stay")

// checkNodesCanLoad has every node try to load stored rules before they become active. A node that
// cannot load the active rules stops serving the game and turns its players away.
func (s *Service) checkNodesCanLoad(ctx context.Context, game, key string) error {
	cluster, err := s.survey(ctx, wire.NodeQuery{TryGame: game, TryRules: key})
	if err != nil {
		return err
	}
	for _, report := range cluster {
		if report.Unloadable != "" {
			return errors.Join(cannotLoadError(report.Node, game, report.Unloadable), errOldRulesStay)
		}
	}
	return nil
}

func cannotLoadError(node wire.NodeInfo, game, cause string) error {
	return fmt.Errorf("the node %s, of version %s, cannot take the rules of %s:\n%s",
		node.Name, node.Version, game, cause)
}

// confirmOrUndo waits for the nodes to pick up changes that are already stored. If a node that
// missed checkNodesCanLoad cannot load one of them, it undoes them all.
func (s *Service) confirmOrUndo(
	ctx context.Context, store *persistence.Store, changes []RulesChange,
) ([]RulesChange, error) {
	cluster, err := s.waitForRules(ctx, changes)
	if err != nil {
		return nil, err
	}
	loadErr := firstLoadError(cluster, changes)
	if loadErr == nil {
		for i := range changes {
			changes[i].Nodes = nodesWithGame(cluster, changes[i].Game)
		}
		return changes, nil
	}

	var undo []RulesChange
	for _, made := range changes {
		if err := store.Rules.ChoosePush(ctx, made.Game, made.To, made.From); err != nil {
			return nil, errors.Join(loadErr, err)
		}
		undo = append(undo, RulesChange{Game: made.Game, From: made.To, To: made.From})
	}
	_, err = s.waitForRules(ctx, undo)
	return nil, errors.Join(loadErr, err, errOldRulesStay)
}

// waitForRules returns the first survey in which every live node has read the changes.
func (s *Service) waitForRules(ctx context.Context, changes []RulesChange) (Cluster, error) {
	for {
		cluster, err := s.survey(ctx, wire.NodeQuery{})
		if err != nil {
			return nil, fmt.Errorf("the change is stored, but %w", err)
		}
		if allNodesHaveRead(cluster, changes) {
			for _, name := range cluster.DownNodes() {
				s.warnf("the node %s does not answer, and will follow when it is back", name)
			}
			return cluster, nil
		}
		time.Sleep(pollInterval) // Once ctx has ended, the next survey fails.
	}
}

func allNodesHaveRead(cluster Cluster, changes []RulesChange) bool {
	for _, made := range changes {
		for _, report := range cluster {
			if source, hasGame := report.Rules[made.Game]; hasGame && source.Chosen != made.To {
				return false
			}
		}
	}
	return true
}

func firstLoadError(cluster Cluster, changes []RulesChange) error {
	for _, made := range changes {
		for _, report := range cluster {
			if cause := report.Rules[made.Game].LoadError; cause != "" {
				return cannotLoadError(report.Node, made.Game, cause)
			}
		}
	}
	return nil
}

func nodesWithGame(cluster Cluster, game string) []string {
	names := []string{}
	for _, report := range cluster {
		if _, hasGame := report.Rules[game]; hasGame {
			names = append(names, report.Node.Name)
		}
	}
	return names
}
