package codec_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/protocol"
)

const (
	region    = 512
	ownTeam   = seat % 2
	spectator = -1
)

// The first two values of every object and event are its position, so that a decoded one can be located.
var bigScene = protocol.Scene{
	Teams: 2, Seats: 6,
	Map: protocol.Map{Width: 3500, Height: 2048, MarkSize: 128, Region: region},
	Schema: protocol.Schema{
		Kinds: []protocol.Kind{
			{Name: "unit", Fields: protocol.Fields{
				{Name: "x", Order: 10, Near: 6, Smooth: true},
				{Name: "y", Order: 10, Near: 6, Smooth: true},
				{Name: "object.team"},
				{Name: "object.seat"},
			}},
			{Name: "shell", Fields: protocol.Fields{{Name: "x", Order: 10}, {Name: "y", Order: 10}}},
		},
		Events: []protocol.Signal{
			{Name: "impact", Fields: protocol.Fields{{Name: "x", Order: 10}, {Name: "y", Order: 10}}},
		},
	},
}

// A bigBattle moves objects and cameras about a big map.
type bigBattle struct {
	*rand.Rand
	view    protocol.View
	encoder *codec.Encoder
	cameras map[int]protocol.Camera
	crowd   int
	lastID  uint32
}

func newBigBattle(seed uint64, crowd int) *bigBattle {
	return &bigBattle{
		Rand:    rand.New(rand.NewPCG(seed, 1)),
		encoder: codec.NewTeamEncoder(&bigScene, ownTeam),
		cameras: map[int]protocol.Camera{},
		crowd:   crowd,
		view:    protocol.View{Tick: 20, Seats: []protocol.Private{{Seat: 1}, {Seat: 3}, {Seat: 5}}},
	}
}

// position returns a random position, or sometimes 0, 0 for none.
func (t *bigBattle) position() []int32 {
	if t.IntN(8) == 0 {
		return []int32{0, 0}
	}
	return []int32{1 + t.Int32N(3499), 1 + t.Int32N(2047)}
}

func spotOf(values []int32) protocol.Spot {
	return protocol.Spot{X: uint16(values[0]), Y: uint16(values[1])}
}

func (t *bigBattle) advance() {
	v := &t.view
	v.Tick++
	v.Objects = slices.DeleteFunc(v.Objects, func(protocol.Object) bool { return t.IntN(30) == 0 })
	for len(v.Objects) < t.crowd {
		t.lastID += 1 + t.Uint32N(400)
		object := protocol.Object{ID: t.lastID, Kind: t.IntN(2), Values: t.position()}
		owner := t.Int32N(7) - 1
		if object.Kind == 0 {
			object.Values = append(object.Values, owner%2, owner)
		}
		v.Objects = append(v.Objects, object)
	}
	for i := range v.Objects {
		o := &v.Objects[i]
		if o.Values[0] != 0 {
			o.Values[0] = 1 + (o.Values[0]+int32(o.ID%90))%3499
			o.Values[1] = 1 + (o.Values[1]+t.Int32N(9))%2047
		}
		o.At = spotOf(o.Values)
	}
	v.Events = nil
	v.Marks = slices.DeleteFunc(v.Marks, func(protocol.Mark) bool { return t.IntN(10) == 0 })
	for range t.IntN(1 + t.crowd/4) {
		at := t.position()
		v.Events = append(v.Events, protocol.Event{Values: at, At: spotOf(at)})
	}
	v.Marks = append(v.Marks, protocol.Mark(t.IntN(28*16)))
	slices.Sort(v.Marks)
	v.Marks = slices.Compact(v.Marks)

	for _, s := range v.Seats {
		camera := t.cameras[s.Seat]
		camera.X += t.Int32N(120) - 40
		switch t.IntN(12) {
		case 0:
			camera = protocol.Camera{}
		case 1, 2:
			camera = protocol.Camera{
				X: t.Int32N(5000) - 700, Y: t.Int32N(3000) - 500, Width: t.Int32N(3000), Height: t.Int32N(900),
			}
		}
		t.cameras[s.Seat] = camera
		t.encoder.Look(s.Seat, camera)
	}
	t.encoder.Encode(v)
}

