package datadir

import "os"

// On Windows a new file inherits its folder's permissions, whoever creates it.

func makeFolder(path string) error { return os.MkdirAll(path, 0o700) }

func (d *Dir) handOver() error { return nil }

func (d *Dir) checkAccess() error { return nil }

func (d *Dir) checkLinks() error { return nil }
