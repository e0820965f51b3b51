package codec_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/internal/testutil/fuzztest"
	"github.com/fogline/fogline/protocol"
)

const seat = 3

var schema = protocol.Schema{
	Kinds: []protocol.Kind{
		{
			Name: "walker",
			Fields: protocol.Fields{
				{Name: "team"},
				{Name: "x", Unit: "px", Per: 4, Order: 12, Near: 5, Smooth: true},
				{Name: "health", Order: 9},
				{Name: "heading", Unit: "turn", Per: 512, Order: 8, Wrap: 9, Smooth: true},
				{Name: "shots", Wrap: 3},
			},
			Private: protocol.Fields{{Name: "ammo", Order: 4}, {Name: "ready_at", Unit: "tick", Recent: true}},
		},
		{Name: "shell", Fields: protocol.Fields{{Name: "since", Unit: "tick", Recent: true}, {Name: "vx", Order: 8}}},
		{Name: "nothing"},
	},
	Events: []protocol.Signal{
		{Name: "impact", Fields: protocol.Fields{
			{Name: "x", Order: 10, Near: 3, Smooth: true},
			{Name: "bearing", Wrap: 8, Order: 7},
		}},
		{Name: "click"},
	},
}

// randomViews generates successive views with every sort of change, and the extremes of every number.
type randomViews struct {
	*rand.Rand
	view   protocol.View
	lastID uint32
}

func newRandomViews(seed uint64) *randomViews {
	return &randomViews{
		Rand: rand.New(rand.NewPCG(seed, 0)),
		view: protocol.View{Tick: 120, Seats: []protocol.Private{{Seat: 1}, {Seat: seat}}},
	}
}

func (s *randomViews) values(fields protocol.Fields, from []int32) []int32 {
	values := make([]int32, len(fields))
	copy(values, from)
	for i, f := range fields {
		switch roll := s.IntN(40); {
		case roll == 0:
			values[i] = []int32{math.MinInt32, math.MaxInt32, 0, s.Int32()}[s.IntN(4)]
		case roll < 5 || from == nil:
			values[i] += s.Int32N(200) - 100
		case f.Smooth:
			values[i] += 7
		}
		if f.Wrap > 0 {
			values[i] &= 1<<f.Wrap - 1
		}
	}
	return values
}

func (s *randomViews) events() (events []protocol.Event) {
	for s.IntN(3) == 0 {
		kind := s.IntN(len(schema.Events))
		events = append(events, protocol.Event{Kind: kind, Values: s.values(schema.Events[kind].Fields, nil)})
	}
	return events
}

func (s *randomViews) next() *protocol.View {
	v := &s.view
	v.Tick++
	v.Objects = slices.DeleteFunc(v.Objects, func(protocol.Object) bool { return s.IntN(12) == 0 })
	for s.IntN(5) < 2 {
		s.lastID += 1 + s.Uint32N(3)
		v.Objects = append(v.Objects, protocol.Object{ID: s.lastID, Kind: s.IntN(len(schema.Kinds))})
	}
	for i, o := range v.Objects {
		v.Objects[i].Values = s.values(schema.Kinds[o.Kind].Fields, o.Values)
	}
	if s.IntN(3) == 0 {
		v.Marks = slices.DeleteFunc(v.Marks, func(protocol.Mark) bool { return s.IntN(3) == 0 })
		v.Marks = append(v.Marks, protocol.Mark(s.IntN(4)), protocol.Mark(s.IntN(900)))
		slices.Sort(v.Marks)
		v.Marks = slices.Compact(v.Marks)
	}
	v.Events = s.events()
	for i := range v.Seats {
		s.advanceSeat(&v.Seats[i])
	}
	return v
}

// advanceSeat hands objects to the seat at any time, so ids also arrive out of order.
func (s *randomViews) advanceSeat(p *protocol.Private) {
	p.Ack = []uint32{p.Ack, p.Ack, p.Ack + 1, p.Ack + 300, 0}[s.IntN(5)]
	p.Events = s.events()
	before := p.Objects
	p.Objects = nil
	for _, o := range s.view.Objects {
		var from []int32
		at := slices.IndexFunc(before, func(b protocol.Object) bool { return b.ID == o.ID })
		if at >= 0 {
			from = before[at].Values
		}
		if at >= 0 || s.IntN(10) == 0 {
			o.Values = s.values(schema.Kinds[o.Kind].Private, from)
			p.Objects = append(p.Objects, o)
		}
	}
}

func describeForSeat(v *protocol.View) string {
	own := *v
	own.Seats = v.Seats[len(v.Seats)-1:]
	return fmt.Sprintf("%+v", own)
}

func delta(e *codec.Encoder, epoch, tick uint32) []byte {
	return e.AppendDelta(codec.Header{Epoch: epoch, Tick: tick}.Append(nil), seat)
}

func keyframe(e *codec.Encoder, epoch, tick uint32) []byte {
	return e.AppendKeyframe(codec.Header{Keyframe: true, Epoch: epoch, Tick: tick}.Append(nil), seat)
}

