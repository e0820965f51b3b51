package socket

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gobwas/ws"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

func TestFragmentsAreJoinedAroundPingsInPiecesOfAnySize(t *testing.T) {
	longest := bytes.Repeat([]byte("x"), protocol.MaxMessageBytes)
	onBothTransports(t, func(t *testing.T, dial func([]byte) *tcpPeer) {
		for _, size := range []int{1, 7, 1 << 20} {
			data := masked(
				ws.NewBinaryFrame([]byte("early")),
				ws.NewFrame(ws.OpText, false, []byte("caf\xc3")),
				ws.NewPingFrame([]byte("there?")),
				ws.NewFrame(ws.OpContinuation, false, nil),
				ws.NewFrame(ws.OpContinuation, true, []byte("\xa9")),
				ws.NewPingFrame(nil),
				ws.NewBinaryFrame(nil),
			)
			c := dial(slices.Clone(data[:13]))
			for piece := range slices.Chunk(data[13:], size) {
				c.write(piece)
				time.Sleep(2 * time.Millisecond) // So that the pieces are mostly read apart.
			}
			c.write(masked(ws.NewTextFrame(longest), ws.NewCloseFrame(nil), ws.NewTextFrame([]byte("too late"))))
			if first, second := c.next(ws.OpPong), c.next(ws.OpPong); string(first) != "there?" || len(second) != 0 {
				t.Errorf("pongs %q and %q", first, second)
			}
			if code, _ := ws.ParseCloseFrameData(c.next(ws.OpClose)); code != ws.StatusNormalClosure {
				t.Errorf("closed with %d", code)
			}
			want := []string{"binary early", "text café", "binary ", "text " + string(longest)}
			if received := c.allReceived(); !slices.Equal(received, want) {
				t.Errorf("heard %.20q", received)
			}
		}
	})
}

// An exchange is what a client sends, what the handler must receive, and the close code that must follow.
type exchange struct {
	data     []byte
	received []string
	code     ws.StatusCode
}

func closeFrame(code ws.StatusCode, reason string) []byte {
	return masked(ws.NewCloseFrame(append([]byte{byte(code >> 8), byte(code)}, reason...)))
}

// fragmented returns a message in fragments.
func fragmented(op ws.OpCode, parts ...string) (data []byte) {
	for i, part := range parts {
		data = append(data, masked(ws.NewFrame(op, i == len(parts)-1, []byte(part)))...)
		op = ws.OpContinuation
	}
	return data
}

