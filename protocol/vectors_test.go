package protocol_test

import (
	"bytes"
	"encoding/hex"
	"encoding/json"
	"errors"
	"flag"
	"math"
	"os"
	"reflect"
	"slices"
	"testing"

	"github.com/fogline/fogline/protocol"
)

var update = flag.Bool("update", false, "rewrite testdata/vectors.json")

type row = map[string]any

func objectRows(objects []protocol.Object) []row {
	rows := []row{}
	for _, o := range objects {
		rows = append(rows, row{"id": o.ID, "kind": o.Kind, "values": append([]int32{}, o.Values...)})
	}
	return rows
}

func eventRows(events []protocol.Event) []row {
	rows := []row{}
	for _, e := range events {
		rows = append(rows, row{"kind": e.Kind, "values": append([]int32{}, e.Values...)})
	}
	return rows
}

func viewRow(v *protocol.View) row {
	own := v.Seats[len(v.Seats)-1]
	return row{
		"tick": v.Tick, "objects": objectRows(v.Objects), "marks": append([]protocol.Mark{}, v.Marks...), "events": eventRows(v.Events),
		"ack": own.Ack, "private": objectRows(own.Objects), "private_events": eventRows(own.Events),
	}
}

// batchVectors is one client's stream, with the view or the refusal that each batch must give.
func batchVectors(t *testing.T) (rows []row) {
	s, encoder, decoder := newStory(7), protocol.NewEncoder(&schema), protocol.NewDecoder(&schema, seat)
	refusals := map[string]error{"gap": protocol.ErrGap, "stale": protocol.ErrStale, "malformed": protocol.ErrMalformed}
	add := func(batch []byte, refusal string) {
		if _, err := decoder.Apply(batch); !errors.Is(err, refusals[refusal]) {
			t.Fatalf("vector %d: got %v, want %q", len(rows), err, refusal)
		}
		if refusal != "" {
			rows = append(rows, row{"hex": hex.EncodeToString(batch), "refused": refusal})
			return
		}
		if asSeen(decoder.View()) != asSeen(&s.view) {
			t.Fatalf("vector %d decodes wrongly", len(rows))
		}
		rows = append(rows, row{"hex": hex.EncodeToString(batch), "view": viewRow(&s.view)})
	}
	next := func() []byte {
		encoder.Encode(s.next())
		return delta(encoder, 2, s.view.Tick)
	}

	add(next(), "gap")
	add(keyframe(encoder, 2, s.view.Tick), "")
	for range 50 {
		add(next(), "")
	}
	add(delta(encoder, 2, s.view.Tick), "stale")
	add(keyframe(encoder, 1, s.view.Tick), "stale")
	add(append(next(), 200, 3, 1, 2, 3), "") // a section from a later release
	next()
	add(next(), "gap")
	for _, sections := range [][]byte{
		{1, 5, 0},          // longer than the batch
		{1, 1, 0, 1, 1, 0}, // the same type twice
		{1, 1, 0x7f},       // a create that is cut short
		{1, 2, 0x64, 0},    // a kind past the schema's
		{1, 2, 0x80, 0x41}, // a change past the list's end
		{2, 3, 0x87, 0xff, 0},
		{3, 1, 0xb0}, // an event past the schema's
	} {
		add(keyframe(encoder, 2, s.view.Tick), "")
		add(slices.Concat(protocol.Header{Epoch: 2, Tick: s.view.Tick + 1}.Append(nil), sections), "malformed")
	}
	add(keyframe(encoder, 2, s.view.Tick), "")
	for range 10 {
		add(next(), "")
	}
	return rows
}

func inputVectors(t *testing.T) (rows []row) {
	for _, in := range []protocol.Input{
		{Seq: 1},
		{Seq: 300, Keys: 0b100101, AimX: 1023, AimY: -8},
		{Seq: math.MaxUint32, Keys: math.MaxUint32, AimX: math.MinInt32, AimY: math.MaxInt32},
		{Seq: 2, IsCommand: true},
		{Seq: 3, IsCommand: true, Command: 1, Args: []int32{640, -1, 0}},
	} {
		message := in.Append(nil)
		if got, err := protocol.ParseInput(message); err != nil || !reflect.DeepEqual(got, in) {
			t.Fatalf("%+v came back as %+v, %v", in, got, err)
		}
		r := row{"hex": hex.EncodeToString(message), "seq": in.Seq}
		if in.IsCommand {
			r["command"], r["args"] = in.Command, append([]int32{}, in.Args...)
		} else {
			r["keys"], r["aim_x"], r["aim_y"] = in.Keys, in.AimX, in.AimY
		}
		rows = append(rows, r)
	}
	return rows
}

// The TypeScript SDK's tests read the same file.
func TestVectorsAreCurrent(t *testing.T) {
	const path = "testdata/vectors.json"
	want, err := json.Marshal(row{"schema": schema, "batches": batchVectors(t), "inputs": inputVectors(t)})
	if err != nil {
		t.Fatal(err)
	}
	want = append(bytes.ReplaceAll(want, []byte(`{"hex"`), []byte("\n"+`{"hex"`)), '\n')
	if *update {
		if err := os.WriteFile(path, want, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(path); err != nil || !bytes.Equal(got, want) {
		t.Fatalf("the wire format differs from %s (%v); if that is meant, run go test ./protocol -update", path, err)
	}
}
