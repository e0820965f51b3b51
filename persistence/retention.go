package persistence

import (
	"context"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// settledPrefix leads the index of settled logs, which lists them in the order of their ends.
const settledPrefix = battlePrefix + "settled."

// keepLastRecord outlasts the hour in which a battle's id may be created. Until
// then its last record is what stops a late repeat from starting it again.
const keepLastRecord = 2 * time.Hour

func (l *Log) listSettled(ctx context.Context) error {
	_, err := l.store.publish(ctx, settledPrefix+l.name, []byte{sharedFormat}, jetstream.WithExpectLastSequencePerSubject(0))
	if isConflict(err) {
		return nil
	}
	return err
}

// A Janitor removes settled logs, oldest first, by age and by the size of all
// battles' logs. It never touches one that is not settled.
type Janitor struct {
	Store    *Store
	MaxAge   time.Duration
	MaxBytes int64
	// Unsettled is told of a log that is due but lacks its last record, and so needs an owner.
	Unsettled func(id string)

	// emptied is how far in the index the logs are down to their last record.
	emptied uint64
}

// battlesInfo uses a handle of its own, because asking one for its info changes it.
func (s *Store) battlesInfo(ctx context.Context, options ...jetstream.StreamInfoOpt) (*jetstream.StreamInfo, error) {
	stream, err := s.js.Stream(ctx, s.battles.CachedInfo().Config.Name)
	if err != nil {
		return nil, err
	}
	if len(options) == 0 {
		return stream.CachedInfo(), nil
	}
	return stream.Info(ctx, options...)
}

// Sweep removes what has expired. Ages are by the store's own clock.
func (j *Janitor) Sweep(ctx context.Context) error {
	return j.sweep(ctx, max(j.MaxAge, keepLastRecord))
}

func (j *Janitor) sweep(ctx context.Context, forgetAfter time.Duration) error {
	stream := j.Store.battles
	err := j.each(ctx, j.emptied, func(log *Log, seq uint64, age time.Duration, bytes uint64) (bool, error) {
		if age < j.MaxAge && bytes <= uint64(j.MaxBytes) {
			return false, nil
		}
		// The index is written just before the last record, which may be still to come.
		if last, err := log.Last(ctx); err != nil {
			return false, err
		} else if last != nil && last.Kind != Settled {
			j.Unsettled(log.name)
			return false, nil
		}
		if err := stream.Purge(ctx, jetstream.WithPurgeSubject(log.subject()), jetstream.WithPurgeKeep(1)); err != nil {
			return false, err
		}
		if err := log.dropChunksBeforeLast(ctx); err != nil {
			return false, err
		}
		j.emptied = seq
		return true, nil
	})
	if err != nil {
		return err
	}
	return j.each(ctx, 0, func(log *Log, seq uint64, age time.Duration, _ uint64) (bool, error) {
		if age < forgetAfter || seq > j.emptied {
			return false, nil
		}
		if err := stream.Purge(ctx, jetstream.WithPurgeSubject(log.prefix+".*")); err != nil {
			return false, err
		}
		return true, stream.Purge(ctx, jetstream.WithPurgeSubject(settledPrefix+log.name))
	})
}

func (l *Log) dropChunksBeforeLast(ctx context.Context) error {
	message, err := l.stream.GetLastMsgForSubject(ctx, l.subject())
	if err != nil {
		return unlessMissing(err)
	}
	last, err := recordOf(message)
	if err != nil || last.packing == chunked {
		return err // The rare result that needs chunks keeps them until it goes itself.
	}
	return l.stream.Purge(ctx, jetstream.WithPurgeSubject(l.chunks()))
}

// each goes through the index after a Seq for as long as visit says to.
func (j *Janitor) each(ctx context.Context, after uint64, visit func(log *Log, seq uint64, age time.Duration, bytes uint64) (bool, error)) error {
	for {
		listed, err := j.Store.battles.GetMsg(ctx, after+1, jetstream.WithGetMsgSubject(settledPrefix+"*"))
		if err != nil {
			return unlessMissing(err)
		}
		info, err := j.Store.battlesInfo(ctx)
		if err != nil {
			return err
		}
		log := j.Store.Battle(strings.TrimPrefix(listed.Subject, settledPrefix))
		if more, err := visit(log, listed.Sequence, info.TimeStamp.Sub(listed.Time), info.State.Bytes); !more || err != nil {
			return err
		}
		after = listed.Sequence
	}
}

// Battles returns the id of every battle that has a log, and whether it is settled.
func (s *Store) Battles(ctx context.Context) (settled map[string]bool, err error) {
	info, err := s.battlesInfo(ctx, jetstream.WithSubjectFilter(battlePrefix+">"))
	if err != nil {
		return nil, err
	}
	settled = map[string]bool{}
	for subject := range info.State.Subjects {
		if id, isLog := strings.CutSuffix(strings.TrimPrefix(subject, battlePrefix), ".log"); isLog {
			settled[id] = info.State.Subjects[settledPrefix+id] > 0
		}
	}
	return settled, nil
}
