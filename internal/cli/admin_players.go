package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/operator/control"
)

const (
	// answerTimeout is for a request that is answered at once or never, and is not safe to repeat.
	answerTimeout = 5 * time.Second
	// maxKickReason is what fits in a websocket's close frame.
	maxKickReason   = 123
	maxAnnouncement = 500
)

type adminKickCmd struct {
	Player string `arg:"" help:"The player's id."`
	Reason string `default:"an operator removed you" help:"What the player is told."`
}

// Validate is called by kong.
func (cmd *adminKickCmd) Validate() error {
	if len(cmd.Reason) > maxKickReason {
		return fmt.Errorf("--reason takes up to %d bytes, and this has %d", maxKickReason, len(cmd.Reason))
	}
	return nil
}

func (cmd *adminKickCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.run(ctx, env, func(ctx context.Context, c *console) error {
		player, err := c.player(ctx, cmd.Player)
		if err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(ctx, answerTimeout)
		defer cancel()
		if err := control.Kick(ctx, c.bus, player.ID, cmd.Reason); err != nil {
			return fmt.Errorf("the player %s is no longer there: %w", player.ID, err)
		}
		return c.report(object{"id": player.ID, "name": player.Name}, "kicked %s (%s)", player.ID, player.Name)
	})
}

type adminAnnounceCmd struct {
	Text string `arg:"" help:"What to say."`
	// Player is a pointer so that a script's unset variable is refused, and does not tell everybody.
	Player *string `placeholder:"ID" help:"Tell only this player. Default: all who are connected."`
}

func (cmd *adminAnnounceCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	if strings.TrimSpace(cmd.Text) == "" || utf8.RuneCountInString(cmd.Text) > maxAnnouncement {
		return fmt.Errorf("an announcement takes 1 to %d characters", maxAnnouncement)
	}
	return a.run(ctx, env, func(ctx context.Context, c *console) error {
		if cmd.Player == nil {
			return cmd.tellAll(ctx, c)
		}
		player, err := c.player(ctx, *cmd.Player)
		if err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(ctx, answerTimeout)
		defer cancel()
		if err := control.AnnounceToPlayer(ctx, c.bus, player.ID, cmd.Text); err != nil {
			return fmt.Errorf("the player %s is no longer there: %w", player.ID, err)
		}
		return reportTold(c, 1)
	})
}

func (cmd *adminAnnounceCmd) tellAll(ctx context.Context, c *console) error {
	cluster, err := c.census(ctx, node.Detail{})
	if err != nil {
		return err
	}
	total := 0
	var failures error
	for _, n := range cluster.Nodes() {
		if n.State == node.Down {
			continue
		}
		ctx, cancel := context.WithTimeout(ctx, answerTimeout)
		told, err := control.AnnounceToNode(ctx, c.bus, n.ID, cmd.Text)
		cancel()
		if err != nil {
			failures = errors.Join(failures, fmt.Errorf("the players on %s may not have been told: %w", n.Name, err))
		}
		total += told
	}
	return errors.Join(reportTold(c, total), failures)
}

func reportTold(c *console, players int) error {
	return c.report(object{"players": players}, "players told: %d", players)
}
