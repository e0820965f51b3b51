package rulesdir

import (
	"context"
	"fmt"
	"reflect"
	"time"

	"github.com/fogline/fogline/sim"
)

// pollInterval is how often the folder is read. Files must stay unchanged this long to count as saved.
const pollInterval = 300 * time.Millisecond

// Watch calls changed with what dir holds, at first and after each edit, until ctx ends.
// With a nil error it passes every game, as Load does. With an error it passes only the folders that loaded.
//
// It compares contents, so it does not matter how an editor saves, or whether the file system has events.
func Watch(ctx context.Context, games []sim.Game, dir string, changed func([]*sim.Rules, error)) {
	w := watcher{games: games, dir: dir, changed: changed}
	for {
		w.poll()
		select {
		case <-ctx.Done():
			return
		case <-time.After(pollInterval):
		}
	}
}

type watcher struct {
	games   []sim.Game
	dir     string
	changed func([]*sim.Rules, error)

	lastRead, lastReported folderState
}

// A folderState is the folder's rule files at one moment, or the error in reading them.
type folderState struct {
	sets []fileSet
	err  string
}

func (w *watcher) poll() {
	sets, err := findFileSets(w.dir)
	now := folderState{sets, fmt.Sprint(err)}
	// Halfway through a save a file may be missing, empty or cut short, and the rest may still be valid.
	settled := reflect.DeepEqual(now, w.lastRead)
	w.lastRead = now
	if !settled || reflect.DeepEqual(now, w.lastReported) {
		return
	}
	w.lastReported = now
	var loaded []*sim.Rules
	if err == nil {
		loaded, err = loadSets(w.games, sets)
	}
	if err == nil {
		loaded, err = withBuiltInRules(w.games, loaded)
	}
	w.changed(loaded, err)
}
