package streams

import (
	"context"
	"errors"
	"net/http"
	"slices"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// These are JetStream's error codes that nats.go has no name for.
const (
	codeAccountFull  jetstream.ErrorCode = 10002
	codeNoPeers      jetstream.ErrorCode = 10005
	codeNotLeader    jetstream.ErrorCode = 10009
	codeServerFull   jetstream.ErrorCode = 10023
	codeNoRoom       jetstream.ErrorCode = 10047
	codeNotClustered jetstream.ErrorCode = 10074
	codeOffline      jetstream.ErrorCode = 10118
)

// ErrorCode returns the code with which JetStream rejected a request, or 0 for any other error.
func ErrorCode(err error) jetstream.ErrorCode {
	if rejection, ok := errors.AsType[*jetstream.APIError](err); ok {
		return rejection.ErrorCode
	}
	return 0
}

// isConflict reports whether a publish was rejected because the subject's last message was not the
// expected one.
func isConflict(err error) bool {
	code := ErrorCode(err)
	return code == jetstream.JSErrCodeStreamWrongLastSequence ||
		code == jetstream.JSErrCodeStreamWrongLastSequenceConstant
}

// A TransientError is a failure that should clear by itself. Return one to make Await try again.
type TransientError string

func (e TransientError) Error() string { return string(e) }

var transientNATSErrors = []error{
	context.DeadlineExceeded,
	jetstream.ErrNoStreamResponse,
	nats.ErrConnectionReconnecting,
	nats.ErrDisconnected,
	nats.ErrNoResponders,
	nats.ErrReconnectBufExceeded,
}

// IsTransient reports whether an error should clear by itself, as those of an election or a
// reconnection do.
func IsTransient(err error) bool {
	if rejection, ok := errors.AsType[*jetstream.APIError](err); ok {
		switch rejection.ErrorCode {
		case codeNoPeers, codeNotLeader, codeOffline, jetstream.JSErrCodeStreamNameInUse:
			return true
		}
		return rejection.Code == http.StatusServiceUnavailable
	}
	if _, ok := errors.AsType[TransientError](err); ok {
		return true
	}
	return slices.ContainsFunc(transientNATSErrors, func(target error) bool { return errors.Is(err, target) })
}
