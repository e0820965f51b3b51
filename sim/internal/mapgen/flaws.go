package mapgen

import (
	"fmt"
	"slices"

	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// Flaw is something that stands where it cannot.
type Flaw struct {
	// Item counts in the list named List, and Point in that item's at.
	List        string
	Item, Point int
	Cause       string
}

// Flaws returns the points that are off the map, and the places and loose objects that are inside something.
// fixed reports whether a kind is static.
func (p *Plan) Flaws(outlines Outlines, name func(rules.Kind) string, fixed func(rules.Kind) bool) (flaws []Flaw) {
	g := p.generator(int(p.ForSeats), nil)
	objects := g.objects()
	walls := slices.DeleteFunc(slices.Clone(objects), func(o Placement) bool { return !fixed(o.Kind) })
	check := func(flaw Flaw, what string, at space.Vec, obstacles []Placement) {
		inside := slices.IndexFunc(obstacles, func(o Placement) bool {
			solid := space.Solid{Shape: outlines(o.Kind), At: o.At, Facing: o.Heading.Dir()}
			return solid.Shape != nil && solid.Contains(at)
		})
		switch {
		case !g.bounds.Contains(at):
			flaw.Cause = fmt.Sprintf("the %s at %s is off the map, which ends at %s", what, spell(at), spell(g.bounds.Max))
		case inside >= 0:
			flaw.Cause = fmt.Sprintf("the %s at %s is inside the %s at %s; move one of them", what, spell(at), name(obstacles[inside].Kind), spell(obstacles[inside].At))
		default:
			return
		}
		flaws = append(flaws, flaw)
	}
	for i, place := range p.Places {
		check(Flaw{List: "places", Item: i}, place.Use.String()+" point", space.Vec{X: place.X, Y: place.Y}, objects)
	}
	for i, like := range p.Objects {
		obstacles := walls
		if fixed(like.Kind) {
			obstacles = nil // Walls and rocks may run into each other.
		}
		for j, pose := range like.At {
			check(Flaw{List: "objects", Item: i, Point: j}, name(like.Kind), space.Vec{X: pose.X, Y: pose.Y}, obstacles)
		}
	}
	for i, hills := range p.Hills {
		for j, at := range hills.At {
			check(Flaw{List: "hills", Item: i, Point: j}, "hill", space.Vec(at), nil)
		}
	}
	for i, patch := range p.Ground {
		for j, at := range patch.At {
			check(Flaw{List: "ground", Item: i, Point: j}, patch.Texture, space.Vec(at), nil)
		}
	}
	return flaws
}

func spell(v space.Vec) string { return fmt.Sprint(v.X.Pixels(), ",", v.Y.Pixels()) }
