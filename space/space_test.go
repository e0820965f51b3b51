package space_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/fogline/fogline/space"
)

const px = space.Px

func inPx(d space.Dist) float64 { return float64(d) / float64(px) }

func at(x, y space.Dist) space.Vec { return space.Vec{X: x * px, Y: y * px} }

func within(r space.Dist) space.Rect { return space.Around(space.Vec{}, r*px) }

// seeded checks a property on the same 300 random cases in every run.
func seeded(t *testing.T, property func(r *space.Rand)) {
	t.Helper()
	for seed := range space.Rand(300) {
		r := seed
		property(&r)
		if t.Failed() {
			t.Fatalf("with seed %d", seed)
		}
	}
}

func TestSqrtRoundsDown(t *testing.T) {
	numbers := rapid.Int64Range(0, 1<<62)
	for seed := range 5000 {
		v := numbers.Example(seed)
		if root := space.Sqrt(v); root*root > v || (root+1)*(root+1) <= v {
			t.Fatalf("Sqrt(%d) = %d", v, root)
		}
	}
}

func TestEveryAngleAgreesWithFloats(t *testing.T) {
	for turn := range space.FullTurn {
		a := space.Angle(turn)
		sin, cos := math.Sincos(2 * math.Pi * float64(turn) / float64(space.FullTurn))
		if dir := a.Dir(); math.Hypot(float64(dir.X)-cos*65536, float64(dir.Y)-sin*65536) > 2 {
			t.Fatalf("angle %d has the direction %v", a, dir)
		}
		if got := (space.Vec{X: space.Dist(cos * 1e6), Y: space.Dist(sin * 1e6)}).Angle(); space.Abs(got.To(a)) > 1 {
			t.Fatalf("angle %d came back as %d", a, got)
		}
	}
}

func TestSplitGivesAUnitVectorAtAnyLength(t *testing.T) {
	seeded(t, func(r *space.Rand) {
		v := r.In(space.Around(space.Vec{}, 2<<r.Below(24)))
		dir, length := v.Split()
		if math.Abs(math.Hypot(float64(dir.X), float64(dir.Y))-65536) > 8 ||
			!dir.Times(length).Sub(v).Within(2+length/8192) {
			t.Errorf("%v splits into %v and %d", v, dir, length)
		}
	})
}

func TestIndexAgreesWithBruteForce(t *testing.T) {
	const items = 40
	seeded(t, func(r *space.Rand) {
		size := at(700, 400)
		anywhere := space.Rect{Min: at(-50, -50), Max: at(750, 450)}
		index := space.NewIndex(size, 6, items)
		var circles [items]*space.Circle
		for range 150 {
			item := 1 + r.Below(items-1)
			switch {
			case circles[item] == nil:
				circles[item] = &space.Circle{At: r.In(anywhere), Radius: space.Between(r, 1, 90*px)}
				index.Add(item, circles[item].At, circles[item].Radius)
			case r.Below(4) == 0:
				circles[item] = nil
				index.Remove(item)
			default:
				circles[item].At = circles[item].At.Add(r.Disc(80 * px))
				index.Move(item, circles[item].At)
			}
		}

		area := space.Spanning(r.In(anywhere), r.In(anywhere))
		fresh := space.NewIndex(size, 6, items)
		var want []int32
		for item, c := range circles {
			if c == nil {
				continue
			}
			fresh.Add(item, c.At, c.Radius)
			if area.Grown(c.Radius).Contains(c.At) {
				want = append(want, int32(item))
			}
		}
		got := index.AppendNear(nil, area)
		if !slices.Equal(slices.Sorted(slices.Values(got)), want) {
			t.Errorf("found %v, want %v", got, want)
		}
		if again := fresh.AppendNear(nil, area); !slices.Equal(got, again) {
			t.Errorf("the order depends on history: %v, but %v when built afresh", got, again)
		}
	})
}

func randomSolid(r *space.Rand) *space.Solid {
	shape := &space.Shape{}
	for range r.Below(2) * (1 + r.Below(3)) {
		shape.Circles = append(shape.Circles, space.Circle{At: r.Disc(20 * px), Radius: space.Between(r, 4*px, 16*px)})
	}
	if shape.Circles == nil {
		shape.Half = r.In(space.Rect{Min: at(4, 4), Max: at(30, 30)})
	}
	return &space.Solid{Shape: shape, At: r.In(within(25)), Facing: r.Angle().Dir()}
}

func TestTouchAgreesWithSampling(t *testing.T) {
	touching := 0
	seeded(t, func(r *space.Rand) {
		a, b := randomSolid(r), randomSolid(r)
		shared := false
		for i := range space.Dist(140 * 140) {
			point := at(i%140-70, i/140-70)
			shared = shared || a.Contains(point) && b.Contains(point)
		}
		contact := space.Touch(a, b)
		if shared && contact.Depth <= 0 || !shared && contact.Depth > 2*px {
			t.Errorf("%+v and %+v: sharing a point is %v, but the depth is %d", a, b, shared, contact.Depth)
		}
		if contact.Depth <= 0 || len(a.Circles) > 1 || len(b.Circles) > 1 {
			return
		}
		touching++
		b.At = b.At.Add(contact.Normal.Times(contact.Depth + px/16))
		if space.Touch(a, b).Depth > 0 {
			t.Errorf("%+v and %+v still overlap after parting by %+v", a, b, contact)
		}
	})
	if touching < 50 {
		t.Errorf("only %d cases touched", touching)
	}
}

