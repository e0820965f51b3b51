//go:build long

package browser_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
)

// A sample is one drawn frame: its time, the unit's position, and how far the frame is behind the
// newest batch.
type sample struct{ Millis, X, Y, BehindMillis float64 }

// TestMeasureMotion only logs, since its figures depend on the machine. test/smoothness.test.ts has the assertions.
func TestMeasureMotion(t *testing.T) {
	if !*measureNetworks {
		t.Skip("give -networks to measure")
	}
	const watchFor = 30 * time.Second
	for _, game := range []string{"tanks", "goblins", "cards"} {
		for _, network := range []struct {
			name string
			conditions
		}{{"perfect", perfect}, {"jittery", jittery}, {"stalling", stalling}} {
			t.Run(game+"/"+network.name, func(t *testing.T) {
				var rules []string
				if game != "cards" {
					rules = append(rules, rulesWithPlainMap(t, game))
				}
				w := openWindow(startBrowser(t), t,
					startServerBehind(t, newLink(t, network.conditions), game, rules...))
				startMoving(w, game)
				time.Sleep(6 * time.Second) // It gathers speed, and the playback learns the network.
				w.execute(
					`const samples = window.samples = [], view = foglinePicture, unit = view.entities.get(own?.id);
					requestAnimationFrame(function note(Millis) {
						requestAnimationFrame(note);
						const [X, Y] = unit ? [unit.get("body.x"), unit.get("body.y")] : [view.tick, 0];
						samples.push({Millis, X, Y, BehindMillis: view.secondsUntil(battle.view.tick) * 1000});
					})`)
				time.Sleep(watchFor)
				logMotion(t, await[[]sample](w, "the samples", `samples`))
				w.screenshot("moving")
			})
		}
	}
}

// startMoving makes a tank drive in a circle, or a goblin walk east. No card walks for long, so in
// cards the tick on show stands in for a position.
func startMoving(w window, game string) {
	if game == "cards" {
		w.enterAsGuest("")
		w.press("#play")
		await[bool](w, "the duel", `battle?.view.tick > 0`)
		return
	}
	w.playAlone()
	w.key(input.DispatchKeyEventTypeKeyDown,
		map[string][]string{"tanks": {"KeyW", "KeyD"}, "goblins": {"KeyD"}}[game]...)
}

func logMotion(t *testing.T, samples []sample) {
	var speeds, behind []float64
	var way float64
	for i, to := range samples[1:] {
		step := math.Hypot(to.X-samples[i].X, to.Y-samples[i].Y)
		way += step
		speeds = append(speeds, step/(to.Millis-samples[i].Millis))
		behind = append(behind, to.BehindMillis)
	}
	millis := samples[len(samples)-1].Millis - samples[0].Millis
	slices.Sort(speeds)
	slices.Sort(behind)
	share := func(least, under float64) float64 {
		from, _ := slices.BinarySearch(speeds, least*way/millis)
		to, _ := slices.BinarySearch(speeds, under*way/millis)
		return 100 * float64(to-from) / float64(len(speeds))
	}
	t.Logf(
		"measured: %.0f pictures/s at %.0f a second; within 15%% of that speed %.1f%%, still %.1f%%, "+
			"jumps %.2f%%, fastest %.1f times; buffer %.0f ms",
		1000*float64(len(speeds))/millis, 1000*way/millis, share(0.85, 1.15), share(0, 0.01), share(3, math.Inf(1)),
		speeds[len(speeds)-1]*millis/way, behind[len(behind)/2])
}
