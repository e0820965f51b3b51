package rulesdir

import (
	"context"
	"fmt"
	"reflect"
	"time"

	"github.com/fogline/fogline/sim"
)

// lookEvery is also how long files must stand still to count as saved.
const lookEvery = 300 * time.Millisecond

// Watch calls changed with what dir holds, at first and after each edit, until ctx ends.
// Beside an error come only the games whose folders are sound, and otherwise all, as from Load.
//
// It compares contents, so it does not matter how an editor saves, or whether the file system has events.
func Watch(ctx context.Context, games []sim.Game, dir string, changed func([]*sim.Rules, error)) {
	w := watcher{games: games, dir: dir, changed: changed}
	for {
		w.look()
		select {
		case <-ctx.Done():
			return
		case <-time.After(lookEvery):
		}
	}
}

type watcher struct {
	games   []sim.Game
	dir     string
	changed func([]*sim.Rules, error)

	seen, told sight
}

// A sight is what one look found.
type sight struct {
	sets    []fileSet
	trouble string
}

func (w *watcher) look() {
	sets, err := find(w.dir)
	now := sight{sets, fmt.Sprint(err)}
	// Halfway through a save a file may be missing, empty or cut short, and the rest may even be sound.
	settled := reflect.DeepEqual(now, w.seen)
	w.seen = now
	if !settled || reflect.DeepEqual(now, w.told) {
		return
	}
	w.told = now
	var loaded []*sim.Rules
	if err == nil {
		loaded, err = loadSets(w.games, sets)
	}
	if err == nil {
		loaded, err = complete(w.games, loaded)
	}
	w.changed(loaded, err)
}
