package economy

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

// level is 0 for an item that the player does not own.
func (c Career) level(item *rules.Item) int {
	level := min(c.Items[item.Name], len(item.Levels))
	if item.Starter {
		return max(level, 1)
	}
	return level
}

func (h *Holdings) find(e *rules.Economy, name string) (*rules.Item, int, error) {
	item := e.Item(name)
	if item == nil {
		return nil, 0, refuse(protocol.ErrorUnknownItem, "%s has no item %.70q", e.Game, name)
	}
	return item, h.Career(e.Game).level(item), nil
}

func (h *Holdings) owned(e *rules.Economy, name string) (*rules.Item, int, error) {
	item, level, err := h.find(e, name)
	if err == nil && level == 0 {
		err = refuse(protocol.ErrorNotOwned, "you do not own %s", item.Title)
	}
	return item, level, err
}

// Buy gives the player an item, for its price.
func (h *Holdings) Buy(e *rules.Economy, name string) error {
	switch item, level, err := h.find(e, name); {
	case err != nil:
		return err
	case level > 0:
		return refuse(protocol.ErrorAlreadyOwned, "you already own %s", item.Title)
	case item.Price == 0:
		return refuse(protocol.ErrorNotForSale, "%s is not for sale", item.Title)
	default:
		return h.raise(e, name, 1, item.Price)
	}
}

// Upgrade takes an item to its next level, for that level's price.
func (h *Holdings) Upgrade(e *rules.Economy, name string) error {
	switch item, level, err := h.owned(e, name); {
	case err != nil:
		return err
	case level == len(item.Levels):
		return refuse(protocol.ErrorTopLevel, "%s is at its top level", item.Title)
	default:
		return h.raise(e, name, level+1, item.Levels[level].Price)
	}
}

func (h *Holdings) raise(e *rules.Economy, name string, level int, price int32) error {
	if err := h.spend(int64(price)); err != nil {
		return err
	}
	put(&h.edit(e.Game).Items, name, level)
	return nil
}

// Equip sets the loadout.
func (h *Holdings) Equip(e *rules.Economy, loadout []string) error {
	if len(loadout) < int(e.Loadout.Min) || len(loadout) > int(e.Loadout.Max) {
		return refuse(protocol.ErrorBadLoadout, "a loadout holds %d to %d items, not %d", e.Loadout.Min, e.Loadout.Max, len(loadout))
	}
	copies := map[string]int32{}
	for _, name := range loadout {
		item, _, err := h.owned(e, name)
		if err != nil {
			return err
		}
		copies[name]++
		if copies[name] > e.Loadout.Copies {
			return refuse(protocol.ErrorBadLoadout, "a loadout holds at most %d of %s", e.Loadout.Copies, item.Title)
		}
	}
	h.edit(e.Game).Loadout = loadout
	return nil
}

// loadout is the chosen one, mended to fit today's rules. If none of it is left, it is the starters.
func (c Career) loadout(e *rules.Economy) []string {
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

// LoadoutKinds names the kinds that the loadout is in battle. It is empty if the game has no items.
func (h *Holdings) LoadoutKinds(e *rules.Economy) (kinds []string) {
	career := h.Career(e.Game)
	for _, name := range career.loadout(e) {
		item := e.Item(name)
		kinds = append(kinds, item.Levels[career.level(item)-1].Kind)
	}
	return kinds
}

// UnlockedQuest returns a quest that the player may attempt.
func (h *Holdings) UnlockedQuest(e *rules.Economy, name string) (*rules.Quest, error) {
	quest := e.Quest(name)
	if quest == nil {
		return nil, refuse(protocol.ErrorUnknownQuest, "%s has no quest %.70q", e.Game, name)
	}
	for _, needed := range quest.Needs {
		if h.Career(e.Game).Quests[needed].Completed == 0 {
			return nil, refuse(protocol.ErrorQuestLocked, "complete %s first", e.Quest(needed).Title)
		}
	}
	return quest, nil
}
