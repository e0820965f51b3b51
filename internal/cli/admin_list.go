package cli

import (
	"context"
	"fmt"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/cli/display"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/persistence/streams"
)

type adminNodesCmd struct {
	lists[wire.NodeInfo]
}

// Help adds to a command's summary, both in --help and in the command reference.
func (*adminNodesCmd) Help() string {
	return "A node is ready, draining, drained, cut off or down. LOAD is the share of its cores that battles take."
}

func (cmd *adminNodesCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	nodes, err := service.Nodes(ctx)
	if err != nil {
		return err
	}
	return cmd.list(out, display.NodeTable, nodes)
}

type nodeFilter struct {
	Node string `help:"List only those on this node."`
}

type adminBattlesCmd struct {
	lists[wire.BattleInfo]
	nodeFilter
}

func (*adminBattlesCmd) Help() string {
	return "COST is a battle's share of one core, and LAG is how much of its play is not stored yet."
}

func (cmd *adminBattlesCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	battles, err := service.Battles(ctx, cmd.Node)
	if err != nil {
		return err
	}
	return cmd.list(out, display.BattleTable, battles)
}

type adminPlayersCmd struct {
	lists[wire.PlayerInfo]
	nodeFilter
}

func (*adminPlayersCmd) Help() string {
	return "PING is the latest round trip, and QUEUE is the number of bytes waiting for the player's socket."
}

func (cmd *adminPlayersCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	players, err := service.Players(ctx, cmd.Node)
	if err != nil {
		return err
	}
	return cmd.list(out, display.PlayerTable, players)
}

type adminActorsCmd struct {
	lists[wire.ActorInfo]
	nodeFilter
	Kind []string `enum:"node,lobby,battle,vision,player" help:"List only these kinds: node, lobby, battle, vision or player."`
}

func (cmd *adminActorsCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	actors, err := service.Actors(ctx, cmd.Node, cmd.Kind)
	if err != nil {
		return err
	}
	return cmd.list(out, display.ActorTable, actors)
}

type adminStorageCmd struct {
	lists[streams.Status]
}

func (*adminStorageCmd) Help() string {
	return "A replica is current, behind, or offline if it does not answer its leader within 1.5 s. " +
		"The command fails if a stream cannot be reached."
}

func (cmd *adminStorageCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	streams, err := service.Streams(ctx)
	if err != nil {
		return err
	}
	if err := cmd.list(out, display.StreamTable, streams); err != nil {
		return err
	}
	for _, stream := range streams {
		if stream.Error != "" {
			return fmt.Errorf("%s: %s", stream.Stream, stream.Error)
		}
	}
	return nil
}
