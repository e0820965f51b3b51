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

// A transcript is a handler that notes what it hears, and a link that sends nothing.
type transcript struct{ heard []string }

func (r *transcript) Text(payload []byte)   { r.heard = append(r.heard, "text "+string(payload)) }
func (r *transcript) Binary(payload []byte) { r.heard = append(r.heard, "binary "+string(payload)) }
func (*transcript) Closed()                 {}
func (*transcript) start([]byte, func())    {}
func (*transcript) push()                   {}
func (*transcript) expire()                 {}

// fed returns the messages in some bytes that come in pieces of a size, and all that the server answers.
func fed(t *testing.T, data []byte, size int) (heard []string, answer []byte) {
	r := &transcript{}
	c := &Conn{link: r, reader: reader{handler: r, idling: rate.NewLimiter(rate.Inf, 0)}, pinger: time.NewTimer(time.Hour)}
	for piece := range slices.Chunk(slices.Clone(data), size) {
		if err := c.feed(piece); err != nil {
			c.closeFor(err)
			break
		}
		if held := len(c.reader.partial) + len(c.reader.fragments); held > protocol.MaxMessageBytes+ws.MaxHeaderSize+ws.MaxControlFramePayloadSize {
			t.Fatalf("%d bytes are held", held)
		}
	}
	return r.heard, c.waiting.data.Bytes()
}

// byTheLibrary returns the messages that the library's own reader finds. It has no limits, so it may find more.
func byTheLibrary(data []byte) []string {
	r := wsutil.NewServerSideReader(bytes.NewReader(data))
	found := &transcript{}
	for r.CheckUTF8 = true; ; {
		header, err := r.NextFrame()
		if err != nil {
			return found.heard
		}
		switch payload, err := io.ReadAll(r); {
		case err != nil:
			return found.heard
		case header.OpCode == ws.OpText:
			found.Text(payload)
		case header.OpCode == ws.OpBinary:
			found.Binary(payload)
		}
	}
}

// FuzzFrames checks that bytes mean the same however they are cut, down to one at a time, and that only sound frames go back.
func FuzzFrames(f *testing.F) {
	for _, e := range exchanges() {
		f.Add(e.data, uint8(0))
	}
	f.Fuzz(func(t *testing.T, data []byte, size uint8) {
		heard, answer := fed(t, data, len(data)+1)
		if inPieces, again := fed(t, data, int(size)+1); !slices.Equal(inPieces, heard) || !bytes.Equal(again, answer) {
			t.Fatalf("whole: %q, %x\nin pieces: %q, %x", heard, answer, inPieces, again)
		}
		if other := byTheLibrary(data); len(other) < len(heard) || !slices.Equal(other[:len(heard)], heard) {
			t.Fatalf("heard %q, where the library finds %q", heard, other)
		}
		for sent := bytes.NewReader(answer); sent.Len() > 0; {
			frames, err := wsutil.ReadServerMessage(sent, nil)
			testutil.Check(t, err)
			if frame := frames[0]; frame.OpCode == ws.OpClose && (sent.Len() > 0 || ws.CheckCloseFrameData(ws.ParseCloseFrameData(frame.Payload)) != nil) {
				t.Fatalf("the close frame is %q, and %d bytes follow it", frame.Payload, sent.Len())
			}
		}
	})
}
