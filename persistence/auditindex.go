package persistence

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"golang.org/x/sync/errgroup"
)

// The audit log is one subject for all accounts. Its index has a log for each account, whose records list the Seqs
// of that account's deeds and outcomes. The index is made from the log and trails it, so it covers whatever any
// release has written. A Seq may be listed twice.

const (
	// indexBatch is how many of the log's records are indexed before progress is stored.
	indexBatch = 8192
	// indexWriters is small, so that players' writes never queue behind many of the index's.
	indexWriters = 8
)

func (s *Store) auditIndex(player string) *Log {
	prefix := fmt.Sprintf("%saudited.%.16x", accountPrefix, sha256.Sum256([]byte(player)))
	return &Log{store: s, stream: s.accounts, prefix: prefix}
}

// auditIndexed is the Seq up to which the audit log is in the index.
func (s *Store) auditIndexed() Document[uint64] { return document[uint64](s, "audited", "up to") }

// IndexAudit brings the index of the audit log up to date. It may be cut short, and several may run at once.
func (s *Store) IndexAudit(ctx context.Context) error {
	for {
		batch, err := s.unindexed(ctx)
		if err != nil || len(batch) == 0 {
			return err
		}
		if err := s.index(ctx, batch); err != nil {
			return err
		}
	}
}

func (s *Store) unindexed(ctx context.Context) ([]*Record, error) {
	indexed, err := s.auditIndexed().Read(ctx)
	if err != nil {
		return nil, err
	}
	var batch []*Record
	for r, err := range s.auditLog().scan(ctx, indexed+1) {
		if err != nil {
			return nil, err
		}
		batch = append(batch, r)
		if len(batch) == indexBatch {
			break
		}
	}
	return batch, nil
}

func (s *Store) index(ctx context.Context, batch []*Record) error {
	players := map[uint64]string{} // by the Seq of the deed
	lists := map[string][]uint64{}
	for _, r := range batch {
		player, known := players[r.Base]
		if !known {
			var err error
			if player, err = s.playerOf(ctx, r); err != nil {
				return err
			}
			players[r.Seq] = player
		}
		if player != "" {
			lists[player] = append(lists[player], r.Seq)
		}
	}
	var writers errgroup.Group
	writers.SetLimit(indexWriters)
	for player, seqs := range lists {
		writers.Go(func() error {
			record := Record{Kind: Entry, Body: JSON(seqs)}
			return retry(ctx, func(ctx context.Context) error {
				_, err := s.publish(ctx, s.auditIndex(player).subject(), record.marshal())
				return err
			})
		})
	}
	if err := writers.Wait(); err != nil {
		return err
	}
	_, err := s.auditIndexed().Change(ctx, func(indexed *uint64) error {
		*indexed = max(*indexed, batch[len(batch)-1].Seq)
		return nil
	})
	return err
}

// playerOf returns whose account a deed or its outcome concerns, or "".
func (s *Store) playerOf(ctx context.Context, r *Record) (string, error) {
	if r.Kind != Entry {
		entry, err := s.auditLog().From(ctx, r.Base)
		if err != nil || entry == nil {
			return "", err
		}
		r = entry
	}
	deed, err := Parse[Deed](r.Body)
	return deed.Player, err
}

// DeedsOf returns those that concern one account, oldest first. It reads only that account's
// records, and the end of the log that the index has yet to reach.
func (s *Store) DeedsOf(ctx context.Context, player string) ([]Deed, error) {
	indexed, err := s.auditIndexed().Read(ctx)
	if err != nil {
		return nil, err
	}
	listed := map[uint64]bool{}
	for r, err := range s.auditIndex(player).Records(ctx, 0) {
		if err != nil {
			return nil, err
		}
		seqs, err := Parse[[]uint64](r.Body)
		if err != nil {
			return nil, err
		}
		for _, seq := range seqs {
			listed[seq] = true
		}
	}
	records := func(yield func(*Record, error) bool) {
		for _, seq := range slices.Sorted(maps.Keys(listed)) {
			if seq > indexed {
				break
			}
			r, err := s.auditLog().From(ctx, seq)
			if r == nil && err == nil {
				err = ErrDamaged
			}
			if !yield(r, err) {
				return
			}
		}
		s.auditLog().scan(ctx, indexed+1)(yield)
	}
	return collectDeeds(records, func(d Deed) bool { return d.Player == player })
}
