package matchmaking

import (
	"fmt"
	"slices"
	"testing"
)

// persistentLobby is a lobby with persistent battles of 4 seats, which opens another when it has to.
type persistentLobby struct {
	*testing.T
	*Seating
	residents *Residents
	opened    int
}

var frontier = Battle{Game: "tanks", Mode: "frontier", Teams: 2, Seats: 4, LapseDays: 30}

func newPersistentLobby(t *testing.T) *persistentLobby {
	seating := NewSeating(1000)
	return &persistentLobby{T: t, Seating: seating, residents: NewResidents(seating)}
}

func (l *persistentLobby) enter(player string, today Day) Seat {
	seat, seated := l.residents.QuickPlay(player, frontier, 0, today)
	if !seated {
		battle := frontier
		l.opened++
		battle.ID = fmt.Sprint("f", l.opened)
		l.AddBattle(battle, []string{player}, 0)
		l.residents.MarkSeen(battle.ID, today)
		seat, _ = l.RenewHold(player, 0)
	}
	return seat
}

// visit makes a player enter and leave, and checks which seat they got.
func (l *persistentLobby) visit(player string, today Day, battle string, number int) {
	l.Helper()
	seat := l.enter(player, today)
	l.Leave(player, seat.Battle)
	if seat.Battle != battle || seat.Number != number {
		l.Fatalf("on day %d %s got %s/%d, want %s/%d", today, player, seat.Battle, seat.Number, battle, number)
	}
}

func (l *persistentLobby) fill() {
	for number, player := range []string{"ann", "bob", "cat", "dan"} {
		l.visit(player, Day(10-number), "f1", number)
	}
}

func TestAResidentIsFreeBetweenVisitsAndKeepsTheSeat(t *testing.T) {
	l := newPersistentLobby(t)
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
	l := newPersistentLobby(t)
	l.fill() // dan was last seen on day 7, and cat on day 8.
	l.visit("eve", 39, "f1", 3)
	l.visit("fay", 39, "f1", 2)
	l.visit("gus", 39, "f2", 0)
	l.visit("dan", 100, "f2", 1) // A seat that nobody has had comes before one that has lapsed.
	l.visit("eve", 100, "f1", 3)
}

func TestAResidentWhoIsThereIsNeverReplaced(t *testing.T) {
	l := newPersistentLobby(t)
	l.fill()
	l.enter("dan", 7)
	l.visit("eve", 100, "f1", 2)
	l.residents.TakeChanges()
	l.residents.MarkSeen("f1", 100)
	l.residents.MarkSeen("f1", 100)
	dan := Resident{Battle: "f1", Number: 3, Player: "dan", LastSeen: 100}
	if changes := l.residents.TakeChanges(); !slices.Equal(changes, []Resident{dan}) {
		t.Errorf("marking the residents as seen changed %+v", changes)
	}
}

func TestResidentsOutlastAQuarantineButNotTheBattle(t *testing.T) {
	l := newPersistentLobby(t)
	l.fill()
	battle := l.byID["f1"].Battle
	l.RemoveBattle("f1")
	l.AddBattle(battle, nil, 0)
	l.visit("cat", 11, "f1", 2)
	l.residents.RemoveBattle("f1")
	if l.residents.All() != nil {
		t.Errorf("%+v are left", l.residents.All())
	}
}

func TestAModesOwnHoldReplacesTheDefault(t *testing.T) {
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
