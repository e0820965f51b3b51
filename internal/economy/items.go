package economy

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

// level returns the player's level of an item, or 0 if they do not own it.
func (c Career) level(item *rules.Item) int {
	level := min(c.Items[item.Name], len(item.Levels))
	if item.Starter {
		return max(level, 1)
	}
	return level
}

// findItem returns an item of the rules, and the player's level of it.
func (h *Holdings) findItem(e *rules.Economy, name string) (*rules.Item, int, error) {
	item := e.Item(name)
	if item == nil {
		return nil, 0, reject(protocol.ErrorUnknownItem, "%s has no item %.70q", e.Game, name)
	}
	return item, h.Career(e.Game).level(item), nil
}

// findOwnedItem is findItem, but fails if the player does not own the item.
func (h *Holdings) findOwnedItem(e *rules.Economy, name string) (*rules.Item, int, error) {
	item, level, err := h.findItem(e, name)
	switch {
	case err != nil:
	case item.Counted():
		err = reject(protocol.ErrorNotOwned, "%s is a counted item, which is neither equipped nor upgraded", item.Title)
	case level == 0:
		err = reject(protocol.ErrorNotOwned, "you do not own %s", item.Title)
	}
	return item, level, err
}

// Buy gives the player an unlock, for its price.
func (h *Holdings) Buy(e *rules.Economy, name string) error {
	item, level, err := h.findItem(e, name)
	switch {
	case err != nil:
		return err
	case level > 0:
		return reject(protocol.ErrorAlreadyOwned, "you already own %s", item.Title)
	case item.Price == 0:
		return reject(protocol.ErrorNotForSale, "%s is not for sale", item.Title)
	default:
		return h.payForLevel(e, name, 1, payment(item.Currency, -int64(item.Price)))
	}
}

// Upgrade takes an item to its next level, for that level's price.
func (h *Holdings) Upgrade(e *rules.Economy, name string) error {
	item, level, err := h.findOwnedItem(e, name)
	switch {
	case err != nil:
		return err
	case level == len(item.Levels):
		return reject(protocol.ErrorTopLevel, "%s is at its top level", item.Title)
	default:
		next := item.Levels[level]
		return h.payForLevel(e, name, level+1, payment(next.Currency, -int64(next.Price)))
	}
}

func (h *Holdings) payForLevel(e *rules.Economy, name string, level int, price Transaction) error {
	if _, err := h.Apply(price); err != nil {
		return err
	}
	setInMap(&h.editCareer(e.Game).Items, name, level)
	return nil
}

// Equip sets the loadout, which is the list of items that the player takes into battle.
func (h *Holdings) Equip(e *rules.Economy, loadout []string) error {
	if len(loadout) < int(e.Loadout.Min) || len(loadout) > int(e.Loadout.Max) {
		return reject(protocol.ErrorBadLoadout, "a loadout holds %d to %d items, not %d",
			e.Loadout.Min, e.Loadout.Max, len(loadout))
	}
	copies := map[string]int32{}
	for _, name := range loadout {
		item, _, err := h.findOwnedItem(e, name)
		if err != nil {
			return err
		}
		copies[name]++
		if copies[name] > e.Loadout.Copies {
			return reject(protocol.ErrorBadLoadout, "a loadout holds at most %d of %s", e.Loadout.Copies, item.Title)
		}
	}
	h.editCareer(e.Game).Loadout = loadout
	return nil
}

// validLoadout returns the player's chosen loadout, repaired to fit the rules, which may have changed
// since it was chosen. If nothing of it is left, the starter items take its place. If it is too
// short, it is filled up with whatever the player owns.
func (c Career) validLoadout(e *rules.Economy) []string {
	loadout := []string{}
	copies := map[string]int32{}
	add := func(item *rules.Item, upTo int32) {
		if item != nil && c.level(item) > 0 && copies[item.Name] < e.Loadout.Copies && len(loadout) < int(upTo) {
			loadout = append(loadout, item.Name)
			copies[item.Name]++
		}
	}
	for _, name := range c.Loadout {
		add(e.Item(name), e.Loadout.Max)
	}
	if len(loadout) == 0 {
		for i := range e.Items {
			if e.Items[i].Starter {
				add(&e.Items[i], e.Loadout.Max)
			}
		}
	}
	for range e.Loadout.Copies {
		for i := range e.Items {
			add(&e.Items[i], e.Loadout.Min)
		}
	}
	return loadout
}

// LoadoutKinds returns the kind of each item in the loadout, at the player's level of it. It is empty
// if the game has no items.
func (h *Holdings) LoadoutKinds(e *rules.Economy) (kinds []string) {
	career := h.Career(e.Game)
	for _, name := range career.validLoadout(e) {
		item := e.Item(name)
		kinds = append(kinds, item.Levels[career.level(item)-1].Kind)
	}
	return kinds
}
