package server

import (
	"cmp"
	"context"
	"fmt"
	"net"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/gateway"
	"github.com/fogline/fogline/internal/signin"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/web"
)

func (s *Server) startActors(ctx context.Context, config Config) error {
	hold := cmp.Or(config.SeatHold, DefaultSeatHold)
	for _, pid := range []*actors.PID{
		lobby.Spawn(s.engine, lobby.Config{Games: config.Games, Node: config.Name, SeatHold: hold}),
		node.Spawn(s.engine, node.Config{
			Name: config.Name, Version: config.Version, Games: config.Games,
			MaxBattles: cmp.Or(config.MaxBattles, DefaultMaxBattles),
			SeatHold:   hold, EmptyTimeout: cmp.Or(config.EmptyTimeout, DefaultEmptyTimeout),
		}),
	} {
		s.onClose(func() { s.stop(pid) })
		go func() {
			<-pid.Done()
			s.fail(fmt.Errorf("the %s actor stopped; the log says why", pid.Kind()))
		}()
		// An actor that answers has handled Started, and so has subscribed.
		if _, err := pid.Inspect(ctx); err != nil {
			return fmt.Errorf("start the %s actor: %w", pid.Kind(), err)
		}
	}
	return s.bus.Sync(ctx)
}

// stop waits for an actor and for its last words to arrive, but not for ever:
// a game's step may never return.
func (s *Server) stop(pid *actors.PID) {
	ctx, cancel := context.WithTimeout(context.Background(), stopTimeout)
	defer cancel()
	pid.Poison()
	select {
	case <-pid.Done():
	case <-ctx.Done():
	}
	if err := cmp.Or(ctx.Err(), s.bus.Sync(ctx)); err != nil {
		s.log.Warn().Err(err).Msgf("the %s actor did not stop cleanly", pid.Kind())
	}
}

// startNode starts the actors and the gateway, once storage is open.
func (s *Server) startNode(ctx context.Context, listener net.Listener, config Config) error {
	key, err := s.store.TokenKey(ctx)
	if err != nil {
		return err
	}

	s.engine = actors.NewEngine(s.bus, s.log)
	gate := gateway.New(gateway.Config{
		Engine:       s.engine,
		Outbox:       player.NewOutbox(s.bus),
		SignIn:       signin.Guests{Key: key}.SignIn,
		Ready:        s.conn.IsConnected,
		Site:         web.Handler(),
		Version:      config.Version,
		Games:        describe(config.Games),
		Log:          s.log,
		MaxSockets:   cmp.Or(config.MaxPlayers, DefaultMaxPlayers),
		HelloTimeout: helloTimeout,
		PingEvery:    pingEvery,
	})
	// Sockets close after the battles, so that players hear why theirs ended.
	s.onClose(gate.Close)
	if err := s.startActors(ctx, config); err != nil {
		return err
	}
	s.serveHTTP(listener, gate)
	return nil
}

func describe(games []*sim.Rules) []protocol.Game {
	described := make([]protocol.Game, len(games))
	for i, rules := range games {
		described[i] = rules.Describe()
	}
	return described
}
