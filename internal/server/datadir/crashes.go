package datadir

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"

	"github.com/gofrs/flock"
)

// Each node that runs battles has a crash file, which is empty unless Go has written in it why the process died.
// Workers may share a folder with a storage node, so the file is named by the node's id and locked while it lives.

const (
	crashFilePrefix = "crash-"
	// maxCrashOutput is enough for the first few stacks. The rest are those of all other goroutines.
	maxCrashOutput = 256 << 10
)

// A Crash is what Go printed when the process of a node died.
type Crash struct {
	Node, Output string
}

// TakeCrashes removes the crash files of the processes that have ended, and returns those that are not empty.
func TakeCrashes(path string) (crashes []Crash) {
	entries, _ := os.ReadDir(path) // A worker need not have a folder.
	for _, entry := range entries {
		node, isCrashFile := strings.CutPrefix(entry.Name(), crashFilePrefix)
		if !isCrashFile || !entry.Type().IsRegular() {
			continue
		}
		if output := takeCrashFile(filepath.Join(path, entry.Name())); output != "" {
			crashes = append(crashes, Crash{Node: node, Output: output})
		}
	}
	return crashes
}

// takeCrashFile returns "" if the file is in use or cannot be read and removed.
func takeCrashFile(name string) string {
	lock := flock.New(name, flock.SetFlag(os.O_RDONLY))
	if locked, _ := lock.TryLock(); !locked || lock.Close() != nil {
		return ""
	}
	file, err := os.Open(name)
	if err != nil {
		return ""
	}
	output, err := io.ReadAll(io.LimitReader(file, maxCrashOutput))
	if errors.Join(err, file.Close(), os.Remove(name)) != nil {
		return ""
	}
	return string(output)
}

// RecordCrash makes Go write to a new crash file if this process dies. remove is for a clean exit.
func RecordCrash(path, node string) (remove func(), err error) {
	name := filepath.Join(path, crashFilePrefix+node)
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return nil, err
	}
	lock := flock.New(name, flock.SetFlag(os.O_RDONLY))
	_, err = lock.TryLock()
	remove = func() {
		// An empty file that is left behind does no harm, and the next start removes it.
		_ = errors.Join(debug.SetCrashOutput(nil, debug.CrashOptions{}), lock.Close(), os.Remove(name))
	}
	if err := errors.Join(err, debug.SetCrashOutput(file, debug.CrashOptions{}), file.Close()); err != nil {
		remove()
		return nil, err
	}
	return remove, nil
}
