package player

import (
	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/protocol"
)

const (
	// retryAfter is how many silent checks pass before a message is repeated.
	retryAfter = 2
	// giveUpAfter is how many pass before a Play fails. A seat is never given up this way, because
	// only the lobby can say that it is lost.
	giveUpAfter = 10
)

// check is the message that the actor gets once a second.
type check struct{}

// onCheck passes on changes in the cluster, and repeats the messages that may have been lost.
func (p *player) onCheck(ctx *actors.Context) {
	p.checkCredentials(ctx)
	p.sendRulesIfChanged(ctx)
	p.sendGatewaysIfChanged(ctx)
	p.updateChatRoom(ctx)

	if p.leftBattle != "" && p.pendingPlay == nil {
		p.releaseSeat(ctx, p.leftBattle)
	}
	if p.seat.joined() {
		p.keepSeatAlive(ctx)
	}
	if p.isFree() {
		p.keepWaiting(ctx)
	} else {
		p.retryIfSilent(ctx)
	}
}

// isFree reports whether the actor expects no answer from the lobby or a battle.
func (p *player) isFree() bool { return p.lobby.answered && p.pendingPlay == nil && p.seat == nil }

func (p *player) keepSeatAlive(ctx *actors.Context) {
	// An empty input is a sign of life. It also lets the battle notice if the last real input was lost.
	p.forwardInput(protocol.Input{})
	p.forwardCamera()
	if p.seat.surrendered {
		p.surrender(ctx)
	}
}

// keepWaiting keeps the player's place in a queue or an invitation from expiring. A player who is in
// neither costs the lobby nothing.
func (p *player) keepWaiting(ctx *actors.Context) {
	if p.lobby.standing.State == protocol.StateFree {
		return
	}
	p.silentChecks++
	if p.silentChecks%retryAfter == 0 {
		p.checkIn(ctx)
	}
}

// retryIfSilent repeats the step that the actor is waiting on. In a battle, every batch ends the silence.
func (p *player) retryIfSilent(ctx *actors.Context) {
	p.silentChecks++
	if p.silentChecks < retryAfter {
		return
	}
	switch {
	case p.connection == connectionAnnouncing:
		p.announce(ctx)
	case p.pendingPlay != nil && p.silentChecks >= giveUpAfter:
		ctx.Log().Warn().Msg("gave up waiting for the lobby or a battle")
		p.pendingPlay = nil
		p.releaseSeat(ctx, "")
		p.send(ctx, protocol.Error{
			Code:    protocol.ErrorUnavailable,
			Message: "no battle could be reached; try again",
		})
	default:
		p.seekBattle(ctx)
		p.checkIn(ctx)
		if p.seat.joined() {
			p.sendPausedIfChanged(ctx, protocol.Paused{
				Paused:  true,
				Reason:  protocol.PausedRecovering,
				Message: "the battle is moving to another server",
			})
		}
	}
}
