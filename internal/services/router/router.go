// Package router passes each request of a player to the service that handles it, and sends the reply.
//
// # Adding a request
//
// First, declare the request in package protocol. Its Op method gives its name on the wire and the
// type of its result:
//
//	type Mute struct {
//		Player string `json:"player"`
//	}
//
//	func (Mute) Op() (string, Done) { return "mute", Done{} }
//
// Second, write a handler in the package under internal/services that it belongs to, and add it to
// that package's Register function:
//
//	router.Handle(r, s.mute)
//
//	func (s service) mute(ctx context.Context, caller player.Caller, args protocol.Mute) (protocol.Done, error)
//
// To rate-limit the request, also pass a [Limit] to [Handle]. A request that must work while storage
// is down uses [HandleImmediate] instead, which has a queue of its own. A whole new service
// also needs its Register called in internal/server/services.go. A test in this package fails for any
// request in protocol that a real server does not handle.
//
// Third, run "go generate ./protocol ./web", which updates the TypeScript types, the reference and the
// browser bundle. Add sample arguments for the request to test/e2e/endpoints_fuzz_test.go.
//
// # What a handler can rely on
//
// One connection's requests run one at a time, in the order in which they came, and off the player's
// actor, so a handler may wait for storage or for other nodes. Different connections' requests run
// concurrently. The context ends after 15 seconds, when the connection closes, or when the node is cut
// off from storage.
//
// To reject a request, return a protocol.Error, which the client gets as it is. Any other error, and
// any panic, is logged, and the client is told only to try again.
package router

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/protocol"
)

// A Router holds the handlers of one gateway. All must be added before the first player connects.
type Router struct {
	routes      map[string]route // by the request's name
	untilCutOff func(context.Context) (context.Context, context.CancelFunc)
}

type route struct {
	handle Handler
	// immediateIf is nil if every request on the route is ordinary.
	immediateIf func(args json.RawMessage) bool
}

// isImmediate reports whether a request waits neither for storage nor for ordinary requests.
func (r route) isImmediate(request protocol.Request) bool {
	return r.immediateIf != nil && r.immediateIf(request.Args)
}

// A Handler answers a request whose arguments have not been parsed.
type Handler func(ctx context.Context, caller player.Caller, args json.RawMessage) (any, error)

// New returns a router with no handlers. untilCutOff derives a context that also ends when the node
// is cut off from storage.
func New(untilCutOff func(context.Context) (context.Context, context.CancelFunc)) *Router {
	return &Router{routes: map[string]route{}, untilCutOff: untilCutOff}
}

// A Limit charges a player for one request, or returns the error that rejects it.
type Limit func(playerID string) error

// Handle adds the handler of the request whose arguments are an A. The limits are charged before the
// arguments are parsed. Handle panics if the request has a handler already.
func Handle[A protocol.Op[R], R any](
	r *Router, handler func(context.Context, player.Caller, A) (R, error), limits ...Limit,
) {
	handle := func(ctx context.Context, caller player.Caller, text json.RawMessage) (any, error) {
		for _, charge := range limits {
			if err := charge(caller.ID); err != nil {
				return nil, err
			}
		}
		args, err := parseArgs[A](text)
		if err != nil {
			return nil, err
		}
		return handler(ctx, caller, args)
	}
	r.add(nameOf[A](), route{handle: handle})
}

// HandleImmediate is Handle for a request that must work while storage is down, such as chat. With
// arguments for which when returns true, the handler waits only for the connection's earlier immediate
// requests. It may then run before the account has been verified, so it must not touch storage.
func HandleImmediate[A protocol.Op[R], R any](
	r *Router, handler func(context.Context, player.Caller, A) (R, error), when func(A) bool,
) {
	handle := func(ctx context.Context, caller player.Caller, text json.RawMessage) (any, error) {
		args, err := parseArgs[A](text)
		if err != nil {
			return nil, err
		}
		return handler(ctx, caller, args)
	}
	immediateIf := func(text json.RawMessage) bool {
		args, err := parseArgs[A](text)
		return err != nil || when(args)
	}
	r.add(nameOf[A](), route{handle: handle, immediateIf: immediateIf})
}

// HandleNamed is Handle for a request that package protocol does not declare, such as a studio's.
func (r *Router) HandleNamed(name string, handler Handler) { r.add(name, route{handle: handler}) }

func (r *Router) add(name string, route route) {
	if _, taken := r.routes[name]; taken {
		panic(fmt.Sprintf("router: the request %q has two handlers", name))
	}
	r.routes[name] = route
}

func nameOf[A protocol.Op[R], R any]() string {
	var args A
	name, _ := args.Op()
	return name
}

func parseArgs[A any](text json.RawMessage) (A, error) {
	var args A
	if len(text) == 0 {
		return args, nil
	}
	if err := json.Unmarshal(text, &args); err != nil {
		message := fmt.Sprintf("the args are malformed: %.200v", err)
		return args, protocol.Error{Code: protocol.ErrorBadRequest, Message: message}
	}
	return args, nil
}
