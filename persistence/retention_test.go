package persistence_test

import (
	"errors"
	"maps"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence"
)

const logSize = 400 << 10

// battle writes a log of about logSize, and returns its id and its owner.
func (s *site) battle(settled bool) (string, *persistence.Writer) {
	s.t.Helper()
	id := uuid.NewString()
	writer := s.claim(s.Battle(id), "a")
	testutil.Check(s.t, s.try(writer, persistence.Checkpoint, noise(logSize)))
	if settled {
		s.append(writer, persistence.Result, "{}")
		s.append(writer, persistence.Settled, "{}")
	}
	return id, writer
}

func (s *site) janitor(age time.Duration, bytes int64) *persistence.Janitor {
	return &persistence.Janitor{Store: s.Store, MaxAge: age, MaxBytes: bytes, Unsettled: func(id string) { s.t.Errorf("%s is called unsettled", id) }}
}

func TestSettledLogsExpireOldestFirstUntilTheyFit(t *testing.T) {
	s := loneSite(t)
	running, _ := s.battle(false)
	janitor := s.janitor(time.Hour, 3*logSize+logSize/2)
	var ids []string
	for range 8 {
		id, _ := s.battle(true)
		ids = append(ids, id)
		testutil.Check(t, janitor.Sweep(s.ctx))
		if size := s.storedBytes(); size > uint64(janitor.MaxBytes) {
			t.Fatalf("%d logs take %d bytes", len(ids), size)
		}
	}
	for i, id := range ids {
		if kept, want := len(s.read(s.Battle(id))), map[bool]int{true: 4, false: 1}[i >= 6]; kept != want {
			t.Errorf("log %d has %d records, want %d", i, kept, want)
		}
	}
	if kept := len(s.read(s.Battle(running))); kept != 2 {
		t.Errorf("the running battle has %d records", kept)
	}
}

// Purging a subject sets its fence back to 0, where any first claim passes.
func TestAnExpiredLogStillTurnsAwayALateCreateAndAStaleOwner(t *testing.T) {
	s := loneSite(t)
	running, _ := s.battle(false)
	id, stale := s.battle(false)
	log := s.Battle(id)
	s.append(s.claim(log, "b"), persistence.Settled, "{}")

	janitor := s.janitor(0, 1<<40)
	testutil.Check(t, janitor.Sweep(s.ctx))
	expect(t, s.read(log), "b 2 settled {}")

	testutil.Check(t, janitor.SweepLate(s.ctx))
	if err := s.try(stale, persistence.Entry, nil); !errors.Is(err, persistence.ErrFenced) {
		t.Errorf("the stale owner's append gave %v", err)
	}
	listed, err := s.Battles(s.ctx)
	testutil.Check(t, err)
	if !maps.Equal(listed, map[string]bool{running: false}) {
		t.Errorf("left are %v", listed)
	}
}

func TestALogWhoseOwnerDiedWhileSettlingIsKeptAndNamed(t *testing.T) {
	s := loneSite(t)
	id, _ := s.battle(false)
	_, err := s.js.Publish(s.ctx, "fogline.store.battles.settled."+id, []byte{persistence.Format})
	testutil.Check(t, err)
	named := ""
	janitor := s.janitor(0, 0)
	janitor.Unsettled = func(id string) { named = id }
	testutil.Check(t, janitor.SweepLate(s.ctx))
	if kept := len(s.read(s.Battle(id))); named != id || kept != 2 {
		t.Errorf("named %q, and kept %d records", named, kept)
	}
}
