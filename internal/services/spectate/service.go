// Package spectate shows battles to viewers, live or replayed. A viewer has a websocket of its own
// and a ticket, so it needs no account, and nothing that it sends can reach a battle.
//
// A player gets a ticket by a request, and cluster.go decides who may watch what. The Service takes
// the websocket, and runs a viewer for it (viewer.go). The viewer runs a session, which is either
// live.go or replay.go, and that sends views through a viewStream (stream.go).
package spectate

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/rs/zerolog"
	"golang.org/x/time/rate"

	"github.com/fogline/fogline/internal/gateway/admission"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/replay"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/protocol"
)

const (
	// viewersPerPlayer allows two windows, and one whose broken socket has not been noticed yet.
	viewersPerPlayer = 3
	// viewersPerAddress keeps one person's guest accounts from taking every slot.
	viewersPerAddress = 16
	// OperatorSlots are kept beyond the limit on viewers, so that a crowd cannot shut an operator out.
	OperatorSlots = 8
	// chaptersPerSecond bounds what all replays read from storage.
	chaptersPerSecond = 32

	// storageTimeout is longer than an election among the storage nodes.
	storageTimeout = 15 * time.Second
)

// A Service handles the websockets of protocol.WatchPath.
type Service struct {
	readTicket func(string) (auth.Ticket, error)
	// checkTicket rejects a ticket that has been revoked, or whose holder may not sign in any more.
	checkTicket func(context.Context, auth.Ticket) error
	// open returns the session for a ticket. A rejection is a protocol.Error.
	open       func(context.Context, auth.Ticket) (sessionFunc, error)
	maxViewers int
	log        zerolog.Logger

	cpuBudget  *cpuBudget
	fetchLimit *rate.Limiter
	openLimit  *ratelimit.Throttle

	mu      sync.Mutex
	viewers int
	// These count the viewers who are not operators.
	byPlayer, byAddress ratelimit.Counter
}

// A sessionFunc shows a battle to one viewer. It runs until ctx ends, or returns why it stopped.
type sessionFunc func(ctx context.Context, v *viewer) error

func newService(maxViewers int, log zerolog.Logger) *Service {
	return &Service{
		maxViewers: maxViewers,
		log:        log,
		cpuBudget:  newCPUBudget(),
		fetchLimit: rate.NewLimiter(chaptersPerSecond, chaptersPerSecond),
		openLimit:  ratelimit.New("battles opened for watching", 20, 3*time.Second),
	}
}

// ForRecording returns a service that shows one recording with no fog, and the only ticket to it.
func ForRecording(recording *replay.Recording, log zerolog.Logger) (s *Service, ticket string) {
	s = newService(0, log)
	ticket = rand.Text()
	s.readTicket = func(text string) (auth.Ticket, error) {
		if subtle.ConstantTimeCompare([]byte(text), []byte(ticket)) == 0 {
			return auth.Ticket{}, reject(protocol.ErrorBadToken, "this server does not recognise the link")
		}
		return auth.Ticket{Battle: recording.Battle, Operator: true}, nil
	}
	s.checkTicket = func(context.Context, auth.Ticket) error { return nil }
	s.open = func(context.Context, auth.Ticket) (sessionFunc, error) { return newReplaySession(recording), nil }
	return s, ticket
}

// Handler serves viewers within the limits of a controller. They are disconnected when that closes.
func (s *Service) Handler(controller *admission.Controller) http.Handler {
	return controller.WebSocketHandler(nil, func() bool { return true }, s.newViewer)
}

// takeSlot counts a viewer against the limits, until release is called.
func (s *Service) takeSlot(ticket auth.Ticket, address string) (release func(), err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.viewers >= s.maxViewers+OperatorSlots, !ticket.Operator && s.viewers >= s.maxViewers:
		return nil, reject(protocol.ErrorFull, "this server has as many viewers as it takes; try again later")
	case ticket.Operator:
		address = ""
	case address != "" && s.byAddress.Count(address) >= viewersPerAddress:
		return nil, reject(protocol.ErrorFull,
			"this address has %d viewers, which is the limit; try again later", viewersPerAddress)
	case s.byPlayer.Count(ticket.Viewer) >= viewersPerPlayer:
		return nil, reject(protocol.ErrorFull,
			"a player may watch in %d windows at once; close one", viewersPerPlayer)
	default:
		if err := s.openLimit.Spend(ticket.Viewer); err != nil {
			return nil, err
		}
	}
	count := func(n int) {
		s.viewers += n
		s.byPlayer.Add(ticket.Viewer, n)
		s.byAddress.Add(address, n)
	}
	count(1)
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		count(-1)
	}, nil
}

func reject(code, format string, args ...any) error {
	return protocol.Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

var errNoReplay = protocol.Error{
	Code:    protocol.ErrorNotFound,
	Message: "there is no replay of that battle: it has expired, or never ran",
}

// rejectionFor returns what a viewer may be told about an error, and logs any that is unexpected.
func (s *Service) rejectionFor(err error) protocol.Error {
	if rejection, rejected := errors.AsType[protocol.Error](err); rejected {
		return rejection
	}
	if errors.Is(err, replay.ErrGone) {
		return errNoReplay
	}
	s.log.Warn().Err(err).Msg("could not show a battle")
	return protocol.Error{Code: protocol.ErrorUnavailable, Message: "the server cannot show that battle just now"}
}
