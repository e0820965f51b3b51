package server

import (
	"github.com/nats-io/nats.go"
	"github.com/prometheus/client_golang/prometheus"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/rulestore"
)

// Internals are the parts of a running node that the tests in test/e2e inspect or break on purpose.
type Internals struct {
	Conn    *nats.Conn
	Bus     *actors.Bus
	Engine  *actors.Engine
	Store   *persistence.Store
	Rules   *rulestore.Loader
	Metrics *prometheus.Registry
}

// Internals returns the node's parts. Only tests should call it.
func (s *Server) Internals() Internals {
	return Internals{
		Conn:    s.conn,
		Bus:     s.bus,
		Engine:  s.engine,
		Store:   s.store,
		Rules:   s.ruleLoader,
		Metrics: s.registry,
	}
}
