package admin

import (
	"fmt"
	"iter"
	"time"

	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/space"
)

// A Record is one record of a battle's log, or a run of entries.
type Record struct {
	Seq   uint64    `json:"seq"`
	Time  time.Time `json:"time"`
	Epoch uint32    `json:"epoch"`
	Owner string    `json:"owner"`
	Kind  string    `json:"kind"`
	Count int       `json:"count"`
	Bytes int       `json:"bytes"`

	Version string           `json:"version,omitempty"`
	Tick    *space.Tick      `json:"tick,omitempty"`
	Paused  bool             `json:"paused,omitempty"`
	Outcome *battles.Outcome `json:"outcome,omitempty"`
	Fault   *battles.Crash   `json:"fault,omitempty"`
}

// Records is the table of a log.
var Records = Table[Record]{"SEQ TIME EPOCH OWNER KIND BYTES DETAIL", func(r Record) []any {
	var detail string
	switch {
	case r.Count > 1:
		detail = fmt.Sprint(r.Count, " records")
	case r.Version != "":
		detail = "version " + r.Version
	case r.Paused:
		detail = fmt.Sprint("tick ", *r.Tick, ", paused")
	case r.Tick != nil:
		detail = fmt.Sprint("tick ", *r.Tick)
	case r.Outcome != nil:
		detail = fmt.Sprintf("tick %d, hash %d, %s", r.Outcome.Tick, r.Outcome.Hash, Ending(r.Outcome.Ended))
	case r.Fault != nil:
		detail = r.Fault.Cause
	}
	return []any{r.Seq, r.Time.Format("2006-01-02T15:04:05.000Z"), r.Epoch, r.Owner, r.Kind, r.Bytes, detail}
}}

// ReadLog describes a log, as far as it can be read.
func ReadLog(log iter.Seq2[*fencedlog.Record, error], eachEntry bool) ([]Record, error) {
	records := []Record{}
	for stored, err := range log {
		if err != nil {
			return records, err
		}
		r, err := describe(stored)
		if err != nil {
			return records, fmt.Errorf("record %d: %w", r.Seq, err)
		}
		if last := len(records) - 1; !eachEntry && stored.Kind == fencedlog.Entry && last >= 0 && records[last].Kind == r.Kind {
			records[last].Count++
			records[last].Bytes += r.Bytes
		} else {
			records = append(records, r)
		}
	}
	return records, nil
}

func describe(stored *fencedlog.Record) (r Record, err error) {
	r = Record{
		Seq: stored.Seq, Time: stored.Time.UTC(), Epoch: stored.Epoch, Owner: stored.Owner,
		Kind: stored.Kind.String(), Count: 1, Bytes: len(stored.Body),
	}
	switch stored.Kind {
	case fencedlog.Claimed:
		r.Version = string(stored.Body)
	case fencedlog.Checkpoint:
		var state *battles.State
		state, err = battles.ParseState(stored.Body)
		r.Tick = new(state.Tick)
		r.Paused = state.Paused // A copy, so that the snapshot is not kept.
	case fencedlog.Result, fencedlog.Settled:
		r.Outcome, err = fencedlog.DecodeJSON[*battles.Outcome](stored.Body)
	case fencedlog.Quarantined:
		r.Fault, err = fencedlog.DecodeJSON[*battles.Crash](stored.Body)
	case fencedlog.Entry, fencedlog.Released:
	}
	return r, err
}
