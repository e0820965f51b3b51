package client_test

import (
	"context"
	"io"
	"net"
	"reflect"
	"testing"
	"testing/synctest"

	"github.com/gobwas/ws"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

var scene = &protocol.Scene{Schema: protocol.Schema{
	Kinds: []protocol.Kind{{
		Name:    "scout",
		Fields:  protocol.Fields{{Name: "object.team"}, {Name: "object.seat"}, {Name: "body.x", Per: 4, Smooth: true}},
		Private: protocol.Fields{{Name: "gun.ammo"}},
	}},
	Events: []protocol.Signal{{Name: "blast", Fields: protocol.Fields{{Name: "radius", Per: 2}}}},
	Commands: []protocol.Signal{
		{Name: "taunt"},
		{Name: "select", Fields: protocol.Fields{{Name: "slot", Min: 1, Max: 3}}},
	},
	Keys: []string{"forward", "left", "fire"},
}}

const ownSeat = 2

// gateway is a fake server at the far end of a client's connection, which the test controls.
// It runs in a synctest bubble, so time is fake and a hang fails at once.
type gateway struct {
	*testing.T
	conn    net.Conn
	heard   chan ws.Frame
	unsent  chan []byte // nil hangs up
	encoder *codec.Encoder
}

// newGateway returns the options of a client that connects to it, and to no other.
func newGateway(t *testing.T) (*gateway, client.Options) {
	g, near := accept(t)
	dial := func(context.Context, string, string) (net.Conn, error) { return near, nil }
	return g, client.Options{NoReconnect: true, NetDial: dial}
}

// accept returns a gateway and the client's end of its connection.
func accept(t *testing.T) (*gateway, net.Conn) {
	near, far := net.Pipe()
	g := &gateway{T: t, conn: far, heard: make(chan ws.Frame, 100), unsent: make(chan []byte, 100)}
	t.Cleanup(func() {
		close(g.unsent)
		_ = far.Close()
	})
	go func() {
		if _, err := ws.Upgrade(far); err != nil {
			t.Error(err)
		}
		go g.listen()
		for data := range g.unsent {
			if _, err := far.Write(data); err != nil || data == nil {
				_ = far.Close()
			}
		}
	}()
	return g, near
}

func (g *gateway) listen() {
	for {
		header, err := ws.ReadHeader(g.conn)
		if err != nil {
			return
		}
		frame := ws.Frame{Header: header, Payload: make([]byte, header.Length)}
		if _, err := io.ReadFull(g.conn, frame.Payload); err != nil {
			return
		}
		if !header.Masked {
			g.Error("the client sent an unmasked frame")
		}
		g.heard <- ws.UnmaskFrameInPlace(frame)
	}
}

// signedIn runs a test with a client that has been welcomed.
func signedIn(t *testing.T, test func(*gateway, *client.Client)) {
	synctest.Test(t, func(t *testing.T) {
		g, options := newGateway(t)
		g.say(protocol.Welcome{})
		c, err := client.Dial(t.Context(), "127.0.0.1:1", options)
		testutil.Check(g, err)
		defer func() { testutil.Check(g, c.Close()) }()
		g.expect(protocol.Hello{Protocol: protocol.Version})
		test(g, c)
	})
}

// seated runs a test with a client that has just been given a seat.
func seated(t *testing.T, test func(*gateway, *client.Client)) {
	signedIn(t, func(g *gateway, c *client.Client) {
		g.seat(c)
		test(g, c)
	})
}

func (g *gateway) seat(c *client.Client) {
	g.encoder = codec.NewEncoder(&scene.Schema)
	g.say(protocol.Battle{ID: "b", Seat: ownSeat, Scene: scene})
	next[protocol.Battle](g, c)
}

func (g *gateway) write(frame ws.Frame) { g.unsent <- ws.MustCompileFrame(frame) }

func (g *gateway) say(message protocol.Message) {
	text, err := protocol.MarshalMessage(message)
	testutil.Check(g, err)
	g.write(ws.NewTextFrame(text))
}

// batch encodes the next view, in which the client's seat knows nothing unless it says so.
func (g *gateway) batch(keyframe bool, view protocol.View) ws.Frame {
	if view.Seats == nil {
		view.Seats = []protocol.Private{{Seat: ownSeat}}
	}
	g.encoder.Encode(&view)
	batch := codec.Header{Keyframe: keyframe, Epoch: 1, Tick: view.Tick}.Append(nil)
	if keyframe {
		return ws.NewBinaryFrame(g.encoder.AppendKeyframe(batch, ownSeat))
	}
	return ws.NewBinaryFrame(append(append(batch, g.encoder.Shared()...), g.encoder.Private(ownSeat)...))
}

// expect checks that the client has sent exactly these messages, inputs and
// control frames since the last call.
func (g *gateway) expect(want ...any) {
	g.Helper()
	synctest.Wait()
	var got []any
	for len(g.heard) > 0 {
		var parsed any
		var err error
		switch frame := <-g.heard; frame.Header.OpCode {
		case ws.OpText:
			parsed, err = protocol.ParseMessage(frame.Payload)
			if hello, ok := parsed.(protocol.Hello); ok {
				g.equal(hello.Instance != "", true)
				hello.Instance = "" // It is random.
				parsed = hello
			}
		case ws.OpBinary:
			parsed, err = protocol.ParseInput(frame.Payload)
		case ws.OpClose:
			parsed, _ = ws.ParseCloseFrameData(frame.Payload)
		default:
			parsed = frame
		}
		testutil.Check(g, err)
		got = append(got, parsed)
	}
	g.equal(got, want)
}

func (g *gateway) equal(got, want any) {
	g.Helper()
	if !reflect.DeepEqual(got, want) {
		g.Fatalf("got %+v, want %+v", got, want)
	}
}

// next checks the type of the very next update.
func next[T client.Update](g *gateway, c *client.Client) T {
	g.Helper()
	update, err := c.Next(g.Context())
	testutil.Check(g, err)
	got, ok := update.(T)
	if !ok {
		g.Fatalf("got %T %+v, want a %T", update, update, got)
	}
	return got
}
