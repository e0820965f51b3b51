package studio

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/prometheus/client_golang/prometheus"

	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/internal/testutil/storetest"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/protocol"
)

// A testFeed is one node's feed, with a connection of its own and a clock that the test can move.
type testFeed struct {
	*feed
	*storetest.Fixture
	clock *movableClock
	// fail, if set, decides the hook's error.
	fail func(mode string) error

	mu sync.Mutex
	// offered has the modes of the results that the hook got, which the tests use as names.
	offered []string
}

type movableClock struct {
	platform.Real
	ahead time.Duration
}

func (c *movableClock) Now() time.Time { return time.Now().Add(c.ahead) }

func startFeed(t *testing.T, storage *brokertest.Node, name string) *testFeed {
	f := &testFeed{Fixture: storetest.Open(t, storage), clock: &movableClock{}}
	hook := func(_ context.Context, result operator.Result) error {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.offered = append(f.offered, result.Mode)
		if f.fail != nil {
			return f.fail(result.Mode)
		}
		return nil
	}
	setup := func(Cluster) Logic { return Logic{AfterResult: hook} }
	f.feed = New(setup, Cluster{Store: f.Store}, prometheus.NewRegistry()).newFeed(name)
	testutil.Check(t, f.begin(f.Ctx))
	return f
}

func addResults(s *storetest.Fixture, modes ...string) {
	for _, mode := range modes {
		var outcome battles.Outcome
		outcome.Battle = uuid.NewString()
		outcome.Mode = mode
		testutil.Check(s.T, s.Battles.AddResult(s.Ctx, outcome))
	}
}

// wantRound moves the clock on, runs one round, and checks what that offered.
func (f *testFeed) wantRound(after time.Duration, want ...string) {
	f.T.Helper()
	f.clock.ahead += after
	f.offered = nil
	_, err := f.round(platform.With(f.Ctx, f.clock))
	slices.Sort(f.offered)
	if err != nil || !slices.Equal(f.offered, want) {
		f.T.Errorf("%s was offered %q (%v), want %q", f.node, f.offered, err, want)
	}
}

func TestEachNewResultGoesToOneNode(t *testing.T) {
	t.Parallel()
	storage := brokertest.Lone(t).Start()
	addResults(storetest.Open(t, storage), "before the hook")
	first := startFeed(t, storage, "first")
	addResults(first.Fixture, "a", "b")
	second := startFeed(t, storage, "second")
	second.wantRound(0, "a", "b")
	first.wantRound(0)

	addResults(first.Fixture, "c")
	first.fail = func(string) error {
		second.wantRound(0)
		return nil
	}
	first.wantRound(0, "c")
	second.wantRound(time.Hour)
}

func TestAFailingResultIsRetriedAndHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	storage := brokertest.Lone(t).Start()
	f := startFeed(t, storage, "first")
	f.fail = func(mode string) error {
		if mode == "bad" {
			panic("oops")
		}
		return nil
	}
	addResults(f.Fixture, "bad", "good")
	f.wantRound(0, "bad", "good")
	addResults(f.Fixture, "later")
	f.wantRound(-time.Hour, "later")
	f.wantRound(time.Hour+firstRetry, "bad")

	repaired := startFeed(t, storage, "repaired")
	repaired.wantRound(longestRetry, "bad")
	repaired.wantRound(longestRetry)
}

func TestABatchIsOfferedAgainIfItsNodeDies(t *testing.T) {
	t.Parallel()
	storage := brokertest.Lone(t).Start()
	for _, heir := range []string{"another", "dying"} {
		dying := startFeed(t, storage, "dying")
		survivor := startFeed(t, storage, heir)
		addResults(dying.Fixture, "a")
		ctx, cancel := context.WithCancel(dying.Ctx)
		dying.fail = func(string) error {
			dying.Conn.Close()
			cancel()
			return nil
		}
		if _, err := dying.round(ctx); err == nil {
			t.Fatal("the node stored its progress after its death")
		}
		cancel()
		if heir == "another" {
			survivor.wantRound(time.Hour)
			survivor.wantRound(holdLife, "a")
		} else {
			survivor.wantRound(0, "a")
		}
		survivor.wantRound(holdLife)
	}
}

func TestNewResultsWaitWhileTooManyAreFailing(t *testing.T) {
	t.Parallel()
	f := startFeed(t, brokertest.Lone(t).Start(), "first")
	f.fail = func(string) error { return errors.New("down") }
	_, err := f.Battles.Delivery().Change(f.Ctx, func(d *battles.Delivery) error {
		notDue := battles.FailedDelivery{Cursor: 1, Due: time.Now().Add(time.Hour)}
		d.Failing = slices.Repeat([]battles.FailedDelivery{notDue}, maxFailing-1)
		return nil
	})
	testutil.Check(t, err)
	addResults(f.Fixture, "a", "b")
	f.wantRound(0, "a")
	f.wantRound(-time.Minute)
	f.fail = nil
	f.wantRound(2*time.Minute, "a")
	f.wantRound(0, "b")
}

func TestRefusedResultsAreRetriedButNeverStopNewOnes(t *testing.T) {
	t.Parallel()
	f := startFeed(t, brokertest.Lone(t).Start(), "first")
	f.fail = func(mode string) error {
		if mode == "outage" {
			return protocol.Error{Code: protocol.ErrorUnavailable}
		}
		return protocol.Error{Code: protocol.ErrorInventoryFull}
	}
	addResults(f.Fixture, "outage", "old")
	f.wantRound(0, "old", "outage")
	f.wantRound(longestRetry, "old", "outage")
	_, err := f.Battles.Delivery().Change(f.Ctx, func(d *battles.Delivery) error {
		notDue := battles.FailedDelivery{Cursor: 1 << 40, Due: time.Now().Add(time.Hour)}
		d.Failing = append(d.Failing, slices.Repeat([]battles.FailedDelivery{notDue}, maxFailing-batchSize-2)...)
		return nil
	})
	testutil.Check(t, err)
	addResults(f.Fixture, "new")
	f.wantRound(-longestRetry, "new")
	f.wantRound(3*longestRetry, "new", "outage")
}
