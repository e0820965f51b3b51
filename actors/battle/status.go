package battle

import (
	"cmp"
	"slices"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/protocol"
)

// reported returns the state as operators know it.
func (s state) reported() string {
	switch s {
	case loading:
		return wire.BattleLoading
	case holding, gathering, running:
		return wire.BattleRunning
	case stalled:
		return wire.BattleStalled
	case paused:
		return wire.BattlePaused
	case asleep:
		return wire.BattleAsleep
	case moving:
		return wire.BattleMoving
	default:
		return wire.BattleEnding
	}
}

// describe updates what the node knows of the battle.
func (m *machine) describe(info *wire.BattleInfo) {
	info.State = m.state.reported()
	info.Epoch = m.epoch
	info.Players = m.roster.connected
	info.Detail = ""
	if !m.hasWorld() {
		return
	}
	info.Game = m.game.name
	info.Mode = m.game.world.Setup().Mode
	info.Zone = m.game.world.Zone()
	if info.Zone != "" {
		info.World = cmp.Or(m.game.outerTo, m.id)
	}
	info.Seats = len(m.roster.seats)
	info.Rules = m.game.rulesKey
	info.Tick = uint32(m.game.world.Tick())
	info.LagMillis = m.progress.lag().Milliseconds()
	if m.state == holding {
		info.Detail = "waiting for its players to reconnect"
	}
	if err := m.env.logError(); err != nil {
		info.Detail = "its log cannot be written: " + err.Error()
	}
}

// reportToLobby tells the lobby where the battle runs and who is in it. A persistent battle names its settled
// players only as justSettled, because they may come back.
func (m *machine) reportToLobby(w *work, justSettled ...string) {
	report := wire.BattleReport{
		Battle:        m.id,
		Node:          m.Node,
		Epoch:         m.epoch,
		Format:        battles.Format,
		Zone:          m.zoneReport(),
		Paused:        m.activity == paused || m.activity == stalled,
		Holding:       m.activity == holding,
		TooLateToJoin: m.game.tooLateToJoin() || m.escrow.isFull(),
		Settled:       m.roster.paidPlayers(),
	}
	if m.game.world.Persistent() {
		report.Settled = justSettled
	}
	for number, s := range m.roster.seats {
		if m.roster.isForfeitStored(number) {
			report.Forfeited = append(report.Forfeited, s.player)
		} else if s.session != "" && !slices.Contains(report.Settled, s.player) {
			report.Connected = append(report.Connected, s.player)
		}
	}
	w.publish(wire.LobbySubject, &report)
}

// sendPauseStatus tells players why no batches are coming. It does nothing while the battle runs.
func (m *machine) sendPauseStatus(subject string, w *work) {
	status := protocol.Paused{Paused: true}
	switch {
	case m.activity == stalled, (m.state.isClosing() || m.awaitsFirstCheckpoint()) && m.env.logError() != nil:
		status.Reason = protocol.PausedStorage
		status.Message = "the server cannot store the battle at the moment"
	case m.activity == paused:
		status.Reason = protocol.PausedOperator
		status.Message = "an operator has paused the battle"
	case m.activity == holding:
		status.Reason = protocol.PausedRecovering
		status.Message = "waiting for the other players to reconnect"
	default:
		return
	}
	last := uint32(m.game.world.Tick())
	w.publish(subject, &wire.PauseStatus{Battle: m.id, Epoch: m.epoch, Tick: last, Paused: status})
}

// inspect describes the battle to an operator.
func (m *machine) inspect() map[string]any {
	if !m.hasWorld() {
		return map[string]any{"state": m.state.reported()}
	}
	world := m.game.world
	all := world.Inspect()
	objects := map[string]int{}
	for _, object := range all {
		objects[object.Kind]++
	}
	return map[string]any{
		"state":          m.state.reported(),
		"game":           m.game.name,
		"mode":           world.Setup().Mode,
		"seed":           world.Setup().Seed,
		"epoch":          m.epoch,
		"tick":           world.Tick(),
		"frames_unsent":  m.audience.frames.droppedTicks,
		"inputs_refused": m.roster.inputsRefused,
		"log_lag_ms":     m.progress.lag().Milliseconds(),
		"players":        m.roster.inspect(),
		"transfers_due":  m.escrow.Due,
		"objects":        objects,
		"world":          all,
	}
}

func (r *roster) inspect() []map[string]any {
	people := []map[string]any{}
	for number, s := range r.seats {
		if s.player != "" {
			people = append(people, map[string]any{
				"seat":       number,
				"id":         s.player,
				"name":       s.name,
				"connected":  s.session != "",
				"generation": s.generation,
				"forfeited":  s.forfeited,
				"settled":    s.settled,
				"carries":    r.game.world.SeatBag(number).Amounts(),
			})
		}
	}
	return people
}
