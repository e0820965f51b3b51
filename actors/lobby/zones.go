package lobby

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/lobbylog"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// The zones' own logs decide where a unit is. The lobby starts a world's zones, passes their messages on, and makes the
// player's seat follow the unit. Package wire shows the exchange.

// restartZonesAfter is how long the lobby waits before it tries again to start a zone that no node would take.
const restartZonesAfter matchmaking.Millis = 5000

// A zoneKey names an outer zone of the world with an id.
type zoneKey struct{ world, name string }

func (b *battle) zoneKey() (key zoneKey, isOuter bool) {
	key.world, key.name = matchmaking.ZoneIn(b.Parameters)
	return key, key.world != ""
}

// place returns the id of a zone's world and its name, as far as the lobby knows them.
func (b *battle) place() (world, name string) {
	if b.zone != nil {
		return b.World(), b.zone.Name
	}
	return matchmaking.ZoneIn(b.Parameters)
}

func (r *registry) indexZone(b *battle) {
	if key, isOuter := b.zoneKey(); isOuter {
		r.zones[key] = b.ID
	}
}

func (r *registry) forgetZone(b *battle) {
	if b == nil {
		return
	}
	if key, isOuter := b.zoneKey(); isOuter {
		delete(r.zones, key)
		r.residents.Evacuate(key.world, b.ID)
	}
}

// findZone returns a world's zone by name, or nil. A new lobby learns the first zone's name from its next report.
func (r *registry) findZone(world, name string) *battle {
	if first := r.battles[world]; first != nil && first.zone != nil && first.zone.Name == name {
		return first
	}
	return r.battles[r.zones[zoneKey{world, name}]]
}

// worldOf returns the id of a listed battle's world, or "".
func (r *registry) worldOf(id string) string {
	if b := r.battles[id]; b != nil {
		return b.World()
	}
	return ""
}

// isSameWorld reports whether two battles are one, or zones of one world.
func (r *registry) isSameWorld(a, b string) bool {
	return a == b || r.worldOf(a) != "" && r.worldOf(a) == r.worldOf(b)
}

func (m *machine) onZoneMessage(message any, replyTo string) {
	switch r := message.(type) {
	case *wire.GateQuery:
		m.onGateQuery(r)
	case *wire.Crossing:
		m.onCrossing(r)
	case *wire.Arrived:
		m.onArrived(r)
	case *wire.SendToZone:
		m.onSendToZone(r, replyTo)
	}
}

func (m *machine) onGateQuery(query *wire.GateQuery) {
	to := m.registry.findZone(m.registry.worldOf(query.Battle), query.Crossing.To)
	if to == nil || to.Ending || to.Quarantined || to.search.state != placed || m.journal.checkCanStore() != nil {
		m.journal.send(wire.BattleSubject(query.Battle), query.Answer(protocol.ZoneUnreachable))
		return
	}
	m.journal.send(wire.BattleSubject(to.ID), query)
}

// onCrossing passes a seat on to its new zone. If that zone has ended and the rules have dropped it, the seat goes to
// the world's first zone instead.
func (m *machine) onCrossing(crossing *wire.Crossing) {
	first := m.registry.battles[m.registry.worldOf(crossing.Battle)]
	if first == nil {
		return
	}
	to := m.registry.findZone(first.ID, crossing.Crossing.To)
	if to == nil && first.zone != nil && !slices.Contains(first.zone.Zones, crossing.Crossing.To) {
		to = first
	}
	resident, found := m.registry.residents.InSeat(first.ID, crossing.Seat)
	hasArrived := found && resident.Crossings >= crossing.Crossing.Number
	switch {
	case hasArrived && (to == nil || to.ID != resident.Where()):
		// The zone may have been ended and started again since, and must not get the seat a second time.
		done := &wire.CrossingDone{Seat: crossing.Seat, Number: crossing.Crossing.Number}
		m.registry.sendOnceStored(wire.BattleSubject(crossing.Battle), done)
	case to != nil && !to.Ending:
		m.journal.send(wire.BattleSubject(to.ID), crossing)
	}
}

func (m *machine) onArrived(arrived *wire.Arrived) {
	world := m.registry.worldOf(arrived.Battle)
	if world == "" || m.journal.checkCanStore() != nil {
		return
	}
	m.registry.residents.Cross(world, arrived.Seat, arrived.Battle, arrived.Number)
	m.followResident(world, arrived.Seat)
	if arrived.From != "" {
		done := &wire.CrossingDone{Seat: arrived.Seat, Number: arrived.Number}
		m.registry.sendOnceStored(wire.BattleSubject(arrived.From), done)
	}
}

// followResident sends the player of a world's seat to the zone that the seat is in, if they are playing in another.
func (m *machine) followResident(world string, number int) {
	resident, found := m.registry.residents.InSeat(world, number)
	if found && m.registry.residents.Follow(resident, m.clock.now()) {
		m.assigner.send(resident.Player)
	}
}

