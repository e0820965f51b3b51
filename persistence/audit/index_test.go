package audit_test

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/storetest"
	"github.com/fogline/fogline/persistence/audit"
)

var auditEntries = flag.Int("audit-entries", 5000, "other accounts' entries in the test of an export's cost")

func begin(s *storetest.Fixture, player, action string) (finish func(error)) {
	finish, err := s.Audit.Begin(s.Ctx, audit.Entry{By: "test", Action: action, Player: player})
	testutil.Check(s.T, err)
	return finish
}

// entriesOf returns an account's entries with their outcomes, and how many messages reading them took.
func entriesOf(s *storetest.Fixture, player string) (lines []string, messages uint64) {
	began := time.Now()
	before := s.Conn.Stats().InMsgs
	entries, err := s.Audit.OfPlayer(s.Ctx, player)
	testutil.Check(s.T, err)
	for _, entry := range entries {
		lines = append(lines, entry.Action+" "+entry.Outcome)
	}
	messages = s.Conn.Stats().InMsgs - before
	s.T.Logf("read %d entries with %d messages in %s", len(entries), messages, time.Since(began))
	return lines, messages
}

// Writing an entry does not touch the index, so this also covers a log that release 1.0.0 wrote.
func TestAnAccountsEntriesCostTheSameHoweverManyOthersThereAre(t *testing.T) {
	t.Parallel()
	s := storetest.Lone(t)
	s.Ctx = t.Context()
	ann := uuid.NewString()
	begin(s, ann, "first")(nil)
	late := begin(s, ann, "slow")
	begin(s, ann, "cut off")
	testutil.Check(t, s.Audit.UpdateIndex(s.Ctx))
	_, alone := entriesOf(s, ann)

	for i := range *auditEntries {
		begin(s, fmt.Sprint("player ", i%(*auditEntries/4)), "other")(nil)
	}
	late(errors.New("refused"))
	begin(s, ann, "last")(nil)
	want := []string{"first done", "slow failed", "cut off unknown", "last done"}
	if got, _ := entriesOf(s, ann); !slices.Equal(got, want) {
		t.Errorf("before the index has caught up: %q", got)
	}

	began := time.Now()
	testutil.Check(t, s.Audit.UpdateIndex(s.Ctx))
	t.Logf("indexed %d entries in %s", *auditEntries, time.Since(began))
	got, messages := entriesOf(s, ann)
	if !slices.Equal(got, want) {
		t.Errorf("from the index: %q", got)
	}
	if messages > alone+4 { // Three more of Ann's records, and one of her index.
		t.Errorf("it took %d messages, and %d without the others", messages, alone)
	}
	if got, _ := entriesOf(s, "player 7"); len(got) != 4 {
		t.Errorf("another account has %q", got)
	}
}
