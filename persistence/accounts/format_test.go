package accounts

import (
	"bytes"
	"encoding/json"
	"reflect"
	"testing"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/formattest"
	"github.com/fogline/fogline/persistence/fencedlog"
)

// If this fails, a new field lacks omitempty, and would lock every player out of the nodes that an
// upgrade has not reached.
func TestAnAccountWithOnlyReleasedKeysKeepsTheSharedFormat(t *testing.T) {
	t.Parallel()
	released := formattest.Filled(releasedAccount{}).(*releasedAccount)
	released.Ban.Until = "2030-01-01T00:00:00Z"
	encoded := fencedlog.EncodeJSON(released)
	account, err := fencedlog.DecodeJSON[Account](encoded)
	testutil.Check(t, err)
	posting := &Posting{
		Operation: Operation{Reason: "only the account counts"},
		Changes:   economy.Changes{Items: map[string]int64{"tank": 1}},
		Account:   account,
	}
	if body, format := encodePosting(posting); format != fencedlog.SharedFormat {
		t.Errorf("format %d for %s", format, body)
	}
	var again releasedAccount
	testutil.Check(t, json.Unmarshal(fencedlog.EncodeJSON(account), &again))
	if !reflect.DeepEqual(&again, released) {
		t.Errorf("the released keys are %s, and this build keeps %+v", encoded, again)
	}
}

func TestAnyOtherKeyOfAnAccountRaisesItsFormat(t *testing.T) {
	t.Parallel()
	for _, account := range []string{
		`{"id":"a","currencies":{"gems":1}}`,
		`{"id":"a","future":false}`,
		`{"logins":[{"method":"oidc","future":1}]}`,
		`{"ban":{"reason":"","future":1}}`,
		`{"careers":{"tanks":{"future":1}}}`,
		`{"careers":{"tanks":{"quests":{"first":{"future":1}}}}}`,
	} {
		if formatFor([]byte(account)) != fencedlog.ExtendedFormat {
			t.Errorf("release 1.0 may rewrite %s", account)
		}
	}
}

func TestAPostingOfTheBalanceIsStoredAsReleased(t *testing.T) {
	t.Parallel()
	posting := &Posting{Operation: Operation{Key: "k", Kind: "bank"}, Amount: 5, Account: Account{ID: "a"}}
	posting.Account.Balance = 5
	posting.Changes.Currencies = map[string]int64{economy.Balance: 5}
	body, _ := encodePosting(posting)
	if !bytes.Equal(body, []byte(`{"key":"k","kind":"bank","amount":5,"account":{"id":"a","name":"","balance":5}}`)) {
		t.Errorf("stored %s", body)
	}
	decoded, err := decodePosting(body)
	if err != nil || !reflect.DeepEqual(&decoded, posting) {
		t.Errorf("decoded %+v, %v", decoded, err)
	}
}

func TestOnlyAModeratedAccountIsKeptFromReleasedNodes(t *testing.T) {
	t.Parallel()
	var muted, renamed, unmuted Account
	muted.Mute.Until = 1
	renamed.RevokeName("Pest", "Lamb")
	for account, want := range map[*Account]byte{
		&muted: fencedlog.ExtendedFormat, &renamed: fencedlog.ExtendedFormat, &unmuted: fencedlog.SharedFormat,
	} {
		if body, format := encodePosting(&Posting{Account: *account}); format != want {
			t.Errorf("format %d for %s", format, body)
		}
	}
}
