package e2e

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

func (n *testNode) openReports() (all []operator.Report) {
	n.t.Helper()
	page, err := n.operatorService().Reports(n.ctx, operator.ReportQuery{Limit: 100})
	testutil.Check(n.t, err)
	for _, summary := range page.Reports {
		report, err := n.operatorService().Report(n.ctx, summary.ID)
		testutil.Check(n.t, err)
		all = append(all, report)
	}
	return all
}

func (n *testNode) wantEvidence(filing operator.Filing, want ...string) {
	n.t.Helper()
	var got []string
	for _, line := range filing.Lines {
		got = append(got, line.Channel+": "+line.Text)
	}
	if !slices.Equal(got, want) {
		n.t.Errorf("the evidence is %q, want %q", got, want)
	}
}

func (n *testNode) awaitLine(c *client.Client, text string) {
	n.t.Helper()
	for await[protocol.Chat](n, c).Text != text {
		continue
	}
}

func TestAReportHasWhatReachedTheReporterOnAnyGateway(t *testing.T) {
	n := startYard(t)
	far := n.addWorker("gateway")
	pest := far.enterLobby("Pest")
	ann := n.enterLobby("Ann")
	ally := n.enterLobby("Ally")
	n.foundClan(pest, ann, ally)
	battle := n.createBattle("", pest, ann, ally)
	do(n, ally, protocol.Say{Channel: "battle", Text: "not the pest's"})
	do(n, pest, protocol.Say{Channel: "team", Text: "unheard"})
	do(n, pest, protocol.Say{Channel: "whisper", Player: idOf(ally), Text: "private"})
	do(n, pest, protocol.Say{Channel: "clan", Text: "one"})
	do(n, pest, protocol.Say{Channel: "battle", Text: "two"})
	n.awaitLine(ann, "two")
	seen := await[*client.View](n, ann).Tick
	n.leave(ann)
	ann.Close()
	do(n, pest, protocol.Say{Channel: "whisper", Player: idOf(ann), Text: "three"})

	ann = far.dial(tokensOf(ann))
	if do(n, ann, protocol.Report{Player: idOf(pest), Reason: "rude\x1b[2J"}).Repeat {
		t.Error("the first report is a repeat")
	}
	if !do(n, ann, protocol.Report{Player: idOf(pest), Reason: "again"}).Repeat {
		t.Error("the second report is no repeat")
	}
	all := n.openReports()
	if len(all) != 1 || len(all[0].Filings) != 1 || all[0].Reporter.Name != "Ann" || all[0].Reason != "rude[2J" {
		t.Fatalf("the reports are %+v", all)
	}
	filing := all[0].Filings[0]
	n.wantEvidence(filing, "clan: one", "battle: two", "whisper: three")
	if filing.Battle != battle.ID || filing.Tick < seen || !filing.Replay || filing.Name != "Pest" {
		t.Errorf("the filing is %+v, after tick %d of %s", filing, seen, battle.ID)
	}

	stranger := n.enterLobby("Stranger")
	do(n, stranger, protocol.Say{Channel: "lobby", Text: "hello"})
	n.awaitLine(ally, "hello")
	do(n, ally, protocol.Report{Player: idOf(stranger), Reason: "spam"})
	filing = n.openReports()[1].Filings[0]
	n.wantEvidence(filing, "lobby: hello")
	if filing.Battle != "" {
		t.Errorf("strangers have shared %s", filing.Battle)
	}

	wantRequestError(n, ann, protocol.Report{Player: idOf(ann), Reason: "me"}, protocol.ErrorBadRequest)
	wantRequestError(n, ann, protocol.Report{Player: idOf(pest), Reason: " "}, protocol.ErrorBadRequest)
	wantRequestError(n, ann, protocol.Report{Player: "*", Reason: "all"}, protocol.ErrorNotFound)
}

