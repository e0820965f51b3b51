//go:build !windows

package broker

import "syscall"

var diskFullText = syscall.ENOSPC.Error()

func freeSpace(path string) (int64, error) {
	var disk syscall.Statfs_t
	err := syscall.Statfs(path, &disk)
	return int64(disk.Bavail) * int64(disk.Bsize), err //nolint:unconvert // The types differ by system.
}
