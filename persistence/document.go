package persistence

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"github.com/fogline/fogline/internal/matchmaking"
)

// A Document is a small value of which only the latest counts. Any number of nodes may change it at once.
type Document[T any] struct {
	log *Log
}

// personal reports whether a value must be erased from disk once it is replaced or removed.
func (d Document[T]) personal(value T) bool {
	if contacts, ok := any(value).(matchmaking.Contacts); ok { // The first release stored friends' names.
		return slices.ContainsFunc(contacts, func(contact matchmaking.Contact) bool { return contact.Name != "" })
	}
	return IsPersonal(d.log.subject())
}

// document returns the one of a kind that has a key, which may be any text.
func document[T any](s *Store, kind, key string) Document[T] {
	return Document[T]{log: &Log{store: s, stream: s.accounts, prefix: fmt.Sprintf("%s%s.%.16x", accountPrefix, kind, sha256.Sum256([]byte(key)))}}
}

func (d Document[T]) read(ctx context.Context) (value T, last *Record, err error) {
	if last, err = d.log.Last(ctx); last != nil && err == nil {
		value, err = Parse[T](last.Body)
	}
	return value, cmp.Or(last, &Record{}), err
}

// Read returns the value, which is zero if none was ever stored.
func (d Document[T]) Read(ctx context.Context) (T, error) {
	value, _, err := d.read(ctx)
	return value, err
}

// Change stores what change makes of the value, unless that fails. It may be
// called again, even on its own outcome, so a second call must add nothing.
func (d Document[T]) Change(ctx context.Context, change func(*T) error) (T, error) {
	for {
		value, last, err := d.read(ctx)
		before := JSON(value)
		personal := d.personal(value)
		if err == nil {
			err = change(&value)
		}
		if err != nil || string(JSON(value)) == string(before) {
			return value, err
		}
		r := &Record{Kind: Checkpoint, Index: last.Index + 1}
		firstChunk, _, err := d.log.pack(ctx, r, JSON(value), retry)
		if err == nil {
			r.Seq, err = d.log.appendAfter(ctx, last.Seq, r, retry)
		}
		if err == nil && last.Seq != 0 {
			_ = d.dropBefore(ctx, cmp.Or(firstChunk, r.Seq), personal, once) // After a failure, the next change tries again.
		}
		if !errors.Is(err, ErrFenced) {
			return value, err
		}
	}
}

// Remove leaves no trace of the value.
func (d Document[T]) Remove(ctx context.Context) error {
	return d.RemoveIf(ctx, func(T) bool { return true })
}

// RemoveIf is Remove for a value that is unwanted. One that is stored meanwhile stays.
func (d Document[T]) RemoveIf(ctx context.Context, unwanted func(T) bool) error {
	value, last, err := d.read(ctx)
	if err != nil || last.Seq == 0 || !unwanted(value) {
		return err
	}
	return d.dropBefore(ctx, last.Seq+1, d.personal(value), retry)
}

func (d Document[T]) dropBefore(ctx context.Context, seq uint64, personal bool, retry retrier) error {
	if personal {
		return d.log.eraseBefore(ctx, seq, retry)
	}
	return d.log.purgeBefore(ctx, seq, retry)
}
