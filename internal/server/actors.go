package server

import (
	"cmp"
	"context"
	"fmt"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/node"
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
