// Package httpapi is the HTTP API for a studio's backend. openapi.json describes it.
package httpapi

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/protocol"
)

// Prefix leads every path of the API.
const Prefix = "/api/"

const (
	descriptionPath = Prefix + "v1/openapi.json"
	maxBody         = 64 << 10
	// timeout outlasts an election among the storage nodes.
	timeout        = 20 * time.Second
	errorForbidden = "forbidden"
)

//go:embed openapi.json
var description []byte

// A route is one operation, and the scope that a key needs for it.
type route struct {
	pattern, scope string
	answer         func(operator.Office, *http.Request) (any, error)
}

var routes = []route{
	{"GET /api/v1/accounts/{player}", operator.ScopeReadAccounts, showAccount},
	{"POST /api/v1/accounts/{player}/credits", operator.ScopeCredit, credit},
	{"POST /api/v1/battles", operator.ScopeCreateBattles, createBattle},
	{"GET /api/v1/results", operator.ScopeReadResults, listResults},
	{"GET /api/v1/results/{battle}", operator.ScopeReadResults, showResult},
}

type api struct {
	office    operator.Office
	proxies   ratelimit.Proxies
	wrongKeys *ratelimit.Throttle
	log       zerolog.Logger
}

// New returns the handler for Prefix.
func New(office operator.Office, proxies ratelimit.Proxies, log zerolog.Logger) http.Handler {
	a := &api{office, proxies, ratelimit.New("wrong API keys from this address", 1000, 100*time.Millisecond), log}
	mux := http.NewServeMux()
	mux.HandleFunc("GET "+descriptionPath, func(w http.ResponseWriter, _ *http.Request) { write(w, http.StatusOK, json.RawMessage(description)) })
	for _, route := range routes {
		mux.HandleFunc(route.pattern, func(w http.ResponseWriter, r *http.Request) {
			ctx, cancel := context.WithTimeout(r.Context(), timeout)
			defer cancel()
			r.Body = http.MaxBytesReader(w, r.Body, maxBody)
			if result, err := a.answer(route, r.WithContext(ctx)); err != nil {
				a.fail(w, route, err)
			} else {
				write(w, http.StatusOK, result)
			}
		})
	}
	return mux
}

func (a *api) answer(route route, r *http.Request) (any, error) {
	address := a.proxies.Address(r)
	if err := a.wrongKeys.Spend(address); err != nil {
		return nil, err
	}
	scheme, text, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		text = ""
	}
	key, err := a.office.Authenticate(r.Context(), text)
	if refusal, _ := errors.AsType[protocol.Error](err); refusal.Code != operator.ErrorUnauthorized {
		a.wrongKeys.Refund(address)
	}
	switch {
	case err != nil:
		return nil, err
	case !slices.Contains(key.Scopes, route.scope):
		return nil, protocol.Error{Code: errorForbidden, Message: "this needs a key with the scope " + route.scope}
	}
	office := a.office
	office.By = "key:" + key.ID
	return route.answer(office, r)
}

// statuses has every code but those of a bad request.
var statuses = map[string]int{
	operator.ErrorUnauthorized: http.StatusUnauthorized,
	errorForbidden:             http.StatusForbidden,
	protocol.ErrorNotFound:     http.StatusNotFound,
	operator.ErrorConflict:     http.StatusConflict,
	protocol.ErrorBanned:       http.StatusConflict,
	protocol.ErrorRateLimited:  http.StatusTooManyRequests,
	protocol.ErrorUnavailable:  http.StatusServiceUnavailable,
}

func (a *api) fail(w http.ResponseWriter, route route, err error) {
	refusal, refused := errors.AsType[protocol.Error](err)
	if !refused {
		a.log.Warn().Err(err).Str("route", route.pattern).Msg("could not answer the API")
		refusal = protocol.Error{Code: protocol.ErrorUnavailable, Message: "the server could not finish that; repeat the same request"}
	}
	status, listed := statuses[refusal.Code]
	switch {
	case !listed:
		status = http.StatusBadRequest
	case status == http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case refusal.RetryAfter > 0:
		w.Header().Set("Retry-After", fmt.Sprint(refusal.RetryAfter))
	}
	write(w, status, refusal)
}

func write(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // It fails only if the client has gone.
}

// read refuses unknown keys, since a misspelt one would otherwise pass for its default.
func read[T any](r *http.Request) (body T, err error) {
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&body); err != nil {
		return body, badRequest("the body must be one JSON object of up to %d bytes, as %s describes: %.200v", maxBody, descriptionPath, err)
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return body, badRequest("something follows the body's JSON object")
	}
	return body, nil
}

func badRequest(format string, args ...any) error {
	return protocol.Error{Code: protocol.ErrorBadRequest, Message: fmt.Sprintf(format, args...)}
}
