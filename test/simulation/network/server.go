package network

import (
	"maps"
	"slices"
	"time"
)

const (
	serverPingEvery = 500 * time.Millisecond
	// These are how many pings a route and a client may miss before a server closes them.
	routePingsMissed  = 8
	clientPingsMissed = 12
)

// A message is a publication on its way.
type message struct {
	subject, replyTo string
	data             []byte
	noResponder      bool
}

// A Server is one NATS server.
type Server struct {
	Endpoint
	network *Network
	clients []*session
	routes  []*route
}

// A session is a server's side of a client's connection.
type session struct {
	conn          *Conn
	out           *Stream
	subscriptions map[string]*subscription // by subject
	pingsMissed   int
	dropped       bool
}

// A route is one server's side of its connection to another.
type route struct {
	peer *Server
	back *route // the peer's side
	out  *Stream
	// interest has the subjects to which the peer's clients subscribe, as far as this side knows.
	interest    map[string]bool
	pingsMissed int
	dropped     bool
}

// StartServer starts a NATS server in a process.
func (n *Network) StartServer(at Endpoint) *Server {
	s := &Server{Endpoint: at, network: n}
	n.servers = append(n.servers, s)
	s.checkRoutes()
	every(at.Process, serverPingEvery, s.checkRoutes)
	every(at.Process, serverPingEvery, s.checkClients)
	return s
}

// Abort closes the server's connections, once its process has crashed.
func (s *Server) Abort() {
	s.network.servers = slices.DeleteFunc(s.network.servers, func(other *Server) bool { return other == s })
	for _, client := range s.clients {
		client.out.Abort(func() { client.conn.onClosedByServer(client) })
	}
	for _, r := range s.routes {
		r.out.Abort(func() { r.peer.dropRoute(r.back) })
	}
}

// checkRoutes closes the routes that are silent, and opens those that are missing.
func (s *Server) checkRoutes() {
	for _, r := range slices.Clone(s.routes) {
		r.pingsMissed++
		if s.network.answers(s.Machine, r.peer.Endpoint) {
			r.pingsMissed = 0
		} else if r.pingsMissed >= routePingsMissed {
			s.dropRoute(r)
			r.out.Abort(func() { r.peer.dropRoute(r.back) })
		}
	}
	for _, peer := range s.network.servers {
		unconnected := peer != s && s.routeTo(peer) == nil && peer.routeTo(s) == nil
		if unconnected && s.network.answers(s.Machine, peer.Endpoint) {
			there := s.addRoute(peer)
			back := peer.addRoute(s)
			there.back = back
			back.back = there
		}
	}
}

// checkClients closes the connections that are silent.
func (s *Server) checkClients() {
	for _, client := range slices.Clone(s.clients) {
		client.pingsMissed++
		if s.network.answers(s.Machine, client.conn.Endpoint) {
			client.pingsMissed = 0
		} else if client.pingsMissed >= clientPingsMissed {
			s.dropClient(client)
			client.out.Abort(func() { client.conn.onClosedByServer(client) })
		}
	}
}

func (s *Server) routeTo(peer *Server) *route {
	if i := slices.IndexFunc(s.routes, func(r *route) bool { return r.peer == peer }); i >= 0 {
		return s.routes[i]
	}
	return nil
}

func (s *Server) addRoute(peer *Server) *route {
	r := &route{peer: peer, out: s.network.NewStream(s.Endpoint, peer.Endpoint), interest: map[string]bool{}}
	s.routes = append(s.routes, r)
	interest := map[string]bool{}
	for _, client := range s.clients {
		for subject := range client.subscriptions {
			interest[subject] = true
		}
	}
	r.out.Send(func() { r.back.interest = interest })
	return r
}

func (s *Server) dropRoute(r *route) {
	r.dropped = true
	s.routes = slices.DeleteFunc(s.routes, func(other *route) bool { return other == r })
}

// ResetRoute breaks the route to another server as a firewall or a proxy does. Both ends notice at once.
func (s *Server) ResetRoute(other *Server) {
	r := s.routeTo(other)
	s.dropRoute(r)
	other.dropRoute(r.back)
}

// Reaches reports whether the server can exchange messages with another at this moment, or is that one.
func (s *Server) Reaches(other *Server) bool {
	connected := s == other || s.routeTo(other) != nil && other.routeTo(s) != nil
	return connected && s.responds() && s.network.answers(s.Machine, other.Endpoint)
}

// Reach counts the servers that this one reaches, including itself.
func (s *Server) Reach() (count int) {
	for _, other := range s.network.servers {
		if s.Reaches(other) {
			count++
		}
	}
	return count
}

func (s *Server) dropClient(client *session) {
	client.dropped = true
	s.clients = slices.DeleteFunc(s.clients, func(other *session) bool { return other == client })
	for _, subject := range slices.Sorted(maps.Keys(client.subscriptions)) {
		s.shareInterest(subject)
	}
}

func (s *Server) hasSubscriber(subject string) bool {
	return slices.ContainsFunc(s.clients, func(client *session) bool { return client.subscriptions[subject] != nil })
}

// shareInterest tells the other servers whether this one has a subscriber to a subject.
func (s *Server) shareInterest(subject string) {
	interested := s.hasSubscriber(subject)
	for _, r := range s.routes {
		r.out.Send(func() {
			if interested {
				r.back.interest[subject] = true
			} else {
				delete(r.back.interest, subject)
			}
		})
	}
}

// publish passes on a message from one of the server's own clients.
func (s *Server) publish(from *session, m *message) {
	if from.dropped {
		return
	}
	heard := s.deliver(m)
	for _, r := range s.routes {
		if r.interest[m.subject] {
			heard = true
			r.out.Send(func() {
				if !r.back.dropped {
					r.peer.deliver(m)
				}
			})
		}
	}
	if !heard && m.replyTo != "" {
		from.deliver(&message{subject: m.replyTo, noResponder: true})
	}
}

// deliver sends a message to the server's own subscribers, and reports whether it has any.
func (s *Server) deliver(m *message) (heard bool) {
	for _, client := range s.clients {
		if client.deliver(m) {
			heard = true
		}
	}
	return heard
}

func (client *session) deliver(m *message) (subscribed bool) {
	sub := client.subscriptions[m.subject]
	if sub != nil {
		client.out.Send(func() { client.conn.receive(client, sub, m) })
	}
	return sub != nil
}
