package ratelimit

import (
	"time"

	"github.com/fogline/fogline/protocol"
)

// PlayerLimits are the limits that a gateway and several of its services share. They are counted by
// player, so that reconnecting earns nothing.
type PlayerLimits struct {
	// Joins counts signing in and asking for a seat. Each may cost a scene and a write to the lobby's log.
	Joins *Throttle
	// Invitations counts invitations and friend requests. Each is stored, and shown to another player.
	Invitations *Throttle
}

// NewPlayerLimits returns the limits of one gateway.
func NewPlayerLimits() PlayerLimits {
	return PlayerLimits{
		Joins:       New("joins", 60, time.Second),
		Invitations: New("invitations and friend requests", 120, 10*time.Second),
	}
}

// SpendJoin charges a player for one join. It rejects with the code "unavailable", because
// "rate_limited" would stop a client from trying other gateways.
func (l PlayerLimits) SpendJoin(playerID string) error {
	if l.Joins.Spend(playerID) != nil {
		return protocol.Error{
			Code:    protocol.ErrorUnavailable,
			Message: "you have come and gone too often; try again later",
		}
	}
	return nil
}

// SpendInvitation charges a player for one invitation or friend request.
func (l PlayerLimits) SpendInvitation(playerID string) error { return l.Invitations.Spend(playerID) }
