package components_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// An occluder is an opaque kind. It is a box, or if width is 0, a circle whose diameter is length.
type occluder struct{ length, width, height float64 }

var occluders = []occluder{
	{256, 5, 40}, {200, 4, 40}, {120, 7, 22}, {60, 12, 60}, {4, 4, 40}, {100, 80, 16}, {6, 0, 40}, {70, 0, 24},
	{50, 0, 14}, {40, 30, 13},
}

const (
	eyeHeight    = 18
	targetHeight = 10
)

func sightRules() string {
	var text strings.Builder
	text.WriteString(`game: sight
modes:
  flat: {seats: 2, objects_per_seat: 60, map: flat, match: nothing, team: nothing, seat: nothing}
maps:
  flat: {size: 1024}
kinds:
  nothing: {}
  eye: {body: {circles: {radius: 2}, height: 10}, sight: {range: 2000}}
  quarry: {body: {circles: {radius: 2}, height: 10}}
  bunker: {body: {length: 200, width: 40, height: 30}, opaque: {}}
  tile: {body: {length: 32, width: 32, height: 40}, opaque: {}}
  door: {body: {length: 90, width: 4, height: 40, mass: 100}, opaque: {}}
`)
	for i, b := range occluders {
		shape := fmt.Sprintf("length: %g, width: %g, height: %g", b.length, b.width, b.height)
		if b.width == 0 {
			shape = fmt.Sprintf("circles: {radius: %g}, height: %g", b.length/2, b.height)
		}
		fmt.Fprintf(&text, "  blind%d: {body: {%s}, opaque: {}}\n", i, shape)
	}
	return text.String()
}

// A sightRig is a flat world for testing what team 0 sees.
type sightRig struct {
	*sim.World
	rules *sim.Rules
}

