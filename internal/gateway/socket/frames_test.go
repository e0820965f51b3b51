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
	onBothLinks(t, func(t *testing.T, call func([]byte) *caller) {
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
			c := call(slices.Clone(data[:13]))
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
			if heard, want := c.allHeard(), []string{"binary early", "text café", "binary ", "text " + string(longest)}; !slices.Equal(heard, want) {
				t.Errorf("heard %.20q", heard)
			}
		}
	})
}

// An exchange is what a client sends, what the handler must then hear, and the code that the server must close with.
type exchange struct {
	data  []byte
	heard []string
	code  ws.StatusCode
}

func closing(code ws.StatusCode, reason string) []byte {
	return masked(ws.NewCloseFrame(append([]byte{byte(code >> 8), byte(code)}, reason...)))
}

// pieces returns a message in fragments.
func pieces(op ws.OpCode, parts ...string) (data []byte) {
	for i, part := range parts {
		data = append(data, masked(ws.NewFrame(op, i == len(parts)-1, []byte(part)))...)
		op = ws.OpContinuation
	}
	return data
}

func exchanges() map[string]exchange {
	half := strings.Repeat("x", protocol.MaxMessageBytes/2)
	bye := closing(1000, "")
	begun := masked(ws.NewFrame(ws.OpText, false, []byte(half)))
	ping := masked(ws.NewPingFrame([]byte(half[:125])))
	rest := masked(ws.NewFrame(ws.OpContinuation, true, []byte(half)))
	all := map[string]exchange{
		"the limit in pieces, around a ping": {slices.Concat(begun, ping, rest, bye), []string{"text " + half + half}, 1000},
		"the limit twice":                    {slices.Concat(begun, rest, begun, rest, bye), []string{"text " + half + half, "text " + half + half}, 1000},
		"fragments of one byte":              {slices.Concat(pieces(ws.OpText, "\xf0", "\x9f", "\x9a", "\x80"), bye), []string{"text 🚀"}, 1000},
		"empty fragments":                    {slices.Concat(pieces(ws.OpBinary, "", "", ""), bye), []string{"binary "}, 1000},
		"binary is not UTF-8":                {slices.Concat(pieces(ws.OpBinary, "\xff", "\xc0"), bye), []string{"binary \xff\xc0"}, 1000},
		"a mask of zeros":                    {slices.Concat([]byte("\x81\x82\x00\x00\x00\x00hi"), bye), []string{"text hi"}, 1000},
		"the example in the RFC":             {slices.Concat([]byte("\x81\x85\x37\xfa\x21\x3d\x7f\x9f\x4d\x51\x58"), bye), []string{"text Hello"}, 1000},
		"a pong unasked":                     {slices.Concat(masked(ws.NewPongFrame([]byte("x"))), pieces(ws.OpText, "a"), bye), []string{"text a"}, 1000},
		"a close in a message":               {slices.Concat(begun, bye, rest), nil, 1000},
		"the longest reason":                 {closing(1000, half[:123]), nil, 1000},
		"good, then bad":                     {slices.Concat(pieces(ws.OpText, "a"), pieces(3, ""), pieces(ws.OpText, "b")), []string{"text a"}, 1002},

		"too long":            {pieces(ws.OpText, half+half+"x"), nil, 1009},
		"too long in pieces":  {pieces(ws.OpBinary, half, half, "x"), nil, 1009},
		"a huge header alone": {[]byte("\x82\xff\x7f\xff\xff\xff\xff\xff\xff\xffmask"), nil, 1009},
		"a length of 2^32":    {[]byte("\x82\xff\x00\x00\x00\x01\x00\x00\x00\x00mask"), nil, 1009},
		"a negative length":   {[]byte("\x82\xff\xff\xff\xff\xff\xff\xff\xff\xffmask"), nil, 1009},

		"1 in two bytes":       {[]byte("\x82\xfe\x00\x01maskx"), nil, 1002},
		"126 in eight bytes":   {[]byte("\x82\xff\x00\x00\x00\x00\x00\x00\x00\x7emask"), nil, 1002},
		"not masked":           {ws.MustCompileFrame(ws.NewTextFrame(nil)), nil, 1002},
		"a ping not masked":    {ws.CompiledPing, nil, 1002},
		"lone continuation":    {rest, nil, 1002},
		"a second end":         {slices.Concat(pieces(ws.OpText, "a", "b"), rest), []string{"text ab"}, 1002},
		"a message in another": {slices.Concat(begun, pieces(ws.OpText, "")), nil, 1002},
		"half a close code":    {pieces(ws.OpClose, "\x03"), nil, 1002},
	}
	for _, size := range []int{0, 125, 126, 127} {
		all[fmt.Sprint("length ", size)] = exchange{slices.Concat(pieces(ws.OpText, half[:size]), bye), []string{"text " + half[:size]}, 1000}
	}
	for _, op := range []ws.OpCode{3, 4, 5, 6, 7, 11, 12, 13, 14, 15} {
		all[fmt.Sprint("opcode ", op)] = exchange{pieces(op, ""), nil, 1002}
	}
	for _, op := range []ws.OpCode{ws.OpClose, ws.OpPing, ws.OpPong} {
		all[fmt.Sprint("long control frame ", op)] = exchange{pieces(op, "\x03\xe8"+half[:124]), nil, 1002}
		all[fmt.Sprint("control frame in pieces ", op)] = exchange{pieces(op, "\x03\xe8", "x"), nil, 1002}
	}
	for bits := byte(1); bits < 8; bits++ {
		text := pieces(ws.OpText, "a")
		ping := slices.Clone(ping)
		text[0] = text[0] | bits<<4
		ping[0] = ping[0] | bits<<4
		all[fmt.Sprint("reserved bits ", bits)], all[fmt.Sprint("reserved bits of a ping ", bits)] = exchange{text, nil, 1002}, exchange{ping, nil, 1002}
	}
	for answer, codes := range map[ws.StatusCode][]ws.StatusCode{
		1000: {1000, 1001, 1002, 1003, 1007, 1008, 1009, 1010, 1011, 1012, 1013, 1014, 3000, 3999, 4000, 4999},
		1002: {0, 999, 1004, 1005, 1006, 1015, 1016, 1100, 2000, 2999, 5000, 65535},
	} {
		for _, code := range codes {
			all[fmt.Sprint("close code ", code)] = exchange{closing(code, "é"), nil, answer}
		}
	}
	// Cut short, a lone continuation, overlong, a surrogate, past U+10FFFF, and a byte that is never used.
	for _, bad := range []string{"a\xc3", "a\x80", "\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80", "a\xff"} {
		all[fmt.Sprintf("text %q", bad)] = exchange{pieces(ws.OpText, bad), nil, 1007}
		all[fmt.Sprintf("text %q in pieces", bad)] = exchange{pieces(ws.OpText, bad[:1], bad[1:]), nil, 1007}
		all[fmt.Sprintf("reason %q", bad)] = exchange{closing(1000, bad), nil, 1007}
	}
	return all
}

