package client

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/gobwas/ws"
)

// firstConnectionTimeout is how long a first connection looks for a gateway with room. It is long
// enough for a proxy's health checks to notice one.
const firstConnectionTimeout = 6 * time.Second

// connectFirst makes a client's first connection. A login may register a name or work only once, so
// it retries only if the hello cannot have been used: no socket opened, or a gateway redirected it.
func connectFirst(ctx context.Context, first string, options Options) connection {
	last := signIn(ctx, first, options, "", 0)
	if len(last.redirects) == 0 && !isUnavailable(last.err) {
		return last
	}
	searching, cancel := context.WithTimeout(ctx, firstConnectionTimeout)
	defer cancel()
	gateways := gatewayList{original: first, listed: last.redirects}
	retryRounds(searching, 0, func(round int) bool {
		for _, target := range gateways.targets() {
			next := signIn(ctx, target, options, "", attemptTimeout(round))
			if len(next.redirects) > 0 {
				gateways.listed = next.redirects
				last = next
			} else if next.opened {
				last = next
				return true
			}
			if searching.Err() != nil {
				break
			}
		}
		return false
	})
	return last
}

// isUnavailable reports whether a gateway or its proxy answered the upgrade with a status that may soon change.
func isUnavailable(err error) bool {
	temporary := []int{http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout}
	status, ok := errors.AsType[ws.StatusError](err)
	return ok && slices.Contains(temporary, int(status))
}
