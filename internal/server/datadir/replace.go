package datadir

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
)

// The store's folder may be a link or a mount point, so it cannot be renamed. What gets replaced is natsFolder
// inside it, in which NATS keeps everything. The new data is built in newFolder, and the old is moved to oldFolder.
const (
	natsFolder = "jetstream"
	newFolder  = "new"
	oldFolder  = "old"
)

func (d *Dir) inStore(name string) string { return filepath.Join(d.Store(), name) }

// ReplaceStore calls build with an empty folder to run NATS in, and then replaces the present data with the result.
// If build fails, or the process is killed before the new data is in place, the present data stays.
func (d *Dir) ReplaceStore(build func(folder string) error) error {
	next := d.inStore(newFolder)
	old := d.inStore(oldFolder)
	if err := errors.Join(os.RemoveAll(next), os.RemoveAll(old)); err != nil {
		return err
	}
	if err := d.replaceWith(next, build); err != nil {
		return errors.Join(err, d.recoverStore())
	}
	// The old data goes only once a power cut cannot undo the switch.
	if err := errors.Join(syncPath(d.Store()), syncPath(d.path)); err != nil {
		return err
	}
	return errors.Join(os.RemoveAll(old), os.RemoveAll(next))
}

func (d *Dir) replaceWith(next string, build func(folder string) error) error {
	if err := os.MkdirAll(next, 0o700); err != nil {
		return err
	}
	if err := d.handOver(); err != nil { // If root is killed while it builds, the owner can still use the store.
		return err
	}
	if err := build(next); err != nil {
		return err
	}
	if err := errors.Join(d.handOver(), syncTree(next)); err != nil {
		return err
	}
	if err := os.Rename(d.inStore(natsFolder), d.inStore(oldFolder)); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return os.Rename(filepath.Join(next, natsFolder), d.inStore(natsFolder))
}

// recoverStore cleans up after a ReplaceStore that failed or was killed.
func (d *Dir) recoverStore() error {
	old := d.inStore(oldFolder)
	if _, err := os.Lstat(d.inStore(natsFolder)); err != nil {
		if err := os.Rename(old, d.inStore(natsFolder)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	// Leftovers only take space, so those that belong to root must not stop the service.
	_ = os.RemoveAll(old)
	_ = os.RemoveAll(d.inStore(newFolder))
	return nil
}

// syncTree writes a folder through to the disk, so that a power cut cannot undo it once the old store is gone.
func syncTree(root string) error {
	return filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err == nil {
			err = syncPath(path)
		}
		return ignoreNotExist(err)
	})
}

// ignoreNotExist lets a walk go on past what has vanished. NATS removes a deleted stream's
// files in the background, even after it has stopped.
func ignoreNotExist(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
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
