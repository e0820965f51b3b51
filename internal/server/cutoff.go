package server

import (
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/door"
)

const (
	linkCheckEvery = time.Second
	probeTimeout   = 2 * time.Second
	// stragglerTime lets a node come back from an outage of all, when another was first. It leaves players the time to reach their seats.
	stragglerTime = 5 * time.Second
)

// watchLink sends the clients of a gateway that has lost NATS to another that has not. If
// all have, they stay: their player actors hold input that the battles have yet to store.
func (s *Server) watchLink(ctx context.Context, handle *node.Handle, entrance *door.Door) {
	var othersReady, lastReady time.Time // the first and the last time in a row that one was
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(linkCheckEvery):
		}
		// The node's own URL may be a proxy's, which leads to the others.
		ready := handle.CutOff() && slices.ContainsFunc(handle.Gateways().URLs, func(url string) bool { return isReady(ctx, url) })
		if !handle.CutOff() {
			lastReady = time.Time{}
		}
		if !ready {
			continue
		}
		// A few misses may be a proxy's choice of this node. After more, the others were out too.
		if time.Since(lastReady) > 2*stragglerTime {
			othersReady = time.Now()
		}
		if lastReady = time.Now(); time.Since(othersReady) >= stragglerTime && entrance.Dismiss() > 0 {
			s.log.Warn().Msg("cut off from NATS: sending players to other gateways")
		}
	}
}

func isReady(ctx context.Context, gateway string) bool {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, gateway+"/readyz", nil)
	if err != nil {
		return false
	}
	request.Close = true // A proxy may choose another gateway for the next connection.
	response, err := http.DefaultClient.Do(request)
	return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
}
