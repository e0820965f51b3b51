package datadir

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func writeStore(folder, text string) error {
	return errors.Join(os.MkdirAll(folder, 0o700), os.WriteFile(filepath.Join(folder, "data"), []byte(text), 0o600))
}

func openFolder(t *testing.T, path string) *Dir {
	t.Helper()
	dir, err := Open(path, Standalone)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = dir.Close() })
	return dir
}

func expectStore(t *testing.T, dir *Dir, want string) {
	t.Helper()
	if got, err := os.ReadFile(filepath.Join(dir.Store(), "data")); string(got) != want {
		t.Errorf("the store holds %q (%v), want %q", got, err, want)
	}
	if leftovers, _ := filepath.Glob(dir.Store() + ".*"); len(leftovers) > 0 {
		t.Errorf("%v were left", leftovers)
	}
}

func TestAStoreIsReplacedOnlyByAWholeOne(t *testing.T) {
	dir := openFolder(t, t.TempDir())
	if err := dir.ReplaceStore(func(folder string) error { return writeStore(folder, "old") }); err != nil {
		t.Fatal(err)
	}
	full := errors.New("the disk is full")
	err := dir.ReplaceStore(func(folder string) error { return errors.Join(writeStore(folder, "half"), full) })
	if !errors.Is(err, full) {
		t.Fatal(err)
	}
	expectStore(t, dir, "old")
	if err := dir.ReplaceStore(func(folder string) error { return writeStore(folder, "new") }); err != nil {
		t.Fatal(err)
	}
	expectStore(t, dir, "new")
}

func TestAReplacementThatWasKilledLeavesAWholeStore(t *testing.T) {
	for name, killed := range map[string]struct {
		folders map[string]string
		want    string
	}{
		"while building":      {map[string]string{"store": "old", "store.new": "half"}, "old"},
		"between the renames": {map[string]string{"store.old": "old", "store.new": "new"}, "old"},
		"before cleaning up":  {map[string]string{"store.old": "old", "store": "new"}, "new"},
	} {
		t.Run(name, func(t *testing.T) {
			path := t.TempDir()
			err := openFolder(t, path).Close()
			for folder, text := range killed.folders {
				err = errors.Join(err, writeStore(filepath.Join(path, folder), text))
			}
			if err != nil {
				t.Fatal(err)
			}
			expectStore(t, openFolder(t, path), killed.want)
		})
	}
}
