package node

import (
	"context"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
)

// Mustered is who has a part in a battle.
type Mustered = wire.RosterReply

// Muster asks a running battle, once, who belongs to which team. The id must be a UUID.
func Muster(ctx context.Context, bus *actors.Bus, battle string) (*Mustered, error) {
	return actors.Request[Mustered](ctx, bus, wire.BattleSubject(battle), &wire.RosterQuery{})
}
