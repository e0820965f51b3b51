// Package studio runs a studio's own server code: its requests and its hooks. Package host is the public
// face of that code, and turns host.Options into a [Logic]. Start at [New].
//
// Every call of the studio's code goes through guard.go, which bounds its time and catches its panics.
// results.go delivers the results of battles to a hook.
package studio

import (
	"context"
	"encoding/json"
	"fmt"
	"time"
	"unicode/utf8"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/internal/services/chat"
	"github.com/fogline/fogline/internal/services/router"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/rulestore"
)

const (
	// requestTimeout is also the limit on Fogline's own requests.
	requestTimeout = 15 * time.Second
	// beforeTimeout limits the hooks that a player waits for.
	beforeTimeout = 5 * time.Second
	// maxResultBytes keeps a request's result well within what a socket may have queued.
	maxResultBytes = 256 << 10
)

// A Cluster is what a studio's code works on.
type Cluster struct {
	Bus         *actors.Bus
	Store       *persistence.Store
	ActiveRules func() *rulestore.Active
	Log         zerolog.Logger
}

// A Setup returns a studio's code for the node that is starting. A nil Setup has none.
type Setup func(Cluster) Logic

// Logic is a studio's code. Any hook may be nil.
type Logic struct {
	Requests     []Request
	BeforeSignIn auth.Hook
	BeforeChat   chat.Check
	AfterResult  func(context.Context, operator.Result) error
}

// A Request is one of a studio's own requests. Backends may call any of them.
type Request struct {
	Name string
	// ForPlayers is set if players may call it too. It then always has a player.
	ForPlayers bool
	// Limit, if not nil, is charged for each call that comes from a player.
	Limit  *ratelimit.Throttle
	Handle func(ctx context.Context, caller Caller, args json.RawMessage) (any, error)
}

// A Caller is a player, a backend, or a backend that acts for a player.
type Caller struct {
	player.Caller
	// Backend names the API key, or is "" if the player calls.
	Backend string
}

// A Runtime offers a studio's code to the rest of one node.
type Runtime struct {
	cluster  Cluster
	logic    Logic
	requests map[string]guardedRequest
	metrics  *metrics
}

type guardedRequest struct {
	Request
	guard *guard
}

// New sets a studio's code up.
func New(setup Setup, cluster Cluster, registry prometheus.Registerer) *Runtime {
	r := &Runtime{cluster: cluster, requests: map[string]guardedRequest{}, metrics: newMetrics(registry)}
	if setup != nil {
		r.logic = setup(cluster)
	}
	for _, request := range r.logic.Requests {
		r.requests[request.Name] = guardedRequest{request, r.metrics.newGuard(request.Name, requestTimeout)}
	}
	return r
}

// Register adds the requests that players may make to a router. To a player, the others do not exist.
func (r *Runtime) Register(to *router.Router) {
	for name, request := range r.requests {
		if request.ForPlayers {
			to.HandleNamed(name, request.callForPlayer)
		}
	}
}

func (r guardedRequest) callForPlayer(ctx context.Context, caller player.Caller, args json.RawMessage) (any, error) {
	if r.Limit != nil {
		if err := r.Limit.Spend(caller.ID); err != nil {
			return nil, err
		}
	}
	return r.call(ctx, Caller{Caller: caller}, args)
}

// call encodes the result under the guard too, because a MarshalJSON method is also the studio's code.
func (r guardedRequest) call(ctx context.Context, caller Caller, args json.RawMessage) (json.RawMessage, error) {
	return run(ctx, r.guard, func(ctx context.Context) (json.RawMessage, error) {
		result, err := r.Handle(ctx, caller, args)
		if err != nil {
			return nil, err
		}
		text, err := json.Marshal(result)
		if err == nil && (len(text) > maxResultBytes || !utf8.Valid(text)) {
			return nil, fmt.Errorf("its result of %d bytes is over %d, or not UTF-8", len(text), maxResultBytes)
		}
		return text, err
	})
}

// Find implements operator.StudioRequests.
func (r *Runtime) Find(name string) (operator.StudioRequest, bool) {
	request, found := r.requests[name]
	call := func(ctx context.Context, c operator.StudioCall) (json.RawMessage, error) {
		return request.call(ctx, Caller{Caller: player.Caller{Player: c.Player}, Backend: c.Backend}, c.Args)
	}
	return operator.StudioRequest{NeedsPlayer: request.ForPlayers, Call: call}, found
}

// BeforeSignIn returns the guarded hook, or nil.
func (r *Runtime) BeforeSignIn() auth.Hook {
	return guarded(r.metrics, "BeforeSignIn", r.logic.BeforeSignIn)
}

// BeforeChat returns the guarded hook, or nil.
func (r *Runtime) BeforeChat() chat.Check {
	return guarded(r.metrics, "BeforeChat", r.logic.BeforeChat)
}

// An amendingHook returns the text that replaces a name or a line.
type amendingHook[T any] = func(context.Context, T) (string, error)

func guarded[T any](m *metrics, name string, hook amendingHook[T]) amendingHook[T] {
	if hook == nil {
		return nil
	}
	guard := m.newGuard(name, beforeTimeout)
	return func(ctx context.Context, event T) (string, error) {
		return run(ctx, guard, func(ctx context.Context) (string, error) { return hook(ctx, event) })
	}
}