// onZoneReport runs after the lifecycle has seen a report.
func (m *machine) onZoneReport(report *wire.BattleReport) {
	b := m.registry.battles[report.Battle]
	if b == nil || report.Zone == nil || report.Epoch < b.Epoch || b.Ending {
		return
	}
	b.zone = report.Zone
	first := m.registry.battles[b.World()]
	switch {
	case first == nil || first.Ending:
		m.lifecycle.end(b) // A world ends with its first zone.
		return
	case first == b:
		m.startZones(first)
	}
	for _, stray := range report.Zone.Strays {
		m.guideStray(b, stray)
	}
}

// startZones starts those zones of a world that are not listed. They go to sleep at once, and so are ready for a gate.
func (m *machine) startZones(first *battle) {
	if m.clock.now() < first.startZonesAt {
		return
	}
	for _, name := range first.zone.Zones {
		if m.registry.findZone(first.ID, name) != nil {
			continue
		}
		first.startZonesAt = m.clock.now() + restartZonesAfter
		zone := &battle{ListedBattle: lobbylog.ListedBattle{
			Battle: first.OuterZone(m.random.NewTimeID(), name), Seed: m.random.Uint64(), Format: first.Format,
		}}
		zone.Rules = first.zone.Rules
		if err := m.lifecycle.start(zone); err != nil {
			m.log.Warn().Err(err).Str("world", first.ID).Str("zone", name).Msg("could not start a zone")
			return
		}
	}
}

// guideStray helps a player who is connected to a zone that does not have their seat. Whichever of the zone and the
// lobby knows of the later crossing is right.
func (m *machine) guideStray(b *battle, stray wire.Stray) {
	world := b.World()
	if to := m.registry.findZone(world, stray.GoneTo); to != nil {
		m.registry.residents.Cross(world, stray.Seat, to.ID, stray.Crossings)
	}
	resident, found := m.registry.residents.InSeat(world, stray.Seat)
	if found && resident.Where() == b.ID && resident.Crossings > stray.Crossings {
		// The seat has a new resident, or its zone was ended. If the report is merely old, the zone ignores this.
		afresh := sim.Crossing{Number: resident.Crossings, Holder: battles.HolderID(resident.Player)}
		m.registry.sendOnceStored(wire.BattleSubject(b.ID), &wire.Crossing{
			Player: resident.Player, Seat: stray.Seat, Crossing: afresh,
		})
	}
	m.followResident(world, stray.Seat)
}

// checkZoneIsOpen rejects the Play of a resident whose zone is in quarantine. Their unit is there, so they cannot
// play in the rest of the world, and quick play must not give them a second one in another.
func (m *machine) checkZoneIsOpen(player string, wanted *battle) *protocol.Error {
	if wanted.LapseDays == 0 || len(m.registry.zones) == 0 {
		return nil
	}
	for _, resident := range m.registry.residents.Of(player) {
		zone := m.registry.battles[resident.Zone]
		if zone != nil && zone.Quarantined && zone.Game == wanted.Game && zone.Mode == wanted.Mode {
			return &unavailable("the zone that you are in has failed; try again later").Cause
		}
	}
	return nil
}

func (m *machine) onSendToZone(order *wire.SendToZone, replyTo string) {
	resident, to, err := m.findTraveller(order)
	switch {
	case err != nil:
		m.journal.send(replyTo, wire.DoneWith(err))
	case resident.Where() == to.ID:
		m.registry.sendOnceStored(replyTo, &wire.Done{})
	default:
		order.Seat = resident.Number
		order.ReplyTo = replyTo
		m.journal.send(wire.BattleSubject(resident.Where()), order)
	}
}

// findTraveller returns the seat that an order is about, and the zone that it names.
func (m *machine) findTraveller(order *wire.SendToZone) (matchmaking.Resident, *battle, error) {
	var matches []matchmaking.Resident
	var names []string
	for _, resident := range m.registry.residents.Of(order.Player) {
		first := m.registry.battles[resident.Battle]
		if first == nil || first.zone == nil || order.World != "" && order.World != first.ID {
			continue
		}
		names = append(names, first.zone.Zones...)
		if m.registry.findZone(first.ID, order.Zone) != nil {
			matches = append(matches, resident)
		}
	}
	switch {
	case len(names) == 0:
		return matchmaking.Resident{}, nil, errors.New("the player lives in no world of zones that is running")
	case len(matches) == 0:
		return matchmaking.Resident{}, nil, fmt.Errorf("the player's world has no zone %.70q running; its zones are %s",
			order.Zone, strings.Join(names, ", "))
	case len(matches) > 1:
		return matchmaking.Resident{}, nil, errors.New("the player lives in several worlds with that zone; name one")
	case m.registry.battles[matches[0].Where()].Quarantined:
		return matchmaking.Resident{}, nil, errors.New("the player's zone is in quarantine; revive or end it")
	}
	return matches[0], m.registry.findZone(matches[0].Battle, order.Zone), nil
}
