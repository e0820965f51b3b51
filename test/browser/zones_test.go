//go:build long

package browser_test

import (
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// recordFrames notes, for each crossing, the time between the last frame that showed the player's unit in one zone and
// the first that showed it in the next, and the longest time between any two frames meanwhile.
const recordFrames = `
	window.crossings = [];
	let last = { id: fogline.battle.id, unitAt: performance.now(), frameAt: performance.now(), longest: 0 };
	requestAnimationFrame(function frame() {
		requestAnimationFrame(frame);
		const now = performance.now();
		const { id } = fogline.battle;
		const picture = window.foglinePicture;
		if (picture.having("object.team").length > 0) {
			last.longest = Math.max(last.longest, now - last.frameAt);
			last.frameAt = now;
		}
		if (picture.having("controls.driven").some((unit) => unit.get("controls.driven"))) {
			if (id !== last.id) {
				crossings.push({ Pictures: last.longest, Unit: now - last.unitAt });
			}
			last = { id, unitAt: now, frameAt: now, longest: 0 };
		}
	});`

func TestDrivingThroughAGate(t *testing.T) {
	t.Parallel()
	rules := editedRules(t, "tanks", "game.yaml", "x: 4820, y: 300, heading: 135", "x: 560, y: 540, heading: 60")
	w := openWindow(startBrowser(t), t, startServer(t, t.TempDir(), "--rules", rules).url)
	w.enterAsGuest("Ada")
	w.find("#play")
	w.execute(`fogline.play("tanks", "frontier")`)
	home := awaitOwnUnit(w)
	w.execute(recordFrames + `fogline.battle.controls.command("move", { x: 560, y: 540 });`)
	await[bool](w, "the dunes", `crossings.length === 1 && battle.zone.name === "dunes"`)
	if dunes := awaitOwnUnit(w); dunes.Battle == home.Battle || dunes.Seat != home.Seat {
		t.Errorf("the gate led from %+v to %+v", home, dunes)
	}
	w.screenshot("gate")

	w.tap("KeyM")
	await[bool](w, "the world map", `/The Dunes[^]*You are here[^]*The Peaks/.test(text("world-map"))`)
	w.screenshot("world-map")

	// The gate is behind the tank. The key stays down through it, so the tank backs into the homeland's gate too.
	w.tap("KeyM")
	w.key(input.DispatchKeyEventTypeKeyDown, "KeyS")
	type gaps struct{ Pictures, Unit float64 }
	for _, gap := range await[[]gaps](w, "three more crossings", `crossings.length >= 4 && crossings`) {
		t.Logf("measured: %.0f ms between pictures, and %.0f ms without the unit", gap.Pictures, gap.Unit)
	}
	w.key(input.DispatchKeyEventTypeKeyUp, "KeyS")

	w.do(chromedp.EmulateViewport(390, 780))
	w.press("#show-world")
	await[bool](w, "the world map to fit", `
		document.getElementById("world-map").getBoundingClientRect().right <= innerWidth && text("world-map")`)
	w.screenshot("world-map-narrow")
}
