package ratelimit

import (
	"errors"
	"fmt"
	"net/http"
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
			if refusal, _ := errors.AsType[protocol.Error](limit.Spend("key")); refusal.RetryAfter != wantWait {
				t.Fatalf("got %+v, want a wait of %d s", refusal, wantWait)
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

func TestMemoryIsBounded(t *testing.T) {
	limit := New("tries", 1, time.Hour)
	for i := range 3 * buckets {
		_ = limit.Spend(fmt.Sprint(i))
	}
	if len(limit.paidAt) > buckets {
		t.Errorf("%d buckets", len(limit.paidAt))
	}
}

func TestOnlyTrustedProxiesNameTheClient(t *testing.T) {
	proxies, err := ParseProxies([]string{"10.0.0.0/8", "::1"})
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		peer      string
		forwarded []string
		want      string
	}{
		{"192.0.2.1:5", []string{"127.0.0.1"}, "192.0.2.1"},
		{"10.0.0.1:5", nil, "10.0.0.1"},
		{"10.0.0.1:5", []string{"127.0.0.1, 192.0.2.1, 10.0.0.2"}, "192.0.2.1"},
		{"[::1]:5", []string{"127.0.0.1", "192.0.2.1:77"}, "192.0.2.1"},
		{"[::ffff:10.0.0.1]:5", []string{"2001:db8::1:2"}, "2001:db8::/64"},
		{"10.0.0.1:5", []string{"127.0.0.1, nonsense"}, "10.0.0.1"},
	} {
		if got := proxies.Address(&http.Request{RemoteAddr: test.peer, Header: http.Header{"X-Forwarded-For": test.forwarded}}); got != test.want {
			t.Errorf("%+v: got %s", test, got)
		}
	}
	if _, err := ParseProxies([]string{"proxy.example"}); err == nil {
		t.Error("a host name passed for a network")
	}
}
