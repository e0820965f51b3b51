package ratelimit

import (
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/fogline/fogline/protocol"
)

func TestAKeyGetsItsBurstAndThenItsRate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limit := New("tries", 3, time.Minute)
		spend := func(wantWait int64) {
			t.Helper()
			rejection, _ := errors.AsType[protocol.Error](limit.Spend("key"))
			if rejection.RetryAfter != wantWait {
				t.Fatalf("got %+v, want a wait of %d s", rejection, wantWait)
			}
		}
		time.Sleep(time.Hour) // Idleness earns no more than the burst.
		for _, wait := range []int64{0, 0, 0, 60, 60} {
			spend(wait)
		}
		time.Sleep(59 * time.Second)
		spend(1)
		time.Sleep(time.Second)
		spend(0)
		limit.Refund("key")
		spend(0)
		spend(60)
	})
}

func TestRefundsEarnNoMoreThanTheBurst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limit := New("tries", 1, time.Minute)
		_ = limit.Spend("key")
		time.Sleep(time.Hour)
		limit.Refund("key")
		if first, second := limit.Spend("key"), limit.Spend("key"); first != nil || second == nil {
			t.Errorf("got %v, and then %v", first, second)
		}
	})
}

func TestARefundReturnsOneTokenAndKeepsThePartOfTheNext(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limit := New("tries", 3, time.Minute)
		for range 3 {
			_ = limit.Spend("key")
		}
		time.Sleep(20 * time.Second)
		for i := range 1000 {
			limit.Refund("key")
			if err := limit.Spend("key"); err != nil {
				t.Fatalf("after refund %d: %v", i, err)
			}
		}
		rejection, _ := errors.AsType[protocol.Error](limit.Spend("key"))
		if rejection.RetryAfter != 40 {
			t.Errorf("got %+v, want a wait of 40 s", rejection)
		}
	})
}

func TestMemoryIsBounded(t *testing.T) {
	limit := New("tries", 1, time.Hour)
	for i := range 3 * maxBuckets {
		_ = limit.Spend(fmt.Sprint(i))
	}
	if len(limit.buckets) > maxBuckets {
		t.Errorf("%d buckets", len(limit.buckets))
	}
}
