package socket

import (
	"bytes"
	"io"
	"slices"
	"testing"
	"time"

	"github.com/gobwas/ws"
	"github.com/gobwas/ws/wsutil"
	"golang.org/x/time/rate"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

// A transcript is a handler that records its messages, and a transport that sends nothing.
type transcript struct{ received []string }

func (r *transcript) Text(payload []byte) { r.received = append(r.received, "text "+string(payload)) }
func (r *transcript) Binary(payload []byte) {
	r.received = append(r.received, "binary "+string(payload))
}
func (*transcript) Closed()              {}
func (*transcript) start([]byte, func()) {}
func (*transcript) wakeWriter()          {}
func (*transcript) setCloseDeadline()    {}

// feedInPieces feeds data to a Conn, size bytes at a time. It returns the messages that the handler
// got, and the bytes that the server sent back.
func feedInPieces(t *testing.T, data []byte, size int) (received []string, answer []byte) {
	r := &transcript{}
	c := &Conn{
		transport: r,
		reader:    reader{handler: r, idleFrames: rate.NewLimiter(rate.Inf, 0)},
		pingTimer: time.NewTimer(time.Hour),
	}
	const maxHeld = protocol.MaxMessageBytes + ws.MaxHeaderSize + ws.MaxControlFramePayloadSize
	for piece := range slices.Chunk(slices.Clone(data), size) {
		if err := c.feed(piece); err != nil {
			c.closeFor(err)
			break
		}
		if held := len(c.reader.partial) + len(c.reader.fragments); held > maxHeld {
			t.Fatalf("%d bytes are held", held)
		}
	}
	return r.received, c.queued.data.Bytes()
}

// parseWithLibrary returns the messages that the library's own reader finds. It has no limits, so
// it may find more.
func parseWithLibrary(data []byte) []string {
	r := wsutil.NewServerSideReader(bytes.NewReader(data))
	found := &transcript{}
	r.CheckUTF8 = true
	for {
		header, err := r.NextFrame()
		if err != nil {
			return found.received
		}
		payload, err := io.ReadAll(r)
		switch {
		case err != nil:
			return found.received
		case header.OpCode == ws.OpText:
			found.Text(payload)
		case header.OpCode == ws.OpBinary:
			found.Binary(payload)
		}
	}
}

// FuzzFrames checks that bytes mean the same however they are split, down to one at a time, and
// that the server sends only valid frames.
func FuzzFrames(f *testing.F) {
	for _, e := range exchanges() {
		f.Add(e.data, uint8(0))
	}
	f.Fuzz(func(t *testing.T, data []byte, size uint8) {
		received, answer := feedInPieces(t, data, len(data)+1)
		inPieces, again := feedInPieces(t, data, int(size)+1)
		if !slices.Equal(inPieces, received) || !bytes.Equal(again, answer) {
			t.Fatalf("whole: %q, %x\nin pieces: %q, %x", received, answer, inPieces, again)
		}
		other := parseWithLibrary(data)
		if len(other) < len(received) || !slices.Equal(other[:len(received)], received) {
			t.Fatalf("heard %q, where the library finds %q", received, other)
		}
		for sent := bytes.NewReader(answer); sent.Len() > 0; {
			frames, err := wsutil.ReadServerMessage(sent, nil)
			testutil.Check(t, err)
			frame := frames[0]
			if frame.OpCode != ws.OpClose {
				continue
			}
			if sent.Len() > 0 || ws.CheckCloseFrameData(ws.ParseCloseFrameData(frame.Payload)) != nil {
				t.Fatalf("the close frame is %q, and %d bytes follow it", frame.Payload, sent.Len())
			}
		}
	})
}
