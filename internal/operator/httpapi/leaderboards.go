package httpapi

import (
	"cmp"
	"net/http"
	"strconv"
	"time"

	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/protocol"
)

func listLeaderboards(service *operator.Service, r *http.Request) (any, error) {
	return service.Leaderboards(r.Context(), r.PathValue("game"))
}

// numberParameter returns 0 for a parameter that is left out.
func numberParameter(r *http.Request, name string) (int, error) {
	number, err := strconv.Atoi(cmp.Or(r.FormValue(name), "0"))
	if err != nil {
		return 0, badRequest("%s takes a whole number", name)
	}
	return number, nil
}

func showScores(service *operator.Service, r *http.Request) (any, error) {
	ago, agoErr := numberParameter(r, "ago")
	from, fromErr := numberParameter(r, "from")
	limit, limitErr := numberParameter(r, "limit")
	if err := cmp.Or(agoErr, fromErr, limitErr); err != nil {
		return nil, err
	}
	query := protocol.GetScores{
		Game: r.PathValue("game"), Board: r.PathValue("board"), Ago: ago, From: from, Limit: limit,
	}
	switch r.FormValue("view") {
	case "around":
		query.AroundMe = true
	case "friends":
		query.Friends = true
	case "":
	default:
		return nil, badRequest("view takes around or friends")
	}
	return service.Scores(r.Context(), r.FormValue("player"), query)
}

type scoreRequest struct {
	Key     string    `json:"key"`
	Entrant string    `json:"entrant"`
	Score   *int64    `json:"score"`
	Time    time.Time `json:"time"`
}

func submitScore(service *operator.Service, r *http.Request) (any, error) {
	request, err := readBody[scoreRequest](r)
	if err != nil {
		return nil, err
	}
	// A score that was left out must not become 0, which would be the best time of all.
	if request.Score == nil {
		return nil, badRequest("the body needs a score")
	}
	entry := operator.BoardEntry{Game: r.PathValue("game"), Board: r.PathValue("board"), Entrant: request.Entrant}
	return service.SubmitScore(r.Context(), entry, request.Key, *request.Score, request.Time)
}

func showRatings(service *operator.Service, r *http.Request) (any, error) {
	limit, err := numberParameter(r, "limit")
	if err != nil {
		return nil, err
	}
	return service.Ratings(r.Context(), r.PathValue("game"), limit)
}
