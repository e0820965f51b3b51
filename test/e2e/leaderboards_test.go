package e2e

import (
	"fmt"
	"slices"
	"testing"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

const yardBoards = `
---
modes:
  blink: {seats: 2, map: yard, match: blink, team: none, seat: seat, parameters: {bots: {default: on}}}
kinds:
  blink: {match: {time_limit: 2s, holder: 0}}
economy:
  statistics:
    merit: {sum: {battles: 1, wins: 10}}
  rewards:
    blink: {per: {merit: {pays: 1, cap: 100}}}
  leaderboards:
    merit: {statistic: merit, reset: seasonal, days: 3660}
    laps: {score: best, order: lowest}
`

func TestBattlesAndBackendsScoreOnLeaderboards(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{Games: yard(t, yardRules+yardBoards)})
	ann := n.dial(client.Options{Name: "Ann"})
	if boards := do(n, ann, protocol.GetCatalog{}).Leaderboards; len(boards) != 2 || boards[0].Days != 3660 {
		t.Errorf("the catalog lists %+v", boards)
	}
	n.createMatch("blink", ann)
	if reward := n.awaitReward(ann); reward.Statistics["merit"] != 11 || reward.Amount != 11 {
		t.Errorf("the reward is %+v", reward)
	}
	want := protocol.ScoreEntry{ID: idOf(ann), Name: "Ann", Place: 1, Score: 11}
	scores := do(n, ann, protocol.GetScores{Board: "merit", AroundMe: true})
	if !slices.Equal(scores.Entries, []protocol.ScoreEntry{want}) || *scores.Own != want {
		t.Errorf("the scores are %+v", scores)
	}
	wantRequestError(n, ann, protocol.GetScores{Board: "laps", Ago: 1}, protocol.ErrorBadRequest)

	n.dial(byPassword("Bob", "correct horse", true))
	studio := n.backend(operator.ScopeReadScores, operator.ScopeSubmitScores)
	for range 2 {
		studio.call(200, "leaderboards/yard/merit", `{"key":"k","entrant":"Bob","score":20}`)
	}
	studio.call(400, "leaderboards/yard/laps", `{"key":"k","entrant":"Bob"}`)
	studio.call(404, "leaderboards/yard/lap", `{"key":"k","entrant":"Bob","score":1}`)
	studio.call(404, "leaderboards/chess", "")
	studio.call(400, "leaderboards/yard/merit?view=around", "")
	n.backend(operator.ScopeReadScores).call(403, "leaderboards/yard/merit", `{}`)
	own := studio.call(200, "leaderboards/yard/merit?player=Bob&view=friends", "")["own"].(map[string]any)
	if fmt.Sprint(own["place"], own["score"]) != "1 20" {
		t.Errorf("Bob has %v", own)
	}

	testutil.Must(n.operatorService().Ban(n.ctx, "Bob", accounts.Ban{}))
	if scores := do(n, ann, protocol.GetScores{Board: "merit"}); scores.Count != 1 {
		t.Errorf("after a ban the scores are %+v", scores)
	}
}
