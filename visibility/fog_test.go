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

// Every kind's values are: one that the fog fills in, x, one for its team only, and one for its
// owner only.
var (
	kindNames = []string{"unit", "crate", "shell", "score"}
	kinds     = []visibility.Kind{
		{Exposure: visibility.InSight, Shared: 3, Private: 1, TeamOnly: []int{2}},
		{Exposure: visibility.Remembered, Shared: 3, TeamOnly: []int{2}},
		{Exposure: visibility.Flown, Shared: 2},
		{Exposure: visibility.Public, Shared: 2},
	}
)

// A testObject is written as {kind, team, x, y} in the tests' tables.
type testObject struct {
	kind, team int16
	x, y       space.Dist
}

// A testMap is 1024 px square, with a ridge 100 px high along x = 520. Team 0 has the eye and the
// radar.
type testMap struct {
	*testing.T
	fog        *visibility.Fog
	frame      visibility.Frame
	objects    map[int]testObject
	eye, radar visibility.Eye
}

func top(x, y space.Dist) space.Vec3 {
	return space.Vec{X: x * space.Px, Y: y * space.Px}.At(10 * space.Px)
}

func newTestMap(t *testing.T) *testMap {
	heights := make([]byte, 64*64)
	for row := range 64 {
		heights[row*64+32] = 100
	}
	terrain, err := space.NewTerrain(64, 64, heights)
	if err != nil {
		t.Fatal(err)
	}
	return &testMap{
		T:       t,
		fog:     visibility.NewFog(terrain, 2, 64),
		objects: map[int]testObject{},
		eye:     visibility.Eye{At: top(400, 400), Range: 200 * space.Px},
	}
}

