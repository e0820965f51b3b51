package space

// Rand is a seeded random source (SplitMix64). Its value is its whole state.
type Rand uint64

// Uint32 returns 32 random bits.
func (r *Rand) Uint32() uint32 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return uint32((z ^ z>>31) >> 32)
}

// Below returns a random number from 0 to n−1.
func (r *Rand) Below(n int) int { return int(uint64(r.Uint32()) * uint64(n) >> 32) }

// Between returns a random number from low to high, inclusive.
func Between[T ~int32](r *Rand, low, high T) T {
	return low + T(uint64(r.Uint32())*uint64(int64(high)-int64(low)+1)>>32)
}

// Angle returns a random direction.
func (r *Rand) Angle() Angle { return Angle(r.Uint32()) }

// In returns a random point in area.
func (r *Rand) In(area Rect) Vec {
	return Vec{Between(r, area.Min.X, area.Max.X), Between(r, area.Min.Y, area.Max.Y)}
}

// Disc returns a uniformly random vector that is no longer than radius.
func (r *Rand) Disc(radius Dist) Vec {
	for {
		if v := r.In(Around(Vec{}, radius)); v.Within(radius) {
			return v
		}
	}
}
