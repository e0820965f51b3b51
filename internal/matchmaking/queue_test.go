package matchmaking

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
)

var duels = QueuePolicy{Teams: 2, Seats: 2, Wait: 15_000, BotsAfter: 60_000, Range: 100, Widen: 10}

// rated returns tickets from time 0, named by their ratings.
func rated(ratings ...int32) (tickets []Ticket) {
	for _, rating := range ratings {
		tickets = append(tickets, Ticket{Members: []Member{{fmt.Sprint(rating), rating}}})
	}
	return tickets
}

func matchOnce(p QueuePolicy, tickets []Ticket, now Millis, seed uint64) string {
	var battles [][]string
	for _, lineup := range p.Match(tickets, now, (*space.Rand)(&seed)) {
		players := make([]string, p.Seats)
		for _, entrant := range lineup.Entrants {
			players[entrant.Seat] = entrant.Player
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
	tickets := []Ticket{{Members: []Member{{"fresh", 1500}}, Since: 30_000}, {Members: []Member{{"patient", 1900}}}}
	if got := matchOnce(duels, tickets, 45_000, 1); got != "[[patient fresh]]" {
		t.Errorf("got %s", got)
	}
}

func TestTeamsAreBalanced(t *testing.T) {
	threes := QueuePolicy{Teams: 2, Seats: 6, BotsAfter: 1, Range: 1000}
	random := space.Rand(1)
	for range 20 {
		var sums [2]int32
		for _, entrant := range threes.Match(rated(1000, 1100, 1200, 1300, 1400, 1600), 0, &random)[0].Entrants {
			sums[protocol.TeamOf(entrant.Seat, 2)] += entrant.Rating
		}
		if sums != [2]int32{3800, 3800} {
			t.Fatalf("teams of %v", sums)
		}
	}
}

// groups returns a ticket for each word, with a player for each of its letters.
func groups(words string) (tickets []Ticket) {
	for word := range strings.FieldsSeq(words) {
		var ticket Ticket
		for _, letter := range word {
			ticket.Members = append(ticket.Members, Member{Player: string(letter), Rating: 1500})
		}
		tickets = append(tickets, ticket)
	}
	return tickets
}

func playersOf(lineup Lineup) (players []string) {
	for _, entrant := range lineup.Entrants {
		players = append(players, entrant.Player)
	}
	return players
}

// describeMatches writes each match as "abc-def", with its teams and their players sorted.
func describeMatches(p QueuePolicy, lineups []Lineup) string {
	var matches []string
	for _, lineup := range lineups {
		members := make([][]string, p.Teams)
		for _, entrant := range lineup.Entrants {
			team := protocol.TeamOf(entrant.Seat, p.Teams)
			members[team] = append(members[team], entrant.Player)
		}
		var teams []string
		for _, team := range members {
			slices.Sort(team)
			teams = append(teams, strings.Join(team, ""))
		}
		slices.Sort(teams)
		matches = append(matches, strings.Join(teams, "-"))
	}
	return strings.Join(matches, " ")
}

func TestGroupsMeetGroupsUntilTheyHaveWaitedLongEnough(t *testing.T) {
	for _, c := range []struct {
		teamSize int
		tickets  string
		now      Millis
		want     string
	}{
		{3, "x abc y z def", 0, "abc-def"},
		{3, "abc x y z", 29_999, ""},
		{3, "abc x y z", 30_000, "abc-xyz"},
		{3, "abc de x", 30_000, "abc-dex"},
		{4, "abc def gh ij", 0, ""},
		{4, "abc def gh ij", 60_000, "abc-def gh-ij"},
		{4, "abc de fg x", 30_000, "abcx-defg"},
		{3, "ab cd ef", 59_999, ""},
		{3, "abc", 60_000, "-abc"},
		{2, "abc", 60_000, ""},
	} {
		p := QueuePolicy{Teams: 2, Seats: 2 * c.teamSize, MixAfter: 30_000, BotsAfter: 60_000}
		if got := describeMatches(p, p.Match(groups(c.tickets), c.now, new(space.Rand))); got != c.want {
			t.Errorf("%q in teams of %d after %d ms: %q, want %q", c.tickets, c.teamSize, c.now, got, c.want)
		}
	}
}

var region = protocol.QueueTag{Name: "region", Choices: []string{"eu", "us", "asia"}, RelaxAfterMillis: 20_000}

func TestTagsMustMatchUntilATicketHasRelaxed(t *testing.T) {
	build := protocol.QueueTag{Name: "build", Choices: []string{"stable", "beta"}}
	p := QueuePolicy{Teams: 2, Seats: 2, BotsAfter: 60_000, Tags: []protocol.QueueTag{region, build}}
	match := func(now Millis, tags ...protocol.Tags) (string, []Lineup) {
		tickets := groups("a b c")[:len(tags)]
		for i := range tickets {
			tickets[i].Tags = tags[i]
		}
		tickets[1].Since = 15_000
		lineups := p.Match(tickets, now, new(space.Rand))
		return describeMatches(p, lineups), lineups
	}
	us := protocol.Tags{"region": "us"}
	if got, _ := match(19_999, us, nil); got != "" {
		t.Errorf("before anybody has relaxed: %q", got)
	}
	if got, lineups := match(20_000, us, nil); got != "a-b" || lineups[0].Tags["region"] != "eu" {
		t.Errorf("the patient ticket must travel: %+v", lineups)
	}
	if got, _ := match(50_000, us, nil, us); got != "a-c" {
		t.Errorf("a ticket's own region comes first: %q", got)
	}
	if got, _ := match(59_999, nil, protocol.Tags{"build": "beta"}); got != "" {
		t.Errorf("a tag that never relaxes: %q", got)
	}
	wantCode(t, p.CheckTags(us), "")
	wantCode(t, p.CheckTags(protocol.Tags{"region": "moon"}), protocol.ErrorBadParameter)
	wantCode(t, p.CheckTags(protocol.Tags{"colour": "eu"}), protocol.ErrorBadParameter)
}

func TestBackfillGivesLeftSeatsToSuitableTickets(t *testing.T) {
	p := QueuePolicy{Teams: 2, Seats: 6, Range: 100, Tags: []protocol.QueueTag{region}}
	seating := NewSeating(hold)
	players := strings.Fields("a b c d e")
	seating.AddBattle(openBattle("running", 2, 6), players, 0)
	var terms Terms
	for seat, player := range players {
		terms.Entrants = append(terms.Entrants, Entrant{Player: player, Seat: seat, Rating: 1500})
	}
	if _, found := seating.VacancyIn("running", terms, true); found {
		t.Error("a bot's seat is offered")
	}
	for _, player := range players[:4] {
		seating.Leave(player, "running")
	}
	// Team 0 has lost a and c, and team 1 has conceded.
	vacancy, _ := seating.VacancyIn("running", terms, true)
	tickets := groups("a h t uvw xy z")
	tickets[1].Members[0].Rating = 1601
	tickets[2].Tags = protocol.Tags{"region": "us"}
	lineups, left := p.Backfill([]Vacancy{vacancy}, tickets, 0)
	if got := describeMatches(p, lineups); got != "-xy" || lineups[0].Battle != "running" || len(left) != 5 {
		t.Fatalf("%q fills in, and %v wait on", got, left)
	}
	if got := fmt.Sprint(lineups[0].Entrants[0].Seat, lineups[0].Entrants[1].Seat); got != "0 2" {
		t.Errorf("they get the seats %s", got)
	}
}

func TestMatchSeatsNobodyTwiceAndLeavesNobodyWhoCouldBeServed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := duels
		now := Millis(70_000)
		p.MixAfter = 35_000
		p.Teams = rapid.IntRange(1, 3).Draw(t, "teams")
		p.Seats = rapid.IntRange(p.Teams, 5*p.Teams).Draw(t, "seats")
		var tickets []Ticket
		for i := range rapid.IntRange(0, 60).Draw(t, "tickets") {
			ticket := Ticket{Since: Millis(rapid.IntRange(0, 70_000).Draw(t, "since"))}
			rating := rapid.Int32Range(800, 2800).Draw(t, "rating")
			for j := range rapid.IntRange(1, p.teamSize(0)).Draw(t, "size") {
				ticket.Members = append(ticket.Members, Member{fmt.Sprint(i, j), rating})
			}
			tickets = append(tickets, ticket)
		}
		random := space.Rand(rapid.Uint64().Draw(t, "seed"))
		left := slices.Clone(tickets)
		for _, lineup := range p.Match(tickets, now, &random) {
			left = checkLineup(t, p, lineup, left, now)
		}
		left = slices.DeleteFunc(left, func(t Ticket) bool { return now-t.Since < p.Wait })
		for _, ticket := range left {
			ratingRange := 100 + int32(now-ticket.Since-15_000)/100
			size := len(ticket.Members)
			alike := 0
			for _, other := range left {
				lead := other.Members[0].Rating - ticket.Members[0].Rating
				if max(lead, -lead) <= ratingRange && len(other.Members) == size {
					alike++
				}
			}
			couldFill := alike*size >= p.Seats && (size == 1 || p.Seats%(size*p.Teams) == 0)
			if couldFill || now-ticket.Since >= p.BotsAfter {
				t.Fatalf("%v still waits, with %d like it in range", ticket, alike)
			}
		}
	})
}

