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
var ownEntries = []string{formatFile, lockFile, nameFile, secretFile, addressFile, storeFolder}

// lostAndFound belongs to root if the store is a disk of its own.
const lostAndFound = "lost+found"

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
	return ignoreNotPermitted(os.Lchown(path, user, group))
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
	for _, name := range ownEntries {
		if err := ignoreNotExist(ignoreNotPermitted(root.Lchown(name, user, group))); err != nil {
			return fmt.Errorf("give its files to its owner: %w", err)
		}
	}
	if err := d.handOverStore(user, group); err != nil {
		return fmt.Errorf("give its store to its owner: %w", err)
	}
	return nil
}

// handOverStore follows a link to the store only if it leads to a folder that is the owner's already.
func (d *Dir) handOverStore(user, group int) error {
	store, err := os.OpenRoot(d.Store())
	if err != nil {
		return ignoreNotExist(err)
	}
	defer func() { _ = store.Close() }() // Nothing was written through it.
	info, err := store.Stat(".")
	if err != nil {
		return err
	}
	if owner, _ := ownerOf(info); owner != user {
		return nil
	}
	return fs.WalkDir(store.FS(), ".", func(path string, _ fs.DirEntry, err error) error {
		if path == lostAndFound {
			return fs.SkipDir
		}
		if err == nil {
			err = store.Lchown(path, user, group)
		}
		return ignoreNotExist(ignoreNotPermitted(err))
	})
}

// checkLinks rejects symbolic links when root opens another user's folder. That user could point them anywhere.
func (d *Dir) checkLinks() error {
	info, err := os.Stat(d.path)
	if err != nil || os.Geteuid() != 0 {
		return err
	}
	user, _ := ownerOf(info)
	if user == 0 {
		return nil
	}
	refuseLink := func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type()&fs.ModeSymlink != 0 {
			return fmt.Errorf("%s is a link, which root does not follow; run this as user %d", path, user)
		}
		return nil
	}
	store := d.Store()
	if target, err := os.Stat(store); err == nil {
		if owner, _ := ownerOf(target); owner == user {
			store += "/" // The walk then starts where a link leads.
		}
	}
	lock := filepath.Join(d.path, lockFile)
	return errors.Join(filepath.WalkDir(lock, refuseLink), filepath.WalkDir(store, refuseLink))
}

// ignoreNotPermitted lets root work where it may not change owners, as in some containers and on some network disks.
func ignoreNotPermitted(err error) error {
	if errors.Is(err, syscall.EPERM) || errors.Is(err, syscall.EINVAL) {
		return nil
	}
	return err
}

// checkAccess refuses a store with files that this user cannot change. NATS would treat their streams as lost.
func (d *Dir) checkAccess() error {
	return filepath.WalkDir(d.inStore(natsFolder), func(path string, _ fs.DirEntry, err error) error {
		if err == nil {
			err = unix.Access(path, unix.R_OK|unix.W_OK)
		}
		if errors.Is(err, fs.ErrPermission) {
			return fmt.Errorf("this user may not write %s; as root, run chown -R %d %s %s/",
				path, os.Geteuid(), d.path, d.Store())
		}
		return nil
	})
}
