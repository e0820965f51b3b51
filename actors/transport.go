package actors

// A Transport carries encoded messages for a Bus. Production uses NATS, and the cluster simulator has
// its own. A Transport delivers a message at most once, and one sender's messages in order, even across
// subjects.
type Transport interface {
	// Start is called once, before any other method.
	Start(receiver Receiver)
	Close()

	// Send queues a message, and takes over its buffer. It never blocks.
	Send(subject, replyTo string, data *[]byte) error
	Subscribe(subject string) (Subscription, error)
	Unsubscribe(subscription Subscription)
	// NewInbox returns a subject for replies that nobody else uses.
	NewInbox() string

	Link
}

// A Link describes a node's connection to NATS.
type Link interface {
	// Subscriptions counts the subjects that the node listens to.
	Subscriptions() int
	// ServerName names the NATS server that the node is connected to.
	ServerName() string
	// Reconnects counts the times that the connection has been made again.
	Reconnects() uint64
	// Reconnecting reports whether the connection is down. It never blocks, whereas the other methods
	// wait while the NATS client dials.
	Reconnecting() bool
}

// A Subscription is a comparable value that identifies one call of Transport.Subscribe.
type Subscription any

// A Receiver is told what happens on a Transport. Its functions do not block.
type Receiver struct {
	// Deliver must be called for one message at a time.
	Deliver func(Delivery)
	// Dropped counts a message that was lost to a full queue or a broken connection.
	Dropped func()
}

// A Delivery is a message as it arrives.
type Delivery struct {
	Subscription     Subscription
	Subject, ReplyTo string
	Data             []byte
	// NoResponder is set, in place of Data, if nobody subscribes to the subject of a request.
	NoResponder bool
}
