package book

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/fogline/fogline/sim/rules"
)

// economy reads the section, once the kinds and modes that it names are known.
func (r *reader) economy(b *Book, n *node, components []Component) {
	e := &b.Economy
	before := r.count
	e.Game = b.Game
	e.TickMillis = b.TickMillis
	r.settings(&node{place: n.place}, reflect.ValueOf(&e.Loadout).Elem(), "loadout")
	r.settings(n, reflect.ValueOf(e).Elem(), "economy")
	if r.count > before || r.stopped {
		return
	}
	var statistics []string
	for _, c := range components {
		statistics = append(statistics, c.Statistics...)
	}
	items := r.items(e, n)
	for _, rewards := range e.Rewards {
		r.mode(b, n.placeOf("rewards", rewards.Name), rewards.Name)
		for _, bonus := range rewards.Bonuses {
			r.among(n.placeOf("rewards", rewards.Name, "per", bonus.Name), "statistic", bonus.Name, statistics)
		}
	}
	var earlier []string
	for i := range e.Quests {
		quest := &e.Quests[i]
		at := func(keys ...string) place { return n.placeOf(append([]string{"quests", quest.Name}, keys...)...) }
		r.checkName(at(), quest.Name)
		if mode := r.mode(b, at("mode"), quest.Mode); mode != nil && before == 0 {
			if _, err := mode.Settle(quest.Parameters, 0); err != nil {
				r.add(at("parameters"), "%v", err)
			}
		}
		for _, goal := range quest.Goals {
			r.among(at("goals", goal.Name), "statistic", goal.Name, statistics)
		}
		// Only those above will do, so no quest can wait for itself.
		for _, needed := range quest.Needs {
			r.among(at("needs"), "earlier quest", needed, earlier)
		}
		if quest.Item != "" {
			r.among(at("item"), "item", quest.Item, items)
		}
		quest.Title = cmp.Or(quest.Title, quest.Name)
		earlier = append(earlier, quest.Name)
	}
}

func (r *reader) items(e *rules.Economy, n *node) (names []string) {
	var starters int32
	for i := range e.Items {
		item := &e.Items[i]
		written := n.find("items").value.entries[i]
		r.checkName(written.place, item.Name)
		for level, each := range written.value.find("levels").value.asList() {
			if name := item.Levels[level].Kind; r.among(each.placeOf("kind"), "kind", name, r.kinds.list) {
				r.references = append(r.references, reference{place: each.placeOf("kind"), kind: rules.Kind(r.kinds.index[name])})
			}
		}
		if item.Starter {
			starters++
		}
		item.Title = cmp.Or(item.Title, item.Name)
		names = append(names, item.Name)
	}
	if len(e.Items) > 0 && starters*e.Loadout.Copies < e.Loadout.Min {
		r.add(n.placeOf("items"), "a new player cannot fill a loadout of %d; mark more items as starter", e.Loadout.Min)
	}
	return names
}

// mode returns the mode of that name, or nil after a fault.
func (r *reader) mode(b *Book, at place, name string) *Mode {
	var names []string
	for _, mode := range b.Modes {
		names = append(names, mode.Name)
	}
	if !r.among(at, "mode", name, names) {
		return nil
	}
	return &b.Modes[slices.Index(names, name)]
}

func (r *reader) among(at place, what, name string, known []string) bool {
	found := slices.Contains(known, name)
	if !found && !r.stopped {
		r.add(at, "there is no %s %.70q%s", what, name, r.suggest(at, name, known))
	}
	return found
}
