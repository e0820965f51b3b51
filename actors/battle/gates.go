package battle

import (
	"errors"
	"maps"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// Before a seat departs, its zone asks the other for room. Nothing is stored until the answer is yes, so a zone that
// is full or silent leaves the unit where it was. crossings.go has the rest of the way.

const (
	// answerTimeout is how long a zone may be silent before it counts as unreachable.
	answerTimeout = time.Second
	// askAgainAfter makes up for a lost query, and retryAfterRefusal paces a unit that waits in a gate.
	askAgainAfter     = 250 * time.Millisecond
	retryAfterRefusal = time.Second
	// reservationLife is how long a zone keeps room for a seat, whose player needs to arrive and connect.
	reservationLife = 3 * time.Second
)

// gates holds what a zone remembers about the seats that want to leave or enter it. Both maps are by seat.
type gates struct {
	attempts map[int]*attempt
	// reservations has the time until which room is kept. A new owner forgets them, and may then overfill by as many.
	reservations map[int]time.Time
}

// An attempt is one seat's wish to leave for another zone.
type attempt struct {
	// route is what its Depart command needs.
	route sim.Crossing
	// deadline is zero unless an answer is awaited.
	deadline  time.Time
	nextAskAt time.Time
	// inGate is set if the unit was in the gate in the last tick.
	inGate bool
	// refusal is the last reason that the player was told.
	refusal string
	// operator is the reply subject of the order that made the attempt, if one did.
	operator string
}

// watchGates runs after each tick.
func (m *machine) watchGates(now time.Time, w *work) {
	world := m.game.world
	attempts := m.gates.attempts
	if len(attempts) == 0 && len(world.GateEntries()) == 0 {
		return
	}
	for _, entry := range world.GateEntries() {
		route := world.Through(entry.Gate)
		a := attempts[entry.Seat]
		if a == nil || a.deadline.IsZero() && (a.route.To != route.To || a.route.Gate != route.Gate) {
			a = &attempt{route: route}
			attempts[entry.Seat] = a
		}
		a.inGate = true
	}
	for seat := range m.roster.seats {
		if a := attempts[seat]; a != nil {
			m.pursue(now, seat, a, w)
		}
	}
}

// pursue asks the other zone when that is due. A unit that drives on through the gate is still taken, or told why not.
func (m *machine) pursue(now time.Time, seat int, a *attempt, w *work) {
	awaitsAnswer := !a.deadline.IsZero()
	switch {
	case !a.inGate && !awaitsAnswer, m.game.world.Elsewhere(seat):
		delete(m.gates.attempts, seat)
	case awaitsAnswer && !now.Before(a.deadline):
		m.refuse(now, seat, a, protocol.ZoneUnreachable, w)
	case !now.Before(a.nextAskAt):
		m.ask(now, seat, a, w)
	}
	a.inGate = false
}

func (m *machine) ask(now time.Time, seat int, a *attempt, w *work) {
	if a.deadline.IsZero() {
		a.deadline = now.Add(answerTimeout)
	}
	a.nextAskAt = now.Add(askAgainAfter)
	preview := m.game.world.Preview(seat, a.route)
	w.publish(wire.LobbySubject, &wire.GateQuery{Battle: m.id, Seat: seat, Crossing: preview})
}

// canCross reports whether a departure or an arrival would be applied and stored without delay.
func (m *machine) canCross() bool {
	isTicking := m.state == running || m.state == asleep || m.state == gathering
	return isTicking && m.env.logError() == nil && m.progress.lag() < caughtUpLag
}

func (m *machine) onGateAnswer(now time.Time, answer *wire.GateAnswer, w *work) {
	a := m.gates.attempts[answer.Seat]
	if a == nil || a.deadline.IsZero() || a.route.To != answer.To {
		return
	}
	switch {
	case answer.Number != m.game.world.Whereabouts(answer.Seat).Crossings+1:
	case answer.Refusal != "":
		m.refuse(now, answer.Seat, a, answer.Refusal, w)
	case !m.canCross():
		m.refuse(now, answer.Seat, a, protocol.ZoneUnreachable, w)
	default:
		delete(m.gates.attempts, answer.Seat)
		a.route.Battle = answer.Battle
		m.game.queue(sim.Command{Seat: answer.Seat, Op: sim.Depart, Crossing: &a.route})
	}
}

// refuse tells whoever wanted the crossing why it has not happened. A player hears each reason once.
func (m *machine) refuse(now time.Time, seat int, a *attempt, reason string, w *work) {
	a.deadline = time.Time{}
	a.nextAskAt = now.Add(retryAfterRefusal)
	if reason == a.refusal {
		return
	}
	a.refusal = reason
	m.metrics.GateRefusals.WithLabelValues(reason).Inc()
	refused := describeRefusal(m.game.zones, a.route.To, reason)
	if a.operator != "" {
		delete(m.gates.attempts, seat)
		w.publish(a.operator, wire.DoneWith(errors.New(refused.Message)))
		return
	}
	m.tellRefusal(seat, refused, w)
}

func (m *machine) tellRefusal(seat int, refused protocol.GateRefused, w *work) {
	text, err := protocol.MarshalMessage(refused)
	if player := m.roster.seats[seat].player; err == nil && player != "" {
		w.publish(wire.PlayerSubject(player), &wire.Broadcast{Battle: m.id, Message: text})
	}
}

func describeRefusal(world *protocol.World, zone, reason string) protocol.GateRefused {
	title := zone
	if described := world.Find(zone); described != nil {
		title = described.Title
	}
	message := title + " cannot be reached just now"
	if reason == protocol.ZoneFull {
		message = title + " is full"
	}
	return protocol.GateRefused{Zone: zone, Reason: reason, Message: message}
}

// onSendToZone starts an attempt on an operator's order, whether or not the player is connected.
func (m *machine) onSendToZone(now time.Time, order *wire.SendToZone, w *work) {
	world := m.game.world
	switch {
	case !m.roster.hasSeat(order.Seat) || world.Elsewhere(order.Seat):
		// The seat is on its way, and the operator asks again.
	case world.Holder(order.Seat) != battles.HolderID(order.Player):
		w.publish(order.ReplyTo, wire.DoneWith(errors.New("the player has never entered their zone")))
	case !m.canCross():
		w.publish(order.ReplyTo, wire.DoneWith(errors.New("the player's zone is paused, or its log is behind")))
	default:
		a := &attempt{route: sim.Crossing{To: order.Zone}, operator: order.ReplyTo}
		m.gates.attempts[order.Seat] = a
		m.ask(now, order.Seat, a, w)
	}
}

// onGateQuery answers another zone, and keeps room for the seat if the answer is yes.
func (m *machine) onGateQuery(now time.Time, query *wire.GateQuery, w *work) {
	answer := query.Answer(m.refusalOf(now, query))
	answer.Battle = m.id
	if answer.Refusal == "" {
		m.gates.reservations[query.Seat] = now.Add(reservationLife)
	}
	w.publish(wire.BattleSubject(query.Battle), answer)
}

func (m *machine) refusalOf(now time.Time, query *wire.GateQuery) string {
	world := m.game.world
	zone := m.game.zones.Find(world.Zone())
	if zone == nil || !m.canCross() {
		return protocol.ZoneUnreachable
	}
	err := world.CheckArrival(query.Seat, &query.Crossing)
	isFull := m.population(now, query.Seat) >= zone.Capacity
	switch {
	case errors.Is(err, sim.ErrNoRoom), isFull && !leadsHome(m.game.zones, query.Crossing.From, zone.Name):
		return protocol.ZoneFull
	case err != nil:
		return protocol.ZoneUnreachable
	}
	return ""
}

// leadsHome reports whether going from one zone to another leaves fewer gates to the world's first. Capacity never
// closes such a way, or a crowd could cut the players beyond it off from all that the first zone has.
func leadsHome(world *protocol.World, from, to string) bool {
	ring := []string{world.Zones[0].Name}
	reached := map[string]bool{ring[0]: true}
	for len(ring) > 0 && !reached[from] {
		if reached[to] {
			return true
		}
		var next []string
		for _, name := range ring {
			for _, gate := range world.Find(name).Gates {
				if !reached[gate.To] {
					reached[gate.To] = true
					next = append(next, gate.To)
				}
			}
		}
		ring = next
	}
	return false
}

// population counts the players who are in the zone or on their way to it, apart from one seat's.
func (m *machine) population(now time.Time, except int) (count int) {
	reservations := m.gates.reservations
	maps.DeleteFunc(reservations, func(_ int, until time.Time) bool { return !now.Before(until) })
	for seat := range m.roster.seats {
		_, isExpected := reservations[seat]
		isHere := m.roster.seats[seat].playerInControl && !m.game.world.Elsewhere(seat)
		if seat != except && (isExpected || isHere) {
			count++
		}
	}
	return count
}
