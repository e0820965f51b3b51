// Package space is the fixed-point geometry that battles run on. It uses no floats, so every CPU
// computes the same results.
//
// Start with the units: [Dist], [Angle], [Ratio] and [Tick]. [Vec] and [Solid] build on them,
// [Touch] finds collisions, [Terrain] is the ground, and [Index] finds what is nearby.
//
// This package is public API: programs that use it keep compiling with later releases.
package space

import "math/bits"

// Dist is a length in 1/1024 px.
type Dist int32

// Px is one pixel.
const Px Dist = 1 << pxBits

const pxBits = 10

// Pixels rounds to the nearest whole pixel.
func (d Dist) Pixels() int32 { return int32((d + Px/2) >> pxBits) }

// Squared is d², which needs 64 bits.
func (d Dist) Squared() int64 { return int64(d) * int64(d) }

// Speed is in Dist units per tick.
type Speed Dist

// Accel is an acceleration, in Speed units per tick.
type Accel Dist

// A Tick is a point in time: the number of one of a battle's steps. In a component's state, 0 means
// never.
type Tick uint32

// Ticks is a duration, in ticks.
type Ticks uint32

// After returns the tick that is span later.
func (t Tick) After(span Ticks) Tick { return t + Tick(span) }

// A Ratio is a fraction, in units of 1/65536.
type Ratio int32

// One is the Ratio of 100%.
const One Ratio = 1 << ratioBits

const ratioBits = 16

// RatioOf returns part/whole, which must lie within ±32767.
func RatioOf[T ~int32 | ~int64](part, whole T) Ratio {
	return Ratio(int64(part) << ratioBits / int64(whole))
}

// Scale returns v·r, rounded.
func Scale[T ~int32](v T, r Ratio) T { return T(unscale(int64(v) * int64(r))) }

func unscale(v int64) int64 { return (v + int64(One/2)) >> ratioBits }

// Abs returns |v|.
func Abs[T ~int32 | ~int64](v T) T { return max(v, -v) }

// Clamp limits v to low … high.
func Clamp[T ~int | ~int32 | ~int64](v, low, high T) T { return min(max(v, low), high) }

// Approach moves v towards goal by at most step.
func Approach[T ~int32](v, goal, step T) T { return v + Clamp(goal-v, -step, step) }

// Sqrt returns the square root rounded down, or 0 for a negative number.
func Sqrt(v int64) int64 {
	if v <= 0 {
		return 0
	}
	// Newton's method decreases steadily towards the root from any start that is too high.
	half := (bits.Len64(uint64(v)) + 1) / 2
	root := (1<<half + v>>half) / 2
	for {
		next := (root + v/root) / 2
		if next >= root {
			return root
		}
		root = next
	}
}
