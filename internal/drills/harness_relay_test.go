//go:build linux

package drills

import (
	"bytes"
	"net"
	"sync"
	"sync/atomic"
	"time"
)

// A relay stands for the network between its clients and one address.
type relay struct {
	c       *cluster
	address string
	severed atomic.Bool
	// deafAfter, if set, is a text after sending which a client gets no more answers.
	deafAfter string
}

func (c *cluster) relay(to, deafAfter string) *relay {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(c.t, err)
	r := &relay{c: c, address: listener.Addr().String(), deafAfter: deafAfter}
	c.t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go r.carry(client, to)
		}
	}()
	return r
}

// cut holds all bytes back, and closes nothing: nobody is told, as when a cable is pulled.
func (r *relay) cut() {
	r.c.note("cut the link %s", r.address)
	r.severed.Store(true)
}

func (r *relay) mend() {
	r.c.note("mend the link %s", r.address)
	r.severed.Store(false)
}

func (r *relay) carry(client net.Conn, to string) {
	defer func() { _ = client.Close() }()
	r.awaitLink()
	server, err := net.Dial("tcp", to)
	if err != nil {
		return
	}
	var deaf atomic.Bool
	var both sync.WaitGroup
	both.Go(func() {
		r.pass(client, server, func(data []byte) bool {
			if r.deafAfter != "" && bytes.Contains(data, []byte(r.deafAfter)) {
				deaf.Store(true)
			}
			return true
		})
	})
	r.pass(server, client, func([]byte) bool { return !deaf.Load() })
	both.Wait()
}

// pass delivers late what was sent during a cut, as TCP does. That is how a stale write reaches storage.
func (r *relay) pass(from, to net.Conn, wanted func([]byte) bool) {
	defer func() { _ = to.Close() }()
	buffer := make([]byte, 32<<10)
	for {
		n, err := from.Read(buffer)
		if r.awaitLink(); err != nil {
			return
		}
		if wanted(buffer[:n]) {
			if _, err := to.Write(buffer[:n]); err != nil {
				return
			}
		}
	}
}

func (r *relay) awaitLink() {
	for r.severed.Load() && r.c.t.Context().Err() == nil {
		time.Sleep(20 * time.Millisecond)
	}
}
