//go:build long

package browser_test

import (
	"flag"
	"math/rand/v2"
	"net"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/fogline/fogline/internal/testutil"
)

// conditions are the delays that a link adds to all traffic, in each direction.
type conditions struct {
	// jitter is the most that is added to the delay, at random.
	delay, jitter time.Duration
	// Nothing arrives for the length of a stall, once in every stallEvery.
	stall, stallEvery time.Duration
}

var (
	perfect  = conditions{}
	jittery  = conditions{delay: 150 * time.Millisecond, jitter: 80 * time.Millisecond}
	stalling = conditions{jittery.delay, jittery.jitter, 500 * time.Millisecond, 5 * time.Second}
)

// arrival returns when data that is sent now should arrive.
func (c conditions) arrival(now time.Time) time.Time {
	at := now.Add(c.delay + rand.N(c.jitter+1))
	if end := at.Truncate(c.stallEvery).Add(c.stall); end.After(at) {
		return end
	}
	return at
}

// A link is a proxy on loopback that stands for a player's network. Like TCP, it loses nothing and keeps the order.
type link struct {
	net.Listener
	conditions conditions
	// blocked is locked while nothing may pass.
	blocked sync.RWMutex
}

// newLink listens at once, so that its address can be given to a server as its public one.
func newLink(t *testing.T, c conditions) *link { return &link{Listener: listen(t), conditions: c} }

func listen(t *testing.T) net.Listener {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	testutil.Check(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}

func (l *link) forwardTo(url string) {
	_, address, _ := strings.Cut(url, "://")
	go func() {
		for {
			near, err := l.Accept()
			if err != nil {
				return
			}
			far, err := net.Dial("tcp", address)
			if err != nil {
				_ = near.Close()
				continue
			}
			go l.forward(near, far)
			go l.forward(far, near)
		}
	}()
}

// whileBlocked lets nothing pass while outage runs.
func (l *link) whileBlocked(outage func()) {
	l.blocked.Lock()
	defer l.blocked.Unlock()
	outage()
}

func (l *link) forward(from, to net.Conn) {
	type packet struct {
		data []byte
		due  time.Time
	}
	underway := make(chan packet, 256)
	go func() {
		defer close(underway)
		for buffer := make([]byte, 32<<10); ; {
			n, err := from.Read(buffer)
			if err != nil {
				return
			}
			underway <- packet{append([]byte(nil), buffer[:n]...), l.conditions.arrival(time.Now())}
		}
	}()
	for p := range underway {
		time.Sleep(time.Until(p.due))
		l.blocked.RLock()
		data := p.data
		l.blocked.RUnlock()
		_, _ = to.Write(data) // If that end has gone, the other direction closes this one.
	}
	_ = to.Close()
}

var measureNetworks = flag.Bool("networks", false,
	"measure motion on bad networks, and keep tabs of every game away for 90 s")

// startServerBehind starts a server that is reached only through a link, and returns the link's URL.
func startServerBehind(t *testing.T, l *link, game string, flags ...string) string {
	url := "http://" + l.Addr().String()
	l.forwardTo(startServerWith(t, game, t.TempDir(), append(flags, "--public-url="+url)...).url)
	return url
}
