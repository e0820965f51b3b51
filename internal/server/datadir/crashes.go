package datadir

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"time"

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
	At           time.Time

	file string
}

// Remove deletes the crash's file. If that fails, the next start finds the crash again.
func (c Crash) Remove() { _ = os.Remove(c.file) }

// ReadCrashes returns what is in the crash files of the processes that have ended, which may be nothing.
func ReadCrashes(path string) (crashes []Crash) {
	entries, _ := os.ReadDir(path) // A worker need not have a folder.
	for _, entry := range entries {
		node, isCrashFile := strings.CutPrefix(entry.Name(), crashFilePrefix)
		if !isCrashFile || !entry.Type().IsRegular() {
			continue
		}
		if crash, ok := readCrashFile(filepath.Join(path, entry.Name())); ok {
			crash.Node = node
			crashes = append(crashes, crash)
		}
	}
	return crashes
}

// readCrashFile reports false if the file is in use or cannot be read.
func readCrashFile(name string) (Crash, bool) {
	lock := flock.New(name, flock.SetFlag(os.O_RDONLY))
	if locked, _ := lock.TryLock(); !locked || lock.Close() != nil {
		return Crash{}, false
	}
	file, err := os.Open(name)
	if err != nil {
		return Crash{}, false
	}
	output, readErr := io.ReadAll(io.LimitReader(file, maxCrashOutput))
	info, statErr := file.Stat()
	if errors.Join(readErr, statErr, file.Close()) != nil {
		return Crash{}, false
	}
	return Crash{Output: string(output), At: info.ModTime(), file: name}, true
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
