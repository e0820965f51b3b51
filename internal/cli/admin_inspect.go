package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/admin"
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
		inspection, err := node.Inspect(ctx, c.bus, actor)
		if err != nil {
			return fmt.Errorf("the node %s did not answer: %w", actor.Node, err)
		}
		if err = cmd.print(c, inspection); err == nil && inspection.Error != "" {
			err = errors.New(inspection.Error)
		}
		return err
	})
}

func (cmd *adminInspectCmd) print(c *console, inspection *node.Inspection) error {
	if c.json {
		return admin.JSON(c.Stdout, inspection)
	}
	var state map[string]json.RawMessage
	if inspection.State != nil {
		if err := json.Unmarshal(inspection.State, &state); err != nil {
			return err
		}
	}
	if !cmd.Objects {
		delete(state, "world") // It would scroll the rest away.
	}
	return admin.YAML(c.Stdout, struct {
		node.ActorInfo
		State map[string]json.RawMessage `json:"state,omitempty"`
	}{inspection.ActorInfo, state})
}