func newSightRig(t *testing.T, rules *sim.Rules) sightRig {
	w, err := sim.New(rules, sim.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	return sightRig{w, rules}
}

func (r sightRig) put(name string, at space.Vec, heading space.Angle) sim.ID {
	kind, _ := r.rules.Kind(name)
	party := sim.Neutral
	if name == "eye" {
		party.Team = 0
	}
	return r.Spawn(kind, sim.Origin{Party: party, At: at.At(0), Heading: heading})
}

type placedOccluder struct {
	occluder
	id      sim.ID
	at      space.Vec
	heading space.Angle
}

// depth returns how far the line from an eye to a target penetrates the occluder. It is negative
// for a miss. It shares no code with the engine: the distance to a convex body is convex along a
// line, so a ternary search finds its minimum.
func (b placedOccluder) depth(eye, target space.Vec) float64 {
	sin, cos := math.Sincos(inDegrees(b.heading) * math.Pi / 180)
	outside := func(part float64) float64 {
		x := inPx(eye.X-b.at.X) + part*inPx(target.X-eye.X)
		y := inPx(eye.Y-b.at.Y) + part*inPx(target.Y-eye.Y)
		above := eyeHeight + part*(targetHeight-eyeHeight) - b.height
		if b.width == 0 {
			return max(math.Hypot(x, y)-b.length/2, above)
		}
		return max(math.Abs(x*cos+y*sin)-b.length/2, math.Abs(y*cos-x*sin)-b.width/2, above)
	}
	low, high := 0.0, 1.0
	for range 40 {
		third := (high - low) / 3
		if outside(low+third) < outside(high-third) {
			high -= third
		} else {
			low += third
		}
	}
	return -outside(low)
}

func TestSightAgreesWithExactGeometry(t *testing.T) {
	// Within this many px of an outline, rounding decides.
	const tolerance = 0.1
	rules := load(t, "sight", sightRules())
	outcomes := map[bool]int{}
	for seed := range space.Rand(150) {
		dice := seed
		r := newSightRig(t, rules)
		anywhere := func() space.Vec { return dice.In(r.Terrain().Bounds().Grown(-space.Px)) }
		eye := anywhere()
		r.put("eye", eye, 0)
		var standing []placedOccluder
		for range 12 {
			kind := dice.Below(len(occluders))
			b := placedOccluder{occluder: occluders[kind], at: anywhere(), heading: dice.Angle()}
			if dice.Below(3) == 0 {
				b.heading &^= 1<<13 - 1 // Walls along the axes and the diagonals are the usual ones.
			}
			b.id = r.put(fmt.Sprint("blind", kind), b.at, b.heading)
			standing = append(standing, b)
		}
		targets := map[sim.ID]space.Vec{}
		for range 60 {
			at := anywhere()
			if dice.Below(2) == 0 {
				nearby := standing[dice.Below(12)].at.Add(dice.Disc(30 * space.Px))
				at = r.Terrain().Bounds().Grown(-space.Px).Nearest(nearby)
			}
			targets[r.put("quarry", at, 0)] = at
		}
		// The second round checks that removing a body removes all of its cover, and nobody else's.
		for range 2 {
			r.Step(nil, nil)
			for id, at := range targets {
				deepest := math.Inf(-1)
				deepestShort := math.Inf(-1)
				way, length := at.Sub(eye).Split()
				for _, b := range standing {
					deepest = max(deepest, b.depth(eye, at))
					// What lies on a surface is seen, so the last px of the line may be inside.
					deepestShort = max(deepestShort, b.depth(eye, eye.Add(way.Times(length-space.Px))))
				}
				seen := r.Sees(0, id)
				outcomes[seen]++
				if seen && deepestShort > tolerance || !seen && deepest < -tolerance {
					t.Fatalf("seed %d: from %v, seeing %v is %v, though the line is %.2f px deep",
						seed, eye, at, seen, deepest)
				}
			}
			for _, b := range standing[:len(standing)/2] {
				r.Remove(b.id)
			}
			standing = standing[len(standing)/2:]
		}
	}
	if min(outcomes[true], outcomes[false]) < 3000 {
		t.Errorf("the cases are one-sided: %v", outcomes)
	}
}

func TestAThinWallHidesALargeOpaqueBodyRightBehindIt(t *testing.T) {
	r := newSightRig(t, load(t, "sight", sightRules()))
	r.put("eye", vec(500, 300), 0)
	wall := r.put("blind1", vec(500, 477), 0)
	bunker := r.put("bunker", vec(500, 500), 0)
	r.Step(nil, nil)
	if !r.Sees(0, wall) || r.Sees(0, bunker) {
		t.Errorf("the wall is seen: %v; the bunker: %v", r.Sees(0, wall), r.Sees(0, bunker))
	}
}

func TestARowOfTilesIsSeenFromTheSideAndHasNoGaps(t *testing.T) {
	r := newSightRig(t, load(t, "sight", sightRules()))
	r.put("eye", vec(116, 440), 0)
	var tiles, behind []sim.ID
	for x := 100.0; x < 700; x += 32 {
		tiles = append(tiles, r.put("tile", vec(x, 500), 0))
		behind = append(behind, r.put("quarry", vec(x+16, 520), 0))
	}
	r.Step(nil, nil)
	for i := range tiles {
		if !r.Sees(0, tiles[i]) || r.Sees(0, behind[i]) {
			t.Errorf("tile %d is seen: %v; what is behind it: %v", i, r.Sees(0, tiles[i]), r.Sees(0, behind[i]))
		}
	}
}

func TestCoverMovesWithItsBody(t *testing.T) {
	r := newSightRig(t, load(t, "sight", sightRules()))
	r.put("eye", vec(500, 400), 0)
	target := r.put("quarry", vec(500, 600), 0)
	door, _ := r.rules.Kind("door")
	r.Spawn(door, sim.Origin{Party: sim.Neutral, At: vec(400, 500).At(0), Velocity: vec(10, 0).At(0)})
	for x := 410; x <= 600; x += 10 {
		r.Step(nil, nil)
		if hidden := x > 455 && x < 545; r.Sees(0, target) == hidden {
			t.Errorf("with the door at %d, hidden should be %v", x, hidden)
		}
	}
}
