package visibility

import "github.com/fogline/fogline/space"

// surfaceSlack is how deep a place may lie in an obstacle and still be seen. The end of a shot
// is on the surface that it struck, give or take rounding. No body is this thin.
const surfaceSlack = space.Px / 2

// A sightLine runs from an eye to a point on the top of what it looks at.
type sightLine struct {
	eye, end space.Vec3
	// target is the middle of that top.
	target space.Vec3
	way    space.Vec
	// The length of way is from atLeast to atMost. These settle most cases without a square root.
	atLeast, atMost int64
}

func (l *sightLine) aimAt(end space.Vec) {
	l.end = end.At(l.target.Z)
	l.way = end.Sub(l.eye.Vec)
	long := int64(max(space.Abs(l.way.X), space.Abs(l.way.Y)))
	short := int64(min(space.Abs(l.way.X), space.Abs(l.way.Y)))
	// The factors are just under the cosine and the sine of 30°, and just over the tangent of 22.5°.
	l.atLeast = max(long, (long*221+short*128)>>8)
	l.atMost = long + (short*107)>>8 + 1
}

// aside returns how far a point is to one side of the line, times the line's length.
func (l *sightLine) aside(at space.Vec) int64 {
	at = at.Sub(l.eye.Vec)
	return space.Abs(int64(l.way.X)*int64(at.Y) - int64(l.way.Y)*int64(at.X))
}

// mayTouch is false only if the line misses a circle.
func (l *sightLine) mayTouch(centre space.Vec, radius space.Dist) bool {
	return l.aside(centre) <= l.atMost*int64(radius)
}

// A verdict is what a quick test makes of the line and a column.
type verdict uint8

const (
	misses verdict = iota
	unsure
	crosses
)

// judge compares the line, where it comes nearest, with a round column.
func (l *sightLine) judge(centre space.Vec, radius, top space.Dist) verdict {
	aside := l.aside(centre)
	reach := l.atMost * int64(radius)
	at := centre.Sub(l.eye.Vec)
	// Like aside and reach, these are distances times the line's length.
	along := int64(l.way.X)*int64(at.X) + int64(l.way.Y)*int64(at.Y)
	whole := l.way.Squared()
	if aside > reach || along < -reach || along > whole+reach {
		return misses
	}
	// These are heights times the square of the length, less some bits so that they fit.
	const drop = 10
	rise := int64(l.end.Z - l.eye.Z)
	above := rise*(along>>drop) - int64(top-l.eye.Z)*(whole>>drop)
	rounding := space.Abs(rise) + int64(space.Abs(top-l.eye.Z))
	switch {
	case above > space.Abs(rise)*(reach>>drop+1)+rounding:
		return misses
	case above < -rounding && aside < l.atLeast*int64(radius) && along > 0 && along < whole-l.atMost*int64(space.Px):
		return crosses
	}
	return unsure
}

// blockedBy reports whether the line passes through an obstacle other than the target itself.
func (l *sightLine) blockedBy(o *obstacle) bool {
	// A target on the map's very edge has been moved in by the smallest step.
	isTarget := o.top == l.target.Z && o.solid.At.Sub(l.target.Vec).Within(2)
	if isTarget || o.top <= min(l.eye.Z, l.end.Z) || l.judge(o.solid.At, o.radius, o.top) == misses {
		return false
	}
	closest := misses
	if len(o.solid.Circles) == 0 {
		closest = max(unsure, l.judge(o.solid.At, o.solid.Core(), o.top))
	}
	for _, circle := range o.solid.Circles {
		closest = max(closest, l.judge(circle.At.Rotated(o.solid.Facing).Add(o.solid.At), circle.Radius, o.top))
		if closest == crosses {
			break
		}
	}
	if closest != unsure {
		return closest == crosses
	}
	part, enters := o.solid.Pierce(l.eye, l.end, -space.MaxSide, o.top-1)
	return enters && space.Scale(space.Dist(l.atLeast), space.One-part) > surfaceSlack
}
