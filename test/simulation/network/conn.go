package network

import (
	"bytes"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/internal/platform"
)

// These follow the settings of the real NATS client and of broker.Monitor.
const (
	pingEvery   = 300 * time.Millisecond
	pingsMissed = 4
	redialEvery = 100 * time.Millisecond
	// probesMissed is how many pings a server may miss before the node stops counting it.
	probesMissed = 3
)

// A Conn is a process's connection to NATS. It reconnects by itself, and buffers nothing meanwhile.
type Conn struct {
	Endpoint
	network  *Network
	receiver actors.Receiver
	// embedded is the server in the same process, if any. The connection then uses no other.
	embedded      *Server
	subscriptions map[string]*subscription // by subject
	reconnects    uint64
	closed        bool

	// These are nil while the connection is down.
	server  *Server
	session *session
	out     *Stream

	pingsMissed int
	// probesMissed counts, for each server that the connection has lately reached, the pings since.
	probesMissed map[*Machine]int
}

type subscription struct{ subject string }

// Dial returns a connection for a process, which has an embedded server or else nil.
func (n *Network) Dial(from Endpoint, embedded *Server) *Conn {
	return &Conn{
		Endpoint:      from,
		network:       n,
		embedded:      embedded,
		subscriptions: map[string]*subscription{},
		probesMissed:  map[*Machine]int{},
	}
}

// Start implements actors.Transport.
func (c *Conn) Start(receiver actors.Receiver) {
	c.receiver = receiver
	c.dial()
	c.ping()
	every(c.Process, pingEvery, c.ping)
}

// Close implements actors.Transport. It is also what happens to the connection when its process crashes.
func (c *Conn) Close() {
	c.closed = true
	c.hangUp()
}

// dial connects to one of the servers that reach the most others, and tries until there is one.
func (c *Conn) dial() {
	if c.closed {
		return
	}
	server := c.bestServer()
	if server == nil {
		c.Process.AfterFunc(c.network.scheduler.Between(redialEvery, 2*redialEvery), c.dial)
		return
	}
	client := &session{
		conn:          c,
		out:           c.network.NewStream(server.Endpoint, c.Endpoint),
		subscriptions: map[string]*subscription{},
	}
	server.clients = append(server.clients, client)
	c.server = server
	c.session = client
	c.out = c.network.NewStream(c.Endpoint, server.Endpoint)
	c.pingsMissed = 0
	for _, subject := range slices.Sorted(maps.Keys(c.subscriptions)) {
		c.sendSubscription(subject)
	}
}

func (c *Conn) bestServer() (best *Server) {
	if c.embedded != nil {
		return c.embedded
	}
	for _, i := range c.network.scheduler.Rand.Perm(len(c.network.servers)) {
		server := c.network.servers[i]
		if c.network.answers(c.Machine, server.Endpoint) && (best == nil || server.Reach() > best.Reach()) {
			best = server
		}
	}
	return best
}

func (c *Conn) hangUp() {
	if c.server == nil {
		return
	}
	server := c.server
	client := c.session
	c.out.Abort(func() { server.dropClient(client) })
	c.server = nil
	c.session = nil
	c.out = nil
}

func (c *Conn) reconnect() {
	c.hangUp()
	c.reconnects++
	// The first attempt has no pause, so this is only the handshake.
	c.Process.AfterFunc(c.network.scheduler.Between(time.Millisecond, 5*time.Millisecond), c.dial)
}

// Reset breaks the connection as a firewall or a proxy does. Both ends notice at once.
func (c *Conn) Reset() { c.reconnect() }

func (c *Conn) onClosedByServer(client *session) {
	if client == c.session {
		c.reconnect()
	}
}

