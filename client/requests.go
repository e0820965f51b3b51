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

// checkSize rejects a request for which the server would close the socket.
func checkSize(request protocol.Request) error {
	limit, code := protocol.MaxMessageBytes, protocol.ErrorBadRequest
	if save, _ := (protocol.Save{}).Op(); request.Op == save {
		limit, code = protocol.MaxSaveBytes, protocol.ErrorTooLarge
	}
	text, err := protocol.MarshalMessage(request)
	if len(text) > limit {
		return protocol.Error{Code: code, Message: fmt.Sprintf("that is too long to send; the most is %d bytes", limit)}
	}
	return err
}

// Do sends a request, such as [protocol.Invite], and waits for its result. If the server rejects the
// request, the error is a [protocol.Error]. If the client is reconnecting, Do waits for that first.
//
// Call it from the goroutine that calls Next. Views that arrive meanwhile are dropped, and other
// updates are queued for Next.
func Do[R any](ctx context.Context, c *Client, op protocol.Op[R]) (R, error) {
	name, result := op.Op()
	args, err := json.Marshal(op)
	if err != nil {
		return result, err
	}
	if _, listsFriends := any(op).(protocol.ListFriends); listsFriends {
		c.options.followFriends = true
	}
	c.lastRequestID++
	request := protocol.Request{ID: c.lastRequestID, Op: name, Args: args}
	if err := checkSize(request); err != nil {
		return result, err
	}
	sent := false
	for {
		if !sent && c.reconnected == nil {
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
				continue // It answers an earlier call, which gave up waiting.
			}
			if u.Error != nil {
				return result, *u.Error
			}
			if err := json.Unmarshal(u.Result, &result); err != nil {
				return result, fmt.Errorf("read the result of %s: %w", name, err)
			}
			// A request that returns tokens has revoked the old ones.
			if tokens, isTokens := any(result).(protocol.Tokens); isTokens {
				c.storeTokens(tokens)
			}
			return result, nil
		case Reconnecting:
			c.queued = append(c.queued, u)
			if sent {
				return result, ErrUnanswered
			}
		default:
			c.queued = append(c.queued, u)
		}
	}
}
