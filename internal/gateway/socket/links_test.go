package socket

import (
	"bytes"
	"errors"
	"fmt"
	"net"
	"runtime"
	"testing"
	"time"

	"github.com/gobwas/ws"
	"github.com/gobwas/ws/wsutil"
	"go.uber.org/goleak"

	"github.com/fogline/fogline/internal/testutil"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// A caller is the client's end of a Conn, over TCP.
type caller struct {
	t     *testing.T
	conn  *Conn
	raw   *net.TCPConn
	heard chan string // closed by Closed
	done  chan struct{}
}

func (c *caller) Text(payload []byte)   { c.heard <- "text " + string(payload) }
func (c *caller) Binary(payload []byte) { c.heard <- "binary " + string(payload) }
func (c *caller) Closed()               { close(c.heard) }

// onBothLinks runs a test with a way to connect, once with a poller and once without.
func onBothLinks(t *testing.T, test func(t *testing.T, call func(early []byte) *caller)) {
	t.Parallel()
	for _, name := range []string{"portable", "polled"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var poller *Poller
			if name == "polled" {
				var err error
				poller, err = NewPoller(func(now time.Time) time.Time { return now.Add(time.Millisecond) })
				testutil.Check(t, err)
				t.Cleanup(poller.Close)
			}
			test(t, func(early []byte) *caller { return connect(t, poller, early) })
		})
	}
}

func connect(t *testing.T, poller *Poller, early []byte) *caller {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	testutil.Check(t, err)
	defer func() { _ = listener.Close() }()
	client, err := net.DialTCP("tcp", nil, listener.Addr().(*net.TCPAddr))
	testutil.Check(t, err)
	testutil.Check(t, client.SetDeadline(time.Now().Add(time.Minute)))
	server, err := listener.Accept()
	testutil.Check(t, err)
	c := &caller{t, New(server, poller, time.Hour), client, make(chan string, 100), make(chan struct{})}
	if _, isPortable := c.conn.link.(*portable); isPortable && poller != nil && runtime.GOOS == "linux" {
		t.Fatal("the poller did not take the socket")
	}
	c.conn.Start(early, c, func() { close(c.done) })
	t.Cleanup(func() {
		_ = client.Close()
		<-c.done
	})
	return c
}

func masked(frames ...ws.Frame) (data []byte) {
	for _, frame := range frames {
		data = append(data, ws.MustCompileFrame(ws.MaskFrame(frame))...)
	}
	return data
}

func (c *caller) write(data []byte) {
	_, err := c.raw.Write(data)
	testutil.Check(c.t, err)
}

func (c *caller) read() wsutil.Message {
	c.t.Helper()
	messages, err := wsutil.ReadServerMessage(c.raw, nil)
	testutil.Check(c.t, err)
	return messages[0]
}

// next passes over the server's own ping.
func (c *caller) next(op ws.OpCode) []byte {
	c.t.Helper()
	for {
		if frame := c.read(); frame.OpCode == op {
			return frame.Payload
		} else if frame.OpCode != ws.OpPing {
			c.t.Fatalf("got frame %v %.40q, want %v", frame.OpCode, frame.Payload, op)
		}
	}
}

func (c *caller) allHeard() (heard []string) {
	for message := range c.heard {
		heard = append(heard, message)
	}
	return heard
}

func TestAStalledClientGetsWholeFramesAndEveryControlMessage(t *testing.T) {
	onBothLinks(t, func(t *testing.T, call func([]byte) *caller) {
		c := call(nil)
		batch := bytes.Repeat([]byte("batch"), 4001)
		notices := 0
		for refusals := 0; refusals < 3; notices++ {
			c.conn.SendText(fmt.Append(nil, notices))
			if !c.conn.SendBatch(batch) {
				refusals++
			}
		}
		for want := 0; want < notices; {
			switch frame := c.read(); {
			case frame.OpCode == ws.OpText && string(frame.Payload) == fmt.Sprint(want):
				want++
			case frame.OpCode != ws.OpPing && !bytes.Equal(frame.Payload, batch):
				t.Fatalf("before notice %d came %.20q", want, frame.Payload)
			}
		}
		for !c.conn.Idle() {
			time.Sleep(time.Millisecond)
		}
	})
}

func TestASocketIsFreedHoweverItsClientBehaves(t *testing.T) {
	onBothLinks(t, func(t *testing.T, call func([]byte) *caller) {
		vanished, deaf := call(nil), call(nil)
		testutil.Check(t, errors.Join(vanished.raw.SetLinger(0), vanished.raw.Close()))
		vanished.conn.SendText([]byte("anyone?"))
		for deaf.conn.SendBatch(make([]byte, 1<<16)) {
			continue
		}
		deaf.conn.Close(1000, "")
		for _, c := range []*caller{vanished, deaf} {
			<-c.done
			if len(c.allHeard()) > 0 {
				t.Error("it heard something")
			}
		}
	})
}

func TestASlowFirstMessageHoldsUpNoOtherSocket(t *testing.T) {
	onBothLinks(t, func(t *testing.T, call func([]byte) *caller) {
		slow, other := call(nil), call(nil)
		for range cap(slow.heard) {
			slow.heard <- ""
		}
		slow.write(masked(ws.NewTextFrame([]byte("hello"))))
		for range 5 {
			other.write(masked(ws.NewPingFrame(nil)))
			other.next(ws.OpPong)
		}
		<-slow.heard
	})
}
