package sim

import (
	"fmt"

	"github.com/fogline/fogline/space"
)

// keptPast is how many ticks a renewed battle keeps behind it: over a day, at any length of tick.
// What happened before that is taken to have happened at tick 1, since 0 stands for never.
const keptPast = 1 << 25

// Persistent reports whether the battle is endless.
func (w *World) Persistent() bool { return w.mode.Endless() }

// MayPersist reports whether a stored battle of a mode may be persistent: the mode is, or these rules lack it.
func (r *Rules) MayPersist(mode string) bool {
	found := r.mode(mode)
	return found.Endless() || found.Seat < 0
}

// Age returns the highest of the counts that only grow: the tick, and each team's aliases.
// Clients take them for signed 32-bit numbers, so an endless battle must be renewed long before that.
func (w *World) Age() uint32 {
	age := uint32(w.clock.tick)
	for team := range w.Teams() {
		age = max(age, w.fog.Knowledge(team).LastAlias)
	}
	return age
}

// Renewed returns the same battle with its counts set back. Every space.Tick in its state moves with the
// clock, and aliases start again from 1, so its clients must be told of it afresh.
func (w *World) Renewed() (*World, error) {
	return w.movedTo(min(w.clock.tick/4, keptPast) + 1)
}

func (w *World) movedTo(tick space.Tick) (*World, error) {
	l := &loader{rules: w.rules, sameBuild: true, shift: int64(tick) - int64(w.clock.tick)}
	moved, err := l.restore(w.Snapshot())
	if err != nil {
		return nil, err
	}
	moved.logged = w.logged
	// The same seed would throw the same dice at the same ticks again.
	moved.setup.Seed = uint64(stream(w.setup.Seed, forRenewal, w.clock.tick, 0))
	for team := range moved.Teams() {
		known := *moved.fog.Knowledge(team)
		for i := range known.Contacts {
			known.Contacts[i].Alias = uint32(i + 1)
		}
		known.LastAlias = uint32(len(known.Contacts))
		moved.fog.Restore(team, known)
	}
	return moved, nil
}

// tick returns a saved tick's present number.
func (l *loader) tick(saved int64) int64 {
	if saved == 0 {
		return 0
	}
	return max(1, saved+l.shift)
}

// Under returns an endless battle under other rules, which it would otherwise never get.
func (w *World) Under(r *Rules) (*World, error) {
	switch {
	case !r.mode(w.setup.Mode).Endless():
		return nil, fmt.Errorf("the rules have no persistent mode %s", w.setup.Mode)
	case r.book.TickMillis != w.rules.book.TickMillis:
		return nil, fmt.Errorf("the battle's tick is %d ms, and that of the rules %d ms", w.rules.book.TickMillis, r.book.TickMillis)
	}
	return (&loader{rules: r, sameBuild: true}).restore(w.Snapshot())
}
