package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/admin"
	"github.com/fogline/fogline/internal/operator/control"
)

type adminInspectCmd struct {
	Actor   string `arg:"" help:"An id from 'admin actors'."`
	Objects bool   `help:"List every object that a battle holds or a team sees, as --json does."`
}

func (cmd *adminInspectCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.run(ctx, env, func(ctx context.Context, c *console) error {
		cluster, err := c.census(ctx, node.Detail{Actors: true})
		if err != nil {
			return err
		}
		actor, err := admin.Find("actor", cluster.Actors(), func(actor node.ActorInfo) string { return actor.ID }, cmd.Actor)
		if err != nil {
			return err
		}
		inspection, err := c.inspect(ctx, actor)
		if err != nil {
			return err
		}
		if err = cmd.print(c, inspection); err == nil && inspection.Error != "" {
			err = errors.New(inspection.Error)
		}
		return err
	})
}

func (c *console) inspect(ctx context.Context, actor node.ActorInfo) (*node.Inspection, error) {
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	inspection, err := control.Inspect(ctx, c.bus, actor)
	if err == nil && actor.Kind == "vision" && c.wake(ctx, inspection) {
		inspection, err = control.Inspect(ctx, c.bus, actor)
	}
	if err != nil {
		return nil, fmt.Errorf("the node %s did not answer: %w", actor.Node, err)
	}
	return inspection, nil
}

// wake brings a vision actor up to date if it has no players, for then it is
// sent no frames, and reports whether it did.
func (c *console) wake(ctx context.Context, vision *node.Inspection) bool {
	var state struct {
		Battle         string
		Team, Watchers int
	}
	if json.Unmarshal(vision.State, &state) != nil || state.Watchers > 0 {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, answerTimeout/2)
	defer cancel()
	for sight := range node.Watch(ctx, c.bus, state.Battle, state.Team) {
		return sight.View != nil
	}
	return false
}

func (cmd *adminInspectCmd) print(c *console, inspection *node.Inspection) error {
	if c.json {
		return admin.JSON(c.Stdout, inspection)
	}
	summary, err := admin.Summary(inspection, cmd.Objects)
	if err == nil {
		_, err = io.WriteString(c.Stdout, summary)
	}
	return err
}
