package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/admin"
	"github.com/fogline/fogline/persistence"
)

const lookAgainAfter = 100 * time.Millisecond

var errEnded = errors.New("has ended")

// battle finds a battle that has not ended, or else returns errEnded with its
// id. One that is between two nodes is listed by neither, so its log tells whether to wait for it.
func (c *console) battle(ctx context.Context, prefix string) (node.BattleInfo, admin.Cluster, error) {
	for {
		cluster, err := c.survey(ctx, node.Detail{})
		if err != nil {
			return node.BattleInfo{}, nil, err
		}
		battle, err := admin.Find("battle", cluster.Battles(), func(b node.BattleInfo) string { return b.ID }, prefix)
		if _, missing := errors.AsType[admin.Missing](err); !missing {
			return battle, cluster, err
		}
		logged, err := c.loggedBattle(ctx, prefix)
		battle.ID = logged.id
		if err != nil {
			return battle, nil, err
		} else if logged.settled {
			return battle, nil, fmt.Errorf("the battle %s %w", logged.id, errEnded)
		}
		select {
		case <-ctx.Done():
			return battle, nil, fmt.Errorf("no node that answers has the battle %s", logged.id)
		case <-time.After(lookAgainAfter):
		}
	}
}

// hostedBattle is battle for one that must be on a node.
func (c *console) hostedBattle(ctx context.Context, prefix string) (node.BattleInfo, admin.Cluster, error) {
	battle, cluster, err := c.battle(ctx, prefix)
	if err == nil {
		err = checkHosted(battle)
	}
	return battle, cluster, err
}

func checkHosted(battle node.BattleInfo) error {
	switch {
	case battle.State == node.Quarantined:
		return fmt.Errorf("the battle %s is in quarantine; see why with fogline admin battle log, then resume or end it", battle.ID)
	case battle.Node == "":
		return fmt.Errorf("the battle %s has no node: %s", battle.ID, battle.Detail)
	}
	return nil
}

type loggedBattle struct {
	store   *persistence.Store
	id      string
	settled bool
}

// loggedBattle finds a battle in storage, so it needs no node, and the battle may have ended.
func (c *console) loggedBattle(ctx context.Context, prefix string) (found loggedBattle, err error) {
	if found.store, err = persistence.OpenExisting(ctx, c.conn); err != nil {
		return found, err
	}
	settled, err := found.store.Battles.List(ctx)
	if err != nil {
		return found, fmt.Errorf("list the battles in storage: %w", err)
	}
	found.id, err = admin.Find("battle", slices.Sorted(maps.Keys(settled)), func(id string) string { return id }, prefix)
	found.settled = settled[found.id]
	return found, err
}

// player finds a connected player.
func (c *console) player(ctx context.Context, prefix string) (node.PlayerInfo, error) {
	cluster, err := c.census(ctx, node.Detail{Players: true})
	if err != nil {
		return node.PlayerInfo{}, err
	}
	return admin.Find("player", cluster.Players(), func(p node.PlayerInfo) string { return p.ID }, prefix)
}
