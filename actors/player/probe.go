package player

import (
	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// probeAnswered holds the id of the battle for which the client has answered a ping.
type probeAnswered string

// probeBeforeJoining reports whether a seat must wait until the client has answered a ping. Joining commits the
// player to a matched battle, and a connection that has sat in a queue may have died unnoticed. Until the answer
// comes, nothing about the battle is kept or shown, so that withholding it is no way to pick an opponent.
// Only a responsive client is probed, because another may be alive and merely unread.
func (p *player) probeBeforeJoining(ctx *actors.Context, m *wire.Assignment) bool {
	battle := m.Seat.Battle
	justSignedIn := !p.recalled
	known := battle == p.probed || battle == p.left || p.place.is(battle)
	if !m.Matched || !p.Responsive || justSignedIn || known {
		return false
	}
	p.probing = true
	self := ctx.Self()
	p.Conn.Probe(func() { self.Send(probeAnswered(battle)) })
	return true
}

// onProbeAnswered asks for the seat again, because the battle may have been called off meanwhile.
func (p *player) onProbeAnswered(ctx *actors.Context, battle probeAnswered) {
	p.probed = string(battle)
	p.recall(ctx)
}

// endProbe takes the lobby's last word on a seat that waited, and explains it if the client answered too late.
func (p *player) endProbe(m *wire.Assignment) {
	if p.probing && m.Seat.Battle == "" && m.Standing.State == protocol.StateFree {
		p.standing.Cause = protocol.CauseNoBattle
	}
	p.probing = false
}

// reportOffline keeps the lobby from matching a player whose connection has ended.
// A request that is under way may be one that joins a queue.
func (p *player) reportOffline(ctx *actors.Context) {
	waiting := p.standing.State != protocol.StateFree || p.requests.Busy()
	if waiting && !p.replaced {
		ctx.Publish(wire.LobbySubject, &wire.PlayerOffline{Player: p.id})
	}
}
