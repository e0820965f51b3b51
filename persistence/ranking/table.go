// Package ranking stores entrants in the order of their scores. It is the one mechanism behind the
// ratings' leaderboards and those of the rule files. Like all of persistence, it is not API.
//
// Start at [Table]. A writer only appends an [Event] to the table's journal, so writers never wait
// for each other. A reader loads the root of a tree (tree.go), applies the few events that the tree
// lacks (view.go), and now and then saves the outcome for the next reader (flush.go). No step reads
// more than a few pages, however many entrants there are. The [Season] catalog lists the tables of
// the rule files' leaderboards.
package ranking

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/retry"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
)

const (
	// saveAfter is how many events a reader must have applied for a save to be worth its time.
	saveAfter = 16
	// saveTimeout limits a save that its reader does not depend on.
	saveTimeout = 2 * time.Second
	// batchSize is the most events that are applied between two saves, which bounds a reader's memory.
	batchSize = 4096
	// renewEvery is how many pages are written for each call of renewOldest, which keeps the unused
	// pages on disk to a few times the used ones. One save makes at most maxRenewals calls.
	renewEvery  = 64
	maxRenewals = 16
)

// A Store holds the tables. It is safe for concurrent use.
type Store struct {
	stream streams.Stream
	cache  pageCache
	// saving is held by a reader who saves, so that a crowd of readers does not all write the same pages.
	saving sync.Mutex
}

// NewStore returns the store that is kept in a stream.
func NewStore(stream streams.Stream) *Store { return &Store{stream: stream} }

// A Table is a handle on one ranking. Any number of nodes may read and write it at once.
type Table struct {
	store *Store
	// name is what the subjects of the table's own logs start with.
	name        string
	lowestFirst bool
	journal     *fencedlog.Log
	decode      func(body []byte) (Event, error)
	// ownsJournal is set if the table may purge the events that it has saved.
	ownsJournal bool
}

func tableName(key string) string { return fmt.Sprintf("ranking.%.16x", sha256.Sum256([]byte(key))) }

// Follow returns a table, with the highest score first, whose journal is a log that the caller writes.
// decode turns that log's records into events.
func (s *Store) Follow(key string, journal *fencedlog.Log, decode func(body []byte) (Event, error)) Table {
	return Table{store: s, name: tableName(key), journal: journal, decode: decode}
}

// A checkpoint is a table's saved state.
type checkpoint struct {
	// Root is the tree's top page.
	Root []byte `json:"root"`
	// UpTo is the Seq of the last event that the tree includes, and Purged that of the last one that may
	// be gone from the journal.
	UpTo   uint64 `json:"up_to"`
	Purged uint64 `json:"purged,omitempty"`
	// Written counts the pages since the last renewal of old ones.
	Written int  `json:"written,omitempty"`
	Closed  bool `json:"closed,omitempty"`
}

func (t Table) saved() fencedlog.Document[checkpoint] {
	return fencedlog.NewDocument[checkpoint](t.store.stream, t.name+".root", "")
}

func (t Table) pageLog() *fencedlog.Log { return fencedlog.New(t.store.stream, t.name+".pages") }

// Append adds an event to the journal, and returns its Seq. A retry may add it twice, so an event
// that is not idempotent needs a Key.
func (t Table) Append(ctx context.Context, event Event) (uint64, error) {
	return t.journal.AppendUnfenced(ctx, fencedlog.Record{Kind: fencedlog.Entry, Body: fencedlog.EncodeJSON(event)}, "")
}

// errOutdated means that a reader must start again, because others have saved meanwhile and purged
// what it needed, or because a former leader of the stream has answered.
var errOutdated = errors.New("the ranking has changed under its reader")

var rereading = retry.Policy{
	Pause:       20 * time.Millisecond,
	MaxAttempts: 100,
	Retryable:   func(err error) bool { return errors.Is(err, errOutdated) },
}

// Read calls read with a view of the table that includes the event with the Seq since, if that is not 0.
// It may call read more than once, and read must not keep the view.
func (t Table) Read(ctx context.Context, since uint64, read func(*View) error) error {
	return rereading.Do(ctx, func(context.Context) error {
		view, err := t.catchUp(ctx, since)
		if err != nil {
			return err
		}
		if err := read(view); err != nil {
			return err
		}
		if view.applied >= saveAfter && t.store.saving.TryLock() {
			defer t.store.saving.Unlock()
			limited, cancel := platform.WithTimeout(ctx, saveTimeout)
			defer cancel()
			_ = t.save(limited, view) // Reading works without it, even on a full disk.
		}
		return nil
	})
}

