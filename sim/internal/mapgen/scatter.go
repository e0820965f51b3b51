package mapgen

import (
	"slices"

	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// tries is how many places an object looks at before it is left out.
const tries = 30

const claimPxBits = 6

// Crowding returns about how many neighbours are looked at, if each scattered object finds room at its first try.
func (p *Plan) Crowding(seats int) (neighbours int64) {
	widest := p.Tiles.Size
	for _, place := range p.Places {
		widest = max(widest, place.Radius)
	}
	width, height := p.Extent(seats)
	all := p.Count(seats)
	for _, scatter := range p.Scatter {
		widest = max(widest, scatter.Room)
		side := int64(2*(scatter.Room+widest) + space.Px<<claimPxBits)
		neighbours += p.grown(int64(scatter.Count), seats) * (all * min(side, width) / width * min(side, height) / height)
	}
	return neighbours
}

// scatter adds to the objects that have been placed.
func (g *generator) scatter(placed []Placement, places []rules.Place, outlines Outlines) []Placement {
	taken := space.NewIndex(g.bounds.Max, claimPxBits, int(g.Count(g.seats))+1)
	var claims []space.Circle
	claim := func(at space.Vec, room space.Dist) {
		claims = append(claims, space.Circle{At: at, Radius: room})
		taken.Add(len(claims), at, room)
	}
	for _, p := range placed {
		if outline := outlines(p.Kind); outline != nil {
			claim(p.At, outline.Radius())
		}
	}
	for _, p := range places {
		claim(p.At, p.Radius)
	}
	free := func(at space.Vec, room space.Dist) bool {
		crowds := func(item int32) bool { return at.Sub(claims[item-1].At).Within(room + claims[item-1].Radius) }
		meetsTwin := g.Mirror && g.bounds.Max.Sub(at).Sub(at).Within(2*room)
		return g.bounds.Grown(-room).Contains(at) && !meetsTwin && !slices.ContainsFunc(taken.AppendNear(nil, space.Around(at, room)), crowds)
	}

	for _, scatter := range g.Scatter {
		var last space.Vec
		count := int(g.grown(int64(scatter.Count), g.seats))
		for i := 0; i*len(g.images(last)) < count; i++ {
			for try := range tries {
				at := g.rand.In(g.bounds)
				if i%int(scatter.Clump) > 0 && try < tries/2 {
					at = last.Add(g.rand.Disc(4 * scatter.Room))
				}
				at = wholePx(at)
				if !free(at, scatter.Room) {
					continue
				}
				degrees := g.rand.Below(360)
				for twin, image := range g.images(at) {
					heading := space.Angle((degrees + 180*twin) * int(space.FullTurn) / 360)
					placed = append(placed, Placement{scatter.Kind, image, heading})
					claim(image, scatter.Room)
				}
				last = at
				break
			}
		}
	}
	return placed
}
