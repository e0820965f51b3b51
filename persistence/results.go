package persistence

import (
	"context"
	"errors"
	"iter"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/protocol"
)

// A Reckoning is the part of an Outcome that says who played, and what they are owed.
// It names players by id alone, since it outlives their accounts.
type Reckoning struct {
	Game string `json:"game,omitempty"`
	Mode string `json:"mode,omitempty"`
	// Time is when the battle ended, in seconds since 1970.
	Time    int64  `json:"time,omitempty"`
	Rated   bool   `json:"rated,omitempty"`
	Private bool   `json:"private,omitempty"`
	Trial   bool   `json:"trial,omitempty"`
	Quest   string `json:"quest,omitempty"`
	// Awaited is set if it was made for named players, so that even its being stopped is a result.
	Awaited bool                  `json:"awaited,omitempty"`
	Players []economy.Participant `json:"players,omitempty"`
	Awards  []economy.Award       `json:"awards,omitempty"`
	// Leavers are those who came and went, and for whom the battle was not made.
	Leavers []economy.Participant `json:"leavers,omitempty"`
	// Played is set if anybody pressed a key or gave a command.
	Played bool `json:"played,omitempty"`
	// Scores are those at which a battle with no result was stopped.
	Scores []int32 `json:"scores,omitempty"`
}

// Pay applies an award to its player's account, once, and returns what it came to. It then
// brings the leaderboard up to date, so a repeat also mends what a crash left half done.
func (s *Store) Pay(ctx context.Context, award economy.Award) (*protocol.Reward, error) {
	op := Operation{Key: "battle:" + award.Reward.Battle, Kind: "battle", Detail: award.Reward.Battle, Reward: &protocol.Reward{}}
	posting, err := s.Ledger(award.Player).Change(ctx, op, func(a *Account) error {
		*op.Reward = a.Collect(award)
		return nil
	})
	if err != nil {
		return nil, err
	}
	if award.Reward.Rated {
		err = s.Leaderboard(award.Reward.Game).Update(ctx, award.Player)
	}
	return posting.Reward, err
}

// NameOpponents fills in the names that the rewards' opponents have now. A deleted account has none.
func (s *Store) NameOpponents(ctx context.Context, rewards []protocol.Reward) error {
	names := map[string]string{}
	for _, reward := range rewards {
		for i, opponent := range reward.Opponents {
			if _, known := names[opponent.ID]; !known {
				name, err := s.NameOf(ctx, opponent.ID)
				if err != nil {
					return err
				}
				names[opponent.ID] = name
			}
			reward.Opponents[i].Name = names[opponent.ID]
		}
	}
	return nil
}

// A ListedResult is a battle's outcome in the list of results, which outlasts the battle's log.
type ListedResult struct {
	Outcome
	// Cursor asks for the results after this one.
	Cursor uint64
}

// resultLog is one battle's place in the list or, for "*", the whole list.
func (s *Store) resultLog(battle string) *Log {
	return &Log{store: s, stream: s.accounts, prefix: accountPrefix + "result." + battle}
}

// ListResult adds an outcome to the list of results, unless its battle is there.
func (s *Store) ListResult(ctx context.Context, outcome Outcome) error {
	log := s.resultLog(outcome.Battle)
	record := &Record{Kind: Result}
	_, _, err := log.pack(ctx, record, JSON(outcome), retry)
	if err == nil {
		_, err = log.appendAfter(ctx, 0, record, retry)
	}
	if errors.Is(err, ErrFenced) {
		return nil
	}
	return err
}

// Results goes through the list in the order in which it was stored, from after a cursor or, with 0, from its start.
func (s *Store) Results(ctx context.Context, after uint64) iter.Seq2[*ListedResult, error] {
	return func(yield func(*ListedResult, error) bool) {
		for record, err := range s.resultLog("*").Records(ctx, max(after, after+1)) {
			if result, err := parseResult(record, err); !yield(result, err) || err != nil {
				return
			}
		}
	}
}

// Result returns a battle's listed result, or nil. The id must be a UUID.
func (s *Store) Result(ctx context.Context, battle string) (*ListedResult, error) {
	return parseResult(s.resultLog(battle).Last(ctx))
}

func parseResult(r *Record, err error) (*ListedResult, error) {
	if r == nil || err != nil {
		return nil, err
	}
	outcome, err := Parse[Outcome](r.Body)
	return &ListedResult{outcome, r.Seq}, err
}
