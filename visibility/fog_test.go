package visibility_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

const (
	unit = iota
	crate
	shell
	score
)

// Every kind's values are a slot for the fog, x, a secret of its team, and a secret of its owner.
var (
	kindNames = []string{"unit", "crate", "shell", "score"}
	kinds     = []visibility.Kind{
		{Exposure: visibility.InSight, Shared: 3, Private: 1, TeamOnly: []int{2}},
		{Exposure: visibility.Remembered, Shared: 3, TeamOnly: []int{2}},
		{Exposure: visibility.Flown, Shared: 2},
		{Exposure: visibility.Public, Shared: 2},
	}
)

type thing struct {
	kind, team int16
	x, y       space.Dist
}

// field is 1024 px square, with a ridge 100 px high along x = 520. Team 0 has the eye and the radar.
type field struct {
	*testing.T
	fog        *visibility.Fog
	frame      visibility.Frame
	things     map[int]thing
	eye, radar visibility.Eye
}

func top(x, y space.Dist) space.Vec3 {
	return space.Vec{X: x * space.Px, Y: y * space.Px}.At(10 * space.Px)
}

func newField(t *testing.T) *field {
	heights := make([]byte, 64*64)
	for row := range 64 {
		heights[row*64+32] = 100
	}
	terrain, err := space.NewTerrain(64, 64, heights)
	if err != nil {
		t.Fatal(err)
	}
	return &field{T: t, fog: visibility.NewFog(terrain, 2, 64), things: map[int]thing{}, eye: visibility.Eye{At: top(400, 400), Range: 200 * space.Px}}
}

func (f *field) step(events ...visibility.Audience) *protocol.View {
	f.frame = visibility.Frame{Tick: f.frame.Tick + 1, Kinds: kinds, Objects: make([]visibility.Object, 64), Acks: []uint32{10, 11, 12, 13}}
	for slot, t := range f.things {
		f.frame.Objects[slot] = visibility.Object{
			ID: uint32(slot) + 1000*uint32(t.kind), Kind: t.kind, Team: t.team, Seat: t.team,
			Placed: t.kind != score, Place: visibility.Place{At: top(t.x, t.y)}, Values: int32(len(f.frame.Values)),
		}
		f.frame.Values = append(f.frame.Values, 0, int32(t.x), 77, 88)
	}
	for kind, audience := range events {
		f.frame.Events = append(f.frame.Events, visibility.Event{Kind: kind, Audience: audience})
	}
	f.fog.Watch(f.eye)
	f.fog.Sweep(f.radar)
	f.fog.Update(&f.frame)
	view := &protocol.View{}
	f.frame.View(0, view)
	return view
}

// expect steps, and compares team 0's objects, written as alias:kind[values].
func (f *field) expect(want string) {
	f.Helper()
	var got []string
	for _, o := range f.step().Objects {
		got = append(got, fmt.Sprintf("%d:%s%v", o.ID, kindNames[o.Kind], o.Values))
	}
	if strings.Join(got, " ") != want {
		f.Errorf("tick %d:\n got %s\nwant %s", f.frame.Tick, strings.Join(got, " "), want)
	}
}

func TestRangeAndHillsLimitSight(t *testing.T) {
	f := newField(t)
	f.things = map[int]thing{1: {unit, 1, 200, 400}, 2: {unit, 1, 199, 400}, 3: {unit, 1, 560, 400}, 4: {unit, 0, 900, 900}, 5: {score, 1, 0, 0}}
	f.expect("1:unit[0 200 0] 2:unit[0 900 77] 3:score[0 0]")
	f.eye.At.Z = 500 * space.Px
	f.expect("1:unit[0 200 0] 2:unit[0 900 77] 3:score[0 0] 4:unit[0 560 0]")
}

func TestTallObstaclesBlockSightAndLowOnesDoNot(t *testing.T) {
	f := newField(t)
	f.things[1] = thing{unit, 1, 250, 400}
	wall := &space.Solid{Shape: &space.Shape{Half: space.Vec{X: 10 * space.Px, Y: 40 * space.Px}}, At: top(320, 400).Vec, Facing: space.Dir{X: space.One}}
	f.fog.Cover().Raise(wall, wall.Radius(), 9*space.Px)
	f.expect("1:unit[0 250 0]")
	f.fog.Cover().Raise(wall, wall.Radius(), 30*space.Px)
	f.expect("")
	f.fog.Cover().Lower(space.Around(wall.At, wall.Radius()))
	f.expect("2:unit[0 250 0]") // A new alias: nothing says that it is the same unit.
}

