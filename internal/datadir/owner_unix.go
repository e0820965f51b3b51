//go:build !windows

package datadir

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"golang.org/x/sys/unix"
)

// ownEntries are all that this program keeps in a data folder. Anything else there is left alone.
var ownEntries = []string{formatFile, lockFile, nameFile, secretFile, addressFile, storeFolder, newStoreFolder}

func ownerOf(info fs.FileInfo) (user, group int) {
	stat := info.Sys().(*syscall.Stat_t)
	return int(stat.Uid), int(stat.Gid)
}

// makeFolder creates a folder and its parents. If root creates one, it belongs to the owner of the folder above.
func makeFolder(path string) error {
	path = filepath.Clean(path)
	parent := filepath.Dir(path)
	if _, err := os.Stat(path); os.Geteuid() != 0 || !errors.Is(err, fs.ErrNotExist) || parent == path {
		return os.MkdirAll(path, 0o700)
	}
	if err := makeFolder(parent); err != nil {
		return err
	}
	info, err := os.Stat(parent)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(path, 0o700); err != nil {
		return err
	}
	user, group := ownerOf(info)
	if user == 0 {
		return nil
	}
	return unlessRefused(os.Lchown(path, user, group))
}

// handOver gives what root has written to the folder's owner, who is the user that the service runs as.
func (d *Dir) handOver() error {
	if os.Geteuid() != 0 {
		return nil
	}
	// The owner controls the folder's links, and os.Root keeps them from leading out of it.
	root, err := os.OpenRoot(d.path)
	if err != nil {
		return err
	}
	defer func() { _ = root.Close() }() // Nothing was written through it.
	info, err := root.Stat(".")
	if err != nil {
		return err
	}
	user, group := ownerOf(info)
	if user == 0 {
		return nil
	}
	for _, top := range ownEntries {
		if info, err := root.Lstat(top); err != nil || info.Mode()&fs.ModeSymlink != 0 {
			continue
		}
		err := fs.WalkDir(root.FS(), top, func(path string, _ fs.DirEntry, err error) error {
			if err != nil {
				return err
			}
			return unlessRefused(root.Lchown(path, user, group))
		})
		if err != nil {
			return fmt.Errorf("give its files to its owner: %w", err)
		}
	}
	return nil
}

// unlessRefused lets root work where it may not change owners, as in some containers and on some network disks.
func unlessRefused(err error) error {
	if errors.Is(err, syscall.EPERM) || errors.Is(err, syscall.EINVAL) {
		return nil
	}
	return err
}

// checkAccess refuses a store with files that this user cannot change. NATS would take their streams for lost.
func (d *Dir) checkAccess() error {
	return filepath.WalkDir(d.Store(), func(path string, _ fs.DirEntry, err error) error {
		if err == nil {
			err = unix.Access(path, unix.R_OK|unix.W_OK)
		}
		if errors.Is(err, fs.ErrPermission) {
			return fmt.Errorf("this user may not write %s; as root, run chown -R %d %s", path, os.Geteuid(), d.path)
		}
		return nil
	})
}
