package operator

import (
	"cmp"
	"context"
	"slices"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/wire"
)

// Zones lists the battles that are zones of a world, by world. A world's first zone comes before its others.
func (s *Service) Zones(ctx context.Context) ([]wire.BattleInfo, error) {
	if err := s.caller.Require(scopeReadCluster); err != nil {
		return nil, err
	}
	cluster, err := s.surveyAndWarn(ctx, wire.NodeQuery{})
	zones := slices.DeleteFunc(cluster.Battles(), func(battle wire.BattleInfo) bool { return battle.World == "" })
	// Ids are UUIDv7s, and the first zone is the oldest.
	slices.SortFunc(zones, func(a, b wire.BattleInfo) int {
		return cmp.Or(cmp.Compare(a.World, b.World), cmp.Compare(a.ID, b.ID))
	})
	return zones, err
}

// A SentPlayer is the player whom SendToZone moved.
type SentPlayer struct {
	ID   string `json:"id"`
	Zone string `json:"zone"`
}

// SendToZone moves a player's units and cargo to a zone of their world, whether or not they are connected. It returns
// once they are there. world may be empty, unless the player lives in several worlds that have the zone.
func (s *Service) SendToZone(ctx context.Context, playerID, zone, world string) (SentPlayer, error) {
	if err := s.caller.Require(scopeOperate); err != nil {
		return SentPlayer{}, err
	}
	order := clusterOrder("zone send", arg("player", playerID), arg("zone", zone), arg("world", world))
	return audited(ctx, s, order, func() (SentPlayer, error) {
		players, err := s.completePlayerIDs(ctx, []string{playerID})
		if err != nil {
			return SentPlayer{}, err
		}
		err = lobby.Ask(ctx, s.config.Bus, &wire.SendToZone{Player: players[0], Zone: zone, World: world})
		return SentPlayer{ID: players[0], Zone: zone}, err
	})
}
