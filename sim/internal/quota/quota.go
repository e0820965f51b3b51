// Package quota bounds the size of a game's rule files, whether they come from a folder, from storage or from a replay.
package quota

import "fmt"

// FileBytes bounds one file.
const FileBytes = 1 << 20

const (
	allBytes = 4 << 20
	maxFiles = 1024
)

// A Tally adds up a game's files.
type Tally struct{ files, bytes int }

// Add counts a file, and says why it is too much.
func (t *Tally) Add(size int) error {
	t.files, t.bytes = t.files+1, t.bytes+size
	switch {
	case size > FileBytes:
		return fmt.Errorf("the file is over %d MiB; split it", FileBytes>>20)
	case t.bytes > allBytes:
		return fmt.Errorf("with this one, the game's rule files are over %d MiB in all", allBytes>>20)
	case t.files > maxFiles:
		return fmt.Errorf("with this one, the game has over %d rule files", maxFiles)
	}
	return nil
}
