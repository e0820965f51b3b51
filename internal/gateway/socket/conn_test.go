package socket

import (
	"bytes"
	"fmt"
	"net"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gobwas/ws"
	"github.com/gobwas/ws/wsutil"

	"github.com/fogline/fogline/protocol"
)

const pingEvery = 20 * time.Second

// A pipePeer is the client's end of a Conn, over a pipe that buffers nothing.
type pipePeer struct {
	t      *testing.T
	conn   *Conn
	raw    net.Conn
	closed bool
}

func (*pipePeer) Text([]byte)   {}
func (*pipePeer) Binary([]byte) {}
func (p *pipePeer) Closed()     { p.closed = true }

func withPeer(t *testing.T, test func(*testing.T, *pipePeer)) {
	synctest.Test(t, func(t *testing.T) {
		server, client := net.Pipe()
		p := &pipePeer{t: t, conn: New(server, nil, pingEvery), raw: client}
		p.conn.Start(nil, p, func() {})
		test(t, p)
		_ = client.Close()
	})
}

// send does not wait, since the server may stop reading halfway.
func (p *pipePeer) send(frames ...ws.Frame) {
	var data []byte
	for _, frame := range frames {
		data = append(data, ws.MustCompileFrame(ws.MaskFrame(frame))...)
	}
	go func() { _, _ = p.raw.Write(data) }()
	synctest.Wait()
}

func (p *pipePeer) read() wsutil.Message {
	p.t.Helper()
	messages, err := wsutil.ReadServerMessage(p.raw, nil)
	if err != nil {
		p.t.Fatal(err)
	}
	return messages[0]
}

func (p *pipePeer) next(op ws.OpCode) []byte {
	p.t.Helper()
	message := p.read()
	if message.OpCode != op {
		p.t.Fatalf("got frame %v %q, want %v", message.OpCode, message.Payload, op)
	}
	return message.Payload
}

func TestALongReasonIsCutBetweenCharacters(t *testing.T) {
	withPeer(t, func(t *testing.T, p *pipePeer) {
		p.conn.Close(1008, strings.Repeat("я", 100))
		if _, reason := ws.ParseCloseFrameData(p.next(ws.OpClose)); reason != strings.Repeat("я", 61) {
			t.Errorf("reason %q", reason)
		}
	})
}

func TestAnIdleSocketLivesAsLongAsItAnswersPings(t *testing.T) {
	withPeer(t, func(t *testing.T, p *pipePeer) {
		start := time.Now()
		for range 10 {
			p.send(ws.NewPongFrame(p.next(ws.OpPing)))
		}
		p.next(ws.OpPing)
		code, _ := ws.ParseCloseFrameData(p.next(ws.OpClose))
		if lived := time.Since(start); code != protocol.CloseTimeout || lived != firstPing+11*pingEvery {
			t.Errorf("closed with %d after %v", code, lived)
		}
	})
}

// On the fake clock, a send that blocked would let time pass.
func TestAClientThatStopsReadingCostsBoundedMemoryAndNoTime(t *testing.T) {
	for _, size := range []int{100, 100_000} {
		withPeer(t, func(t *testing.T, p *pipePeer) {
			start := time.Now()
			batch := make([]byte, size)
			dropped := 0
			p.conn.SendText([]byte("first"))
			synctest.Wait()
			var want []string
			for i := range 2000 {
				if !p.conn.SendBatch(batch) {
					dropped++
				}
				if i%100 == 0 {
					want = append(want, fmt.Sprint("notice ", i))
					p.conn.SendText([]byte(want[len(want)-1]))
				}
				if held := p.conn.queued.data.Cap(); held > 2*min(maxBatchBytes+size, 2*maxBatches*size) {
					t.Fatalf("%d bytes are held after %d batches of %d", held, i, size)
				}
			}
			if dropped == 0 || p.conn.Idle() || time.Since(start) != 0 {
				t.Errorf("%d dropped, idle %v, took %v", dropped, p.conn.Idle(), time.Since(start))
			}

			p.next(ws.OpText)
			var got []string
			synctest.Wait()
			for !p.conn.Idle() {
				if frame := p.read(); frame.OpCode == ws.OpText {
					got = append(got, string(frame.Payload))
				} else if !bytes.Equal(frame.Payload, batch) {
					t.Fatal("a batch was damaged")
				}
				synctest.Wait()
			}
			if !slices.Equal(got, want) {
				t.Errorf("control messages %q, want %q", got, want)
			}
		})
	}
}

func TestAClientThatNeverReadsAgainIsDropped(t *testing.T) {
	for name, c := range map[string]struct {
		texts int
		after time.Duration
	}{
		"by the ping":             {texts: 1, after: firstPing + pingEvery + closeGrace},
		"by its control messages": {texts: 3 * maxControlBytes / 1000, after: closeGrace},
	} {
		t.Run(name, func(t *testing.T) {
			withPeer(t, func(t *testing.T, p *pipePeer) {
				for range c.texts {
					p.conn.SendText(make([]byte, 1000))
				}
				time.Sleep(c.after)
				synctest.Wait()
				if !p.closed {
					t.Error("the socket is still open")
				}
			})
		})
	}
}
