package load

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/fogline/fogline/actors"
)

const (
	// answerTime bounds one try, since a request that dies with its server is never answered.
	answerTime = 3 * time.Second
	retryPause = 200 * time.Millisecond
)

// outages are the errors of a lobby that is failing over, or of a lost NATS server.
var outages = []error{context.DeadlineExceeded, actors.ErrNoResponder, nats.ErrReconnectBufExceeded}

// retry repeats an idempotent request until it is granted or refused, or ctx ends.
func retry(ctx context.Context, request func(context.Context) error) error {
	for {
		try, cancel := context.WithTimeout(ctx, answerTime)
		err := request(try)
		cancel()
		if !slices.ContainsFunc(outages, func(outage error) bool { return errors.Is(err, outage) }) {
			return err
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(retryPause):
		}
	}
}
