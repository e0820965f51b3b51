package lobby

import (
	"errors"
	"fmt"
	"maps"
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

// forgetZone runs once a battle is no longer listed. A world keeps its residents until its last zone has ended, because
// their records say which crossings have arrived.
func (r *registry) forgetZone(b *battle) {
	world := b.World()
	key, isOuter := b.zoneKey()
	if isOuter {
		delete(r.zones, key)
		r.residents.RemoveBattle(b.ID) // A lobby of a release without zones gives each zone residents of its own.
	}
	switch {
	case r.battles[world] == nil && len(r.outerZones(world)) == 0:
		r.residents.RemoveBattle(world)
	case isOuter:
		r.residents.Evacuate(world, b.ID)
	}
}

// outerZones returns the outer zones of the world with an id, oldest first.
func (r *registry) outerZones(world string) (zones []*battle) {
	for key, id := range r.zones {
		if key.world == world {
			zones = append(zones, r.battles[id])
		}
	}
	slices.SortFunc(zones, func(a, b *battle) int { return strings.Compare(a.ID, b.ID) })
	return zones
}

// awaitsOuterZones reports whether a battle's end must wait. A world's first zone ends last, because only then is it
// certain which units are between zones, and somebody must be left to send their cargo home.
func (r *registry) awaitsOuterZones(b *battle) bool {
	return b.Ending && len(r.outerZones(b.ID)) > 0
}

// lastCrossings returns nil unless a world ends with the battle.
func (r *registry) lastCrossings(b *battle) (last []wire.LastCrossing) {
	if !b.Ending {
		return nil
	}
	for _, resident := range r.residents.In(b.ID) {
		crossing := wire.LastCrossing{Seat: resident.Number, Player: resident.Player, Number: resident.Crossings}
		if resident.Inbound != nil {
			crossing.Cargo = resident.Inbound.Cargo()
		}
		last = append(last, crossing)
	}
	return last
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

// onCrossing passes a seat on to the battle that has agreed to take it. If that has ended without it, the seat goes
// back. An ended battle never returns, so no repeat of the crossing can take the other way.
func (m *machine) onCrossing(crossing *wire.Crossing) {
	resident, found := m.registry.residents.InSeat(m.registry.worldOf(crossing.Battle), crossing.Seat)
	switch {
	case m.registry.battles[crossing.Crossing.Battle] != nil:
		m.journal.send(wire.BattleSubject(crossing.Crossing.Battle), crossing)
	case found && resident.Crossings >= crossing.Crossing.Number:
		done := &wire.CrossingDone{Seat: crossing.Seat, Number: crossing.Crossing.Number}
		m.registry.sendOnceStored(wire.BattleSubject(crossing.Battle), done)
	case found:
		// This waits for the commit, which a lobby that has been replaced, and may not know the battle, cannot make.
		crossing.Crossing = crossing.Crossing.Reversed()
		m.registry.saveBattle(m.registry.battles[crossing.Battle])
		m.registry.sendOnceStored(wire.BattleSubject(crossing.Battle), crossing)
	}
}

// onZoneEnded runs before the lifecycle drops a zone. It learns of the arrivals whose news was lost, and takes over the
// departures that the zone has not finished, so that no cargo is copied or lost.
func (m *machine) onZoneEnded(ended *wire.Ended) {
	world := m.registry.worldOf(ended.Battle)
	residents := m.registry.residents
	for _, seat := range slices.Sorted(maps.Keys(ended.Whereabouts)) {
		switch known := ended.Whereabouts[seat]; {
		case known.GoneTo == "":
			residents.Cross(world, seat, ended.Battle, known.Crossings)
		case known.Outbound != nil && m.registry.battles[known.Outbound.Battle] != nil:
			residents.TakeOver(world, seat, known.Outbound.Battle, known.Outbound)
		case known.Outbound != nil:
			residents.TakeOver(world, seat, world, known.Outbound)
		}
	}
}

// sendResident has a resident arrive in the zone that their record names: by their Inbound crossing, or else afresh.
func (m *machine) sendResident(resident matchmaking.Resident) {
	crossing := sim.Crossing{Holder: battles.HolderID(resident.Player)}
	if resident.Inbound != nil && resident.Inbound.Holder == crossing.Holder {
		crossing = *resident.Inbound
	}
	crossing.Number = resident.Crossings
	m.registry.sendOnceStored(wire.BattleSubject(resident.Where()), &wire.Crossing{
		Player: resident.Player, Seat: resident.Number, Crossing: crossing,
	})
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
	if b == nil || report.Zone == nil || report.Epoch < b.Epoch {
		return
	}
	for _, resident := range m.registry.residents.BoundFor(b.World(), b.ID) {
		m.sendResident(resident)
	}
	if b.Ending {
		return
	}
	b.zone = report.Zone
	first := m.registry.battles[b.World()]
	switch {
	case first == nil || first.Ending:
		m.lifecycle.end(b) // A lobby of a release without zones has ended the first zone alone.
		return
	case first == b:
		m.startZones(first)
	}
	m.learnArrivals(b, report.Zone.Arrivals)
	for _, stray := range report.Zone.Strays {
		m.guideStray(b, stray)
	}
}

// learnArrivals corrects the records of residents who are in a zone without the lobby's knowledge.
func (m *machine) learnArrivals(b *battle, arrivals map[int]uint64) {
	for _, seat := range slices.Sorted(maps.Keys(arrivals)) {
		resident, found := m.registry.residents.InSeat(b.World(), seat)
		if found && arrivals[seat] > resident.Crossings {
			m.onArrived(&wire.Arrived{Battle: b.ID, Seat: seat, Number: arrivals[seat]})
		}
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
		m.sendResident(resident)
	}
	m.followResident(world, stray.Seat)
}

// checkZonesAreOpen rejects a Play if a zone that it needs is in quarantine. A resident's unit is in their zone, and
// quick play must not give them a second one in another world. A party also needs the world's first zone.
func (m *machine) checkZonesAreOpen(player string, wanted *battle) *protocol.Error {
	if wanted.LapseDays == 0 {
		return nil
	}
	hasFailed := func(id string) bool {
		zone := m.registry.battles[id]
		return zone != nil && zone.Quarantined && zone.Game == wanted.Game && zone.Mode == wanted.Mode &&
			len(m.registry.outerZones(zone.World())) > 0
	}
	group := m.groupLedBy(player)
	if _, seated := m.registry.social.SeatOf(player); seated || group == nil {
		group = []string{player}
	}
	for _, member := range group {
		for _, resident := range m.registry.residents.Of(member) {
			switch {
			case member == player && hasFailed(resident.Where()):
				return &unavailable("the zone that you are in has failed; try again later").Cause
			case len(group) > 1 && (hasFailed(resident.Where()) || hasFailed(resident.Battle)):
				return &unavailable("a zone that your party needs has failed; try again later").Cause
			}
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
