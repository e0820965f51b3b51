package wire

import (
	"bytes"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/internal/testutil/fuzztest"
	"github.com/fogline/fogline/protocol"
)

var binarySamples = []any{
	&Batch{Epoch: 1, Tick: 70000, Shared: []byte("team"), Regions: []byte("0123"), Seats: []SeatPart{
		{-1, []byte("all"), []codec.Span{{End: 4}}},
		{2, []byte("two"), nil},
		{300, []byte("far"), []codec.Span{{Start: 3, End: 4}, {End: 2}}},
	}},
	&Keyframe{Battle: "b", Generation: 3, Epoch: 2, Tick: 9, Sections: []byte("all")},
	&Joined{Battle: "b", Session: "s", Generation: 4, Epoch: 1, Scene: []byte("{}")},
	&Inputs{Cameras: []CameraMove{
		{Seat: 4, Generation: 2, Camera: protocol.Camera{X: -5, Y: 9000, Width: 800, Height: 600}},
	}, List: []Input{
		{Seat: 1, Generation: 2, Input: protocol.Input{Seq: 5, Keys: 9, AimX: -4, AimY: 1000}},
		{Seat: 7, Generation: 1, Input: protocol.Input{
			Seq: 6, IsCommand: true, Command: 2, Args: slices.Repeat([]int32{-1 << 31}, protocol.MaxArgs),
		}},
	}},
}

func encode(t testing.TB, message any) []byte {
	t.Helper()
	payload, err := Append(nil, message)
	if err != nil {
		t.Fatal(err)
	}
	return payload
}

func TestMessagesRoundTrip(t *testing.T) {
	for _, sent := range append(slices.Clone(binarySamples),
		&RunBattle{Battle: "b", Game: "g", Mode: "m", Seats: 16, Seed: 1<<64 - 1},
		&Ended{Ended: protocol.Ended{
			Battle: "b", Reason: "finished", Result: &protocol.Result{Winner: 1, Scores: []int32{3, 4}},
		}},
	) {
		got, err := new(Decoder).Decode(encode(t, sent))
		if err != nil || !reflect.DeepEqual(got, sent) {
			t.Errorf("sent %+v, got %+v, %v", sent, got, err)
		}
	}
}

func TestATruncatedMessageIsRefused(t *testing.T) {
	for _, sample := range binarySamples {
		payload := encode(t, sample)
		for size := range payload {
			if got, err := new(Decoder).Decode(payload[:size]); err == nil {
				t.Errorf("%d of %d bytes gave %+v", size, len(payload), got)
			}
		}
	}
}

func TestAnUnknownVersionIsNamedInTheError(t *testing.T) {
	payload := encode(t, &Done{})
	payload[0] = 9
	if _, err := new(Decoder).Decode(payload); err == nil || !strings.Contains(err.Error(), "version 9") {
		t.Errorf("got %v", err)
	}
}

func TestBatchFindsASeatsSections(t *testing.T) {
	batch := binarySamples[0].(*Batch)
	for seat, want := range map[int]string{300: "teamfar301", 3: "team", -1: "teamall0123"} {
		if got := batch.AppendSections(nil, seat); string(got) != want {
			t.Errorf("seat %d gets %q, want %q", seat, got, want)
		}
	}
	overrun := &Batch{Seats: []SeatPart{{Spans: []codec.Span{{End: 1}}}}}
	if _, err := new(Decoder).Decode(encode(t, overrun)); err == nil {
		t.Error("a span past the regions' end was taken")
	}
}

func chunksOf(t *testing.T, fill byte) (message *Keyframe, chunks [][]byte) {
	message = &Keyframe{Sections: bytes.Repeat([]byte{fill}, 100)}
	for chunk := range Split(encode(t, message), 64) {
		if len(chunk) > 64 {
			t.Fatalf("a chunk of %d bytes", len(chunk))
		}
		chunks = append(chunks, slices.Clone(chunk))
	}
	return message, chunks
}

func TestChunksOfTwoSendersMayInterleave(t *testing.T) {
	first, a := chunksOf(t, 'a')
	second, b := chunksOf(t, 'b')
	var d Decoder
	var got []any
	for i := range a {
		for _, chunk := range [][]byte{a[i], b[i]} {
			if message, err := d.Decode(chunk); err != nil {
				t.Fatal(err)
			} else if message != nil {
				got = append(got, message)
			}
		}
	}
	if !reflect.DeepEqual(got, []any{first, second}) || len(d.partials) != 0 {
		t.Errorf("got %v, with %d left over", got, len(d.partials))
	}
}

func TestLostChunksAreNoticedAndCostBoundedMemory(t *testing.T) {
	var d Decoder
	var chunks [][]byte
	for range 5 * maxPartialMessages {
		_, chunks = chunksOf(t, 'x')
		if _, err := d.Decode(chunks[0]); err != nil {
			t.Fatal(err)
		}
	}
	if len(d.partials) != maxPartialMessages {
		t.Errorf("%d unfinished messages are kept", len(d.partials))
	}
	if _, err := d.Decode(chunks[2]); !errors.Is(err, errChunkLost) {
		t.Errorf("after a gap: %v", err)
	}
}

// FuzzDecode checks that decoding allocates in proportion to the size of the payloads, and that a
// decoded message round-trips.
func FuzzDecode(f *testing.F) {
	for _, sample := range binarySamples {
		payload := encode(f, sample)
		var chunks [][]byte
		for chunk := range Split(payload, 2+chunkHeaderSize+(len(payload)+1)/2) {
			chunks = append(chunks, slices.Clone(chunk))
		}
		f.Add(payload, payload)
		f.Add(chunks[0], chunks[1])
	}
	for _, kind := range kinds {
		if kind != nil {
			f.Add([]byte{}, encode(f, reflect.New(reflect.TypeOf(kind)).Interface()))
		}
	}
	f.Fuzz(func(t *testing.T, first, second []byte) {
		var d Decoder
		var message any
		fuzztest.Allocates(t, 1000, len(first)+len(second), func() {
			_, _ = d.Decode(first)
			message, _ = d.Decode(second)
		})
		if message == nil {
			return
		}
		written := encode(t, message)
		if again, err := d.Decode(written); err != nil || !bytes.Equal(encode(t, again), written) {
			t.Fatalf("%+v became %+v, %v", message, again, err)
		}
	})
}

func TestAChunkInAChunkIsRefused(t *testing.T) {
	payload := encode(t, &Done{})
	for range 2 {
		payload = slices.Collect(Split(payload, 100))[0]
	}
	if _, err := new(Decoder).Decode(payload); !errors.Is(err, errMalformed) {
		t.Errorf("got %v", err)
	}
}
