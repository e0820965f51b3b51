package privacy

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence"
)

const (
	// cacheLife bounds how long a viewer goes on watching if the news of a block was lost.
	cacheLife = 10 * time.Second
	// parallelReads bounds the players whom one call looks up at a time.
	parallelReads = 16
)

// Viewers decides who may watch a team. Each viewer is checked twice a second and a team may have hundreds
// of players, so it remembers their choices until it hears of a change.
type Viewers struct {
	store *persistence.Store

	mu        sync.Mutex
	choices   map[string]*matchmaking.Privacy
	clearedAt time.Time
	// changes counts the news of changes. What was read during one may be stale, and is not kept.
	changes int
}

// NewViewers returns a Viewers that listens for changes until stop is called.
func NewViewers(bus *actors.Bus, store *persistence.Store) (v *Viewers, stop func(), err error) {
	v = &Viewers{store: store}
	stop, err = bus.Listen(wire.PrivacySubject, func(message any) {
		if changed, ok := message.(*wire.PrivacyChanged); ok {
			v.forget(changed.Player)
		}
	})
	return v, stop, err
}

// Announce tells every gateway that a player's blocks or settings may have changed. It may be lost.
func Announce(bus *actors.Bus, id string) {
	_ = bus.Publish(wire.PrivacySubject, &wire.PrivacyChanged{Player: id})
}

// MayWatch reports whether all of a team's players admit a viewer.
func (v *Viewers) MayWatch(ctx context.Context, viewer string, team []string) (bool, error) {
	admitted := make([]bool, len(team))
	err := platform.ForEach(ctx, team, parallelReads, func(i int, id string) error {
		theirs, err := v.choicesOf(ctx, id)
		if err != nil || theirs.Blocks(viewer) {
			return err
		}
		a := Approach{store: v.store, from: viewer, to: id, theirs: theirs}
		admitted[i], err = a.isIn(ctx, theirs.Settings().Watch)
		return err
	})
	return !slices.Contains(admitted, false), err
}

func (v *Viewers) choicesOf(ctx context.Context, id string) (*matchmaking.Privacy, error) {
	v.mu.Lock()
	if v.choices == nil || platform.Since(ctx, v.clearedAt) > cacheLife {
		v.choices = map[string]*matchmaking.Privacy{}
		v.clearedAt = platform.Now(ctx)
	}
	theirs := v.choices[id]
	changes := v.changes
	v.mu.Unlock()
	if theirs != nil {
		return theirs, nil
	}

	theirs, err := v.store.Accounts.Privacy(ctx, id)
	v.mu.Lock()
	defer v.mu.Unlock()
	if err == nil && v.changes == changes {
		v.choices[id] = theirs
	}
	return theirs, err
}

func (v *Viewers) forget(id string) {
	v.mu.Lock()
	defer v.mu.Unlock()
	delete(v.choices, id)
	v.changes++
}
