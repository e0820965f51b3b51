//go:build long

package browser_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/fogline/fogline/internal/testutil"
)

// viewerNames are what a viewer's expression may use, besides pageNames.
const viewerNames = `const {showing, battle: shown} = window.viewer ?? {}, tick = shown?.view.frame.tick;
	const teams = [...new Set(shown?.view.having("health.points").filter(({seat}) => seat >= 0).map(({team}) =>
		team))].sort().join();`

// awaitViewer waits until a viewer's page has a tick on show, and an expression holds.
func (w window) awaitViewer(what, expression string, args ...any) {
	w.t.Helper()
	await[bool](w, what, "(() => {"+viewerNames+"return Boolean(tick && ("+expression+"))})()", args...)
}

// setViewerControl sets a list or a slider of the viewer's.
func (w window) setViewerControl(id, value string) {
	w.t.Helper()
	w.find("#" + id)
	await[bool](w, id,
		`["input", "change"].every((type) =>
			Object.assign(document.getElementById(args[0]), {value: args[1]}).dispatchEvent(new Event(type)))`,
		id, value)
}

func TestADuelIsWatchedLiveAndThenFromHistory(t *testing.T) {
	t.Parallel()
	url := startServer(t, t.TempDir()).url
	browser := startBrowser(t)
	zoe := openWindow(browser, t, url)
	fan := openWindow(browser, t, url)
	rival := openWindow(browser, t, url)
	const name = "<i>Zoë</i>"
	zoe.enterAsGuest(name)
	fan.enterAsGuest("Fan")
	zoe.press("#people .befriend")
	await[bool](fan, "the request", `/friend requests/i.test(text("people"))`)
	fan.press("#people .befriend")
	rival.enterAsGuest("Rival")
	rival.press(`[data-player="` + await[string](zoe, "her id", `fogline.profile.id`) + `"] .invite`)
	zoe.press("#standing .accept")
	id := awaitOwnUnit(zoe).Battle
	team := await[string](zoe, "her team", `String(battle.team)`)
	seated := await[string](zoe, "a tick in which the seat is hers", `own && String(battle.view.tick)`)

	fan.press("#people .watch")
	fan.awaitViewer("the friend's side alone, live",
		`showing.live && teams === args[0] && showing.teams.join() === args[0] &&
		text("watch-follow") === "Following " + args[1] && !hud.querySelector("#watch-bar i") &&
		!document.getElementById("watch-seek").checkVisibility()`, team, name)
	await[bool](zoe, "a battle worth watching", `battle.view.tick > 200`)
	rival.press("#surrender", "#question .danger")
	fan.press("#watch-verdict .primary")
	fan.awaitViewer("the replay, as any side and no seat",
		`!showing.live && showing.teams.join() === "-1,0,1" && !showing.seats`)
	fan.press("#leave")
	fan.find("#play")

	zoe.press("#change", "[data-tab=history]")
	zoe.find("#page .watch")
	zoe.press("#page .watch")
	zoe.awaitViewer("both sides, moving", `showing.battle === args[0] && teams === "0,1" && tick > 10`, id)
	zoe.press("#watch-toggle")
	zoe.awaitViewer("a pause", `showing.paused && tick === showing.tick`)
	zoe.setViewerControl("watch-seek", "160")
	zoe.awaitViewer("a seek", `showing.paused && tick === 160 && text("watch-time").startsWith("0:05 /")`)
	followed := await[string](zoe, "a player to be followed",
		`/^Following/.test(text("watch-follow")) && text("watch-follow")`)
	zoe.tap("KeyN")
	zoe.awaitViewer("the other player",
		`/^Following/.test(text("watch-follow")) && text("watch-follow") !== args[0]`, followed)
	zoe.press("#minimap")
	zoe.awaitViewer("a free camera", `text("watch-follow") === "Free camera"`)
	zoe.tap("ArrowLeft")
	zoe.awaitViewer("five seconds earlier", `tick === 4`)
	for _, side := range []string{"0", "1"} {
		zoe.setViewerControl("watch-side", `{"team":`+side+`}`)
		zoe.awaitViewer("one side under fog",
			`tick === 4 && teams === args[0] && shown.view.frame.privateObjects.length === 0`, side)
	}
	zoe.setViewerControl("watch-side", `{"seat":`+team+`}`)
	zoe.awaitViewer("her seat", `showing.seat >= 0`)
	zoe.setViewerControl("watch-seek", seated)
	zoe.awaitViewer("her own screen", `teams === args[0] && /medium tank\s+600/i.test(text("panels"))`, team)
	zoe.setViewerControl("watch-speed", "800")
	zoe.awaitViewer("the speed", `showing.speed === 800`)
	zoe.tap("Space")
	zoe.awaitViewer("the end",
		`tick === showing.last && showing.paused && text("watch-verdict").includes("(" + args[0] + ") won")`, name)

	zoe.press("#watch-bar button.replay")
	link := await[string](zoe, "a link", `document.querySelector("#question input")?.value`)
	stranger := openWindow(browser, t, link)
	stranger.fill("#name", "Bo"+kb.Enter)
	stranger.awaitViewer("the link to lead through signing in", `showing.battle === args[0]`, id)
	stranger.do(chromedp.Evaluate[chromedp.Void](`void (location.hash = "replay=nonsense")`))
	await[bool](stranger, "an error with its cause",
		`text("problem-detail") === "That does not name a battle; the link may be incomplete."`)
	stranger.press("#remedies .primary")
	stranger.find("#play")
}

