package codec_test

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

	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/protocol"
)

var update = flag.Bool("update", false, "rewrite protocol/testdata/vectors.json")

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
	overview := [][]uint32{}
	for _, crowd := range v.Overview {
		overview = append(overview, []uint32{crowd.Friends, crowd.Others})
	}
	return row{
		"tick":           v.Tick,
		"objects":        objectRows(v.Objects),
		"marks":          append([]protocol.Mark{}, v.Marks...),
		"events":         eventRows(v.Events),
		"ack":            own.Ack,
		"private":        objectRows(own.Objects),
		"private_events": eventRows(own.Events),
		"window":         []int32{v.Window.Left, v.Window.Top, v.Window.Right, v.Window.Bottom},
		"overview":       overview,
	}
}

// batchVectors is one client's stream, with the view or the rejection that each batch must give.
func batchVectors(t *testing.T) (rows []row) {
	s := newRandomViews(7)
	encoder := codec.NewEncoder(&schema)
	decoder := codec.NewDecoder(&schema, seat)
	rejections := map[string]error{"gap": protocol.ErrGap, "stale": codec.ErrStale, "malformed": protocol.ErrMalformed}
	add := func(batch []byte, rejection string) {
		if _, err := decoder.Apply(batch); !errors.Is(err, rejections[rejection]) {
			t.Fatalf("vector %d: got %v, want %q", len(rows), err, rejection)
		}
		if rejection != "" {
			rows = append(rows, row{"hex": hex.EncodeToString(batch), "refused": rejection})
			return
		}
		if describeForSeat(decoder.View()) != describeForSeat(&s.view) {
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
	short := func() []byte {
		encoder.Encode(s.next())
		header := codec.Header{Epoch: 2, Tick: s.view.Tick}
		return encoder.AppendDelta(header.AppendAfter(nil, codec.Header{Epoch: 2, Tick: header.Tick - 1}), seat)
	}
	for range 25 {
		add(short(), "")
		add(next(), "")
	}
	add(delta(encoder, 2, s.view.Tick), "stale")
	add(keyframe(encoder, 1, s.view.Tick), "stale")
	add(append(next(), 200, 3, 1, 2, 3), "") // a section from a later release
	next()
	add(next(), "gap")
	add(keyframe(encoder, 2, s.view.Tick), "")
	next()
	add(short(), "gap")
	for _, sections := range [][]byte{
		{1, 5, 0},                   // longer than the batch
		{1, 1, 0, 1, 1, 0},          // the same type twice
		{4, 1, 0x40},                // an id that never ends
		{4, 2, 0x6f, 0x80},          // a kind past the schema's
		{4, 1, 0x78},                // a model that is not held
		{4, 1, 0xc0},                // a change before the list's start
		{4, 2, 0x18, 0x00},          // a mark that is not held
		{4, 1, 0x2f},                // an event past the schema's
		{3, 1, 0x40},                // an overview that is cut short
		{5, 4, 2, 0, 1, 1},          // a window that is inside out
		{5, 4, 0, 0, 2, 1, 6, 1, 0}, // too few regions
		{6, 1, 0},                   // too many
	} {
		add(keyframe(encoder, 2, s.view.Tick), "")
		add(slices.Concat(codec.Header{Epoch: 2, Tick: s.view.Tick + 1}.Append(nil), sections), "malformed")
	}
	add(keyframe(encoder, 2, s.view.Tick), "")
	for range 10 {
		add(next(), "")
	}
	return rows
}

// regionVectors is the stream of a client whose camera wanders over a map with regions.
func regionVectors(t *testing.T) (rows []row) {
	battle := newBigBattle(3, 12)
	decoder := codec.NewDecoder(&bigScene.Schema, seat)
	for i := range 40 {
		battle.advance()
		batch := delta(battle.encoder, 1, battle.view.Tick)
		if i == 0 {
			batch = keyframe(battle.encoder, 1, battle.view.Tick)
		}
		if _, err := decoder.Apply(batch); err != nil {
			t.Fatal(err)
		}
		battle.check(t, decoder.View(), seat)
		rows = append(rows, row{"hex": hex.EncodeToString(batch), "view": viewRow(decoder.View())})
	}
	return rows
}

func cameraVectors(t *testing.T) (rows []row) {
	for _, camera := range []protocol.Camera{{}, {X: 4000, Y: -3, Width: 1146, Height: 645}} {
		message := camera.Append(nil)
		if got, err := protocol.ParseCamera(message); err != nil || got != camera {
			t.Fatalf("%+v came back as %+v, %v", camera, got, err)
		}
		rows = append(rows, row{
			"hex": hex.EncodeToString(message),
			"x":   camera.X, "y": camera.Y, "width": camera.Width, "height": camera.Height,
		})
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
			r["command"] = in.Command
			r["args"] = append([]int32{}, in.Args...)
		} else {
			r["keys"] = in.Keys
			r["aim_x"], r["aim_y"] = in.AimX, in.AimY
		}
		rows = append(rows, r)
	}
	return rows
}

// The TypeScript SDK's tests read the same file.
func TestVectorsAreCurrent(t *testing.T) {
	const path = "../../protocol/testdata/vectors.json"
	want, err := json.Marshal(row{
		"schema": schema, "batches": batchVectors(t), "inputs": inputVectors(t), "cameras": cameraVectors(t),
		"regions": row{"schema": bigScene.Schema, "batches": regionVectors(t)},
	})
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
		t.Fatalf("the wire format differs from %s (%v); if that is meant, run go test ./internal/codec -update",
			path, err)
	}
}