func TestAReportLeavesOutWhatABlockKeptFromTheReporter(t *testing.T) {
	f := startFeud(t)
	n := f.testNode
	n.foundClan(f.pest, f.ann)
	f.ann.Close()
	do(n, f.pest, protocol.Say{Channel: "clan", Text: "read in the history"})
	f.ann = n.dial(tokensOf(f.ann))
	f.blockPest()
	do(n, f.pest, protocol.Say{Channel: "clan", Text: "never shown"})
	do(n, f.pest, protocol.EditClan{Message: new("nor this")})
	do(n, f.ann, protocol.Report{Player: idOf(f.pest), Reason: "rude"})
	n.wantEvidence(n.openReports()[0].Filings[0], "clan: read in the history")
}

func TestAReportKeepsItsReplayUntilItIsClosed(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{Games: yard(t, yardRules), ReplayAge: time.Millisecond, ReplayBytes: 1})
	pest := n.enterLobby("Pest")
	ann := n.enterLobby("Ann")
	reported := n.createBattle("", pest, ann).ID
	await[*client.View](n, ann)
	do(n, ann, protocol.Report{Player: idOf(pest), Reason: "cheats"})
	n.endBattle(reported)
	n.awaitOutcome(reported)
	n.killLobby()
	n.untilNoSeatIsHeld()
	other := n.createBattle("", n.enterLobby("")).ID
	n.endBattle(other)
	n.awaitOutcome(other)
	hasExpired := func(battle string) func() bool {
		return func() bool {
			state, err := n.store.Battles.LastState(n.ctx, battle)
			return state == nil && err == nil
		}
	}
	n.until("the later battle has expired", hasExpired(other))

	moderator := n.backend(operator.ScopeReadReports, operator.ScopeModerate)
	id := moderator.call(200, "reports?player="+idOf(pest), "")["reports"].([]any)[0].(map[string]any)["id"].(string)
	filing := moderator.call(200, "reports/"+id, "")["filings"].([]any)[0].(map[string]any)
	if filing["battle"] != reported || filing["replay"] != true {
		t.Fatalf("the filing is %v", filing)
	}
	n.backend(operator.ScopeReadReports).call(403, "reports/"+id+"/close", "{}")
	moderator.call(404, "reports/*/close", "{}")
	moderator.call(200, "reports/"+id+"/close", `{"note":"first"}`)
	if closed := moderator.call(200, "reports/"+id+"/close", `{"note":"second"}`); closed["note"] != "first" {
		t.Errorf("closing again gave %v", closed)
	}
	n.until("the reported battle has expired", hasExpired(reported))
	if len(n.openReports()) != 0 || do(n, ann, protocol.Report{Player: idOf(pest), Reason: "again"}).Repeat {
		t.Error("the report is still open")
	}
}

func TestDeletingAnAccountTakesItsWordsOutOfReports(t *testing.T) {
	n := startYard(t)
	admin := n.operatorService()
	pest := n.enterLobby("Pest")
	ann := n.enterLobby("Ann")
	do(n, pest, protocol.Say{Channel: "lobby", Text: "the pest's line"})
	n.awaitLine(ann, "the pest's line")
	do(n, ann, protocol.Report{Player: idOf(pest), Reason: "her reason"})
	export := func(c *client.Client) string {
		all, err := admin.ExportAccount(n.ctx, idOf(c))
		testutil.Check(t, err)
		text, err := json.Marshal(all)
		testutil.Check(t, err)
		return string(text)
	}
	if text := export(ann); !strings.Contains(text, "her reason") || strings.Contains(text, "the pest's line") {
		t.Errorf("the reporter's export is %s", text)
	}
	text := export(pest)
	if !strings.Contains(text, "the pest's line") || strings.Contains(text, "her reason") ||
		strings.Contains(text, idOf(ann)) {
		t.Errorf("the reported player's export is %s", text)
	}

	_, err := admin.DeleteAccount(n.ctx, idOf(ann))
	testutil.Check(t, err)
	report := n.openReports()[0]
	n.wantEvidence(report.Filings[0], "lobby: the pest's line")
	if report.Reason != "" || report.Reporter.Name != "" {
		t.Errorf("the deleted reporter has left %+v", report)
	}
	_, err = admin.DeleteAccount(n.ctx, idOf(pest))
	testutil.Check(t, err)
	if left := n.openReports(); len(left) != 0 {
		t.Errorf("the deleted player has left %+v", left)
	}
}
