//go:build long

package browser_test

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/fogline/fogline/internal/server/datadir"
	"github.com/fogline/fogline/internal/testutil"
)

// rulesThatPayAtOnce are those of tanks, except that a duel need not last to pay.
func rulesThatPayAtOnce(t *testing.T) string {
	return editedRules(t, "tanks", "economy.yaml", "least_time: 15s", "least_time: 0s")
}

func TestTwoPlayersOnTwoNodesMeetInADuel(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	rules := "--rules=" + rulesThatPayAtOnce(t)
	first := startServer(t, data, rules)
	storage, err := datadir.Address(data)
	testutil.Check(t, err)
	second := startServer(t, data, rules, "--join="+storage)
	browser := startBrowser(t)
	zoe := openWindow(browser, t, first.url)
	rival := openWindow(browser, t, second.url)

	const name, line = "<i>Rival</i>", `<img src=x onerror="alert(1)"> 你好`
	zoe.press("[data-tab=register]")
	zoe.fill("#register [name=name]", "Zoë")
	zoe.fill("#register [name=password]", "correct horse"+kb.Enter)
	rival.enterAsGuest(name)
	await[bool](zoe, "the hub", `text("player") === "Zoë" && text("balance") === "0" && text("rating") === "1500"`)

	await[bool](zoe, "no choice of game, since there is one", `games.hidden && location.search === ""`)
	zoe.press("[data-tab=bank]", "#claim")
	await[bool](zoe, "the daily grant", `text("balance") === "300" && text("page").includes("+300")`)
	zoe.press("[data-tab=shop]", "[data-item=buggy] .buy")
	await[bool](zoe, "the price to be paid", `text("balance") === "50"`)
	zoe.press("[data-tab=headquarters]", "[data-item=buggy] .equip")
	await[bool](zoe, "the buggy to be equipped", `fogline.profile.careers.tanks.loadout.includes("buggy")`)
	zoe.press("#loadout [data-item=buggy] .lead")
	await[bool](zoe, "the buggy to lead", `fogline.profile.careers.tanks.loadout[0] === "buggy"`)

	rival.fill("#lobby-line", line+kb.Enter)
	await[bool](zoe, "the rival's name and line, as text", `text("people").includes(args[0]) &&
		text("lobby-lines") === args.join(" ") && !hub.querySelector("i, img")`, name, line)

	zoe.press("#people .invite")
	const invited = `!standing.hidden && text("standing").includes("Zoë invites you")`
	await[bool](rival, "the invitation", invited)
	await[bool](zoe, "to wait for the rival, named as text", `text("standing").includes(args[0])`, name)
	rival.do(chromedp.Reload())
	await[bool](rival, "the invitation to be back", invited)
	rival.press("#standing .accept")

	await[bool](zoe, "a duel in the buggy", `own?.kind.name === "buggy" && battle.scene.mode === "duel"`)
	if a, b := awaitOwnUnit(zoe), awaitOwnUnit(rival); a.Battle != b.Battle {
		t.Fatalf("want one battle, got %+v and %+v", a, b)
	}
	drive(zoe)
	rival.key(input.DispatchKeyEventTypeKeyDown, "Enter")
	rival.fill("#battle-line", "<i>well met</i>"+kb.Enter)
	await[bool](zoe, "the battle's chat, as text", `text("battle-lines") === args[0] + " <i>well met</i>"`, name)
	rival.press("#surrender", "#question .danger")

	await[bool](zoe, "a victory, its pay and the new rating", `text("verdict") === "VICTORY" &&
		/earned\s+150.*balance\s+200.*new rating\s+1516\s+\+16/is.test(text("reward"))`)
	await[bool](rival, "a defeat and the new rating",
		`text("verdict") === "DEFEAT" && /new rating\s+1484\s+−16/i.test(text("reward"))`)
	zoe.press("#change", "[data-tab=leaderboard]")
	await[bool](zoe, "the hub and the leaderboard to agree", `text("balance") === "200" && text("rating") === "1516" &&
		/1\s+Zoë\s+1516.*2\s+<i>Rival<\/i>\s+1484/s.test(text("page"))`)
}

func TestAGuestRegistersAndSharesAPrivateBattle(t *testing.T) {
	t.Parallel()
	url := startServer(t, t.TempDir()).url
	browser := startBrowser(t)
	w := openWindow(browser, t, url)
	w.enterAsGuest("Ada")
	guest := await[string](w, "the guest's id", `fogline.profile.id`)

	w.press("[data-tab=account]")
	w.fill("#link [name=password]", "correct horse"+kb.Enter)
	await[bool](w, "the guest to be registered", `text("player") === "Ada" && !fogline.profile.guest`)
	w.press("#sign-out")
	w.fill("#sign-in [name=name]", "ADA")
	w.fill("#sign-in [name=password]", "correct hors"+kb.Enter)
	await[bool](w, "an error", `text("sign-in").includes("The name or the password is wrong.")`)
	w.fill("#sign-in [name=password]", "e"+kb.Enter)
	await[bool](w, "the same account", `!hub.hidden && fogline.profile?.id === args[0]`, guest)

	w.press("[data-tab=play]", "[data-tab=private]")
	w.setParameter("team_size", "2")
	w.press("#play")
	link := await[string](w, "a link into the team", `document.querySelectorAll("#question input")[1]?.value`)
	friend := openWindow(browser, t, link)
	friend.fill("#name", "Bo"+kb.Enter)
	await[bool](w, "the friend to be in the team",
		`[...battle.roster.values()].some(({seat, name}) => name === "Bo" && battle.teamOf(seat) === battle.team)`)
}
