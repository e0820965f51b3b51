// Package server wires one node together: NATS, storage, the actors, the services and the gateway.
// Server.start lists the steps in order.
package server

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/internal/gateway/admission"
	"github.com/fogline/fogline/internal/server/broker"
	"github.com/fogline/fogline/internal/studio"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/rulestore"
)

const stopTimeout = 5 * time.Second

// A Server is a running node.
type Server struct {
	Name       string
	URL        string // of the gateway, for this machine
	PublicURL  string // of the gateway, for other machines
	NATSURL    string // for this machine
	JoinURL    string // of NATS, for other machines
	MetricsURL string // "" if there is no such listener
	Secret     string

	publicTLS, clusterTLS *broker.Certificates // nil without TLS

	log      zerolog.Logger
	embedded *broker.Broker // nil on a worker
	inMemory *pipeListener  // nil unless it is in process
	conn     *nats.Conn
	probeURL string // "" if other nodes can use PublicURL
	// lastResort is set while this gateway is cut off and no other gateway is ready either.
	// It then still accepts its players, who have nowhere better to go.
	lastResort atomic.Bool
	monitor    *broker.Monitor
	bus        *actors.Bus
	store      *persistence.Store
	ruleLoader *rulestore.Loader
	studio     *studio.Runtime
	registry   *prometheus.Registry
	engine     *actors.Engine
	failure    chan error
	closers    []func() // run last to first
	closeOnce  sync.Once
	background sync.WaitGroup
}

// Start returns once players can play. It waits for storage until ctx ends.
func Start(ctx context.Context, config Config) (*Server, error) {
	if err := config.check(); err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", config.Listen)
	if err != nil {
		return nil, listenError("players", config.Listen, "--listen", err)
	}
	return StartOn(ctx, listener, config)
}

// StartOn is Start on a listener of the caller's, which the node closes. It does not validate config.
func StartOn(ctx context.Context, listener net.Listener, config Config) (*Server, error) {
	s := &Server{log: config.Log, registry: prometheus.NewRegistry(), failure: make(chan error, 1)}
	s.onClose(s.background.Wait)
	s.onClose(func() { _ = listener.Close() }) // The HTTP server may have closed it.
	if err := s.start(ctx, listener, config.withDefaults()); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

func (s *Server) start(ctx context.Context, listener net.Listener, config Config) error {
	var err error
	if s.publicTLS, err = config.TLS.Open(); err != nil {
		return fmt.Errorf("%w; check --tls-cert and --tls-key", err)
	}
	if s.clusterTLS, err = config.NATSTLS.Open(); err != nil {
		return fmt.Errorf("%w; check --nats-tls-cert, --nats-tls-key and --nats-tls-ca", err)
	}
	scheme := "http://"
	if s.publicTLS != nil {
		scheme = "https://"
		listener = tls.NewListener(listener, s.publicTLS.Config())
	}
	s.URL = scheme + broker.Reachable(listener.Addr())
	direct := scheme + broker.Advertised(listener.Addr(), config.Advertise)
	s.PublicURL = cmp.Or(config.PublicURL, direct)
	if isLoopbackURL(s.PublicURL) {
		s.probeURL = direct
	}

	if err := s.startNATS(ctx, config); err != nil {
		return err
	}
	config.Name = s.Name
	config.Log = s.log
	s.watchCertificates(config.Reload)
	s.monitor = broker.NewMonitor(s.conn, len(config.Peers))
	s.bus = actors.NewBus(s.conn, s.log)
	s.onClose(s.bus.Close)
	s.monitorQuorum()
	if err := s.startMetrics(config); err != nil {
		return err
	}
	if err := s.openStore(ctx, config); err != nil {
		return err
	}
	return s.startNode(s.log.WithContext(ctx), listener, config)
}

func (s *Server) serveHTTP(listener net.Listener, controller *admission.Controller, handler http.Handler) {
	server := controller.Server(handler, s.log)
	s.background.Go(func() { s.fail(server.Serve(listener)) })
	s.onClose(func() { _ = server.Close() }) // This leaves websockets open. The admission controller closes those.
}

// runInBackground runs work on a goroutine. Close cancels its context and waits for it.
func (s *Server) runInBackground(work func(ctx context.Context)) {
	ctx, cancel := context.WithCancel(s.log.WithContext(context.Background()))
	s.onClose(cancel)
	s.background.Go(func() { work(ctx) })
}

func (s *Server) fail(err error) {
	select {
	case s.failure <- err:
	default:
	}
}

// Failed yields an error if, before Close, the node can no longer serve.
func (s *Server) Failed() <-chan error { return s.failure }

func (s *Server) onClose(closer func()) { s.closers = append(s.closers, closer) }

// Close drains the node, tells its clients to reconnect, and frees everything.
func (s *Server) Close() {
	s.closeOnce.Do(func() {
		for _, closer := range slices.Backward(s.closers) {
			closer()
		}
	})
}

func listenError(purpose, address, flag string, err error) error {
	for errors.Unwrap(err) != nil { // The outer errors only repeat the address.
		err = errors.Unwrap(err)
	}
	return fmt.Errorf("cannot listen for %s on %s: %w; choose another address with %s", purpose, address, err, flag)
}
