package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"slices"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/operator/control"
	"github.com/fogline/fogline/internal/platform"
)

const (
	// nameCheckTimeout is how long a starting node waits for an answer from a running node with the same name.
	nameCheckTimeout = 500 * time.Millisecond
	// readyTimeout is how long a start waits for the other roles, which may not be up yet.
	readyTimeout = 5 * time.Second
)

// startNode starts the actors and the gateway, once storage is open.
func (s *Server) startNode(ctx context.Context, listener net.Listener, config Config) error {
	if err := s.checkNameIsFree(ctx); err != nil {
		return err
	}
	key, err := s.store.Credentials.TokenKey(ctx)
	if err != nil {
		return err
	}
	if err := s.loadRules(ctx, config.Games); err != nil {
		return err
	}
	if err := s.startStudio(ctx, config.Studio); err != nil {
		return err
	}

	metrics := actors.NewMetrics(s.registry)
	s.bus.SetDropCounter(metrics.MessagesDropped)
	s.engine = actors.NewEngine(s.bus, metrics, s.log)
	self := node.Config{
		Name:              s.Name,
		Version:           config.Version,
		Roles:             config.Roles,
		Store:             s.store,
		RuleLoader:        s.ruleLoader,
		MaxBattles:        config.MaxBattles,
		MaxPlayers:        config.MaxPlayers,
		MaxCPU:            float64(config.MaxCPU) / 100,
		CPUTime:           config.CPUTime,
		MaxDelay:          config.MaxDelay,
		SeatHold:          config.SeatHold,
		EmptyTimeout:      config.EmptyTimeout,
		MaxLag:            config.MaxLag,
		RenewAt:           config.RenewAt,
		ReplayAge:         config.ReplayAge,
		ReplayBytes:       config.ReplayBytes,
		ReportReplayBytes: config.ReportReplayBytes,
		Quorum:            s.quorum,
		PingServer:        s.monitor.PingServer,
		MemoryInUse:       memoryInUse,
		PastCrashes:       config.pastCrashes(),
	}
	if slices.Contains(config.Roles, wire.RoleGateway) {
		self.URL = s.PublicURL
		self.ProbeURL = s.probeURL
	}
	handle := node.Spawn(s.engine, self)
	s.recordCrash(config, handle.ID())
	s.registry.MustRegister(cutOffGauge(handle))
	if len(config.Peers) > 0 {
		s.leadWhileBridging(handle)
	}
	go func() {
		<-handle.PID.Done()
		s.fail(errors.New("the node actor stopped; the log says why"))
	}()
	s.onClose(func() { s.stop(handle.PID) })

	if err := s.servePlayers(listener, handle, key, config); err != nil {
		return err
	}
	s.onClose(func() { s.drain(handle, config.DrainTimeout) })

	return s.awaitReady(ctx, handle)
}

// awaitReady waits until players can play. After readyTimeout it warns and returns, so that the other nodes can start.
func (s *Server) awaitReady(ctx context.Context, handle *node.Handle) error {
	began := time.Now()
	for !handle.Ready() && platform.Sleep(ctx, 2*time.Millisecond) == nil {
		if time.Since(began) > readyTimeout {
			s.log.Warn().Msg("players cannot play yet: waiting for a lobby and a node with the battle role")
			break
		}
	}
	return ctx.Err()
}

func (s *Server) checkNameIsFree(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, nameCheckTimeout)
	defer cancel()
	others, _ := control.Survey(ctx, s.bus, wire.NodeQuery{}) // It fails if there are none.
	hasSameName := func(c *wire.NodeReport) bool { return c.Node.Name == s.Name && c.Node.State != wire.NodeDown }
	if slices.ContainsFunc(others, hasSameName) {
		return nameTaken(s.Name)
	}
	return nil
}

func nameTaken(name string) error {
	return fmt.Errorf("the cluster already has a node named %s; choose another with --name", name)
}

// drain moves or stores the node's battles. If it cannot, they are recovered as after a crash.
func (s *Server) drain(handle *node.Handle, timeout time.Duration) {
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	if err := handle.DrainForExit(ctx); err != nil {
		s.log.Warn().Msgf("the drain did not finish in %s; the battles that are left go on from their logs", timeout)
	}
}

// stop stops an actor, and waits until its last messages have reached NATS. The wait has a timeout,
// because a game's step may never return, and NATS may be unreachable.
func (s *Server) stop(pid *actors.PID) {
	ctx, cancel := context.WithTimeout(context.Background(), stopTimeout)
	defer cancel()
	pid.Poison()
	select {
	case <-pid.Done():
	case <-ctx.Done():
	}
	if !s.conn.IsConnected() {
		return
	}
	if err := cmp.Or(ctx.Err(), s.bus.Sync(ctx)); err != nil {
		s.log.Warn().Err(err).Msgf("the %s actor did not stop cleanly", pid.Kind())
	}
}
