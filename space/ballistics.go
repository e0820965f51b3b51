package space

import "math/bits"

// Launch returns the velocity, over the ground and upwards, with which a shot
// of the given speed passes a point that is reach away and rise higher. Of the
// two arcs that do, it picks the high or the flat one. A shot that cannot get
// there falls short.
func Launch(speed Speed, gravity Accel, reach, rise Dist, high bool) (over, up Speed) {
	v2 := Dist(speed).Squared()
	g := int64(gravity)
	d := int64(max(reach, 1))
	h := int64(rise)

	// tan θ = (v² ± root) / gd, where root² = (v² − gh)² − g²(d² + h²). The
	// square is taken apart so that it cannot overflow, and the flat arc is
	// rearranged so that it does not subtract two nearly equal numbers.
	a, b := v2-g*h, g*Sqrt(d*d+h*h)
	root := Sqrt(a-b) * Sqrt(a+b)
	x, y := v2+root, g*d+2*h*v2/d
	if g > 0 && (high || a <= b) {
		x, y = g*d, v2+root
	}

	excess := max(0, bits.Len64(uint64(max(x, Abs(y))))-29)
	dir, _ := Vec{Dist(x >> excess), Dist(y >> excess)}.Split()
	return Scale(speed, dir.X), Scale(speed, dir.Y)
}

// Carries reports whether a shot of the given speed can get to a point that is reach away and rise higher.
func Carries(speed Speed, gravity Accel, reach, rise Dist) bool {
	return Dist(speed).Squared() >= int64(gravity)*(int64(rise)+Sqrt(reach.Squared()+rise.Squared()))
}
