package space

// Circle is part of a Shape, placed from the shape's centre.
type Circle struct {
	At     Vec
	Radius Dist
}

// Shape is an outline that faces along x: its Circles or, with none, a box.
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

// Solid is a shape standing somewhere.
type Solid struct {
	*Shape
	At     Vec
	Facing Dir
}

func (s *Solid) local(v Vec) Vec { return v.Sub(s.At).Local(s.Facing) }
func (s *Solid) world(v Vec) Vec { return v.Rotated(s.Facing).Add(s.At) }
func (s *Solid) box() Rect       { return Rect{Vec{}.Sub(s.Half), s.Half} }

// Contains reports whether v is inside the outline.
func (s *Solid) Contains(v Vec) bool {
	v = s.local(v)
	for _, c := range s.Circles {
		if v.Sub(c.At).Within(c.Radius) {
			return true
		}
	}
	return len(s.Circles) == 0 && s.box().Contains(v)
}

// Distance returns how far v is outside the outline, or 0.
func (s *Solid) Distance(v Vec) Dist {
	v = s.local(v)
	if len(s.Circles) == 0 {
		return v.Sub(s.box().Nearest(v)).Len()
	}
	nearest := 2 * MaxSide
	for _, c := range s.Circles {
		nearest = min(nearest, v.Sub(c.At).Len()-c.Radius)
	}
	return max(nearest, 0)
}

// Pierce returns how far along the line from a to b it first is inside the
// solid, which fills the heights from bottom to top.
func (s *Solid) Pierce(a, b Vec3, bottom, top Dist) (Ratio, bool) {
	low := stretch{0, int64(One)}.between(a.Z, b.Z, bottom, top)
	if low.empty() {
		return 0, false
	}
	from, to := s.local(a.Vec), s.local(b.Vec)
	if len(s.Circles) == 0 {
		inside := low.between(from.X, to.X, -s.Half.X, s.Half.X).between(from.Y, to.Y, -s.Half.Y, s.Half.Y)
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
		if inside := low.between(0, length, centre.X-halfChord, centre.X+halfChord); !inside.empty() {
			first = min(first, Ratio(inside.from))
		}
	}
	return first, first <= One
}

// stretch is a part of a line. Its ends are Ratios, in 64 bits because they may lie far beyond the line.
type stretch struct{ from, to int64 }

func (s stretch) empty() bool { return s.from > s.to }

// between narrows s to where a coordinate that runs from a to b is within low … high.
func (s stretch) between(a, b, low, high Dist) stretch {
	if a == b {
		if a < low || a > high {
			return stretch{1, 0}
		}
		return s
	}
	atLow := int64(low-a) << ratioBits / int64(b-a)
	atHigh := int64(high-a) << ratioBits / int64(b-a)
	return stretch{max(s.from, min(atLow, atHigh)), min(s.to, max(atLow, atHigh))}
}
