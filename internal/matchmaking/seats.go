package matchmaking

import (
	"cmp"
	"maps"
	"slices"

	"github.com/fogline/fogline/protocol"
)

// Millis is a time or a duration, on any clock that only runs forward.
type Millis int64

// A Battle is what the lobby must know about a battle to seat players in it.
type Battle struct {
	ID    string `json:"id"`
	Game  string `json:"game"`
	Mode  string `json:"mode"`
	Teams int    `json:"teams"`
	Seats int    `json:"seats"`
	// Parameters holds every parameter of the mode in canonical form, so that two can be compared.
	Parameters map[string]string `json:"parameters,omitempty"`
	// Rules is the key of the rule files that it starts with.
	Rules string `json:"rules,omitempty"`
	// Closed battles are only for the players that they were made for, whose seats never expire.
	Closed bool `json:"closed,omitempty"`
	// SeatHold is how long the mode keeps an absent player's seat. 0 means the server's default.
	SeatHold Millis `json:"hold_ms,omitempty"`
	// LapseDays is set only for a persistent battle. It is how many days a resident may stay away
	// before a newcomer can take their seat.
	LapseDays int32 `json:"lapse_days,omitempty"`
	// AtStake is set if its players can lose the items that they bring.
	AtStake bool `json:"at_stake,omitempty"`
	// Code, if set, is the only way into a private battle.
	Code string `json:"code,omitempty"`
}

func (b Battle) teamOf(seat int) int { return protocol.TeamOf(seat, b.Teams) }

// A Seat is one player's position in a battle. Its Number decides its Team.
type Seat struct {
	Battle       string
	Number, Team int
}

// A SeatChange says that a seat was taken or, if Player is empty, freed.
type SeatChange struct {
	Battle string `json:"battle"`
	Number int    `json:"number"`
	Player string `json:"player,omitempty"`
}

// Seating records who holds which seat. A player holds at most one.
type Seating struct {
	// SkipBattle, if set, reports whether quick play should pass over a battle at the moment.
	SkipBattle func(battle string) bool

	defaultHold Millis
	battles     []*battleSeats // oldest first
	byID        map[string]*battleSeats
	seatOf      map[string]Seat // by player
	changes     []SeatChange    // since the last TakeSeatChanges
	// beforeSeating is called with each player who is about to be seated.
	beforeSeating func(player string)
}

// battleSeats is a battle with the state of each of its seats.
type battleSeats struct {
	Battle
	seats []seatState
	// dismissed lists the players who have had their result. See Dismiss.
	dismissed []string
}

type seatState struct {
	player    string // "" if the seat is free
	connected bool
	awaySince Millis
	// arriveBy is when a player who has never connected may first lose the seat. It is 0 once they have.
	arriveBy Millis
	// lastHolder is the player who left the seat, as long as it stays free.
	lastHolder string
}

// arrivalTimeout gives a battle time to start and a new player time to join it, however short the hold.
const arrivalTimeout Millis = 10_000

// NewSeating returns an empty Seating. It keeps an absent player's seat for defaultHold, unless the
// battle has a SeatHold of its own.
func NewSeating(defaultHold Millis) *Seating {
	return &Seating{
		defaultHold:   defaultHold,
		byID:          map[string]*battleSeats{},
		seatOf:        map[string]Seat{},
		beforeSeating: func(string) {},
	}
}

// AddBattle lists a battle if it is new, and puts players in its first seats. They lose any other seat.
func (s *Seating) AddBattle(battle Battle, players []string, now Millis) {
	if s.byID[battle.ID] == nil {
		b := &battleSeats{Battle: battle, seats: make([]seatState, battle.Seats)}
		s.battles = append(s.battles, b)
		s.byID[battle.ID] = b
	}
	for number, player := range players {
		s.ApplySeatChange(SeatChange{Battle: battle.ID, Number: number, Player: player}, now)
	}
}

// RemoveBattle forgets a battle and frees its seats. It records no SeatChange.
func (s *Seating) RemoveBattle(battle string) {
	for _, player := range s.Players(battle) {
		delete(s.seatOf, player)
	}
	delete(s.byID, battle)
	s.battles = slices.DeleteFunc(s.battles, func(b *battleSeats) bool { return b.ID == battle })
}

// ApplySeatChange gives a seat to a player, who loses any other, or frees it. It ignores a seat that
// does not exist.
func (s *Seating) ApplySeatChange(change SeatChange, now Millis) {
	b := s.byID[change.Battle]
	if b == nil || change.Number < 0 || change.Number >= len(b.seats) {
		return
	}
	s.Leave(b.seats[change.Number].player, b.ID)
	if change.Player != "" {
		s.Leave(change.Player, s.seatOf[change.Player].Battle)
		s.assign(b, change.Number, change.Player, now)
	}
}

// TakeSeatChanges returns the changes since it was last called, for the lobby's log.
func (s *Seating) TakeSeatChanges() (changes []SeatChange) {
	changes = s.changes
	s.changes = nil
	return changes
}

// HeldSeats returns every seat that is held, as the changes that would fill them.
func (s *Seating) HeldSeats() (changes []SeatChange) {
	for _, b := range s.battles {
		for number, seat := range b.seats {
			if seat.player != "" {
				changes = append(changes, SeatChange{Battle: b.ID, Number: number, Player: seat.player})
			}
		}
	}
	return changes
}

// HeldCount counts the seats that players hold.
func (s *Seating) HeldCount() int { return len(s.seatOf) }

// Players returns the players who hold seats in a battle, in the order of their seats.
func (s *Seating) Players(battle string) (players []string) {
	if b := s.byID[battle]; b != nil {
		for _, seat := range b.seats {
			if seat.player != "" {
				players = append(players, seat.player)
			}
		}
	}
	return players
}

