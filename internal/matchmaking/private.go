package matchmaking

import (
	"slices"

	"github.com/fogline/fogline/protocol"
)

// EnterPrivate seats a free player in the private battle that has a code. If team is nil, it picks
// the team with the fewest people. Repeating the call changes nothing.
func (ss *SocialState) EnterPrivate(player, code string, team *int, now Millis) error {
	i := slices.IndexFunc(ss.battles, func(b *battleSeats) bool { return b.Code == code })
	if i < 0 || code == "" {
		return protocol.Error{Code: protocol.ErrorNotFound, Message: "no battle has that code; it may have ended"}
	}
	b := ss.battles[i]
	if ss.seatOf[player].Battle == b.ID {
		return nil
	}
	if err := ss.CheckFree(player); err != nil {
		return err
	}
	number := b.freeSeatFor(player)
	fullMessage := "the battle is full"
	if team != nil {
		if *team < 0 || *team >= b.Teams {
			return protocol.Error{Code: protocol.ErrorBadRequest, Message: "the battle has no such team"}
		}
		number = b.freeSeatInTeam(*team)
		fullMessage = "that team is full"
	}
	if number < 0 {
		return protocol.Error{Code: protocol.ErrorFull, Message: fullMessage}
	}
	ss.assign(b, number, player, now)
	return nil
}
