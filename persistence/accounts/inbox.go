package accounts

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/protocol"
)

const (
	inboxKind = "inbox"
	// recentNoticeKeys is how many keys an inbox holds itself.
	recentNoticeKeys = 32
)

// An Inbox is a player's stored notices. Any number of nodes may change it at once.
type Inbox struct {
	store  *Store
	player string
}

// Inbox returns a player's inbox.
func (s *Store) Inbox(player string) Inbox { return Inbox{store: s, player: player} }

// inboxRecord is the sealed document of an Inbox.
type inboxRecord struct {
	// Notices starts with the newest.
	Notices []protocol.Notice `json:"notices,omitempty"`
	LastID  int64             `json:"last_id,omitempty"`
	// Keys has the hashes of the latest notices' keys, oldest first. A key leaves only after its marker
	// has been stored, so every key that was ever used is in one place or the other.
	Keys []string `json:"keys,omitempty"`
}

func (r *inboxRecord) add(notice protocol.Notice) {
	room := protocol.MaxInboxBytes - len(fencedlog.EncodeJSON(notice))
	for len(r.Notices) >= protocol.MaxNotices || len(r.Notices) > 0 && len(fencedlog.EncodeJSON(r.Notices)) >= room {
		dropped := len(r.Notices) - 1
		for i, old := range r.Notices {
			if old.Read {
				dropped = i
			}
		}
		r.Notices = slices.Delete(r.Notices, dropped, dropped+1)
	}
	r.Notices = slices.Insert(r.Notices, 0, notice)
	r.LastID = notice.ID
}

func (r *inboxRecord) describe() protocol.Inbox {
	inbox := protocol.Inbox{Notices: append([]protocol.Notice{}, r.Notices...)}
	for _, notice := range r.Notices {
		if !notice.Read {
			inbox.Unread++
		}
	}
	return inbox
}

// Read returns the notices.
func (i Inbox) Read(ctx context.Context) (protocol.Inbox, error) {
	record, err := ReadSealed[inboxRecord](ctx, i.store, inboxKind, i.player)
	return record.describe(), err
}

// Add stores a notice, and returns it with its id and time. If the key has ever been used, it stores
// nothing and returns nil. It fails with ErrDeleted if there is no such account.
func (i Inbox) Add(ctx context.Context, key string, notice protocol.Notice) (added *protocol.Notice, err error) {
	notice, err = CheckNotice(notice)
	if err != nil {
		return nil, err
	}
	notice.Time = platform.Now(ctx).Unix()
	notice.Read = false
	hash := hashNoticeKey(key)
	_, err = i.change(ctx, func(record *inboxRecord) error {
		added = nil
		used, err := i.hasUsed(ctx, record, hash)
		if err != nil || used {
			return err
		}
		if err := i.rememberKey(ctx, record, hash); err != nil {
			return err
		}
		notice.ID = record.LastID + 1
		record.add(notice)
		added = &notice
		return nil
	})
	if err != nil {
		return nil, err
	}
	return added, nil
}

// HasUsed reports whether Add has ever stored a notice with a key.
func (i Inbox) HasUsed(ctx context.Context, key string) (bool, error) {
	record, err := ReadSealed[inboxRecord](ctx, i.store, inboxKind, i.player)
	if err != nil {
		return false, err
	}
	return i.hasUsed(ctx, &record, hashNoticeKey(key))
}

func hashNoticeKey(key string) string { return fmt.Sprintf("%.16x", sha256.Sum256([]byte(key))) }

// markerSubject is where an inbox notes that it has used a key. The player's id is a UUID by now.
func (i Inbox) markerSubject(hash string) string {
	return streams.Accounts.Prefix() + "noticekey." + i.player + "." + hash
}

func (i Inbox) hasUsed(ctx context.Context, record *inboxRecord, hash string) (used bool, err error) {
	if slices.Contains(record.Keys, hash) {
		return true, nil
	}
	err = streams.Retry(ctx, func(ctx context.Context) error {
		marker, err := i.store.stream.Last(ctx, i.markerSubject(hash))
		used = marker != nil
		return err
	})
	return used, err
}

func (i Inbox) rememberKey(ctx context.Context, record *inboxRecord, hash string) error {
	record.Keys = append(record.Keys, hash)
	if len(record.Keys) <= recentNoticeKeys {
		return nil
	}
	oldest := record.Keys[0]
	record.Keys = record.Keys[1:]
	return streams.Retry(ctx, func(ctx context.Context) error {
		return streams.AppendIfAbsent(ctx, i.store.stream, i.markerSubject(oldest), []byte{fencedlog.SharedFormat})
	})
}

// MarkRead marks those of some notices that are in the inbox as read.
func (i Inbox) MarkRead(ctx context.Context, ids []int64) (protocol.Inbox, error) {
	return i.change(ctx, func(record *inboxRecord) error {
		for n, notice := range record.Notices {
			record.Notices[n].Read = notice.Read || slices.Contains(ids, notice.ID)
		}
		return nil
	})
}

// Delete removes those of some notices that are in the inbox. Their keys stay used.
func (i Inbox) Delete(ctx context.Context, ids []int64) (protocol.Inbox, error) {
	isListed := func(notice protocol.Notice) bool { return slices.Contains(ids, notice.ID) }
	return i.change(ctx, func(record *inboxRecord) error {
		record.Notices = slices.DeleteFunc(record.Notices, isListed)
		return nil
	})
}

func (i Inbox) change(ctx context.Context, change func(*inboxRecord) error) (protocol.Inbox, error) {
	document, err := SealedDocument[inboxRecord](ctx, i.store, inboxKind, i.player)
	if err != nil {
		return protocol.Inbox{}, err
	}
	record, err := document.Change(ctx, change)
	return record.describe(), err
}

func (s *Store) exportInbox(ctx context.Context, account *Account) (any, error) {
	inbox, err := s.Inbox(account.ID).Read(ctx)
	return inbox.Notices, err
}

func (s *Store) eraseInbox(ctx context.Context, account *Account) error {
	markers := streams.Selection{Subjects: s.Inbox(account.ID).markerSubject("*")}
	err := streams.Retry(ctx, func(ctx context.Context) error { return s.stream.Purge(ctx, markers) })
	if err != nil {
		return err
	}
	return s.RemoveSealed(ctx, inboxKind, account.ID)
}
