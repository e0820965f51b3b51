package economy

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Changes are the differences between a player's holdings at two times.
type Changes struct {
	// Game is the one whose items changed.
	Game string `json:"game,omitempty"`
	// Currencies includes the balance.
	Currencies map[string]int64 `json:"currencies,omitempty"`
	// Items counts an unlock as 1. If a second game's items changed too, they are named GAME/ITEM.
	Items map[string]int64 `json:"items,omitempty"`
}

// IsZero reports whether nothing changed.
func (c Changes) IsZero() bool { return len(c.Currencies) == 0 && len(c.Items) == 0 }

// OtherCurrencies returns Currencies without the balance, or nil.
func (c Changes) OtherCurrencies() map[string]int64 {
	others := maps.Clone(c.Currencies)
	setOrDelete(&others, Balance, 0)
	return others
}

// Clone returns a copy whose money, items and careers can change without changing h.
func (h *Holdings) Clone() Holdings {
	clone := *h
	clone.Currencies = maps.Clone(h.Currencies)
	clone.Inventories = maps.Clone(h.Inventories)
	for _, game := range names(h.Inventories) {
		clone.Inventories[game] = maps.Clone(h.Inventories[game])
	}
	clone.Careers = maps.Clone(h.Careers)
	for _, game := range names(h.Careers) {
		career := h.Career(game)
		career.Items = maps.Clone(career.Items)
		career.Quests = maps.Clone(career.Quests)
		clone.Careers[game] = &career
	}
	return clone
}

// ChangesSince returns how the money and items differ from what they were.
func (h *Holdings) ChangesSince(before Holdings) (changes Changes) {
	changes.Currencies = Difference(h.Currencies, before.Currencies)
	setOrDelete(&changes.Currencies, Balance, h.Balance-before.Balance)
	games := slices.Concat(names(h.Careers), names(h.Inventories), names(before.Careers), names(before.Inventories))
	slices.Sort(games)
	for _, game := range slices.Compact(games) {
		items := Difference(h.Inventories[game], before.Inventories[game])
		unlocks := Difference(h.unlocks(game), before.unlocks(game))
		for _, name := range names(unlocks) {
			setOrDelete(&items, name, items[name]+unlocks[name])
		}
		if changes.Items == nil && items != nil {
			changes.Game = game
			changes.Items = items
			continue
		}
		for _, name := range names(items) {
			changes.Items[game+"/"+name] = items[name]
		}
	}
	return changes
}

// unlocks returns 1 for each unlock that the player has got in a game.
func (h *Holdings) unlocks(game string) (owned map[string]int64) {
	for _, name := range names(h.Career(game).Items) {
		setInMap(&owned, name, 1)
	}
	return owned
}

// Difference returns after minus before, for each name whose amounts differ, or nil if none do.
func Difference(after, before map[string]int64) (difference map[string]int64) {
	for _, name := range slices.Concat(names(after), names(before)) {
		if after[name] != before[name] {
			setInMap(&difference, name, after[name]-before[name])
		}
	}
	return difference
}

// names returns a map's keys in order.
func names[V any](byName map[string]V) []string { return slices.Sorted(maps.Keys(byName)) }

// String lists the changes for people, as in "gems -5, medkit +2".
func (c Changes) String() string { return listChanges(c.Currencies, c.Items) }

func listChanges(groups ...map[string]int64) string {
	var parts []string
	for _, amounts := range groups {
		for _, name := range names(amounts) {
			parts = append(parts, fmt.Sprintf("%s %+d", name, amounts[name]))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), "nothing")
}
