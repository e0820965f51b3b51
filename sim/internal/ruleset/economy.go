package ruleset

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/fogline/fogline/sim/rules"
)

// addToEconomy adds one key of a file's economy section. Several files may add to a key that holds names,
// such as items.
func (r *reader) addToEconomy(economy *section, added entry) {
	i, seen := economy.index[added.key]
	if !seen || !holdsNames(added.key) {
		economy.put(r, added)
		return
	}
	earlier := economy.entries[i].value
	for _, part := range []*node{earlier, added.value} {
		if part.form == scalar || part.form == list {
			r.report(part.location, "%s takes names, each with its settings", added.key)
			return
		}
	}
	// A YAML alias may share the earlier node, so that must not change.
	merged := &node{location: earlier.location, form: mapping, entries: slices.Clone(earlier.entries)}
	for _, definition := range added.value.entries {
		if !r.spendWork(definition.location, int64(len(merged.entries))/32) {
			return
		}
		if first := merged.find(definition.key); first != nil {
			r.report(definition.location, "%.70s is already defined at %s", definition.key, first.location)
		} else {
			merged.entries = append(merged.entries, definition)
		}
	}
	economy.entries[i].value = merged
}

func holdsNames(key string) bool {
	for s := range settingsOf(reflect.TypeFor[rules.Economy]()) {
		if s.name == key {
			return s.named
		}
	}
	return false
}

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
	statistics = r.checkStatistics(e, n, statistics)
	items := r.checkItems(e, n)
	r.checkTrade(e, n)
	r.checkLeaderboards(set, n, statistics)
	for _, rewards := range e.Rewards {
		r.findMode(set, n.locationOf("rewards", rewards.Name), rewards.Name)
		r.checkRewardGoods(e, n, rewards)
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
		if quest.Item != "" && r.checkKnown(at("item"), "item", quest.Item, items) && e.Item(quest.Item).Counted() {
			r.report(at("item"), "%s is counted, so write gives: {%[1]s: 1}", quest.Item)
		}
		r.checkGoods(e, at("gives"), quest.Gives)
		r.checkGoods(e, at("repeat_gives"), quest.RepeatGives)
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
		for level := range item.Levels {
			levelNode := written.value.find("levels").value.asList()[level]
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
	if e.HasLoadouts() && starters*e.Loadout.Copies < e.Loadout.Min {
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
