package operator

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/sim/rules"
)

// A RulesVersion is one set of a game's rule files, and who uses it.
type RulesVersion struct {
	Game string `json:"game"`
	// Key is a hash of the files.
	Key string `json:"key"`
	// Push is the number of the push, or 0 for rules that a node has, or had, by itself.
	Push int `json:"push"`
	// Chosen is set for the version that the cluster should be using.
	Chosen bool      `json:"chosen"`
	Time   time.Time `json:"time,omitzero"`
	By     string    `json:"by,omitempty"`
	Note   string    `json:"note,omitempty"`
	// Nodes names the nodes on which it is active.
	Nodes   []string `json:"nodes"`
	Battles int      `json:"battles"`
}

// RulesVersions lists every push, and any other rules that a node or a battle uses. The list is
// ordered by game, with the latest push first.
func (s *Service) RulesVersions(ctx context.Context) ([]RulesVersion, error) {
	if err := s.caller.Require(scopeReadCluster); err != nil {
		return nil, err
	}
	store, err := s.openStore(ctx)
	if err != nil {
		return nil, err
	}
	pushes, err := store.Rules.Pushes(ctx)
	if err != nil {
		return nil, err
	}
	cluster, err := s.surveyAndWarn(ctx, wire.NodeQuery{})
	if err != nil {
		return nil, err
	}

	versions := listPushes(pushes)
	for _, report := range cluster {
		for game, source := range report.Rules {
			if source.LoadError != "" {
				s.warnf("the node %s does not serve %s, because it cannot take push %d: %s",
					report.Node.Name, game, source.Chosen, source.LoadError)
				continue
			}
			version := versions.findOrAdd(game, source.Key, func(v RulesVersion) bool { return v.Push == source.Push })
			version.Nodes = append(version.Nodes, report.Node.Name)
			version.Chosen = version.Push == pushes[game].Chosen
		}
	}
	for _, report := range cluster {
		for _, battle := range report.Battles {
			versions.countBattle(battle)
		}
	}
	slices.SortFunc(versions, func(a, b RulesVersion) int {
		return cmp.Or(cmp.Compare(a.Game, b.Game), cmp.Compare(b.Push, a.Push), cmp.Compare(a.Key, b.Key))
	})
	return versions, nil
}

type versionList []RulesVersion

func listPushes(pushes rulestore.Pushes) versionList {
	versions := versionList{}
	for game, history := range pushes {
		for _, push := range slices.Backward(history.Pushes) {
			versions = append(versions, RulesVersion{
				Game: game, Key: push.Key, Push: push.Number, Chosen: push.Number == history.Chosen,
				Time: push.Time, By: push.By, Note: push.Note, Nodes: []string{},
			})
		}
	}
	return versions
}

// findOrAdd returns the first version with the key that matches, or adds one that is not a push.
func (l *versionList) findOrAdd(game, key string, matches func(RulesVersion) bool) *RulesVersion {
	i := slices.IndexFunc(*l, func(v RulesVersion) bool { return v.Key == key && matches(v) })
	if i < 0 {
		i = len(*l)
		*l = append(*l, RulesVersion{Game: game, Key: key, Nodes: []string{}})
	}
	return &(*l)[i]
}

// countBattle counts a battle under the version that it runs. If the same files were pushed twice,
// it prefers the push that is active on some node.
func (l *versionList) countBattle(battle wire.BattleInfo) {
	if battle.Rules == "" { // The battle is not loaded.
		return
	}
	anyActive := slices.ContainsFunc(*l, func(v RulesVersion) bool { return v.Key == battle.Rules && len(v.Nodes) > 0 })
	isPreferred := func(v RulesVersion) bool { return !anyActive || len(v.Nodes) > 0 }
	l.findOrAdd(battle.Game, battle.Rules, isPreferred).Battles++
}

// PushedRules are the rule files of one push.
type PushedRules struct {
	Push  int
	Files []rules.File
}

// PullRules returns the files of one of a game's pushes, or of its active push if number is 0.
func (s *Service) PullRules(ctx context.Context, game string, number int) (PushedRules, error) {
	if err := s.caller.Require(scopeReadCluster); err != nil {
		return PushedRules{}, err
	}
	store, err := s.openStore(ctx)
	if err != nil {
		return PushedRules{}, err
	}
	pushes, err := store.Rules.Pushes(ctx)
	if err != nil {
		return PushedRules{}, err
	}
	history := pushes[game]
	push := history.Push(cmp.Or(number, history.Chosen))
	if push == nil {
		return PushedRules{}, fmt.Errorf("%.70q has no such push; "+
			"fogline admin rules list shows them, and fogline rules export writes a game's own", game)
	}
	files, err := store.Rules.Files(ctx, push.Key)
	return PushedRules{push.Number, files}, err
}