// checkLineup requires a lineup to be made of whole tickets, each in one team. It returns the other tickets.
func checkLineup(t *rapid.T, p QueuePolicy, lineup Lineup, tickets []Ticket, now Millis) (left []Ticket) {
	teams := map[string]int{}
	for i, entrant := range lineup.Entrants {
		if entrant.Seat >= p.Seats || i > 0 && entrant.Seat <= lineup.Entrants[i-1].Seat {
			t.Fatalf("the seats of %v", lineup)
		}
		teams[entrant.Player] = protocol.TeamOf(entrant.Seat, p.Teams)
	}
	var people int
	var longestWait Millis
	groupSizes := make([]sizeCounts, p.Teams)
	for _, ticket := range tickets {
		team, isIn := teams[ticket.Members[0].Player]
		if !isIn {
			left = append(left, ticket)
			continue
		}
		for _, member := range ticket.Members {
			if own, isIn := teams[member.Player]; !isIn || own != team || now-ticket.Since < p.Wait {
				t.Fatalf("%v is split, or early, in %v", ticket, lineup)
			}
		}
		people += len(ticket.Members)
		longestWait = max(longestWait, now-ticket.Since)
		if len(ticket.Members) > 1 {
			groupSizes[team][len(ticket.Members)]++
		}
	}
	switch {
	case people != len(lineup.Entrants):
		t.Fatalf("somebody in %v is seated twice", lineup)
	case people < p.Seats && longestWait < p.BotsAfter:
		t.Fatalf("bots came early to %v", lineup)
	case len(slices.Compact(groupSizes)) > 1 && longestWait < p.MixAfter:
		t.Fatalf("%v was mixed early", lineup)
	}
	return left
}

