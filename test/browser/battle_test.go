//go:build long

package browser_test

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

func TestTwoWindowsPlayOneBattle(t *testing.T) {
	t.Parallel()
	url := startServer(t, t.TempDir()).url
	browser := startBrowser(t)

	names := []string{"Zoë", "<b>markup</b>"}
	windows := []window{openWindow(browser, t, url)}
	windows[0].enterAsGuest(names[0])
	windows = append(windows, openWindow(browser, t, url))
	await[bool](windows[1], "the offer of another guest",
		`/Zoë is open in another window.*another guest/is.test(text("ways-in"))`)
	windows[1].enterAsGuest(names[1])
	for _, w := range windows {
		w.press("#play")
	}

	first := awaitOwnUnit(windows[0])
	second := awaitOwnUnit(windows[1])
	if first.Battle != second.Battle || first.Seat == second.Seat || first.Player == second.Player {
		t.Fatalf("want two guests in one battle, got %+v and %+v", first, second)
	}
	for _, w := range windows {
		await[bool](w, "all allies to be known while the fog hides a living enemy", `
			tanks.filter((tank) => tank.team === battle.team).length === battle.scene.seats / battle.scene.teams &&
			(battle.view.marks.size > 0 || battle.view.having("record.deaths").some((seat) =>
				seat.get("record.deaths") === 0 && tanks.every((tank) => tank.seat !== seat.seat)))`)
		await[bool](w, "the field to be painted",
			`new Set(field.getContext("2d").getImageData(0, field.height >> 1, field.width, 1).data).size > 32`)
	}

	for _, w := range windows {
		drive(w)
		fire(w)
		w.key(input.DispatchKeyEventTypeKeyDown, "Tab")
		await[bool](w, "both names, as text, on the scoreboard",
			`args.every((name) => text("scoreboard").includes(name))`, names[0], names[1])
		w.do(chromedp.Evaluate[chromedp.Void](`dispatchEvent(new Event("blur"))`))
		await[bool](w, "the keys to be released with the focus", `scoreboard.hidden`)
	}

	windows[0].press("#leave", "#question .danger")
	windows[0].find("#play")
	await[bool](windows[1], "the other player to leave the roster", `battle.roster.size === 1`)
}

// fire reloads first, because the seat's bot may have been shooting.
func fire(w window) {
	w.t.Helper()
	w.key(input.DispatchKeyEventTypeKeyDown, "KeyR")
	const magazine = `battle.catalog[own.kind.traits.weapons.slots[0].weapon].weapon.magazine`
	await[bool](w, "a full magazine", `own && own.get("weapons.0.ammo") === `+magazine)
	w.do(chromedp.MouseEvent(chromedp.MousePressed, 400, 150, chromedp.ButtonLeft))
	await[bool](w, "a shot to spend ammunition",
		`own && Math.max(own.get("weapons.0.ammo"), parseInt(document.querySelector(".ammo").innerText)) < `+magazine)
	w.do(chromedp.MouseEvent(chromedp.MouseReleased, 400, 150, chromedp.ButtonLeft))
}
