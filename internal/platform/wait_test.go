package platform_test

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fogline/fogline/internal/platform"
)

func TestSleepEndsWithItsContext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := platform.WithTimeout(t.Context(), time.Second)
		defer cancel()
		began := platform.Now(ctx)
		err := platform.Sleep(ctx, time.Hour)
		if slept := platform.Since(ctx, began); !errors.Is(err, context.DeadlineExceeded) || slept != time.Second {
			t.Fatalf("slept for %v and got %v", slept, err)
		}
	})
}

func TestForEachKeepsItsLimitAndReturnsTheEarliestError(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx := t.Context()
		outcomes := []error{nil, errors.New("second"), nil, errors.New("fourth"), nil}
		began := time.Now()
		err := platform.ForEach(ctx, outcomes, 2, func(_ int, outcome error) error {
			time.Sleep(time.Second)
			return outcome
		})
		if took := time.Since(began); !errors.Is(err, outcomes[1]) || took != 3*time.Second {
			t.Fatalf("took %v and got %v", took, err)
		}
	})
}
