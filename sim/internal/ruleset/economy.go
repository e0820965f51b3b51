package ruleset

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/fogline/fogline/sim/rules"
)

// readEconomy reads the economy section. The kinds and modes that it names must have been read.
func (r *reader) readEconomy(set *Ruleset, n *node, components []Component) {
	e := &set.Economy
	before := r.errorCount
	e.Game = set.Game
	e.TickMillis = set.TickMillis
	r.readSettings(&node{location: n.location}, reflect.ValueOf(&e.Loadout).Elem(), "loadout")
	r.readSettings(n, reflect.ValueOf(e).Elem(), "economy")
	if r.errorCount > before || r.stopped {
		return
	}
	var statistics []string
	for _, c := range components {
		statistics = append(statistics, c.Statistics...)
	}
	items := r.checkItems(e, n)
	for _, rewards := range e.Rewards {
		r.findMode(set, n.locationOf("rewards", rewards.Name), rewards.Name)
		for _, bonus := range rewards.Bonuses {
			r.checkKnown(n.locationOf("rewards", rewards.Name, "per", bonus.Name), "statistic", bonus.Name, statistics)
		}
	}
	var earlier []string
	for i := range e.Quests {
		quest := &e.Quests[i]
		at := func(keys ...string) location { return n.locationOf(append([]string{"quests", quest.Name}, keys...)...) }
		r.checkName(at(), quest.Name)
		// After an earlier error the mode may be incomplete, and could not be resolved.
		if mode := r.findMode(set, at("mode"), quest.Mode); mode != nil && before == 0 {
			if _, err := mode.Resolve(quest.Parameters, 0); err != nil {
				r.report(at("parameters"), "%v", err)
			}
		}
		for _, goal := range quest.Goals {
			r.checkKnown(at("goals", goal.Name), "statistic", goal.Name, statistics)
		}
		// A quest may need only earlier quests, which rules out cycles.
		for _, needed := range quest.Needs {
			r.checkKnown(at("needs"), "earlier quest", needed, earlier)
		}
		if quest.Item != "" {
			r.checkKnown(at("item"), "item", quest.Item, items)
		}
		quest.Title = cmp.Or(quest.Title, quest.Name)
		earlier = append(earlier, quest.Name)
	}
}

// checkItems checks the items, fills in their default titles, and returns their names.
func (r *reader) checkItems(e *rules.Economy, n *node) (names []string) {
	var starters int32
	for i := range e.Items {
		item := &e.Items[i]
		written := n.find("items").value.entries[i]
		r.checkName(written.location, item.Name)
		for level, levelNode := range written.value.find("levels").value.asList() {
			name := item.Levels[level].Kind
			at := levelNode.locationOf("kind")
			if r.checkKnown(at, "kind", name, r.kinds.list) {
				r.references = append(r.references, kindReference{location: at, kind: rules.Kind(r.kinds.index[name])})
			}
		}
		if item.Starter {
			starters++
		}
		item.Title = cmp.Or(item.Title, item.Name)
		names = append(names, item.Name)
	}
	if len(e.Items) > 0 && starters*e.Loadout.Copies < e.Loadout.Min {
		r.report(n.locationOf("items"), "a new player cannot fill a loadout of %d; mark more items as starter",
			e.Loadout.Min)
	}
	return names
}

// findMode looks up a mode by name. If there is none, it reports an error and returns nil.
func (r *reader) findMode(set *Ruleset, at location, name string) *Mode {
	var names []string
	for _, mode := range set.Modes {
		names = append(names, mode.Name)
	}
	if !r.checkKnown(at, "mode", name, names) {
		return nil
	}
	return &set.Modes[slices.Index(names, name)]
}

// checkKnown reports an error, and returns false, unless name is in known.
func (r *reader) checkKnown(at location, what, name string, known []string) bool {
	found := slices.Contains(known, name)
	if !found && !r.stopped {
		r.report(at, "there is no %s %.70q%s", what, name, r.suggest(at, name, known))
	}
	return found
}
