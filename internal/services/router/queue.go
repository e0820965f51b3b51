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
	// maxPending bounds one connection's unanswered requests, including the one that is running.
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

// A queue runs one connection's requests in order. Only the player's actor touches it, so it needs
// no lock, and it has a goroutine only while a handler is running.
type queue struct {
	router  *Router
	client  player.Client
	pending []protocol.Request // the first is running
}

// NewQueue returns the queue for one connection's requests.
func (r *Router) NewQueue(client player.Client) player.RequestQueue {
	return &queue{router: r, client: client}
}

func (q *queue) Busy() bool { return len(q.pending) > 0 }

func (q *queue) Submit(request protocol.Request) {
	route, known := q.router.routes[request.Op]
	switch {
	case !known:
		message := fmt.Sprintf("there is no request %.40q", request.Op)
		q.reply(request, nil, protocol.Error{Code: protocol.ErrorUnknownMessage, Message: message})
	case route.immediate:
		result, err := route.handle(context.Background(), q.client.Caller(), request.Args)
		q.reply(request, result, err)
	case len(q.pending) == maxPending:
		q.reply(request, nil, errQueueFull)
	default:
		q.pending = append(q.pending, request)
		if len(q.pending) == 1 {
			q.startFirst()
		}
	}
}

// startFirst runs the first pending request on a goroutine, which posts the outcome back to the actor.
func (q *queue) startFirst() {
	request := q.pending[0]
	caller := q.client.Caller()
	lifetime := q.client.Lifetime()
	platform.Go(lifetime, func() {
		result, err := q.router.run(lifetime, caller, request)
		q.client.Post(func() { q.finishFirst(result, err) })
	})
}

func (q *queue) finishFirst(result any, err error) {
	q.reply(q.pending[0], result, err)
	q.pending = q.pending[1:]
	if len(q.pending) == 0 {
		q.pending = nil // An idle player keeps no memory here.
		return
	}
	q.startFirst()
}

// run calls a request's handler within the time limit, and turns a panic into an error.
func (r *Router) run(ctx context.Context, caller player.Caller, request protocol.Request) (result any, err error) {
	ctx, cancel := platform.WithTimeout(ctx, requestTimeout)
	defer cancel()
	ctx, release := r.untilCutOff(ctx)
	defer release()
	if err := caller.AwaitVerified(ctx); err != nil {
		return nil, err
	}
	err = panics.Catch(func() (err error) {
		result, err = r.routes[request.Op].handle(ctx, caller, request.Args)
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
