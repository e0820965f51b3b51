package persistence

import (
	"context"
	"iter"
	"time"

	"github.com/google/uuid"
	"github.com/nats-io/nats.go/jetstream"
)

// A Deed is a change that an operator or an API key asked for. It names a player
// by id alone, since it outlives the account.
type Deed struct {
	Time   time.Time `json:"time"`
	By     string    `json:"by"`
	Action string    `json:"action"`
	Player string    `json:"player,omitempty"`
	Detail string    `json:"detail,omitempty"`
	// Outcome is done, failed, or unknown if whoever asked was cut off before they could say.
	Outcome string `json:"outcome"`
}

// Outcomes of a Deed. One that failed by a time-out may yet have taken effect.
const (
	outcomeDone    = "done"
	outcomeFailed  = "failed"
	outcomeUnknown = "unknown"
)

// The audit log has no fence, so that writers never wait for each other. A
// deed is an Entry, and its outcome a Result whose Base is that entry's Seq.
func (s *Store) auditLog() *Log {
	return &Log{store: s, stream: s.accounts, prefix: accountPrefix + "audit"}
}

func (s *Store) audit(ctx context.Context, r Record) (seq uint64, err error) {
	once := jetstream.WithMsgID(uuid.NewString())
	err = retry(ctx, func(ctx context.Context) (err error) {
		seq, err = s.publish(ctx, s.auditLog().subject(), r.marshal(), once)
		return err
	})
	return seq, err
}

// outcomeTimeout is how long an outcome waits for storage, even if whoever asked has gone.
const outcomeTimeout = 2 * time.Second

// Audit logs a deed before it is done, so that none goes unlogged. Call conclude with its error.
func (s *Store) Audit(ctx context.Context, deed Deed) (conclude func(error), err error) {
	deed.Outcome = outcomeUnknown
	seq, err := s.audit(ctx, Record{Kind: Entry, Body: JSON(deed)})
	if err != nil {
		return nil, err
	}
	return func(failure error) {
		outcome := outcomeDone
		if failure != nil {
			outcome = outcomeFailed
		}
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), outcomeTimeout)
		defer cancel()
		_, _ = s.audit(ctx, Record{Kind: Result, Base: seq, Body: []byte(outcome)}) // Otherwise it stays unknown.
	}, nil
}

// Deeds returns those since a time by the store's clock that are wanted, oldest first.
func (s *Store) Deeds(ctx context.Context, since time.Time, wanted func(Deed) bool) ([]Deed, error) {
	return collectDeeds(s.auditLog().since(ctx, since), wanted)
}

// collectDeeds joins the deeds that are wanted to their outcomes.
func collectDeeds(records iter.Seq2[*Record, error], wanted func(Deed) bool) ([]Deed, error) {
	deeds := []Deed{}
	index := map[uint64]int{}
	for r, err := range records {
		if err != nil {
			return nil, err
		}
		if i, listed := index[r.Base]; listed {
			deeds[i].Outcome = string(r.Body)
		}
		if r.Kind != Entry {
			continue
		}
		deed, err := Parse[Deed](r.Body)
		if err != nil {
			return nil, err
		}
		deed.Time = r.Time
		if wanted(deed) {
			index[r.Seq] = len(deeds)
			deeds = append(deeds, deed)
		}
	}
	return deeds, nil
}

// since is scan from a time on, which it finds by bisection.
func (l *Log) since(ctx context.Context, start time.Time) iter.Seq2[*Record, error] {
	return func(yield func(*Record, error) bool) {
		r, err := l.Last(ctx)
		var low, high uint64
		if r != nil {
			high = r.Seq + 1
		}
		for low < high && err == nil {
			middle := low + (high-low)/2
			if r, err = l.From(ctx, middle); r != nil && r.Time.Before(start) {
				low = r.Seq + 1
			} else {
				high = middle
			}
		}
		if err != nil {
			yield(nil, err)
			return
		}
		l.scan(ctx, low)(yield)
	}
}
