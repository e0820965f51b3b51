package matchmaking

import (
	"slices"

	"github.com/fogline/fogline/protocol"
)

var errNoSuchTeam = refuse(protocol.ErrorBadRequest, "the battle has no such team")

// PrivateBattle returns the battle that has a code.
func (s *Seating) PrivateBattle(code string) (battle Battle, exists bool) {
	i := slices.IndexFunc(s.battles, func(b *battleSeats) bool { return b.Code == code })
	if i < 0 || code == "" {
		return Battle{}, false
	}
	return s.battles[i].Battle, true
}

// EnterPrivate seats a free player in the private battle that has a code. If team is nil, it picks
// the team with the fewest people. Repeating the call changes nothing.
func (ss *SocialState) EnterPrivate(player, code string, team *int, now Millis) error {
	battle, exists := ss.PrivateBattle(code)
	if !exists {
		return protocol.Error{Code: protocol.ErrorNotFound, Message: "no battle has that code; it may have ended"}
	}
	b := ss.byID[battle.ID]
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
			return errNoSuchTeam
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
