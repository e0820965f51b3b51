package network

import "time"

// A Stream is one direction of a TCP connection. It loses and reorders nothing: while its link is
// blocked, or its receiver is frozen, what was sent waits.
type Stream struct {
	network  *Network
	from, to Endpoint
	inFlight []packet
	broken   bool
}

// A packet is what the receiver does when some data arrives.
type packet struct {
	due     time.Duration
	receive func()
}

// NewStream opens a stream between two processes.
func (n *Network) NewStream(from, to Endpoint) *Stream {
	return &Stream{network: n, from: from, to: to}
}

// Send makes the receiving process call receive, after all that was sent before.
func (s *Stream) Send(receive func()) {
	if s.broken {
		return
	}
	due := s.network.scheduler.Elapsed() + s.network.latency(s.from.Machine, s.to.Machine)
	s.inFlight = append(s.inFlight, packet{due, receive})
	if len(s.inFlight) == 1 {
		s.scheduleArrival()
	}
}

// Break drops what is on its way, and all that is sent later.
func (s *Stream) Break() {
	s.broken = true
	for i := range s.inFlight {
		s.inFlight[i].receive = nil
	}
}

// Abort ends the stream as the sender's crash does. The last few packets may not have left the process.
// The receiver gets the others, and then calls closed.
func (s *Stream) Abort(closed func()) {
	for i := s.network.scheduler.Rand.IntN(len(s.inFlight) + 1); i < len(s.inFlight); i++ {
		s.inFlight[i].receive = nil
	}
	s.Close(closed)
}

// Close ends the stream. The receiver calls closed after all that was sent.
func (s *Stream) Close(closed func()) {
	s.Send(closed)
	s.broken = true
}

func (s *Stream) scheduleArrival() {
	s.network.scheduler.After(s.inFlight[0].due-s.network.scheduler.Elapsed(), s.arrive)
}

func (s *Stream) arrive() {
	if !s.network.carries(s.from.Machine, s.to.Machine) {
		s.network.stalled = append(s.network.stalled, s)
		return
	}
	receive := s.inFlight[0].receive
	s.inFlight[0].receive = nil
	s.inFlight = s.inFlight[1:]
	if len(s.inFlight) > 0 {
		s.scheduleArrival()
	}
	if receive != nil {
		s.to.Process.Call(receive)
	}
}
