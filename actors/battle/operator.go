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

// spectateLease outlasts the second after which a spectator asks again.
const spectateLease = 3 * time.Second

// onPause goes through a checkpoint, so that a pause moves with the battle.
func (b *battle) onPause(ctx *actors.Context, m *wire.Pause) {
	if b.stalled {
		ctx.ReplyDone(errors.New("the battle's log cannot be written at the moment"))
		return
	}
	b.held = m.Paused
	b.report(ctx) // So that quick play knows before the operator does.
	bus := ctx.Bus()
	replyTo := ctx.ReplyTo()
	b.checkpoint(ctx, func() { _ = bus.Publish(replyTo, &wire.Done{}) }) // The asker's own timeout reports a failure.
	b.tellStatus(ctx)
	b.show()
	ctx.Log().Info().Bool("paused", m.Paused).Msg("an operator paused or resumed the battle")
}

func (b *battle) onGive(ctx *actors.Context, m *wire.Give) {
	if state := b.state(); state != wire.BattleRunning && state != wire.BattleAsleep {
		ctx.ReplyDone(fmt.Errorf("the battle is %s", state))
	} else if err := b.world.CheckGift(m.Gift); err != nil {
		ctx.ReplyDone(err)
	} else {
		b.commands, b.givers = append(b.commands, sim.Command{Op: sim.Give, Gift: &m.Gift}), append(b.givers, ctx.ReplyTo())
	}
}

func (b *battle) answerGivers(ctx *actors.Context, err error) {
	for _, subject := range b.givers {
		ctx.Publish(subject, wire.DoneWith(err))
	}
	b.givers = nil
}

func (b *battle) spectate(ctx *actors.Context, m *wire.Spectate) error {
	if m.Team < 0 || m.Team >= len(b.teams) {
		return fmt.Errorf("there is no team %d; they are 0 to %d", m.Team, len(b.teams)-1)
	}
	t := &b.teams[m.Team]
	t.watchedUntil = b.now() + spectateLease
	if m.Viewer != "" {
		ctx.Publish(wire.PlayerSubject(m.Viewer), &wire.Joined{Battle: b.id, Epoch: b.epoch, SceneID: b.sceneID, Scene: b.scene})
		t.vision.Send(vision.SpectatorKeyframe{Viewer: m.Viewer})
		b.showStill(t)
	}
	return nil
}

// showStill lets a vision actor answer for keyframes while no ticks are coming.
func (b *battle) showStill(t *team) {
	if (b.held || b.stalled) && b.last != nil {
		b.last.Lend(t.vision)
	}
}
