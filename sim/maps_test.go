package sim_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

var drawnRules = edited("  yard: {size: 256, scatter: {kind: crate, count: 3}}\n", `  yard:
    size: [640, 320]
    mirror: true
    heights:
      step: 12
      rows: |
        ..4..
        ..4..
    hills: {at: [{x: 72, y: 40}, {x: 72, y: 104}], across: 64, height: 80}
    ground:
      - {texture: grass}
      - {texture: snow, above: 70}
      - {texture: road, at: [{x: 8, y: 296}, {x: 200, y: 296}], across: 16}
    objects:
      - kind: wall
        at:
          - {x: 200, y: 100, heading: 90}
      - {kind: crate, at: {x: 320, y: 160}}
    places:
      - {use: spawn, team: 0, x: 100, y: 200, radius: 40}
      - {use: capture, x: 320, y: 60}
`) + "  wall: {visible: static, body: {length: 100, width: 10, height: 20}}\n"

func TestADrawnMap(t *testing.T) {
	rules := testutil.Must(load(drawnRules))
	w := testutil.Must(sim.New(rules, sim.Setup{Seed: 1}))
	m := w.Scene().Map
	for _, c := range []struct {
		what         string
		x, y, height int
		texture      string
	}{
		{"the ridge's crest", 72, 72, 80, "snow"},
		{"its mirror image", 568, 248, 80, "snow"},
		{"half-way down it, (1 − ¼)² × 80", 88, 72, 45, "grass"},
		{"8 px from the middle of the picture's 4, 48 × 120/128", 312, 200, 45, "grass"},
		{"the road", 104, 296, 0, "road"},
		{"beside it", 104, 280, 0, "grass"},
	} {
		cell := c.y/16*40 + c.x/16
		height := int(m.Heights[cell])
		texture := m.Textures[m.Ground[cell]]
		if height != c.height || texture != c.texture {
			t.Errorf("%s is %s at %d px", c.what, texture, height)
		}
	}
	wall, _ := rules.Kind("wall")
	wantScenery := []protocol.Scenery{
		{Kind: int(wall), X: 200, Y: 100, Heading: 90},
		{Kind: int(wall), X: 440, Y: 220, Heading: 270},
	}
	if !reflect.DeepEqual(m.Scenery, wantScenery) {
		t.Errorf("the scenery is %v", m.Scenery)
	}
	want := []protocol.Place{
		{Use: "spawn", Team: 0, X: 100, Y: 200, Radius: 40}, {Use: "spawn", Team: 1, X: 540, Y: 120, Radius: 40},
		{Use: "capture", Team: -1, X: 320, Y: 60, Radius: 64}, {Use: "capture", Team: -1, X: 320, Y: 260, Radius: 64},
	}
	if !reflect.DeepEqual(m.Places, want) {
		t.Errorf("the places are %v", m.Places)
	}
	if restored := testutil.Must(sim.Restore(rules, w.Snapshot())).Scene().Map; !reflect.DeepEqual(restored, m) {
		t.Error("the map changes on restoring")
	}

	w.Step(nil, nil)
	counts := map[string]int{}
	for _, o := range w.Inspect() {
		counts[o.Kind]++
		if o.Kind == "tank" {
			at := space.Vec{X: space.Dist(o.Fields["body.x"]), Y: space.Dist(o.Fields["body.y"])}
			home := w.Places()[w.Party(o.ID).Team]
			if !at.Sub(home.At).Within(home.Radius) {
				t.Errorf("a tank is at %v, outside %v", at, home)
			}
		}
	}
	if counts["crate"] != 1 || counts["tank"] != 2 {
		t.Errorf("want one crate, since the centre has no mirror image, and two tanks; got %v", counts)
	}
}

func TestErrorsInMaps(t *testing.T) {
	for _, c := range [][3]string{
		{
			"x: 100, y: 200",
			"x: 203, y: 140",
			"game.yaml:24: the spawn point at 203,140 is inside the wall at 200,100; move one of them",
		},
		{
			"x: 100, y: 200",
			"x: 440, y: 180",
			"game.yaml:24: the spawn point at 440,180 is inside the wall at 440,220; move one of them",
		},
		{
			"x: 320, y: 160",
			"x: 200, y: 60",
			"game.yaml:22: the crate at 200,60 is inside the wall at 200,100; move one of them",
		},
		{"x: 200, y: 100", "x: 200, y: 400", "game.yaml:21: the wall at 200,400 is off the map, which ends at 640,320"},
		{"[640, 320]", "[640, 20000]", `game.yaml:6: size: "20000" is outside 128 to 16384`},
		{"[640, 320]", "[]", "game.yaml:6: yard needs a size such as 2048, or [2048, 1536] for a width and a height"},
		{
			"mirror: true",
			"for_seats: 2",
			"game.yaml:6: yard grows with for_seats, so nothing in it can be at given points",
		},
		{"..4..\n    hills", "..4.\n    hills", "game.yaml:9: heights has 4 digits in row 2, but 5 in row 1"},
		{"..4..", "..é..", `game.yaml:9: heights has "é" in row 1; use digits and dots`},
		{"use: capture", "use: base", "game.yaml:25: places needs a team for a base"},
		{
			"nothing: {}",
			"nothing: {garrison: {base: keep}}\n  keep: {extends: crate, health: {points: 1}}",
			"game.yaml:3: duel is played on yard, which has no base point for team 0; add one to its places",
		},
	} {
		for _, ending := range []string{"\n", "\r\n"} {
			text := strings.ReplaceAll(strings.Replace(drawnRules, c[0], c[1], 1), "\n", ending)
			if _, err := load(text); err == nil || err.Error() != c[2] {
				t.Errorf("\n got %v\nwant %s", err, c[2])
			}
		}
	}
	_, err := load(edited("size: 256", "size: 12000, for_seats: 1"))
	wantError(t, err, "game.yaml:3: duel with 2 seats needs a map of 16960 px; the most is 16384")
}

func TestScatteredObjectsKeepOffWhatIsPlaced(t *testing.T) {
	rules := testutil.Must(load(edited("scatter: {kind: crate, count: 3}",
		"places: {use: spawn, x: 128, y: 128, radius: 70}, scatter: {kind: crate, count: 8, room: 16}")))
	crates := 0
	for seed := range uint64(20) {
		w := testutil.Must(sim.New(rules, sim.Setup{Seed: seed}))
		for _, o := range w.Inspect() {
			at := space.Vec{X: space.Dist(o.Fields["body.x"]), Y: space.Dist(o.Fields["body.y"])}
			if o.Kind != "crate" {
				continue
			}
			crates++
			if at.Sub(w.Places()[0].At).Within(86 * space.Px) {
				t.Fatalf("seed %d: a crate stands at %v", seed, at)
			}
		}
	}
	if crates < 100 {
		t.Errorf("only %d crates found room", crates)
	}
}
