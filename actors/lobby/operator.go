package lobby

import (
	"fmt"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/streams"
)

// onCreateBattle starts a closed battle, and replies once it runs. It need not remember every battle that
// has ended: a late repeat is placed on a node, which finds in the battle's log that it is over.
func (m *machine) onCreateBattle(r *wire.CreateBattle, replyTo string) {
	b := m.registry.battles[r.ID]
	if m.assigner.endings.has(r.ID) || b != nil && b.Started {
		m.registry.sendOnceStored(replyTo, &wire.Done{})
		return
	}
	if m.isStorageFull() {
		err := streams.ErrFull
		if b != nil {
			err = fmt.Errorf("the battle %s cannot start yet: %w", b.ID, err)
		}
		m.journal.send(replyTo, wire.DoneWith(err))
		return
	}
	if b == nil {
		var err error
		if b, err = m.planner.planClosed(r, m.clock.wall); err == nil {
			err = m.lifecycle.start(b)
		}
		if err != nil {
			m.journal.send(replyTo, wire.DoneWith(err))
			return
		}
	}
	b.startReplies.add(replyTo)
}

func (m *machine) onEndBattle(r *wire.EndBattle, replyTo string) {
	b := m.registry.battles[r.Battle]
	if b == nil {
		m.registry.sendOnceStored(replyTo, &wire.Done{})
		return
	}
	b.endReplies.add(replyTo)
	m.lifecycle.end(b)
}

func (m *machine) onRevive(r *wire.Revive, replyTo string) {
	b := m.registry.battles[r.Battle]
	switch {
	case b == nil || r.CheckpointsBack < 0:
		m.journal.send(replyTo, wire.DoneWith(fmt.Errorf("the battle %.40q has ended, or never was", r.Battle)))
	case !b.Quarantined:
		m.registry.sendOnceStored(replyTo, &wire.Done{})
	default:
		b.search.revival = r
		b.search.unshelve()
		b.startReplies.add(replyTo)
	}
}

func (m *machine) expel(r *wire.Expel) error {
	seat, _ := m.registry.social.RenewHold(r.Player, m.clock.now())
	m.registry.social.Free(r.Player)
	m.parties.expel(r.Player)
	m.onLeave(&wire.Leave{Player: r.Player, Battle: seat.Battle})
	if r.Deleted {
		m.registry.residents.Lapse(r.Player)
		m.registry.eraseHistory(r.Player)
	}
	return nil
}
