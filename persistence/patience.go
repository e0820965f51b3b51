package persistence

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/rs/zerolog"
)

// JetStream's error codes that nats.go has no name for.
const (
	codeAccountFull  jetstream.ErrorCode = 10002
	codeNoPeers      jetstream.ErrorCode = 10005
	codeNotLeader    jetstream.ErrorCode = 10009
	codeServerFull   jetstream.ErrorCode = 10023
	codeNoRoom       jetstream.ErrorCode = 10047
	codeNotClustered jetstream.ErrorCode = 10074
	codeOffline      jetstream.ErrorCode = 10118
)

const (
	// firstTimeout is short because a request made during an election is never
	// answered. It grows, for storage that is only slow.
	firstTimeout = 500 * time.Millisecond
	lastTimeout  = 3 * time.Second
	attemptPause = 100 * time.Millisecond
	complainGap  = 3 * time.Second
)

var errNoJetStream = errors.New("this NATS server has no JetStream; start it with --jetstream")

// notYet is a reason to try again.
type notYet string

func (n notYet) Error() string { return string(n) }

func apiCode(err error) jetstream.ErrorCode {
	if refusal, ok := errors.AsType[*jetstream.APIError](err); ok {
		return refusal.ErrorCode
	}
	return 0
}

// persist repeats an attempt for as long as it fails in a way that passes.
func (s *Store) persist(ctx context.Context, attempt func(context.Context) error) error {
	complained := time.Now()
	for timeout := firstTimeout; ; timeout = min(timeout+timeout/4, lastTimeout) {
		bounded, cancel := context.WithTimeout(ctx, timeout)
		err := attempt(bounded)
		cancel()
		switch {
		case errors.Is(err, nats.ErrNoResponders) && s.js.Conn().IsConnected() && s.js.Conn().ConnectedClusterName() == "",
			apiCode(err) == jetstream.JSErrCodeJetStreamNotEnabled, apiCode(err) == jetstream.JSErrCodeJetStreamNotEnabledForAccount:
			return errNoJetStream
		case !passes(err):
			return err
		case errors.Is(err, context.DeadlineExceeded):
			err = notYet("storage does not answer; most of its nodes must be up, and all three the first time")
		}
		if time.Since(complained) > complainGap {
			complained = time.Now()
			zerolog.Ctx(ctx).Warn().Err(err).Msg("waiting for storage")
		}
		select {
		case <-ctx.Done():
			return fmt.Errorf("%w (%w)", err, context.Cause(ctx))
		case <-time.After(attemptPause):
		}
	}
}

func passes(err error) bool {
	if refusal, ok := errors.AsType[*jetstream.APIError](err); ok {
		switch refusal.ErrorCode {
		case codeNoPeers, codeNotLeader, codeOffline, jetstream.JSErrCodeStreamNameInUse:
			return true
		}
		return refusal.Code == http.StatusServiceUnavailable
	}
	for _, passing := range []error{
		context.DeadlineExceeded, nats.ErrNoResponders, jetstream.ErrNoStreamResponse,
		nats.ErrReconnectBufExceeded, nats.ErrConnectionReconnecting, nats.ErrDisconnected,
	} {
		if errors.Is(err, passing) {
			return true
		}
	}
	_, ok := errors.AsType[notYet](err)
	return ok
}

// lookUp returns a stream's state as its leader has it, or nil if there is no such stream.
func (s *Store) lookUp(ctx context.Context, name string) (*jetstream.StreamInfo, error) {
	return leadersInfo(s.js.Stream(ctx, name))
}

func leadersInfo(handle jetstream.Stream, err error) (*jetstream.StreamInfo, error) {
	switch {
	case errors.Is(err, jetstream.ErrStreamNotFound):
		return nil, nil
	case err != nil:
		return nil, err
	}
	info := handle.CachedInfo()
	if info.Config.Replicas > 1 && (info.Cluster == nil || info.Cluster.Leader == "") {
		return nil, notYet(info.Config.Name + " has no leader")
	}
	return info, nil
}

// toolPatience is how long a backup or restore waits for one answer: enough for an election.
const toolPatience = 15 * time.Second

// insist is persist for a command that somebody is waiting for.
func (s *Store) insist(ctx context.Context, attempt func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, toolPatience)
	defer cancel()
	return s.persist(ctx, attempt)
}

// find is lookUp, with patience.
func (s *Store) find(ctx context.Context, name string) (info *jetstream.StreamInfo, err error) {
	err = s.insist(ctx, func(ctx context.Context) (err error) {
		info, err = s.lookUp(ctx, name)
		return err
	})
	return info, err
}
