//go:build !windows

package datadir

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const service = 64123

// servicesFolder returns an empty folder that belongs to a user other than root.
func servicesFolder(t *testing.T) string {
	path := t.TempDir()
	if os.Geteuid() != 0 || os.Chown(path, service, service) != nil {
		t.Skip("this needs root")
	}
	return path
}

func TestRootHandsOverAStoreOnAnotherDisk(t *testing.T) {
	path := servicesFolder(t)
	disk := servicesFolder(t)
	dir := openFolder(t, path)
	if err := os.Symlink(disk, dir.Store()); err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(writeStore(dir.Store(), "root's"), dir.Close()); err != nil {
		t.Fatal(err)
	}
	info, err := os.Stat(filepath.Join(disk, natsFolder, "data"))
	if err != nil {
		t.Fatal(err)
	}
	if user, _ := ownerOf(info); user != service {
		t.Errorf("the file belongs to user %d", user)
	}
}

func TestRootFollowsNoLinkToWhatIsNotTheOwners(t *testing.T) {
	for link, target := range map[string]string{"lock": "missing", "store": ".", "store/jetstream/1.blk": "missing"} {
		t.Run(link, func(t *testing.T) {
			path := servicesFolder(t)
			elsewhere := t.TempDir()
			link = filepath.Join(path, link)
			target = filepath.Join(elsewhere, target)
			err := errors.Join(os.MkdirAll(filepath.Dir(link), 0o700), os.Symlink(target, link))
			if err != nil {
				t.Fatal(err)
			}
			if _, err := Open(path, Standalone); err == nil || !strings.Contains(err.Error(), link+" is a link") {
				t.Errorf("got %v", err)
			}
			if entries, _ := os.ReadDir(elsewhere); len(entries) > 0 {
				t.Errorf("root made %v", entries)
			}
		})
	}
}
