package persistence

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/fogline/fogline/sim"
)

// maxPushes is how many of a game's pushes are remembered.
const maxPushes = 100

// Pushes is, by game, the rules that operators have given the whole cluster.
type Pushes map[string]PushHistory

// A PushHistory is one game's pushes, oldest first.
type PushHistory struct {
	Pushes []Push `json:"pushes"`
	// Chosen is the number of the one in force, or 0 for each node's own rules.
	Chosen int `json:"chosen"`
}

// A Push is one set of rule files, given to the cluster.
type Push struct {
	// Number counts a game's pushes from 1.
	Number int       `json:"number"`
	Key    string    `json:"key"`
	Time   time.Time `json:"time"`
	By     string    `json:"by"`
	Note   string    `json:"note,omitempty"`
	// Replaced is what was Chosen before it, and so what a rollback returns to.
	Replaced int `json:"replaced"`
}

// Push returns the one of that number, or nil.
func (h PushHistory) Push(number int) *Push {
	if i := slices.IndexFunc(h.Pushes, func(p Push) bool { return p.Number == number }); i >= 0 {
		return &h.Pushes[i]
	}
	return nil
}

// A backup copies this before the files that it names, so a restore has them all.
func (s *Store) pushes() Document[Pushes] { return document[Pushes](s, "rules", "pushes") }

// Pushes returns those of every game.
func (s *Store) Pushes(ctx context.Context) (Pushes, error) { return s.pushes().Read(ctx) }

// StoreRules stores rules without choosing them, and returns their keys by game.
func (s *Store) StoreRules(ctx context.Context, games []*sim.Rules) (map[string]string, error) {
	keys := map[string]string{}
	for _, game := range games {
		edition := editionOf(game)
		if err := s.shelve(ctx, edition); err != nil {
			return nil, err
		}
		keys[game.Describe().Name] = edition.Key
	}
	return keys, nil
}

// Push stores rules and chooses them, for all the games at once. It returns the games'
// histories, in which a push is new unless the same files were in force already.
func (s *Store) Push(ctx context.Context, games []*sim.Rules, by, note string) (Pushes, error) {
	keys, err := s.StoreRules(ctx, games)
	if err != nil {
		return nil, err
	}
	now := time.Now().UTC()
	return s.pushes().Change(ctx, func(all *Pushes) error {
		if *all == nil {
			*all = Pushes{}
		}
		for game, key := range keys {
			(*all)[game] = (*all)[game].with(Push{Key: key, Time: now, By: by, Note: note})
		}
		return nil
	})
}

func (h PushHistory) with(push Push) PushHistory {
	if chosen := h.Push(h.Chosen); chosen != nil && chosen.Key == push.Key {
		return h
	}
	push.Number, push.Replaced = 1, h.Chosen
	if len(h.Pushes) > 0 {
		push.Number = h.Pushes[len(h.Pushes)-1].Number + 1
	}
	return PushHistory{append(h.Pushes[max(0, len(h.Pushes)+1-maxPushes):], push), push.Number}
}

// ChoosePush goes from one of a game's pushes to another, where 0 is each node's own rules.
// It fails if somebody else has chosen a third meanwhile.
func (s *Store) ChoosePush(ctx context.Context, game string, from, to int) error {
	_, err := s.pushes().Change(ctx, func(all *Pushes) error {
		switch history := (*all)[game]; {
		case history.Chosen == to:
		case to != 0 && history.Push(to) == nil:
			return fmt.Errorf("%s has no push %d among its last %d; fogline admin rules list shows them", game, to, maxPushes)
		case history.Chosen != from:
			return fmt.Errorf("somebody else has just changed the rules of %s; look at fogline admin rules list", game)
		default:
			(*all)[game] = PushHistory{history.Pushes, to}
		}
		return nil
	})
	return err
}
