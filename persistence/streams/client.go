package streams

import (
	"context"
	"errors"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// A Client is a process's connection to JetStream. It is safe for concurrent use.
type Client struct {
	// JetStream is NATS's own client, except that publishing fails with ErrFull while a disk is full.
	JetStream jetstream.JetStream

	disks       diskState
	battlesSeen watermark
}

// NewClient returns a client that uses conn. It sends nothing yet.
func NewClient(conn *nats.Conn) (*Client, error) {
	js, err := jetstream.New(conn)
	if err != nil {
		return nil, err
	}
	c := &Client{}
	c.JetStream = fullDiskGuard{js, &c.disks}
	return c, nil
}

// Conn returns the NATS connection.
func (c *Client) Conn() *nats.Conn { return c.JetStream.Conn() }

// Open opens a stream that exists already. It waits for storage until ctx ends.
func (c *Client) Open(ctx context.Context, spec Spec) (Stream, error) {
	stream := &natsStream{client: c, spec: spec}
	err := c.Await(ctx, func(ctx context.Context) (err error) {
		stream.handle, err = c.liveHandle(ctx, spec)
		return err
	})
	if err != nil {
		return nil, err
	}
	return stream, nil
}

// OpenOrCreate is like Open, but creates the stream if it does not exist.
func (c *Client) OpenOrCreate(ctx context.Context, spec Spec) (Stream, error) {
	stream := &natsStream{client: c, spec: spec}
	config := jetstream.StreamConfig{Name: spec.Name, Subjects: []string{spec.Subjects}}
	err := c.Await(ctx, func(ctx context.Context) (err error) {
		stream.handle, err = c.liveHandle(ctx, spec)
		if errors.Is(err, jetstream.ErrStreamNotFound) {
			stream.handle, err = c.CreateReplicated(ctx, config)
		}
		return err
	})
	if err != nil {
		return nil, ExplainFull(err)
	}
	return stream, nil
}

// CreateReplicated creates a stream with three replicas, or with one if JetStream is not clustered.
func (c *Client) CreateReplicated(ctx context.Context, config jetstream.StreamConfig) (jetstream.Stream, error) {
	config.Replicas = 3
	handle, err := c.JetStream.CreateStream(ctx, config)
	if ErrorCode(err) != codeNotClustered {
		return handle, err
	}
	config.Replicas = 1
	return c.JetStream.CreateStream(ctx, config)
}

// liveHandle returns the stream that is in use, under either of its names, or
// jetstream.ErrStreamNotFound.
func (c *Client) liveHandle(ctx context.Context, spec Spec) (jetstream.Stream, error) {
	for _, name := range spec.NATSNames() {
		handle, err := c.JetStream.Stream(ctx, name)
		if ErrorCode(err) == jetstream.JSErrCodeStreamNotFound {
			continue
		}
		if err != nil || spec.isLive(handle.CachedInfo()) {
			return handle, err
		}
	}
	return nil, jetstream.ErrStreamNotFound
}

// Info returns the state of the stream with a name in NATS, as its leader has it, or nil if there is
// no such stream. It makes one attempt.
func (c *Client) Info(ctx context.Context, name string) (*jetstream.StreamInfo, error) {
	return infoFromLeader(c.JetStream.Stream(ctx, name))
}

// LiveInfo is like Info, for the stream that is in use under either of its names.
func (c *Client) LiveInfo(ctx context.Context, spec Spec) (*jetstream.StreamInfo, error) {
	return infoFromLeader(c.liveHandle(ctx, spec))
}

func infoFromLeader(handle jetstream.Stream, err error) (*jetstream.StreamInfo, error) {
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	info := handle.CachedInfo()
	if info.Config.Replicas > 1 && (info.Cluster == nil || info.Cluster.Leader == "") {
		return nil, TransientError(info.Config.Name + " has no leader")
	}
	return info, nil
}
