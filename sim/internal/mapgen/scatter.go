package mapgen

import (
	"slices"

	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// maxScatterTries is how many positions are tried for an object before it is left out.
const maxScatterTries = 30

// claimPxBits sets the cell size of the index of occupied ground, to 64 px.
const claimPxBits = 6

// ScatterCost estimates how many neighbours are examined, if each scattered object fits at its
// first try.
func (p *Plan) ScatterCost(seats int) (neighbours int64) {
	widest := p.Tiles.Size
	for _, place := range p.Places {
		widest = max(widest, place.Radius)
	}
	width, height := p.Extent(seats)
	all := p.MaxObjects(seats)
	for _, scatter := range p.Scatter {
		widest = max(widest, scatter.Room)
		side := int64(2*(scatter.Room+widest) + space.Px<<claimPxBits)
		nearby := all * min(side, width) / width * min(side, height) / height
		neighbours += p.scaleToSeats(int64(scatter.Count), seats) * nearby
	}
	return neighbours
}

// claims tracks the circles of ground that are occupied, so that scattered objects keep clear of
// them.
type claims struct {
	index *space.Index
	// circles[i] is item i+1 of the index.
	circles []space.Circle
}

func (c *claims) add(at space.Vec, radius space.Dist) {
	c.circles = append(c.circles, space.Circle{At: at, Radius: radius})
	c.index.Add(len(c.circles), at, radius)
}

func (c *claims) overlaps(at space.Vec, radius space.Dist) bool {
	return slices.ContainsFunc(c.index.AppendNear(nil, space.Around(at, radius)), func(item int32) bool {
		other := c.circles[item-1]
		return at.Sub(other.At).Within(radius + other.Radius)
	})
}

// scatter appends the randomly positioned objects to those already placed.
func (g *generator) scatter(placed []Placement, places []rules.Place, outlines Outlines) []Placement {
	taken := &claims{index: space.NewIndex(g.bounds.Max, claimPxBits, int(g.MaxObjects(g.seats))+len(places)+1)}
	for _, p := range placed {
		if outline := outlines(p.Kind); outline != nil {
			taken.add(p.At, outline.Radius())
		}
	}
	for _, p := range places {
		taken.add(p.At, p.Radius)
	}

	for _, scatter := range g.Scatter {
		var last space.Vec
		count := int(g.scaleToSeats(int64(scatter.Count), g.seats))
		for i := 0; i*len(g.mirroredPoints(last)) < count; i++ {
			inClump := i%int(scatter.Clump) > 0
			at, found := g.findRoom(taken, scatter.Room, inClump, last)
			if !found {
				continue
			}
			degrees := g.rand.Below(360)
			for side, image := range g.mirroredPoints(at) {
				heading := space.Angle((degrees + 180*side) * int(space.FullTurn) / 360)
				placed = append(placed, Placement{Kind: scatter.Kind, At: image, Heading: heading})
				taken.add(image, scatter.Room)
			}
			last = at
		}
	}
	return placed
}

// findRoom looks for a free circle at random. For an object in a clump, the first half of the tries
// are near the previous object.
func (g *generator) findRoom(taken *claims, radius space.Dist, inClump bool, previous space.Vec) (space.Vec, bool) {
	for try := range maxScatterTries {
		at := g.rand.In(g.bounds)
		if inClump && try < maxScatterTries/2 {
			at = previous.Add(g.rand.Disc(4 * radius))
		}
		at = wholePx(at)
		overlapsOwnImage := g.Mirror && g.bounds.Max.Sub(at).Sub(at).Within(2*radius)
		if g.bounds.Grown(-radius).Contains(at) && !overlapsOwnImage && !taken.overlaps(at, radius) {
			return at, true
		}
	}
	return space.Vec{}, false
}
