package node

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/internal/wire"
)

// What nodes tell an operator. The JSON keys are those of `fogline admin`.
type (
	// A Census is what one node runs.
	Census = wire.Census
	// Info describes a node.
	Info = wire.NodeInfo
	// BattleInfo describes a battle.
	BattleInfo = wire.BattleInfo
	// ActorInfo describes an actor.
	ActorInfo = wire.ActorInfo
	// An Inspection is an actor's own account of its state.
	Inspection = wire.Inspection
)

// surveyLinger is how long after one node's answer another may still come.
const surveyLinger = 100 * time.Millisecond

// Survey returns the census of every node that answers, ordered by name.
func Survey(ctx context.Context, bus *actors.Bus, withActors bool) ([]*Census, error) {
	all, err := actors.Gather[Census](ctx, bus, wire.Nodes, &wire.Survey{Actors: withActors}, surveyLinger)
	slices.SortFunc(all, func(a, b *Census) int { return strings.Compare(a.Node.Name, b.Node.Name) })
	return all, err
}

// Inspect asks an actor that a survey listed for its state.
func Inspect(ctx context.Context, bus *actors.Bus, actor ActorInfo) (*Inspection, error) {
	return actors.Request[Inspection](ctx, bus, wire.Node(actor.Node), &wire.Inspect{Kind: actor.Kind, ID: actor.ID})
}
