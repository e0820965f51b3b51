//go:build linux && long

package cluster

import (
	"bytes"
	"net"
	"regexp"
	"sync"
	"sync/atomic"
	"time"

	"github.com/fogline/fogline/internal/testutil"
)

// A relay stands for the network between its callers and one address.
type relay struct {
	c       *cluster
	address string
	// deafAfter, if set, is a text after sending which a caller gets no more answers.
	deafAfter string
	// cutAt, if set, matches a text that cuts the link before it passes.
	cutAt *regexp.Regexp
	// latency is added to whatever passes, in each direction.
	latency time.Duration
	// barred is nil while the link is whole. Otherwise it names the NATS server that is cut off, or is "" for every caller.
	barred atomic.Pointer[string]
}

func (c *cluster) relay(to string) *relay { return (&relay{c: c, address: c.reserve()}).open(to) }

func (r *relay) open(to string) *relay {
	listener, err := net.Listen("tcp", r.address)
	testutil.Check(r.c.t, err)
	r.c.t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for {
			caller, err := listener.Accept()
			if err != nil {
				return
			}
			go (&call{relay: r}).carry(caller, to)
		}
	}()
	return r
}

// cut holds all bytes back, and closes nothing: nobody is told, as when a cable is pulled.
func (r *relay) cut() { r.cutOff("") }

func (r *relay) cutOff(server string) {
	r.c.note("cut the link %s %s", r.address, server)
	r.barred.Store(&server)
}

func (r *relay) mend() {
	r.c.note("mend the link %s", r.address)
	r.barred.Store(nil)
}

// A call is one connection through a relay.
type call struct {
	*relay
	server atomic.Pointer[string] // the caller's name, if it is a NATS server
	deaf   atomic.Bool
}

var serverName = regexp.MustCompile(`"server_name":"([^"]*)"`)

func (c *call) carry(caller net.Conn, to string) {
	defer func() { _ = caller.Close() }()
	c.awaitLink()
	callee, err := net.Dial("tcp", to)
	if err != nil {
		return
	}
	var both sync.WaitGroup
	both.Go(func() { c.pass(caller, callee, c.overhear) })
	c.pass(callee, caller, func([]byte) bool { return !c.deaf.Load() })
	both.Wait()
}

func (c *call) overhear(said []byte) bool {
	if c.deafAfter != "" && bytes.Contains(said, []byte(c.deafAfter)) {
		c.deaf.Store(true)
	}
	if c.cutAt != nil && c.cutAt.Match(said) {
		c.cut()
	}
	if c.server.Load() == nil {
		if found := serverName.FindSubmatch(said); found != nil {
			c.server.Store(new(string(found[1])))
		}
	}
	return true
}

// pass delivers late what was sent during a cut, as TCP does. That is how a stale write reaches storage.
func (c *call) pass(from, to net.Conn, wanted func([]byte) bool) {
	defer func() { _ = to.Close() }()
	buffer := make([]byte, 32<<10)
	for {
		n, err := from.Read(buffer)
		deliver := wanted(buffer[:n])
		c.awaitLink()
		if err != nil {
			return
		}
		if deliver {
			time.Sleep(c.latency)
			if _, err := to.Write(buffer[:n]); err != nil {
				return
			}
		}
	}
}

func (c *call) awaitLink() {
	for c.c.t.Context().Err() == nil {
		barred := c.barred.Load()
		server := c.server.Load()
		if barred == nil || *barred != "" && (server == nil || *server != *barred) {
			return
		}
		time.Sleep(20 * time.Millisecond)
	}
}
