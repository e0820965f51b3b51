package client

import (
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/fogline/fogline/protocol"
)

// A gatewayList knows where a client may connect, and in which order to try. A target is the URL of
// a gateway's websocket.
type gatewayList struct {
	original    string   // the target that the user gave, which may be a proxy's
	listed      []string // the gateways' http or https URLs, least loaded first
	current     string
	connectedAt time.Time
	outage      outage
}

// An outage lasts from the loss of a connection until there is a stable one.
type outage struct {
	began  time.Time
	rounds int
	lost   []string // the targets whose connections were lost, the latest last
}

// markLost notes the end of the current connection, and returns the sockets to try in order.
func (g *gatewayList) markLost() []string {
	if g.outage.began.IsZero() || time.Since(g.connectedAt) >= stableAfter {
		g.outage = outage{began: time.Now()}
	} else {
		g.outage.rounds++
	}
	others := slices.DeleteFunc(g.outage.lost, func(target string) bool { return target == g.current })
	g.outage.lost = append(others, g.current)
	return g.targets()
}

// targets returns the sockets of one round, in order.
func (g *gatewayList) targets() []string {
	var targets []string
	add := func(target string) {
		// The token must not leave an encrypted connection for a plain one.
		downgrade := strings.HasPrefix(g.original, "wss:") && !strings.HasPrefix(target, "wss:")
		if !downgrade && !slices.Contains(targets, target) && !slices.Contains(g.outage.lost, target) {
			targets = append(targets, target)
		}
	}
	for _, gateway := range g.listed {
		address, joinErr := url.JoinPath(gateway, protocol.Path)
		if target, err := socketURL(address); joinErr == nil && err == nil {
			add(target)
		}
	}
	add(g.original)
	return append(targets, g.outage.lost...)
}