// watchAsOperator starts a battle, and returns its id and a window that an operator's link has led to it.
func watchAsOperator(t *testing.T, data, url string) (w window, id string) {
	browser := startBrowser(t)
	player := openWindow(browser, t, url+"/fogline/")
	player.enterAsGuest("Zoë")
	player.press("#play")
	id = await[string](player, "a battle", `battle?.view.tick > 0 && battle.id`)
	return openWindow(browser, t, runCommand(t, data, "admin", "battle", "link", id)), id
}

// The link must work though a studio has its own page at /.
func TestAnOperatorWatchesEachGame(t *testing.T) {
	t.Parallel()
	web := t.TempDir()
	const blank = `<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>`
	testutil.Check(t, os.CopyFS(web, fstest.MapFS{"index.html": {}, "art/gardener.svg": {Data: []byte(blank)}}))
	for game := range games {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			data := t.TempDir()
			w, id := watchAsOperator(t, data, startServerWith(t, game, data, "--web="+web).url)
			w.setViewerControl("watch-side", `{"team":1}`)
			w.awaitViewer("the other team, live",
				`showing.live && shown.team === 1 && tick > 100 && !window.fogline && `+painted)
			runCommand(t, data, "admin", "battle", "end", id)
			w.press("#watch-verdict .primary")
			w.awaitViewer("the replay, all-seeing", `!showing.live && shown.team === -1 && tick > 60 && `+painted)
			w.setViewerControl("watch-side", `{"seat":0}`)
			w.awaitViewer("a seat's own screen",
				`shown.seat === 0 && shown.view.frame.privateObjects.length > 0 && panels.childElementCount > 0`)
		})
	}
}

func TestAReplayKeepsItsPlaceOverARestartAndIsWatchedFromAFile(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	file := filepath.Join(t.TempDir(), "battle.replay")
	first := startServer(t, data)
	w, id := watchAsOperator(t, data, first.url)
	w.awaitViewer("a battle worth watching", `tick > 50`)
	runCommand(t, data, "admin", "battle", "end", id)
	w.press("#watch-verdict .primary")
	w.awaitViewer("the replay", `!showing.live`)
	w.do(chromedp.Evaluate[chromedp.Void](`viewer.cue({tick: 30, team: 1, speed: 50, paused: true})`))
	const there = `tick === 30 && showing.team === 1 && showing.speed === 50 && showing.paused && !hud.hidden`
	w.awaitViewer("the place", there)

	first.kill()
	await[bool](w, "the page to give up", `problem.textContent === "Cannot watch" && !problem.parentElement.hidden`)
	second := startServer(t, data, "--listen="+strings.TrimPrefix(first.url, "http://"))
	w.press("#remedies .primary")
	w.awaitViewer("the same place", there)

	runCommand(t, data, "replay", "export", id, file)
	w.do(chromedp.Navigate(runCommand(t, data, "replay", "watch", file)))
	second.kill()
	w.awaitViewer("the file, with no cluster",
		`showing.battle === args[0] && tick > 10 && teams === "0,1" && `+painted, id)
}