func TestACrateStaysAsLastSeenUntilItsPlaceIsSeen(t *testing.T) {
	f := newField(t)
	near, away := f.eye.At, top(100, 900)
	f.things = map[int]thing{1: {crate, -1, 300, 400}, 2: {crate, -1, 310, 400}, 3: {crate, -1, 320, 400}, 4: {crate, -1, 330, 400}}
	f.expect("1:crate[0 300 0] 2:crate[0 310 0] 3:crate[0 320 0] 4:crate[0 330 0]")

	f.eye.At = away
	f.things[2] = thing{unit, 1, 800, 100} // Destroyed, and its slot used again.
	f.things[3] = thing{crate, -1, 800, 800}
	f.things[4] = thing{crate, -1, 350, 400}
	for range 3 {
		f.expect("1:crate[1 300 0] 2:crate[1 310 0] 3:crate[1 320 0] 4:crate[1 330 0]")
	}

	f.eye.At = near
	f.expect("1:crate[0 300 0] 4:crate[0 350 0]")
}

func TestATeamMissesItsOwnStructureAtOnce(t *testing.T) {
	f := newField(t)
	f.things[1] = thing{crate, 0, 900, 900}
	f.expect("1:crate[0 900 77]")
	delete(f.things, 1)
	f.expect("")
}

func TestAShellIsKnownFromWhereItEntersSightUntilItLeaves(t *testing.T) {
	for team := range int16(2) {
		f := newField(t)
		for _, step := range []struct {
			x    space.Dist
			want string
		}{{150, ""}, {250, "1:shell[2 250]"}, {450, "1:shell[2 250]"}, {650, ""}} {
			f.things[1] = thing{shell, team, step.x, 400}
			f.expect(step.want)
		}
	}
}

func TestAliasesTellNothingOfSlots(t *testing.T) {
	for _, slots := range [][2]int{{1, 2}, {9, 3}} {
		f := newField(t)
		f.things = map[int]thing{slots[0]: {unit, 1, 300, 400}, slots[1]: {unit, 1, 350, 400}}
		f.expect("1:unit[0 300 0] 2:unit[0 350 0]")
	}
}

func TestRadarMarksSquaresWithUnseenHostiles(t *testing.T) {
	f := newField(t)
	f.radar = visibility.Eye{At: f.eye.At, Range: 400 * space.Px}
	f.things = map[int]thing{
		1: {unit, 1, 650, 400}, 2: {unit, 1, 760, 500}, // Behind the ridge, in one square.
		3: {unit, 1, 100, 300},
		4: {unit, 1, 400, 450}, 5: {unit, 1, 900, 400}, // In sight, and out of range.
		6: {unit, 0, 400, 700}, 7: {crate, -1, 400, 100}, 8: {shell, 1, 400, 100},
	}
	if got, want := f.step().Marks, []protocol.Mark{2*8 + 0, 3*8 + 5}; !slices.Equal(got, want) {
		t.Errorf("got marks %v, want %v", got, want)
	}
}

func TestEventsAndPrivateFieldsReachTheirAudience(t *testing.T) {
	f := newField(t)
	f.things = map[int]thing{1: {unit, 0, 300, 400}, 2: {unit, 1, 350, 400}}
	view := f.step(
		visibility.Audience{Teams: visibility.Everyone},
		visibility.Audience{Teams: visibility.Only(1)},
		visibility.Audience{Placed: true, Place: visibility.Place{At: top(300, 300)}},
		visibility.Audience{Placed: true, Place: visibility.Place{At: top(560, 400)}},
		visibility.Audience{Private: true, Seat: 2},
		visibility.Audience{Private: true, Seat: 1},
		visibility.Audience{Private: true, Seat: visibility.Nobody},
	)
	if got, want := fmt.Sprint(view.Events, view.Seats), "[{0 [] {0 0}} {2 [] {300 300}}] [{0 10 [{1 {300 400} 0 [88]}] []} {2 12 [] [{4 [] {0 0}}]}]"; got != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
}

func TestSightAgreesWithTryingEveryPair(t *testing.T) {
	for seed := range space.Rand(100) {
		r := seed
		f := newField(t)
		f.eye.At, f.eye.Range = top(space.Between(&r, space.Dist(1), 1023), space.Between(&r, space.Dist(1), 1023)), space.Between(&r, 0, 700*space.Px)
		for slot := 1; slot < 64; slot++ {
			f.things[slot] = thing{unit, 1, space.Between(&r, space.Dist(1), 1023), space.Between(&r, space.Dist(1), 1023)}
		}
		f.step()
		for slot, thing := range f.things {
			at := top(thing.x, thing.y)
			want := at.Sub(f.eye.At.Vec).Within(f.eye.Range) && f.fog.Cover().Clear(f.eye.At, visibility.Place{At: at})
			if f.fog.Sees(0, slot, uint32(slot)) != want {
				t.Fatalf("seed %d: %+v sees %+v should be %v", seed, f.eye, thing, want)
			}
		}
	}
}
