package httpapi

import (
	"cmp"
	"net/http"
	"strconv"
	"time"

	"github.com/fogline/fogline/internal/operator"
)

func moderationRoutes() []route {
	return []route{
		{pattern: "GET /api/v1/reports", scope: operator.ScopeReadReports, handle: listReports},
		{pattern: "GET /api/v1/reports/{report}", scope: operator.ScopeReadReports, handle: showReport},
		{pattern: "POST /api/v1/reports/{report}/close", scope: operator.ScopeModerate, handle: closeReport},
		{pattern: "PUT /api/v1/accounts/{player}/mute", scope: operator.ScopeModerate, handle: mute},
		{pattern: "DELETE /api/v1/accounts/{player}/mute", scope: operator.ScopeModerate, handle: unmute},
		{pattern: "PUT /api/v1/accounts/{player}/name", scope: operator.ScopeModerate, handle: rename},
	}
}

func listReports(service *operator.Service, r *http.Request) (any, error) {
	after, afterErr := strconv.ParseUint(cmp.Or(r.FormValue("after"), "0"), 10, 63)
	limit, limitErr := strconv.Atoi(cmp.Or(r.FormValue("limit"), "100"))
	closed, closedErr := strconv.ParseBool(cmp.Or(r.FormValue("closed"), "false"))
	if cmp.Or(afterErr, limitErr, closedErr) != nil {
		return nil, badRequest("after takes the next of an earlier page, limit a number, and closed true or false")
	}
	return service.Reports(r.Context(), operator.ReportQuery{
		Closed: closed, Player: r.FormValue("player"), Reporter: r.FormValue("reporter"), After: after, Limit: limit,
	})
}

func showReport(service *operator.Service, r *http.Request) (any, error) {
	return service.Report(r.Context(), r.PathValue("report"))
}

type closeRequest struct {
	Note string `json:"note"`
}

func closeReport(service *operator.Service, r *http.Request) (any, error) {
	request, err := readBody[closeRequest](r)
	if err != nil {
		return nil, err
	}
	return service.CloseReport(r.Context(), r.PathValue("report"), request.Note)
}

type muteRequest struct {
	// Seconds is small enough never to overflow a time.Duration.
	Seconds int32  `json:"seconds"`
	Reason  string `json:"reason"`
}

func mute(service *operator.Service, r *http.Request) (any, error) {
	request, err := readBody[muteRequest](r)
	if err != nil {
		return nil, err
	}
	length := time.Duration(request.Seconds) * time.Second
	return service.Mute(r.Context(), r.PathValue("player"), length, request.Reason)
}

func unmute(service *operator.Service, r *http.Request) (any, error) {
	return service.Unmute(r.Context(), r.PathValue("player"))
}

type renameRequest struct {
	Name string `json:"name"`
}

func rename(service *operator.Service, r *http.Request) (any, error) {
	request, err := readBody[renameRequest](r)
	if err != nil {
		return nil, err
	}
	return service.Rename(r.Context(), r.PathValue("player"), request.Name)
}
