package matchmaking

import (
	"cmp"
	"maps"
	"slices"

	"github.com/fogline/fogline/sim"
)

// A world of zones is known by the id of its first zone, which is the battle that quick play starts. Its residents
// are recorded under that id, whichever zone they are in.

// An outer zone's world and name are among its Parameters, under keys that no mode can declare. A lobby of a release
// without zones keeps those when it rewrites its log, and does not take such a battle for a world of its own.
const (
	worldParameter = "/world"
	zoneParameter  = "/zone"
)

// OuterZone returns another zone of the world whose first zone is b.
func (b Battle) OuterZone(id, name string) Battle {
	zone := b
	zone.ID = id
	zone.Parameters = map[string]string{worldParameter: b.ID, zoneParameter: name}
	return zone
}

// ZoneIn returns the world and the name that OuterZone has put in a battle's parameters, or two empty strings.
func ZoneIn(parameters map[string]string) (world, name string) {
	return parameters[worldParameter], parameters[zoneParameter]
}

// World returns the id of a persistent battle's world, or "" for any other battle.
func (b Battle) World() string {
	if b.LapseDays <= 0 {
		return ""
	}
	return cmp.Or(b.Parameters[worldParameter], b.ID)
}

// Where returns the id of the zone that the resident is in.
func (r Resident) Where() string { return cmp.Or(r.Zone, r.Battle) }

// restarted returns the record of a seat that starts again in the first zone. Its count of crossings skips one, so
// that it also outranks a crossing which may be under way.
func (r Resident) restarted() Resident {
	if r.Zone != "" {
		r.Zone = ""
		r.Crossings += 2
	}
	return r
}

// InSeat returns the resident of one of a world's seats.
func (r *Residents) InSeat(world string, number int) (Resident, bool) {
	resident, found := r.byBattle[world][number]
	return resident, found
}

// Of returns a player's records, by the id of the world.
func (r *Residents) Of(player string) []Resident {
	var found []Resident
	for _, world := range slices.Sorted(maps.Keys(r.byBattle)) {
		found = append(found, r.matching(world, func(resident Resident) bool { return resident.Player == player })...)
	}
	return found
}

// In returns all of a world's residents, by seat.
func (r *Residents) In(world string) []Resident {
	return r.matching(world, func(Resident) bool { return true })
}

// BoundFor returns the residents who have an Inbound crossing for one of a world's zones.
func (r *Residents) BoundFor(world, zone string) []Resident {
	isBound := func(resident Resident) bool { return resident.Inbound != nil && resident.Where() == zone }
	return r.matching(world, isBound)
}

// matching returns some of a world's residents, by seat.
func (r *Residents) matching(world string, matches func(Resident) bool) (found []Resident) {
	seats := r.byBattle[world]
	for _, number := range slices.Sorted(maps.Keys(seats)) {
		if matches(seats[number]) {
			found = append(found, seats[number])
		}
	}
	return found
}

// Cross records that a seat has reached the zone with an id, unless a later crossing is known.
func (r *Residents) Cross(world string, number int, zone string, crossing uint64) {
	resident, found := r.InSeat(world, number)
	if found && (crossing > resident.Crossings || crossing == resident.Crossings && resident.Where() == zone) {
		r.Set(resident.crossed(zone, crossing, nil))
	}
}

// TakeOver keeps the departure of a zone that has ended, until Cross says that the zone with an id has it.
func (r *Residents) TakeOver(world string, number int, zone string, departure *sim.Crossing) {
	if resident, found := r.InSeat(world, number); found && departure.Number > resident.Crossings {
		r.Set(resident.crossed(zone, departure.Number, departure))
	}
}

func (r Resident) crossed(zone string, crossing uint64, inbound *sim.Crossing) Resident {
	r.Crossings = crossing
	r.Inbound = inbound
	r.Zone = zone
	if zone == r.Battle {
		r.Zone = ""
	}
	return r
}

// Follow moves a player who holds a seat in a world to the zone that their record names, and reports whether it did.
func (r *Residents) Follow(resident Resident, now Millis) bool {
	seat, seated := r.seating.seatOf[resident.Player]
	isInWorld := seated && r.seating.byID[seat.Battle].World() == resident.Battle
	if !isInWorld || seat.Battle == resident.Where() || r.seating.byID[resident.Where()] == nil {
		return false
	}
	change := SeatChange{Battle: resident.Where(), Number: resident.Number, Player: resident.Player}
	r.seating.ApplySeatChange(change, now)
	return true
}

// Evacuate makes the residents of an outer zone that has ended start again in the world's first zone.
func (r *Residents) Evacuate(world, zone string) {
	for _, resident := range r.matching(world, func(resident Resident) bool { return resident.Zone == zone }) {
		r.Set(resident.restarted())
	}
}
