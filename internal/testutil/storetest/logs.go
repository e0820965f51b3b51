package storetest

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/fencedlog"
)

// Claim makes owner the owner of a log, whoever had it before.
func (f *Fixture) Claim(log *fencedlog.Log, owner string) *fencedlog.Writer {
	f.T.Helper()
	writer, err := log.Claim(f.Ctx, owner, "test", func(*fencedlog.Record) error { return nil })
	testutil.Check(f.T, err)
	f.T.Cleanup(writer.Close)
	return writer
}

// TryAppend appends a record, and waits until it is stored or has failed.
func (f *Fixture) TryAppend(writer *fencedlog.Writer, kind fencedlog.Kind, body []byte) error {
	done := make(chan error, 1)
	writer.Append(kind, body, func(err error) { done <- err })
	select {
	case err := <-done:
		return err
	case <-f.Ctx.Done():
		return errors.Join(f.Ctx.Err(), writer.LastError())
	}
}

// Append is TryAppend for a record that must be stored.
func (f *Fixture) Append(writer *fencedlog.Writer, kind fencedlog.Kind, body string) {
	f.T.Helper()
	testutil.Check(f.T, f.TryAppend(writer, kind, []byte(body)))
}

// ReadAll returns all of a log's records.
func (f *Fixture) ReadAll(log *fencedlog.Log) []*fencedlog.Record {
	f.T.Helper()
	var records []*fencedlog.Record
	for record, err := range log.Records(f.Ctx, 0) {
		testutil.Check(f.T, err)
		records = append(records, record)
	}
	return records
}

// ExpectRecords compares records with lines of the form "owner epoch kind body".
func ExpectRecords(t *testing.T, records []*fencedlog.Record, want ...string) {
	t.Helper()
	var got []string
	for _, r := range records {
		got = append(got, fmt.Sprintf("%s %d %s %.12s", r.Owner, r.Epoch, r.Kind, r.Body))
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the log holds\n%q, want\n%q", got, want)
	}
}

// BattleBytes returns the size of the stream of battles.
func (f *Fixture) BattleBytes() uint64 {
	f.T.Helper()
	info, err := f.BattleStream.Info(f.Ctx)
	testutil.Check(f.T, err)
	return info.State.Bytes
}
