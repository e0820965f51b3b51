package ranking

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"time"

	"github.com/fogline/fogline/internal/binread"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
)

// An Action is what an event does. The words are stored, so they must not change.
type Action string

const (
	// Add adds to an entrant's score, and Improve replaces it if the new one is better. Of two entrants
	// with the same score, the one who reached it first ranks higher.
	Add     Action = "add"
	Improve Action = "improve"
	// Set replaces an entrant's score. Entrants with the same score rank by id.
	Set Action = "set"
	// Moderate changes only an entrant's Ban.
	Moderate Action = "moderate"
	// Remove takes an entrant off the table, and forgets their score.
	Remove Action = "remove"
	// Close makes the table ignore all later scores.
	Close Action = "close"
)

// An Event is one record of a table's journal.
type Event struct {
	Action  Action `json:"action"`
	Entrant string `json:"entrant,omitempty"`
	Score   int64  `json:"score,omitempty"`
	// Key, if not empty, makes the table ignore later events with the same key.
	Key string `json:"key,omitempty"`
	// Ban replaces the entrant's.
	Ban Ban `json:"ban,omitzero"`
}

// A Ban keeps an entrant out of the ranks without losing their score. The zero Ban is none.
type Ban struct {
	Active bool `json:"active"`
	// Until is when it runs out, in seconds since 1970, or 0 for never.
	Until int64 `json:"until,omitempty"`
}

// A Row is what a table has on one entrant.
type Row struct {
	Entrant string
	Score   int64
	Ban     Ban
	// reached is the Seq of the event that gave the entrant this score, or 0 after a Set.
	reached uint64
}

// The tree's keys start with one of these. The bytes are stored, so they must not change.
const (
	bannedKeys  = "b" // then the end of a temporary ban, and the entrant
	entrantKeys = "e" // then the entrant. The value is the row
	usedKeys    = "k" // then the hash of an event's Key
	rankKeys    = "r" // then the score, when it was reached, and the entrant. These come last in the tree
)

// A View is a table as it was at one time. It loads pages as it goes, and is not safe for concurrent use.
type View struct {
	tree        tree
	lowestFirst bool
	closed      bool
	// base is the checkpoint that the view was loaded from, and baseOldest the Seq of its oldest page.
	base       checkpoint
	baseOldest uint64
	// applied counts the events since base, and upTo is the Seq of the last.
	applied int
	upTo    uint64
}

func (v *View) apply(ctx context.Context, event Event, seq uint64) error {
	v.applied++
	v.upTo = seq
	if event.Action == Close {
		v.closed = true
		return nil
	}
	if v.closed && event.Action != Moderate && event.Action != Remove {
		return nil
	}
	if event.Key != "" {
		repeat, err := v.HasKey(ctx, event.Key)
		if repeat || err != nil {
			return err
		}
		v.tree.insert(usedKey(event.Key), "")
	}
	old, err := v.Row(ctx, event.Entrant)
	if err != nil {
		return err
	}
	v.replaceRow(old, v.rowAfter(old, event, seq))
	return nil
}

// rowAfter returns what an event makes of a row. A nil row stands for an entrant who has none.
func (v *View) rowAfter(old *Row, event Event, seq uint64) *Row {
	row := Row{Entrant: event.Entrant, Score: event.Score, Ban: event.Ban, reached: seq}
	switch {
	case event.Action == Remove, event.Action == Moderate && old == nil:
		return nil
	case event.Action == Set:
		row.reached = 0
		return &row
	case old == nil:
		return &row
	case event.Action == Add:
		row.Score = max(-protocol.MaxScore, min(old.Score+event.Score, protocol.MaxScore))
	case event.Action == Moderate, v.scoreKey(old.Score) < v.scoreKey(event.Score):
		row.Score = old.Score
	}
	if row.Score == old.Score {
		row.reached = old.reached
	}
	return &row
}

func (v *View) replaceRow(old, row *Row) {
	switch {
	case old == nil && row == nil, old != nil && row != nil && *old == *row:
		return
	case old == nil:
		v.tree.insert(entrantKeys+row.Entrant, row.encode())
	case row == nil:
		v.tree.delete(entrantKeys + old.Entrant)
	default:
		v.tree.replace(entrantKeys+row.Entrant, row.encode())
	}
	if key := v.listingKey(old); key != "" {
		v.tree.delete(key)
	}
	if key := v.listingKey(row); key != "" {
		v.tree.insert(key, "")
	}
}