// ping leaves a server that is silent or has lost its peers, and counts the servers that it reaches.
func (c *Conn) ping() {
	for machine := range c.probesMissed {
		c.probesMissed[machine]++
	}
	maps.DeleteFunc(c.probesMissed, func(_ *Machine, missed int) bool { return missed >= probesMissed })
	if c.server == nil {
		return
	}
	if !c.network.answers(c.Machine, c.server.Endpoint) {
		c.pingsMissed++
		if c.pingsMissed > pingsMissed {
			c.reconnect()
		}
		return
	}
	c.pingsMissed = 0
	for _, other := range c.network.servers {
		if c.server.Reaches(other) {
			c.probesMissed[other.Machine] = 0
		}
	}
	if reached := len(c.probesMissed); reached < c.network.clusterSize && c.bestServer().Reach() > reached {
		c.reconnect()
	}
}

// Quorum is for node.Config. As in production, it is zero if there is only one server.
func (c *Conn) Quorum() (reached int, minority bool) {
	if c.network.clusterSize == 1 {
		return 0, false
	}
	return len(c.probesMissed), 2*len(c.probesMissed) <= c.network.clusterSize
}

// Reaches reports whether a request would get to a server at this moment, and whether its reply would get back.
func (c *Conn) Reaches(server *Server) (request, reply bool) {
	request = c.server != nil && c.network.carries(c.Machine, c.server.Machine) && c.server.Reaches(server)
	return request, request && c.network.carries(c.server.Machine, c.Machine)
}

// PingServer is for node.Config.
func (c *Conn) PingServer(ctx context.Context, name string) error {
	answered := make(chan struct{})
	for _, server := range c.network.servers {
		if _, reply := c.Reaches(server); reply && server.Machine.Name == name {
			roundTrip := c.network.latency(c.Machine, server.Machine) + c.network.latency(server.Machine, c.Machine)
			c.Process.AfterFunc(roundTrip, func() { close(answered) })
		}
	}
	_, err := platform.Receive(ctx, answered)
	return err
}

// Send implements actors.Transport.
func (c *Conn) Send(subject, replyTo string, data *[]byte) error {
	if c.server == nil {
		c.receiver.Dropped()
		return nil
	}
	m := &message{subject: subject, replyTo: replyTo, data: *data}
	if c.network.Tap != nil {
		m.data = c.network.Tap(c, subject, m.data)
	}
	server := c.server
	client := c.session
	c.out.Send(func() { server.publish(client, m) })
	return nil
}

func (c *Conn) receive(client *session, sub *subscription, m *message) {
	if client != c.session {
		return
	}
	if c.network.scheduler.Chance(c.Machine.Loss) {
		c.receiver.Dropped()
		return
	}
	c.receiver.Deliver(actors.Delivery{
		Subscription: sub,
		Subject:      m.subject,
		ReplyTo:      m.replyTo,
		Data:         bytes.Clone(m.data), // A decoded message refers to its data.
		NoResponder:  m.noResponder,
	})
}

// Subscribe implements actors.Transport.
func (c *Conn) Subscribe(subject string) (actors.Subscription, error) {
	sub := &subscription{subject}
	c.subscriptions[subject] = sub
	c.sendSubscription(subject)
	return sub, nil
}

// Unsubscribe implements actors.Transport.
func (c *Conn) Unsubscribe(sub actors.Subscription) {
	subject := sub.(*subscription).subject
	delete(c.subscriptions, subject)
	c.sendSubscription(subject)
}

// sendSubscription tells the server whether the connection subscribes to a subject.
func (c *Conn) sendSubscription(subject string) {
	if c.server == nil {
		return
	}
	server := c.server
	client := c.session
	sub := c.subscriptions[subject]
	c.out.Send(func() {
		client.subscriptions[subject] = sub
		if sub == nil {
			delete(client.subscriptions, subject)
		}
		server.shareInterest(subject)
	})
}

// NewInbox implements actors.Transport.
func (c *Conn) NewInbox() string { return "_INBOX." + c.Process.Text() }

// Subscriptions implements actors.Link.
func (c *Conn) Subscriptions() int { return len(c.subscriptions) }

// Reconnects implements actors.Link.
func (c *Conn) Reconnects() uint64 { return c.reconnects }

// Reconnecting implements actors.Link.
func (c *Conn) Reconnecting() bool { return c.server == nil }

// ServerName implements actors.Link.
func (c *Conn) ServerName() string {
	if c.server == nil {
		return ""
	}
	return c.server.Machine.Name
}
