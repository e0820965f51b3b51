package matchmaking

import (
	"maps"
	"slices"
)

// A Day counts whole days on the calendar, which runs on while the cluster is down.
type Day int32

// A Resident keeps a seat of a persistent battle between visits, and is meanwhile free to play elsewhere.
type Resident struct {
	Battle string `json:"battle"`
	Number int    `json:"number"`
	Player string `json:"player"`
	// LastSeen is the last day on which they sat in it.
	LastSeen Day `json:"seen"`
}

// Residents records the residents of a Seating's persistent battles. It outlasts
// a battle's table, which a quarantine takes away.
type Residents struct {
	seating *Seating
	// homes is by battle and seat.
	homes   map[string]map[int]Resident
	changes []Resident
}

// NewResidents returns a residence with no residents.
func NewResidents(seating *Seating) *Residents {
	return &Residents{seating: seating, homes: map[string]map[int]Resident{}}
}

// Set records a resident, in place of the seat's last.
func (r *Residents) Set(resident Resident) {
	if r.homes[resident.Battle] == nil {
		r.homes[resident.Battle] = map[int]Resident{}
	}
	if home := r.homes[resident.Battle]; home[resident.Number] != resident {
		home[resident.Number] = resident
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
	for _, battle := range slices.Sorted(maps.Keys(r.homes)) {
		for _, number := range slices.Sorted(maps.Keys(r.homes[battle])) {
			all = append(all, r.homes[battle][number])
		}
	}
	return all
}

// RemoveBattle drops the residents of a battle that has ended.
func (r *Residents) RemoveBattle(battle string) { delete(r.homes, battle) }

// MarkSeen notes that those who sit in a battle were seen today.
func (r *Residents) MarkSeen(battle string, today Day) {
	if t := r.seating.byID[battle]; t != nil && t.LapseDays > 0 {
		for number, c := range t.chairs {
			if c.player != "" {
				r.Set(Resident{battle, number, c.player, today})
			}
		}
	}
}

// QuickPlay is QuickPlay for a persistent mode. It gives the player their own seat; or else one that nobody has
// had, in the oldest battle and its smallest team; or else that of the resident who has been absent longest,
// if that is over the battle's LapseDays. It returns false if a new battle is needed.
func (r *Residents) QuickPlay(player string, wanted Battle, now Millis, today Day) (Seat, bool) {
	s := r.seating
	if seat, ok := s.holders[player]; ok {
		return seat, true
	}
	var unused, lapsed *Resident
	for _, t := range s.tables {
		if t.LapseDays == 0 || t.Game != wanted.Game || t.Mode != wanted.Mode || !maps.Equal(t.Parameters, wanted.Parameters) {
			continue
		}
		// This table shows the residents as if they were all there.
		full := table{Battle: t.Battle, chairs: make([]chair, len(t.chairs))}
		for number := range t.chairs {
			resident, has := r.homes[t.ID][number]
			full.chairs[number].player = resident.Player
			switch {
			case resident.Player == player:
				return r.settle(player, resident, now, today), true
			case has && t.chairs[number].player == "" && today-resident.LastSeen > Day(wanted.LapseDays) && (lapsed == nil || resident.LastSeen < lapsed.LastSeen):
				lapsed = &resident
			}
		}
		if number := full.fairestFreeSeat(); number >= 0 && unused == nil {
			unused = &Resident{Battle: t.ID, Number: number}
		}
	}
	for _, home := range []*Resident{unused, lapsed} {
		if home != nil {
			return r.settle(player, *home, now, today), true
		}
	}
	return Seat{}, false
}

func (r *Residents) settle(player string, home Resident, now Millis, today Day) Seat {
	r.Set(Resident{home.Battle, home.Number, player, today})
	return r.seating.seat(r.seating.byID[home.Battle], home.Number, player, now)
}
