package battle

import (
	"slices"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// This file connects the escrow (escrow.go) to the machine's ticks, checkpoints and players.

// resumeEscrow catches up with the ticks that were replayed after the checkpoint.
func (m *machine) resumeEscrow(now time.Time) {
	for _, step := range m.game.replayed {
		m.followStep(now, step)
	}
	m.game.replayed = nil
	m.escrow.number(now)
	if m.escrow.Recalled {
		m.game.queue(sim.Command{Op: sim.Recall})
	}
}

// followStep takes on the transfers of a tick that has run.
func (m *machine) followStep(now time.Time, step stepped) {
	m.escrow.followCommands(step.commands)
	for _, asked := range step.transfers {
		if asked.Outcome != "" {
			m.roster.noteSettled(asked.Seat)
		}
		transfer, needed := m.escrow.convert(asked)
		if !needed {
			continue
		}
		if asked.Outcome != "" && transfer.Player != "" {
			transfer.Number = m.escrow.NextNumber(now.UnixMilli())
			transfer.Result = m.settleSeat(now, step.tick, asked, transfer)
		}
		if len(asked.Statistics) > 0 && m.roster.terms.Quest == "" { // Of a quest, only the completion counts.
			mode := m.game.world.Setup().Mode
			transfer.Scores = economy.PaymentScores(m.game.economy, mode, now.Unix(), asked.Statistics)
		}
		m.escrow.add(transfer)
	}
	m.escrow.number(now)
}

// advanceEscrow starts the transfers that are committed, and writes a checkpoint for those that are not.
func (m *machine) advanceEscrow(w *work) {
	if !m.state.isLive() || len(m.escrow.Due) == 0 {
		return
	}
	m.escrow.startTransfers(w)
	isTooSoon := m.state == running && m.game.timeSince(m.progress.lastCheckpoint) < minCommitGap
	if m.escrow.needsCheckpoint() && !isTooSoon {
		m.checkpoint(nil, w)
	}
}

func (m *machine) onEscrowStored(stored escrowStored, w *work) {
	m.escrow.committed = max(m.escrow.committed, stored.last)
	m.escrow.startTransfers(w)
}

func (m *machine) onTransferMade(now time.Time, made transferMade, w *work) {
	transfer := m.escrow.onMade(made)
	m.metrics.Transfers.WithLabelValues(string(transfer.Kind)).Inc()
	if transfer.Result != nil {
		// The lobby is told first, so that a player who plays again at once is not sent back here.
		m.reportToLobby(w, transfer.Player)
		m.roster.dismissIfSettled(transfer.Seat, transfer.Player, w)
	}
	m.escrow.number(now)
	m.advanceEscrow(w)
}

// tellCarried sends a seat's player what they carry.
func (r *roster) tellCarried(number int, w *work) {
	s := &r.seats[number]
	if s.session == "" || r.game.world.Holder(number) != battles.HolderID(s.player) {
		return
	}
	carried := r.game.world.Carried(number)
	if len(carried.Items) == 0 && !s.carries && !r.game.world.BringsItems() && !carried.AtStake {
		return
	}
	s.carries = true
	carried.Battle = r.id
	text, err := protocol.MarshalMessage(carried)
	if err != nil {
		w.add(fail{err})
		return
	}
	w.publish(wire.PlayerSubject(s.player), &wire.Broadcast{Battle: r.id, Message: text})
}

// tellAllCarried makes up for any such news that NATS has lost.
func (r *roster) tellAllCarried(w *work) {
	for number := range r.seats {
		if r.seats[number].carries || len(r.game.world.SeatBag(number).Stacks()) > 0 {
			r.tellCarried(number, w)
		}
	}
}

// hasItemsAtStake reports whether anybody would still lose items by staying away.
func (r *roster) hasItemsAtStake() bool {
	return r.game.world.ItemsAtStake() && slices.ContainsFunc(r.game.world.OpenStakes(), func(t sim.Transfer) bool {
		return len(t.Items) > 0
	})
}
