package persistence_test

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence"
)

var auditEntries = flag.Int("audit-entries", 5000, "other accounts' entries in the test of an export's cost")

func (s *site) audit(player, action string) (conclude func(error)) {
	conclude, err := s.Audit(s.ctx, persistence.Deed{By: "test", Action: action, Player: player})
	testutil.Check(s.t, err)
	return conclude
}

// deedsOf returns an account's deeds with their outcomes, and how many messages it took to read them.
func (s *site) deedsOf(player string) (lines []string, messages uint64) {
	began := time.Now()
	before := s.conn.Stats().InMsgs
	deeds, err := s.DeedsOf(s.ctx, player)
	testutil.Check(s.t, err)
	for _, deed := range deeds {
		lines = append(lines, deed.Action+" "+deed.Outcome)
	}
	messages = s.conn.Stats().InMsgs - before
	s.t.Logf("read %d deeds with %d messages in %s", len(deeds), messages, time.Since(began))
	return lines, messages
}

// The log is written as the first release wrote it, and knows nothing of the index.
func TestAnAccountsDeedsCostTheSameHoweverManyOthersThereAre(t *testing.T) {
	s := loneSite(t)
	s.ctx = t.Context()
	ann := uuid.NewString()
	s.audit(ann, "first")(nil)
	late := s.audit(ann, "slow")
	s.audit(ann, "cut off")
	testutil.Check(t, s.IndexAudit(s.ctx))
	_, alone := s.deedsOf(ann)

	for i := range *auditEntries {
		s.audit(fmt.Sprint("player ", i%(*auditEntries/4)), "other")(nil)
	}
	late(errors.New("refused"))
	s.audit(ann, "last")(nil)
	want := []string{"first done", "slow failed", "cut off unknown", "last done"}
	if got, _ := s.deedsOf(ann); !slices.Equal(got, want) {
		t.Errorf("before the index has caught up: %q", got)
	}

	began := time.Now()
	testutil.Check(t, s.IndexAudit(s.ctx))
	t.Logf("indexed %d entries in %s", *auditEntries, time.Since(began))
	got, messages := s.deedsOf(ann)
	if !slices.Equal(got, want) {
		t.Errorf("from the index: %q", got)
	}
	if messages > alone+4 { // Three more of Ann's records, and one of her index.
		t.Errorf("it took %d messages, and %d without the others", messages, alone)
	}
	if got, _ := s.deedsOf("player 7"); len(got) != 4 {
		t.Errorf("another account has %q", got)
	}
}
