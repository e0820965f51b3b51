package backup

import (
	"context"
	"encoding/json"
	"errors"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/persistence/streams"
)

// storage is the JetStream that is being backed up or restored.
type storage struct {
	*streams.Client
}

func connect(conn *nats.Conn) (storage, error) {
	client, err := streams.NewClient(conn)
	return storage{client}, err
}

// awaitBriefly is like Await, but gives up after streams.ToolTimeout, because an operator is waiting.
func (s storage) awaitBriefly(ctx context.Context, attempt func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, streams.ToolTimeout)
	defer cancel()
	return s.Await(ctx, attempt)
}

// awaitInfo is like Info, but waits out an election.
func (s storage) awaitInfo(ctx context.Context, name string) (info *jetstream.StreamInfo, err error) {
	err = s.awaitBriefly(ctx, func(ctx context.Context) (err error) {
		info, err = s.Info(ctx, name)
		return err
	})
	return info, err
}

// awaitLiveInfo is like LiveInfo, but waits out an election.
func (s storage) awaitLiveInfo(ctx context.Context, spec streams.Spec) (info *jetstream.StreamInfo, err error) {
	err = s.awaitBriefly(ctx, func(ctx context.Context) (err error) {
		info, err = s.LiveInfo(ctx, spec)
		return err
	})
	return info, err
}

// awaitMessage returns a message that a stream had a moment ago, and waits out an election.
func (s storage) awaitMessage(
	ctx context.Context, stream jetstream.Stream, seq uint64,
) (message *jetstream.RawStreamMsg, err error) {
	err = s.awaitBriefly(ctx, func(ctx context.Context) (err error) {
		message, err = stream.GetMsg(ctx, seq)
		return err
	})
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return nil, errDisturbed
	}
	return message, err
}

// deleteIfExists makes one attempt to delete the stream with a name in NATS.
func (s storage) deleteIfExists(ctx context.Context, name string) error {
	if err := s.JetStream.DeleteStream(ctx, name); !errors.Is(err, jetstream.ErrStreamNotFound) {
		return err
	}
	return nil
}

// callAPI makes one of the JetStream requests for which nats.go has no method.
func (s storage) callAPI(ctx context.Context, verb string, request, response any) error {
	data, err := json.Marshal(request)
	if err != nil {
		return err
	}
	reply, err := s.request(ctx, jetstream.DefaultAPIPrefix+verb, data)
	if err != nil {
		return err
	}
	return json.Unmarshal(reply, response)
}

// request returns JetStream's reply to a message, or the error that the reply holds.
func (s storage) request(ctx context.Context, subject string, data []byte) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, streams.ToolTimeout)
	defer cancel()
	reply, err := s.Conn().RequestWithContext(ctx, subject, data)
	if err != nil {
		return nil, err
	}
	var rejection struct{ Error *jetstream.APIError }
	if json.Unmarshal(reply.Data, &rejection) == nil && rejection.Error != nil {
		return nil, rejection.Error
	}
	return reply.Data, nil
}
