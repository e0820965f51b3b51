package router

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/protocol"
)

const (
	// requestTimeout is longer than an election among the storage nodes.
	requestTimeout = 15 * time.Second
	// maxPending bounds the unanswered requests in one lane, including the one that is running.
	maxPending = 16
)

var (
	errQueueFull = protocol.Error{
		Code:    protocol.ErrorRateLimited,
		Message: "too many requests are waiting for their answers",
	}
	errUnavailable = protocol.Error{
		Code:    protocol.ErrorUnavailable,
		Message: "the server could not finish that; try again",
	}
)

// A queue runs one connection's requests in order, in two lanes that do not wait for each other. Only
// the player's actor touches it, so it needs no lock, and it has a goroutine only while a handler is running.
type queue struct {
	router              *Router
	client              player.Client
	ordinary, immediate lane
}

// A lane holds requests that have no reply yet. The first is running.
type lane []job

type job struct {
	request protocol.Request
	// done takes the outcome, on the actor.
	done func(result any, err error)
}

// NewQueue returns the queue for one connection's requests.
func (r *Router) NewQueue(client player.Client) player.RequestQueue {
	return &queue{router: r, client: client}
}

func (q *queue) Busy() bool { return len(q.ordinary)+len(q.immediate) > 0 }

func (q *queue) Submit(request protocol.Request) {
	q.Ask(request, func(result any, err error) { q.reply(request, result, err) })
}

func (q *queue) Ask(request protocol.Request, done func(result any, err error)) {
	route, known := q.router.routes[request.Op]
	pending := &q.ordinary
	if route.isImmediate(request) {
		pending = &q.immediate
	}
	switch {
	case !known:
		message := fmt.Sprintf("there is no request %.40q", request.Op)
		done(nil, protocol.Error{Code: protocol.ErrorUnknownMessage, Message: message})
	case len(*pending) == maxPending:
		done(nil, errQueueFull)
	default:
		*pending = append(*pending, job{request, done})
		if len(*pending) == 1 {
			q.startFirst(pending)
		}
	}
}

// startFirst runs a lane's first request on a goroutine, which posts the outcome back to the actor.
func (q *queue) startFirst(pending *lane) {
	request := (*pending)[0].request
	caller := q.client.Caller()
	lifetime := q.client.Lifetime()
	platform.Go(lifetime, func() {
		result, err := q.router.run(lifetime, caller, request)
		q.client.Post(func() { q.finishFirst(pending, result, err) })
	})
}

func (q *queue) finishFirst(pending *lane, result any, err error) {
	(*pending)[0].done(result, err)
	*pending = (*pending)[1:]
	if len(*pending) == 0 {
		*pending = nil // An idle player keeps no memory here.
		return
	}
	q.startFirst(pending)
}

// run calls a request's handler within the time limit, and turns a panic into an error.
func (r *Router) run(ctx context.Context, caller player.Caller, request protocol.Request) (result any, err error) {
	ctx, cancel := platform.WithTimeout(ctx, requestTimeout)
	defer cancel()
	route := r.routes[request.Op]
	if !route.isImmediate(request) {
		var release context.CancelFunc
		ctx, release = r.untilCutOff(ctx)
		defer release()
		if err := caller.AwaitVerified(ctx); err != nil {
			return nil, err
		}
	}
	err = panics.Catch(func() (err error) {
		result, err = route.handle(ctx, caller, request.Args)
		return err
	})
	return result, err
}

// reply shows the client an error only if it is a protocol.Error, since any other may hold internal details.
func (q *queue) reply(request protocol.Request, result any, err error) {
	reply := protocol.Reply{ID: request.ID}
	if err == nil {
		reply.Result, err = json.Marshal(result)
	}
	if rejection, rejected := errors.AsType[protocol.Error](err); rejected {
		reply.Error = &rejection
	} else if err != nil {
		q.client.Log().Warn().Err(err).Str("op", request.Op).Msg("could not answer a request")
		reply.Error = new(errUnavailable)
	}
	q.client.Reply(reply)
}
