package cli

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/admin"
	"github.com/fogline/fogline/persistence/streams"
)

type adminNodesCmd struct{}

func (adminNodesCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.run(ctx, env, func(ctx context.Context, c *console) error {
		cluster, err := c.survey(ctx, node.Detail{})
		if err != nil {
			return err
		}
		return list(c, admin.Nodes, cluster.Nodes())
	})
}

// nodeFilter narrows a listing to one node.
type nodeFilter struct {
	Node string `help:"List only those of this node."`
}

func (f nodeFilter) census(ctx context.Context, c *console, detail node.Detail) (admin.Cluster, error) {
	if f.Node == "" {
		return c.census(ctx, detail)
	}
	cluster, err := c.survey(ctx, detail)
	if err != nil {
		return nil, err
	}
	only, err := cluster.LivingNode(f.Node)
	return slices.DeleteFunc(cluster, func(census *node.Census) bool { return census.Node.ID != only.ID }), err
}

type adminBattlesCmd struct {
	Filter nodeFilter `embed:""`
}

func (cmd *adminBattlesCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.run(ctx, env, func(ctx context.Context, c *console) error {
		cluster, err := cmd.Filter.census(ctx, c, node.Detail{})
		if err != nil {
			return err
		}
		// The lobby's node also lists the battles that no node has.
		return list(c, admin.Battles, slices.DeleteFunc(cluster.Battles(), func(b node.BattleInfo) bool { return cmd.Filter.Node != "" && b.Node == "" }))
	})
}

type adminPlayersCmd struct {
	Filter nodeFilter `embed:""`
}

func (cmd *adminPlayersCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.run(ctx, env, func(ctx context.Context, c *console) error {
		cluster, err := cmd.Filter.census(ctx, c, node.Detail{Players: true})
		if err != nil {
			return err
		}
		return list(c, admin.Players, cluster.Players())
	})
}

type adminActorsCmd struct {
	Filter nodeFilter `embed:""`
	Kind   []string   `enum:"node,lobby,battle,vision,player" help:"List only these kinds: ${enum}."`
}

func (cmd *adminActorsCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.run(ctx, env, func(ctx context.Context, c *console) error {
		cluster, err := cmd.Filter.census(ctx, c, node.Detail{Actors: true})
		if err != nil {
			return err
		}
		return list(c, admin.Actors, slices.DeleteFunc(cluster.Actors(), func(actor node.ActorInfo) bool {
			return len(cmd.Kind) > 0 && !slices.Contains(cmd.Kind, actor.Kind)
		}))
	})
}

const storageTimeout = 3 * time.Second

type adminStorageCmd struct{}

func (adminStorageCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.run(ctx, env, func(ctx context.Context, c *console) error {
		ctx, cancel := context.WithTimeout(ctx, storageTimeout)
		defer cancel()
		streams, err := streams.ReadStatus(ctx, c.conn)
		if err != nil {
			return err
		}
		err = list(c, admin.Streams, streams)
		for _, stream := range streams {
			if err == nil && stream.Error != "" {
				err = fmt.Errorf("%s: %s", stream.Stream, stream.Error)
			}
		}
		return err
	})
}
