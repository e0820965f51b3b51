package accounts

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
)

// A dataItem is something that is stored about a player outside the ledger.
type dataItem struct {
	// name is the item's key in an export.
	name string
	// export is nil if the account itself already shows the data.
	export func(*Store, context.Context, *Account) (any, error)
	// erase gets the account as it was when it was deleted. It may be called more than once.
	erase func(*Store, context.Context, *Account) error
}

// Data is a store, in a package that imports this one, that holds something about players.
type Data interface {
	Export(ctx context.Context, player string) (any, error)
	// Erase may be called more than once.
	Erase(ctx context.Context, player string) error
}

// Include has Export and Erase cover another store, under a name. Call it before the store is used.
func (s *Store) Include(name string, data Data) {
	s.data = append(s.data, dataItem{
		name:   name,
		export: func(_ *Store, ctx context.Context, a *Account) (any, error) { return data.Export(ctx, a.ID) },
		erase:  func(_ *Store, ctx context.Context, a *Account) error { return data.Erase(ctx, a.ID) },
	})
}

// accountData starts the one list that Export and Erase follow. Add to it whatever this package stores
// about a player.
var accountData = []dataItem{
	{name: "name", erase: (*Store).eraseName},
	{name: "logins", erase: (*Store).eraseLogins},
	{name: "leaderboards", export: (*Store).exportScores, erase: (*Store).UpdateLeaderboards},
	{name: "contacts", export: (*Store).exportContacts, erase: (*Store).eraseContacts},
	{name: "privacy", export: (*Store).exportPrivacy, erase: (*Store).erasePrivacy},
	{name: "documents", export: (*Store).exportDocuments, erase: (*Store).eraseDocuments},
	{name: "inbox", export: (*Store).exportInbox, erase: (*Store).eraseInbox},
}

// personalKinds are the kinds of document whose old values are erased from disk, and not just purged.
var personalKinds = []string{"name", "login", "password", "secret"}

// newDocument returns a document that is erased if its kind is among personalKinds.
func newDocument[T any](s *Store, kind, key string) fencedlog.Document[T] {
	document := fencedlog.NewDocument[T](s.stream, kind, key)
	if slices.Contains(personalKinds, kind) {
		document.IsPersonal = func(T) bool { return true }
	}
	return document
}

// IsPersonalSubject reports whether a subject's removed records must not stay on disk. Storage nodes
// use it to find the records whose erasure they have missed.
func IsPersonalSubject(subject string) bool {
	name, inAccounts := strings.CutPrefix(subject, streams.Accounts.Prefix())
	if !inAccounts {
		return false
	}
	kind, rest, _ := strings.Cut(name, ".")
	if isLedger := uuid.Validate(kind) == nil; isLedger {
		return !strings.HasPrefix(rest, "op.") // Intents hold only numbers.
	}
	return slices.Contains(personalKinds, kind)
}

type exportedPosting struct {
	Time time.Time `json:"time"`
	*Posting
}

// Export returns all that this package stores about a player, except the hash of their password.
func (s *Store) Export(ctx context.Context, account *Account) (map[string]any, error) {
	ledger := []exportedPosting{}
	for posting, err := range s.Ledger(account.ID).Postings(ctx, 0) {
		if err != nil {
			return nil, err
		}
		ledger = append(ledger, exportedPosting{Time: posting.storedAt, Posting: posting})
	}
	slices.Reverse(ledger)
	exported := map[string]any{"id": account.ID, "account": account, "ledger": ledger}
	for _, item := range s.data {
		if item.export == nil {
			continue
		}
		value, err := item.export(s, ctx, account)
		if err != nil {
			return nil, fmt.Errorf("export the %s: %w", item.name, err)
		}
		exported[item.name] = value
	}
	return exported, nil
}
