package storage

import (
	"bytes"
	"context"
	"errors"
	"time"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/test/simulation/scheduler"
)

const (
	// maxPayload is NATS's default limit.
	maxPayload = 1 << 20
	// defaultTimeout is what nats.go gives a request whose context has no deadline.
	defaultTimeout = 5 * time.Second
	// pollEvery is how often a consumer that has caught up looks for more.
	pollEvery = 10 * time.Millisecond
)

var errTooLarge = errors.New("maximum payload exceeded")

// A client is one process's streams.Stream.
type client struct {
	storage *Storage
	process *scheduler.Process
	leader  *leader
}

// A handler is what the leader does with a request. It calls respond at most once.
type handler func(respond func(reply))

func (c *client) Spec() streams.Spec { return c.leader.spec }

func (c *client) Append(ctx context.Context, subject string, data []byte, condition streams.Condition) (uint64, error) {
	if len(data) > maxPayload {
		return 0, errTooLarge
	}
	request := Append{Subject: subject, Data: bytes.Clone(data), Condition: condition}
	if c.storage.Tamper != nil {
		c.storage.Tamper(&request)
	}
	answer := c.call(ctx, func(respond func(reply)) { c.leader.append(c.process, request, respond) })
	return answer.seq, answer.err
}

func (c *client) First(ctx context.Context, subjects string, seq uint64) (*streams.Message, error) {
	return c.readOne(ctx, func(from *messages) *streams.Message { return from.first(subjects, seq) })
}

func (c *client) Last(ctx context.Context, subjects string) (*streams.Message, error) {
	return c.readOne(ctx, func(from *messages) *streams.Message { return from.last(subjects) })
}

func (c *client) readOne(ctx context.Context, find func(*messages) *streams.Message) (*streams.Message, error) {
	answer := c.call(ctx, func(respond func(reply)) {
		respond(reply{messages: []*streams.Message{find(c.leader.readable())}})
	})
	if answer.err != nil {
		return nil, answer.err
	}
	return copyOf(answer.messages[0]), nil
}

func (c *client) Consume(
	ctx context.Context, subjects string, start streams.Start, visit func(*streams.Message, uint64) bool,
) error {
	for {
		batch, err := c.fetch(ctx, subjects, start)
		if err != nil {
			return err
		}
		for i, message := range batch {
			if !visit(copyOf(message), uint64(len(batch)-1-i)) {
				return nil
			}
			start = streams.Start{Seq: message.Seq + 1}
		}
		if err := platform.Sleep(ctx, pollEvery); err != nil {
			return err
		}
	}
}

// fetch retries, because a real consumer recovers from lost messages by itself.
func (c *client) fetch(ctx context.Context, subjects string, start streams.Start) ([]*streams.Message, error) {
	var answer reply
	err := streams.Retry(ctx, func(ctx context.Context) error {
		answer = c.call(ctx, func(respond func(reply)) {
			respond(reply{messages: c.leader.messages.list(subjects, start)})
		})
		return answer.err
	})
	return answer.messages, err
}

func (c *client) Info(ctx context.Context, subjects string) (streams.Info, error) {
	answer := c.call(ctx, func(respond func(reply)) {
		respond(reply{info: c.leader.info(c.leader.readable(), subjects)})
	})
	return answer.info, answer.err
}

func (c *client) Purge(ctx context.Context, selection streams.Selection) error {
	if c.storage.Faults.BackingUp {
		return streams.ErrBackupRunning
	}
	return c.call(ctx, func(respond func(reply)) { c.leader.purge(selection, respond) }).err
}

func (c *client) Erase(ctx context.Context, seq uint64) error {
	if c.storage.Faults.BackingUp {
		return streams.ErrBackupRunning
	}
	return c.call(ctx, func(respond func(reply)) { c.leader.erase(seq, respond) }).err
}

// NotifyErased does nothing, because nothing here keeps copies.
func (c *client) NotifyErased() {}

// call sends a request, and waits for its reply until ctx ends. The request goes on without the caller.
func (c *client) call(ctx context.Context, handle handler) reply {
	if scheduler.ProcessOf(ctx) != c.process {
		panic("a process has used the store of " + c.process.Name)
	}
	if err := ctx.Err(); err != nil {
		return reply{err: err}
	}
	if _, limited := ctx.Deadline(); !limited {
		var cancel context.CancelFunc
		ctx, cancel = platform.WithTimeout(ctx, defaultTimeout)
		defer cancel()
	}
	replies := make(chan reply, 1)
	respond := func(answer reply) {
		c.storage.sendReply(c.process, func() { replies <- answer })
	}
	if !c.process.Crashed() {
		c.storage.sendRequest(c.process, func() { c.leader.receive(handle, respond) })
	}
	answer, err := platform.Receive(ctx, replies)
	if err != nil {
		return reply{err: err}
	}
	return answer
}
