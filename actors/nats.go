package actors

import (
	"errors"
	"sync"
	"sync/atomic"

	"github.com/nats-io/nats.go"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors/wire"
)

const (
	// natsQueueSize is the capacity of the inbox and of the outbox. Further messages are dropped.
	natsQueueSize = 1 << 15
	// maxOutboxBytes bounds the bytes that may wait for a stalled connection.
	maxOutboxBytes = 4 * wire.MaxMessage
)

var errOutboxFull = errors.New("too many messages are waiting for NATS")

// natsTransport is the Transport of production. One goroutine receives every subject, and another
// sends: the NATS client can block on a stalled connection, and a tick must not wait for that.
type natsTransport struct {
	conn     *nats.Conn
	log      zerolog.Logger
	receiver Receiver

	inbox       chan *nats.Msg
	outbox      chan outgoing
	outboxBytes atomic.Int64

	reconnecting atomic.Bool
	quit         chan struct{}
	goroutines   sync.WaitGroup
}

type outgoing struct {
	subject, replyTo string
	data             *[]byte
}

func newNATSTransport(conn *nats.Conn, log zerolog.Logger) *natsTransport {
	return &natsTransport{
		conn:   conn,
		log:    log,
		inbox:  make(chan *nats.Msg, natsQueueSize),
		outbox: make(chan outgoing, natsQueueSize),
		quit:   make(chan struct{}),
	}
}

func (t *natsTransport) Start(receiver Receiver) {
	t.receiver = receiver
	t.conn.SetErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) {
		if errors.Is(err, nats.ErrSlowConsumer) {
			receiver.Dropped() // NATS reports a whole series of drops only once.
		}
		t.log.Warn().Err(err).Msg("NATS reports an error")
	})
	t.goroutines.Go(t.receiveLoop)
	t.goroutines.Go(t.sendLoop)
	changes := t.conn.StatusChanged(nats.CONNECTED, nats.RECONNECTING)
	t.goroutines.Go(func() { t.trackConnectionState(changes) })
}

func (t *natsTransport) Close() {
	t.conn.Close()
	close(t.quit)
	t.goroutines.Wait()
}

func (t *natsTransport) NewInbox() string   { return t.conn.NewInbox() }
func (t *natsTransport) Subscriptions() int { return t.conn.NumSubscriptions() }
func (t *natsTransport) ServerName() string { return t.conn.ConnectedServerName() }
func (t *natsTransport) Reconnects() uint64 { return t.conn.Stats().Reconnects }
func (t *natsTransport) Reconnecting() bool { return t.reconnecting.Load() }

func (t *natsTransport) Subscribe(subject string) (Subscription, error) {
	return t.conn.ChanSubscribe(subject, t.inbox)
}

// Unsubscribe works in the background while the connection is down. The NATS client blocks the call
// for as long as it dials, which would hold up all the player actors on the caller's worker.
func (t *natsTransport) Unsubscribe(subscription Subscription) {
	// It fails only once the connection is closed.
	end := func() { _ = subscription.(*nats.Subscription).Unsubscribe() }
	if t.Reconnecting() {
		go end()
	} else {
		end()
	}
}

func (t *natsTransport) trackConnectionState(changes <-chan nats.Status) {
	for {
		select {
		case status := <-changes:
			t.reconnecting.Store(status == nats.RECONNECTING)
		case <-t.quit:
			return
		}
	}
}

func (t *natsTransport) receiveLoop() {
	for {
		select {
		case msg := <-t.inbox:
			t.receiver.Deliver(Delivery{
				Subscription: msg.Sub,
				Subject:      msg.Subject,
				ReplyTo:      msg.Reply,
				Data:         msg.Data,
				NoResponder:  msg.Header.Get("Status") == "503",
			})
		case <-t.quit:
			return
		}
	}
}

func (t *natsTransport) Send(subject, replyTo string, data *[]byte) error {
	size := int64(len(*data))
	if t.outboxBytes.Add(size) <= maxOutboxBytes {
		select {
		case t.outbox <- outgoing{subject: subject, replyTo: replyTo, data: data}:
			return nil
		default:
		}
	}
	t.outboxBytes.Add(-size)
	t.receiver.Dropped()
	return errOutboxFull
}

func (t *natsTransport) sendLoop() {
	for {
		select {
		case out := <-t.outbox:
			// A failure means that the connection is down, which its handlers log. Counting the
			// loss is enough, because senders repeat the messages that matter.
			if t.write(out) != nil {
				t.receiver.Dropped()
			}
			t.outboxBytes.Add(-int64(len(*out.data)))
			encodeBuffers.Put(out.data)
		case <-t.quit:
			return
		}
	}
}

// write gives a message to NATS, in chunks if it exceeds the server's payload limit.
func (t *natsTransport) write(out outgoing) error {
	limit := int(t.conn.MaxPayload())
	if len(*out.data) <= limit {
		return t.conn.PublishMsg(&nats.Msg{Subject: out.subject, Reply: out.replyTo, Data: *out.data})
	}
	for chunk := range wire.Split(*out.data, limit) {
		if err := t.conn.PublishMsg(&nats.Msg{Subject: out.subject, Reply: out.replyTo, Data: chunk}); err != nil {
			return err
		}
	}
	return nil
}
