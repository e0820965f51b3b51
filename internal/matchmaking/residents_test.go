package matchmaking

import (
	"fmt"
	"slices"
	"testing"
)

// land is a lobby with persistent battles of 4 seats, which opens another when it has to.
type land struct {
	*testing.T
	*Seating
	homes  *Residents
	opened int
}

var frontier = Battle{Game: "tanks", Mode: "frontier", Teams: 2, Seats: 4, LapseDays: 30}

func newLand(t *testing.T) *land {
	seating := NewSeating(1000)
	return &land{T: t, Seating: seating, homes: NewResidents(seating)}
}

func (l *land) enter(player string, today Day) Seat {
	seat, seated := l.homes.QuickPlay(player, frontier, 0, today)
	if !seated {
		battle := frontier
		l.opened++
		battle.ID = fmt.Sprint("f", l.opened)
		l.AddBattle(battle, []string{player}, 0)
		l.homes.MarkSeen(battle.ID, today)
		seat, _ = l.RenewHold(player, 0)
	}
	return seat
}

// visit has a player come and go, and wants them in a seat.
func (l *land) visit(player string, today Day, battle string, number int) {
	l.Helper()
	seat := l.enter(player, today)
	l.Leave(player, seat.Battle)
	if seat.Battle != battle || seat.Number != number {
		l.Fatalf("on day %d %s got %s/%d, want %s/%d", today, player, seat.Battle, seat.Number, battle, number)
	}
}

func (l *land) fill() {
	for number, player := range []string{"ann", "bob", "cat", "dan"} {
		l.visit(player, Day(10-number), "f1", number)
	}
}

func TestAResidentIsFreeBetweenVisitsAndKeepsTheSeat(t *testing.T) {
	l := newLand(t)
	l.fill()
	match := Battle{ID: "match", Game: "tanks", Mode: "deathmatch", Teams: 2, Seats: 2}
	l.AddBattle(match, nil, 0)
	if seat, _ := l.QuickPlay("cat", match, 0); seat.Battle != "match" || l.enter("cat", 11) != seat {
		t.Fatalf("a resident who plays elsewhere has %+v", seat)
	}
	l.Leave("cat", "match")
	l.visit("cat", 5000, "f1", 2)
	if seat, seated := l.QuickPlay("eve", frontier, 0); seated {
		t.Errorf("quick play gave away a resident's seat: %+v", seat)
	}
}

func TestANewcomerReplacesOnlyTheLongestAbsentAndOnlyAfterTheLapse(t *testing.T) {
	l := newLand(t)
	l.fill() // dan was last seen on day 7, and cat on day 8.
	l.visit("eve", 39, "f1", 3)
	l.visit("fay", 39, "f1", 2)
	l.visit("gus", 39, "f2", 0)
	l.visit("dan", 100, "f2", 1) // A seat that nobody has had comes before one that has lapsed.
	l.visit("eve", 100, "f1", 3)
}

func TestAResidentWhoIsThereIsNeverReplaced(t *testing.T) {
	l := newLand(t)
	l.fill()
	l.enter("dan", 7)
	l.visit("eve", 100, "f1", 2)
	l.homes.TakeChanges()
	l.homes.MarkSeen("f1", 100)
	l.homes.MarkSeen("f1", 100)
	if changes := l.homes.TakeChanges(); !slices.Equal(changes, []Resident{{"f1", 3, "dan", 100}}) {
		t.Errorf("a day's attendance changed %+v", changes)
	}
}

func TestResidentsOutlastAQuarantineButNotTheBattle(t *testing.T) {
	l := newLand(t)
	l.fill()
	battle := l.byID["f1"].Battle
	l.RemoveBattle("f1")
	l.AddBattle(battle, nil, 0)
	l.visit("cat", 11, "f1", 2)
	l.homes.RemoveBattle("f1")
	if l.homes.All() != nil {
		t.Errorf("%+v are left", l.homes.All())
	}
}

func TestAModesOwnGraceReplacesTheServers(t *testing.T) {
	s := NewSeating(1000)
	s.AddBattle(Battle{ID: "b", Teams: 1, Seats: 1, SeatHold: 5000}, []string{"ann"}, 0)
	s.UpdateConnected("b", []string{"ann"}, 0)
	for now, want := range []int{1, 1, 1, 1, 1, 0} {
		s.UpdateConnected("b", nil, Millis(now)*1000)
		if s.HeldCount() != want {
			t.Errorf("after %d s, %d seats are held", now, s.HeldCount())
		}
	}
}
