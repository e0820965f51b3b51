package player

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
)

const (
	// errandTimeout outlasts an election among the storage nodes.
	errandTimeout = 15 * time.Second
	// maxErrands bounds a player's requests that wait their turn.
	maxErrands = 16
)

// A Desk answers the requests that must wait for storage or for other nodes.
// One player's are answered in order, off the player's actor.
type Desk map[string]func(context.Context, Visitor, json.RawMessage) (any, error)

// A Visitor is the player who asks.
type Visitor struct {
	protocol.Player
	// Address is the client's, for rate limits.
	Address string
	// Session tells this connection from the player's others.
	Session string
	// Generation is that of the connection's tokens.
	Generation int64
}

// Refusal says why the account no longer admits the visitor's connection, or is nil if it does.
func (v Visitor) Refusal(account *persistence.Account) *protocol.Error {
	if account.Keeper == v.Session {
		v.Generation = account.Generation
	}
	return account.Refusal(v.Generation, time.Now())
}

func (p *player) visitor() Visitor {
	return Visitor{p.Welcome.Player, p.Address, p.session, p.Pass.Generation}
}

// Handle has a desk answer one sort of request. The client gets an error as it
// is only if that is a protocol.Error.
func Handle[A protocol.Op[R], R any](desk Desk, answer func(context.Context, Visitor, A) (R, error)) {
	var none A
	name, _ := none.Op()
	desk[name] = func(ctx context.Context, who Visitor, text json.RawMessage) (any, error) {
		args, err := parseArgs[A](text)
		if err != nil {
			return nil, err
		}
		return answer(ctx, who, args)
	}
}

func parseArgs[A any](text json.RawMessage) (args A, err error) {
	if len(text) == 0 {
		return args, nil
	}
	if err := json.Unmarshal(text, &args); err != nil {
		return args, protocol.Error{Code: protocol.ErrorBadRequest, Message: fmt.Sprintf("the args are malformed: %.200v", err)}
	}
	return args, nil
}

// answered is the outcome of the first of a player's errands.
type answered struct {
	result any
	err    error
}

func (p *player) onErrand(ctx *actors.Context, request protocol.Request) {
	switch say, _ := (protocol.Say{}).Op(); {
	case request.Op == say:
		p.reply(ctx, request, protocol.Done{}, p.say(ctx, request))
	case p.Desk[request.Op] == nil:
		p.reply(ctx, request, nil, protocol.Error{Code: protocol.ErrorUnknownMessage, Message: fmt.Sprintf("there is no request %.40q", request.Op)})
	case len(p.errands) == maxErrands:
		p.reply(ctx, request, nil, protocol.Error{Code: protocol.ErrorRateLimited, Message: "too many requests are waiting for their answers"})
	default:
		p.errands = append(p.errands, request)
		if len(p.errands) == 1 {
			p.runErrand(ctx)
		}
	}
}

func (p *player) runErrand(ctx *actors.Context) {
	request := p.errands[0]
	who := p.visitor()
	self := ctx.Self()
	answer := p.Desk[request.Op]
	vetted := p.vetted
	untilCutOff := p.UntilCutOff
	limited, cancel := context.WithTimeout(ctx.Lifetime(), errandTimeout)
	go func() {
		defer cancel()
		limited, release := untilCutOff(limited)
		defer release()
		var outcome answered
		outcome.err = panics.Catch(func() (err error) {
			if err := vetted.await(limited); err != nil {
				return err
			}
			outcome.result, err = answer(limited, who, request.Args)
			return err
		})
		self.Send(outcome)
	}()
}

func (p *player) onAnswered(ctx *actors.Context, m answered) {
	p.reply(ctx, p.errands[0], m.result, m.err)
	p.errands = p.errands[1:]
	if len(p.errands) > 0 {
		p.runErrand(ctx)
	} else {
		p.errands = nil
	}
}

func (p *player) reply(ctx *actors.Context, request protocol.Request, result any, err error) {
	reply := protocol.Reply{ID: request.ID}
	if err == nil {
		reply.Result, err = json.Marshal(result)
	}
	if refusal, refused := errors.AsType[protocol.Error](err); refused {
		reply.Error = &refusal
	} else if err != nil {
		ctx.Log().Warn().Err(err).Str("op", request.Op).Msg("could not answer a request")
		reply.Error = &protocol.Error{Code: protocol.ErrorUnavailable, Message: "the server could not finish that; try again"}
	}
	p.tell(ctx, reply)
}
