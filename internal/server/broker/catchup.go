package broker

import (
	"context"
	"fmt"
	"time"
)

const (
	catchUpPoll   = 50 * time.Millisecond
	catchUpReport = 5 * time.Second
)

// AwaitCaughtUp returns once this node's replicas hold what the cluster has stored. A rolling update stops the next
// storage node as soon as this one is ready, so this one must not be ready while it still lacks data.
func (b *Broker) AwaitCaughtUp(ctx context.Context) error {
	reported := time.Now()
	for {
		health := b.server.Load().Healthz(nil)
		if health.Error == "" {
			return nil
		}
		if time.Since(reported) > catchUpReport {
			reported = time.Now()
			b.config.Log.Info().Str("cause", health.Error).Msg("waiting for this node's replicas to catch up")
		}
		select {
		case <-ctx.Done():
			return fmt.Errorf("this node's replicas have not caught up: %s (%w)", health.Error, context.Cause(ctx))
		case <-time.After(catchUpPoll):
		}
	}
}
