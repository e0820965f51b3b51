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

// A recordedConn is a connection that reads fixed bytes, and discards what is written.
type recordedConn struct {
	net.Conn
	said io.Reader
}

func (p recordedConn) Read(data []byte) (int, error)  { return p.said.Read(data) }
func (recordedConn) Write(data []byte) (int, error)   { return len(data), nil }
func (recordedConn) Close() error                     { return nil }
func (recordedConn) SetReadDeadline(time.Time) error  { return nil }
func (recordedConn) SetWriteDeadline(time.Time) error { return nil }

func socketReading(stream []byte) *socket {
	return &socket{conn: recordedConn{said: bytes.NewReader(stream)}, state: ws.StateClientSide, interrupt: func() {}}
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

// FuzzServer sends a scene, a batch, a message and then raw frames to a player, a skimming player
// and a viewer. None may panic, hang or allocate out of proportion.
func FuzzServer(f *testing.F) {
	fields := protocol.Fields{
		{Name: "body.x", Per: 4, Order: 3, Near: 2, Smooth: true},
		{Name: "a", Wrap: 9},
		{Name: "b", Recent: true},
	}
	scene := protocol.Scene{Schema: protocol.Schema{
		Kinds:    []protocol.Kind{{Name: "scout", Fields: fields, Private: fields[:1]}},
		Events:   []protocol.Signal{{Name: "blast", Fields: fields[:1]}},
		Commands: []protocol.Signal{{Name: "go", Fields: fields[:1], List: &fields[1]}},
		Keys:     []string{"fire"},
	}}
	encoder := codec.NewEncoder(&scene.Schema)
	encoder.Encode(&protocol.View{
		Tick:    1,
		Objects: []protocol.Object{{ID: 1, Values: []int32{5, 6, 7}}},
		Events:  []protocol.Event{{Values: []int32{1}}},
		Seats:   []protocol.Private{{Objects: []protocol.Object{{ID: 1, Values: []int32{3}}}}},
	})
	keyframe := encoder.AppendKeyframe(codec.Header{Keyframe: true, Tick: 1}.Append(nil), 0)
	battle := string(testutil.Must(protocol.MarshalMessage(protocol.Battle{Scene: &scene})))
	_, sceneJSON, _ := strings.Cut(strings.TrimSuffix(battle, "}"), `"scene":`)
	rawFrames := []byte("\x02\x00\x89\x00\x80\x01\x82\x82\x7f\x00\x00\x00\x00\x03\xff\xff\xff")
	for _, message := range []protocol.Message{
		protocol.RosterChange{Seats: []protocol.Occupant{{Seat: 1}}, Freed: []int{2}},
		protocol.Ended{},
		protocol.Error{Code: protocol.ErrorInBattle},
		protocol.Tokens{},
		protocol.Gateways{URLs: []string{"x"}},
		protocol.Showing{},
	} {
		f.Add(sceneJSON, keyframe, testutil.Must(protocol.MarshalMessage(message)), rawFrames)
	}
	f.Fuzz(func(t *testing.T, scene string, batch, message, frames []byte) {
		stream := func(opening string) []byte {
			return slices.Concat(
				ws.MustCompileFrame(ws.NewTextFrame([]byte(`{"type":"`+opening+`","seat":0,"scene":`+scene+"}"))),
				ws.MustCompileFrame(ws.NewBinaryFrame(batch)), ws.MustCompileFrame(ws.NewTextFrame(message)), frames)
		}
		fuzztest.Allocates(t, 10_000, len(stream("")), func() {
			for _, skim := range []bool{false, true} {
				c := &Client{options: Options{NoReconnect: true, Skim: skim}, cancel: func() {}}
				c.useConnection(connection{socket: socketReading(stream("battle"))})
				readAll(t, func() (Update, error) {
					_, _ = c.Command("go", 0, 0)
					return c.Next(t.Context())
				})
			}
			v := &Viewer{socket: socketReading(stream("showing"))}
			readAll(t, func() (Update, error) { return v.Next(t.Context()) })
		})
	})
}
