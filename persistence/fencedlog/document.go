package fencedlog

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"

	"github.com/fogline/fogline/persistence/streams"
)

// A Document is a small JSON value of which only the latest version is kept. Any number of nodes may
// change it at once. It is a log whose every record is a checkpoint.
type Document[T any] struct {
	// IsPersonal, if not nil, reports whether a value must be erased from disk, and not just purged,
	// once it is replaced or removed.
	IsPersonal func(T) bool
	// Cipher, if not nil, encrypts the value. Erasing its secret then erases every version at once, which
	// is far cheaper than IsPersonal for a value that changes often.
	Cipher *Cipher

	log *Log
}

// NewDocument returns the document with a kind and a key. The kind is a fixed word that becomes part
// of the subject. The key is hashed, so it may be any text.
func NewDocument[T any](stream streams.Stream, kind, key string) Document[T] {
	name := fmt.Sprintf("%s.%.16x", kind, sha256.Sum256([]byte(key)))
	return Document[T]{log: New(stream, name)}
}

// LastValue returns a log's last record and the JSON value in its body. For an empty log, both are
// zero values.
func LastValue[T any](ctx context.Context, log *Log) (value T, last Record, err error) {
	record, err := log.Last(ctx)
	if err != nil || record == nil {
		return value, last, err
	}
	value, err = DecodeJSON[T](record.Body)
	return value, *record, err
}

// last is LastValue for a document, which may be encrypted.
func (d Document[T]) last(ctx context.Context) (value T, last Record, err error) {
	record, err := d.log.Last(ctx)
	if err != nil || record == nil {
		return value, last, err
	}
	body, err := d.Cipher.Open(record.Body)
	if err == nil {
		value, err = DecodeJSON[T](body)
	}
	return value, *record, err
}

// Read returns the value, which is the zero value if none is stored.
func (d Document[T]) Read(ctx context.Context) (T, error) {
	value, _, err := d.last(ctx)
	return value, err
}

// Change lets change modify the value, stores the outcome and returns it. If change fails or leaves
// the value as it was, nothing is stored. After a conflict change is called again, possibly with a
// value that already has its modification, so it must be idempotent.
func (d Document[T]) Change(ctx context.Context, change func(*T) error) (T, error) {
	for {
		value, err := d.tryChange(ctx, change)
		if !errors.Is(err, ErrFenced) {
			return value, err
		}
	}
}

func (d Document[T]) tryChange(ctx context.Context, change func(*T) error) (T, error) {
	value, last, err := d.last(ctx)
	if err != nil {
		return value, err
	}
	oldBody := EncodeJSON(value)
	dropOld := d.dropperOf(value)
	if err := change(&value); err != nil {
		return value, err
	}
	record := &Record{Kind: Checkpoint, Index: last.Index + 1, Body: EncodeJSON(value)}
	if bytes.Equal(record.Body, oldBody) {
		return value, nil
	}
	record.Body = d.Cipher.Seal(record.Body)
	firstChunk, _, err := d.log.pack(ctx, record, streams.Retry)
	if err != nil {
		return value, err
	}
	seq, err := d.log.appendPacked(ctx, last.Seq, record, streams.Retry)
	if err == nil && last.Seq != 0 {
		_ = dropOld(ctx, cmp.Or(firstChunk, seq), tryOnce) // If this fails, the next change drops them.
	}
	return value, err
}

// Remove deletes the value, and leaves no record in its place.
func (d Document[T]) Remove(ctx context.Context) error {
	return d.RemoveIf(ctx, func(T) bool { return true })
}

// RemoveIf removes the value if unwanted says so. A newer value that is stored meanwhile stays.
func (d Document[T]) RemoveIf(ctx context.Context, unwanted func(T) bool) error {
	value, last, err := d.last(ctx)
	if err != nil || last.Seq == 0 || !unwanted(value) {
		return err
	}
	drop := d.dropperOf(value)
	return drop(ctx, last.Seq+1, streams.Retry)
}

// ReadRevision is like Read, and also returns a number that no other stored value of any document has,
// or 0 if none is stored.
func (d Document[T]) ReadRevision(ctx context.Context) (value T, revision uint64, err error) {
	value, last, err := d.last(ctx)
	return value, last.Seq, err
}

// RemoveRevision removes a value that ReadRevision has returned. A newer one stays, even if it is equal.
func (d Document[T]) RemoveRevision(ctx context.Context, value T, revision uint64) error {
	drop := d.dropperOf(value)
	return drop(ctx, revision+1, streams.Retry)
}

// dropperOf returns the function that removes a value's record: by erasing it, or by purging it.
func (d Document[T]) dropperOf(value T) func(ctx context.Context, before uint64, retry retrier) error {
	if d.IsPersonal != nil && d.IsPersonal(value) {
		return d.log.eraseBefore
	}
	return d.log.purgeBefore
}

// Purge removes the value without reading it, and so without regard to IsPersonal.
func (d Document[T]) Purge(ctx context.Context) error {
	last, err := d.log.Last(ctx)
	if err != nil || last == nil {
		return err
	}
	return d.log.PurgeBefore(ctx, last.Seq+1)
}
