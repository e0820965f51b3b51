package client

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/fogline/fogline/protocol"
)

// ErrUnanswered means that the connection was lost before a request's answer
// came, so it may or may not have been carried out. Repeating it is safe.
var ErrUnanswered = errors.New("the connection was lost before the answer came")

// Do sends a request, such as [protocol.Invite], and waits for its result. A
// refusal is a [protocol.Error]. Between two connections it first waits for the next.
//
// Call it from the goroutine that calls Next. Updates that come meanwhile are
// kept for Next, all but views.
func Do[R any](ctx context.Context, c *Client, op protocol.Op[R]) (R, error) {
	name, result := op.Op()
	args, err := json.Marshal(op)
	if err != nil {
		return result, err
	}
	c.requests++
	request := protocol.Request{ID: c.requests, Op: name, Args: args}
	for sent := false; ; {
		if !sent && c.redial == nil {
			if err := c.out.sendNow(request); err != nil && !errors.Is(err, ErrReconnecting) {
				return result, err
			}
			sent = true
		}
		update, err := c.receive(ctx)
		switch u := update.(type) {
		case nil:
			return result, err
		case *View:
		case protocol.Reply:
			if u.ID != request.ID {
				continue // Its Do has given up.
			}
			if u.Error != nil {
				return result, *u.Error
			}
			if err := json.Unmarshal(u.Result, &result); err != nil {
				return result, fmt.Errorf("read the result of %s: %w", name, err)
			}
			if tokens, revoked := any(result).(protocol.Tokens); revoked {
				c.keep(tokens)
			}
			return result, nil
		case Reconnecting:
			c.kept = append(c.kept, u)
			if sent {
				return result, ErrUnanswered
			}
		default:
			c.kept = append(c.kept, u)
		}
	}
}
