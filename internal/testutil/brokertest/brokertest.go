// Package brokertest gives a test real NATS servers of its own.
package brokertest

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/nats-io/nats.go"
)

// Start runs a server on loopback until the test ends, and returns a function
// that opens connections to it.
func Start(t testing.TB) (connect func() *nats.Conn) {
	t.Helper()
	return Lone(t).Start().Connect
}

// FilesHolding returns the files under a folder whose raw bytes hold a text. A server may be running on it.
func FilesHolding(folder, text string) (paths []string) {
	_ = filepath.WalkDir(folder, func(path string, _ fs.DirEntry, _ error) error {
		if data, err := os.ReadFile(path); err == nil && bytes.Contains(data, []byte(text)) {
			paths = append(paths, path)
		}
		return nil
	})
	return paths
}
