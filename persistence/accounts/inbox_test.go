package accounts_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/storetest"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
)

func newInbox(s *storetest.Fixture) accounts.Inbox {
	id := uuid.NewString()
	_, err := s.Accounts.Ledger(id).Change(s.Ctx, accounts.Operation{}, func(*accounts.Account) error { return nil })
	testutil.Check(s.T, err)
	return s.Accounts.Inbox(id)
}

func TestAFullInboxDropsReadNoticesFirstAndRemembersEveryKey(t *testing.T) {
	s := storetest.Lone(t)
	inbox := newInbox(s)
	add := func(key int) *protocol.Notice {
		return testutil.Must(inbox.Add(s.Ctx, fmt.Sprint(key), protocol.Notice{Title: "News"}))
	}
	var racing sync.WaitGroup
	for i := range 12 {
		racing.Go(func() { add(1 + i%3) })
	}
	racing.Wait()
	if got := testutil.Must(inbox.Read(s.Ctx)); got.Unread != 3 {
		t.Fatalf("three keys gave %+v", got)
	}
	for key := 4; key <= protocol.MaxNotices; key++ {
		add(key)
	}
	testutil.Must(inbox.MarkRead(s.Ctx, []int64{50, 60, 999}))
	add(101)
	got := testutil.Must(inbox.Read(s.Ctx))
	if got.Unread != 99 || got.Notices[99].ID != 1 || got.Notices[51].ID != 49 {
		t.Errorf("the oldest read notice was not the one to go: %+v", got)
	}
	add(102)
	add(103)
	got = testutil.Must(inbox.Delete(s.Ctx, []int64{103}))
	if len(got.Notices) != 99 || got.Notices[0].ID != 102 || got.Notices[98].ID != 2 {
		t.Errorf("the oldest notice was not the one to go: %+v", got)
	}
	for key := 1; key <= 103; key++ {
		if again := add(key); again != nil {
			t.Errorf("the key %d was used twice", key)
		}
	}
}

func TestAnInboxOfLongNoticesStaysWithinItsBytes(t *testing.T) {
	s := storetest.Lone(t)
	inbox := newInbox(s)
	long := protocol.Notice{Title: "News", Text: strings.Repeat("<", protocol.MaxNoticeTextLength)}
	for key := range 25 {
		testutil.Must(inbox.Add(s.Ctx, fmt.Sprint(key), long))
	}
	notices := testutil.Must(inbox.Read(s.Ctx)).Notices
	if size := len(fencedlog.EncodeJSON(notices)); size > protocol.MaxInboxBytes || len(notices) < 20 {
		t.Errorf("%d notices take %d bytes", len(notices), size)
	}
}

func TestANoticeIsPlainTextWithinItsLimits(t *testing.T) {
	got, err := accounts.CheckNotice(protocol.Notice{Title: " a\nb\x1b\u202e ", Text: "c\r\nd", Data: []byte("[ 1 ]")})
	if err != nil || got.Title != "a b" || got.Text != "c\nd" || string(got.Data) != "[1]" {
		t.Errorf("got %+v and %v", got, err)
	}
	for want, notice := range map[string]protocol.Notice{
		"title": {Title: "\x00"},
		"80":    {Title: strings.Repeat("é", protocol.MaxNoticeTitleLength+1)},
		"1000":  {Title: "a", Text: strings.Repeat("é", protocol.MaxNoticeTextLength+1)},
		"kind":  {Title: "a", Kind: "a b"},
		"JSON":  {Title: "a", Data: []byte("{")},
		"1024":  {Title: "a", Data: []byte(strings.Repeat("1", protocol.MaxNoticeDataBytes+1))},
	} {
		_, err := accounts.CheckNotice(notice)
		storetest.ExpectError(t, err, want)
	}
}
