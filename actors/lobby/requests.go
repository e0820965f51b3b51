package lobby

import (
	"context"
	"errors"
	"fmt"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/internal/wire"
)

// A Battle describes a closed battle, which quick play never fills.
type Battle = wire.Create

// Create returns once the battle runs. Its players are put in it at once if
// they are connected, and otherwise when they connect.
func Create(ctx context.Context, bus *actors.Bus, battle Battle) error {
	return ask(ctx, bus, &battle)
}

// End returns once the battle has stopped. It is no error if it already had.
func End(ctx context.Context, bus *actors.Bus, id string) error {
	return ask(ctx, bus, &wire.End{Battle: id})
}

func ask(ctx context.Context, bus *actors.Bus, request any) error {
	done, err := actors.Request[wire.Done](ctx, bus, wire.Lobby, request)
	if err != nil {
		return fmt.Errorf("ask the lobby: %w", err)
	}
	if done.Error != "" {
		return errors.New(done.Error)
	}
	return nil
}