func exchanges() map[string]exchange {
	half := strings.Repeat("x", protocol.MaxMessageBytes/2)
	bye := closeFrame(1000, "")
	begun := masked(ws.NewFrame(ws.OpText, false, []byte(half)))
	ping := masked(ws.NewPingFrame([]byte(half[:125])))
	rest := masked(ws.NewFrame(ws.OpContinuation, true, []byte(half)))
	all := map[string]exchange{
		"the limit in pieces, around a ping": {
			data:     slices.Concat(begun, ping, rest, bye),
			received: []string{"text " + half + half},
			code:     1000,
		},
		"the limit twice": {
			data:     slices.Concat(begun, rest, begun, rest, bye),
			received: []string{"text " + half + half, "text " + half + half},
			code:     1000,
		},
		"fragments of one byte": {
			data:     slices.Concat(fragmented(ws.OpText, "\xf0", "\x9f", "\x9a", "\x80"), bye),
			received: []string{"text 🚀"},
			code:     1000,
		},
		"empty fragments": {
			data:     slices.Concat(fragmented(ws.OpBinary, "", "", ""), bye),
			received: []string{"binary "},
			code:     1000,
		},
		"binary is not UTF-8": {
			data:     slices.Concat(fragmented(ws.OpBinary, "\xff", "\xc0"), bye),
			received: []string{"binary \xff\xc0"},
			code:     1000,
		},
		"a mask of zeros": {
			data:     slices.Concat([]byte("\x81\x82\x00\x00\x00\x00hi"), bye),
			received: []string{"text hi"},
			code:     1000,
		},
		"the example in the RFC": {
			data:     slices.Concat([]byte("\x81\x85\x37\xfa\x21\x3d\x7f\x9f\x4d\x51\x58"), bye),
			received: []string{"text Hello"},
			code:     1000,
		},
		"a pong unasked": {
			data:     slices.Concat(masked(ws.NewPongFrame([]byte("x"))), fragmented(ws.OpText, "a"), bye),
			received: []string{"text a"},
			code:     1000,
		},
		"a close in a message": {data: slices.Concat(begun, bye, rest), code: 1000},
		"the longest reason":   {data: closeFrame(1000, half[:123]), code: 1000},
		"good, then bad": {
			data:     slices.Concat(fragmented(ws.OpText, "a"), fragmented(3, ""), fragmented(ws.OpText, "b")),
			received: []string{"text a"},
			code:     1002,
		},

		"too long":            {data: fragmented(ws.OpText, half+half+"x"), code: 1009},
		"too long in pieces":  {data: fragmented(ws.OpBinary, half, half, "x"), code: 1009},
		"a huge header alone": {data: []byte("\x82\xff\x7f\xff\xff\xff\xff\xff\xff\xffmask"), code: 1009},
		"a length of 2^32":    {data: []byte("\x82\xff\x00\x00\x00\x01\x00\x00\x00\x00mask"), code: 1009},
		"a negative length":   {data: []byte("\x82\xff\xff\xff\xff\xff\xff\xff\xff\xffmask"), code: 1009},

		"1 in two bytes":     {data: []byte("\x82\xfe\x00\x01maskx"), code: 1002},
		"126 in eight bytes": {data: []byte("\x82\xff\x00\x00\x00\x00\x00\x00\x00\x7emask"), code: 1002},
		"not masked":         {data: ws.MustCompileFrame(ws.NewTextFrame(nil)), code: 1002},
		"a ping not masked":  {data: ws.CompiledPing, code: 1002},
		"lone continuation":  {data: rest, code: 1002},
		"a second end": {
			data:     slices.Concat(fragmented(ws.OpText, "a", "b"), rest),
			received: []string{"text ab"},
			code:     1002,
		},
		"a message in another": {data: slices.Concat(begun, fragmented(ws.OpText, "")), code: 1002},
		"half a close code":    {data: fragmented(ws.OpClose, "\x03"), code: 1002},
	}
	for _, size := range []int{0, 125, 126, 127} {
		all[fmt.Sprint("length ", size)] = exchange{
			data:     slices.Concat(fragmented(ws.OpText, half[:size]), bye),
			received: []string{"text " + half[:size]},
			code:     1000,
		}
	}
	for _, op := range []ws.OpCode{3, 4, 5, 6, 7, 11, 12, 13, 14, 15} {
		all[fmt.Sprint("opcode ", op)] = exchange{data: fragmented(op, ""), code: 1002}
	}
	for _, op := range []ws.OpCode{ws.OpClose, ws.OpPing, ws.OpPong} {
		all[fmt.Sprint("long control frame ", op)] = exchange{data: fragmented(op, "\x03\xe8"+half[:124]), code: 1002}
		all[fmt.Sprint("control frame in pieces ", op)] = exchange{data: fragmented(op, "\x03\xe8", "x"), code: 1002}
	}
	for bits := byte(1); bits < 8; bits++ {
		text := fragmented(ws.OpText, "a")
		ping := slices.Clone(ping)
		text[0] = text[0] | bits<<4
		ping[0] = ping[0] | bits<<4
		all[fmt.Sprint("reserved bits ", bits)] = exchange{data: text, code: 1002}
		all[fmt.Sprint("reserved bits of a ping ", bits)] = exchange{data: ping, code: 1002}
	}
	for answer, codes := range map[ws.StatusCode][]ws.StatusCode{
		1000: {1000, 1001, 1002, 1003, 1007, 1008, 1009, 1010, 1011, 1012, 1013, 1014, 3000, 3999, 4000, 4999},
		1002: {0, 999, 1004, 1005, 1006, 1015, 1016, 1100, 2000, 2999, 5000, 65535},
	} {
		for _, code := range codes {
			all[fmt.Sprint("close code ", code)] = exchange{data: closeFrame(code, "é"), code: answer}
		}
	}
	// Cut short, a lone continuation, overlong, a surrogate, past U+10FFFF, and a byte that is never used.
	for _, bad := range []string{"a\xc3", "a\x80", "\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80", "a\xff"} {
		all[fmt.Sprintf("text %q", bad)] = exchange{data: fragmented(ws.OpText, bad), code: 1007}
		inPieces := fragmented(ws.OpText, bad[:1], bad[1:])
		all[fmt.Sprintf("text %q in pieces", bad)] = exchange{data: inPieces, code: 1007}
		all[fmt.Sprintf("reason %q", bad)] = exchange{data: closeFrame(1000, bad), code: 1007}
	}
	return all
}

