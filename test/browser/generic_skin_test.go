//go:build long

package browser_test

import (
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/chromedp/cdproto/input"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

const gardenRules = `
game: garden
title: Garden
modes:
  stroll: {title: Stroll, map: lawn, seats: 2, match: match, team: team, seat: seat}
kinds:
  match: {visible: always, match: {}}
  team: {visible: always, score: {}}
  seat: {visible: always, spawner: {units: gardener}}
  gardener:
    look: {shape: art/gardener.svg}
    body: {circles: {radius: 14}, height: 14, mass: 70}
    controls: {}
    walker: {speed: 100}
    sight: {range: 300}
    sow: {key: R, seeds: 5}
maps:
  lawn:
    size: [640, 640]
    places: [{use: spawn, x: 320, y: 320, radius: 100}]
`

type sowSpec struct {
	Key   string `rule:"key" doc:"Its letter."`
	Seeds int32  `rule:"seeds" doc:"How many it has."`
}

type sowState struct{ seeds int32 }

func (s *sowState) Fields(f *sim.Fields) { f.Show("seeds", &s.seeds, sim.Owner, sim.AsCount) }

// sow spends a seed on its command, and gets them all back on the key gather.
var sow = sim.Define[sowSpec, sowState](sim.Definition{
	Name: "sow",
	Keys: []string{"gather"},
	Commands: []protocol.Signal{{
		Name:   "sow",
		Fields: protocol.Fields{{Name: "x", Unit: "px", Max: space.MaxSide.Pixels()}},
	}},
	Events: []protocol.Signal{{Name: "seed_sown", Fields: protocol.Fields{{Name: "furrow"}}}},
	Install: func(w *sim.World) {
		sowers := sim.TableOf[sowSpec, sowState](w)
		garage := components.GarageOf(w)
		sown := w.Event("seed_sown")
		gather := w.Key("gather")
		w.OnCommand("sow", func(seat int, args []int32) {
			sowers.Get(garage.Driven(int16(seat))).State.seeds--
			sown.Emit(sim.ToSeat(int16(seat)), args[0])
		})
		w.On(sim.PhaseDrive, func() {
			for sower := range sowers.All() {
				if held, _ := w.Controls(int(w.Party(sower.ID).Seat)); held.Keys&gather != 0 {
					sower.State.seeds = sower.Spec.Seeds
				}
			}
		})
	},
})

// gardenGame is a game that the client has no skin for.
func gardenGame() sim.Game {
	files := fstest.MapFS{"game.yaml": {Data: []byte(gardenRules)}}
	return sim.Game{Name: "garden", Files: files, Components: append(components.Stock(), sow)}
}

func TestAGameWithNoSkinIsPlayedFromItsDescription(t *testing.T) {
	t.Parallel()
	web := t.TempDir()
	const magenta = `<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8">
		<rect width="8" height="8" fill="#f0f"/></svg>`
	testutil.Check(t, os.CopyFS(filepath.Join(web, "art"), fstest.MapFS{"gardener.svg": {Data: []byte(magenta)}}))
	w := openWindow(startBrowser(t), t, startServerWith(t, "garden", t.TempDir(), "--web="+web).url)
	w.enterAsGuest("Ada")
	await[bool](w, "only the pages that it has a use for",
		`[...pages.querySelectorAll("button")].map((tab) => tab.dataset.tab).join() ===
		"play,clan,history,inbox,account"`)
	w.press("#play")

	// The component asks for R. The key gather gets the first of its letters that is free.
	await[bool](w, "its own controls, and none of a tank's",
		`own && [...document.querySelectorAll(".help > *")].map((cell) => cell.textContent)
		.join().startsWith("W A S D,walk,T,gather,R,sow,Tab")`)
	await[bool](w, "the studio's picture",
		`new Uint32Array(field.getContext("2d").getImageData(0, 0, field.width, field.height).data.buffer)
			.includes(0xffff00ff)`)

	const seeds = `document.querySelector(".gauges").innerText.replace(/\s+/g, " ") === "SOW (R) " + args[0]`
	w.key(input.DispatchKeyEventTypeKeyDown, "KeyT")
	await[bool](w, "the held key to fill the gauge", seeds, 5)
	w.key(input.DispatchKeyEventTypeKeyUp, "KeyT")
	// Beyond an edge of the map, the nearest place on it is the same wherever the camera is.
	for i, edge := range []struct{ cursor, x float64 }{{-5000, 0}, {5000, 640}} {
		w.execute(`dispatchEvent(new MouseEvent("mousemove", {clientX: args[0]}))`, edge.cursor)
		w.tap("KeyR")
		await[bool](w, "the command to spend a seed", seeds, 4-i)
		await[bool](w, "the event, with the cursor's place", `toast.textContent === "Seed sown · furrow " + args[0]`,
			edge.x)
	}
}
