package cli

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/admin"
	"github.com/fogline/fogline/internal/admin/top"
	"github.com/fogline/fogline/persistence/streams"
)

type adminWatchCmd struct {
	battleArg
	Team  uint16 `help:"The team, from 0."`
	Ticks uint   `placeholder:"N" help:"Stop after N ticks. Default: when the battle ends."`
}

func (cmd *adminWatchCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.attend(env, func(c *console) error {
		finding, cancel := context.WithTimeout(ctx, a.Timeout)
		defer cancel()
		battle, _, err := c.hostedBattle(finding, cmd.Battle)
		if err != nil {
			return err
		}
		if err := cmd.follow(ctx, c, battle.ID); ctx.Err() == nil { // An interrupt is the usual way out.
			return err
		}
		return nil
	})
}

func (cmd *adminWatchCmd) follow(ctx context.Context, c *console, battle string) error {
	var narrator admin.Narrator
	var ticks uint
	for sight, err := range node.Watch(ctx, c.bus, battle, int(cmd.Team)) {
		switch {
		case err != nil:
		case c.json:
			err = admin.JSONLine(c.Stdout, admin.Whole(sight))
		default:
			_, err = io.WriteString(c.Stdout, narrator.Tell(sight))
		}
		if sight.View != nil {
			ticks++
		}
		if err != nil || cmd.Ticks > 0 && ticks == cmd.Ticks {
			return err
		}
	}
	return nil
}

type adminTopCmd struct {
	Every time.Duration `default:"1s" help:"The time between two looks at the cluster (${default})."`
}

func (cmd *adminTopCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	switch {
	case cmd.Every < 100*time.Millisecond:
		return errors.New("--every must be at least 100ms")
	case a.JSON || !isTerminal(env.Stdout):
		return errors.New("top is for a terminal; scripts can use nodes, battles and players")
	}
	return a.attend(env, func(c *console) error {
		return top.Run(ctx, env.Stdout, cmd.Every, top.Source{
			Survey:  c.survey,
			Inspect: c.inspect,
			Storage: func(ctx context.Context) ([]streams.Status, error) { return streams.ReadStatus(ctx, c.conn) },
		})
	})
}
