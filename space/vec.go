package space

// A Vec is a position on the map, or the offset between two positions.
type Vec struct{ X, Y Dist }

// Add returns v + w.
func (v Vec) Add(w Vec) Vec { return Vec{v.X + w.X, v.Y + w.Y} }

// Sub returns v − w.
func (v Vec) Sub(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }

// Scale returns v·r.
func (v Vec) Scale(r Ratio) Vec { return Vec{Scale(v.X, r), Scale(v.Y, r)} }

// Squared is the square of the length, which is cheaper than the length.
func (v Vec) Squared() int64 { return v.X.Squared() + v.Y.Squared() }

// Len returns the length.
func (v Vec) Len() Dist { return Dist(Sqrt(v.Squared())) }

// Within reports whether v is no longer than limit.
func (v Vec) Within(limit Dist) bool { return v.Squared() <= limit.Squared() }

// Split returns the direction and the length of v. For the zero vector, the direction is along x.
func (v Vec) Split() (Dir, Dist) {
	// Short vectors are enlarged first, or their rounded length would distort the direction.
	enlarge := 0
	if v.Within(16 * Px) {
		enlarge = 15
	}
	x, y := v.X<<enlarge, v.Y<<enlarge
	length := Vec{x, y}.Len()
	if length == 0 {
		return Dir{X: One}, 0
	}
	return Dir{RatioOf(x, length), RatioOf(y, length)}, length >> enlarge
}

// Limited returns v, shortened to limit if it is longer.
func (v Vec) Limited(limit Dist) Vec {
	if v.Within(limit) {
		return v
	}
	dir, _ := v.Split()
	return dir.Times(limit)
}

// Along returns the component of v in direction d, which is their dot product.
func (v Vec) Along(d Dir) Dist {
	return Dist(unscale(int64(v.X)*int64(d.X) + int64(v.Y)*int64(d.Y)))
}

// Local returns v as seen by something that faces d: X ahead and Y to its right.
func (v Vec) Local(d Dir) Vec { return Vec{v.Along(d), v.Along(d.Right())} }

// Rotated returns v rotated by the angle of d. It is the inverse of Local.
func (v Vec) Rotated(d Dir) Vec { return v.Local(Dir{d.X, -d.Y}) }

// At returns v with the height z.
func (v Vec) At(z Dist) Vec3 { return Vec3{v, z} }

// A Vec3 is a position with a height above the map's zero level.
type Vec3 struct {
	Vec
	Z Dist
}

// Towards interpolates from v, where part is 0, to w, where part is One.
func (v Vec3) Towards(w Vec3, part Ratio) Vec3 {
	return Vec3{v.Add(w.Sub(v.Vec).Scale(part)), v.Z + Scale(w.Z-v.Z, part)}
}

// Dir is a unit vector.
type Dir struct{ X, Y Ratio }

// Times returns the vector of the given length in direction d.
func (d Dir) Times(length Dist) Vec { return Vec{Scale(length, d.X), Scale(length, d.Y)} }

// Right returns d turned a quarter clockwise on the screen.
func (d Dir) Right() Dir { return Dir{-d.Y, d.X} }

// Back returns the opposite direction.
func (d Dir) Back() Dir { return Dir{-d.X, -d.Y} }

// A Rect is an axis-aligned rectangle that includes its edges.
type Rect struct{ Min, Max Vec }

// Around returns the bounding square of a circle.
func Around(centre Vec, radius Dist) Rect { return Rect{centre, centre}.Grown(radius) }

// Spanning returns the rectangle with corners a and b.
func Spanning(a, b Vec) Rect {
	return Rect{Vec{min(a.X, b.X), min(a.Y, b.Y)}, Vec{max(a.X, b.X), max(a.Y, b.Y)}}
}

// Grown returns r with every edge moved outwards, or inwards if by is negative.
func (r Rect) Grown(by Dist) Rect { return Rect{r.Min.Sub(Vec{by, by}), r.Max.Add(Vec{by, by})} }

// Nearest returns the point of r that is closest to v.
func (r Rect) Nearest(v Vec) Vec {
	return Vec{Clamp(v.X, r.Min.X, r.Max.X), Clamp(v.Y, r.Min.Y, r.Max.Y)}
}

// Contains reports whether v is in r.
func (r Rect) Contains(v Vec) bool {
	return v.X >= r.Min.X && v.X <= r.Max.X && v.Y >= r.Min.Y && v.Y <= r.Max.Y
}
