package sim_test

import (
	"reflect"
	"strings"
	"testing"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

var tiledRules = edited("  yard: {size: 256, scatter: {kind: crate, count: 3}}\n", `  yard:
    ground: {texture: grass}
    tiles:
      size: 64
      legend:
        "█": {kind: wall, heading: 90}
        "1": {use: spawn, team: 1, texture: road}
      rows: |
        █...
        ..1.
`) + "  wall: {visible: static, body: {length: 64, width: 64, height: 20}}\n"

func TestAMapOfTiles(t *testing.T) {
	for _, text := range []string{tiledRules, strings.ReplaceAll(tiledRules, "\n", "\r\n")} {
		rules := testutil.Must(load(text))
		m := testutil.Must(sim.New(rules, sim.Setup{})).Scene().Map
		wall, _ := rules.Kind("wall")
		wantScenery := []protocol.Scenery{{Kind: int(wall), X: 32, Y: 32, Heading: 90}}
		if m.Width != 256 || m.Height != 128 || !reflect.DeepEqual(m.Scenery, wantScenery) {
			t.Errorf("the map is %d by %d, with %v", m.Width, m.Height, m.Scenery)
		}
		wantPlaces := []protocol.Place{{Use: "spawn", Team: 1, X: 160, Y: 96, Radius: 32}}
		if !reflect.DeepEqual(m.Places, wantPlaces) {
			t.Errorf("the places are %v", m.Places)
		}
		for cell, texture := range m.Ground {
			if inTile := cell%16/4 == 2 && cell/16 >= 4; (m.Textures[texture] == "road") != inTile {
				t.Errorf("cell %d is %s", cell, m.Textures[texture])
			}
		}
	}
}

func TestErrorsInTiles(t *testing.T) {
	for _, c := range [][3]string{
		{"..1.", "..2.", `tiles has '2' in row 2, which its legend lacks`},
		{"..1.", "..1", "tiles has 3 characters in row 2, but 4 in row 1"},
		{"..1.", strings.Repeat(".", 129), "tiles has over 128 characters in row 2"},
		{"size: 64", "size: 40", "tiles needs a size that is a multiple of 16"},
		{`"1":`, `"10":`, "10 is not one character"},
		{"use: spawn, team: 1", "use: base", "1 needs a team for a base"},
		{"kind: wall,", "kind: wal,", `"wal" is not a kind`},
		{"ground: {texture: grass}", "size: 512", "yard has tiles, which give its size"},
		{"ground: {texture: grass}", "mirror: true", "yard has tiles with a texture, so it needs a ground"},
		{"    tiles:", "    for_seats: 4\n    tiles:", "yard grows with for_seats"},
		{
			"    tiles:",
			"    places: {use: spawn, x: 30, y: 30}\n    tiles:",
			"the spawn point at 30,30 is inside the wall at 32,32",
		},
	} {
		_, err := load(strings.Replace(tiledRules, c[0], c[1], 1))
		wantError(t, err, c[2])
	}
}
