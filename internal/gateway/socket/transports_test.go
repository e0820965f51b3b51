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

// A tcpPeer is the client's end of a Conn, over TCP.
type tcpPeer struct {
	t        *testing.T
	conn     *Conn
	raw      *net.TCPConn
	received chan string // closed by Closed
	done     chan struct{}
}

func (c *tcpPeer) Text(payload []byte)   { c.received <- "text " + string(payload) }
func (c *tcpPeer) Binary(payload []byte) { c.received <- "binary " + string(payload) }
func (c *tcpPeer) Closed()               { close(c.received) }

// onBothTransports runs a test with a way to connect, once with a poller and once without.
func onBothTransports(t *testing.T, test func(t *testing.T, dial func(early []byte) *tcpPeer)) {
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
			test(t, func(early []byte) *tcpPeer { return connect(t, poller, early) })
		})
	}
}

func connect(t *testing.T, poller *Poller, early []byte) *tcpPeer {
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	testutil.Check(t, err)
	defer func() { _ = listener.Close() }()
	client, err := net.DialTCP("tcp", nil, listener.Addr().(*net.TCPAddr))
	testutil.Check(t, err)
	testutil.Check(t, client.SetDeadline(time.Now().Add(time.Minute)))
	server, err := listener.Accept()
	testutil.Check(t, err)
	c := &tcpPeer{
		t:        t,
		conn:     New(server, poller, time.Hour),
		raw:      client,
		received: make(chan string, 100),
		done:     make(chan struct{}),
	}
	if _, isPortable := c.conn.transport.(*portable); isPortable && poller != nil && runtime.GOOS == "linux" {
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

func (c *tcpPeer) write(data []byte) {
	_, err := c.raw.Write(data)
	testutil.Check(c.t, err)
}

func (c *tcpPeer) read() wsutil.Message {
	c.t.Helper()
	messages, err := wsutil.ReadServerMessage(c.raw, nil)
	testutil.Check(c.t, err)
	return messages[0]
}

// next returns the payload of the next frame, which must be of type op. It skips the server's pings.
func (c *tcpPeer) next(op ws.OpCode) []byte {
	c.t.Helper()
	for {
		frame := c.read()
		if frame.OpCode == op {
			return frame.Payload
		}
		if frame.OpCode != ws.OpPing {
			c.t.Fatalf("got frame %v %.40q, want %v", frame.OpCode, frame.Payload, op)
		}
	}
}

func (c *tcpPeer) allReceived() (received []string) {
	for message := range c.received {
		received = append(received, message)
	}
	return received
}

func TestAStalledClientGetsWholeFramesAndEveryControlMessage(t *testing.T) {
	onBothTransports(t, func(t *testing.T, dial func([]byte) *tcpPeer) {
		c := dial(nil)
		batch := bytes.Repeat([]byte("batch"), 4001)
		notices := 0
		for dropped := 0; dropped < 3; notices++ {
			c.conn.SendText(fmt.Append(nil, notices))
			if !c.conn.SendBatch(batch) {
				dropped++
			}
		}
		for want := 0; want < notices; {
			frame := c.read()
			switch {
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
	onBothTransports(t, func(t *testing.T, dial func([]byte) *tcpPeer) {
		vanished, notReading := dial(nil), dial(nil)
		testutil.Check(t, errors.Join(vanished.raw.SetLinger(0), vanished.raw.Close()))
		vanished.conn.SendText([]byte("anyone?"))
		for notReading.conn.SendBatch(make([]byte, 1<<16)) {
			continue
		}
		notReading.conn.Close(1000, "")
		for _, c := range []*tcpPeer{vanished, notReading} {
			<-c.done
			if len(c.allReceived()) > 0 {
				t.Error("it heard something")
			}
		}
	})
}

func TestASlowFirstMessageHoldsUpNoOtherSocket(t *testing.T) {
	onBothTransports(t, func(t *testing.T, dial func([]byte) *tcpPeer) {
		slow, other := dial(nil), dial(nil)
		for range cap(slow.received) {
			slow.received <- ""
		}
		slow.write(masked(ws.NewTextFrame([]byte("hello"))))
		for range 5 {
			other.write(masked(ws.NewPingFrame(nil)))
			other.next(ws.OpPong)
		}
		<-slow.received
	})
}
