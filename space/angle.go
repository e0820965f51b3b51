package space

// An Angle is a direction, in 1/65536 of a turn. Zero points along x, and angles grow towards y,
// which is clockwise on the screen.
type Angle uint16

// A Turn is a signed amount of rotation, in the same units as an Angle.
type Turn int32

// Spin is an angular speed, in Turn units per tick.
type Spin Turn

// SpinAccel is an angular acceleration, in Spin units per tick.
type SpinAccel Turn

// Common amounts of rotation.
const (
	FullTurn    Turn = 1 << 16
	HalfTurn         = FullTurn / 2
	QuarterTurn      = FullTurn / 4
	Degree           = FullTurn / 360
	Radian      Turn = 10430
)

// Turned returns the direction after turning by t.
func (a Angle) Turned(t Turn) Angle { return a + Angle(t) }

// To returns the shorter turn from a to b.
func (a Angle) To(b Angle) Turn { return Turn(int16(b - a)) }

// Dir returns the direction as a unit vector.
func (a Angle) Dir() Dir { return Dir{sine(a.Turned(QuarterTurn)), sine(a)} }

func sine(a Angle) Ratio {
	low, high := sines[a>>6], sines[a>>6+1]
	return low + ((high-low)*Ratio(a&63)+32)>>6
}

// Angle returns the direction of v, or 0 for the zero vector.
func (v Vec) Angle() Angle {
	x, y := Abs(v.X), Abs(v.Y)
	if max(x, y) <= 0 {
		return 0
	}
	// Abs leaves the most negative Dist negative, so the smaller side is clamped to 0.
	slope := RatioOf(max(0, min(x, y)), max(x, y))
	low := arctangents[slope>>8]
	high := arctangents[slope>>8+1]
	turn := low + ((high-low)*Turn(slope&255)+128)>>8
	if y > x {
		turn = QuarterTurn - turn
	}
	if v.X < 0 {
		turn = HalfTurn - turn
	}
	if v.Y < 0 {
		turn = -turn
	}
	return Angle(turn)
}

// sines holds the sine of each 1/1024 of a turn. It is computed by a Taylor series, in 30-bit fixed
// point.
var sines = func() (table [1025]Ratio) {
	const halfPi = 1686629713
	for i := range 257 {
		x := int64(i) * halfPi / 256
		sum := int64(0)
		for n, term := int64(1), x; term != 0; n += 2 {
			sum += term
			term = -(term * x >> 30 * x >> 30) / ((n + 1) * (n + 2))
		}
		s := Ratio((sum + 1<<13) >> 14)
		table[i] = s
		table[512-i] = s
		table[512+i] = -s
		table[1024-i] = -s
	}
	return table
}()

// arctangents holds the angle of each slope i/256. It is computed by searching the first octant.
var arctangents = func() (table [258]Turn) {
	a := Angle(0)
	slopeError := func(a Angle, i int) Ratio { return Abs(256*a.Dir().Y - Ratio(i)*a.Dir().X) }
	for i := range table {
		for slopeError(a+1, i) <= slopeError(a, i) {
			a++
		}
		table[i] = Turn(a)
	}
	return table
}()
