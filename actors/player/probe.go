package player

import (
	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// Joining a matched battle commits the player to it, yet a connection that has sat in a queue may have
// died unnoticed. So the actor first probes the client with a ping. Until the answer comes, it keeps and
// shows nothing about the battle, so that a client cannot pick its opponent by withholding the answer.
type probeState struct {
	// waiting is set while an Assignment is held back for the answer.
	waiting bool
	// answeredFor is the last battle for which the client has answered.
	answeredFor string
}

// probeAnswered is the message that the client has answered. It holds the battle's id.
type probeAnswered string

// needsProbe is false for a client that is not responsive, which may be alive and merely not reading.
func (p *player) needsProbe(m *wire.Assignment) bool {
	battle := m.Seat.Battle
	justSignedIn := !p.lobby.answered
	known := battle == p.probe.answeredFor || battle == p.leftBattle || p.seat.isIn(battle)
	return m.Matched && p.Responsive && !justSignedIn && !known
}

func (p *player) startProbe(ctx *actors.Context, battle string) {
	p.probe.waiting = true
	self := ctx.Self()
	p.Conn.Probe(func() { self.Send(probeAnswered(battle)) })
}

// onProbeAnswered asks for the seat again, because the battle may have been called off meanwhile.
func (p *player) onProbeAnswered(ctx *actors.Context, battle probeAnswered) {
	p.probe.answeredFor = string(battle)
	p.checkIn(ctx)
}

// endProbe is called for an Assignment that is not held back. If the battle was called off because
// the client answered too late, the next standing says so.
func (p *player) endProbe(m *wire.Assignment) {
	if p.probe.waiting && m.Seat.Battle == "" && m.Standing.State == protocol.StateFree {
		p.lobby.standing.Cause = protocol.CauseNoBattle
	}
	p.probe.waiting = false
}
