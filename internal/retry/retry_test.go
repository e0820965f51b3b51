package retry_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fogline/fogline/internal/retry"
)

var errBusy = errors.New("busy")

func TestAPolicyGivesUpWithTheLastAttemptsError(t *testing.T) {
	never := func(error) bool { return false }
	for name, test := range map[string]struct {
		policy   retry.Policy
		attempts int
	}{
		"when the context ends": {policy: retry.Policy{Pause: 7 * time.Minute}, attempts: 9},
		"after MaxAttempts":     {policy: retry.Policy{MaxAttempts: 3}, attempts: 3},
		"after MaxElapsed": {
			policy:   retry.Policy{Pause: 2 * time.Second, MaxElapsed: 5 * time.Second},
			attempts: 3,
		},
		"if it is not retryable": {policy: retry.Policy{Retryable: never}, attempts: 1},
	} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
			defer cancel()
			attempts := 0
			retries := 0
			test.policy.OnRetry = func(error) { retries++ }
			err := test.policy.Do(ctx, func(context.Context) error {
				attempts++
				return errBusy
			})
			if !errors.Is(err, errBusy) || attempts != test.attempts || retries < attempts-1 {
				t.Errorf("%s: got %v after %d attempts and %d retries, want %d attempts",
					name, err, attempts, retries, test.attempts)
			}
		})
	}
}

func TestEachAttemptHasItsOwnTimeout(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		policy := retry.Policy{
			AttemptTimeout: time.Second,
			GrowTimeout:    func(previous time.Duration) time.Duration { return 2 * previous },
		}
		var took []time.Duration
		err := policy.Do(t.Context(), func(ctx context.Context) error {
			if len(took) == 3 {
				return nil
			}
			began := time.Now()
			<-ctx.Done()
			took = append(took, time.Since(began))
			return ctx.Err()
		})
		want := []time.Duration{time.Second, 2 * time.Second, 4 * time.Second}
		if err != nil || !slices.Equal(took, want) {
			t.Errorf("the attempts took %v and ended with %v, want %v", took, err, want)
		}
	})
}
