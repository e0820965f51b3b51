// Package battles stores battles: each one's fenced log while it runs and for replays afterwards,
// and the list of results, which is kept for good. Like all of persistence, it is not API.
//
// Start with [Store.Log]. The body of each kind of record in a battle's log has a type here:
//
//	Checkpoint       [State]
//	Entry            [Steps]
//	Result, Settled  [Outcome]
//	Quarantined      [Crash]
package battles

import (
	"context"
	"strings"

	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/streams"
)

// Format is the format of the battle logs that this build writes. Format 2 has commands and snapshots
// that format 1 lacks. A battle is placed only on nodes that can read its log's format.
const Format = fencedlog.LatestFormat

// maxLogSize is the size from which a running battle's log is trimmed. An ordinary battle takes
// hours to reach it.
const maxLogSize = 32 << 20

// A Store holds the battles' logs and results.
type Store struct {
	logs      streams.Stream
	permanent streams.Stream
	holds     Holds
}

// NewStore returns a store that keeps the logs in one stream, and what outlasts them in another.
func NewStore(logs, permanent streams.Stream) *Store {
	return &Store{logs: logs, permanent: permanent}
}

// Log returns a battle's log. The id must be a UUID.
func (s *Store) Log(id string) *fencedlog.Log {
	log := fencedlog.New(s.logs, id)
	log.Format = Format
	log.TrimAt = maxLogSize
	log.MayTrim = func(ctx context.Context, size uint64) bool { return s.mayTrim(ctx, id, size) }
	// The index is written first, because a settled log that it does not list would never expire.
	log.BeforeSettled = func(ctx context.Context) error {
		return streams.AppendIfAbsent(ctx, s.logs, settledSubject(id), []byte{fencedlog.SharedFormat})
	}
	return log
}

// settledSubject is a battle's subject in the index of settled logs. The index has one message for
// each, so its order in the stream is the order in which the battles ended.
func settledSubject(id string) string { return streams.Battles.Prefix() + "settled." + id }

// List returns the id of every battle that has a log, and whether that battle is settled.
func (s *Store) List(ctx context.Context) (settled map[string]bool, err error) {
	info, err := s.logs.Info(ctx, streams.Battles.Subjects)
	if err != nil {
		return nil, err
	}
	settled = map[string]bool{}
	for subject := range info.Messages {
		if id, isLog := strings.CutSuffix(strings.TrimPrefix(subject, streams.Battles.Prefix()), ".log"); isLog {
			settled[id] = info.Messages[settledSubject(id)] > 0
		}
	}
	return settled, nil
}
