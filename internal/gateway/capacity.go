package gateway

import (
	"context"
	"time"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/gateway/admission"
	"github.com/fogline/fogline/protocol"
)

// seatQueryTimeout is well within the time that a reconnecting client gives one gateway.
const seatQueryTimeout = time.Second

// Capacity is the most players that a gateway keeps. The margin is for players who return to a seat
// while their previous socket is still counted.
func Capacity(maxPlayers int) int { return maxPlayers + maxPlayers/10 + 1 }

// admit signs a player in, and takes a slot for them until releaseSlot. A gateway that is full or
// overloaded admits only players who hold a seat.
func (s *session) admit(ctx context.Context, hello protocol.Hello) (credentials player.Credentials, err error) {
	count := int(s.players.Add(1))
	s.counted = true
	var shortage admission.Cause
	if count > s.MaxPlayers {
		shortage = admission.Full
	} else if s.Overloaded() {
		shortage = admission.Overloaded
	}
	hasToken := hello.Login == nil && hello.Token+hello.RefreshToken != ""
	returnsToBattle := hasToken && hello.Battle != ""
	if s.LastResort() && !s.Ready() && !returnsToBattle {
		s.sendOtherGateways(s.conn)
		return credentials, errCannotSignIn
	}
	// Reject a player without a token here, before sign-in costs a hash or a read.
	if shortage != "" && !hasToken || count > Capacity(s.MaxPlayers) {
		return credentials, s.rejectForCapacity(shortage)
	}
	credentials, err = s.SignIn.Admit(ctx, hello, s.conn.Address)
	if err != nil {
		return credentials, err
	}
	if err := s.Limits.SpendJoin(credentials.ID); err != nil {
		return credentials, err
	}
	if shortage != "" && !s.holdsSeat(ctx, credentials.ID, hello) {
		return credentials, s.rejectForCapacity(shortage)
	}
	return credentials, nil
}

func (s *session) releaseSlot() {
	if s.counted {
		s.counted = false
		s.players.Add(-1)
	}
}

// holdsSeat asks the lobby. If that does not answer it believes the client, because a failover of
// the lobby is just when many players return.
func (g *gateway) holdsSeat(ctx context.Context, id string, hello protocol.Hello) bool {
	ctx, cancel := context.WithTimeout(ctx, seatQueryTimeout)
	defer cancel()
	seated, err := g.Seated(ctx, id)
	return seated || err != nil && hello.Battle != ""
}

// rejectForCapacity counts the rejection in the metrics only if no other gateway has room.
func (s *session) rejectForCapacity(shortage admission.Cause) error {
	redirected := s.sendOtherGateways(s.conn)
	if !redirected {
		s.Admission.CountRejection(shortage)
	}
	return protocol.Error{
		Code:    protocol.ErrorUnavailable,
		Message: "the server is " + string(shortage) + ", and takes no new players; try again later",
	}
}