// closed passes over pings and pongs to the close frame, after which the server must send nothing.
func (c *caller) closed() (ws.StatusCode, string) {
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
	onBothLinks(t, func(t *testing.T, call func([]byte) *caller) {
		for name, want := range exchanges() {
			// The bytes come on the socket, or with the request that opened it.
			for _, early := range []int{0, len(want.data)} {
				c := call(slices.Clone(want.data[:early]))
				c.write(want.data[early:])
				code, reason := c.closed()
				if heard := c.allHeard(); code != want.code || (reason == "") != (code == 1000) || !slices.Equal(heard, want.heard) {
					t.Errorf("%s: heard %.20q and closed with %d %q, want %.20q and %d", name, heard, code, reason, want.heard, want.code)
				}
				testutil.Check(t, c.raw.Close())
			}
		}
	})
}

func TestWhatTheServerSendsHasTheShortestLength(t *testing.T) {
	onBothLinks(t, func(t *testing.T, call func([]byte) *caller) {
		c := call(nil)
		for size, head := range map[int]string{0: "\x82\x00", 125: "\x82\x7d", 126: "\x82\x7e\x00\x7e", 65535: "\x82\x7e\xff\xff", 65536: "\x82\x7f\x00\x00\x00\x00\x00\x01\x00\x00"} {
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

// On the fake clock no allowance comes back, however slow the machine is.
func TestAFloodOfFramesWithNoMessageIsCutOff(t *testing.T) {
	for _, frame := range []ws.Frame{ws.NewPingFrame(nil), ws.NewPongFrame(nil), ws.NewFrame(ws.OpContinuation, false, nil)} {
		withPeer(t, func(t *testing.T, p *peer) {
			p.send(append([]ws.Frame{ws.NewFrame(ws.OpText, false, []byte("a"))}, slices.Repeat([]ws.Frame{frame}, idleFrameBurst)...)...)
			if p.closed {
				t.Fatal("a burst within the limit closed the socket")
			}
			p.send(frame)
			last := p.read()
			for last.OpCode == ws.OpPong {
				last = p.read()
			}
			if code, reason := ws.ParseCloseFrameData(last.Payload); code != ws.StatusPolicyViolation || reason != errIdling.Error() {
				t.Errorf("closed with %d %q", code, reason)
			}
		})
	}
}
