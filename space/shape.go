package space

// A Circle is a centre and a radius. In a Shape, At is relative to the shape's centre.
type Circle struct {
	At     Vec
	Radius Dist
}

// A Shape is an outline that faces along x. It is the union of its Circles or, if it has none, a
// box.
type Shape struct {
	// Half is half the box's length and width.
	Half    Vec
	Circles []Circle
}

// Radius returns how far the outline reaches from its centre.
func (s *Shape) Radius() Dist {
	radius := s.Half.Len()
	for _, c := range s.Circles {
		radius = max(radius, c.At.Len()+c.Radius)
	}
	return radius + 1
}

// Core returns the radius of a circle about the centre that lies wholly within the outline.
func (s *Shape) Core() Dist {
	if len(s.Circles) == 0 {
		return min(s.Half.X, s.Half.Y)
	}
	var core Dist
	for _, c := range s.Circles {
		core = max(core, c.Radius-c.At.Len())
	}
	return core
}

// Gyration returns the moment of inertia for each unit of mass, as a squared Dist.
func (s *Shape) Gyration() int64 {
	if len(s.Circles) == 0 {
		return s.Half.Squared() / 3
	}
	sum := int64(0)
	for _, c := range s.Circles {
		sum += c.At.Squared() + c.Radius.Squared()/2
	}
	return sum / int64(len(s.Circles))
}

// A Solid is a shape with a position and a direction on the map.
type Solid struct {
	*Shape
	At     Vec
	Facing Dir
}

func (s *Solid) toLocal(v Vec) Vec { return v.Sub(s.At).Local(s.Facing) }
func (s *Solid) toWorld(v Vec) Vec { return v.Rotated(s.Facing).Add(s.At) }
func (s *Solid) box() Rect         { return Rect{Vec{}.Sub(s.Half), s.Half} }

// Contains reports whether v is inside the outline.
func (s *Solid) Contains(v Vec) bool {
	v = s.toLocal(v)
	for _, c := range s.Circles {
		if v.Sub(c.At).Within(c.Radius) {
			return true
		}
	}
	return len(s.Circles) == 0 && s.box().Contains(v)
}

// Distance returns how far v is outside the outline, or 0.
func (s *Solid) Distance(v Vec) Dist {
	v = s.toLocal(v)
	if len(s.Circles) == 0 {
		return v.Sub(s.box().Nearest(v)).Len()
	}
	nearest := 2 * MaxSide
	for _, c := range s.Circles {
		nearest = min(nearest, v.Sub(c.At).Len()-c.Radius)
	}
	return max(nearest, 0)
}

// Pierce casts a ray from a to b against the solid, which spans the heights from bottom to top. It
// returns the fraction of the way at which the ray enters, or false if it misses.
func (s *Solid) Pierce(a, b Vec3, bottom, top Dist) (Ratio, bool) {
	inHeight := interval{0, int64(One)}.clip(a.Z, b.Z, bottom, top)
	if inHeight.empty() {
		return 0, false
	}
	from, to := s.toLocal(a.Vec), s.toLocal(b.Vec)
	if len(s.Circles) == 0 {
		inside := inHeight.clip(from.X, to.X, -s.Half.X, s.Half.X).clip(from.Y, to.Y, -s.Half.Y, s.Half.Y)
		return Ratio(inside.from), !inside.empty()
	}
	dir, length := to.Sub(from).Split()
	first := One + 1
	for _, c := range s.Circles {
		centre := c.At.Sub(from).Local(dir)
		if Abs(centre.Y) > c.Radius {
			continue
		}
		halfChord := Dist(Sqrt(c.Radius.Squared() - centre.Y.Squared()))
		if inside := inHeight.clip(0, length, centre.X-halfChord, centre.X+halfChord); !inside.empty() {
			first = min(first, Ratio(inside.from))
		}
	}
	return first, first <= One
}

// An interval is a part of a line. Its ends are in Ratio units, but have 64 bits because they may
// lie far beyond the line.
type interval struct{ from, to int64 }

func (s interval) empty() bool { return s.from > s.to }

// clip narrows s to the part in which a coordinate that runs from a to b is between low and high.
func (s interval) clip(a, b, low, high Dist) interval {
	if a == b {
		if a < low || a > high {
			return interval{1, 0}
		}
		return s
	}
	atLow := int64(low-a) << ratioBits / int64(b-a)
	atHigh := int64(high-a) << ratioBits / int64(b-a)
	return interval{max(s.from, min(atLow, atHigh)), min(s.to, max(atLow, atHigh))}
}
