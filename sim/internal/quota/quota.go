// Package quota limits the size of a game's rule files, whether they come from a folder, from
// storage or from a replay.
package quota

import "fmt"

// MaxFileBytes limits the size of one file.
const MaxFileBytes = 1 << 20

const (
	maxTotalBytes = 4 << 20
	maxFiles      = 1024
)

// Usage counts a game's files and their bytes.
type Usage struct{ files, bytes int }

// Add counts a file, and returns an error if that exceeds a limit.
func (u *Usage) Add(size int) error {
	u.files++
	u.bytes += size
	switch {
	case size > MaxFileBytes:
		return fmt.Errorf("the file is over %d MiB; split it", MaxFileBytes>>20)
	case u.bytes > maxTotalBytes:
		return fmt.Errorf("with this one, the game's rule files are over %d MiB in all", maxTotalBytes>>20)
	case u.files > maxFiles:
		return fmt.Errorf("with this one, the game has over %d rule files", maxFiles)
	}
	return nil
}
