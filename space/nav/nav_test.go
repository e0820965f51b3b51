package nav_test

import (
	"math"
	"testing"

	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/space/nav"
)

const side = 640 * space.Px

func px(x, y space.Dist) space.Vec { return space.Vec{X: x * space.Px, Y: y * space.Px} }

func box(at, size space.Vec, heading space.Angle) space.Solid {
	return space.Solid{Shape: &space.Shape{Half: size.Scale(space.One / 2)}, At: at, Facing: heading.Dir()}
}

func gridOf(solids ...space.Solid) *nav.Grid {
	g := nav.NewGrid(space.Vec{X: side, Y: side}, 30*space.Px)
	for i := range solids {
		g.Block(&solids[i])
	}
	return g
}

// fullPath returns the start and every waypoint. It searches again from the end of a partial path.
func fullPath(g *nav.Grid, request nav.Request) []space.Vec {
	s := nav.NewSearch(g)
	points := []space.Vec{request.From}
	for partial := true; partial && len(points) < 200; request.From = points[len(points)-1] {
		s.Start(g, request)
		s.Run(math.MaxInt32)
		path := s.Path()
		points = append(points, path.Points[:path.Len]...)
		partial = path.Partial
	}
	return points
}

// flood returns the centres of the cells that a unit can get to.
func flood(g *nav.Grid, from space.Vec, radius space.Dist) map[space.Vec]bool {
	reached := map[space.Vec]bool{}
	for todo := []space.Vec{centre(from)}; len(todo) > 0; todo = todo[1:] {
		if at := todo[0]; !reached[at] && g.Open(at, radius) {
			reached[at] = true
			todo = append(todo, at.Add(px(16, 0)), at.Add(px(-16, 0)), at.Add(px(0, 16)), at.Add(px(0, -16)))
		}
	}
	return reached
}

func centre(v space.Vec) space.Vec {
	return space.Vec{X: v.X/nav.Cell*nav.Cell + nav.Cell/2, Y: v.Y/nav.Cell*nav.Cell + nav.Cell/2}
}

func randomCase(seed int) (g *nav.Grid, solids []space.Solid, request nav.Request) {
	rand := space.Rand(seed)
	bounds := space.Rect{Max: px(639, 639)}
	for range 4 + rand.Below(16) {
		solids = append(solids,
			box(rand.In(bounds), rand.In(space.Rect{Min: px(4, 4), Max: px(260, 30)}), rand.Angle()))
	}
	g = gridOf(solids...)
	request = nav.Request{To: rand.In(bounds), Radius: space.Between(&rand, space.Px, 24*space.Px)}
	for !g.Open(request.From, request.Radius) {
		request.From = rand.In(bounds)
	}
	return g, solids, request
}

func TestAPathIsWalkableAndGetsAsNearAsAFloodFill(t *testing.T) {
	arrived, fellShort := 0, 0
	for seed := range 400 {
		g, solids, request := randomCase(seed)
		points := fullPath(g, request)
		for i, to := range points[1:] {
			for part := space.Ratio(0); part <= space.One; part += space.One / 128 {
				at := points[i].Add(to.Sub(points[i]).Scale(part))
				room := min(at.X, at.Y, side-at.X, side-at.Y)
				for _, solid := range solids {
					room = min(room, solid.Distance(at))
				}
				if room < request.Radius {
					t.Fatalf("seed %d: leg %d has %d px of room for a radius of %d",
						seed, i, room.Pixels(), request.Radius.Pixels())
				}
			}
		}
		end := points[len(points)-1]
		reached := flood(g, request.From, request.Radius)
		if reached[centre(request.To)] {
			arrived++
			if end != request.To {
				t.Fatalf("seed %d: a flood fill gets to %v, and the path ends at %v", seed, request.To, end)
			}
			continue
		}
		fellShort++
		for at := range reached {
			if at.Sub(request.To).Squared() < end.Sub(request.To).Squared() {
				t.Fatalf("seed %d: the path ends at %v, and %v is nearer to %v", seed, end, at, request.To)
			}
		}
	}
	if arrived < 100 || fellShort < 100 {
		t.Errorf("%d goals could be reached and %d not, which is too few of one sort", arrived, fellShort)
	}
}

func TestASearchKeepsToItsBudgetAndResumesFromWhatItSpent(t *testing.T) {
	for seed := range 60 {
		g, _, request := randomCase(seed)
		stepwise := nav.NewSearch(g)
		resumed := nav.NewSearch(g)
		stepwise.Start(g, request)
		for finished := false; !finished; {
			before := stepwise.Spent()
			resumed.Start(g, request)
			resumed.Run(before)
			finished = stepwise.Run(40)
			if resumed.Run(40) != finished || resumed.Spent() != stepwise.Spent() || resumed.Path() != stepwise.Path() {
				t.Fatalf("seed %d: resumed after %d, the search goes otherwise", seed, before)
			}
			if spent := stepwise.Spent() - before; spent > 80 {
				t.Fatalf("seed %d: spent %d of a budget of 40", seed, spent)
			}
		}
	}
}

func TestOnlyASmallUnitTakesTheGap(t *testing.T) {
	// A wall down the middle has a gap from y = 288 to 352, and ends at y = 500.
	g := gridOf(box(px(320, 144), px(10, 288), 0), box(px(320, 426), px(10, 148), 0))
	request := nav.Request{From: px(100, 320), To: px(540, 320), Radius: 10 * space.Px}
	if points := fullPath(g, request); len(points) != 2 {
		t.Errorf("a radius of 10 goes by %v, want a straight line", points)
	}
	roundTheEnd := func(what string) {
		points := fullPath(g, request)
		if len(points) > 5 || points[len(points)/2].Y < 500*space.Px || points[len(points)-1] != request.To {
			t.Errorf("%s goes by %v, want a few waypoints round the wall's end", what, points)
		}
	}
	request.Avoid[0] = space.Circle{At: px(320, 320), Radius: 20 * space.Px}
	roundTheEnd("a unit that avoids something in the gap")
	request.Avoid[0] = space.Circle{}
	request.Radius = 30 * space.Px
	roundTheEnd("a radius of 30")
}

func TestAUnitAgainstAWallLeavesOnItsOwnSide(t *testing.T) {
	g := gridOf(box(px(320, 320), px(4, 640), 0))
	for _, at := range fullPath(g, nav.Request{From: px(310, 320), To: px(500, 320), Radius: 8 * space.Px})[1:] {
		if at.X > 300*space.Px {
			t.Errorf("the path goes to %v, which is at or beyond the wall", at)
		}
	}
	if !g.Clear(px(310, 328), px(100, 300), 8*space.Px) || g.Clear(px(310, 320), px(500, 320), 8*space.Px) {
		t.Error("want a clear line away from the wall, and none through it")
	}
}
