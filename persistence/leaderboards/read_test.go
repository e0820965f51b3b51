package leaderboards_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/storetest"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/leaderboards"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/rules"
)

var top = protocol.GetScores{}

func TestScoresCombineAsTheRulesSay(t *testing.T) {
	t.Parallel()
	f := newFixture(t, rules.Leaderboard{})
	ann := f.player("Ann", 4)
	f.player("Bob", 7)
	f.player("Cy", -2)
	for range 2 {
		f.submit(ann, "once", 3)
	}
	f.expect(ann, top, "1 Bob 7, 2 Ann 7, 3 Cy -2 of 3, own 2")
	f.submit(ann, "", protocol.MaxScore)
	f.expect("", protocol.GetScores{Limit: 1}, "1 Ann 9007199254740991 of 3")

	board := &f.economy.Leaderboards[0]
	board.Score = rules.BestScore
	board.Order = rules.LowestFirst
	f.expect("", top, "of 0")
	di := f.player("Di", 900, 500, 700)
	f.player("Ed", 500)
	f.player("Flo", 0)
	f.submit(di, "", 500)
	f.expect("", top, "1 Flo 0, 2 Di 500, 3 Ed 500 of 3")
}

func TestPagesAroundAnyPlaceAndAmongFriends(t *testing.T) {
	t.Parallel()
	f := newFixture(t, rules.Leaderboard{})
	ids := []string{""}
	for place := 1; place <= 150; place++ {
		ids = append(ids, f.player(fmt.Sprint("p", place), int64(1000-place)))
		if place%40 == 0 {
			f.runUpkeep()
		}
	}
	around := protocol.GetScores{AroundMe: true, Limit: 3}
	f.expect(ids[1], around, "1 p1 999, 2 p2 998, 3 p3 997 of 150, own 1")
	f.expect(ids[77], around, "76 p76 924, 77 p77 923, 78 p78 922 of 150, own 77")
	f.expect(ids[150], around, "148 p148 852, 149 p149 851, 150 p150 850 of 150, own 150")
	f.expect(f.player("New"), around, "1 p1 999, 2 p2 998, 3 p3 997 of 150")
	f.expect("", protocol.GetScores{From: 149}, "149 p149 851, 150 p150 850 of 150")
	f.expect("", protocol.GetScores{From: 151}, "of 150")

	testutil.Must(f.store.Accounts.Contacts(ids[77]).Change(f.ctx, func(contacts *matchmaking.Contacts) error {
		*contacts = matchmaking.Contacts{
			{Player: protocol.Player{ID: ids[140]}, Outgoing: true, Incoming: true},
			{Player: protocol.Player{ID: ids[9]}, Outgoing: true, Incoming: true},
			{Player: protocol.Player{ID: ids[2]}, Outgoing: true},
		}
		return nil
	}))
	f.expect(ids[77], protocol.GetScores{Friends: true}, "9 p9 991, 77 p77 923, 140 p140 860 of 150, own 77")
}

func TestBannedRenamedAndDeletedPlayers(t *testing.T) {
	t.Parallel()
	f := newFixture(t, rules.Leaderboard{Reset: rules.ResetDaily, Keep: 1})
	ann := f.player("Ann", 3)
	bob := f.player("Bob", 2)
	cy := f.player("Cy", 1)
	last := protocol.GetScores{From: 2}

	banned := f.change(ann, func(a *accounts.Account) { a.Ban = &accounts.Ban{Until: f.clock.now.Add(time.Hour)} })
	testutil.Check(t, f.store.Accounts.UpdateLeaderboards(f.ctx, banned))
	f.submit(ann, "", 10)
	f.expect("", last, "2 Cy 1 of 2")
	f.pass(time.Hour)
	f.expect("", last, "2 Bob 2, 3 Cy 1 of 3")

	// This ban never reaches the table, as if its node had died.
	f.change(ann, func(a *accounts.Account) { a.Ban = &accounts.Ban{} })
	f.change(bob, func(a *accounts.Account) { a.Name = "Rob" })
	f.expect("", top, "1 Rob 2, 2 Cy 1 of 2")
	f.change(ann, func(a *accounts.Account) { a.Ban = nil })
	f.expect(ann, top, "1 Ann 13, 2 Rob 2, 3 Cy 1 of 3, own 1")

	f.pass(day)
	f.runUpkeep()
	f.submit(bob, "", 8)
	export := testutil.Must(f.store.Accounts.Export(f.ctx, &accounts.Account{ID: bob}))
	text := string(testutil.Must(json.Marshal(export["leaderboards"])))
	if !strings.Contains(text, `"score":2`) || !strings.Contains(text, `"score":8`) {
		t.Errorf("the export has %s", text)
	}
	testutil.Check(t, f.store.Accounts.Erase(f.ctx, bob))
	for _, season := range testutil.Must(f.store.Accounts.Rankings().Catalog(f.ctx)) {
		rows := testutil.Must(storetest.RankedRows(f.ctx, f.store.Accounts.Rankings().Table(season.SeasonID)))
		if strings.Contains(fmt.Sprint(rows), bob) {
			t.Errorf("%v still has the deleted player", season)
		}
	}
	testutil.Check(t, f.boards.Strike(f.ctx, f.economy, "board", 1, ann))
	f.expect(cy, protocol.GetScores{Ago: 1}, "1 Cy 1 of 1, own 1")
}

func TestBadQueriesAndSubmissionsAreRefused(t *testing.T) {
	t.Parallel()
	f := newFixture(t, rules.Leaderboard{Reset: rules.ResetDaily, Keep: 2})
	ann := f.player("Ann")
	expectRefusal := func(err error, want string) {
		t.Helper()
		if rejection, _ := errors.AsType[protocol.Error](err); !strings.Contains(rejection.Message, want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for want, query := range map[string]protocol.GetScores{
		`no leaderboard "b.*"`: {Board: "b.*"},
		"keeps 2 past seasons": {Board: "board", Ago: 3},
		"limit must be":        {Board: "board", Limit: 101},
		"from must be":         {Board: "board", From: -1},
		"only one of":          {Board: "board", AroundMe: true, Friends: true},
		"needs a player's id":  {Board: "board", Friends: true},
	} {
		_, err := f.boards.Read(f.ctx, f.economy, "", query)
		expectRefusal(err, want)
	}
	for want, submission := range map[string]leaderboards.Submission{
		`no player with the id "*"`: {Entrant: "*"},
		"no player":                 {Entrant: uuid.NewString()},
		"a score must be":           {Entrant: ann, Score: protocol.MaxScore + 1},
		"key may have":              {Entrant: ann, Key: strings.Repeat("k", protocol.MaxKeyLength+1)},
		"in the future":             {Entrant: ann, Time: f.clock.now.Add(time.Hour)},
		"or the one before":         {Entrant: ann, Time: f.clock.now.Add(-2 * day)},
	} {
		submission.Board = "board"
		expectRefusal(f.boards.Submit(f.ctx, f.economy, submission), want)
	}
	expectRefusal(f.boards.Strike(f.ctx, f.economy, "board", 0, ann), "has no score")
	if catalog := testutil.Must(f.store.Accounts.Rankings().Catalog(f.ctx)); len(catalog) > 0 {
		t.Errorf("refusals have left %v", catalog)
	}
}
