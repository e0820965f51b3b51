package lobby

import (
	"context"
	"errors"
	"fmt"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/protocol"
)

// This file is how other packages, on any node, ask things of the lobby. Each function repeats its
// request until it is answered or ctx ends, so it works across a failover of the lobby.

// Create starts a closed battle, and returns once it runs. Its players are put in it at once if they
// are connected, and otherwise when they connect.
func Create(ctx context.Context, bus *actors.Bus, battle wire.CreateBattle) error {
	return Ask(ctx, bus, &battle)
}

// End ends a battle, and returns once its result is stored. It is no error if it had already ended.
func End(ctx context.Context, bus *actors.Bus, id string) error {
	if !wire.IsID(id) {
		return fmt.Errorf("%.40q is not a battle's id", id)
	}
	return Ask(ctx, bus, &wire.EndBattle{Battle: id})
}

// Revive runs a quarantined battle again. It resumes from the last checkpoint, or from the one that is
// back checkpoints before that.
func Revive(ctx context.Context, bus *actors.Bus, id string, back int) error {
	return Ask(ctx, bus, &wire.Revive{Battle: id, CheckpointsBack: back})
}

// Expel returns once a player, connected or not, holds no seat, ticket or invitation, and is in no party.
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
	if _, rejected := errors.AsType[actors.Rejection](err); rejected {
		return false, nil
	}
	return err == nil, err
}

// PartyMembers returns the ids of the members of the party that has a code, or nil if there is none.
func PartyMembers(ctx context.Context, bus *actors.Bus, code string) ([]string, error) {
	found, err := actors.RequestWithRetry[wire.PartyFound](ctx, bus, wire.LobbySubject, &wire.PartyQuery{Code: code})
	if err != nil {
		return nil, fmt.Errorf("ask the lobby: %w", err)
	}
	return found.Members, nil
}

// StartQuest starts a battle in which a free player attempts a quest. A rejection is a protocol.Error.
func StartQuest(ctx context.Context, bus *actors.Bus, player protocol.Player, play protocol.Play, quest string) error {
	id := platform.Of(ctx).NewTimeID()
	requester := wire.Requester{Player: player}
	return Ask(ctx, bus, &wire.OpenBattle{Requester: requester, ID: id, Settings: play, Quest: quest})
}

// Ask sends the lobby a request from package wire, and repeats it until it is answered.
func Ask(ctx context.Context, bus *actors.Bus, request any) error {
	err := actors.AskWithRetry(ctx, bus, wire.LobbySubject, request)
	if _, rejected := errors.AsType[actors.Rejection](err); err != nil && !rejected {
		return fmt.Errorf("ask the lobby: %w", err)
	}
	return err
}
