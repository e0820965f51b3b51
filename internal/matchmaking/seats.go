// Package matchmaking holds the rules outside battle. It has no clock and does no
// I/O: the lobby actor tells it what happened, and when.
package matchmaking

import (
	"cmp"
	"maps"
	"slices"
)

// Millis is a time or a duration, on any clock that only runs forward.
type Millis int64

// A Battle is what the lobby needs to know to seat players in one.
type Battle struct {
	ID    string `json:"id"`
	Game  string `json:"game"`
	Mode  string `json:"mode"`
	Teams int    `json:"teams"`
	Seats int    `json:"seats"`
	// Parameters holds all of the mode's, each in its one spelling.
	Parameters map[string]string `json:"parameters,omitempty"`
	// Rules is the key of the rule files that it starts with.
	Rules string `json:"rules,omitempty"`
	// Closed battles are for their listed players, whose seats never lapse.
	Closed bool `json:"closed,omitempty"`
	// SeatHold, unless zero, is the mode's own grace for an absent player.
	SeatHold Millis `json:"hold_ms,omitempty"`
	// LapseDays is set for a persistent battle, whose seats have residents.
	LapseDays int32 `json:"lapse_days,omitempty"`
	// Code, if set, is the only way into a private battle.
	Code string `json:"code,omitempty"`
}

// A Seat is a place in a battle.
type Seat struct {
	Battle       string
	Number, Team int
}

// A SeatChange is a seat that was taken or, with no Player, freed.
type SeatChange struct {
	Battle string `json:"battle"`
	Number int    `json:"number"`
	Player string `json:"player,omitempty"`
}

// Seating records who holds which seat. A player holds at most one.
type Seating struct {
	hold    Millis
	tables  []*table // oldest first
	byID    map[string]*table
	holders map[string]Seat
	changes []SeatChange
	// onSeat is told of a player who is about to be seated.
	onSeat func(player string)
	// SkipBattle, if set, reports whether quick play should pass over a battle for now.
	SkipBattle func(battle string) bool
}

type table struct {
	Battle
	chairs []chair
}

type chair struct {
	player    string // "" if free
	connected bool
	awaySince Millis
	// dueBy is the earliest that a newcomer loses the seat, and 0 once they have come.
	dueBy Millis
	// leaver is the player who last had a chair that is free.
	leaver string
}

// arrivalTime lets a battle start and a newcomer join it, however short the hold.
const arrivalTime Millis = 10_000

// NewSeating returns a seating that keeps an absent player's seat for hold.
func NewSeating(hold Millis) *Seating {
	return &Seating{hold: hold, byID: map[string]*table{}, holders: map[string]Seat{}, onSeat: func(string) {}}
}

// AddBattle lists a battle if it is new, and puts players in its first seats. They lose any seat they held.
func (s *Seating) AddBattle(battle Battle, players []string, now Millis) {
	if s.byID[battle.ID] == nil {
		t := &table{Battle: battle, chairs: make([]chair, battle.Seats)}
		s.tables = append(s.tables, t)
		s.byID[battle.ID] = t
	}
	for number, player := range players {
		s.ApplySeatChange(SeatChange{battle.ID, number, player}, now)
	}
}

// ApplySeatChange gives a seat to a player, who loses any other, or frees it. A seat that does not exist is ignored.
func (s *Seating) ApplySeatChange(change SeatChange, now Millis) {
	t := s.byID[change.Battle]
	if t == nil || change.Number < 0 || change.Number >= len(t.chairs) {
		return
	}
	s.Leave(t.chairs[change.Number].player, t.ID)
	if change.Player != "" {
		s.Leave(change.Player, s.holders[change.Player].Battle)
		s.seat(t, change.Number, change.Player, now)
	}
}

// TakeSeatChanges returns the changes since it was last called, for a log. Removing a battle makes none.
func (s *Seating) TakeSeatChanges() (changes []SeatChange) {
	changes = s.changes
	s.changes = nil
	return changes
}

// HeldSeats returns every seat that is held, as the changes that would fill them.
func (s *Seating) HeldSeats() (changes []SeatChange) {
	for _, t := range s.tables {
		for number, c := range t.chairs {
			if c.player != "" {
				changes = append(changes, SeatChange{t.ID, number, c.player})
			}
		}
	}
	return changes
}

