package rulestore

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/sim"
)

// maxPushes is how many of a game's pushes are remembered.
const maxPushes = 100

// Pushes has each game's history of pushes, by the game's name.
type Pushes map[string]PushHistory

// A PushHistory is one game's pushes, oldest first.
type PushHistory struct {
	Pushes []Push `json:"pushes"`
	// Chosen is the number of the active push, or 0 if each node uses its own rules.
	Chosen int `json:"chosen"`
}

// A Push is one set of rule files that an operator gave to the whole cluster.
type Push struct {
	// Number counts a game's pushes from 1.
	Number int       `json:"number"`
	Key    string    `json:"key"`
	Time   time.Time `json:"time"`
	By     string    `json:"by"`
	Note   string    `json:"note,omitempty"`
	// Replaced is the number that was chosen before this push, which a rollback returns to.
	Replaced int `json:"replaced"`
}

// Push returns the push with a number, or nil.
func (h PushHistory) Push(number int) *Push {
	if i := slices.IndexFunc(h.Pushes, func(p Push) bool { return p.Number == number }); i >= 0 {
		return &h.Pushes[i]
	}
	return nil
}

// with returns the history with a push added and chosen, unless the same files are chosen already.
func (h PushHistory) with(push Push) PushHistory {
	if chosen := h.Push(h.Chosen); chosen != nil && chosen.Key == push.Key {
		return h
	}
	push.Replaced = h.Chosen
	push.Number = 1
	if len(h.Pushes) > 0 {
		push.Number = h.Pushes[len(h.Pushes)-1].Number + 1
	}
	kept := h.Pushes[max(0, len(h.Pushes)+1-maxPushes):]
	return PushHistory{Pushes: append(kept, push), Chosen: push.Number}
}

func (s *Store) pushes() fencedlog.Document[Pushes] {
	return fencedlog.NewDocument[Pushes](s.documents, "rules", "pushes")
}

// Pushes returns the pushes of every game.
func (s *Store) Pushes(ctx context.Context) (Pushes, error) { return s.pushes().Read(ctx) }

// Push stores the games' rules and makes them active, for all the games in one write. It returns the
// new histories. A game whose active push already has the same files gets no new push.
func (s *Store) Push(ctx context.Context, games []*sim.Rules, by, note string) (Pushes, error) {
	keys, err := s.Put(ctx, games)
	if err != nil {
		return nil, err
	}
	now := platform.Now(ctx).UTC()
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

// ChoosePush switches a game from one push to another, where 0 means each node's own rules. It fails
// if somebody else has chosen a third meanwhile.
func (s *Store) ChoosePush(ctx context.Context, game string, from, to int) error {
	_, err := s.pushes().Change(ctx, func(all *Pushes) error {
		history := (*all)[game]
		switch {
		case history.Chosen == to:
			return nil
		case to != 0 && history.Push(to) == nil:
			return fmt.Errorf("%s has no push %d among its last %d; fogline admin rules list shows them",
				game, to, maxPushes)
		case history.Chosen != from:
			return fmt.Errorf("somebody else has just changed the rules of %s; look at fogline admin rules list", game)
		}
		history.Chosen = to
		(*all)[game] = history
		return nil
	})
	return err
}