func TestFlatFacesMeetInTheMiddleOfWhatTheyShare(t *testing.T) {
	box := &space.Shape{Half: at(10, 10)}
	east := space.Dir{X: space.One}
	got := space.Touch(&space.Solid{Shape: box, Facing: east}, &space.Solid{Shape: box, At: at(19, 8), Facing: east})
	if want := (space.Contact{At: at(10, 4), Normal: east, Depth: px}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// wantFirst checks a ray cast's result against sampling the line in small steps.
func wantFirst(t *testing.T, a, b space.Vec3, part space.Ratio, enters bool, depth func(space.Vec3) space.Dist) {
	t.Helper()
	if enters && depth(a.Towards(b, part)) < -px {
		t.Errorf("from %v to %v: said to enter at %d, which is in the clear", a, b, part)
	}
	for step := space.Ratio(0); step <= space.One && (!enters || step < part); step += 32 {
		if depth(a.Towards(b, step)) > px {
			t.Errorf("from %v to %v: inside at %d, but got %d, %v", a, b, step, part, enters)
			return
		}
	}
}

func TestLinesEnterSolidsWhereSamplingDoes(t *testing.T) {
	seeded(t, func(r *space.Rand) {
		solid := randomSolid(r)
		top := 20 * px
		a := r.In(within(70)).At(space.Between(r, 0, 40*px))
		b := r.In(within(70)).At(space.Between(r, 0, 40*px))
		part, enters := solid.Pierce(a, b, -space.MaxSide, top)
		wantFirst(t, a, b, part, enters, func(p space.Vec3) space.Dist {
			if !solid.Contains(p.Vec) {
				return min(-solid.Distance(p.Vec), top-p.Z)
			}
			for _, way := range []space.Vec{at(1, 0), at(-1, 0), at(0, 1), at(0, -1)} {
				if !solid.Contains(p.Add(way)) {
					return min(0, top-p.Z)
				}
			}
			return top - p.Z
		})
	})
}

func TestLinesNeverSlipThroughSpikes(t *testing.T) {
	seeded(t, func(r *space.Rand) {
		heights := make([]byte, 16*16)
		for range 12 {
			heights[r.Below(len(heights))] = byte(r.Below(256))
		}
		terrain, err := space.NewTerrain(16, 16, heights)
		if err != nil {
			t.Fatal(err)
		}
		a := r.In(terrain.Bounds()).At(space.Between(r, px, 120*px))
		b := r.In(terrain.Bounds()).At(space.Between(r, px, 120*px))
		part, enters := terrain.Pierce(a, b)
		wantFirst(t, a, b, part, enters, func(p space.Vec3) space.Dist { return (terrain.Height(p.Vec) - p.Z) / 2 })
	})
}

func TestHeightIsBilinearBetweenCentres(t *testing.T) {
	terrain, err := space.NewTerrain(2, 2, []byte{0, 100, 40, 200})
	if err != nil {
		t.Fatal(err)
	}
	for place, want := range map[space.Vec]space.Dist{
		at(8, 8): 0, at(24, 8): 100, at(16, 8): 50, at(16, 16): 85, at(12, 24): 80, at(-9, 99): 40,
	} {
		if got := terrain.Height(place); got != want*px {
			t.Errorf("at %v: %v px, want %d", place, inPx(got), want)
		}
	}
}

func TestLaunchPassesThroughThePoint(t *testing.T) {
	seeded(t, func(r *space.Rand) {
		speed := space.Between[space.Speed](r, 24*1024, 120*1024)
		gravity := space.Between[space.Accel](r, 200, 600)
		reach := space.Between(r, 100*px, 600*px)
		rise := space.Between(r, -160*px, 160*px)
		for _, high := range []bool{false, true} {
			over, up := space.Launch(speed, gravity, reach, rise, high)
			vx := float64(over)
			vz := float64(up)
			g := float64(gravity)
			// A steep shot misses sideways, and a flat one by height.
			ticks := float64(reach) / vx
			miss := vz*ticks - g*ticks*ticks/2 - float64(rise)
			if high {
				miss = vx*(vz+math.Sqrt(vz*vz-2*g*float64(rise)))/g - float64(reach)
			}
			if math.Abs(miss) > 2*float64(px) || high && vz < vx ||
				math.Abs(math.Hypot(vx, vz)/float64(speed)-1) > 0.001 {
				t.Errorf("speed %d, gravity %d, to %d, %d, high %v: launched at %d, %d and missed by %.0f",
					speed, gravity, reach, rise, high, over, up, miss)
			}
		}
	})
}
