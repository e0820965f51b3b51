// Package spectate shows battles, live or replayed, to viewers. A viewer has a websocket
// of its own and a ticket, so it needs no account, and nothing that it sends can reach a battle.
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
	// viewersPerPlayer allows two windows, and one whose socket has not been missed yet.
	viewersPerPlayer = 3
	// viewersPerAddress keeps one person's guest accounts from taking every place.
	viewersPerAddress = 16
	// OperatorSlots is kept beyond the limit, so that a crowd cannot shut an operator out.
	OperatorSlots = 8
	// chaptersPerSecond bounds what all replays read from storage.
	chaptersPerSecond = 32

	// storageTimeout outlasts an election among the storage nodes.
	storageTimeout = 15 * time.Second
)

// A Service takes the websockets of protocol.WatchPath.
type Service struct {
	readTicket func(string) (auth.Ticket, error)
	// honour refuses a ticket that has been revoked, or whose holder may no longer sign in.
	honour func(context.Context, auth.Ticket) error
	// open returns what a ticket admits to. A refusal is a protocol.Error.
	open       func(context.Context, auth.Ticket) (programme, error)
	maxViewers int
	log        zerolog.Logger

	budget   *budget
	fetches  *rate.Limiter
	openings *ratelimit.Throttle

	mu     sync.Mutex
	seated int
	// These count those seated who are not operators.
	byPlayer, byAddress ratelimit.Counter
}

// A programme is shown to one viewer, until ctx ends or it returns why it stopped.
type programme func(ctx context.Context, v *viewer) error

func newTheatre(maxViewers int, log zerolog.Logger) *Service {
	return &Service{
		maxViewers: maxViewers, log: log, budget: newBudget(),
		fetches:  rate.NewLimiter(chaptersPerSecond, chaptersPerSecond),
		openings: ratelimit.New("battles opened for watching", 20, 3*time.Second),
	}
}

// ForRecording returns a theatre that shows all of one recording, and the only ticket to it.
func ForRecording(recording *replay.Recording, log zerolog.Logger) (t *Service, ticket string) {
	t, ticket = newTheatre(0, log), rand.Text()
	t.readTicket = func(text string) (auth.Ticket, error) {
		if subtle.ConstantTimeCompare([]byte(text), []byte(ticket)) == 0 {
			return auth.Ticket{}, refuse(protocol.ErrorBadToken, "this server does not recognise the link")
		}
		return auth.Ticket{Battle: recording.Battle, Operator: true}, nil
	}
	t.honour = func(context.Context, auth.Ticket) error { return nil }
	t.open = func(context.Context, auth.Ticket) (programme, error) { return replayOf(recording), nil }
	return t, ticket
}

// Handler serves the theatre behind a door, and its viewers leave when that closes.
func (t *Service) Handler(d *admission.Controller) http.Handler {
	return d.WebSocketHandler(nil, func() bool { return true }, t.newViewer)
}

// seat counts a viewer in, until rise is called.
func (t *Service) seat(ticket auth.Ticket, address string) (rise func(), err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case t.seated >= t.maxViewers+OperatorSlots, !ticket.Operator && t.seated >= t.maxViewers:
		return nil, refuse(protocol.ErrorFull, "this server has as many viewers as it takes; try again later")
	case ticket.Operator:
		address = ""
	case address != "" && t.byAddress.Add(address, 0) >= viewersPerAddress:
		return nil, refuse(protocol.ErrorFull, "this address has %d viewers, which is the limit; try again later", viewersPerAddress)
	case t.byPlayer.Add(ticket.Viewer, 0) >= viewersPerPlayer:
		return nil, refuse(protocol.ErrorFull, "a player may watch in %d windows at once; close one", viewersPerPlayer)
	default:
		if err := t.openings.Spend(ticket.Viewer); err != nil {
			return nil, err
		}
	}
	count := func(n int) {
		t.seated += n
		t.byPlayer.Add(ticket.Viewer, n)
		t.byAddress.Add(address, n)
	}
	count(1)
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		count(-1)
	}, nil
}

func refuse(code, format string, args ...any) error {
	return protocol.Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

var errNoReplay = protocol.Error{Code: protocol.ErrorNotFound, Message: "there is no replay of that battle: it has expired, or never ran"}

// refusalFor says what a viewer may be told of an error.
func (t *Service) refusalFor(err error) protocol.Error {
	if refusal, refused := errors.AsType[protocol.Error](err); refused {
		return refusal
	}
	if errors.Is(err, replay.ErrGone) {
		return errNoReplay
	}
	t.log.Warn().Err(err).Msg("could not show a battle")
	return protocol.Error{Code: protocol.ErrorUnavailable, Message: "the server cannot show that battle just now"}
}