// Players returns those who hold seats in a battle, in the order of the seats.
func (s *Seating) Players(battle string) (players []string) {
	if t := s.byID[battle]; t != nil {
		for _, c := range t.chairs {
			if c.player != "" {
				players = append(players, c.player)
			}
		}
	}
	return players
}

// RemoveBattle forgets a battle and frees its seats.
func (s *Seating) RemoveBattle(battle string) {
	for _, player := range s.Players(battle) {
		delete(s.holders, player)
	}
	delete(s.byID, battle)
	s.tables = slices.DeleteFunc(s.tables, func(t *table) bool { return t.ID == battle })
}

// QuickPlay returns the seat that the player holds, or else gives one in the
// oldest open battle with room that has the wanted game, rules, mode and parameters, on
// the team with the fewest people. It returns false if a new battle is needed.
func (s *Seating) QuickPlay(player string, wanted Battle, now Millis) (Seat, bool) {
	if seat, ok := s.holders[player]; ok {
		return seat, true
	}
	for _, t := range s.tables {
		if t.Closed || t.Code != "" || t.LapseDays > 0 || t.Game != wanted.Game || t.Rules != wanted.Rules ||
			t.Mode != wanted.Mode || !maps.Equal(t.Parameters, wanted.Parameters) {
			continue
		}
		if number := t.freeSeatFor(player); number >= 0 && (s.SkipBattle == nil || !s.SkipBattle(t.ID)) {
			return s.seat(t, number, player, now), true
		}
	}
	return Seat{}, false
}

// freeSeatFor gives a player who comes back the seat that they left, so that their record goes on.
func (t *table) freeSeatFor(player string) int {
	if number := slices.IndexFunc(t.chairs, func(c chair) bool { return c.leaver == player }); number >= 0 && player != "" {
		return number
	}
	return t.fairestFreeSeat()
}

func (t *table) fairestFreeSeat() int {
	people := make([]int, t.Teams)
	for number, c := range t.chairs {
		if c.player != "" {
			people[number%t.Teams]++
		}
	}
	best := -1
	for number, c := range t.chairs {
		if c.player == "" && (best < 0 || people[number%t.Teams] < people[best%t.Teams]) {
			best = number
		}
	}
	return best
}

// The hold starts at once, so that a player who never turns up frees the seat.
func (s *Seating) seat(t *table, number int, player string, now Millis) Seat {
	s.onSeat(player)
	t.chairs[number] = chair{player: player, awaySince: now, dueBy: now + arrivalTime}
	s.holders[player] = Seat{Battle: t.ID, Number: number, Team: number % t.Teams}
	s.changes = append(s.changes, SeatChange{t.ID, number, player})
	return s.holders[player]
}

// SeatOf returns the seat that a player holds.
func (s *Seating) SeatOf(player string) (Seat, bool) {
	seat, ok := s.holders[player]
	return seat, ok
}

// RenewHold returns the seat that a returning player holds, and renews the hold
// so that it cannot lapse while the player is on the way to it.
func (s *Seating) RenewHold(player string, now Millis) (Seat, bool) {
	seat, ok := s.holders[player]
	if ok {
		s.byID[seat.Battle].chairs[seat.Number].awaySince = now
	}
	return seat, ok
}

// Leave frees the player's seat if it is in that battle.
func (s *Seating) Leave(player, battle string) {
	if seat, ok := s.holders[player]; ok && seat.Battle == battle {
		s.byID[battle].chairs[seat.Number] = chair{leaver: player}
		delete(s.holders, player)
		s.changes = append(s.changes, SeatChange{Battle: battle, Number: seat.Number})
	}
}

// UpdateConnected records who is connected to a battle, and frees the seats of those
// who have been away from an open one for the whole hold.
func (s *Seating) UpdateConnected(battle string, connected []string, now Millis) {
	t := s.byID[battle]
	if t == nil {
		return
	}
	present := make(map[string]bool, len(connected))
	for _, player := range connected {
		present[player] = true
	}
	for number := range t.chairs {
		switch c := &t.chairs[number]; {
		case c.player == "":
		case present[c.player]:
			c.connected = true
			c.dueBy = 0
		case c.connected:
			c.connected = false
			c.awaySince = now
		case !t.Closed && now >= c.dueBy && now-c.awaySince >= cmp.Or(t.SeatHold, s.hold):
			s.Leave(c.player, battle)
		}
	}
}

// HeldCount counts the seats that players hold.
func (s *Seating) HeldCount() int { return len(s.holders) }
