package lobby

import (
	"errors"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/protocol"
)

// onPlay seats a player by quick play, in a new battle if need be. A new battle is listed before it runs,
// so that players who ask at the same time share it.
func (m *machine) onPlay(r *wire.Play) {
	b, rejection := m.planner.planBattle(r.Play, 0)
	if rejection == nil {
		rejection = m.planner.checkPublicMode(b)
	}
	if rejection == nil {
		rejection = m.checkZonesAreOpen(r.Player, b)
	}
	if rejection != nil {
		m.journal.send(wire.PlayerSubject(r.Player), &wire.PlayRejected{Cause: *rejection})
		return
	}
	if m.isStorageFull() {
		m.journal.send(wire.PlayerSubject(r.Player), unavailable("the server's storage is full"))
		return
	}
	// A seat that suits the Play is kept, because it may be the one that an earlier copy of this Play gave.
	seat, _ := m.registry.social.SeatOf(r.Player)
	if !m.registry.social.HasSeatLike(r.Player, b.Battle) && m.registry.isSameWorld(seat.Battle, r.LeftBattle) {
		m.registry.social.Leave(r.Player, seat.Battle)
	}
	_, seated := m.registry.social.SeatOf(r.Player)
	if group := m.groupLedBy(r.Player); group != nil && !seated {
		if rejection, rejected := errors.AsType[protocol.Error](m.playWithGroup(group, b)); rejected {
			m.journal.send(wire.PlayerSubject(r.Player), &wire.PlayRejected{Cause: rejection})
			return
		}
	} else if !m.seatInExistingBattle(r.Player, b.Battle) {
		b.ID = m.random.NewTimeID()
		if err := m.lifecycle.startForPlayer(b, r.Player); err != nil {
			m.journal.send(wire.PlayerSubject(r.Player), m.lifecycle.startRejection(b, err))
			return
		}
		m.registry.social.AddBattle(b.Battle, []string{r.Player}, m.clock.now())
		m.registry.residents.MarkSeen(b.ID, m.clock.today())
	}
	m.assigner.send(r.Player)
}

// seatInExistingBattle tries to seat the player in a battle that is listed already.
func (m *machine) seatInExistingBattle(player string, wanted matchmaking.Battle) (seated bool) {
	if wanted.LapseDays > 0 {
		_, seated = m.registry.residents.QuickPlay(player, wanted, m.clock.now(), m.clock.today())
	} else {
		_, seated = m.registry.social.QuickPlay(player, wanted, m.clock.now())
	}
	return seated
}

// quickPlaySkips reports whether quick play should pass over a battle: it is not ticking, it is nearly
// over, or its node is overloaded.
func (m *machine) quickPlaySkips(id string) bool {
	b := m.registry.battles[id]
	owner := m.view().Find(b.Owner)
	hasNoNode := b.Started && (b.search.state != placed || m.view().IsDead(b.Owner))
	return b.paused || b.tooLateToJoin || b.Ending || hasNoNode || owner != nil && owner.Overloaded
}

func (m *machine) onCheckIn(r *wire.CheckIn) {
	m.registry.social.MarkOnline(r.Player, m.clock.now())
	m.registry.social.Rename(r.Player, r.Name)
	seat, _ := m.registry.social.RenewHold(r.Player, m.clock.now())
	if r.Battle != "" && r.Battle != seat.Battle {
		m.assigner.sendNotIn(r.Player, r.Battle)
	} else {
		m.assigner.send(r.Player)
	}
}

func (m *machine) checkHasSeat(player string) error {
	if _, seated := m.registry.social.SeatOf(player); !seated {
		return errors.New("the player holds no seat")
	}
	return nil
}

// onLeave frees the seat in the battle that the message names. A Leave that names none frees only a
// seat from quick play, so that it cannot cost a player their match or their private battle.
func (m *machine) onLeave(r *wire.Leave) {
	seat, _ := m.registry.social.SeatOf(r.Player)
	b := m.registry.battles[seat.Battle]
	if b != nil && (m.registry.isSameWorld(b.ID, r.Battle) || r.Battle == "" && !b.Closed && b.Code == "") {
		m.registry.social.Leave(r.Player, b.ID)
	}
	m.assigner.send(r.Player)
}