func (f *testMap) step(events ...visibility.Audience) *protocol.View {
	f.frame = visibility.Frame{
		Tick:    f.frame.Tick + 1,
		Kinds:   kinds,
		Objects: make([]visibility.Object, 64),
		Acks:    []uint32{10, 11, 12, 13},
	}
	for slot, t := range f.objects {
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

// expect runs a tick, and compares team 0's objects with want, which lists them as
// alias:kind[values].
func (f *testMap) expect(want string) {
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
	f := newTestMap(t)
	f.objects = map[int]testObject{
		1: {unit, 1, 200, 400},
		2: {unit, 1, 199, 400},
		3: {unit, 1, 560, 400},
		4: {unit, 0, 900, 900},
		5: {score, 1, 0, 0},
	}
	f.expect("1:unit[0 200 0] 2:unit[0 900 77] 3:score[0 0]")
	f.eye.At.Z = 500 * space.Px
	f.expect("1:unit[0 200 0] 2:unit[0 900 77] 3:score[0 0] 4:unit[0 560 0]")
}

func TestTallObstaclesBlockSightAndLowOnesDoNot(t *testing.T) {
	f := newTestMap(t)
	f.objects[1] = testObject{unit, 1, 250, 400}
	wall := &space.Solid{
		Shape:  &space.Shape{Half: space.Vec{X: 10 * space.Px, Y: 40 * space.Px}},
		At:     top(320, 400).Vec,
		Facing: space.Dir{X: space.One},
	}
	f.fog.Cover().Raise(wall, wall.Radius(), 9*space.Px)
	f.expect("1:unit[0 250 0]")
	f.fog.Cover().Raise(wall, wall.Radius(), 30*space.Px)
	f.expect("")
	f.fog.Cover().Lower(space.Around(wall.At, wall.Radius()))
	f.expect("2:unit[0 250 0]") // A new alias: nothing says that it is the same unit.
}

func TestACrateStaysAsLastSeenUntilItsPlaceIsSeen(t *testing.T) {
	f := newTestMap(t)
	near, away := f.eye.At, top(100, 900)
	f.objects = map[int]testObject{
		1: {crate, -1, 300, 400},
		2: {crate, -1, 310, 400},
		3: {crate, -1, 320, 400},
		4: {crate, -1, 330, 400},
	}
	f.expect("1:crate[0 300 0] 2:crate[0 310 0] 3:crate[0 320 0] 4:crate[0 330 0]")

	f.eye.At = away
	f.objects[2] = testObject{unit, 1, 800, 100} // Destroyed, and its slot used again.
	f.objects[3] = testObject{crate, -1, 800, 800}
	f.objects[4] = testObject{crate, -1, 350, 400}
	for range 3 {
		f.expect("1:crate[1 300 0] 2:crate[1 310 0] 3:crate[1 320 0] 4:crate[1 330 0]")
	}

	f.eye.At = near
	f.expect("1:crate[0 300 0] 4:crate[0 350 0]")
}

func TestATeamLearnsAtOnceThatItsOwnStructureIsGone(t *testing.T) {
	f := newTestMap(t)
	f.objects[1] = testObject{crate, 0, 900, 900}
	f.expect("1:crate[0 900 77]")
	delete(f.objects, 1)
	f.expect("")
}

func TestAShellIsKnownFromWhereItEntersSightUntilItLeaves(t *testing.T) {
	for team := range int16(2) {
		f := newTestMap(t)
		for _, step := range []struct {
			x    space.Dist
			want string
		}{{150, ""}, {250, "1:shell[2 250]"}, {450, "1:shell[2 250]"}, {650, ""}} {
			f.objects[1] = testObject{shell, team, step.x, 400}
			f.expect(step.want)
		}
	}
}

func TestAliasesDoNotDependOnSlots(t *testing.T) {
	for _, slots := range [][2]int{{1, 2}, {9, 3}} {
		f := newTestMap(t)
		f.objects = map[int]testObject{slots[0]: {unit, 1, 300, 400}, slots[1]: {unit, 1, 350, 400}}
		f.expect("1:unit[0 300 0] 2:unit[0 350 0]")
	}
}

func TestRadarMarksSquaresWithUnseenHostiles(t *testing.T) {
	f := newTestMap(t)
	f.radar = visibility.Eye{At: f.eye.At, Range: 400 * space.Px}
	f.objects = map[int]testObject{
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
	f := newTestMap(t)
	f.objects = map[int]testObject{1: {unit, 0, 300, 400}, 2: {unit, 1, 350, 400}}
	view := f.step(
		visibility.Audience{Teams: visibility.Everyone},
		visibility.Audience{Teams: visibility.Only(1)},
		visibility.Audience{Placed: true, Place: visibility.Place{At: top(300, 300)}},
		visibility.Audience{Placed: true, Place: visibility.Place{At: top(560, 400)}},
		visibility.Audience{Private: true, Seat: 2},
		visibility.Audience{Private: true, Seat: 1},
		visibility.Audience{Private: true, Seat: visibility.Nobody},
	)
	got := fmt.Sprint(view.Events, view.Seats)
	want := "[{0 [] {0 0}} {2 [] {300 300}}] [{0 10 [{1 {300 400} 0 [88]}] []} {2 12 [] [{4 [] {0 0}}]}]"
	if got != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
}

func TestSightAgreesWithTryingEveryPair(t *testing.T) {
	for seed := range space.Rand(100) {
		r := seed
		f := newTestMap(t)
		coordinate := func() space.Dist { return space.Between(&r, space.Dist(1), 1023) }
		f.eye.At = top(coordinate(), coordinate())
		f.eye.Range = space.Between(&r, 0, 700*space.Px)
		for slot := 1; slot < 64; slot++ {
			f.objects[slot] = testObject{unit, 1, coordinate(), coordinate()}
		}
		f.step()
		for slot, testObject := range f.objects {
			at := top(testObject.x, testObject.y)
			want := at.Sub(f.eye.At.Vec).Within(f.eye.Range) && f.fog.Cover().Clear(f.eye.At, visibility.Place{At: at})
			if f.fog.Sees(0, slot, uint32(slot)) != want {
				t.Fatalf("seed %d: %+v sees %+v should be %v", seed, f.eye, testObject, want)
			}
		}
	}
}
