package space

import "math/bits"

// Launch returns the horizontal and vertical velocity with which a shot of the given speed hits a
// target. reach is the horizontal distance to the target, and rise is its height above the muzzle.
// Two arcs hit it, and high selects the steeper one. If the target is out of range, the shot falls
// short.
func Launch(speed Speed, gravity Accel, reach, rise Dist, high bool) (over, up Speed) {
	v2 := Dist(speed).Squared()
	g := int64(gravity)
	d := int64(max(reach, 1))
	h := int64(rise)

	// tan θ = (v² ± root) / gd, where root² = (v² − gh)² − g²(d² + h²). That difference of squares
	// is factored so that it cannot overflow, and the flat arc is rearranged so that it does not
	// subtract two nearly equal numbers.
	a := v2 - g*h
	b := g * Sqrt(d*d+h*h)
	root := Sqrt(a-b) * Sqrt(a+b)
	x, y := v2+root, g*d+2*h*v2/d
	if g > 0 && (high || a <= b) {
		x, y = g*d, v2+root
	}

	excess := max(0, bits.Len64(uint64(max(x, Abs(y))))-29)
	dir, _ := Vec{Dist(x >> excess), Dist(y >> excess)}.Split()
	return Scale(speed, dir.X), Scale(speed, dir.Y)
}

// Carries reports whether a target is within range of a shot of the given speed. reach and rise are
// as for Launch.
func Carries(speed Speed, gravity Accel, reach, rise Dist) bool {
	return Dist(speed).Squared() >= int64(gravity)*(int64(rise)+Sqrt(reach.Squared()+rise.Squared()))
}
