package mapgen

import (
	"iter"
	"slices"

	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// A Map is the part of a generated map that never changes during a battle.
type Map struct {
	Terrain *space.Terrain
	// Ground holds an index into Textures for each cell. Both are empty if the plan paints none.
	Textures []string
	Ground   []byte
	Places   []rules.Place
}

// A Placement is an object to spawn on a new map.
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

func (p *Plan) newGenerator(seats int, rand *space.Rand) *generator {
	width, height := p.Extent(seats)
	size := space.Vec{X: space.Dist(width), Y: space.Dist(height)}
	return &generator{
		Plan:   p,
		seats:  seats,
		rand:   rand,
		bounds: space.Rect{Max: size},
		cells:  space.NewLattice(size, 4),
	}
}

// Generate builds the map for a battle. The caller must have checked that the plan supports that
// many seats. Scattered objects keep out of the clearings, as they do of the map's own places.
func (p *Plan) Generate(
	seats int, rand *space.Rand, outlines Outlines, clearings []rules.Place,
) (m Map, placed []Placement, err error) {
	g := p.newGenerator(seats, rand)
	heights := g.heights()
	m.Textures, m.Ground = g.paintGround(heights)
	m.Terrain, err = space.NewTerrain(g.cells.Cols, g.cells.Rows, heights)
	m.Places = p.AllPlaces()
	return m, g.scatter(g.objects(), slices.Concat(m.Places, clearings), outlines), err
}

// AllPlaces returns the plan's places, including mirror images and those on tiles.
func (p *Plan) AllPlaces() (places []rules.Place) {
	for _, written := range p.Places {
		places = append(places, p.newGenerator(0, nil).places(written)...)
	}
	return append(places, p.Tiles.places()...)
}

func (g *generator) places(p Place) (places []rules.Place) {
	for side, at := range g.mirroredPoints(wholePx(space.Vec{X: p.X, Y: p.Y})) {
		team := p.Team
		if team >= 0 {
			team ^= int32(side)
		}
		places = append(places, rules.Place{
			Use:     p.Use,
			Team:    int16(team),
			At:      at,
			Radius:  p.Radius,
			Heading: mirroredHeading(p.Heading, side),
		})
	}
	return places
}

func (g *generator) objects() (placed []Placement) {
	placed = g.Tiles.objects()
	for _, objects := range g.Objects {
		for _, pose := range objects.At {
			for side, at := range g.mirroredPoints(wholePx(space.Vec{X: pose.X, Y: pose.Y})) {
				placed = append(placed,
					Placement{Kind: objects.Kind, At: at, Heading: mirroredHeading(pose.Heading, side)})
			}
		}
	}
	return placed
}

// wholePx rounds down to whole pixels, which is the precision with which clients receive scenery.
func wholePx(v space.Vec) space.Vec {
	return space.Vec{X: v.X / space.Px * space.Px, Y: v.Y / space.Px * space.Px}
}

// mirroredHeading returns a heading as written if side is 0, and reversed if side is 1, the mirror
// image.
func mirroredHeading(heading space.Turn, side int) space.Angle {
	return space.Angle(int(heading) + side*int(space.HalfTurn))
}

// mirroredPoints returns a point and, on a mirrored map, its mirror image. The map's centre has
// none.
func (g *generator) mirroredPoints(at space.Vec) []space.Vec {
	if image := g.bounds.Max.Sub(at); g.Mirror && image != at {
		return []space.Vec{at, image}
	}
	return []space.Vec{at}
}

// mirroredLines is like mirroredPoints, for a line. A line that is symmetric about the centre has
// no mirror image.
func (g *generator) mirroredLines(line []space.Vec) [][]space.Vec {
	image := make([]space.Vec, len(line))
	same := true
	for i, at := range line {
		image[i] = g.bounds.Max.Sub(at)
		same = same && image[i] == line[len(line)-1-i]
	}
	if g.Mirror && !same {
		return [][]space.Vec{line, image}
	}
	return [][]space.Vec{line}
}

func points(written []Point) (line []space.Vec) {
	for _, p := range written {
		line = append(line, space.Vec(p))
	}
	return line
}

// segments iterates over a line's segments. A single point counts as a segment of zero length.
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
