package mapgen

import (
	"iter"

	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// Map is what stays of a map for a whole battle.
type Map struct {
	Terrain *space.Terrain
	// Ground holds an index into Textures for each cell. Both are empty if the plan paints none.
	Textures []string
	Ground   []byte
	Places   []rules.Place
}

// Placement is an object on a new map.
type Placement struct {
	Kind    rules.Kind
	At      space.Vec
	Heading space.Angle
}

// Outlines gives each kind's outline, or nil for one that is not solid.
type Outlines func(rules.Kind) *space.Shape

type generator struct {
	*Plan
	seats  int
	rand   *space.Rand
	bounds space.Rect
	cells  space.Lattice
}

func (p *Plan) generator(seats int, rand *space.Rand) *generator {
	width, height := p.Extent(seats)
	size := space.Vec{X: space.Dist(width), Y: space.Dist(height)}
	return &generator{Plan: p, seats: seats, rand: rand, bounds: space.Rect{Max: size}, cells: space.NewLattice(size, 4)}
}

// Generate makes the map for a battle whose size has been checked.
func (p *Plan) Generate(seats int, rand *space.Rand, outlines Outlines) (m Map, placed []Placement, err error) {
	g := p.generator(seats, rand)
	heights := g.heights()
	m.Textures, m.Ground = g.ground(heights)
	m.Terrain, err = space.NewTerrain(g.cells.Cols, g.cells.Rows, heights)
	m.Places = p.Marked()
	return m, g.scatter(g.objects(), m.Places, outlines), err
}

// Marked returns the plan's places, with their twins.
func (p *Plan) Marked() (places []rules.Place) {
	for _, written := range p.Places {
		places = append(places, p.generator(0, nil).places(written)...)
	}
	return append(places, p.Tiles.places()...)
}

func (g *generator) places(p Place) (places []rules.Place) {
	for twin, at := range g.images(wholePx(space.Vec{X: p.X, Y: p.Y})) {
		team := p.Team
		if team >= 0 {
			team ^= int32(twin)
		}
		places = append(places, rules.Place{Use: p.Use, Team: int16(team), At: at, Radius: p.Radius, Heading: facing(p.Heading, twin)})
	}
	return places
}

func (g *generator) objects() (placed []Placement) {
	placed = g.Tiles.objects()
	for _, objects := range g.Objects {
		for _, pose := range objects.At {
			for twin, at := range g.images(wholePx(space.Vec{X: pose.X, Y: pose.Y})) {
				placed = append(placed, Placement{objects.Kind, at, facing(pose.Heading, twin)})
			}
		}
	}
	return placed
}

// wholePx is as finely as clients are told of scenery.
func wholePx(v space.Vec) space.Vec {
	return space.Vec{X: v.X / space.Px * space.Px, Y: v.Y / space.Px * space.Px}
}

func facing(heading space.Turn, twin int) space.Angle {
	return space.Angle(int(heading) + twin*int(space.HalfTurn))
}

// images returns at and, on a mirrored map, its twin. The centre is its own.
func (g *generator) images(at space.Vec) []space.Vec {
	if twin := g.bounds.Max.Sub(at); g.Mirror && twin != at {
		return []space.Vec{at, twin}
	}
	return []space.Vec{at}
}

// lines is images for a line, which is its own twin if it runs back along itself.
func (g *generator) lines(line []space.Vec) [][]space.Vec {
	twin := make([]space.Vec, len(line))
	same := true
	for i, at := range line {
		twin[i] = g.bounds.Max.Sub(at)
		same = same && twin[i] == line[len(line)-1-i]
	}
	if g.Mirror && !same {
		return [][]space.Vec{line, twin}
	}
	return [][]space.Vec{line}
}

func points(written []Point) (line []space.Vec) {
	for _, p := range written {
		line = append(line, space.Vec(p))
	}
	return line
}

// segments goes along a line. A lone point is one of no length.
func segments(line []space.Vec) iter.Seq2[space.Vec, space.Vec] {
	return func(yield func(from, to space.Vec) bool) {
		for i, to := range line {
			if (i > 0 || len(line) == 1) && !yield(line[max(0, i-1)], to) {
				return
			}
		}
	}
}

// stroke visits the cells within radius of a line, once for each segment that they are near.
func (g *generator) stroke(line []space.Vec, radius space.Dist, visit func(cell int, squaredDistance int64)) {
	for from, to := range segments(line) {
		dir, length := to.Sub(from).Split()
		w := g.cells.Under(space.Spanning(from, to).Grown(radius))
		for row := w.Top; row <= w.Bottom; row++ {
			for col := w.Left; col <= w.Right; col++ {
				off := g.cells.Centre(col, row).Sub(from).Local(dir)
				off.X -= space.Clamp(off.X, 0, length)
				if off.Within(radius) {
					visit(row*g.cells.Cols+col, off.Squared())
				}
			}
		}
	}
}
