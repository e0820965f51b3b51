package economy

import (
	"fmt"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

// Holdings is everything that one player owns and has achieved.
type Holdings struct {
	Balance int64 `json:"balance"`
	// Careers is by game.
	Careers map[string]*Career `json:"careers,omitempty"`
	// Currencies has the money other than the balance, and Inventories the counted items by game. Neither
	// keeps a zero or an empty map, so an account stores only what it holds.
	Currencies  map[string]int64            `json:"currencies,omitempty"`
	Inventories map[string]map[string]int64 `json:"inventories,omitempty"`
}

// A Career is what a player has done in one game. It may name items and quests that the rules have
// since dropped, and it omits the starter items, so show it to a player through Holdings.Describe.
type Career struct {
	Rating int32 `json:"rating"`
	// Wins, Draws and Losses count rated battles.
	Wins   int32 `json:"wins,omitempty"`
	Draws  int32 `json:"draws,omitempty"`
	Losses int32 `json:"losses,omitempty"`
	// Items has the level of each owned item, starting at 1.
	Items   map[string]int               `json:"items,omitempty"`
	Loadout []string                     `json:"loadout,omitempty"`
	Quests  map[string]protocol.Progress `json:"quests,omitempty"`
	// NextGrant is when the daily grant can next be claimed, in seconds since 1970.
	NextGrant int64 `json:"next_grant,omitempty"`
}

// Ranked reports whether the player belongs on the game's leaderboard.
func (c Career) Ranked() bool { return c.Wins+c.Draws+c.Losses > 0 }

// Career returns the player's career in a game, for reading.
func (h *Holdings) Career(game string) Career {
	if career := h.Careers[game]; career != nil {
		return *career
	}
	return Career{Rating: InitialRating}
}

// editCareer returns the player's career in a game, for changing.
func (h *Holdings) editCareer(game string) *Career {
	career := h.Career(game)
	setInMap(&h.Careers, game, &career)
	return &career
}

// setInMap sets a key, and first makes the map if it is nil.
func setInMap[V any](into *map[string]V, key string, value V) {
	if *into == nil {
		*into = map[string]V{}
	}
	(*into)[key] = value
}

// Rating returns the player's rating in a game.
func (h *Holdings) Rating(game string) int32 { return h.Career(game).Rating }

// Describe returns a career as its player sees it.
func (h *Holdings) Describe(e *rules.Economy) protocol.Career {
	c := h.Career(e.Game)
	described := protocol.Career{
		Rating: c.Rating, Wins: c.Wins, Draws: c.Draws, Losses: c.Losses, NextGrant: c.NextGrant,
		Items: map[string]int{}, Loadout: c.validLoadout(e), Quests: map[string]protocol.Progress{},
	}
	for i := range e.Items {
		item := &e.Items[i]
		if level := c.level(item); level > 0 {
			described.Items[item.Name] = level
		}
		if count := h.Count(e.Game, item.Name); count > 0 && item.Counted() {
			setInMap(&described.Inventory, item.Name, count)
		}
	}
	for _, quest := range e.Quests {
		if progress, attempted := c.Quests[quest.Name]; attempted {
			described.Quests[quest.Name] = progress
		}
	}
	return described
}

func reject(code, format string, args ...any) error {
	return protocol.Error{Code: code, Message: fmt.Sprintf(format, args...)}
}
