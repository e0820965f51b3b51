//go:build long

package browser_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/internal/server/datadir"
	"github.com/fogline/fogline/internal/testutil"
)

func TestAPestIsReportedMutedAndRenamed(t *testing.T) {
	t.Parallel()
	browser := startBrowser(t, chromedp.WindowSize(1280, 800))
	data := t.TempDir()
	first := startServer(t, data)
	second := startServer(t, data, "--join="+testutil.Must(datadir.Address(data)))
	admin := func(args ...string) []byte {
		command := programCommand(t.Context(), t, "tanks", append([]string{"admin"}, args...)...)
		command.Env = append(command.Env, "FOGLINE_DATA="+data)
		return testutil.Must(command.Output())
	}
	ada := openWindow(browser, t, first.url)
	pest := openWindow(browser, t, second.url)
	pest.find("#name") // Gateways on one host share cookies, so a later window would sign in as Ada.
	const pestName = "<b>Pest</b>"
	ada.enterAsGuest("Ada")
	pest.enterAsGuest(pestName)
	const chooseCause, send = "#report .tabs button", "#report > .danger"
	const dismiss = "#question .actions button"
	awaitTitle := func(title string) {
		t.Helper()
		await[bool](ada, title, `question.open && question.querySelector("h3").textContent === args[0]`, title)
	}

	pest.fill("#lobby-line", "you turnip"+kb.Enter)
	ada.press("#lobby-lines .player-button", "#question .report")
	awaitTitle("Report " + pestName)
	ada.press(send)
	await[bool](ada, "to be asked for a cause", `text("report").includes("Choose what happened.")`)
	ada.press(chooseCause)
	ada.fill("#report input", "all day")
	ada.screenshot("report")
	ada.do(chromedp.EmulateViewport(390, 800))
	await[bool](ada, "the form to fit a phone", `innerWidth === 390 && question.scrollWidth <= question.clientWidth`)
	ada.screenshot("report-narrow")
	ada.do(chromedp.EmulateViewport(1280, 800))
	ada.press(send)
	awaitTitle("Report sent")
	ada.press(dismiss)

	ada.press("#people .invite")
	pest.press("#standing .accept")
	await[bool](ada, "both in the duel", `battle?.roster.size === 2 && !hud.hidden`)
	ada.key(input.DispatchKeyEventTypeKeyDown, "Tab")
	ada.find("#scoreboard .player-button")
	ada.screenshot("scoreboard")
	ada.press("#scoreboard .player-button")
	ada.key(input.DispatchKeyEventTypeKeyUp, "Tab")
	ada.press("#question .report", "#report .cancel")
	pest.press("#surrender", "#question .danger")
	ada.find("#results .player-button")
	ada.do(chromedp.Reload())
	ada.press("#results .player-button", "#question .report", chooseCause, send)
	awaitTitle("Already reported")
	ada.screenshot("end")

	var open []operator.ReportSummary
	testutil.Check(t, json.Unmarshal(admin("report", "list", "--json"), &open))
	if len(open) != 1 {
		t.Fatalf("the reports are %+v", open)
	}
	shown := string(admin("report", "show", open[0].ID))
	t.Log(shown)
	for _, want := range []string{"Abusive chat: all day", "you turnip", " at tick "} {
		if !strings.Contains(shown, want) {
			t.Errorf("the report lacks %q", want)
		}
	}

	pest.press("#change")
	admin("account", "mute", open[0].Player.ID, "--for=2h", "--reason=<i>insults</i>")
	admin("account", "rename", open[0].Player.ID, "Lamb")
	pest.fill("#lobby-line", "baa"+kb.Enter)
	await[bool](pest, "the mute and the new name", `/^You are muted until .*<i>insults/.test(text("muted")) &&
		text("lobby-lines").includes("You are muted until") && text("player").includes("Lamb")`)
	pest.screenshot("muted")
	admin("account", "unmute", open[0].Player.ID)
	await[bool](pest, "the mute to be lifted", `muted.hidden`)
}