func TestClientsJoiningAtAnyTickDecodeEveryLaterView(t *testing.T) {
	for seed := range uint64(20) {
		s := newRandomViews(seed)
		encoder := codec.NewEncoder(&schema)
		var decoders []*codec.Decoder
		for range 40 {
			view := s.next()
			encoder.Encode(view)
			decoders = append(decoders, codec.NewDecoder(&schema, seat))
			for i, d := range decoders {
				batch := keyframe(encoder, 1, view.Tick)
				if i < len(decoders)-1 {
					batch = delta(encoder, 1, view.Tick)
				}
				if _, err := d.Apply(batch); err != nil {
					t.Fatalf("seed %d, tick %d, client %d: %v", seed, view.Tick, i, err)
				}
				if got, want := describeForSeat(d.View()), describeForSeat(view); got != want {
					t.Fatalf("seed %d, client %d:\n got %s\nwant %s", seed, i, got, want)
				}
			}
		}
	}
}

func TestSteadyMotionCostsNothing(t *testing.T) {
	encoder := codec.NewEncoder(&schema)
	for tick := range int32(100) {
		walker := protocol.Object{ID: 1, Values: []int32{0, 17 * tick, 600, 11 * tick % 512, 0}}
		encoder.Encode(&protocol.View{Tick: uint32(tick), Objects: []protocol.Object{walker}})
		if sent := len(encoder.Shared()); (sent > 0) != (tick < 2) {
			t.Fatalf("tick %d took %d bytes", tick, sent)
		}
	}
}

func TestDecoderFollowsOneTimeline(t *testing.T) {
	d := codec.NewDecoder(&schema, seat)
	for i, step := range []struct {
		header codec.Header
		want   error
	}{
		{codec.Header{Epoch: 2, Tick: 9}, protocol.ErrGap},
		{codec.Header{Keyframe: true, Epoch: 2, Tick: 10}, nil},
		{codec.Header{Epoch: 2, Tick: 10}, codec.ErrStale},
		{codec.Header{Keyframe: true, Epoch: 1, Tick: 50}, codec.ErrStale},
		{codec.Header{Epoch: 2, Tick: 11}, nil},
		{codec.Header{Epoch: 2, Tick: 13}, protocol.ErrGap},
		{codec.Header{Epoch: 2, Tick: 12}, protocol.ErrGap},
		{codec.Header{Keyframe: true, Epoch: 2, Tick: 14}, nil},
		{codec.Header{Epoch: 3, Tick: 15}, protocol.ErrGap},
		{codec.Header{Keyframe: true, Epoch: 3, Tick: 8}, nil},
		{codec.Header{Epoch: 3, Tick: 9}, nil},
	} {
		if _, err := d.Apply(step.header.Append(nil)); !errors.Is(err, step.want) {
			t.Fatalf("step %d, %+v: got %v, want %v", i, step.header, err, step.want)
		}
	}
}

// applyAndCheck checks that decoding allocates in proportion to the batch, and that the view fits the schema.
func applyAndCheck(t *testing.T, d *codec.Decoder, schema *protocol.Schema, batch []byte) (err error) {
	fuzztest.Allocates(t, 4000, len(batch), func() { _, err = d.Apply(batch) })
	view := d.View()
	if err != nil {
		return err
	}
	for i, object := range view.Objects {
		isSorted := i == 0 || view.Objects[i-1].ID < object.ID
		if !isSorted || len(object.Values) != len(schema.Kinds[object.Kind].Fields) {
			t.Fatalf("the objects are %v", view.Objects)
		}
	}
	for _, event := range view.Events {
		if len(event.Values) != len(schema.Events[event.Kind].Fields) {
			t.Fatalf("an event is %v", event)
		}
	}
	return nil
}

// FuzzBatch checks that no input makes a decoder panic, or stops it from applying the next keyframe.
func FuzzBatch(f *testing.F) {
	s := newRandomViews(1)
	encoder := codec.NewEncoder(&schema)
	for range 30 {
		encoder.Encode(s.next())
	}
	start := keyframe(encoder, 1, s.view.Tick)
	want := describeForSeat(&s.view)
	next := codec.Header{Epoch: 1, Tick: s.view.Tick + 1}.Append(nil)
	encoder.Encode(s.next())
	sections := slices.Concat(encoder.Shared(), encoder.Private(seat))
	for i := range 8 * len(sections) {
		flipped := slices.Clone(sections)
		flipped[i/8] ^= 1 << (i % 8)
		f.Add(flipped)
	}
	f.Fuzz(func(t *testing.T, sections []byte) {
		d := codec.NewDecoder(&schema, seat)
		for _, batch := range [][]byte{start, slices.Concat(next, sections), start} {
			if err := applyAndCheck(t, d, &schema, batch); err != nil && !errors.Is(err, protocol.ErrMalformed) {
				t.Fatal(err)
			}
		}
		if got := describeForSeat(d.View()); got != want {
			t.Fatalf("got %s\nwant %s", got, want)
		}
	})
}
