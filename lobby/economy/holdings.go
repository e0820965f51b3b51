// Package economy is what players own and earn. It has no clock and does no I/O.
package economy

// Holdings is all that one player has.
type Holdings struct {
	Balance int64 `json:"balance"`
	// Careers is by game.
	Careers map[string]*Career `json:"careers,omitempty"`
}

// A Career is what a player has in one game.
type Career struct {
	Rating int32 `json:"rating"`
}

// Rating returns the player's rating in a game.
func (h *Holdings) Rating(game string) int32 {
	if career := h.Careers[game]; career != nil {
		return career.Rating
	}
	return FirstRating
}

// FirstRating is that of a player who has not played a rated battle.
const FirstRating = 1500
