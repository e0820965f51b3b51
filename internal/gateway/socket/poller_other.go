//go:build !linux

package socket

import (
	"net"
	"time"
)

// A Poller takes no sockets on this system, so all use the portable transport.
type Poller struct{}

// NewPoller returns a poller.
func NewPoller(func(time.Time) time.Time) (*Poller, error) { return &Poller{}, nil }

// Close does nothing.
func (*Poller) Close() {}

func (*Poller) adopt(*Conn, net.Conn) transport { return nil }
