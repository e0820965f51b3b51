package simulation

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/sim"
)

const onePlace invariant = "a unit is in one place"

// A unitChecker replays the zones' logs as they are stored. After every record, each pilgrim must be on one zone's map,
// or else in one departure that has not arrived. One that was in a zone as it ended has gone home, and must stay there.
type unitChecker struct {
	world *world
	// zones has each zone's world, as far as it is stored, by the battle's id.
	zones map[string]*storedZone
	// known has every pilgrim that was ever stored, by serial.
	known map[uint32]knownPilgrim
	// retired has the serials of those that ended with their zones.
	retired map[uint32]bool
	// retiredAt has when that last happened to each seat.
	retiredAt map[int]time.Duration
	// crossings counts the journeys of all pilgrims.
	crossings int
}

type storedZone struct {
	*sim.World
	worldID string
	ended   bool
	// final is that of its outcome. A zone that ends without an owner drops the ticks after its last checkpoint.
	final map[int]sim.Whereabouts
}

func (z *storedZone) whereabouts(seat int) sim.Whereabouts {
	if z.ended {
		return z.final[seat]
	}
	return z.Whereabouts(seat)
}

type knownPilgrim struct {
	worldID string
	// zone is the last that had it on its map.
	zone     *storedZone
	seat     int
	journeys uint32
}

func (w *world) watchUnits() {
	w.units = &unitChecker{
		world: w, zones: map[string]*storedZone{}, known: map[uint32]knownPilgrim{}, retired: map[uint32]bool{},
		retiredAt: map[int]time.Duration{},
	}
}

func (u *unitChecker) onRecord(id string, record *fencedlog.Record) {
	w := u.world
	zone := u.zones[id]
	var err error
	switch {
	case record.Kind == fencedlog.Checkpoint:
		err = u.restore(id, record.Body)
	case zone == nil:
		return
	case record.Kind == fencedlog.Entry:
		err = battles.PlaySteps(zone.World, record.Body)
	case record.Kind == fencedlog.Result:
		err = u.end(zone, record.Body)
	}
	if err != nil {
		w.violate(onePlace, "cannot replay %s: %v", id, err)
	}
	if u.zones[id] != nil && w.violation == nil {
		u.check()
	}
}

func (u *unitChecker) restore(id string, body []byte) error {
	state, err := battles.ParseState(body)
	if err != nil {
		return err
	}
	restored, err := sim.Restore(u.world.rules, state.Snapshot)
	if err == nil && restored.Zone() != "" {
		u.zones[id] = &storedZone{World: restored, worldID: cmp.Or(state.World, id)}
	}
	return err
}

// end retires the pilgrims that a zone has taken with it.
func (u *unitChecker) end(zone *storedZone, body []byte) error {
	outcome, err := fencedlog.DecodeJSON[battles.Outcome](body)
	zone.ended = true
	zone.final = outcome.Whereabouts
	for serial, p := range u.known {
		if p.zone == zone && !u.isOnItsWay(p) {
			u.retired[serial] = true
			u.retiredAt[p.seat] = u.world.Elapsed()
			delete(u.known, serial)
		}
	}
	return err
}

func (u *unitChecker) check() {
	w := u.world
	places := map[uint32]string{}
	for _, id := range slices.Sorted(maps.Keys(u.zones)) {
		zone := u.zones[id]
		if zone.ended {
			continue
		}
		for p := range sim.TableOf[pilgrimSpec, pilgrimState](zone.World).All() {
			if other, found := places[p.State.serial]; found {
				w.violate(onePlace, "the pilgrim %d is in %s and in %s", p.State.serial, other, id)
			}
			if u.retired[p.State.serial] {
				w.violate(onePlace, "the pilgrim %d has gone home, and is in %s too", p.State.serial, id)
			}
			places[p.State.serial] = id
			u.follow(zone, int(zone.Party(p.ID).Seat), p.State)
		}
	}
	for _, serial := range slices.Sorted(maps.Keys(u.known)) {
		p := u.known[serial]
		if places[serial] == "" && !u.isOnItsWay(p) && !u.hasEnded(p.worldID) {
			w.violate(onePlace, "the pilgrim %d of seat %d is nowhere", serial, p.seat)
		}
	}
}

// follow checks that a pilgrim keeps its seat, that it is the seat's only one, and that no journey is undone.
func (u *unitChecker) follow(zone *storedZone, seat int, state pilgrimState) {
	now := knownPilgrim{worldID: zone.worldID, zone: zone, seat: seat, journeys: state.journeys}
	before, isKnown := u.known[state.serial]
	if isKnown && (before.seat != seat || before.journeys > now.journeys) {
		u.world.violate(onePlace, "the pilgrim %d was %+v, and is %+v", state.serial, before, now)
	}
	sharesSeat := func(other knownPilgrim) bool { return other.worldID == now.worldID && other.seat == seat }
	isSecond := !isKnown && slices.ContainsFunc(slices.Collect(maps.Values(u.known)), sharesSeat)
	if isSecond && !u.hasEnded(now.worldID) {
		u.world.violate(onePlace, "seat %d has a second pilgrim, in %s", seat, zone.Zone())
	}
	u.crossings += int(now.journeys) - int(before.journeys)
	u.known[state.serial] = now
}

// isOnItsWay reports whether a zone holds a departure of a pilgrim's seat, which no zone has taken in yet.
func (u *unitChecker) isOnItsWay(p knownPilgrim) bool {
	var latest sim.Whereabouts
	for _, zone := range u.zones {
		known := zone.whereabouts(p.seat)
		isLater := known.Crossings > latest.Crossings || known.Crossings == latest.Crossings && known.GoneTo == ""
		if zone.worldID == p.worldID && isLater {
			latest = known
		}
	}
	return latest.Outbound != nil
}

// hasEnded reports whether an operator has ended a world, whose pilgrims then have nowhere to arrive.
func (u *unitChecker) hasEnded(worldID string) bool { return u.zones[worldID].ended }

// awaitArrivals requires that no crossing stays unfinished once the faults have ended.
func (u *unitChecker) awaitArrivals() {
	for _, id := range slices.Sorted(maps.Keys(u.zones)) {
		for seat := range u.zones[id].Setup().Seats {
			waiting := u.zones[id].Whereabouts(seat)
			u.world.await("a crossing to finish", recoveryTime, func() bool {
				zone := u.zones[id]
				now := zone.Whereabouts(seat)
				return zone.ended || now.Outbound == nil || now.Crossings > waiting.Crossings
			})
		}
	}
}
