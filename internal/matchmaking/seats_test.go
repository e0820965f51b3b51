package matchmaking

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

const hold = 30_000

func openBattle(id string, teams, seats int) Battle {
	return Battle{ID: id, Game: "tanks", Mode: "brawl", Teams: teams, Seats: seats}
}

func wantSeat(t *testing.T, s *Seating, player string, want Seat) {
	t.Helper()
	if got, _ := s.QuickPlay(player, openBattle("", 2, 4), 0); got != want {
		t.Errorf("%s got %+v, want %+v", player, got, want)
	}
}

func TestQuickPlayFillsTheSmallestTeamOfTheOldestBattle(t *testing.T) {
	s := NewSeating(hold)
	wantSeat(t, s, "early", Seat{})
	s.AddBattle(Battle{ID: "closed", Game: "tanks", Mode: "brawl", Teams: 2, Seats: 4, Closed: true}, nil, 0)
	s.AddBattle(Battle{ID: "other mode", Game: "tanks", Mode: "race", Teams: 2, Seats: 4}, nil, 0)
	s.AddBattle(Battle{ID: "other game", Game: "cards", Mode: "brawl", Teams: 2, Seats: 4}, nil, 0)
	s.AddBattle(Battle{
		ID: "other map", Game: "tanks", Mode: "brawl", Teams: 2, Seats: 4, Parameters: map[string]string{"map": "gap"},
	}, nil, 0)
	s.AddBattle(openBattle("old", 2, 4), []string{"a", "b", "c", "d"}, 0)
	s.AddBattle(openBattle("new", 2, 2), nil, 0)

	wantSeat(t, s, "b", Seat{"old", 1, 1})
	wantSeat(t, s, "e", Seat{"new", 0, 0})
	for _, player := range []string{"a", "b", "d"} {
		s.Leave(player, "old")
	}
	wantSeat(t, s, "f", Seat{"old", 1, 1}) // Seat 0 is free too, but its team has c.
	wantSeat(t, s, "g", Seat{"old", 0, 0})
}

func TestASeatIsHeldForAWhile(t *testing.T) {
	s := NewSeating(hold)
	s.AddBattle(openBattle("open", 2, 4), []string{"stays", "drops", "returns", "never came"}, 0)
	s.AddBattle(Battle{ID: "closed", Teams: 2, Seats: 2, Closed: true}, []string{"invited"}, 0)
	expect := func(now Millis, want ...string) {
		t.Helper()
		s.UpdateConnected("open", []string{"stays"}, now)
		if got := s.Players("open"); !slices.Equal(got, want) {
			t.Errorf("at %d: %q hold seats, want %q", now, got, want)
		}
	}
	s.UpdateConnected("open", []string{"stays", "drops", "returns"}, 100)
	expect(1000, "stays", "drops", "returns", "never came")
	expect(hold+999, "stays", "drops", "returns")
	s.RenewHold("returns", hold+999)
	expect(hold+1000, "stays", "returns")

	s.UpdateConnected("closed", nil, 100*hold)
	if _, ok := s.RenewHold("invited", 100*hold); !ok {
		t.Error("a seat in a closed battle lapsed")
	}
}

func TestALateLeaveDoesNotFreeANewerSeat(t *testing.T) {
	s := NewSeating(hold)
	s.AddBattle(openBattle("first", 2, 2), []string{"a"}, 0)
	s.AddBattle(openBattle("second", 2, 2), []string{"a"}, 0)
	s.Leave("a", "first")
	wantSeat(t, s, "a", Seat{"second", 0, 0})
}

func TestSeatsAndPlayersStayOneToOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := NewSeating(hold)
		now := Millis(0)
		battles := []string{"none"}
		player := rapid.SampledFrom([]string{"a", "b", "c", "d", "e", "f"})
		some := rapid.SliceOfNDistinct(player, 0, 3, rapid.ID)
		battle := func(t *rapid.T) string { return rapid.SampledFrom(battles).Draw(t, "battle") }
		t.Repeat(map[string]func(*rapid.T){
			"add": func(t *rapid.T) {
				battles = append(battles, fmt.Sprint(len(battles)))
				s.AddBattle(openBattle(battles[len(battles)-1], 2, 3), some.Draw(t, "players"), now)
			},
			"play":   func(t *rapid.T) { s.QuickPlay(player.Draw(t, "player"), openBattle("", 2, 3), now) },
			"leave":  func(t *rapid.T) { s.Leave(player.Draw(t, "player"), battle(t)) },
			"report": func(t *rapid.T) { s.UpdateConnected(battle(t), some.Draw(t, "connected"), now) },
			"remove": func(t *rapid.T) { s.RemoveBattle(battle(t)) },
			"wait":   func(*rapid.T) { now += hold / 2 },
			"": func(t *rapid.T) {
				seated := 0
				for _, b := range s.battles {
					for number, c := range b.seats {
						if c.player == "" {
							continue
						}
						seated++
						if s.seatOf[c.player] != (Seat{b.ID, number, number % 2}) {
							t.Fatalf("%s sits in %s/%d but holds %+v", c.player, b.ID, number, s.seatOf[c.player])
						}
					}
				}
				if s.HeldCount() != seated {
					t.Fatalf("%d seats are held, and %d are taken", s.HeldCount(), seated)
				}
			},
		})
	})
}

func TestAShortHoldLeavesANewcomerTimeToArrive(t *testing.T) {
	s := NewSeating(100)
	s.AddBattle(openBattle("b", 2, 4), []string{"slow"}, 0)
	s.UpdateConnected("b", nil, arrivalTimeout-1)
	if s.HeldCount() != 1 {
		t.Error("the seat was freed before its player could come")
	}
	s.UpdateConnected("b", nil, arrivalTimeout)
	if s.HeldCount() != 0 {
		t.Error("the seat is held for somebody who never came")
	}
}

func TestAPlayerWhoComesBackGetsTheSeatThatTheyLeft(t *testing.T) {
	s := NewSeating(hold)
	s.AddBattle(openBattle("duel", 2, 2), []string{"a", "b"}, 0)
	s.Leave("a", "duel")
	s.Leave("b", "duel")
	wantSeat(t, s, "b", Seat{"duel", 1, 1})
}
