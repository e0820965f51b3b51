package operator

import (
	"context"
	"fmt"
	"sync"

	"github.com/nats-io/nats.go"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// Config connects a Service to a cluster.
type Config struct {
	Bus *actors.Bus
	// Conn is the connection to storage. It may be nil if Store is set, except for [Service.Streams].
	Conn *nats.Conn
	// Store is optional. Without it, the service opens storage through Conn when a verb first needs
	// it, so that the other verbs still work while storage is down.
	Store *persistence.Store

	// ActiveRules is set on a node. Without it, a verb that needs the rules asks the nodes which are active.
	ActiveRules func() *rulestore.Active

	// Games and Version are this program's. Only the verbs that load rules use them.
	Games   []sim.Game
	Version string

	// StudioRequests are those of the node that the service runs in. Only [Service.CallRequest] uses them.
	StudioRequests StudioRequests

	// Warn, if set, is told about problems that do not fail a verb, such as a node that did not answer.
	Warn func(message string)
}

// A Service carries out verbs for one caller. It is cheap to make, and safe for concurrent use.
//
// Every exported method is a verb. Where a verb takes a battle, a node, a connected player or an
// actor, any unique prefix of its id or name will do. An error that a backend can act on is a
// [protocol.Error], which has a code.
type Service struct {
	config Config
	caller Caller

	storeMu sync.Mutex
	store   *persistence.Store // Read it through openStore.
}

// New returns a service that acts for a caller.
func New(config Config, caller Caller) *Service {
	return &Service{config: config, caller: caller, store: config.Store}
}

// openStore returns the store, and opens it on first use.
func (s *Service) openStore(ctx context.Context) (*persistence.Store, error) {
	s.storeMu.Lock()
	defer s.storeMu.Unlock()
	if s.store == nil {
		store, err := persistence.OpenExisting(ctx, s.config.Conn)
		if err != nil {
			return nil, err
		}
		s.store = store
	}
	return s.store, nil
}

func (s *Service) warnf(format string, args ...any) {
	if s.config.Warn != nil {
		s.config.Warn(fmt.Sprintf(format, args...))
	}
}

// These error codes add to those of package protocol.
const (
	// ErrorUnauthorized means that an API key is missing, wrong or revoked.
	ErrorUnauthorized = "unauthorized"
	// ErrorForbidden means that the caller lacks the verb's scope.
	ErrorForbidden = "forbidden"
	// ErrorConflict means that an idempotency key was already used for a different request.
	ErrorConflict = protocol.ErrorConflict
)

// reject returns an error with a code, whose message is meant for the caller.
func reject(code, format string, args ...any) error {
	return protocol.Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

const maxIdempotencyKeyBytes = 200

func checkIdempotencyKey(key string) error {
	if key == "" || len(key) > maxIdempotencyKeyBytes {
		return reject(protocol.ErrorBadRequest,
			"the key that makes a repeat harmless needs 1 to %d bytes", maxIdempotencyKeyBytes)
	}
	return nil
}
