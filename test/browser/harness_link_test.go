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

// Weather is what a link does to all that passes, in each direction.
type weather struct {
	// jitter is the most that is added to the delay, at random.
	delay, jitter time.Duration
	// Nothing arrives for the length of a stall, once in every stallEvery.
	stall, stallEvery time.Duration
}

var (
	fair    = weather{}
	jittery = weather{delay: 150 * time.Millisecond, jitter: 80 * time.Millisecond}
	stormy  = weather{jittery.delay, jittery.jitter, 500 * time.Millisecond, 5 * time.Second}
)

// arrival says when that which is sent now comes out.
func (w weather) arrival(now time.Time) time.Time {
	at := now.Add(w.delay + rand.N(w.jitter+1))
	if end := at.Truncate(w.stallEvery).Add(w.stall); end.After(at) {
		return end
	}
	return at
}

// A link is a proxy on loopback that stands for a player's network. Like TCP, it loses nothing and keeps the order.
type link struct {
	net.Listener
	weather weather
	// held is locked while nothing may pass.
	held sync.RWMutex
}

// newLink has an address at once, which a server can be given as its public one.
func newLink(t *testing.T, w weather) *link { return &link{Listener: listen(t), weather: w} }

func listen(t *testing.T) net.Listener {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	testutil.Check(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	return listener
}

func (l *link) leadTo(url string) {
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
			go l.carry(near, far)
			go l.carry(far, near)
		}
	}()
}

// during lets nothing pass while it runs.
func (l *link) during(outage func()) {
	l.held.Lock()
	defer l.held.Unlock()
	outage()
}

func (l *link) carry(from, to net.Conn) {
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
			underway <- packet{append([]byte(nil), buffer[:n]...), l.weather.arrival(time.Now())}
		}
	}()
	for p := range underway {
		time.Sleep(time.Until(p.due))
		l.held.RLock()
		data := p.data
		l.held.RUnlock()
		_, _ = to.Write(data) // If that end has gone, the other direction closes this one.
	}
	_ = to.Close()
}

var measure = flag.Bool("networks", false, "measure motion on bad networks, and keep tabs of every game away for 90 s")

// behind starts a server that is reached only through a link, and returns the link's URL.
func behind(t *testing.T, l *link, game string, flags ...string) string {
	url := "http://" + l.Addr().String()
	l.leadTo(startServerWith(t, game, t.TempDir(), append(flags, "--public-url="+url)...).url)
	return url
}
