package lobby

import (
	"context"
	"errors"
	"fmt"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// A Battle describes a closed battle, which quick play never fills.
type Battle = wire.CreateBattle

// Create returns once the battle runs. Its players are put in it at once if
// they are connected, and otherwise when they connect. Like End and Revive, it
// repeats its request until ctx ends, so it outlasts the loss of the lobby.
func Create(ctx context.Context, bus *actors.Bus, battle Battle) error {
	return Ask(ctx, bus, &battle)
}

// End returns once the battle's result is stored. It is no error if it already was.
func End(ctx context.Context, bus *actors.Bus, id string) error {
	if !wire.IsID(id) {
		return fmt.Errorf("%.40q is not a battle's id", id)
	}
	return Ask(ctx, bus, &wire.EndBattle{Battle: id})
}

// Revive runs a quarantined battle again, from its last checkpoint or from the one back before that.
func Revive(ctx context.Context, bus *actors.Bus, id string, back int) error {
	return Ask(ctx, bus, &wire.Revive{Battle: id, CheckpointsBack: back})
}

// Expel returns once a player, connected or not, holds no seat, ticket or invitation.
func Expel(ctx context.Context, bus *actors.Bus, player string) error {
	return Ask(ctx, bus, &wire.Expel{Player: player})
}

// ExpelDeleted is Expel for a deleted account. It also erases the lobby's earlier records, which may hold the name.
func ExpelDeleted(ctx context.Context, bus *actors.Bus, player string) error {
	return Ask(ctx, bus, &wire.Expel{Player: player, Deleted: true})
}

// HasSeat reports whether a player holds a seat.
func HasSeat(ctx context.Context, bus *actors.Bus, player string) (bool, error) {
	err := Ask(ctx, bus, &wire.SeatQuery{Player: player})
	if _, refused := errors.AsType[actors.Rejection](err); refused {
		return false, nil
	}
	return err == nil, err
}

// StartQuest starts a battle in which a free player attempts a quest. A rejection is a protocol.Error.
func StartQuest(ctx context.Context, bus *actors.Bus, player protocol.Player, play protocol.Play, quest string) error {
	id := uuid.Must(uuid.NewV7()).String()
	return Ask(ctx, bus, &wire.OpenBattle{Requester: wire.Requester{Player: player}, ID: id, Settings: play, Quest: quest})
}

// Ask sends the lobby a request from package wire, and repeats it until it is answered.
func Ask(ctx context.Context, bus *actors.Bus, request any) error {
	err := actors.AskWithRetry(ctx, bus, wire.LobbySubject, request)
	if _, refused := errors.AsType[actors.Rejection](err); err != nil && !refused {
		return fmt.Errorf("ask the lobby: %w", err)
	}
	return err
}
