package control

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/sim"
)

const pollInterval = 20 * time.Millisecond

// pollUntil surveys the cluster again and again, until done returns true or an error.
func pollUntil(ctx context.Context, bus *actors.Bus, done func([]*wire.NodeReport) (bool, error)) error {
	for {
		if reports, err := Survey(ctx, bus, wire.NodeQuery{}); err == nil {
			if finished, err := done(reports); finished || err != nil {
				return err
			}
		}
		if platform.Sleep(ctx, pollInterval) != nil {
			return ctx.Err()
		}
	}
}

// Migrate moves a battle from one node to another, and returns once it runs there.
func Migrate(ctx context.Context, bus *actors.Bus, battleID, fromNodeID, toNodeID string) error {
	if fromNodeID == toNodeID {
		return nil
	}
	move := &wire.MoveBattle{Battle: battleID, To: toNodeID}
	if err := actors.Ask(ctx, bus, wire.NodeSubject(fromNodeID), move); err != nil {
		return err
	}
	return pollUntil(ctx, bus, func(reports []*wire.NodeReport) (bool, error) {
		host, found := nodeRunning(reports, battleID)
		if found && host.ID != toNodeID {
			return false, fmt.Errorf("the battle went to %s instead", host.Name)
		}
		return found, nil
	})
}

// nodeRunning returns the node that has finished loading a battle, if there is one.
func nodeRunning(reports []*wire.NodeReport, battleID string) (wire.NodeInfo, bool) {
	for _, report := range reports {
		for _, battle := range report.Battles {
			if battle.ID == battleID && battle.Node != "" && battle.State != wire.BattleLoading {
				return report.Node, true
			}
		}
	}
	return wire.NodeInfo{}, false
}

// Drain makes a node give up its battles, its players and the lobby, and returns once it has.
// The node stays up, but takes no new work.
func Drain(ctx context.Context, bus *actors.Bus, nodeID string) error {
	if err := actors.Ask(ctx, bus, wire.NodeSubject(nodeID), &wire.Drain{}); err != nil {
		return err
	}
	return pollUntil(ctx, bus, func(reports []*wire.NodeReport) (bool, error) {
		return isDrained(reports, nodeID)
	})
}

// isDrained returns an error if the node's drain can never finish.
func isDrained(reports []*wire.NodeReport, nodeID string) (bool, error) {
	i := slices.IndexFunc(reports, func(report *wire.NodeReport) bool { return report.Node.ID == nodeID })
	switch {
	case i < 0 || reports[i].Node.State == wire.NodeDown:
		return false, errors.New("the node stopped answering")
	case reports[i].Node.State == wire.NodeReady:
		return false, errors.New("the drain was called off")
	}
	return reports[i].Node.State == wire.NodeDrained, nil
}

// Undrain lets a node take work again.
func Undrain(ctx context.Context, bus *actors.Bus, nodeID string) error {
	return actors.Ask(ctx, bus, wire.NodeSubject(nodeID), &wire.Drain{Undo: true})
}

// Pause pauses or resumes a battle. It returns once the change is stored, so the change survives a migration.
func Pause(ctx context.Context, bus *actors.Bus, battleID string, paused bool) error {
	return actors.AskWithRetry(ctx, bus, wire.BattleSubject(battleID), &wire.Pause{Paused: paused})
}

// Give adds an object to a battle in its next tick. It does not retry, because that could add two.
func Give(ctx context.Context, bus *actors.Bus, battleID string, gift sim.Gift) error {
	return actors.Ask(ctx, bus, wire.BattleSubject(battleID), &wire.Give{Gift: gift})
}

// Kick frees a connected player's seat, and closes their socket with the reason.
func Kick(ctx context.Context, bus *actors.Bus, playerID, reason string) error {
	return actors.Ask(ctx, bus, wire.PlayerSubject(playerID), &wire.Kick{Reason: reason})
}

// AnnounceToPlayer shows text to one connected player.
func AnnounceToPlayer(ctx context.Context, bus *actors.Bus, playerID, text string) error {
	_, err := actors.Request[wire.Announced](ctx, bus, wire.PlayerSubject(playerID), &wire.Announce{Message: text})
	return err
}

// AnnounceToNode shows text to all the players connected to a node, and returns how many there were.
func AnnounceToNode(ctx context.Context, bus *actors.Bus, nodeID, text string) (int, error) {
	reply, err := actors.Request[wire.Announced](ctx, bus, wire.NodeSubject(nodeID), &wire.Announce{Message: text})
	if err != nil {
		return 0, err
	}
	return reply.Players, nil
}
