//go:build long

package browser_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/fogline/fogline/internal/testutil"
)

// rulesWithHeathMap returns a folder of the goblins' rules with one more arena, which is wide and
// empty. How far a goblin walks before its keys come up depends on the machine, and in a stock
// arena it may end in slime, on a trap or on more lice.
func rulesWithHeathMap(t *testing.T) string {
	dir := editedRules(t, "goblins", "game.yaml", "choices: [warren,", "choices: [heath, warren,")
	const heath = "maps: {heath: {size: [4096, 4096], places: {use: spawn, x: 600, y: 600}}}\n"
	testutil.Check(t, os.WriteFile(filepath.Join(dir, "heath.yaml"), []byte(heath), 0o600))
	return dir
}

func TestAPlayerBrawlsAsAGoblin(t *testing.T) {
	t.Parallel()
	url := startServerWith(t, "tanks,goblins", t.TempDir(), "--rules="+rulesWithHeathMap(t)).url
	w := openWindow(startBrowser(t), t, url+"/?game=goblins")
	w.enterAsGuest("Zoë")
	w.setParameter("map", "heath")
	w.setParameter("bots", "off")
	w.press("#play")

	const holds = `document.querySelector(".arsenal [aria-pressed=true]")?.dataset.kind === args[0]`
	await[bool](w, "a pistol", holds, "pistol")
	await[bool](w, "the dungeon to be painted",
		`new Set(field.getContext("2d").getImageData(0, field.height >> 1, field.width, 1).data).size > 32`)

	start := awaitOwnUnit(w)
	w.key(input.DispatchKeyEventTypeKeyDown, "KeyS", "KeyD")
	await[bool](w, "a walk to the south-east",
		`own && own.get("body.x") - args[0] + own.get("body.y") - args[1] > 10`, start.X, start.Y)
	w.key(input.DispatchKeyEventTypeKeyUp, "KeyS", "KeyD")

	w.tap("Digit3")
	await[bool](w, "the third weapon", holds, "shotgun")
	w.do(chromedp.Evaluate[chromedp.Void](`void dispatchEvent(new WheelEvent("wheel", {deltaY: -100}))`))
	await[bool](w, "the wheel to choose the one before", holds, "rifle")
	const rounds = `Number(document.querySelector("[data-kind=rifle] .ammo").innerText)`
	loaded := await[int](w, "the rifle's rounds", rounds)
	w.do(chromedp.MouseEvent(chromedp.MousePressed, 500, 200, chromedp.ButtonLeft))
	await[bool](w, "a shot to be counted", rounds+` < args[0]`, loaded)
	w.do(chromedp.MouseEvent(chromedp.MouseReleased, 500, 200, chromedp.ButtonLeft))

	// After a stall, the last input with the trigger down can reach the battle in the same tick as
	// the next choice of weapon, and fire it. That must not be the launcher, which has one louse.
	w.tap("Digit1")
	await[bool](w, "the pistol again", holds, "pistol")

	// A louse may come and go between two pictures, so the test watches the ticks for it.
	w.tap("Digit0")
	await[bool](w, "the louse launcher", holds, "louse_launcher")
	await[bool](w, "a watch for lice",
		`Boolean(battle.view.on("create", ({kind, seat}) => {
			window.launched ||= kind.name === "louse" && seat === battle.seat;
		}))`)
	w.do(chromedp.MouseEvent(chromedp.MousePressed, 500, 200, chromedp.ButtonLeft))
	await[bool](w, "a louse, and an empty launcher",
		`window.launched && document.querySelector("[data-kind=louse_launcher].spent") !== null`)
	w.do(chromedp.MouseEvent(chromedp.MouseReleased, 500, 200, chromedp.ButtonLeft))

	w.press("#leave", "#question .danger")
	w.find("#play")
	brawl := map[string]string{"map": "warren", "bots": "on", "teams": "16", "kill_limit": "2", "difficulty": "hard"}
	for name, value := range brawl {
		w.setParameter(name, value)
	}
	w.press("#play")
	await[bool](w, "one table of sixteen, with a place and the winner's title", `!results.parentElement.hidden &&
		/VICTORY|DRAW|PLACE/.test(text("verdict")) && results.querySelectorAll("table").length === 1 &&
		new Set([...results.querySelectorAll(".place")].map((place) =>
			getComputedStyle(place).backgroundColor)).size === 16 &&
		/Zoë/.test(text("results")) && /Grub/.test(text("results")) && results.querySelector(".titles .tag") !== null`)
}

func TestTheWeaponsStayInARowInANarrowWindow(t *testing.T) {
	t.Parallel()
	w := openWindow(startBrowser(t), t, startServerWith(t, "goblins", t.TempDir()).url)
	w.do(chromedp.EmulateViewport(420, 800))
	w.enterAsGuest("Zoë")
	w.setParameter("bots", "off")
	w.press("#play")

	await[bool](w, "one row that nothing covers", `((boxes, corners) => boxes.length > 5 && boxes.every((box) =>
		Math.abs(box.top - boxes[0].top) < 5 && box.left >= 0 && box.right <= innerWidth &&
		corners.every((corner) => corner.bottom <= box.top)))(
		...[".arsenal .card", ".corner, #minimap"].map((selector) =>
			[...document.querySelectorAll(selector)].map((found) => found.getBoundingClientRect())))`)
}