// Compact saves the events that the tree lacks, at least up to the Seq since.
func (t Table) Compact(ctx context.Context, since uint64) error {
	return rereading.Do(ctx, func(context.Context) error {
		view, err := t.catchUp(ctx, since)
		if err != nil || view.applied == 0 {
			return err
		}
		err = t.save(ctx, view)
		if since == 0 && errors.Is(err, errOutdated) {
			return nil // Somebody else has just done it.
		}
		return err
	})
}

// catchUp returns an up-to-date view. If the tree is far behind, it saves along the way, so that
// even readers who each give up early get there in the end.
func (t Table) catchUp(ctx context.Context, since uint64) (*View, error) {
	for farBehind := false; ; farBehind = true {
		view, err := t.loadBatch(ctx, farBehind)
		switch {
		case err != nil:
			return nil, err
		case view.applied < batchSize && view.upTo < since:
			return nil, errOutdated
		case view.applied < batchSize:
			return view, nil
		}
		if err := t.save(ctx, view); err != nil {
			return nil, err
		}
	}
}

// loadBatch returns the saved tree with up to batchSize later events applied.
func (t Table) loadBatch(ctx context.Context, farBehind bool) (*View, error) {
	base, err := t.saved().Read(ctx)
	if err != nil {
		return nil, err
	}
	root, err := decodeNode(base.Root)
	if err != nil {
		return nil, err
	}
	view := &View{
		tree:        tree{root: root, pages: storedPages{log: t.pageLog(), cache: &t.store.cache}},
		lowestFirst: t.lowestFirst,
		base:        base,
		baseOldest:  root.oldestPage(),
		upTo:        base.UpTo,
		closed:      base.Closed,
	}
	records := t.journal.Records
	if farBehind {
		records = t.journal.Scan
	}
	for record, err := range records(ctx, base.UpTo+1) {
		if err != nil {
			return nil, err
		}
		event, err := t.decode(record.Body)
		if err != nil {
			return nil, err
		}
		if err := view.apply(ctx, event, record.Seq); err != nil {
			return nil, err
		}
		if view.applied == batchSize {
			break
		}
	}
	return view, t.checkNothingMissed(ctx, view)
}

// checkNothingMissed fails if events may have been purged before the view had read them.
func (t Table) checkNothingMissed(ctx context.Context, view *View) error {
	if !t.ownsJournal || view.applied == 0 {
		return nil
	}
	latest, err := t.saved().Read(ctx)
	if err == nil && latest.Purged > view.base.UpTo {
		return errOutdated
	}
	return err
}

// save stores a view's tree, or fails with errOutdated if another was stored since the view was loaded.
func (t Table) save(ctx context.Context, view *View) error {
	if err := view.tree.flushRoot(ctx); err != nil {
		return err
	}
	written := view.base.Written + view.tree.written
	for range min(written/renewEvery, maxRenewals) {
		if err := view.tree.renewOldest(ctx, view.tree.root); err != nil {
			return err
		}
	}
	if err := view.tree.flushRoot(ctx); err != nil {
		return err
	}
	_, err := t.saved().Change(ctx, func(saved *checkpoint) error {
		if saved.UpTo != view.base.UpTo {
			return errOutdated
		}
		*saved = checkpoint{
			Root:    view.tree.root.encode(),
			UpTo:    view.upTo,
			Purged:  view.base.UpTo,
			Written: written % renewEvery,
			Closed:  view.closed,
		}
		return nil
	})
	if err == nil {
		t.purgeUnused(ctx, view)
	}
	return err
}

// purgeUnused purges what neither a view that was just saved nor its base needs, so readers who have
// loaded the base can finish. If it fails, the next save catches up.
func (t Table) purgeUnused(ctx context.Context, view *View) {
	if view.baseOldest != 0 {
		_ = t.pageLog().TryPurgeBefore(ctx, view.baseOldest)
	}
	if t.ownsJournal && view.base.UpTo != 0 {
		_ = t.journal.TryPurgeBefore(ctx, view.base.UpTo+1)
	}
}
