package protocol

import "encoding/json"

// Request asks for something outside battle, and is answered by exactly one [Reply]. A player's
// requests are carried out in order, except that [Say] on a channel with no history does not wait for
// the others.
//
// Any request may fail with [ErrorUnknownMessage], [ErrorBadRequest], [ErrorRateLimited] or
// [ErrorUnavailable], and one that names a game with [ErrorUnknownGame].
//
//protocol:from player
type Request struct {
	// ID is chosen by the client, to recognise the reply.
	ID uint32 `json:"id"`
	// Op is the request's name.
	Op string `json:"op"`
	// Args is an object with the request's fields.
	Args json.RawMessage `json:"args,omitempty"`
}

// Reply answers [Request], with either a result or an error.
//
//protocol:to player
type Reply struct {
	// ID is that of the request.
	ID     uint32          `json:"id"`
	Result json.RawMessage `json:"result,omitempty"`
	Error  *Error          `json:"error,omitempty"`
}

// An Op holds the arguments of a [Request] whose result is an R. Each request is a struct that
// implements it, such as [Invite] or [Buy].
type Op[R any] interface {
	// Op returns the request's name. The second value is there only to give the result's type.
	Op() (name string, result R)
}

// Done is the empty result of a request that only succeeds or fails.
type Done struct{}
