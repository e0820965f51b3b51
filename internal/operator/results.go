package operator

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/protocol"
)

// A Result is how a battle ended, as backends see it. It is separate from the stored result so
// that the stored format can change without breaking them.
type Result struct {
	// Key is unique among results. It is the battle's id, unless the result is that of one seat.
	Key     string        `json:"key"`
	Battle  string        `json:"battle"`
	Game    string        `json:"game"`
	Mode    string        `json:"mode"`
	Ended   time.Time     `json:"ended"`
	Reason  string        `json:"reason"`
	Rated   bool          `json:"rated"`
	Winner  *int          `json:"winner,omitempty"`
	Tied    []int         `json:"tied,omitempty"`
	Scores  []int32       `json:"scores,omitempty"`
	Players []Participant `json:"players"`
	Leavers []Participant `json:"leavers,omitempty"`
	// Settled lists the players who have had a result of their own.
	Settled []Participant `json:"settled,omitempty"`
}

// A Participant is one player in a Result.
type Participant struct {
	ID         string           `json:"id"`
	Seat       int              `json:"seat"`
	Team       int              `json:"team"`
	Forfeited  bool             `json:"forfeited"`
	Left       bool             `json:"left,omitempty"`
	Statistics map[string]int32 `json:"statistics,omitempty"`
	// Outcome is such as protocol.OutcomeWin, or "" if the battle gave the player none.
	Outcome string `json:"outcome,omitempty"`
	// Brought has the items that they took into the battle, and Kept those that they took home.
	Brought map[string]int64 `json:"brought,omitempty"`
	Kept    map[string]int64 `json:"kept,omitempty"`
}

// NewResult describes a stored result.
func NewResult(stored *battles.ListedResult) Result {
	result := Result{
		Battle: stored.Battle, Game: stored.Game, Mode: stored.Mode, Ended: time.Unix(stored.Time, 0).UTC(),
		Reason: stored.Reason, Rated: stored.Rated, Scores: stored.Scores, Players: []Participant{},
	}
	result.Key = stored.Key()
	if stored.Result != nil {
		result.Winner = &stored.Result.Winner
		result.Tied = stored.Result.Tied
		result.Scores = stored.Result.Scores
	}
	outcomes := map[string]string{}
	for _, award := range stored.Awards {
		outcomes[award.Player] = award.Reward.Outcome
	}
	for _, player := range stored.Players {
		participant := newParticipant(player, stored.Result)
		participant.Outcome = cmp.Or(participant.Outcome, outcomes[player.Player])
		result.Players = append(result.Players, participant)
	}
	for _, player := range stored.Leavers {
		result.Leavers = append(result.Leavers, newParticipant(player, stored.Result))
	}
	for _, player := range stored.Settled {
		result.Settled = append(result.Settled, newParticipant(player, nil))
	}
	return result
}

func newParticipant(p economy.Participant, result *protocol.Result) Participant {
	return Participant{
		ID: p.Player, Seat: p.Seat, Team: p.Team, Forfeited: p.Forfeited, Left: p.Left,
		Statistics: p.StatisticsIn(result), Outcome: p.Settled, Brought: p.Brought, Kept: p.Kept,
	}
}

// Result returns the result of one battle, which must be given by its whole id.
func (s *Service) Result(ctx context.Context, battleID string) (Result, error) {
	if err := s.caller.Require(ScopeReadResults); err != nil {
		return Result{}, err
	}
	id, err := uuid.Parse(battleID)
	if err != nil {
		return Result{}, reject(protocol.ErrorBadRequest, "%.40q is not a battle's id", battleID)
	}
	store, err := s.openStore(ctx)
	if err != nil {
		return Result{}, err
	}
	stored, err := store.Battles.Result(ctx, id.String())
	if err != nil {
		return Result{}, err
	}
	if stored == nil {
		return Result{}, reject(protocol.ErrorNotFound, "the battle has no result, or none yet")
	}
	return NewResult(stored), nil
}

// A ResultPage is one page of results.
type ResultPage struct {
	Results []Result `json:"results"`
	// Next is the cursor for the next page. It is valid even if this page is empty.
	Next uint64 `json:"next,string"`
}

// MaxResultsPerPage is the highest limit that Results accepts.
const MaxResultsPerPage = 500

// Results returns up to limit results that were stored after a cursor, oldest first. The first cursor is 0.
func (s *Service) Results(ctx context.Context, after uint64, limit int) (ResultPage, error) {
	if err := s.caller.Require(ScopeReadResults); err != nil {
		return ResultPage{}, err
	}
	if limit < 1 || limit > MaxResultsPerPage {
		return ResultPage{}, reject(protocol.ErrorBadRequest, "a page holds 1 to %d results", MaxResultsPerPage)
	}
	store, err := s.openStore(ctx)
	if err != nil {
		return ResultPage{}, err
	}
	page := ResultPage{Results: []Result{}, Next: after}
	for stored, err := range store.Battles.Results(ctx, after) {
		if err != nil {
			return ResultPage{}, err
		}
		page.Results = append(page.Results, NewResult(stored))
		page.Next = stored.Cursor
		if len(page.Results) == limit {
			break
		}
	}
	return page, nil
}
