package mapgen

import (
	"fmt"
	"slices"

	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// A Problem is something that a plan puts in an impossible position.
type Problem struct {
	// List names the plan's setting, Item is an index into that list, and Point is an index into
	// that item's "at".
	List        string
	Item, Point int
	Cause       string
}

// Problems returns the points that are off the map, and the places and movable objects that are
// inside another object.
func (p *Plan) Problems(
	outlines Outlines, name func(rules.Kind) string, isStatic func(rules.Kind) bool,
) (problems []Problem) {
	g := p.newGenerator(int(p.ForSeats), nil)
	objects := g.objects()
	walls := slices.DeleteFunc(slices.Clone(objects), func(o Placement) bool { return !isStatic(o.Kind) })
	check := func(problem Problem, what string, at space.Vec, obstacles []Placement) {
		inside := indexOfObjectAt(at, obstacles, outlines)
		switch {
		case !g.bounds.Contains(at):
			problem.Cause = fmt.Sprintf("the %s at %s is off the map, which ends at %s",
				what, formatPoint(at), formatPoint(g.bounds.Max))
		case inside >= 0:
			problem.Cause = fmt.Sprintf("the %s at %s is inside the %s at %s; move one of them",
				what, formatPoint(at), name(obstacles[inside].Kind), formatPoint(obstacles[inside].At))
		default:
			return
		}
		problems = append(problems, problem)
	}
	for i, place := range p.Places {
		check(Problem{List: "places", Item: i}, place.Use.String()+" point", space.Vec{X: place.X, Y: place.Y}, objects)
	}
	for i, group := range p.Objects {
		obstacles := walls
		if isStatic(group.Kind) {
			obstacles = nil // Walls and rocks may overlap.
		}
		for j, pose := range group.At {
			at := space.Vec{X: pose.X, Y: pose.Y}
			check(Problem{List: "objects", Item: i, Point: j}, name(group.Kind), at, obstacles)
		}
	}
	for i, hills := range p.Hills {
		for j, at := range hills.At {
			check(Problem{List: "hills", Item: i, Point: j}, "hill", space.Vec(at), nil)
		}
	}
	for i, patch := range p.Ground {
		for j, at := range patch.At {
			check(Problem{List: "ground", Item: i, Point: j}, patch.Texture, space.Vec(at), nil)
		}
	}
	return problems
}

// ObjectAt returns the kind of the solid object that the plan puts over a point, if it puts one there.
func (p *Plan) ObjectAt(at space.Vec, outlines Outlines) (rules.Kind, bool) {
	objects := p.newGenerator(int(p.ForSeats), nil).objects()
	if i := indexOfObjectAt(at, objects, outlines); i >= 0 {
		return objects[i].Kind, true
	}
	return 0, false
}

// indexOfObjectAt returns the index of the first object whose outline contains a point, or -1.
func indexOfObjectAt(at space.Vec, objects []Placement, outlines Outlines) int {
	return slices.IndexFunc(objects, func(o Placement) bool {
		solid := space.Solid{Shape: outlines(o.Kind), At: o.At, Facing: o.Heading.Dir()}
		return solid.Shape != nil && solid.Contains(at)
	})
}

func formatPoint(v space.Vec) string { return fmt.Sprint(v.X.Pixels(), ",", v.Y.Pixels()) }