// SeatOf returns the seat that a player holds.
func (s *Seating) SeatOf(player string) (Seat, bool) {
	seat, ok := s.seatOf[player]
	return seat, ok
}

// QuickPlay returns the seat that the player already holds. Otherwise it seats them in the oldest
// public battle that has room and the wanted game, rules, mode and parameters, on the team with the
// fewest people. It returns false if a new battle is needed.
func (s *Seating) QuickPlay(player string, wanted Battle, now Millis) (Seat, bool) {
	if seat, ok := s.seatOf[player]; ok {
		return seat, true
	}
	for _, b := range s.battles {
		if !b.takesQuickPlayFor(wanted) || s.IsDismissed(player, b.ID) {
			continue
		}
		if number := b.freeSeatFor(player); number >= 0 && (s.SkipBattle == nil || !s.SkipBattle(b.ID)) {
			return s.assign(b, number, player, now), true
		}
	}
	return Seat{}, false
}

// HasSeatLike reports whether a player's seat is in a public battle with the wanted game, mode and parameters.
func (s *Seating) HasSeatLike(player string, wanted Battle) bool {
	b := s.byID[s.seatOf[player].Battle]
	if b == nil || b.Closed || b.Code != "" {
		return false
	}
	// A persistent mode has no parameters, but an outer zone keeps its world among them.
	return b.hasSettingsOf(wanted) || b.LapseDays > 0 && b.hasModeOf(wanted)
}

func (b *battleSeats) takesQuickPlayFor(wanted Battle) bool {
	return !b.Closed && b.Code == "" && b.LapseDays <= 0 && b.Rules == wanted.Rules && b.hasSettingsOf(wanted)
}

func (b *battleSeats) hasSettingsOf(wanted Battle) bool {
	return b.hasModeOf(wanted) && maps.Equal(b.Parameters, wanted.Parameters)
}

func (b *battleSeats) hasModeOf(wanted Battle) bool {
	return b.Game == wanted.Game && b.Mode == wanted.Mode
}

// freeSeatFor returns a free seat, or -1. A player who comes back gets the seat that they left, so
// that their statistics continue.
func (b *battleSeats) freeSeatFor(player string) int {
	number := slices.IndexFunc(b.seats, func(seat seatState) bool { return seat.lastHolder == player })
	if number >= 0 && player != "" {
		return number
	}
	return b.freeSeatInSmallestTeam()
}

// freeSeatInSmallestTeam returns a free seat in the team with the fewest people, or -1.
func (b *battleSeats) freeSeatInSmallestTeam() int {
	people := make([]int, b.Teams)
	for number, seat := range b.seats {
		if seat.player != "" {
			people[b.teamOf(number)]++
		}
	}
	best := -1
	for number, seat := range b.seats {
		if seat.player == "" && (best < 0 || people[b.teamOf(number)] < people[b.teamOf(best)]) {
			best = number
		}
	}
	return best
}

// freeSeatInTeam returns a free seat in a team, or -1.
func (b *battleSeats) freeSeatInTeam(team int) int {
	for number, seat := range b.seats {
		if seat.player == "" && b.teamOf(number) == team {
			return number
		}
	}
	return -1
}

// assign gives a free seat to a player. They count as away from the start, so that the seat is freed
// again if they never connect.
func (s *Seating) assign(b *battleSeats, number int, player string, now Millis) Seat {
	s.beforeSeating(player)
	b.seats[number] = seatState{player: player, awaySince: now, arriveBy: now + arrivalTimeout}
	s.seatOf[player] = Seat{Battle: b.ID, Number: number, Team: b.teamOf(number)}
	s.changes = append(s.changes, SeatChange{Battle: b.ID, Number: number, Player: player})
	return s.seatOf[player]
}

// RenewHold returns the seat that a returning player holds, and starts its hold again, so that it
// cannot expire while the player is on the way to it.
func (s *Seating) RenewHold(player string, now Millis) (Seat, bool) {
	seat, ok := s.seatOf[player]
	if ok {
		s.byID[seat.Battle].seats[seat.Number].awaySince = now
	}
	return seat, ok
}

// RenewHolds starts the hold of each of a battle's seats again.
func (s *Seating) RenewHolds(battle string, now Millis) {
	if b := s.byID[battle]; b != nil {
		for number := range b.seats {
			b.seats[number].awaySince = now
		}
	}
}

// Leave frees the player's seat if it is in that battle.
func (s *Seating) Leave(player, battle string) {
	if seat, ok := s.seatOf[player]; ok && seat.Battle == battle {
		s.byID[battle].seats[seat.Number] = seatState{lastHolder: player}
		delete(s.seatOf, player)
		s.changes = append(s.changes, SeatChange{Battle: battle, Number: seat.Number})
	}
}

// UpdateConnected records who is connected to a battle. Unless the battle is closed, it frees the
// seats of those who have been away for the whole hold.
func (s *Seating) UpdateConnected(battle string, connected []string, now Millis) {
	b := s.byID[battle]
	if b == nil {
		return
	}
	present := make(map[string]bool, len(connected))
	for _, player := range connected {
		present[player] = true
	}
	hold := cmp.Or(b.SeatHold, s.defaultHold)
	for number := range b.seats {
		seat := &b.seats[number]
		switch {
		case seat.player == "":
		case present[seat.player]:
			seat.connected = true
			seat.arriveBy = 0
		case seat.connected:
			seat.connected = false
			seat.awaySince = now
		case !b.Closed && now >= seat.arriveBy && now-seat.awaySince >= hold:
			s.Leave(seat.player, battle)
		}
	}
}
