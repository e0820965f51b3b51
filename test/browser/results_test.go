//go:build long

package browser_test

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func expectPayText(w window, want string) {
	w.t.Helper()
	await[bool](w, "the promise "+want,
		`document.querySelector(".promise")?.innerText.replace(/\s+/g, " ") === args[0]`, want)
}

func TestThePagePromisesWhatIsPaidAndTheEndScreenSaysWhyNot(t *testing.T) {
	t.Parallel()
	url := startServer(t, t.TempDir()).url
	browser := startBrowser(t)
	w := openWindow(browser, t, url)
	w.enterAsGuest("Zoë")

	w.press("[data-mode=defence]")
	expectPayText(w, "A win pays 160 and bonuses, if you play for at least 2 minutes.")
	w.setParameter("time_limit", "90")
	expectPayText(w, "With a time limit under 2 minutes, it pays nothing.")
	w.press("[data-mode=deathmatch]")
	w.setParameter("bots", "off")
	expectPayText(w, "A win pays 120 and bonuses, if you play for at least 30 seconds "+
		"and another person plays against you.")
	w.setParameter("bots", "on")
	w.setParameter("team_size", "1")
	w.setParameter("time_limit", "30")
	expectPayText(w, "A win pays 120 and bonuses, if you play for at least 30 seconds.")

	// The second player has another map, and so a battle of their own.
	idler := openWindow(browser, t, url)
	idler.enterAsGuest("Bo")
	idler.setParameter("map", "crater")
	idler.setParameter("team_size", "1")
	idler.setParameter("time_limit", "30")
	idler.press("#play")
	w.press("#play")
	awaitOwnUnit(w)
	w.tap("KeyW")
	await[bool](w, "pay for a whole battle of 30 s",
		`/earned\s+[1-9]/i.test(text("reward")) && !document.querySelector(".unpaid")`)
	await[bool](idler, "the reason for no pay", `/earned\s+0.*pressed no key/is.test(text("reward"))`)
}

func TestAResultOutlivesAReload(t *testing.T) {
	t.Parallel()
	// With this, the duel is too short to pay however slow the machine is.
	rules := editedRules(t, "tanks", "economy.yaml", "least_time: 15s", "least_time: 10m")
	// Bo must give up before Zoë's absence costs her the duel.
	editRuleFile(t, rules, "game.yaml", "grace: 30s", "grace: 5m")
	url := startServer(t, t.TempDir(), "--rules="+rules).url
	browser := startBrowser(t)
	zoe := openWindow(browser, t, url)
	zoe.enterAsGuest("Zoë")
	bo := openWindow(browser, t, url)
	bo.enterAsGuest("Bo")
	zoe.press("#people .invite")
	bo.press("#standing .accept")
	await[bool](zoe, "both in the duel",
		`battle?.roster.size === 2 && [...battle.roster.values()].every(({away}) => !away)`)

	zoe.do(chromedp.Navigate("about:blank"))
	bo.press("#surrender", "#question .danger")
	await[bool](bo, "the cost of giving up",
		`text("verdict") === "DEFEAT" && text("reward").includes("Giving up earns nothing.")`)

	const won = `text("verdict") === "VICTORY" && document.getElementById("verdict").checkVisibility() &&
		/new rating\s+1516.*must last at least 10 minutes/is.test(text("reward")) &&
		text("results").includes("Bo (gave up)")`
	zoe.do(chromedp.Navigate(url))
	await[bool](zoe, "the result that came while she was away", won)
	zoe.do(chromedp.Reload())
	await[bool](zoe, "the result after a reload", won)
	zoe.press("#change")
	zoe.find("#play")
	zoe.do(chromedp.Reload())
	zoe.find("#play")
}

// showSavedResult has a window draw the end screen of a battle of four teams, of which the first two tie.
func showSavedResult(w window, team, seats int) {
	w.t.Helper()
	await[bool](w, "the result to be saved", `(addEventListener("pagehide", () =>
		sessionStorage.setItem("last-battle", JSON.stringify({
		id: "b", seat: args[0], team: args[0], player: window.me,
		scene: {game: "tanks", mode: "deathmatch", teams: 4, seats: args[1]},
		occupants: [{seat: args[0], name: "Zoë"}],
		ended: {battle: "b", reason: "finished", result: {winner: -1, tied: [0, 1], scores: [5, 5, 3, 0], seats: []}},
	}))), window.me = fogline.welcome.player.id, true)`, team, seats)
	w.do(chromedp.Reload())
}

func TestOnlyTeamsThatTieForFirstAreToldOfADraw(t *testing.T) {
	t.Parallel()
	w := openWindow(startBrowser(t), t, startServer(t, t.TempDir()).url)
	w.enterAsGuest("Zoë")
	for _, c := range []struct {
		team, seats     int
		verdict, detail string
	}{
		{3, 8, "DEFEAT", "Team 1 and Team 2 tie for first"},
		{0, 8, "DRAW", "Allies and Team 2 tie for first"},
		{3, 4, "4TH PLACE", "Bot 1 and Bot 2 tie for first"},
	} {
		showSavedResult(w, c.team, c.seats)
		await[bool](w, c.verdict,
			`text("verdict") === args[0] && text("verdict-detail") === args[1]`, c.verdict, c.detail)
	}
}
