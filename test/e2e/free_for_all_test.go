package e2e

import (
	"testing"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/games/goblins"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

func TestAFreeForAllPartsItsPlayersAndEndsWithTitles(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{Games: []*sim.Rules{loadRules(t, goblins.Game())}})
	choice := protocol.Play{Parameters: map[string]string{
		"map":        "crypt",
		"teams":      "16",
		"kill_limit": "3",
		"difficulty": "hard",
	}}
	first := n.dial(client.Options{})
	second := n.dial(client.Options{})
	testutil.Check(t, first.PlayWith(choice))
	testutil.Check(t, second.PlayWith(choice))
	a := await[protocol.Battle](n, first)
	b := await[protocol.Battle](n, second)
	if a.ID != b.ID || a.Team == b.Team || a.Scene.Teams != 16 {
		t.Fatalf("they are in team %d of %s and team %d of %s, with %d teams",
			a.Team, a.ID, b.Team, b.ID, a.Scene.Teams)
	}
	result := await[protocol.Ended](n, first).Result
	if result == nil || len(result.Seats) != 16 || len(result.Titles) == 0 || result.Titles[0].Title == "" {
		t.Fatalf("the result is %+v", result)
	}
}
