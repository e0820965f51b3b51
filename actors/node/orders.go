package node

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/sim"
)

const pollEvery = 20 * time.Millisecond

// until surveys the cluster until done says so, or fails.
func until(ctx context.Context, bus *actors.Bus, done func([]*Census) (bool, error)) error {
	for {
		if all, err := Survey(ctx, bus, Detail{}); err == nil {
			if finished, err := done(all); finished || err != nil {
				return err
			}
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pollEvery):
		}
	}
}

// Migrate moves a battle between two nodes, given by their ids, and returns once it runs on the second.
func Migrate(ctx context.Context, bus *actors.Bus, battle, from, to string) error {
	if from == to {
		return nil
	}
	if err := actors.Ask(ctx, bus, wire.NodeSubject(from), &wire.MoveBattle{Battle: battle, To: to}); err != nil {
		return err
	}
	return until(ctx, bus, func(all []*Census) (bool, error) {
		for _, c := range all {
			i := slices.IndexFunc(c.Battles, func(b BattleInfo) bool { return b.ID == battle && b.Node != "" && b.State != wire.BattleLoading })
			if i >= 0 && c.Node.ID != to {
				return false, fmt.Errorf("the battle went to %s instead", c.Node.Name)
			} else if i >= 0 {
				return true, nil
			}
		}
		return false, nil
	})
}

// Drain has the node with an id give up its battles, its players and the
// lobby, and returns once it has. The node stays up, and takes nothing new.
func Drain(ctx context.Context, bus *actors.Bus, id string) error {
	if err := actors.Ask(ctx, bus, wire.NodeSubject(id), &wire.Drain{}); err != nil {
		return err
	}
	return until(ctx, bus, func(all []*Census) (bool, error) {
		i := slices.IndexFunc(all, func(c *Census) bool { return c.Node.ID == id })
		switch {
		case i < 0 || all[i].Node.State == Down:
			return false, errors.New("the node stopped answering")
		case all[i].Node.State == wire.NodeReady:
			return false, errors.New("the drain was called off")
		}
		return all[i].Node.State == wire.NodeDrained, nil
	})
}

// Undrain has a node take work again.
func Undrain(ctx context.Context, bus *actors.Bus, id string) error {
	return actors.Ask(ctx, bus, wire.NodeSubject(id), &wire.Drain{Undo: true})
}

// Pause holds a battle, or lets it go on, and returns once that is stored. It outlasts a move.
func Pause(ctx context.Context, bus *actors.Bus, battle string, paused bool) error {
	return actors.AskWithRetry(ctx, bus, wire.BattleSubject(battle), &wire.Pause{Paused: paused})
}

// Give has a battle add an object in its next tick. It is not repeated, since that could add two.
func Give(ctx context.Context, bus *actors.Bus, battle string, gift sim.Gift) error {
	return actors.Ask(ctx, bus, wire.BattleSubject(battle), &wire.Give{Gift: gift})
}

// Kick frees a connected player's seat, and closes the socket with the reason.
func Kick(ctx context.Context, bus *actors.Bus, player, reason string) error {
	return actors.Ask(ctx, bus, wire.PlayerSubject(player), &wire.Kick{Reason: reason})
}

// Tell shows text to one connected player.
func Tell(ctx context.Context, bus *actors.Bus, player, text string) error {
	_, err := actors.Request[wire.Announced](ctx, bus, wire.PlayerSubject(player), &wire.Announce{Message: text})
	return err
}

// Announce shows text to all the players of the node with an id, and counts them.
func Announce(ctx context.Context, bus *actors.Bus, id, text string) (int, error) {
	told, err := actors.Request[wire.Announced](ctx, bus, wire.NodeSubject(id), &wire.Announce{Message: text})
	if err != nil {
		return 0, err
	}
	return told.Players, nil
}
