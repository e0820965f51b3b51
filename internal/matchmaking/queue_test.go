package matchmaking

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/fogline/fogline/space"
)

var duels = QueuePolicy{Teams: 2, Seats: 2, Wait: 15_000, BotsAfter: 60_000, Range: 100, Widen: 10}

// rated returns tickets from time 0, named by their ratings.
func rated(ratings ...int32) (tickets []Ticket) {
	for _, rating := range ratings {
		tickets = append(tickets, Ticket{Player: fmt.Sprint(rating), Rating: rating})
	}
	return tickets
}

func matchOnce(p QueuePolicy, tickets []Ticket, now Millis, seed uint64) string {
	var battles [][]string
	for _, lineup := range p.Match(tickets, now, (*space.Rand)(&seed)) {
		var players []string
		for _, ticket := range lineup {
			players = append(players, ticket.Player)
		}
		battles = append(battles, players)
	}
	return fmt.Sprint(battles)
}

func TestTheRangeWidensWithTheWaitUntilBotsFillIn(t *testing.T) {
	tickets := rated(2400, 1750, 1500, 1000, 1100)
	for now, want := range map[Millis]string{
		14_999: "[]",
		15_000: "[[1000 1100]]",
		29_900: "[[1000 1100]]",
		30_000: "[[1000 1100] [1500 1750]]",
	} {
		if got := matchOnce(duels, tickets, now, 1); got != want {
			t.Errorf("after %d ms: %s, want %s", now, got, want)
		}
	}
	if got := matchOnce(duels, rated(2400, 1000), 60_000, 1); got != "[[1000 ] [2400 ]]" {
		t.Errorf("after a minute: %s", got)
	}
}

func TestTheLowestIsServedFirstWithAnyoneInRange(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(50) {
		seen[matchOnce(duels, rated(1500, 1540, 1580), 15_000, seed)] = true
	}
	if len(seen) != 2 || !seen["[[1500 1540]]"] || !seen["[[1500 1580]]"] {
		t.Errorf("got %v", seen)
	}
}

func TestALongWaitWidensTheRangeDownwardsToo(t *testing.T) {
	tickets := []Ticket{{"fresh", 1500, 30_000}, {"patient", 1900, 0}}
	if got := matchOnce(duels, tickets, 45_000, 1); got != "[[patient fresh]]" {
		t.Errorf("got %s", got)
	}
}

func TestTeamsAreBalanced(t *testing.T) {
	threes := QueuePolicy{Teams: 2, Seats: 6, BotsAfter: 1, Range: 1000}
	random := space.Rand(1)
	for range 20 {
		var sums [2]int32
		for seat, ticket := range threes.Match(rated(1000, 1100, 1200, 1300, 1400, 1600), 0, &random)[0] {
			sums[seat%2] += ticket.Rating
		}
		if sums != [2]int32{3800, 3800} {
			t.Fatalf("teams of %v", sums)
		}
	}
}

func TestMatchSeatsNobodyTwiceAndLeavesNobodyWhoCouldBeServed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := duels
		now := Millis(70_000)
		p.Teams = rapid.IntRange(1, 3).Draw(t, "teams")
		p.Seats = p.Teams * rapid.IntRange(1, 3).Draw(t, "size")
		var left []Ticket
		for i := range rapid.IntRange(0, 60).Draw(t, "tickets") {
			left = append(left, Ticket{
				Player: fmt.Sprint(i),
				Rating: rapid.Int32Range(800, 2800).Draw(t, "rating"),
				Since:  Millis(rapid.IntRange(0, 70_000).Draw(t, "since")),
			})
		}
		random := space.Rand(rapid.Uint64().Draw(t, "seed"))
		for _, lineup := range p.Match(left, now, &random) {
			people := slices.DeleteFunc(slices.Clone(lineup), func(t Ticket) bool { return t.Player == "" })
			acceptsBots := func(t Ticket) bool { return now-t.Since >= p.BotsAfter }
			if len(people) < p.Seats && !slices.ContainsFunc(people, acceptsBots) {
				t.Fatalf("bots came early to %v", lineup)
			}
			for _, ticket := range people {
				i := slices.Index(left, ticket)
				if i < 0 || now-ticket.Since < p.Wait {
					t.Fatalf("%v is seated twice, or early", ticket)
				}
				left = slices.Delete(left, i, i+1)
			}
		}
		left = slices.DeleteFunc(left, func(t Ticket) bool { return now-t.Since < p.Wait })
		for _, ticket := range left {
			ratingRange := 100 + int32(now-ticket.Since-15_000)/100
			near := 0
			for _, other := range left {
				if max(other.Rating-ticket.Rating, ticket.Rating-other.Rating) <= ratingRange {
					near++
				}
			}
			if near >= p.Seats || now-ticket.Since >= p.BotsAfter {
				t.Fatalf("%v still waits, with %d in range", ticket, near)
			}
		}
	})
}

func BenchmarkMatch10000Tickets(b *testing.B) {
	random := space.Rand(1)
	tickets := make([]Ticket, 10_000)
	for i := range tickets {
		tickets[i] = Ticket{fmt.Sprint(i), space.Between[int32](&random, 800, 2400), Millis(random.Below(45_000))}
	}
	for _, size := range []int{1, 5} {
		b.Run(fmt.Sprint("teams of ", size), func(b *testing.B) {
			p := duels
			p.Seats = 2 * size
			for b.Loop() {
				p.Match(tickets, 60_000, &random)
			}
		})
	}
}
