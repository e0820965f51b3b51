package datadir

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
)

func writeStore(folder, text string) error { return writeData(filepath.Join(folder, natsFolder), text) }

func writeData(folder, text string) error {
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
	if got, err := os.ReadFile(filepath.Join(dir.Store(), natsFolder, "data")); string(got) != want {
		t.Errorf("the store holds %q (%v), want %q", got, err, want)
	}
	if entries, _ := os.ReadDir(dir.Store()); len(entries) != 1 {
		t.Errorf("%v were left", entries)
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
		"while building":      {folders: map[string]string{"jetstream": "old", "new/jetstream": "half"}, want: "old"},
		"between the renames": {folders: map[string]string{"old": "old", "new/jetstream": "new"}, want: "old"},
		"before cleaning up":  {folders: map[string]string{"old": "old", "jetstream": "new"}, want: "new"},
	} {
		t.Run(name, func(t *testing.T) {
			path := t.TempDir()
			err := openFolder(t, path).Close()
			for folder, text := range killed.folders {
				err = errors.Join(err, writeData(filepath.Join(path, storeFolder, folder), text))
			}
			if err != nil {
				t.Fatal(err)
			}
			expectStore(t, openFolder(t, path), killed.want)
		})
	}
}

func TestAStoreOnAnotherDiskIsReplacedThere(t *testing.T) {
	dir := openFolder(t, t.TempDir())
	disk := t.TempDir()
	if err := os.Symlink(disk, dir.Store()); err != nil {
		t.Skip(err)
	}
	for _, text := range []string{"old", "new"} {
		if err := dir.ReplaceStore(func(folder string) error { return writeStore(folder, text) }); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(filepath.Join(disk, natsFolder, "data")); string(got) != "new" {
		t.Errorf("the other disk holds %q (%v)", got, err)
	}
	expectStore(t, dir, "new")
}

func TestAStoreIsReplacedWhileNATSStillRemovesADeletedStream(t *testing.T) {
	dir := openFolder(t, t.TempDir())
	var removing sync.WaitGroup
	defer removing.Wait()
	err := dir.ReplaceStore(func(folder string) error {
		deleted := filepath.Join(folder, natsFolder, ".deleted")
		for i := range 200 {
			if err := writeData(filepath.Join(deleted, strconv.Itoa(i)), "gone"); err != nil {
				return err
			}
		}
		err := writeStore(folder, "new")
		removing.Go(func() { _ = os.RemoveAll(deleted) })
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	expectStore(t, dir, "new")
}
