package space

// A Contact describes the overlap of two solids. They overlap only if Depth is positive.
type Contact struct {
	At Vec
	// Normal points from the first solid into the second.
	Normal Dir
	Depth  Dist
}

func (c Contact) flipped() Contact { return Contact{At: c.At, Normal: c.Normal.Back(), Depth: c.Depth} }

// Touch returns the deepest overlap of a and b.
func Touch(a, b *Solid) (deepest Contact) {
	switch {
	case len(a.Circles) == 0 && len(b.Circles) == 0:
		return touchBoxes(a, b)
	case len(b.Circles) == 0:
		return Touch(b, a).flipped()
	}
	for _, c := range b.Circles {
		if contact := a.touchCircle(a.toLocal(b.toWorld(c.At)), c.Radius); contact.Depth > deepest.Depth {
			deepest = contact
		}
	}
	if deepest.Depth > 0 {
		normal := Vec{Dist(deepest.Normal.X), Dist(deepest.Normal.Y)}.Rotated(a.Facing)
		deepest.At = a.toWorld(deepest.At)
		deepest.Normal = Dir{Ratio(normal.X), Ratio(normal.Y)}
	}
	return deepest
}

// touchCircle returns the deepest overlap with a circle. Its argument and result are in the solid's
// own coordinates.
func (s *Solid) touchCircle(centre Vec, radius Dist) (deepest Contact) {
	for _, c := range s.Circles {
		if contact := touchTwoCircles(c, centre, radius); contact.Depth > deepest.Depth {
			deepest = contact
		}
	}
	if len(s.Circles) > 0 {
		return deepest
	}
	if nearest := s.box().Nearest(centre); nearest != centre {
		return touchTwoCircles(Circle{At: nearest}, centre, radius)
	}
	toEnd := s.Half.X - Abs(centre.X)
	toSide := s.Half.Y - Abs(centre.Y)
	if toEnd < toSide {
		return Contact{At: centre, Normal: towards(Dir{X: One}, centre), Depth: toEnd + radius}
	}
	return Contact{At: centre, Normal: towards(Dir{Y: One}, centre), Depth: toSide + radius}
}

func touchTwoCircles(c Circle, centre Vec, radius Dist) Contact {
	apart := centre.Sub(c.At)
	if !apart.Within(c.Radius + radius) {
		return Contact{}
	}
	normal, distance := apart.Split()
	return Contact{At: c.At.Add(normal.Times(c.Radius)), Normal: normal, Depth: c.Radius + radius - distance}
}

// towards returns d or its opposite, whichever points the same way as v.
func towards(d Dir, v Vec) Dir {
	if v.Along(d) < 0 {
		return d.Back()
	}
	return d
}

// A face is one side of a box, with the depth to which another box penetrates it.
type face struct {
	normal            Dir
	offset, halfWidth Dist
	depth             Dist
}

// touchBoxes looks for a separating axis. If there is none, the contact is on the face with the
// least penetration.
func touchBoxes(a, b *Solid) Contact {
	ofA, ofB := a.shallowestFace(b), b.shallowestFace(a)
	switch {
	case ofA.depth <= 0 || ofB.depth <= 0:
		return Contact{}
	case ofA.depth <= ofB.depth:
		return a.faceContact(b, ofA)
	default:
		return b.faceContact(a, ofB).flipped()
	}
}

// shallowestFace returns the face of s that the other box penetrates least.
func (s *Solid) shallowestFace(other *Solid) face {
	apart := other.At.Sub(s.At)
	length := other.Facing.Times(other.Half.X)
	width := other.Facing.Right().Times(other.Half.Y)
	measure := func(axis Dir, offset, halfWidth Dist) face {
		reach := Abs(length.Along(axis)) + Abs(width.Along(axis))
		return face{
			normal:    towards(axis, apart),
			offset:    offset,
			halfWidth: halfWidth,
			depth:     offset + reach - Abs(apart.Along(axis)),
		}
	}
	end := measure(s.Facing, s.Half.X, s.Half.Y)
	side := measure(s.Facing.Right(), s.Half.Y, s.Half.X)
	if end.depth <= side.depth {
		return end
	}
	return side
}

// faceContact returns the contact where the other box's nearest edge presses on f. It averages the
// edge's ends by depth, so that flat faces meet in the middle of their overlap and do not rock
// between corners.
func (s *Solid) faceContact(other *Solid, f face) Contact {
	back := f.normal.Back().Times(Cell)
	out := towards(other.Facing, back)
	along := towards(other.Facing.Right(), back)
	half := other.Half
	if back.Along(along) > back.Along(out) {
		out, along = along, out
		half = Vec{half.Y, half.X}
	}
	middle := other.At.Sub(s.At).Add(out.Times(half.X))
	p := middle.Add(along.Times(half.Y)).Local(f.normal)
	q := middle.Sub(along.Times(half.Y)).Local(f.normal)

	var moment, weight int64
	for _, y := range [2]Dist{p.Y, q.Y} {
		y = Clamp(y, -f.halfWidth, f.halfWidth)
		x := int64(p.X)
		if p.Y != q.Y {
			x += int64(q.X-p.X) * int64(y-p.Y) / int64(q.Y-p.Y)
		}
		depth := Clamp(int64(f.offset)-x, 0, int64(f.depth)) + 1
		moment += int64(y) * depth
		weight += depth
	}
	return Contact{
		At:     Vec{f.offset, Dist(moment / weight)}.Rotated(f.normal).Add(s.At),
		Normal: f.normal,
		Depth:  f.depth,
	}
}
