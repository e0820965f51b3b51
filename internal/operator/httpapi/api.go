// Package httpapi is the HTTP API for a studio's backend, which openapi.json describes.
//
// It is a thin adapter over package operator. This file authenticates a request and turns errors
// into statuses. handlers.go has one function for each route, which parses the request and calls one verb.
package httpapi

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/protocol"
)

// Prefix starts every path of the API.
const Prefix = "/api/"

const (
	openAPIPath  = Prefix + "v1/openapi.json"
	maxBodyBytes = 64 << 10
	// requestTimeout is long enough for the storage nodes to elect a new leader.
	requestTimeout = 20 * time.Second

	// An address may send badKeyBurst wrong API keys at once, and then one every badKeyInterval.
	badKeyBurst    = 1000
	badKeyInterval = 100 * time.Millisecond
)

//go:embed openapi.json
var openAPI []byte

// A route is one operation of the API.
type route struct {
	pattern string
	// scope is the scope that the route's verb requires.
	scope  string
	handle func(*operator.Service, *http.Request) (any, error)
}

var routes = slices.Concat(documentRoutes(), moderationRoutes(), []route{
	{pattern: "GET /api/v1/accounts/{player}", scope: operator.ScopeReadAccounts, handle: showAccount},
	{pattern: "POST /api/v1/accounts/{player}/credits", scope: operator.ScopeCredit, handle: creditAccount},
	{pattern: "POST /api/v1/accounts/{player}/transactions", scope: operator.ScopeCredit, handle: transact},
	{pattern: "GET /api/v1/accounts/{player}/clan", scope: operator.ScopeReadAccounts, handle: showClanOf},
	{pattern: "GET /api/v1/clans/{clan}", scope: operator.ScopeReadAccounts, handle: showClan},
	{pattern: "POST /api/v1/battles", scope: operator.ScopeCreateBattles, handle: requestBattle},
	{pattern: "GET /api/v1/results", scope: operator.ScopeReadResults, handle: listResults},
	{pattern: "GET /api/v1/results/{battle}", scope: operator.ScopeReadResults, handle: showResult},
	{pattern: "POST /api/v1/requests/{op}", scope: operator.ScopeCallRequests, handle: callRequest},
	{pattern: "GET /api/v1/accounts/{player}/inbox", scope: operator.ScopeReadAccounts, handle: showInbox},
	{pattern: "POST /api/v1/accounts/{player}/inbox", scope: operator.ScopeSendNotices, handle: sendNotice},
	{pattern: "GET /api/v1/leaderboards/{game}", scope: operator.ScopeReadScores, handle: listLeaderboards},
	{pattern: "GET /api/v1/leaderboards/{game}/{board}", scope: operator.ScopeReadScores, handle: showScores},
	{pattern: "POST /api/v1/leaderboards/{game}/{board}", scope: operator.ScopeSubmitScores, handle: submitScore},
	{pattern: "GET /api/v1/ratings/{game}", scope: operator.ScopeReadScores, handle: showRatings},
})

type api struct {
	config  operator.Config
	proxies ratelimit.Proxies
	badKeys *ratelimit.Throttle
	log     zerolog.Logger
}

// New returns the handler for the paths under Prefix. config.Store must be set.
func New(config operator.Config, proxies ratelimit.Proxies, log zerolog.Logger) http.Handler {
	a := &api{
		config:  config,
		proxies: proxies,
		badKeys: ratelimit.New("wrong API keys from this address", badKeyBurst, badKeyInterval),
		log:     log,
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET "+openAPIPath, func(w http.ResponseWriter, _ *http.Request) {
		writeJSON(w, http.StatusOK, json.RawMessage(openAPI))
	})
	for _, route := range routes {
		mux.HandleFunc(route.pattern, func(w http.ResponseWriter, r *http.Request) { a.serve(route, w, r) })
	}
	return mux
}

func (a *api) serve(route route, w http.ResponseWriter, r *http.Request) {
	ctx, cancel := context.WithTimeout(r.Context(), requestTimeout)
	defer cancel()
	r.Body = http.MaxBytesReader(w, r.Body, maxBodyBytes)
	result, err := a.call(route, r.WithContext(ctx))
	if err != nil {
		a.writeError(w, route, err)
		return
	}
	writeJSON(w, http.StatusOK, result)
}

func (a *api) call(route route, r *http.Request) (any, error) {
	caller, err := a.authenticate(r)
	if err != nil {
		return nil, err
	}
	// The verb checks the scope too. Checking it before the request is parsed makes a key that lacks
	// the scope get 403 even if its request is also malformed.
	if err := caller.Require(route.scope); err != nil {
		return nil, err
	}
	return route.handle(operator.New(a.config, caller), r)
}

// authenticate charges the address's rate limit before it checks the key, and refunds it unless the
// key is wrong. Charging afterwards would let many concurrent guesses pass the limit.
func (a *api) authenticate(r *http.Request) (operator.Caller, error) {
	address := a.proxies.Address(r)
	if err := a.badKeys.Spend(address); err != nil {
		return operator.Caller{}, err
	}
	scheme, secret, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		secret = ""
	}
	caller, err := operator.Authenticate(r.Context(), a.config.Store, secret)
	if rejection, _ := errors.AsType[protocol.Error](err); rejection.Code == operator.ErrorUnauthorized {
		rejection.Message += "; send Authorization: Bearer KEY"
		return operator.Caller{}, rejection
	}
	a.badKeys.Refund(address)
	return caller, err
}

// statusByCode gives the HTTP status of an error code. Any code that is not listed gets 400.
var statusByCode = map[string]int{
	operator.ErrorUnauthorized:   http.StatusUnauthorized,
	operator.ErrorForbidden:      http.StatusForbidden,
	protocol.ErrorNotFound:       http.StatusNotFound,
	operator.ErrorConflict:       http.StatusConflict,
	protocol.ErrorNameTaken:      http.StatusConflict,
	protocol.ErrorBanned:         http.StatusConflict,
	protocol.ErrorTooLittleMoney: http.StatusConflict,
	protocol.ErrorTooFewItems:    http.StatusConflict,
	protocol.ErrorInventoryFull:  http.StatusConflict,
	protocol.ErrorRateLimited:    http.StatusTooManyRequests,
	protocol.ErrorUnavailable:    http.StatusServiceUnavailable,
}

// writeError sends an error that has a code as it is. Any other error is internal: it is logged,
// and the client is only told to retry.
func (a *api) writeError(w http.ResponseWriter, route route, err error) {
	body, hasCode := errors.AsType[protocol.Error](err)
	if !hasCode {
		a.log.Warn().Err(err).Str("route", route.pattern).Msg("could not answer the API")
		body = protocol.Error{
			Code:    protocol.ErrorUnavailable,
			Message: "the server could not finish that; repeat the same request",
		}
	}
	status, listed := statusByCode[body.Code]
	switch {
	case !listed:
		status = http.StatusBadRequest
	case status == http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case body.RetryAfter > 0:
		w.Header().Set("Retry-After", fmt.Sprint(body.RetryAfter))
	}
	writeJSON(w, status, body)
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // It fails only if the client has gone.
}
