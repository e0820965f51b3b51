package client

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/gobwas/ws"
)

// arriveFor is how long a first connection looks for a gateway with room. It outlasts a proxy's health checks.
const arriveFor = 6 * time.Second

// arrive makes the first connection. It tries again only where the hello cannot have had any effect, because
// a login may register a name or work only once: if no socket opened, or if a gateway pointed to others.
func arrive(ctx context.Context, first string, options Options) link {
	last := signIn(ctx, first, options, "", 0)
	if len(last.elsewhere) == 0 && !isUnavailable(last.err) {
		return last
	}
	searching, cancel := context.WithTimeout(ctx, arriveFor)
	defer cancel()
	places := route{first: first, listed: last.elsewhere}
	retryRounds(searching, 0, func(round int) bool {
		for _, target := range places.targets() {
			next := signIn(ctx, target, options, "", doubled(firstPatience, round, longestPatience))
			if len(next.elsewhere) > 0 {
				places.listed = next.elsewhere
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
	passing := []int{http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout}
	status, ok := errors.AsType[ws.StatusError](err)
	return ok && slices.Contains(passing, int(status))
}
