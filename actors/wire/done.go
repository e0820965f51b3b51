package wire

import (
	"errors"

	"github.com/fogline/fogline/protocol"
)

// Done is the reply to any request that either succeeds or fails, and returns no data.
type Done struct {
	Error string `json:"error,omitempty"`
	// Code is a protocol error code. It is set if the error may be shown to a client.
	Code string `json:"code,omitempty"`
}

// DoneWith returns the Done that carries err, which may be nil.
func DoneWith(err error) *Done {
	if err != nil {
		clientErr, _ := errors.AsType[protocol.Error](err)
		return &Done{Error: err.Error(), Code: clientErr.Code}
	}
	return &Done{}
}
