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

	"github.com/gobwas/ws"
	"github.com/rs/zerolog"
	"golang.org/x/time/rate"

	"github.com/fogline/fogline/internal/replay"
	"github.com/fogline/fogline/internal/signin"
	"github.com/fogline/fogline/internal/socket"
	"github.com/fogline/fogline/internal/throttle"
	"github.com/fogline/fogline/protocol"
)

const (
	// viewersPerPlayer allows two windows, and one whose socket has not been missed yet.
	viewersPerPlayer = 3
	// operatorsRoom is kept beyond the limit, so that a crowd cannot shut an operator out.
	operatorsRoom = 8
	// foyer is how many sockets beyond those may be yet to show a ticket.
	foyer = 256
	// chaptersPerSecond bounds what all replays read from storage.
	chaptersPerSecond = 32

	greetingTimeout = 10 * time.Second
	// storageTimeout outlasts an election among the storage nodes.
	storageTimeout = 15 * time.Second
	pingEvery      = 20 * time.Second
)

// A Theatre is the http.Handler of protocol.WatchPath. It admits pages of any origin, since no cookie speaks for a viewer.
type Theatre struct {
	readTicket func(string) (signin.Ticket, error)
	// open returns what a ticket admits to. A refusal is a protocol.Error.
	open       func(context.Context, signin.Ticket) (programme, error)
	maxViewers int
	log        zerolog.Logger

	budget   *budget
	fetches  *rate.Limiter
	openings *throttle.Throttle

	life    context.Context
	end     context.CancelFunc
	running sync.WaitGroup

	mu      sync.Mutex
	sockets int
	seated  int
	// byPlayer counts those seated who are not operators.
	byPlayer map[string]int
}

// A programme is shown to one viewer, until ctx ends or it returns why it stopped.
type programme func(ctx context.Context, v *viewer) error

func newTheatre(maxViewers int, log zerolog.Logger) *Theatre {
	t := &Theatre{
		maxViewers: maxViewers, log: log, budget: newBudget(), byPlayer: map[string]int{},
		fetches:  rate.NewLimiter(chaptersPerSecond, chaptersPerSecond),
		openings: throttle.New("battles opened for watching", 20, 3*time.Second),
	}
	t.life, t.end = context.WithCancel(context.Background())
	return t
}

// Private returns a theatre that shows all of one recording, and the only ticket to it.
func Private(recording *replay.Recording, log zerolog.Logger) (t *Theatre, ticket string) {
	t, ticket = newTheatre(0, log), rand.Text()
	t.readTicket = func(text string) (signin.Ticket, error) {
		if subtle.ConstantTimeCompare([]byte(text), []byte(ticket)) == 0 {
			return signin.Ticket{}, refuse(protocol.ErrorBadToken, "the ticket is not this server's")
		}
		return signin.Ticket{Battle: recording.Battle, Operator: true}, nil
	}
	t.open = func(context.Context, signin.Ticket) (programme, error) { return replayOf(recording), nil }
	return t, ticket
}

func (t *Theatre) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !t.admit() {
		w.Header().Set("Retry-After", "5")
		http.Error(w, "the server is full or stopping", http.StatusServiceUnavailable)
		return
	}
	raw, buffered, _, err := ws.HTTPUpgrader{Timeout: greetingTimeout}.Upgrade(r, w)
	if err != nil { // The upgrader has answered.
		if raw != nil {
			_ = raw.Close()
		}
		t.release()
		return
	}
	early := make([]byte, buffered.Reader.Buffered())
	_, _ = buffered.Read(early) // It copies from the buffer, which cannot fail.
	conn := socket.New(raw, nil, pingEvery)
	conn.Start(early, newViewer(t, conn), t.release)
}

func (t *Theatre) admit() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.life.Err() != nil || t.sockets >= t.maxViewers+operatorsRoom+foyer {
		return false
	}
	t.sockets++
	t.running.Add(1)
	return true
}

func (t *Theatre) release() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.sockets--
	t.running.Done()
}

// seat counts a viewer in, until rise is called.
func (t *Theatre) seat(ticket signin.Ticket) (rise func(), err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case t.seated >= t.maxViewers+operatorsRoom, !ticket.Operator && t.seated >= t.maxViewers:
		return nil, refuse(protocol.ErrorFull, "this server has as many viewers as it takes; try again later")
	case ticket.Operator:
	case t.byPlayer[ticket.Viewer] >= viewersPerPlayer:
		return nil, refuse(protocol.ErrorFull, "a player may watch in %d windows at once; close one", viewersPerPlayer)
	default:
		if err := t.openings.Spend(ticket.Viewer); err != nil {
			return nil, err
		}
	}
	t.seated++
	t.byPlayer[ticket.Viewer]++
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.seated--
		if t.byPlayer[ticket.Viewer]--; t.byPlayer[ticket.Viewer] == 0 {
			delete(t.byPlayer, ticket.Viewer)
		}
	}, nil
}

// Close sends all viewers away, and waits for them.
func (t *Theatre) Close() {
	t.mu.Lock()
	t.end()
	t.mu.Unlock()
	t.running.Wait()
}

func refuse(code, format string, args ...any) error {
	return protocol.Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// refusalFor says what a viewer may be told of an error.
func (t *Theatre) refusalFor(err error) protocol.Error {
	if refusal, refused := errors.AsType[protocol.Error](err); refused {
		return refusal
	}
	if errors.Is(err, replay.ErrGone) {
		return protocol.Error{Code: protocol.ErrorNotFound, Message: replay.ErrGone.Error()}
	}
	t.log.Warn().Err(err).Msg("could not show a battle")
	return protocol.Error{Code: protocol.ErrorUnavailable, Message: "the server cannot show that battle; its log says why"}
}
