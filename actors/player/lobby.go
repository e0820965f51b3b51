package player

import (
	"errors"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// A lobbyView is what the lobby last said about the player.
type lobbyView struct {
	// answered is set once the lobby has sent its first Assignment.
	answered bool
	// epoch and sequence identify the latest Assignment, so that an older one can be ignored.
	epoch    uint32
	sequence uint64
	// standing is the player's social state outside battle, such as free or queued.
	standing protocol.Standing
}

func (p *player) onPlay(ctx *actors.Context, m protocol.Play) {
	if p.seat.joined() {
		p.send(ctx, protocol.Error{
			Code:    protocol.ErrorInBattle,
			Message: "leave this battle before playing another",
		})
		return
	}
	if rejection := p.sent.rules.Unavailable(m.Game); rejection != nil {
		p.send(ctx, *rejection)
		return
	}
	if p.pendingPlay != nil {
		return
	}
	err := p.SpendPlay(p.id)
	if rejection, rejected := errors.AsType[protocol.Error](err); rejected {
		p.send(ctx, rejection)
		return
	}
	p.pendingPlay = &wire.Play{Player: p.id, Play: m, LeftBattle: p.leftBattle}
	p.silentChecks = 0
	p.seekBattle(ctx)
}

// seekBattle takes the next step towards a battle: it joins the assigned seat, or asks the lobby for one.
func (p *player) seekBattle(ctx *actors.Context) {
	if p.seat != nil {
		p.join(ctx)
	} else if p.pendingPlay != nil {
		ctx.Publish(wire.LobbySubject, p.pendingPlay)
	}
}

func (p *player) onPlayRejected(ctx *actors.Context, m *wire.PlayRejected) {
	if p.pendingPlay != nil && p.seat == nil {
		p.pendingPlay = nil
		p.send(ctx, m.Cause)
	}
}

// checkIn asks the lobby where the player belongs. The answer is an Assignment.
func (p *player) checkIn(ctx *actors.Context) {
	battle := p.ExpectedBattle
	if p.seat != nil {
		battle = p.seat.Battle
	}
	ctx.Publish(wire.LobbySubject, &wire.CheckIn{Player: p.id, Battle: battle, Name: p.Welcome.Player.Name})
}

func (p *player) onAssignment(ctx *actors.Context, m *wire.Assignment) {
	if m.LobbyEpoch < p.lobby.epoch {
		return
	}
	if m.LobbyEpoch == p.lobby.epoch && m.Sequence < p.lobby.sequence {
		// An overtaken Assignment still reports a lost seat, unless the player is back in that battle.
		if m.Lost != nil && !p.seat.isIn(m.Lost.Battle) {
			p.onEnded(ctx, *m.Lost)
		}
		return
	}
	if m.Lost != nil {
		p.onEnded(ctx, *m.Lost)
	}
	if p.needsProbe(m) {
		p.startProbe(ctx, m.Seat.Battle)
		return
	}
	p.lobby = lobbyView{answered: true, epoch: m.LobbyEpoch, sequence: m.Sequence, standing: m.Standing}
	p.endProbe(m)
	p.applyAssignment(ctx, m)
	p.sendStandingIfChanged(ctx)
}

// applyAssignment moves the player to the seat that the lobby names, or out of any if it names none.
func (p *player) applyAssignment(ctx *actors.Context, m *wire.Assignment) {
	if m.Seat.Battle == "" {
		p.leftBattle = ""
		p.quitBattle(ctx, "the seat was given up")
		return
	}
	// This is the standing that the player will have when the battle is over.
	p.lobby.standing = protocol.Standing{State: protocol.StateFree}

	alreadySeated := p.seat != nil && p.seat.Seat == m.Seat
	leaveIsUnderWay := m.Seat.Battle == p.leftBattle && p.pendingPlay == nil
	if alreadySeated || leaveIsUnderWay {
		return
	}
	p.quitBattle(ctx, "you were moved to another battle")
	p.takeSeat(ctx, m)
}

// leave gives up the player's seat, or their search for one.
func (p *player) leave(ctx *actors.Context) {
	wasSeeking := p.pendingPlay != nil
	p.pendingPlay = nil
	switch {
	case p.seat != nil:
		p.releaseSeat(ctx, p.seat.Battle)
		p.quitBattle(ctx, "")
	case p.ExpectedBattle != "":
		// The client has reconnected, and has not been put back in its battle yet.
		p.releaseSeat(ctx, p.ExpectedBattle)
		p.onEnded(ctx, protocol.Ended{Battle: p.ExpectedBattle, Reason: protocol.EndedLeft})
	case wasSeeking:
		p.releaseSeat(ctx, "")
	}
}

// releaseSeat tells the lobby that the player gives up their seat in a battle. With "", it gives up
// whichever seat quick play may have assigned.
func (p *player) releaseSeat(ctx *actors.Context, battle string) {
	p.leftBattle = battle
	ctx.Publish(wire.LobbySubject, &wire.Leave{Player: p.id, Battle: battle})
}

// reportOffline keeps the lobby from matching a player whose connection has ended.
func (p *player) reportOffline(ctx *actors.Context) {
	// An unanswered request may be one that joins a queue.
	mayBeWaiting := p.lobby.standing.State != protocol.StateFree || p.requests.Busy()
	if mayBeWaiting && p.connection != connectionReplaced {
		ctx.Publish(wire.LobbySubject, &wire.PlayerOffline{Player: p.id})
	}
}

// sendStandingIfChanged tells the client its social state, and records that in the node's directory.
func (p *player) sendStandingIfChanged(ctx *actors.Context) {
	standing := p.lobby.standing
	if p.seat != nil {
		standing = protocol.Standing{State: protocol.StateInBattle, Code: p.seat.privateCode}
	}
	unchanged := standing.Cause == "" && sameStanding(standing, p.sent.standing)
	if !p.lobby.answered || unchanged {
		return
	}
	p.lobby.standing.Cause = "" // A cause is reported once.
	p.sent.standing = standing
	p.send(ctx, standing)
	p.Directory.set(p, p.presence())
}

func sameStanding(a, b protocol.Standing) bool {
	sameOther := a.Other == b.Other || a.Other != nil && b.Other != nil && *a.Other == *b.Other
	return sameOther && a.State == b.State && a.Game == b.Game && a.Mode == b.Mode && a.Code == b.Code
}
