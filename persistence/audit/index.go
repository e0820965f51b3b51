package audit

import (
	"context"
	"crypto/sha256"
	"fmt"
	"iter"
	"maps"
	"slices"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/fencedlog"
)

// The audit log is one subject for all accounts, so finding one account's entries needs an index.
// The index has a log for each account, whose records list the Seqs of that account's entries and
// outcomes. A Seq may be listed twice. The index is built from the audit log in the background, so
// it also covers what a release without the index has written.

const (
	// indexBatchSize is how many records are indexed before progress is stored.
	indexBatchSize = 8192
	// indexWriters is small, so that players' writes never queue behind many writes to the index.
	indexWriters = 8
)

func (l *Log) indexOf(player string) *fencedlog.Log {
	return fencedlog.New(l.stream, fmt.Sprintf("audited.%.16x", sha256.Sum256([]byte(player))))
}

// indexedUpTo holds the Seq of the last record that the index covers.
func (l *Log) indexedUpTo() fencedlog.Document[uint64] {
	return fencedlog.NewDocument[uint64](l.stream, "audited", "up to")
}

// UpdateIndex brings the index up to date. It may be interrupted, and several calls may run at once.
func (l *Log) UpdateIndex(ctx context.Context) error {
	for {
		batch, err := l.nextUnindexed(ctx)
		if err != nil || len(batch) == 0 {
			return err
		}
		if err := l.addToIndex(ctx, batch); err != nil {
			return err
		}
	}
}

func (l *Log) nextUnindexed(ctx context.Context) ([]*fencedlog.Record, error) {
	indexed, err := l.indexedUpTo().Read(ctx)
	if err != nil {
		return nil, err
	}
	var batch []*fencedlog.Record
	for record, err := range l.records.Scan(ctx, indexed+1) {
		if err != nil {
			return nil, err
		}
		batch = append(batch, record)
		if len(batch) == indexBatchSize {
			break
		}
	}
	return batch, nil
}

func (l *Log) addToIndex(ctx context.Context, batch []*fencedlog.Record) error {
	seqsByPlayer, err := l.groupByPlayer(ctx, batch)
	if err != nil {
		return err
	}
	players := slices.Sorted(maps.Keys(seqsByPlayer))
	err = platform.ForEach(ctx, players, indexWriters, func(_ int, player string) error {
		record := fencedlog.Record{Kind: fencedlog.Entry, Body: fencedlog.EncodeJSON(seqsByPlayer[player])}
		_, err := l.indexOf(player).AppendUnfenced(ctx, record, "")
		return err
	})
	if err != nil {
		return err
	}
	_, err = l.indexedUpTo().Change(ctx, func(indexed *uint64) error {
		*indexed = max(*indexed, batch[len(batch)-1].Seq)
		return nil
	})
	return err
}

// groupByPlayer returns the Seqs of the records that concern an account, by its id.
func (l *Log) groupByPlayer(ctx context.Context, batch []*fencedlog.Record) (map[string][]uint64, error) {
	seqsByPlayer := map[string][]uint64{}
	playerBySeq := map[uint64]string{} // This saves reading an entry again for its outcome.
	for _, record := range batch {
		player, known := playerBySeq[record.Base]
		if !known {
			var err error
			if player, err = l.playerIn(ctx, record); err != nil {
				return nil, err
			}
			playerBySeq[record.Seq] = player
		}
		if player != "" {
			seqsByPlayer[player] = append(seqsByPlayer[player], record.Seq)
		}
	}
	return seqsByPlayer, nil
}

// playerIn returns the id of the account that an entry or an outcome concerns, or "".
func (l *Log) playerIn(ctx context.Context, record *fencedlog.Record) (string, error) {
	if record.Kind != fencedlog.Entry {
		base, err := l.records.From(ctx, record.Base)
		if err != nil || base == nil {
			return "", err
		}
		record = base
	}
	entry, err := fencedlog.DecodeJSON[Entry](record.Body)
	return entry.Player, err
}

// OfPlayer returns the entries that concern one account, oldest first. It reads only that account's
// records, and the end of the log that the index has not reached yet.
func (l *Log) OfPlayer(ctx context.Context, player string) ([]Entry, error) {
	indexed, err := l.indexedUpTo().Read(ctx)
	if err != nil {
		return nil, err
	}
	seqs, err := l.readIndex(ctx, player, indexed)
	if err != nil {
		return nil, err
	}
	records := l.readThenScan(ctx, seqs, indexed+1)
	return collect(records, func(entry Entry) bool { return entry.Player == player })
}

// readIndex returns the Seqs up to a limit that the index lists for a player, in order and once each.
func (l *Log) readIndex(ctx context.Context, player string, limit uint64) ([]uint64, error) {
	var all []uint64
	for record, err := range l.indexOf(player).Records(ctx, 0) {
		if err != nil {
			return nil, err
		}
		seqs, err := fencedlog.DecodeJSON[[]uint64](record.Body)
		if err != nil {
			return nil, err
		}
		all = append(all, seqs...)
	}
	all = slices.DeleteFunc(all, func(seq uint64) bool { return seq > limit })
	slices.Sort(all)
	return slices.Compact(all), nil
}

// readThenScan yields the records at seqs, and then all records from scanFrom on.
func (l *Log) readThenScan(ctx context.Context, seqs []uint64, scanFrom uint64) iter.Seq2[*fencedlog.Record, error] {
	return func(yield func(*fencedlog.Record, error) bool) {
		for _, seq := range seqs {
			record, err := l.records.From(ctx, seq)
			if record == nil && err == nil {
				err = fencedlog.ErrDamaged
			}
			if !yield(record, err) {
				return
			}
		}
		l.records.Scan(ctx, scanFrom)(yield)
	}
}