// check compares a decoded view with a naive version: the whole view, filtered by the client's window.
func (t *bigBattle) check(test *testing.T, got *protocol.View, seat int) {
	test.Helper()
	within := func(x, y int32) bool {
		w := got.Window
		return x >= w.Left*region && x < w.Right*region && y >= w.Top*region && y < w.Bottom*region
	}
	var want protocol.View
	var home []int32
	for _, o := range t.view.Objects {
		owned := o.Kind == 0 && seat != spectator && int(o.Values[3]) == seat
		if o.Values[0] == 0 || owned || within(o.Values[0], o.Values[1]) {
			want.Objects = append(want.Objects, protocol.Object{ID: o.ID, Kind: o.Kind, Values: o.Values})
		}
		if owned && home == nil && o.Values[0] != 0 {
			home = o.Values
		}
	}
	for _, e := range t.view.Events {
		if e.Values[0] == 0 || within(e.Values[0], e.Values[1]) {
			want.Events = append(want.Events, protocol.Event{Values: e.Values})
		}
	}
	for _, mark := range t.view.Marks {
		if within(int32(mark%28*128), int32(mark/28*128)) {
			want.Marks = append(want.Marks, mark)
		}
	}
	describe := func(v *protocol.View) string {
		byValues := func(a, b protocol.Event) int { return slices.Compare(a.Values, b.Values) }
		return fmt.Sprint(v.Objects, v.Marks, slices.SortedFunc(slices.Values(v.Events), byValues))
	}
	if describe(got) != describe(&want) {
		test.Fatalf("tick %d, seat %d, window %v:\n got %s\nwant %s",
			t.view.Tick, seat, got.Window, describe(got), describe(&want))
	}

	c := t.cameras[seat]
	switch {
	case seat == spectator:
		c = protocol.Camera{X: 1750, Y: 1024, Width: 3500, Height: 2048}
	case c.Width*c.Height != 0:
		c.Width = min(c.Width, protocol.MaxCameraSide)
	case home != nil:
		c = protocol.Camera{X: home[0], Y: home[1], Width: 1100, Height: 600}
	default:
		return
	}
	for _, side := range []int32{-1, 1} {
		x := max(0, min(c.X+side*c.Width/2, 3499))
		y := max(0, min(c.Y+side*c.Height/2, 2047))
		if !within(x, y) {
			test.Fatalf("tick %d: window %v lacks %d, %d of camera %+v", t.view.Tick, got.Window, x, y, c)
		}
	}
	if across := (got.Window.Right - got.Window.Left) * region; seat != spectator && across > c.Width+3*region {
		test.Fatalf("tick %d: window %v is far wider than camera %+v", t.view.Tick, got.Window, c)
	}
}

func (t *bigBattle) overview() []protocol.Crowd {
	crowds := make([]protocol.Crowd, 14*8)
	for _, o := range t.view.Objects {
		crowd := &crowds[o.Values[1]/256*14+o.Values[0]/256]
		if o.Kind == 0 && o.Values[0] != 0 && o.Values[2] == ownTeam {
			crowd.Friends++
		} else if o.Kind == 0 && o.Values[0] != 0 && o.Values[2] >= 0 {
			crowd.Others++
		}
	}
	for _, mark := range t.view.Marks {
		crowds[mark/28/2*14+mark%28/2].Others++
	}
	return crowds
}

func TestAClientHasExactlyWhatIsAroundItsCameraAtEveryTick(t *testing.T) {
	for seed := range uint64(6) {
		battle := newBigBattle(seed, 120)
		decoders := map[int]*codec.Decoder{}
		overviews := map[int][]protocol.Crowd{}
		for range 150 {
			battle.advance()
			for _, seat := range []int{1, 3, 5, spectator} {
				isKeyframe := decoders[seat] == nil || battle.IntN(25) == 0
				header := codec.Header{Epoch: 1, Tick: battle.view.Tick, Keyframe: isKeyframe}
				batch := battle.encoder.AppendDelta(header.Append(nil), seat)
				if header.Keyframe {
					decoders[seat] = codec.NewDecoder(&bigScene.Schema, seat)
					batch = battle.encoder.AppendKeyframe(header.Append(nil), seat)
				}
				if _, err := decoders[seat].Apply(batch); err != nil {
					t.Fatalf("seed %d, tick %d, seat %d: %v", seed, header.Tick, seat, err)
				}
				view := decoders[seat].View()
				battle.check(t, view, seat)
				if header.Keyframe || header.Tick%32 == 0 {
					overviews[seat] = battle.overview()
				}
				if !slices.Equal(view.Overview, overviews[seat]) {
					t.Fatalf("seed %d, tick %d, seat %d:\n got %v\nwant %v",
						seed, header.Tick, seat, view.Overview, overviews[seat])
				}
			}
		}
	}
}

func TestABadCameraIsRefused(t *testing.T) {
	valid := protocol.Camera{X: 300, Y: 300, Width: 300, Height: 300}.Append(nil)
	negative := protocol.Camera{Width: -1}.Append(nil)
	for _, message := range [][]byte{nil, valid[:len(valid)-1], append(valid, 0), negative} {
		if camera, err := protocol.ParseCamera(message); err == nil {
			t.Errorf("%x gave %+v", message, camera)
		}
	}
}

// FuzzRegions checks that no bytes panic a decoder that holds regions.
func FuzzRegions(f *testing.F) {
	battle := newBigBattle(1, 20)
	battle.advance()
	start := keyframe(battle.encoder, 1, battle.view.Tick)
	battle.encoder.Look(seat, protocol.Camera{X: 900, Y: 900, Width: 900, Height: 900})
	battle.advance()
	next := delta(battle.encoder, 1, battle.view.Tick)
	f.Add(start)
	for i := range 8 * len(next) {
		flipped := slices.Clone(next)
		flipped[i/8] ^= 1 << (i % 8)
		f.Add(flipped)
	}
	f.Fuzz(func(t *testing.T, batch []byte) {
		d := codec.NewDecoder(&bigScene.Schema, seat)
		if _, err := d.Apply(start); err != nil {
			t.Fatal(err)
		}
		err := applyAndCheck(t, d, &bigScene.Schema, batch)
		isOutOfOrder := errors.Is(err, protocol.ErrGap) || errors.Is(err, codec.ErrStale)
		if err != nil && !isOutOfOrder && !errors.Is(err, protocol.ErrMalformed) {
			t.Fatal(err)
		}
	})
}
