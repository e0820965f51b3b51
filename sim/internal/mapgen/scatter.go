package mapgen

import (
	"slices"

	"github.com/fogline/fogline/space"
)

// tries is how many places an object looks at before it is left out.
const tries = 30

func (g *generator) scatter() (placed []Placement) {
	taken := space.NewIndex(g.bounds.Max, int(g.Objects(g.seats))+1)
	var rooms []space.Dist
	free := func(at space.Vec, room space.Dist) bool {
		crowds := func(item int32) bool { return at.Sub(placed[item-1].At).Within(room + rooms[item-1]) }
		meetsTwin := g.Mirror && g.images(at)[1].Sub(at).Within(2*room)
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
				// Clients are told of scenery in whole px and degrees.
				at = space.Vec{X: at.X / space.Px * space.Px, Y: at.Y / space.Px * space.Px}
				if !free(at, scatter.Room) {
					continue
				}
				degrees := g.rand.Below(360)
				for twin, image := range g.images(at) {
					heading := space.Angle((degrees + 180*twin) * int(space.FullTurn) / 360)
					placed, rooms = append(placed, Placement{scatter.Kind, image, heading}), append(rooms, scatter.Room)
					taken.Add(len(placed), image, scatter.Room)
				}
				last = at
				break
			}
		}
	}
	return placed
}
