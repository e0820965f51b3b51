package protocol

import (
	"bytes"
	"encoding/json"
	"maps"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/fuzztest"
)

// FuzzInput checks that a client's binary message is either rejected, or can be written back with
// the same meaning in no more bytes.
func FuzzInput(f *testing.F) {
	f.Add(Input{Seq: 1, Keys: math.MaxUint32, AimX: math.MinInt32}.Append(nil))
	f.Add(Input{Seq: 2, IsCommand: true, Args: make([]int32, MaxArgs)}.Append(nil))
	f.Add(Camera{X: math.MinInt32, Y: math.MaxInt32, Width: math.MaxInt32}.Append(nil))
	f.Fuzz(func(t *testing.T, message []byte) {
		if in, err := ParseInput(message); err == nil {
			written := in.Append(nil)
			again, err := ParseInput(written)
			if err != nil || !reflect.DeepEqual(again, in) || len(written) > len(message) || len(in.Args) > MaxArgs {
				t.Fatalf("%+v became %+v, %v", in, again, err)
			}
		}
		if camera, err := ParseCamera(message); err == nil {
			if again, err := ParseCamera(camera.Append(nil)); err != nil || again != camera {
				t.Fatalf("%+v became %+v, %v", camera, again, err)
			}
		}
	})
}

// filled returns a value with something in each field, so that its JSON names every key.
func filled(t reflect.Type) reflect.Value {
	v := reflect.New(t).Elem()
	switch {
	case t == reflect.TypeFor[json.RawMessage]():
		v.SetBytes([]byte("{}"))
	case t.Kind() == reflect.Struct:
		for field, value := range v.Fields() {
			if field.IsExported() {
				value.Set(filled(field.Type))
			}
		}
	case t.Kind() == reflect.Pointer:
		v.Set(filled(t.Elem()).Addr())
	case t.Kind() == reflect.Slice:
		v.Set(reflect.Append(v, filled(t.Elem())))
	case t.Kind() == reflect.Map:
		v.Set(reflect.MakeMap(t))
		v.SetMapIndex(filled(t.Key()), filled(t.Elem()))
	case t.Kind() == reflect.Bool:
		v.SetBool(true)
	case v.CanInt(), v.CanUint(), t.Kind() == reflect.String:
		v.Set(reflect.ValueOf('a').Convert(t))
	}
	return v
}

// FuzzMessage checks that any control message, of a player, a viewer or a server, survives being written again.
func FuzzMessage(f *testing.F) {
	for _, name := range slices.Sorted(maps.Keys(parsers)) {
		empty := testutil.Must(parsers[name]([]byte("{}")))
		f.Add(testutil.Must(MarshalMessage(filled(reflect.TypeOf(empty)).Interface().(Message))))
	}
	f.Add(append([]byte(`{"type":"request","args":`), bytes.Repeat([]byte("["), MaxMessageBytes)...))
	f.Fuzz(func(t *testing.T, text []byte) {
		var message Message
		var err error
		fuzztest.Allocates(t, 500, len(text), func() { message, err = ParseMessage(text) })
		if err != nil {
			return
		}
		written := testutil.Must(MarshalMessage(message))
		again := testutil.Must(ParseMessage(written))
		rewritten := testutil.Must(MarshalMessage(again))
		if reflect.TypeOf(again) != reflect.TypeOf(message) || !bytes.Equal(rewritten, written) {
			t.Fatalf("%s became %#v", written, again)
		}
	})
}