// closed skips pings and pongs, and returns the close frame. The server must send nothing after it.
func (c *tcpPeer) closed() (ws.StatusCode, string) {
	c.t.Helper()
	frame := c.read()
	for frame.OpCode == ws.OpPing || frame.OpCode == ws.OpPong {
		frame = c.read()
	}
	if _, err := c.raw.Read(make([]byte, 1)); frame.OpCode != ws.OpClose || !errors.Is(err, io.EOF) {
		c.t.Errorf("got frame %v, and then %v", frame.OpCode, err)
	}
	return ws.ParseCloseFrameData(frame.Payload)
}

func TestEachExchangeOfFramesEndsAsRFC6455Says(t *testing.T) {
	onBothTransports(t, func(t *testing.T, dial func([]byte) *tcpPeer) {
		for name, want := range exchanges() {
			// The bytes come on the socket, or with the request that opened it.
			for _, early := range []int{0, len(want.data)} {
				c := dial(slices.Clone(want.data[:early]))
				c.write(want.data[early:])
				code, reason := c.closed()
				received := c.allReceived()
				if code != want.code || (reason == "") != (code == 1000) || !slices.Equal(received, want.received) {
					t.Errorf("%s: heard %.20q and closed with %d %q, want %.20q and %d",
						name, received, code, reason, want.received, want.code)
				}
				testutil.Check(t, c.raw.Close())
			}
		}
	})
}

func TestWhatTheServerSendsHasTheShortestLength(t *testing.T) {
	onBothTransports(t, func(t *testing.T, dial func([]byte) *tcpPeer) {
		c := dial(nil)
		for size, head := range map[int]string{
			0:     "\x82\x00",
			125:   "\x82\x7d",
			126:   "\x82\x7e\x00\x7e",
			65535: "\x82\x7e\xff\xff",
			65536: "\x82\x7f\x00\x00\x00\x00\x00\x01\x00\x00",
		} {
			c.conn.SendBatch(make([]byte, size))
			got := make([]byte, len(head)+size)
			_, err := io.ReadFull(c.raw, got[:2])
			if bytes.Equal(got[:2], ws.CompiledPing) {
				_, err = io.ReadFull(c.raw, got[:2])
			}
			testutil.Check(t, err)
			if _, err := io.ReadFull(c.raw, got[2:]); err != nil || string(got[:len(head)]) != head {
				t.Errorf("%d bytes begin with %x, %v", size, got[:len(head)], err)
			}
		}
	})
}

// On the fake clock the rate limit does not refill, however slow the machine is.
func TestAFloodOfFramesWithNoMessageIsCutOff(t *testing.T) {
	emptyFragment := ws.NewFrame(ws.OpContinuation, false, nil)
	for _, frame := range []ws.Frame{ws.NewPingFrame(nil), ws.NewPongFrame(nil), emptyFragment} {
		withPeer(t, func(t *testing.T, p *pipePeer) {
			firstFragment := []ws.Frame{ws.NewFrame(ws.OpText, false, []byte("a"))}
			p.send(slices.Concat(firstFragment, slices.Repeat([]ws.Frame{frame}, idleFrameBurst))...)
			if p.closed {
				t.Fatal("a burst within the limit closed the socket")
			}
			p.send(frame)
			last := p.read()
			for last.OpCode == ws.OpPong {
				last = p.read()
			}
			code, reason := ws.ParseCloseFrameData(last.Payload)
			if code != ws.StatusPolicyViolation || reason != errTooManyIdleFrames.Error() {
				t.Errorf("closed with %d %q", code, reason)
			}
		})
	}
}
