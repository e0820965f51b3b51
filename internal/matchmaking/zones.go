package matchmaking

import (
	"cmp"
	"maps"
	"slices"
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
func (r *Residents) Of(player string) (found []Resident) {
	for _, world := range slices.Sorted(maps.Keys(r.byBattle)) {
		for _, number := range slices.Sorted(maps.Keys(r.byBattle[world])) {
			if resident := r.byBattle[world][number]; resident.Player == player {
				found = append(found, resident)
			}
		}
	}
	return found
}

// Cross records that a seat has reached the zone with an id, unless a later crossing is known.
func (r *Residents) Cross(world string, number int, zone string, crossing uint64) {
	resident, found := r.InSeat(world, number)
	if !found || crossing <= resident.Crossings {
		return
	}
	resident.Crossings = crossing
	resident.Zone = zone
	if zone == world {
		resident.Zone = ""
	}
	r.Set(resident)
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
	for _, number := range slices.Sorted(maps.Keys(r.byBattle[world])) {
		if resident := r.byBattle[world][number]; resident.Zone == zone {
			r.Set(resident.restarted())
		}
	}
}