// listingKey returns the key that lists a row among the ranks or the temporary bans, or "" if neither does.
func (v *View) listingKey(row *Row) string {
	switch {
	case row == nil, row.Ban.Active && row.Ban.Until == 0:
		return ""
	case row.Ban.Active:
		return bannedKeys + sortable(uint64(row.Ban.Until)) + row.Entrant
	}
	return v.scoreKey(row.Score) + sortable(row.reached) + row.Entrant
}

// scoreMask turns a score into a number that is lower for a better score, and back.
func (v *View) scoreMask() uint64 {
	if v.lowestFirst {
		return 1 << 63
	}
	return 1<<63 - 1
}

func (v *View) scoreKey(score int64) string { return rankKeys + sortable(uint64(score)^v.scoreMask()) }

const sortableSize = 8

// sortable returns text that sorts as a number does.
func sortable(number uint64) string { return string(binary.BigEndian.AppendUint64(nil, number)) }

func usedKey(key string) string {
	hash := sha256.Sum256([]byte(key))
	return usedKeys + string(hash[:16])
}

func (r *Row) encode() string {
	value := binary.AppendUvarint(binary.AppendVarint(nil, r.Score), r.reached)
	if r.Ban.Active {
		value = binary.AppendVarint(value, r.Ban.Until)
	}
	return string(value)
}

// HasKey reports whether the table has counted an event with a Key.
func (v *View) HasKey(ctx context.Context, key string) (bool, error) {
	_, found, err := v.tree.seek(ctx, usedKey(key))
	return found != nil, err
}

// Row returns an entrant's row, or nil.
func (v *View) Row(ctx context.Context, entrant string) (*Row, error) {
	_, found, err := v.tree.seek(ctx, entrantKeys+entrant)
	if found == nil {
		return nil, err
	}
	in := binread.New([]byte(found.value))
	row := &Row{Entrant: entrant, Score: in.Int64(), reached: in.Uint64()}
	if in.Len() > 0 {
		row.Ban = Ban{Active: true, Until: in.Int64()}
	}
	if in.Failed() {
		return nil, fencedlog.ErrDamaged
	}
	return row, nil
}

// Count returns the number of ranked entrants, which leaves out the banned ones.
func (v *View) Count(ctx context.Context) (int, error) {
	others, _, err := v.tree.seek(ctx, rankKeys)
	return v.tree.root.count() - others, err
}

// CountAbove returns how many entrants rank above a row that is not banned.
func (v *View) CountAbove(ctx context.Context, row Row) (int, error) {
	return v.countRanksBefore(ctx, v.listingKey(&row))
}

// CountBetter returns how many ranked entrants have a better score.
func (v *View) CountBetter(ctx context.Context, score int64) (int, error) {
	return v.countRanksBefore(ctx, v.scoreKey(score))
}

func (v *View) countRanksBefore(ctx context.Context, key string) (int, error) {
	others, _, err := v.tree.seek(ctx, rankKeys)
	if err != nil {
		return 0, err
	}
	before, _, err := v.tree.seek(ctx, key)
	return before - others, err
}

// Rows returns up to limit ranked rows, best first, after skipping some.
func (v *View) Rows(ctx context.Context, skip, limit int) ([]Row, error) {
	others, _, err := v.tree.seek(ctx, rankKeys)
	if err != nil {
		return nil, err
	}
	items, err := v.tree.slice(ctx, v.tree.root, others+skip, others+skip+limit)
	rows := make([]Row, len(items))
	for i, item := range items {
		fields := []byte(item.key[len(rankKeys):])
		if len(fields) < 2*sortableSize {
			return nil, fencedlog.ErrDamaged
		}
		rows[i] = Row{
			Score:   int64(binary.BigEndian.Uint64(fields) ^ v.scoreMask()),
			reached: binary.BigEndian.Uint64(fields[sortableSize:]),
			Entrant: string(fields[2*sortableSize:]),
		}
	}
	return rows, err
}

// LapsedBans returns up to limit entrants whose bans have run out. Nothing is written when one does,
// so readers must bring them back.
func (v *View) LapsedBans(ctx context.Context, now time.Time, limit int) ([]string, error) {
	lapsed, _, err := v.tree.seek(ctx, bannedKeys+sortable(uint64(now.Unix()+1)))
	if err != nil {
		return nil, err
	}
	items, err := v.tree.slice(ctx, v.tree.root, 0, min(lapsed, limit))
	entrants := make([]string, len(items))
	for i, item := range items {
		entrants[i] = item.key[min(len(bannedKeys)+sortableSize, len(item.key)):]
	}
	return entrants, err
}