// BenchmarkMatch10000Tickets measures a whole pass: listing the queue's tickets, and matching them.
func BenchmarkMatch10000Tickets(b *testing.B) {
	for _, c := range []struct {
		name       string
		teamSize   int
		groupSizes []int
		tags       []protocol.QueueTag
	}{
		{"duels", 1, []int{1}, nil},
		{"single players in teams of 5", 5, []int{1}, nil},
		{"mixed groups in teams of 5", 5, []int{1, 1, 1, 2, 2, 3, 4, 5}, nil},
		{"mixed groups in 3 regions", 5, []int{1, 1, 1, 2, 2, 3, 4, 5}, []protocol.QueueTag{region}},
		{"groups that never fit", 5, []int{2, 4}, []protocol.QueueTag{region}},
	} {
		b.Run(c.name, func(b *testing.B) {
			random := space.Rand(1)
			social := NewSocialState(hold)
			for i := range 10_000 {
				a := Application{Tags: protocol.Tags{"region": region.Choices[random.Below(len(region.Choices))]}}
				for j := range c.groupSizes[random.Below(len(c.groupSizes))] {
					a.Add(protocol.Player{ID: fmt.Sprint(i, j)}, space.Between[int32](&random, 800, 2400))
				}
				if err := social.Queue(a, Millis(random.Below(45_000))); err != nil {
					b.Fatal(err)
				}
			}
			p := duels
			p.Seats = 2 * c.teamSize
			p.MixAfter = 35_000
			p.Tags = c.tags
			matches := 0
			for b.Loop() {
				matches = len(p.Match(social.Tickets("", ""), 60_000, &random))
			}
			b.ReportMetric(float64(matches), "matches")
		})
	}
}
