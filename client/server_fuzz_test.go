package client

import (
	"bytes"
	"errors"
	"io"
	"net"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gobwas/ws"

	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/fuzztest"
	"github.com/fogline/fogline/protocol"
)

// A playback is a connection on which a server has said all that it will.
type playback struct {
	net.Conn
	said io.Reader
}

func (p playback) Read(data []byte) (int, error)  { return p.said.Read(data) }
func (playback) Write(data []byte) (int, error)   { return len(data), nil }
func (playback) Close() error                     { return nil }
func (playback) SetReadDeadline(time.Time) error  { return nil }
func (playback) SetWriteDeadline(time.Time) error { return nil }

func playing(stream []byte) *socket {
	return &socket{conn: playback{said: bytes.NewReader(stream)}, state: ws.StateClientSide, interrupt: func() {}}
}

// readAll uses each update as a program would. The end must be a close.
func readAll(t *testing.T, next func() (Update, error)) {
	for {
		update, err := next()
		if _, closed := errors.AsType[*CloseError](err); closed {
			return
		} else if err != nil || update == nil {
			t.Fatalf("got %v, %v", update, err)
		}
		if view, is := update.(*View); is {
			for _, object := range view.Objects {
				object.Get("none")
			}
			for _, event := range view.Events {
				event.Get("none")
			}
		}
	}
}

// FuzzServer has a player, one that skims, and a viewer read a scene, a batch of it, any message, and then any frames.
func FuzzServer(f *testing.F) {
	fields := protocol.Fields{{Name: "body.x", Per: 4, Order: 3, Near: 2, Smooth: true}, {Name: "a", Wrap: 9}, {Name: "b", Recent: true}}
	scene := protocol.Scene{Schema: protocol.Schema{
		Kinds: []protocol.Kind{{Name: "scout", Fields: fields, Private: fields[:1]}}, Events: []protocol.Signal{{Name: "blast", Fields: fields[:1]}},
		Commands: []protocol.Signal{{Name: "go", Fields: fields[:1], List: &fields[1]}}, Keys: []string{"fire"},
	}}
	encoder := codec.NewEncoder(&scene.Schema)
	encoder.Encode(&protocol.View{
		Tick: 1, Objects: []protocol.Object{{ID: 1, Values: []int32{5, 6, 7}}}, Events: []protocol.Event{{Values: []int32{1}}},
		Seats: []protocol.Private{{Objects: []protocol.Object{{ID: 1, Values: []int32{3}}}}},
	})
	keyframe := encoder.AppendKeyframe(codec.Header{Keyframe: true, Tick: 1}.Append(nil), 0)
	_, described, _ := strings.Cut(string(testutil.Must(protocol.MarshalMessage(protocol.Battle{Scene: &scene}))), `"scene":`)
	for _, message := range []protocol.Message{
		protocol.RosterChange{Seats: []protocol.Occupant{{Seat: 1}}, Freed: []int{2}}, protocol.Ended{}, protocol.Error{Code: protocol.ErrorInBattle},
		protocol.Tokens{}, protocol.Gateways{URLs: []string{"x"}}, protocol.Showing{},
	} {
		f.Add(strings.TrimSuffix(described, "}"), keyframe, testutil.Must(protocol.MarshalMessage(message)), []byte("\x02\x00\x89\x00\x80\x01\x82\x82\x7f\x00\x00\x00\x00\x03\xff\xff\xff"))
	}
	f.Fuzz(func(t *testing.T, scene string, batch, message, frames []byte) {
		stream := func(opening string) []byte {
			return slices.Concat(
				ws.MustCompileFrame(ws.NewTextFrame([]byte(`{"type":"`+opening+`","seat":0,"scene":`+scene+"}"))),
				ws.MustCompileFrame(ws.NewBinaryFrame(batch)), ws.MustCompileFrame(ws.NewTextFrame(message)), frames)
		}
		fuzztest.Allocates(t, 10_000, len(stream("")), func() {
			for _, skim := range []bool{false, true} {
				c := &Client{options: Options{NoReconnect: true, Skim: skim}, end: func() {}}
				c.adopt(link{socket: playing(stream("battle"))})
				readAll(t, func() (Update, error) {
					_, _ = c.Command("go", 0, 0)
					return c.Next(t.Context())
				})
			}
			v := &Viewer{socket: playing(stream("showing"))}
			readAll(t, func() (Update, error) { return v.Next(t.Context()) })
		})
	})
}
