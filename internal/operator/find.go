package operator

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence"
)

// A noMatchError says that no id starts with a prefix.
type noMatchError struct{ noun, prefix string }

func (e noMatchError) Error() string {
	return fmt.Sprintf("no %s starts with %.70q; list them with fogline admin %ss", e.noun, e.prefix, e.noun)
}

// findByPrefix returns the item whose id equals prefix, or else the only one whose id starts with it.
// noun says in errors what the items are.
func findByPrefix[T any](noun string, items []T, idOf func(T) string, prefix string) (T, error) {
	var none, found T
	if prefix == "" { // This is probably a script's unset variable, so it must not match the only item.
		return none, fmt.Errorf("the %s is empty; give its id, or the start of it", noun)
	}
	var matches []string
	for _, item := range items {
		id := idOf(item)
		if id == prefix {
			return item, nil
		}
		if strings.HasPrefix(id, prefix) && !slices.Contains(matches, id) {
			found = item
			matches = append(matches, id)
		}
	}
	switch len(matches) {
	case 0:
		return none, noMatchError{noun, prefix}
	case 1:
		return found, nil
	}
	return none, fmt.Errorf("%d %ss start with %q, such as %s and %s; give more of it",
		len(matches), noun, prefix, matches[0], matches[1])
}

// pollInterval is the pause between surveys while a verb waits for the cluster to change.
const pollInterval = 100 * time.Millisecond

var errEnded = errors.New("has ended")

// findBattle finds a battle that has not ended, and also returns the survey that listed it.
// For a battle that has ended it returns errEnded, with the battle's id filled in.
//
// No node lists a battle while it moves between two of them. So if storage says that a missing
// battle has not ended, findBattle waits for it to appear.
func (s *Service) findBattle(ctx context.Context, prefix string) (wire.BattleInfo, Cluster, error) {
	for {
		cluster, err := s.survey(ctx, wire.NodeQuery{})
		if err != nil {
			return wire.BattleInfo{}, nil, err
		}
		battle, err := findByPrefix("battle", cluster.Battles(), func(b wire.BattleInfo) string { return b.ID }, prefix)
		if _, missing := errors.AsType[noMatchError](err); !missing {
			return battle, cluster, err
		}
		stored, err := s.findStoredBattle(ctx, prefix)
		if err != nil {
			return wire.BattleInfo{}, nil, err
		}
		if stored.settled {
			return wire.BattleInfo{ID: stored.id}, nil, fmt.Errorf("the battle %s %w", stored.id, errEnded)
		}
		select {
		case <-ctx.Done():
			return wire.BattleInfo{}, nil, fmt.Errorf("no node that answers has the battle %s", stored.id)
		case <-time.After(pollInterval):
		}
	}
}

// findHostedBattle is findBattle for a battle that must be on a node.
func (s *Service) findHostedBattle(ctx context.Context, prefix string) (wire.BattleInfo, Cluster, error) {
	battle, cluster, err := s.findBattle(ctx, prefix)
	if err == nil {
		err = checkHosted(battle)
	}
	return battle, cluster, err
}

func checkHosted(battle wire.BattleInfo) error {
	switch {
	case battle.State == wire.BattleQuarantined:
		return fmt.Errorf(
			"the battle %s is in quarantine; see why with fogline admin battle log, then resume or end it", battle.ID)
	case battle.Node == "":
		return fmt.Errorf("the battle %s has no node: %s", battle.ID, battle.Detail)
	}
	return nil
}

// A storedBattle is a battle that has a log in storage.
type storedBattle struct {
	store *persistence.Store
	id    string
	// settled is set once the battle has ended and its result has been paid out.
	settled bool
}

// findStoredBattle finds a battle in storage. It needs no running node, and finds ended battles too.
func (s *Service) findStoredBattle(ctx context.Context, prefix string) (storedBattle, error) {
	store, err := s.openStore(ctx)
	if err != nil {
		return storedBattle{}, err
	}
	settled, err := store.Battles.List(ctx)
	if err != nil {
		return storedBattle{}, fmt.Errorf("list the battles in storage: %w", err)
	}
	id, err := findByPrefix("battle", slices.Sorted(maps.Keys(settled)), func(id string) string { return id }, prefix)
	return storedBattle{store: store, id: id, settled: settled[id]}, err
}

// findPlayer finds a connected player.
func (s *Service) findPlayer(ctx context.Context, prefix string) (wire.PlayerInfo, error) {
	cluster, err := s.surveyAndWarn(ctx, wire.NodeQuery{Players: true})
	if err != nil {
		return wire.PlayerInfo{}, err
	}
	return findByPrefix("player", cluster.Players(), func(p wire.PlayerInfo) string { return p.ID }, prefix)
}
