// Package economy is what players own and earn. It has no clock and does no I/O.
// Its refusals are protocol.Errors, and change nothing.
package economy

import (
	"fmt"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

// Holdings is all that one player has.
type Holdings struct {
	Balance int64 `json:"balance"`
	// Careers is by game.
	Careers map[string]*Career `json:"careers,omitempty"`
}

// A Career is what a player has done in one game. It may name what the rules
// no longer have, and lacks what they give everybody, so read it through them.
type Career struct {
	Rating int32 `json:"rating"`
	// Wins, Draws and Losses count rated battles.
	Wins   int32 `json:"wins,omitempty"`
	Draws  int32 `json:"draws,omitempty"`
	Losses int32 `json:"losses,omitempty"`
	// Items has each one's level, from 1.
	Items   map[string]int               `json:"items,omitempty"`
	Loadout []string                     `json:"loadout,omitempty"`
	Quests  map[string]protocol.Progress `json:"quests,omitempty"`
	// NextGrant is in seconds since 1970.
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

// edit returns the player's career in a game, for changing.
func (h *Holdings) edit(game string) *Career {
	career := h.Career(game)
	put(&h.Careers, game, &career)
	return &career
}

func put[V any](into *map[string]V, key string, value V) {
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
	seen := protocol.Career{
		Rating: c.Rating, Wins: c.Wins, Draws: c.Draws, Losses: c.Losses, NextGrant: c.NextGrant,
		Items: map[string]int{}, Loadout: c.loadout(e), Quests: map[string]protocol.Progress{},
	}
	for i := range e.Items {
		if level := c.level(&e.Items[i]); level > 0 {
			seen.Items[e.Items[i].Name] = level
		}
	}
	for _, quest := range e.Quests {
		if progress, attempted := c.Quests[quest.Name]; attempted {
			seen.Quests[quest.Name] = progress
		}
	}
	return seen
}

func refuse(code, format string, args ...any) error {
	return protocol.Error{Code: code, Message: fmt.Sprintf(format, args...)}
}
