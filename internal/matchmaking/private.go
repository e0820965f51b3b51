package matchmaking

import (
	"slices"

	"github.com/fogline/fogline/protocol"
)

// EnterPrivate seats a free player in the private battle with a code: in a team or, with none, in the smallest.
func (h *SocialState) EnterPrivate(player, code string, team *int, now Millis) error {
	i := slices.IndexFunc(h.tables, func(t *table) bool { return t.Code == code })
	if i < 0 || code == "" {
		return protocol.Error{Code: protocol.ErrorNotFound, Message: "no battle has that code; it may have ended"}
	}
	t := h.tables[i]
	if h.holders[player].Battle == t.ID {
		return nil
	}
	if err := h.CheckFree(player); err != nil {
		return err
	}
	number := t.freeSeatFor(player)
	full := "the battle is full"
	if team != nil {
		if *team < 0 || *team >= t.Teams {
			return protocol.Error{Code: protocol.ErrorBadRequest, Message: "the battle has no such team"}
		}
		number = t.freeSeatIn(*team)
		full = "that team is full"
	}
	if number < 0 {
		return protocol.Error{Code: protocol.ErrorFull, Message: full}
	}
	h.seat(t, number, player, now)
	return nil
}

func (t *table) freeSeatIn(team int) int {
	for number := team; number < len(t.chairs); number += t.Teams {
		if t.chairs[number].player == "" {
			return number
		}
	}
	return -1
}
