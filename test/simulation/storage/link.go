package storage

import (
	"time"

	"github.com/fogline/fogline/test/simulation/scheduler"
)

const (
	// A message takes about this long between a process and a stream's leader.
	shortestTrip = 50 * time.Microsecond
	longestTrip  = 500 * time.Microsecond

	// A late request arrives around or after its sender's timeout, and so after its retry.
	shortestLateTrip = 500 * time.Millisecond
	longestLateTrip  = 5 * time.Second

	// TCP resends what a partition holds up, even for a process that has died, until the connection is
	// given up.
	resendEvery    = 200 * time.Millisecond
	longestResends = 10 * time.Second
)

// sendRequest calls arrive when a request from a process reaches the leader, if it ever does.
func (s *Storage) sendRequest(from *scheduler.Process, arrive func()) {
	trip := s.scheduler.Between(shortestTrip, longestTrip)
	switch {
	case !s.canSend(from):
		s.Mishaps.CutOff++
		s.resend(from, s.scheduler.Between(0, longestResends), arrive)
	case s.scheduler.Chance(s.Faults.LostRequests):
		s.Mishaps.LostRequests++
	case s.scheduler.Chance(s.Faults.LateRequests):
		s.Mishaps.LateRequests++
		s.scheduler.After(s.scheduler.Between(shortestLateTrip, longestLateTrip), arrive)
	default:
		s.scheduler.After(trip, arrive)
	}
}

// resend calls arrive once a process can reach storage again, unless that takes longer than limit.
func (s *Storage) resend(from *scheduler.Process, limit time.Duration, arrive func()) {
	if limit < resendEvery {
		return
	}
	s.scheduler.After(resendEvery, func() {
		if s.canSend(from) {
			arrive()
		} else {
			s.resend(from, limit-resendEvery, arrive)
		}
	})
}

// sendReply calls arrive in a process when a reply reaches it, if it ever does.
func (s *Storage) sendReply(to *scheduler.Process, arrive func()) {
	switch {
	case !s.canReceive(to):
		s.Mishaps.CutOff++
	case s.scheduler.Chance(s.Faults.LostReplies):
		s.Mishaps.LostReplies++
	default:
		s.scheduler.After(s.scheduler.Between(shortestTrip, longestTrip), func() { to.Post(arrive) })
	}
}

func (s *Storage) canSend(p *scheduler.Process) bool {
	if s.Reachable == nil {
		return true
	}
	request, _ := s.Reachable(p)
	return request
}

func (s *Storage) canReceive(p *scheduler.Process) bool {
	if s.Reachable == nil {
		return true
	}
	_, reply := s.Reachable(p)
	return reply
}
