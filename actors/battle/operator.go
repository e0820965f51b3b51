package battle

import (
	"errors"
	"fmt"
	"time"

	"github.com/fogline/fogline/actors/vision"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/sim"
)

// spectateLease is how long a wire.Spectate lasts. Spectators renew it well before it runs out.
const spectateLease = 3 * time.Second

// These requests are answered in a later step, so they carry the subject for the reply.
type (
	pauseRequest struct {
		paused  bool
		replyTo string
	}
	giveRequest struct {
		gift    *sim.Gift
		replyTo string
	}
)

// onPause stores the pause in a checkpoint, so that it survives a move to another node.
func (m *machine) onPause(now time.Time, request pauseRequest, w *work) {
	switch {
	case m.state == stalled:
		w.publish(request.replyTo, wire.DoneWith(errors.New("the battle's log cannot be written at the moment")))
		return
	case request.paused:
		m.enter(paused, w)
	case m.state == paused:
		m.enter(m.wait.state(now, &m.roster), w)
	}
	m.reportToLobby(w) // Quick play must know of the pause by the time that the operator does.
	m.checkpoint(publishStored{request.replyTo, &wire.Done{}}, w)
	m.sendPauseStatus(wire.NewsSubject(m.id), w)
	m.log.Info().Bool("paused", request.paused).Msg("an operator paused or resumed the battle")
}

// onGive queues an object for the next tick, and the reply waits until that tick is stored.
func (m *machine) onGive(request giveRequest, w *work) {
	if m.state == paused || m.state == stalled {
		w.publish(request.replyTo, wire.DoneWith(fmt.Errorf("the battle is %s", m.state.reported())))
		return
	}
	if err := m.game.world.CheckGift(*request.gift); err != nil {
		w.publish(request.replyTo, wire.DoneWith(err))
		return
	}
	m.game.queue(sim.Command{Op: sim.Give, Gift: request.gift})
	m.gifts = append(m.gifts, request.replyTo)
}

// pendingGifts has the reply subjects of the gifts that one tick adds. As a message, it says that the tick
// is stored.
type pendingGifts []string

func (p *pendingGifts) reply(err error, w *work) {
	for _, subject := range *p {
		w.publish(subject, wire.DoneWith(err))
	}
	*p = nil
}

func (m *machine) spectate(request *wire.Spectate, w *work) error {
	teams := m.audience.teams
	if request.Team < 0 || request.Team >= len(teams) {
		return fmt.Errorf("there is no team %d; they are 0 to %d", request.Team, len(teams)-1)
	}
	teams[request.Team].spectatedUntil = m.game.now() + spectateLease
	if request.Viewer != "" {
		joined := &wire.Joined{Battle: m.id, Epoch: m.epoch, SceneID: m.game.sceneID, Scene: m.game.scene}
		w.publish(wire.PlayerSubject(request.Viewer), joined)
		w.add(tellVision{request.Team, vision.SpectatorKeyframe{Viewer: request.Viewer}})
		m.showIfHalted(request.Team, w)
	}
	return nil
}
