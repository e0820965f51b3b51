// Package datadir keeps a node's data folder: its lock, format, secret and store.
package datadir

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
)

const (
	formatFile  = "format.json"
	lockFile    = "lock"
	nameFile    = "name"
	secretFile  = "secret"
	addressFile = "nats-url"
	storeFolder = "store"
)

// format is checked before NATS sees the store, because NATS deletes the
// streams of a standalone store that is opened in cluster mode.
type format struct {
	Version int  `json:"version"`
	Mode    Mode `json:"mode"`
}

const version = 1

// A Mode is the kind of node that a folder belongs to. It never changes.
type Mode string

// The modes.
const (
	Standalone Mode = "standalone"
	Cluster    Mode = "cluster"
)

// ErrInUse means that another process has the folder open.
var ErrInUse = errors.New("another fogline is using it")

// ErrOtherMode means that the folder belongs to the other kind of node.
var ErrOtherMode = errors.New("a folder cannot change its mode")

// A Dir is a data folder that this process has locked.
type Dir struct {
	path string
	lock *flock.Flock
}

// Open creates the folder if need be, locks it and checks its format.
func Open(path string, mode Mode) (*Dir, error) {
	if err := makeFolder(path); err != nil {
		return nil, err
	}
	d := &Dir{path: path, lock: flock.New(filepath.Join(path, lockFile))}
	if err := d.checkLinks(); err != nil {
		return nil, err
	}
	locked, err := d.lock.TryLock()
	if err != nil {
		return nil, err
	}
	if !locked {
		return nil, ErrInUse
	}
	if err := errors.Join(d.prepare(mode), d.handOver()); err != nil {
		return nil, errors.Join(err, d.lock.Close())
	}
	return d, nil
}

func (d *Dir) prepare(mode Mode) error {
	if err := d.checkFormat(format{version, mode}); err != nil {
		return err
	}
	if err := d.recoverStore(); err != nil {
		return err
	}
	return d.checkAccess()
}

func (d *Dir) checkFormat(current format) error {
	text, err := read(d.path, formatFile)
	if errors.Is(err, fs.ErrNotExist) {
		if _, err := os.Stat(d.Store()); err == nil {
			return fmt.Errorf("it has a store but no %s to say of which mode", formatFile)
		}
		encoded, _ := json.Marshal(current) // A number and a string always encode.
		return d.write(formatFile, string(encoded))
	} else if err != nil {
		return err
	}
	var found format
	if err := json.Unmarshal([]byte(text), &found); err != nil {
		return fmt.Errorf("its %s is damaged: %w", formatFile, err)
	}
	switch {
	case found.Version > current.Version:
		return fmt.Errorf("it has format %d, and this build reads up to %d; use a newer fogline",
			found.Version, current.Version)
	case found.Mode != current.Mode:
		return fmt.Errorf("it belongs to a %q node, not a %q one, and %w", found.Mode, current.Mode, ErrOtherMode)
	}
	return nil
}

// Close deletes the address file, gives every file to the folder's owner, and unlocks the folder.
func (d *Dir) Close() error {
	return errors.Join(os.RemoveAll(filepath.Join(d.path, addressFile)), d.handOver(), d.lock.Close())
}

// Store returns the folder for JetStream.
func (d *Dir) Store() string { return filepath.Join(d.path, storeFolder) }

// Secret returns the folder's cluster secret, generating it the first time.
func (d *Dir) Secret() (string, error) {
	secret, err := Secret(d.path)
	if errors.Is(err, fs.ErrNotExist) {
		secret = rand.Text()
		err = d.write(secretFile, secret)
	}
	return secret, err
}

// Name returns the name of the storage node that the folder belongs to. A folder with no name yet takes
// the given one. The name is stored because NATS identifies a node's replicas by it.
func (d *Dir) Name(first string) (string, error) {
	name, err := read(d.path, nameFile)
	if errors.Is(err, fs.ErrNotExist) {
		return first, d.write(nameFile, first)
	}
	return name, err
}

// Exists reports whether a node has ever used a folder.
func Exists(path string) bool {
	_, err := os.Stat(filepath.Join(path, formatFile))
	return err == nil
}

// SetAddress records where NATS listens, for commands run on this machine.
func (d *Dir) SetAddress(url string) error { return d.write(addressFile, url) }

// Secret reads the cluster secret of a folder that a server may be using.
func Secret(path string) (string, error) { return read(path, secretFile) }

// Address reads the NATS URL of the server that is using a folder.
func Address(path string) (string, error) { return read(path, addressFile) }

func read(path, name string) (string, error) {
	file := filepath.Join(path, name)
	data, err := os.ReadFile(file)
	text := strings.TrimSpace(string(data))
	if err == nil && text == "" {
		err = fmt.Errorf("%s is empty", file)
	}
	return text, err
}

// write replaces a file atomically, with mode 0600.
func (d *Dir) write(name, text string) error {
	file, err := os.CreateTemp(d.path, name+".*")
	if err != nil {
		return err
	}
	_, err = file.WriteString(text + "\n")
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return os.Rename(file.Name(), filepath.Join(d.path, name))
}
