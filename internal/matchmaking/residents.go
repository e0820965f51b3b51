package matchmaking

import (
	"cmp"
	"maps"
	"slices"

	"github.com/fogline/fogline/sim"
)

// A Day is a date, as the number of days since 1970. Unlike Millis, it advances while the cluster is down.
type Day int32

// A Resident is a player who keeps a seat of a persistent battle between visits. While away they do
// not hold it in the Seating, so they are free to play elsewhere.
type Resident struct {
	Battle string `json:"battle"`
	Number int    `json:"number"`
	Player string `json:"player"`
	// LastSeen is the last day on which they held the seat.
	LastSeen Day `json:"seen"`
	// Zone is the id of the outer zone that they are in, or empty if they are in Battle itself.
	Zone string `json:"zone,omitempty"`
	// Crossings is the number of the crossing that took the seat there. See sim.Crossing.
	Crossings uint64 `json:"crossings,omitempty"`
	// Inbound is set while the seat is on its way there from a zone that has ended, and so cannot send it any more.
	Inbound *sim.Crossing `json:"inbound,omitempty"`
}

// Residents records the residents of a Seating's persistent battles. It is separate from the Seating
// because a quarantined battle is removed from that, but must keep its residents.
type Residents struct {
	seating *Seating
	// byBattle is by battle id and then by seat number.
	byBattle map[string]map[int]Resident
	changes  []Resident
}

// NewResidents returns an empty Residents.
func NewResidents(seating *Seating) *Residents {
	return &Residents{seating: seating, byBattle: map[string]map[int]Resident{}}
}

// Set records a resident, who replaces any other in that seat.
func (r *Residents) Set(resident Resident) {
	if r.byBattle[resident.Battle] == nil {
		r.byBattle[resident.Battle] = map[int]Resident{}
	}
	if bySeat := r.byBattle[resident.Battle]; bySeat[resident.Number] != resident {
		bySeat[resident.Number] = resident
		r.changes = append(r.changes, resident)
	}
}

// TakeChanges returns the changes since it was last called, for a log.
func (r *Residents) TakeChanges() (changes []Resident) {
	changes = r.changes
	r.changes = nil
	return changes
}

// All returns every resident, by battle and seat.
func (r *Residents) All() (all []Resident) {
	for _, battle := range slices.Sorted(maps.Keys(r.byBattle)) {
		for _, number := range slices.Sorted(maps.Keys(r.byBattle[battle])) {
			all = append(all, r.byBattle[battle][number])
		}
	}
	return all
}

// RemoveBattle drops the residents of a battle that has ended.
func (r *Residents) RemoveBattle(battle string) { delete(r.byBattle, battle) }

// Lapse lets a newcomer take a player's seats at once, because the player will never return.
func (r *Residents) Lapse(player string) {
	for _, resident := range r.Of(player) {
		resident.LastSeen = 0
		r.Set(resident)
	}
}

// MarkSeen notes that everybody who holds a seat in a persistent battle was seen today.
func (r *Residents) MarkSeen(battle string, today Day) {
	b := r.seating.byID[battle]
	if b == nil || b.LapseDays <= 0 {
		return
	}
	for number, seat := range b.seats {
		if seat.player != "" {
			r.Set(r.seen(b.World(), number, seat.player, today))
		}
	}
}

// seen returns the record of a player who holds a world's seat today. A new resident starts in the first zone.
func (r *Residents) seen(world string, number int, player string, today Day) Resident {
	resident := r.byBattle[world][number]
	if resident.Player != player {
		resident = resident.restarted()
		resident.Inbound = nil
	}
	resident.Battle = world
	resident.Number = number
	resident.Player = player
	resident.LastSeen = today
	return resident
}

// QuickPlay is Seating.QuickPlay for a persistent mode. It gives the player the first of these:
//
//  1. The seat that they hold, or are the resident of.
//  2. A seat that has no resident, in the oldest battle and its smallest team.
//  3. The seat of the resident who has been away longest, if that is more than LapseDays.
//
// It returns false if a new battle is needed.
func (r *Residents) QuickPlay(player string, wanted Battle, now Millis, today Day) (Seat, bool) {
	if seat, ok := r.seating.seatOf[player]; ok {
		return seat, true
	}
	// An outer zone takes its residents even while the world's first zone is in quarantine.
	for _, resident := range r.Of(player) {
		if zone := r.seating.byID[resident.Zone]; zone != nil && zone.hasModeOf(wanted) {
			return r.moveIn(player, resident, now, today), true
		}
	}
	var unused, lapsed *Resident
	for _, b := range r.seating.battles {
		if b.LapseDays == 0 || !b.hasSettingsOf(wanted) {
			continue
		}
		// This copy seats every resident, so that its free seats are those that have none.
		allPresent := battleSeats{Battle: b.Battle, seats: make([]seatState, len(b.seats))}
		for number := range b.seats {
			resident, exists := r.byBattle[b.ID][number]
			if resident.Player == player {
				return r.moveIn(player, resident, now, today), true
			}
			allPresent.seats[number].player = resident.Player
			hasLapsed := exists && b.seats[number].player == "" && today-resident.LastSeen > Day(wanted.LapseDays)
			if hasLapsed && (lapsed == nil || resident.LastSeen < lapsed.LastSeen) {
				lapsed = &resident
			}
		}
		if number := allPresent.freeSeatInSmallestTeam(); number >= 0 && unused == nil {
			unused = &Resident{Battle: b.ID, Number: number}
		}
	}
	if chosen := cmp.Or(unused, lapsed); chosen != nil {
		return r.moveIn(player, *chosen, now, today), true
	}
	return Seat{}, false
}

// moveIn makes a player the resident of the seat that previous names, and seats them in its zone.
func (r *Residents) moveIn(player string, previous Resident, now Millis, today Day) Seat {
	resident := r.seen(previous.Battle, previous.Number, player, today)
	r.Set(resident)
	zone := cmp.Or(r.seating.byID[resident.Zone], r.seating.byID[resident.Battle])
	return r.seating.assign(zone, resident.Number, player, now)
}
