package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/goccy/go-yaml"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/node"
)

const adminTimeout = 5 * time.Second

type adminCmd struct {
	Cluster clusterFlags `embed:""`
	JSON    bool         `name:"json" help:"Print JSON in place of a table."`

	Nodes   adminNodesCmd   `cmd:"" help:"List the nodes."`
	Battles adminBattlesCmd `cmd:"" help:"List the running battles."`
	Actors  adminActorsCmd  `cmd:"" help:"List the actors, with their mailboxes."`
	Inspect adminInspectCmd `cmd:"" help:"Show one actor's state."`
	Storage adminStorageCmd `cmd:"" help:"Show each stream's size and the health of its replicas."`
}

// survey connects, takes the census of every node, and runs then with it.
func (a *adminCmd) survey(ctx context.Context, withActors bool, then func(context.Context, *actors.Bus, []*node.Census) error) error {
	bus, err := a.Cluster.connect()
	if err != nil {
		return err
	}
	defer bus.Close()
	ctx, cancel := context.WithTimeout(ctx, adminTimeout)
	defer cancel()
	all, err := node.Survey(ctx, bus, node.Detail{Actors: withActors})
	if err != nil {
		return fmt.Errorf("no node answered (%w); check that --nats is the NATS of a running cluster", err)
	}
	return then(ctx, bus, all)
}

// list prints the rows that pick finds in each census, as JSON or as a table.
func list[T any](ctx context.Context, a *adminCmd, out io.Writer, pick func(*node.Census) []T, heading string, cells func(T) []any) error {
	_, withActors := any(pick).(func(*node.Census) []node.ActorInfo)
	return a.survey(ctx, withActors, func(_ context.Context, _ *actors.Bus, all []*node.Census) error {
		rows := []T{}
		for _, census := range all {
			rows = append(rows, pick(census)...)
		}
		if a.JSON {
			return printJSON(out, rows)
		}
		text := []byte(strings.ReplaceAll(heading, " ", "\t") + "\n")
		for _, row := range rows {
			for _, cell := range cells(row) {
				text = fmt.Append(text, cell, "\t")
			}
			text[len(text)-1] = '\n'
		}
		table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
		_, err := table.Write(text)
		return errors.Join(err, table.Flush())
	})
}

func printJSON(out io.Writer, value any) error {
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}

type adminNodesCmd struct{}

func (adminNodesCmd) Run(ctx context.Context, admin *adminCmd, env *environment) error {
	return list(ctx, admin, env.Stdout, func(c *node.Census) []node.Info { return []node.Info{c.Node} },
		"NAME STATE BATTLES PLAYERS GAMES VERSION", func(n node.Info) []any {
			return []any{n.Name, n.State, n.Battles, n.Players, strings.Join(n.Games, ","), n.Version}
		})
}

type adminBattlesCmd struct{}

func (adminBattlesCmd) Run(ctx context.Context, admin *adminCmd, env *environment) error {
	return list(ctx, admin, env.Stdout, func(c *node.Census) []node.BattleInfo { return c.Battles },
		"ID GAME MODE NODE TICK EPOCH PLAYERS SEATS", func(b node.BattleInfo) []any {
			return []any{b.ID, b.Game, b.Mode, b.Node, b.Tick, b.Epoch, b.Players, b.Seats}
		})
}

type adminActorsCmd struct{}

func (adminActorsCmd) Run(ctx context.Context, admin *adminCmd, env *environment) error {
	return list(ctx, admin, env.Stdout, func(c *node.Census) []node.ActorInfo { return c.Actors },
		"ID KIND NODE MAILBOX RECEIVED REFUSED", func(a node.ActorInfo) []any {
			return []any{a.ID, a.Kind, a.Node, a.Mailbox, a.Received, a.Refused}
		})
}

type adminInspectCmd struct {
	ID string `arg:"" help:"An id from 'admin actors', or a prefix that only one has."`
}

func (c *adminInspectCmd) Run(ctx context.Context, admin *adminCmd, env *environment) error {
	return admin.survey(ctx, true, func(ctx context.Context, bus *actors.Bus, all []*node.Census) error {
		actor, err := findActor(all, c.ID)
		if err != nil {
			return err
		}
		inspection, err := node.Inspect(ctx, bus, actor)
		if err != nil {
			return fmt.Errorf("the node %s did not answer: %w", actor.Node, err)
		}
		if admin.JSON {
			err = printJSON(env.Stdout, inspection)
		} else {
			err = printSummary(env.Stdout, *inspection)
		}
		if err == nil && inspection.Error != "" {
			err = errors.New(inspection.Error)
		}
		return err
	})
}

func findActor(all []*node.Census, id string) (node.ActorInfo, error) {
	var matches []node.ActorInfo
	for _, census := range all {
		for _, actor := range census.Actors {
			if actor.ID == id {
				return actor, nil
			}
			if strings.HasPrefix(actor.ID, id) {
				matches = append(matches, actor)
			}
		}
	}
	switch len(matches) {
	case 0:
		return node.ActorInfo{}, fmt.Errorf("no actor's id starts with %q; list them with fogline admin actors", id)
	case 1:
		return matches[0], nil
	}
	return node.ActorInfo{}, fmt.Errorf("%d actors' ids start with %q; give more of the id", len(matches), id)
}

// printSummary prints YAML, less a battle's list of every object, which would
// scroll the rest away.
func printSummary(out io.Writer, inspection node.Inspection) error {
	var state map[string]json.RawMessage
	if inspection.State != nil {
		if err := json.Unmarshal(inspection.State, &state); err != nil {
			return err
		}
	}
	delete(state, "world")
	text, err := json.Marshal(struct {
		node.ActorInfo
		State map[string]json.RawMessage `json:"state,omitempty"`
	}{inspection.ActorInfo, state})
	if err != nil {
		return err
	}
	if text, err = yaml.JSONToYAML(text); err != nil {
		return err
	}
	_, err = out.Write(text)
	return err
}
