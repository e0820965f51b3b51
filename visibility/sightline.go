package visibility

import "github.com/fogline/fogline/space"

// surfaceSlack is how deep a place may lie inside an obstacle and still be seen. A shot ends on the
// surface that it hit, give or take rounding. No body is this thin.
const surfaceSlack = space.Px / 2

// A sightLine runs from an eye to a point on the top of its target.
type sightLine struct {
	eye, end space.Vec3
	// target is the centre of that top.
	target space.Vec3
	// delta is the horizontal offset from eye to end.
	delta space.Vec
	// minLength and maxLength bound the length of delta. They decide most cases without a square
	// root.
	minLength, maxLength int64
}

func (l *sightLine) aimAt(end space.Vec) {
	l.end = end.At(l.target.Z)
	l.delta = end.Sub(l.eye.Vec)
	long := int64(max(space.Abs(l.delta.X), space.Abs(l.delta.Y)))
	short := int64(min(space.Abs(l.delta.X), space.Abs(l.delta.Y)))
	// The factors are just under the cosine and the sine of 30°, and just over the tangent of 22.5°.
	l.minLength = max(long, (long*221+short*128)>>8)
	l.maxLength = long + (short*107)>>8 + 1
}

// scaledDistance returns a point's distance from the line, multiplied by the line's length.
func (l *sightLine) scaledDistance(at space.Vec) int64 {
	at = at.Sub(l.eye.Vec)
	return space.Abs(int64(l.delta.X)*int64(at.Y) - int64(l.delta.Y)*int64(at.X))
}

// mayTouch is a quick test that returns false only if the line misses a circle.
func (l *sightLine) mayTouch(centre space.Vec, radius space.Dist) bool {
	return l.scaledDistance(centre) <= l.maxLength*int64(radius)
}

// A verdict is the outcome of testCylinder.
type verdict uint8

const (
	misses verdict = iota
	unsure
	crosses
)

// testCylinder is a quick test of the line against an upright cylinder, at their closest approach.
func (l *sightLine) testCylinder(centre space.Vec, radius, top space.Dist) verdict {
	sideways := l.scaledDistance(centre)
	reach := l.maxLength * int64(radius)
	at := centre.Sub(l.eye.Vec)
	// Like sideways and reach, these are distances multiplied by the line's length.
	along := int64(l.delta.X)*int64(at.X) + int64(l.delta.Y)*int64(at.Y)
	squaredLength := l.delta.Squared()
	if sideways > reach || along < -reach || along > squaredLength+reach {
		return misses
	}
	// These are heights multiplied by the squared length, with the low bits dropped so that they
	// fit.
	const drop = 10
	rise := int64(l.end.Z - l.eye.Z)
	above := rise*(along>>drop) - int64(top-l.eye.Z)*(squaredLength>>drop)
	rounding := space.Abs(rise) + int64(space.Abs(top-l.eye.Z))
	switch {
	case above > space.Abs(rise)*(reach>>drop+1)+rounding:
		return misses
	case above < -rounding && sideways < l.minLength*int64(radius) && along > 0 &&
		along < squaredLength-l.maxLength*int64(space.Px):
		return crosses
	}
	return unsure
}

// blockedBy reports whether the line passes through an obstacle other than the target itself.
func (l *sightLine) blockedBy(o *obstacle) bool {
	// The tolerance is for a target on the map's very edge, which probeSet.add has moved inwards by
	// one unit.
	isTarget := o.top == l.target.Z && o.solid.At.Sub(l.target.Vec).Within(2)
	if isTarget || o.top <= min(l.eye.Z, l.end.Z) || l.testCylinder(o.solid.At, o.radius, o.top) == misses {
		return false
	}
	closest := misses
	if len(o.solid.Circles) == 0 {
		closest = max(unsure, l.testCylinder(o.solid.At, o.solid.Core(), o.top))
	}
	for _, circle := range o.solid.Circles {
		closest = max(closest, l.testCylinder(circle.At.Rotated(o.solid.Facing).Add(o.solid.At), circle.Radius, o.top))
		if closest == crosses {
			break
		}
	}
	if closest != unsure {
		return closest == crosses
	}
	part, enters := o.solid.Pierce(l.eye, l.end, -space.MaxSide, o.top-1)
	return enters && space.Scale(space.Dist(l.minLength), space.One-part) > surfaceSlack
}
