package gateway

import (
	"context"
	"time"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/gateway/admission"
	"github.com/fogline/fogline/protocol"
)

// vouchTimeout is well within the time that a reconnecting client gives one gateway.
const vouchTimeout = time.Second

// Capacity is the most players that a gateway keeps. The margin is for those who return to a seat, and
// whose last socket may not have been missed yet.
func Capacity(maxPlayers int) int { return maxPlayers + maxPlayers/10 + 1 }

// admit signs a player in, and counts them among the gateway's until uncount. One that is full or overloaded takes only those who hold a seat.
func (s *session) admit(ctx context.Context, hello protocol.Hello) (pass player.Credentials, err error) {
	count := int(s.players.Add(1))
	s.counted = true
	var want admission.Cause
	if count > s.MaxPlayers {
		want = admission.Full
	} else if s.Overloaded() {
		want = admission.Overloaded
	}
	returns := hello.Login == nil && hello.Token+hello.RefreshToken != ""
	if s.LastResort() && !s.Ready() && (!returns || hello.Battle == "") {
		s.pointElsewhere(s.conn)
		return pass, errCannotSignIn
	}
	// A newcomer costs no account, no hashing and no read.
	if want != "" && !returns || count > Capacity(s.MaxPlayers) {
		return pass, s.noRoom(want)
	}
	if pass, err = s.SignIn.Admit(ctx, hello, s.conn.Address); err != nil {
		return pass, err
	}
	if err := s.Limits.SpendJoin(pass.ID); err != nil {
		return pass, err
	}
	if want != "" && !s.holdsSeat(ctx, pass.ID, hello) {
		return pass, s.noRoom(want)
	}
	return pass, nil
}

func (s *session) uncount() {
	if s.counted {
		s.counted = false
		s.players.Add(-1)
	}
}

// holdsSeat takes the client's word while the lobby is failing over, which is when many return.
func (g *gateway) holdsSeat(ctx context.Context, id string, hello protocol.Hello) bool {
	ctx, cancel := context.WithTimeout(ctx, vouchTimeout)
	defer cancel()
	seated, err := g.Seated(ctx, id)
	return seated || err != nil && hello.Battle != ""
}

// noRoom counts a refusal only if the player has nowhere else to go.
func (s *session) noRoom(want admission.Cause) error {
	if !s.pointElsewhere(s.conn) {
		s.Admission.CountRejection(want)
	}
	return protocol.Error{Code: protocol.ErrorUnavailable, Message: "the server is " + string(want) + ", and takes no new players; try again later"}
}
