package battle

import (
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// A zone tells nobody of a departure or an arrival until a checkpoint holds it. An entry would not do, because a
// revival drops the entries after the last checkpoint. All that a new owner needs to go on is in the world, so a
// failure at any step only delays the crossing. Package sim has the commands, and package wire the messages.

var errRewindsCrossings = errors.New("units have passed through the zone's gates since that checkpoint, " +
	"so going back to it would copy or lose some; resume from a later one, or end the battle")

// crossings follows which departures and arrivals are stored.
type crossings struct {
	// stored has each seat's whereabouts, as of the last checkpoint that this epoch has made for a crossing. A zone
	// that is loaded only to be ended has those of the log's last checkpoint.
	stored map[int]sim.Whereabouts
	// loaded has the whereabouts that this epoch found in storage.
	loaded map[int]sim.Whereabouts
	// isSaving is set while such a checkpoint is under way. Crossings that come meanwhile share the next.
	isSaving bool
	// untold lists the departures that have not been sent yet, by seat, and unconfirmed the arrivals that the lobby
	// has not been told of.
	untold      []int
	unconfirmed []wire.Arrived
	// waited counts how often each seat's departure has been repeated.
	waited map[int]int
	// last comes with the order to end, if the whole world ends with this zone.
	last []wire.LastCrossing
}

// crossingsStored says that a checkpoint with these whereabouts is in the log.
type crossingsStored map[int]sim.Whereabouts

func (c *crossings) isStored(seat int, now sim.Whereabouts) bool {
	return isSamePlace(c.stored[seat], now)
}

func isSamePlace(a, b sim.Whereabouts) bool {
	return a.Crossings == b.Crossings && a.GoneTo == b.GoneTo
}

// hasCrossingsBetween reports whether a seat has departed or arrived between two checkpoints.
func hasCrossingsBetween(a, b *battles.State) bool {
	return !maps.EqualFunc(sim.StoredWhereabouts(a.Snapshot), sim.StoredWhereabouts(b.Snapshot), isSamePlace)
}

// afterCrossings runs after each tick, while the game still has that tick's commands.
func (m *machine) afterCrossings(w *work) {
	crossed := false
	for i := range m.game.commands {
		switch command := &m.game.commands[i]; command.Op {
		case sim.Depart:
			crossed = true
			m.crossings.untold = append(m.crossings.untold, command.Seat)
			delete(m.gates.reservations, command.Seat)
			delete(m.crossings.waited, command.Seat)
			m.metrics.Crossings.Inc()
		case sim.Arrive:
			crossed = true
		default:
		}
	}
	if crossed {
		m.announceCrossings(w)
	}
}

// A player whose unit has left and not arrived is told so at the second repeat, and then at every fifth.
const firstDelayNotice, delayNoticeEvery = 2, 5

// repeatDepartures sends every departure that is not released. It runs each second, even while the zone sleeps.
func (m *machine) repeatDepartures(w *work) {
	if m.game.world.Zone() == "" || !m.state.isLive() {
		return
	}
	c := &m.crossings
	c.untold = c.untold[:0]
	for seat := range m.roster.seats {
		outbound := m.game.world.Whereabouts(seat).Outbound
		if outbound == nil {
			continue
		}
		c.untold = append(c.untold, seat)
		c.waited[seat]++
		if c.waited[seat]%delayNoticeEvery == firstDelayNotice {
			delay := describeRefusal(m.game.zones, outbound.To, protocol.ZoneUnreachable)
			delay.Message += ", so you are waiting inside the gate"
			m.tellRefusal(seat, delay, w)
		}
	}
	m.announceCrossings(w)
}

// storedArrivals returns, for each seat that is known to have come here, the number of its crossing.
func (c *crossings) storedArrivals() map[int]uint64 {
	latest := c.stored
	if latest == nil {
		latest = c.loaded
	}
	arrivals := map[int]uint64{}
	for seat, known := range latest {
		if known.GoneTo == "" && known.Crossings > 0 {
			arrivals[seat] = known.Crossings
		}
	}
	return arrivals
}

// announceCrossings sends the news of what is stored, and starts a checkpoint for the rest.
func (m *machine) announceCrossings(w *work) {
	c := &m.crossings
	world := m.game.world
	needsCheckpoint := false
	var untold []int
	for _, seat := range c.untold {
		switch known := world.Whereabouts(seat); {
		case known.Outbound == nil:
		case c.isStored(seat, known):
			w.publish(wire.LobbySubject, &wire.Crossing{
				Battle: m.id, Player: m.escrow.players[known.Outbound.Holder], Seat: seat, Crossing: *known.Outbound,
			})
		default:
			needsCheckpoint = true
			untold = append(untold, seat)
		}
	}
	var unconfirmed []wire.Arrived
	for _, arrived := range c.unconfirmed {
		hasArrived := world.HasArrived(arrived.Seat, arrived.Number)
		if hasArrived && c.isStored(arrived.Seat, world.Whereabouts(arrived.Seat)) {
			w.publish(wire.LobbySubject, &arrived)
			continue
		}
		needsCheckpoint = needsCheckpoint || hasArrived
		unconfirmed = append(unconfirmed, arrived)
	}
	c.untold = untold
	c.unconfirmed = unconfirmed
	if needsCheckpoint && !c.isSaving {
		c.isSaving = true
		m.checkpoint(crossingsStored(world.AllWhereabouts()), w)
	}
}

func (m *machine) onCrossingsStored(stored crossingsStored, w *work) {
	m.crossings.stored = stored
	m.crossings.isSaving = false
	m.announceCrossings(w)
}

// onCrossing takes in a seat from another zone. A repeat is confirmed again, and changes nothing.
func (m *machine) onCrossing(crossing *wire.Crossing, w *work) {
	seat := crossing.Seat
	if !m.roster.hasSeat(seat) || m.game.world.Zone() == "" {
		return
	}
	arrived := wire.Arrived{Battle: m.id, From: crossing.Battle, Seat: seat, Number: crossing.Crossing.Number}
	if !slices.Contains(m.crossings.unconfirmed, arrived) {
		m.crossings.unconfirmed = append(m.crossings.unconfirmed, arrived)
	}
	if !m.game.world.HasArrived(seat, arrived.Number) {
		m.queueOnce(sim.Command{Seat: seat, Op: sim.Arrive, Player: crossing.Player, Crossing: &crossing.Crossing})
	}
	m.announceCrossings(w)
}

func (m *machine) onCrossingDone(done *wire.CrossingDone) {
	if outbound := m.game.world.Whereabouts(done.Seat).Outbound; outbound != nil && outbound.Number == done.Number {
		m.queueOnce(sim.Command{Seat: done.Seat, Op: sim.Release, Crossing: &sim.Crossing{Number: done.Number}})
	}
}

// strandedCargo returns the transfers for the units that are between zones as their world ends. here is where the
// world's first zone leaves each seat. Whichever of it and the lobby knows of the later crossing has the cargo.
func strandedCargo(here map[int]sim.Whereabouts, last []wire.LastCrossing, s *battles.Settlement) []battles.Transfer {
	terms := matchmaking.Terms{Private: s.Private, Trial: s.Trial}
	var transfers []battles.Transfer
	for _, crossing := range last {
		var cargo *sim.Cargo
		switch known := here[crossing.Seat]; {
		case known.Crossings > crossing.Number && known.Outbound != nil:
			cargo = known.Outbound.Cargo()
		case !known.HasArrived(crossing.Number):
			cargo = crossing.Cargo
		}
		if cargo == nil || cargo.Holder != battles.HolderID(crossing.Player) {
			continue
		}
		transfer, needed := storedTransfer(cargo.Homecoming(crossing.Seat), s.Game, crossing.Player, &terms)
		if needed {
			transfers = append(transfers, transfer)
		}
	}
	return transfers
}

// queueOnce keeps repeated messages from piling up commands while no tick runs.
func (m *machine) queueOnce(command sim.Command) {
	isSame := func(queued sim.Command) bool {
		return queued.Op == command.Op && queued.Seat == command.Seat &&
			queued.Crossing.Number == command.Crossing.Number
	}
	if !slices.ContainsFunc(m.game.commands, isSame) {
		m.game.queue(command)
	}
}

// onZoneMessage handles the messages of gates and crossings, and ignores any other.
func (m *machine) onZoneMessage(now time.Time, message any, w *work) {
	switch message := message.(type) {
	case *wire.GateQuery:
		m.onGateQuery(now, message, w)
	case *wire.GateAnswer:
		m.onGateAnswer(now, message, w)
	case *wire.SendToZone:
		m.onSendToZone(now, message, w)
	case *wire.Crossing:
		m.onCrossing(message, w)
	case crossingsStored:
		m.onCrossingsStored(message, w)
	case *wire.CrossingDone:
		m.onCrossingDone(message)
	}
}

// zoneReport returns nil for a battle that is no zone.
func (m *machine) zoneReport() *wire.ZoneReport {
	world := m.game.world
	if world.Zone() == "" {
		return nil
	}
	report := &wire.ZoneReport{Name: world.Zone(), Arrivals: m.crossings.storedArrivals()}
	if m.game.outerTo == "" && m.game.zones != nil {
		report.Rules = m.game.rulesKey
		for _, zone := range m.game.zones.Zones {
			report.Zones = append(report.Zones, zone.Name)
		}
	}
	for seat := range m.roster.seats {
		if m.roster.seats[seat].session == "" || !world.Elsewhere(seat) {
			continue
		}
		// A seat that is still outbound is no stray: the lobby hears of its arrival.
		if known := world.Whereabouts(seat); known.Outbound == nil {
			stray := wire.Stray{Seat: seat, GoneTo: known.GoneTo, Crossings: known.Crossings}
			report.Strays = append(report.Strays, stray)
		}
	}
	return report
}
