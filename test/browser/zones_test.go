//go:build long

package browser_test

import (
	"fmt"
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
		document.getElementById("world-map").getBoundingClientRect().right <= innerWidth && text("world-map") !== ""`)
	w.screenshot("world-map-narrow")
}

// recordLabels collects every text that is drawn on a canvas.
const recordLabels = `
	window.labels = new Set();
	const { fillText } = CanvasRenderingContext2D.prototype;
	CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
		labels.add(text);
		fillText.call(this, text, ...place);
	};`

func TestSalvageIsHauledHomeOrDroppedOnDeath(t *testing.T) {
	t.Parallel()
	rules := editedRules(t, "tanks", "game.yaml", "x: 4820, y: 300, heading: 135", "x: 720, y: 620, heading: 200")
	editRuleFile(t, rules, "maps/zones.yaml", "kind: patrol_camp", "kind: rock") // Patrols come as far as the gate.
	data := t.TempDir()
	w := openWindow(startBrowser(t), t, startServer(t, data, "--rules", rules).url)
	w.enterAsGuest("Ada")
	w.find("#play")
	w.execute(`fogline.play("tanks", "frontier")`)
	driveTo := func(x, y int, what, until string) {
		t.Helper()
		awaitOwnUnit(w)
		w.execute(`fogline.battle.controls.command("move", { x: args[0], y: args[1] })`, x, y)
		await[bool](w, what, until)
	}
	spawnNear := func(offset float64, args ...string) {
		unit := awaitOwnUnit(w)
		at := fmt.Sprintf("--at=%.0f,%.0f", unit.X+offset, unit.Y)
		runCommand(t, data, append([]string{"admin", "spawn", args[0], unit.Battle, at}, args[1:]...)...)
	}
	const inDunes, carries = `battle.zone.name === "dunes"`, `/salvage\s*80/.test(text("carried"))`

	driveTo(720, 620, "the dunes", inDunes)
	driveTo(520, 1536, "the tank to leave the gate", `own?.get("body.x") > 480`)
	spawnNear(0, "object", "rich_salvage")
	await[bool](w, "the cargo", carries)
	w.do(chromedp.Reload())
	await[bool](w, "the same zone and cargo", `own && `+inDunes+` && `+carries)
	w.screenshot("hauling")

	driveTo(200, 1536, "the homeland", `battle.zone.name === "homeland"`)
	driveTo(540, 520, "the payment", `fogline.profile.currencies?.salvage === 80 && /Nothing/.test(text("carried"))`)
	w.screenshot("banked")

	driveTo(720, 620, "the dunes again", inDunes)
	spawnNear(0, "object", "rich_salvage")
	await[bool](w, "more cargo", carries)
	w.execute(recordLabels)
	for _, offset := range []float64{160, 220, 280} {
		spawnNear(offset, "bot", "warlord", "--team=2")
	}
	await[bool](w, "the cargo to fall", `!own && /Nothing/.test(text("carried"))`)
	await[bool](w, "the marker of the fallen cargo", `labels.has("Your salvage fell here")`)
	w.screenshot("destroyed")
	await[bool](w, "the wallet to be untouched", `fogline.profile.currencies.salvage === 80`)
}
