package matchmaking

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fogline/fogline/protocol"
)

func wantSeats(t *testing.T, s *Seating, players, want string) {
	t.Helper()
	var got []string
	for player := range strings.FieldsSeq(players) {
		seat, _ := s.SeatOf(player)
		got = append(got, fmt.Sprint(seat.Battle, seat.Number))
	}
	if strings.Join(got, " ") != want {
		t.Errorf("%s have the seats %v, want %s", players, got, want)
	}
}

func TestAGroupIsSeatedInOneTeamOrNotAtAll(t *testing.T) {
	s := NewSeating(hold)
	trio := strings.Fields("a b c")
	s.AddBattle(openBattle("crowded", 2, 6), []string{"x", "y"}, 0)
	if s.QuickPlayGroup(trio, openBattle("", 2, 6), 0) || s.HeldCount() != 2 {
		t.Fatal("three were seated where each team has room for two")
	}
	s.AddBattle(openBattle("roomy", 2, 6), []string{"z"}, 0)
	wantCode(t, s.SeatGroup("roomy", trio, new(0), 0), protocol.ErrorFull)
	wantCode(t, s.SeatGroup("roomy", trio, new(2), 0), protocol.ErrorBadRequest)
	s.QuickPlayGroup(trio, openBattle("", 2, 6), 0)
	wantSeats(t, s, "a b c", "roomy1 roomy3 roomy5")

	// Those who come back join the member who stayed, in the seats that they left.
	s.Leave("a", "roomy")
	s.Leave("c", "roomy")
	wantCode(t, s.SeatGroup("roomy", trio, new(0), 0), protocol.ErrorOtherBusy)
	wantCode(t, s.SeatGroup("roomy", strings.Fields("c a b"), nil, 0), "")
	wantSeats(t, s, "a b c", "roomy1 roomy3 roomy5")
	s.Dismiss("a", "roomy")
	wantCode(t, s.SeatGroup("roomy", trio, nil, 0), protocol.ErrorForbidden)
}

func TestAGroupJoinsItsResidentsTeam(t *testing.T) {
	s := NewSeating(hold)
	residents := NewResidents(s)
	world := openBattle("world", 2, 6)
	world.LapseDays = 7
	s.AddBattle(world, nil, 0)
	for number, player := range strings.Fields("a b stranger") {
		residents.Set(Resident{Battle: "world", Number: number, Player: player})
	}
	play := func(players string, today Day, code string) {
		t.Helper()
		seated, err := residents.QuickPlayGroup(strings.Fields(players), world, 0, today)
		wantCode(t, err, code)
		if seated != (code == "") || !seated && s.HeldCount() > 0 {
			t.Errorf("%s: seated is %v, with %d seats held", players, seated, s.HeldCount())
		}
	}
	play("a b", 0, protocol.ErrorForbidden)
	play("c d a", 7, protocol.ErrorFull)
	play("c d a", 8, "")
	wantSeats(t, s, "a c d", "world0 world2 world4")
}
