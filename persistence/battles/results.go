package battles

import (
	"context"
	"errors"
	"iter"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// An Outcome is how a battle ended. It is the body of its Result and Settled records. A seat that
// is settled before the end has an Outcome of its own.
type Outcome struct {
	protocol.Ended
	Settlement
	// Tick and Hash are those of the world's last state, or zero if the battle ended without running.
	Tick space.Tick `json:"tick"`
	Hash uint64     `json:"hash,string"`
	// Part is the number of the transfer that carries the outcome of one seat. It is 0 for the battle's end.
	Part uint64 `json:"part,omitempty"`
	// Transfers are those that were due when the battle ended. The list of results leaves them out.
	Transfers []Transfer `json:"transfers,omitempty"`
	// Whereabouts is a zone's last word on the seats that have crossed its gates. The list of results leaves it out.
	Whereabouts map[int]sim.Whereabouts `json:"whereabouts,omitempty"`
}

// Key identifies the outcome among those of all battles.
func (o *Outcome) Key() string {
	if o.Part == 0 {
		return o.Battle
	}
	return PartKey(o.Battle, o.Part)
}

// A Settlement is the part of an Outcome that says who played and what they are owed. It names
// players by id alone, because it is kept after their accounts are deleted.
type Settlement struct {
	Game string `json:"game,omitempty"`
	Mode string `json:"mode,omitempty"`
	// Time is when the battle ended, in seconds since 1970.
	Time    int64  `json:"time,omitempty"`
	Rated   bool   `json:"rated,omitempty"`
	Private bool   `json:"private,omitempty"`
	Trial   bool   `json:"trial,omitempty"`
	Quest   string `json:"quest,omitempty"`
	// Awaited is set if the battle was made for named players. Somebody is waiting for such a battle's
	// outcome, so it is listed among the results even if it was stopped before anyone played.
	Awaited bool                  `json:"awaited,omitempty"`
	Players []economy.Participant `json:"players,omitempty"`
	Awards  []economy.Award       `json:"awards,omitempty"`
	// Leavers are the players who joined an open seat and left before the end.
	Leavers []economy.Participant `json:"leavers,omitempty"`
	// Settled are the players who had their own result before the end.
	Settled []economy.Participant `json:"settled,omitempty"`
	// Played is set if anybody pressed a key or gave a command.
	Played bool `json:"played,omitempty"`
	// Scores are the teams' scores when a battle was stopped without a result.
	Scores []int32 `json:"scores,omitempty"`
}

// A ListedResult is an outcome in the list of results, which is kept after the battle's log expires.
type ListedResult struct {
	Outcome
	// Cursor is what to pass to Results to get the results after this one.
	Cursor uint64
}

// resultLog returns the one-record log that holds the outcome with a key or, for "*", all the results.
func (s *Store) resultLog(key string) *fencedlog.Log {
	return fencedlog.New(s.permanent, "result."+key)
}

// AddResult adds an outcome to the list of results, unless it is listed already.
func (s *Store) AddResult(ctx context.Context, outcome Outcome) error {
	outcome.Transfers = nil
	outcome.Whereabouts = nil
	record := fencedlog.Record{Kind: fencedlog.Result, Body: fencedlog.EncodeJSON(outcome)}
	_, err := s.resultLog(outcome.Key()).AppendAfter(ctx, 0, record)
	if errors.Is(err, fencedlog.ErrFenced) {
		return nil
	}
	return err
}

// Results yields the results after a cursor, or all of them for 0, in the order they were added.
func (s *Store) Results(ctx context.Context, after uint64) iter.Seq2[*ListedResult, error] {
	from := max(after, after+1) // The largest cursor must not wrap round to the start.
	return func(yield func(*ListedResult, error) bool) {
		for record, err := range s.resultLog("*").Records(ctx, from) {
			var result *ListedResult
			if err == nil {
				result, err = parseResult(record)
			}
			if !yield(result, err) || err != nil {
				return
			}
		}
	}
}

// Result returns a battle's listed result, or nil. The id must be a UUID.
func (s *Store) Result(ctx context.Context, battle string) (*ListedResult, error) {
	record, err := s.resultLog(battle).Last(ctx)
	if err != nil || record == nil {
		return nil, err
	}
	return parseResult(record)
}

func parseResult(record *fencedlog.Record) (*ListedResult, error) {
	outcome, err := fencedlog.DecodeJSON[Outcome](record.Body)
	return &ListedResult{Outcome: outcome, Cursor: record.Seq}, err
}
