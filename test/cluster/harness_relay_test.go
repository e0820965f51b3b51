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

// A relay is a TCP proxy that stands for the network between its callers and one address.
type relay struct {
	c       *cluster
	address string
	// dropRepliesAfter, if set, is a text. A caller that sends it gets no more replies.
	dropRepliesAfter string
	// cutAt, if set, matches a text that cuts the link before it passes.
	cutAt *regexp.Regexp
	// blocked is nil while the link is whole. Otherwise it names the NATS server that is cut off,
	// or is "" for every caller.
	blocked atomic.Pointer[string]
	// latest is the last caller's connection.
	latest atomic.Pointer[net.Conn]
}

func (c *cluster) relay(to string) *relay {
	return (&relay{c: c, address: c.reserveAddress()}).open(to)
}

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
			r.latest.Store(&caller)
			go (&relayedConn{relay: r}).serve(caller, to)
		}
	}()
	return r
}

// cut holds back all bytes and closes nothing. Neither side is told, as when a cable is pulled.
func (r *relay) cut() { r.cutOff("") }

func (r *relay) cutOff(server string) {
	r.c.note("cut the link %s %s", r.address, server)
	r.blocked.Store(&server)
}

// reset closes the last caller's connection, as a firewall or a proxy may.
func (r *relay) reset() {
	r.c.note("reset the link %s", r.address)
	testutil.Check(r.c.t, (*r.latest.Load()).Close())
}

func (r *relay) heal() {
	r.c.note("heal the link %s", r.address)
	r.blocked.Store(nil)
}

// A relayedConn is one connection through a relay.
type relayedConn struct {
	*relay
	server      atomic.Pointer[string] // the caller's name, if it is a NATS server
	dropReplies atomic.Bool
}

var serverName = regexp.MustCompile(`"server_name":"([^"]*)"`)

func (c *relayedConn) serve(caller net.Conn, to string) {
	defer func() { _ = caller.Close() }()
	c.awaitLink()
	callee, err := net.Dial("tcp", to)
	if err != nil {
		return
	}
	var both sync.WaitGroup
	both.Go(func() { c.forward(caller, callee, c.inspectSent) })
	c.forward(callee, caller, func([]byte) bool { return !c.dropReplies.Load() })
	both.Wait()
}

func (c *relayedConn) inspectSent(said []byte) bool {
	if c.dropRepliesAfter != "" && bytes.Contains(said, []byte(c.dropRepliesAfter)) {
		c.dropReplies.Store(true)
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

// forward copies one direction. After a cut it delivers what was held back, as TCP does, which is
// how a stale write reaches storage.
func (c *relayedConn) forward(from, to net.Conn, wanted func([]byte) bool) {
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
			if _, err := to.Write(buffer[:n]); err != nil {
				return
			}
		}
	}
}

func (c *relayedConn) awaitLink() {
	for c.c.t.Context().Err() == nil {
		blocked := c.blocked.Load()
		server := c.server.Load()
		if blocked == nil || *blocked != "" && (server == nil || *server != *blocked) {
			return
		}
		time.Sleep(20 * time.Millisecond)
	}
}
