package protocol

import "encoding/json"

// Request asks for something outside battle, and is answered by one Reply with the same ID.
type Request struct {
	ID   uint32          `json:"id"`
	Op   string          `json:"op"`
	Args json.RawMessage `json:"args,omitempty"`
}

// Reply has a request's result, or else its error.
type Reply struct {
	ID     uint32          `json:"id"`
	Result json.RawMessage `json:"result,omitempty"`
	Error  *Error          `json:"error,omitempty"`
}

// An Op is the arguments of a Request whose result is an R.
type Op[R any] interface {
	// Op returns the request's name. The other value only gives the result's type.
	Op() (name string, result R)
}

// Done is the result of a request that has none.
type Done struct{}

// Codes in the Error of any Reply.
const (
	ErrorBadRequest  = "bad_request"
	ErrorRateLimited = "rate_limited"
	ErrorNotFound    = "not_found"
)

func (Request) messageType() string { return "request" }
func (Reply) messageType() string   { return "reply" }
