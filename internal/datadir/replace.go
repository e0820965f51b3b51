package datadir

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
)

// While a store is replaced, the new one and then the old one have these names.
const (
	newStoreFolder = "store.new"
	oldStoreFolder = "store.old"
)

// ReplaceStore has build make a store in an empty folder, and puts that in place of the present one.
// If build fails, or the process is killed before the new store is in place, the present one stays.
func (d *Dir) ReplaceStore(build func(folder string) error) error {
	next := filepath.Join(d.path, newStoreFolder)
	old := filepath.Join(d.path, oldStoreFolder)
	if err := errors.Join(os.RemoveAll(next), os.RemoveAll(old)); err != nil {
		return err
	}
	err := build(next)
	if err == nil {
		err = d.handOver()
	}
	if err == nil {
		err = syncTree(next)
	}
	if err != nil {
		return errors.Join(err, os.RemoveAll(next))
	}
	if err := os.Rename(d.Store(), old); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return errors.Join(err, os.RemoveAll(next))
	}
	if err := os.Rename(next, d.Store()); err != nil {
		return errors.Join(err, d.recoverStore())
	}
	if err := syncPath(d.path); err != nil {
		return err
	}
	return os.RemoveAll(old)
}

// recoverStore cleans up after a ReplaceStore that was killed.
func (d *Dir) recoverStore() error {
	old := filepath.Join(d.path, oldStoreFolder)
	if _, err := os.Lstat(d.Store()); errors.Is(err, fs.ErrNotExist) {
		if err := os.Rename(old, d.Store()); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	// Leftovers only take space, so those that belong to root must not stop the service.
	_ = os.RemoveAll(old)
	_ = os.RemoveAll(filepath.Join(d.path, newStoreFolder))
	return nil
}

// syncTree writes a folder through to the disk, so that a power cut cannot undo it once the old store is gone.
func syncTree(root string) error {
	return filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		return syncPath(path)
	})
}

func syncPath(path string) error {
	mode := os.O_RDONLY
	if runtime.GOOS == "windows" { // It syncs only files, and only those that are open for writing.
		if info, err := os.Stat(path); err != nil || info.IsDir() {
			return err
		}
		mode = os.O_RDWR
	}
	file, err := os.OpenFile(path, mode, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}
