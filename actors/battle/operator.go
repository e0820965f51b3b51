package battle

import (
	"errors"
	"fmt"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/vision"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/sim"
)

// spectateLease is how long a wire.Spectate lasts. Spectators renew it well before it runs out.
const spectateLease = 3 * time.Second

// onPause stores the pause in a checkpoint, so that it survives a move to another node.
func (b *battle) onPause(ctx *actors.Context, m *wire.Pause) {
	if b.stalled {
		ctx.ReplyDone(errors.New("the battle's log cannot be written at the moment"))
		return
	}
	b.paused = m.Paused
	b.reportToLobby(ctx) // Quick play must know of the pause by the time that the operator does.
	bus := ctx.Bus()
	replyTo := ctx.ReplyTo()
	// If the reply cannot be sent, the operator's request is repeated or times out.
	b.checkpoint(ctx, func() { _ = bus.Publish(replyTo, &wire.Done{}) })
	b.sendPauseStatus(ctx)
	b.publishStatus()
	ctx.Log().Info().Bool("paused", m.Paused).Msg("an operator paused or resumed the battle")
}

// onGive queues an object for the next tick, which then sends the reply.
func (b *battle) onGive(ctx *actors.Context, m *wire.Give) {
	if state := b.state(); state != wire.BattleRunning && state != wire.BattleAsleep {
		ctx.ReplyDone(fmt.Errorf("the battle is %s", state))
		return
	}
	if err := b.world.CheckGift(m.Gift); err != nil {
		ctx.ReplyDone(err)
		return
	}
	b.commands = append(b.commands, sim.Command{Op: sim.Give, Gift: &m.Gift})
	b.giveReplies = append(b.giveReplies, ctx.ReplyTo())
}

func (b *battle) replyToGives(ctx *actors.Context, err error) {
	for _, subject := range b.giveReplies {
		ctx.Publish(subject, wire.DoneWith(err))
	}
	b.giveReplies = nil
}

func (b *battle) spectate(ctx *actors.Context, m *wire.Spectate) error {
	if m.Team < 0 || m.Team >= len(b.teams) {
		return fmt.Errorf("there is no team %d; they are 0 to %d", m.Team, len(b.teams)-1)
	}
	t := &b.teams[m.Team]
	t.spectatedUntil = b.now() + spectateLease
	if m.Viewer != "" {
		joined := &wire.Joined{Battle: b.id, Epoch: b.epoch, SceneID: b.sceneID, Scene: b.scene}
		ctx.Publish(wire.PlayerSubject(m.Viewer), joined)
		t.vision.Send(vision.SpectatorKeyframe{Viewer: m.Viewer})
		b.relendLastFrame(t)
	}
	return nil
}

// relendLastFrame lends a paused battle's last frame again, because a vision actor sends keyframes only
// when it gets a frame.
func (b *battle) relendLastFrame(t *team) {
	if (b.paused || b.stalled) && b.lastFrame != nil {
		b.lastFrame.Lend(t.vision)
	}
}
