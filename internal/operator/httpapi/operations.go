package httpapi

import (
	"cmp"
	"net/http"
	"strconv"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/protocol"
)

func showAccount(office operator.Office, r *http.Request) (any, error) {
	account, err := office.Find(r.Context(), r.PathValue("player"))
	if err != nil {
		return nil, err
	}
	return operator.Summarize(account), nil
}

type creditRequest struct {
	Key    string `json:"key"`
	Amount int64  `json:"amount"`
}

func credit(office operator.Office, r *http.Request) (any, error) {
	request, err := read[creditRequest](r)
	if err != nil {
		return nil, err
	}
	return office.Grant(r.Context(), r.PathValue("player"), request.Amount, request.Key)
}

type battleCreated struct {
	ID     string `json:"id"`
	Repeat bool   `json:"repeat"`
}

func createBattle(office operator.Office, r *http.Request) (any, error) {
	request, err := read[operator.BattleRequest](r)
	if err != nil {
		return nil, err
	}
	id, repeat, err := office.StartBattle(r.Context(), request)
	return battleCreated{id, repeat}, err
}

// A result is the API's own shape of an outcome, so that what is stored may change.
type result struct {
	Battle  string        `json:"battle"`
	Game    string        `json:"game"`
	Mode    string        `json:"mode"`
	Ended   time.Time     `json:"ended"`
	Reason  string        `json:"reason"`
	Rated   bool          `json:"rated"`
	Winner  *int          `json:"winner,omitempty"`
	Tied    []int         `json:"tied,omitempty"`
	Scores  []int32       `json:"scores,omitempty"`
	Players []participant `json:"players"`
	Leavers []participant `json:"leavers,omitempty"`
}

type participant struct {
	ID         string           `json:"id"`
	Seat       int              `json:"seat"`
	Team       int              `json:"team"`
	Forfeited  bool             `json:"forfeited"`
	Left       bool             `json:"left,omitempty"`
	Statistics map[string]int32 `json:"statistics,omitempty"`
}

func resultOf(o *battles.ListedResult) result {
	r := result{Battle: o.Battle, Game: o.Game, Mode: o.Mode, Ended: time.Unix(o.Time, 0).UTC(), Reason: o.Reason, Rated: o.Rated, Players: []participant{}}
	r.Scores = o.Scores
	if o.Result != nil {
		r.Winner = &o.Result.Winner
		r.Tied = o.Result.Tied
		r.Scores = o.Result.Scores
	}
	describe := func(p economy.Participant) participant {
		return participant{
			ID: p.Player, Seat: p.Seat, Team: p.Team, Forfeited: p.Forfeited, Left: p.Left,
			Statistics: p.StatisticsIn(o.Result),
		}
	}
	for _, p := range o.Players {
		r.Players = append(r.Players, describe(p))
	}
	for _, p := range o.Leavers {
		r.Leavers = append(r.Leavers, describe(p))
	}
	return r
}

type page struct {
	Results []result `json:"results"`
	Next    uint64   `json:"next,string"`
}

const maxPage = 500

func listResults(office operator.Office, r *http.Request) (any, error) {
	after, afterErr := strconv.ParseUint(cmp.Or(r.FormValue("after"), "0"), 10, 63)
	limit, limitErr := strconv.Atoi(cmp.Or(r.FormValue("limit"), "100"))
	if afterErr != nil || limitErr != nil || limit < 1 || limit > maxPage {
		return nil, badRequest("after takes the next of an earlier page, and limit 1 to %d", maxPage)
	}
	p := page{Results: []result{}, Next: after}
	for listed, err := range office.Store.Battles.Results(r.Context(), after) {
		if err != nil {
			return nil, err
		}
		p.Results = append(p.Results, resultOf(listed))
		p.Next = listed.Cursor
		if len(p.Results) == limit {
			break
		}
	}
	return p, nil
}

func showResult(office operator.Office, r *http.Request) (any, error) {
	id, err := uuid.Parse(r.PathValue("battle"))
	if err != nil {
		return nil, badRequest("%.40q is not a battle's id", r.PathValue("battle"))
	}
	listed, err := office.Store.Battles.Result(r.Context(), id.String())
	switch {
	case err != nil:
		return nil, err
	case listed == nil:
		return nil, protocol.Error{Code: protocol.ErrorNotFound, Message: "the battle has no result, or none yet"}
	}
	return resultOf(listed), nil
}
