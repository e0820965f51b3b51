package matchmaking

import (
	"slices"

	"github.com/fogline/fogline/protocol"
)

// This file seats a group of players in one team of one battle. Each function seats all of them or none.

// anyTeam leaves the choice of a group's team open.
const anyTeam = -1

var (
	errNoRoomForGroup = refuse(protocol.ErrorFull, "there is no room in that team for the whole party")
	errLiveApart      = refuse(protocol.ErrorForbidden,
		"the party's members live in different teams of that world; leave the party to go there")
)

// QuickPlayGroup is QuickPlay for players who have no seats. It returns false if a new battle is needed.
func (s *Seating) QuickPlayGroup(players []string, wanted Battle, now Millis) bool {
	for _, b := range s.battles {
		if !b.takesQuickPlayFor(wanted) || s.SkipBattle != nil && s.SkipBattle(b.ID) {
			continue
		}
		if s.SeatGroup(b.ID, players, nil, now) == nil {
			return true
		}
	}
	return false
}

// SeatGroup seats players in a team of a listed battle. Any who are in that battle already decide the team.
// Otherwise, if team is nil, it is the one with the fewest people among those that have room.
func (s *Seating) SeatGroup(battle string, players []string, team *int, now Millis) error {
	b := s.byID[battle]
	chosen := anyTeam
	if team != nil {
		if *team < 0 || *team >= b.Teams {
			return errNoSuchTeam
		}
		chosen = *team
	}
	var newcomers []string
	for _, player := range players {
		switch seat := s.seatOf[player]; {
		case s.IsDismissed(player, battle):
			return refuse(protocol.ErrorForbidden, "a member of the party has already finished that battle")
		case seat.Battle != battle:
			newcomers = append(newcomers, player)
		case chosen != anyTeam && chosen != seat.Team:
			return refuse(protocol.ErrorOtherBusy, "a member of the party is already in another team")
		default:
			chosen = seat.Team
		}
	}
	free := b.freeSeatsForGroup(chosen, len(newcomers), func(number int) bool { return b.seats[number].player == "" })
	if len(free) < len(newcomers) {
		return errNoRoomForGroup
	}
	// Those who come back get the seats that they left, so that their statistics continue.
	for _, player := range slices.Clone(newcomers) {
		if i := slices.IndexFunc(free, func(number int) bool { return b.seats[number].lastHolder == player }); i >= 0 {
			s.assign(b, free[i], player, now)
			free = without(free, free[i])
			newcomers = without(newcomers, player)
		}
	}
	for i, player := range newcomers {
		s.assign(b, free[i], player, now)
	}
	return nil
}

// freeSeatsForGroup returns the free seats of a team, or nil if they are fewer than size. For anyTeam, it
// picks the team with the fewest people among those that have enough.
func (b *battleSeats) freeSeatsForGroup(wanted, size int, isFree func(number int) bool) (best []int) {
	free := make([][]int, b.Teams)
	for number := range b.seats {
		if team := b.teamOf(number); isFree(number) && (wanted == anyTeam || wanted == team) {
			free[team] = append(free[team], number)
		}
	}
	fewestPeople := len(b.seats) + 1
	for team, numbers := range free {
		people := protocol.TeamSize(team, len(b.seats), b.Teams) - len(numbers)
		if len(numbers) >= size && people < fewestPeople {
			best = numbers
			fewestPeople = people
		}
	}
	return best
}

// QuickPlayGroup is Residents.QuickPlay for a group. A resident's seat holds what they have built, so it never
// changes: the others join the residents' team, and residents of different teams cannot play together.
// It returns false and no error if a new battle is needed.
func (r *Residents) QuickPlayGroup(players []string, wanted Battle, now Millis, today Day) (bool, error) {
	var battles []*battleSeats
	for _, b := range r.seating.battles {
		if b.LapseDays > 0 && b.hasSettingsOf(wanted) {
			battles = append(battles, b)
		}
	}
	homes := r.homesOf(players, battles)
	newcomers := players
	team := anyTeam
	for _, home := range homes {
		b := r.seating.byID[home.Battle]
		if home.Battle != homes[0].Battle || b.teamOf(home.Number) != b.teamOf(homes[0].Number) {
			return false, errLiveApart
		}
		battles = []*battleSeats{b}
		team = b.teamOf(home.Number)
		newcomers = without(newcomers, home.Player)
	}
	for _, b := range battles {
		free := r.seatsForNewcomers(b, team, len(newcomers), homes, today-Day(wanted.LapseDays))
		if len(free) < len(newcomers) {
			continue
		}
		for _, home := range homes {
			if _, isThere := r.seating.seatOf[home.Player]; !isThere {
				r.moveIn(home.Player, home, now, today)
			}
		}
		for i, player := range newcomers {
			previous := r.byBattle[b.ID][free[i]]
			previous.Battle = b.ID
			previous.Number = free[i]
			r.moveIn(player, previous, now, today)
		}
		return true, nil
	}
	if len(homes) > 0 {
		return false, errNoRoomForGroup
	}
	return false, nil
}

// homesOf returns the residences that some players have in some battles.
func (r *Residents) homesOf(players []string, battles []*battleSeats) (homes []Resident) {
	for _, b := range battles {
		for number := range b.seats {
			if resident := r.byBattle[b.ID][number]; slices.Contains(players, resident.Player) {
				homes = append(homes, resident)
			}
		}
	}
	return homes
}

// seatsForNewcomers is freeSeatsForGroup for a persistent battle. If too few seats have no resident, it adds
// those whose residents were last seen before a day, apart from the group's own homes.
func (r *Residents) seatsForNewcomers(b *battleSeats, team, size int, homes []Resident, lapsedBefore Day) []int {
	isUnused := func(number int) bool { return r.byBattle[b.ID][number].Player == "" }
	if free := b.freeSeatsForGroup(team, size, isUnused); len(free) >= size {
		return free
	}
	free := b.freeSeatsForGroup(team, size, func(number int) bool {
		resident := r.byBattle[b.ID][number]
		hasLapsed := resident.LastSeen < lapsedBefore && b.seats[number].player == ""
		return isUnused(number) || hasLapsed && !slices.Contains(homes, resident)
	})
	slices.SortStableFunc(free, func(x, y int) int {
		return int(r.byBattle[b.ID][x].LastSeen - r.byBattle[b.ID][y].LastSeen)
	})
	return free
}
