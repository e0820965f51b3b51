package battles_test

import (
	"context"
	"errors"
	"maps"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/storetest"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
)

const logSize = 400 << 10

// writeBattle writes a log of about logSize, and returns its id and its owner.
func writeBattle(s *storetest.Fixture, settled bool) (string, *fencedlog.Writer) {
	s.T.Helper()
	id := uuid.NewString()
	writer := s.Claim(s.Battles.Log(id), "a")
	testutil.Check(s.T, s.TryAppend(writer, fencedlog.Checkpoint, storetest.RandomBytes(logSize)))
	if settled {
		s.Append(writer, fencedlog.Result, "{}")
		s.Append(writer, fencedlog.Settled, "{}")
	}
	return id, writer
}

func newRetention(s *storetest.Fixture, age time.Duration, bytes int64) *battles.Retention {
	return &battles.Retention{
		Store:     s.Battles,
		MaxAge:    age,
		MaxBytes:  bytes,
		Unsettled: func(id string) { s.T.Errorf("%s is called unsettled", id) },
	}
}

func TestSettledLogsExpireOldestFirstUntilTheyFit(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	running, _ := writeBattle(s, false)
	retention := newRetention(s, time.Hour, 3*logSize+logSize/2)
	var ids []string
	for range 8 {
		id, _ := writeBattle(s, true)
		ids = append(ids, id)
		testutil.Check(t, retention.Sweep(s.Ctx))
		if size := s.BattleBytes(); size > uint64(retention.MaxBytes) {
			t.Fatalf("%d logs take %d bytes", len(ids), size)
		}
	}
	for i, id := range ids {
		want := 1 // An expired log keeps only its last record.
		if i >= 6 {
			want = 4
		}
		if kept := len(s.ReadAll(s.Battles.Log(id))); kept != want {
			t.Errorf("log %d has %d records, want %d", i, kept, want)
		}
	}
	if kept := len(s.ReadAll(s.Battles.Log(running))); kept != 2 {
		t.Errorf("the running battle has %d records", kept)
	}
}

// A shortcut names the players, and would take the room of newer replays.
func TestAShortcutExpiresWithItsLog(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	id, _ := writeBattle(s, true)
	log := s.Battles.Log(id)
	shortcut := fencedlog.Record{Kind: fencedlog.Checkpoint, Body: storetest.RandomBytes(logSize)}
	testutil.Check(t, log.SetShortcut(s.Ctx, shortcut))

	testutil.Check(t, newRetention(s, time.Hour, 0).Sweep(s.Ctx))
	if size := s.BattleBytes(); size > 1<<10 || testutil.Must(log.Shortcut(s.Ctx)) != nil {
		t.Errorf("%d bytes are left", size)
	}
}

// Purging a whole log resets its fence, after which any first claim would succeed.
func TestAnExpiredLogStillRejectsALateCreateAndAStaleOwner(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	running, _ := writeBattle(s, false)
	id, stale := writeBattle(s, false)
	log := s.Battles.Log(id)
	s.Append(s.Claim(log, "b"), fencedlog.Settled, "{}")

	retention := newRetention(s, 0, 1<<40)
	testutil.Check(t, retention.Sweep(s.Ctx))
	storetest.ExpectRecords(t, s.ReadAll(log), "b 2 settled {}")

	testutil.Check(t, retention.SweepLate(s.Ctx))
	if err := s.TryAppend(stale, fencedlog.Entry, nil); !errors.Is(err, fencedlog.ErrFenced) {
		t.Errorf("the stale owner's append gave %v", err)
	}
	listed, err := s.Battles.List(s.Ctx)
	testutil.Check(t, err)
	if !maps.Equal(listed, map[string]bool{running: false}) {
		t.Errorf("left are %v", listed)
	}
}

func TestALogWhoseOwnerDiedWhileSettlingIsKeptAndReported(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	id, _ := writeBattle(s, false)
	_, err := s.JS.Publish(s.Ctx, "fogline.store.battles.settled."+id, []byte{battles.Format})
	testutil.Check(t, err)
	reported := ""
	retention := newRetention(s, 0, 0)
	retention.Unsettled = func(id string) { reported = id }
	testutil.Check(t, retention.SweepLate(s.Ctx))
	if kept := len(s.ReadAll(s.Battles.Log(id))); reported != id || kept != 2 {
		t.Errorf("reported %q, and kept %d records", reported, kept)
	}
}

type heldSet map[string]bool

func (h heldSet) IsHeld(_ context.Context, battle string) (bool, error) { return h[battle], nil }

func TestHeldLogsOutlastBothLimitsWithinTheirOwn(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	held := heldSet{}
	s.Battles.Respect(held)
	var ids []string
	for i := range 5 {
		id, _ := writeBattle(s, true)
		ids = append(ids, id)
		held[id] = i < 3
	}
	sweep := func(r *battles.Retention, want ...int) {
		t.Helper()
		r.MaxHeldBytes = 2*logSize + logSize/2
		testutil.Check(t, r.SweepLate(s.Ctx))
		for i, id := range ids {
			if kept := len(s.ReadAll(s.Battles.Log(id))); kept != want[i] {
				t.Errorf("log %d has %d records, want %d", i, kept, want[i])
			}
		}
	}
	// The third does not fit, and the held ones take no room from the last.
	sweep(newRetention(s, time.Hour, logSize+logSize/2), 4, 4, 0, 0, 4)
	afterRestart := newRetention(s, 0, 1<<40)
	sweep(afterRestart, 4, 4, 0, 0, 0)
	held[ids[0]] = false
	sweep(afterRestart, 0, 4, 0, 0, 0)
}

func TestAHeldLogOfARunningBattleIsNotTrimmed(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	id := uuid.NewString()
	held := heldSet{id: true}
	s.Battles.Respect(held)
	log := s.Battles.Log(id)
	log.TrimAt = 1
	writer := s.Claim(log, "a")
	for range 4 {
		s.Append(writer, fencedlog.Checkpoint, "{}")
	}
	if kept := len(s.ReadAll(log)); kept != 5 {
		t.Errorf("the held log has %d records", kept)
	}
	held[id] = false
	s.Append(writer, fencedlog.Checkpoint, "{}")
	if kept := len(s.ReadAll(log)); kept != 2 {
		t.Errorf("the released log has %d records", kept)
	}
}
