package admin

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/fogline/fogline/persistence/rulestore"
)

// An Edition is one game's rule files, and who uses them.
type Edition struct {
	Game string `json:"game"`
	Key  string `json:"key"`
	// Push is 0 for rules that are, or were, some node's own.
	Push   int       `json:"push"`
	Chosen bool      `json:"chosen"`
	Time   time.Time `json:"time,omitzero"`
	By     string    `json:"by,omitempty"`
	Note   string    `json:"note,omitempty"`
	// Nodes are those on which it is in force.
	Nodes   []string `json:"nodes"`
	Battles int      `json:"battles"`
}

// Editions lists every push, and all other rules that a node or a battle has: by game, the latest push first.
func (c Cluster) Editions(pushes rulestore.Pushes) []Edition {
	all := []Edition{}
	for game, history := range pushes {
		for _, p := range slices.Backward(history.Pushes) {
			all = append(all, Edition{game, p.Key, p.Number, p.Number == history.Chosen, p.Time, p.By, p.Note, []string{}, 0})
		}
	}
	find := func(game, key string, wanted func(Edition) bool) *Edition {
		i := slices.IndexFunc(all, func(e Edition) bool { return e.Key == key && wanted(e) })
		if i < 0 {
			i = len(all)
			all = append(all, Edition{Game: game, Key: key, Nodes: []string{}})
		}
		return &all[i]
	}
	for _, census := range c {
		for game, source := range census.Rules {
			if source.LoadError != "" {
				continue
			}
			edition := find(game, source.Key, func(e Edition) bool { return e.Push == source.Push })
			edition.Nodes = append(edition.Nodes, census.Node.Name)
			edition.Chosen = edition.Push == pushes[game].Chosen
		}
	}
	for _, census := range c {
		for _, battle := range census.Battles {
			// The same files may have been pushed twice. A battle counts for those in force.
			inForce := slices.ContainsFunc(all, func(e Edition) bool { return e.Key == battle.Rules && len(e.Nodes) > 0 })
			if battle.Rules != "" {
				find(battle.Game, battle.Rules, func(e Edition) bool { return !inForce || len(e.Nodes) > 0 }).Battles++
			}
		}
	}
	slices.SortFunc(all, func(a, b Edition) int {
		return cmp.Or(strings.Compare(a.Game, b.Game), b.Push-a.Push, strings.Compare(a.Key, b.Key))
	})
	return all
}

// Editions is the table of rules.
var Editions = Table[Edition]{"GAME PUSH CHOSEN KEY NODES BATTLES TIME BY NOTE", func(e Edition) []any {
	push := any("own")
	chosen := ""
	at := ""
	if e.Push != 0 {
		push, at = e.Push, e.Time.Format(time.RFC3339)
	}
	if e.Chosen {
		chosen = "yes"
	}
	return []any{e.Game, push, chosen, e.Key[:min(len(e.Key), 8)], strings.Join(e.Nodes, ","), e.Battles, at, e.By, e.Note}
}}
