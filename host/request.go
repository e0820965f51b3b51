package host

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"time"

	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/studio"
	"github.com/fogline/fogline/protocol"
)

// A Request is one of a studio's own requests, for [Options.Requests].
//
// Its arguments are a struct that implements [protocol.Op], so a Go client can pass the same struct to
// client.Do. Its name must have a dot, as in "stash.sell". None of Fogline's own names ever will.
//
// A handler has 15 seconds, and one connection's requests run one at a time. Its context also ends if the
// caller goes away, and a caller who got no answer repeats the request. So a handler that makes several
// changes should give each a key, and a repeat then finishes the job.
type Request struct {
	name       string
	forPlayers bool
	limit      *requestLimit
	handle     func(context.Context, *API, Caller, json.RawMessage) (any, error)
}

type requestLimit struct {
	burst int
	every time.Duration
}

// A Caller is whoever makes a request. The host has verified all of it, unlike the request's arguments.
type Caller struct {
	// Player is who calls, or whom a backend calls for. Only in a [BackendRequest] may it be empty.
	protocol.Player
	// Backend names the API key if a backend calls, and is "" if the player does.
	Backend string
	// Address is the player's IP address, or for IPv6 its network. It is "" if a backend calls.
	Address string
	// Battle is the id of the battle that the player's connection is in, or "". Team is their team in it.
	Battle string
	Team   int
}

func newCaller(c studio.Caller) Caller {
	return Caller{Player: c.Player, Backend: c.Backend, Address: c.Address, Battle: c.Battle, Team: c.Team}
}

// PlayerRequest declares a request that any signed-in player may make, with any arguments that parse.
// A backend may make it too, for a player whom it names.
func PlayerRequest[A protocol.Op[R], R any](handler func(context.Context, *API, Caller, A) (R, error)) Request {
	request := BackendRequest(handler)
	request.forPlayers = true
	return request
}

// BackendRequest declares a request that only a backend may make, over HTTP and with the scope
// requests:call. Players are told that there is no such request.
func BackendRequest[A protocol.Op[R], R any](handler func(context.Context, *API, Caller, A) (R, error)) Request {
	name := nameOf[A]()
	if handler == nil {
		return Request{name: name}
	}
	handle := func(ctx context.Context, api *API, caller Caller, text json.RawMessage) (any, error) {
		args, err := parseArgs[A](text, caller)
		if err != nil {
			return nil, err
		}
		return handler(ctx, api, caller, args)
	}
	return Request{name: name, handle: handle}
}

// Limit returns the request with a rate limit: on each gateway, a player may make a burst of calls, and then
// one every so often. Without it, only the limit on all of a connection's messages applies.
func (r Request) Limit(burst int, every time.Duration) Request {
	r.limit = &requestLimit{burst: burst, every: every}
	return r
}

func nameOf[A protocol.Op[R], R any]() string {
	args := emptyArgs[A]()
	name, _ := args.Op()
	return name
}

// emptyArgs returns the zero arguments or, if A is a pointer, a pointer to them.
func emptyArgs[A any]() (args A) {
	if t := reflect.TypeFor[A](); t.Kind() == reflect.Pointer {
		return reflect.New(t.Elem()).Interface().(A)
	}
	return args
}

// parseArgs rejects a backend's unknown keys, as the rest of the HTTP API does. It ignores a player's, as
// Fogline's own requests do, so that a newer client still works.
func parseArgs[A any](text json.RawMessage, caller Caller) (A, error) {
	args := emptyArgs[A]()
	text = bytes.TrimSpace(text)
	if len(text) == 0 || string(text) == "null" {
		return args, nil
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	if caller.Backend != "" {
		decoder.DisallowUnknownFields()
	}
	if err := decoder.Decode(&args); err != nil {
		message := fmt.Sprintf("the args are malformed: %.200v", err)
		return args, protocol.Error{Code: protocol.ErrorBadRequest, Message: message}
	}
	return args, nil
}

const maxRequestName = 64

var requestName = regexp.MustCompile(`^[a-z][a-z0-9_]*(\.[a-z0-9_]+)+$`)

func (r Request) check() error {
	switch {
	case r.handle == nil:
		return errors.New("each of Options.Requests needs a handler; make it with PlayerRequest or BackendRequest")
	case len(r.name) > maxRequestName || !requestName.MatchString(r.name):
		return fmt.Errorf(`the request %.70q needs a name like "stash.sell": up to %d lower-case letters, digits `+
			`and _, with at least one dot between them`, r.name, maxRequestName)
	case r.limit != nil && (r.limit.burst < 1 || r.limit.every <= 0):
		return fmt.Errorf("the limit of the request %q needs a burst and an interval above zero", r.name)
	case r.limit != nil && !r.forPlayers:
		return fmt.Errorf("the request %q has a limit, but only players are limited, and it is for backends", r.name)
	}
	return nil
}

func (r Request) bind(api *API) studio.Request {
	bound := studio.Request{Name: r.name, ForPlayers: r.forPlayers}
	bound.Handle = func(ctx context.Context, caller studio.Caller, args json.RawMessage) (any, error) {
		return r.handle(ctx, api, newCaller(caller), args)
	}
	if r.limit != nil {
		bound.Limit = ratelimit.New("requests of that sort", r.limit.burst, r.limit.every)
	}
	return bound
}
