// Package backup copies all of storage to a file, and restores storage from one. Start with [Create]
// and [Restore]. It copies whole streams, so it needs no change for a new kind of record.
// Like all of persistence, it is not API.
package backup

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/nats-io/nats.go"

	"github.com/fogline/fogline/internal/retry"
	"github.com/fogline/fogline/persistence/streams"
)

// errDisturbed means that a copy may lack records, and that another attempt may succeed.
var errDisturbed = errors.New("the stream was purged or cut off while it was copied; try again")

// retryIfDisturbed allows for a purge that was already under way when the backup was announced.
var retryIfDisturbed = retry.Policy{
	MaxAttempts: 3,
	Retryable:   func(err error) bool { return errors.Is(err, errDisturbed) },
}

// Create copies storage, which may be in use, to a file of mode 0600. The file appears whole or not
// at all, and replaces no file but another backup.
func Create(ctx context.Context, conn *nats.Conn, path string) ([]Stream, error) {
	s, err := connect(conn)
	if err != nil {
		return nil, err
	}
	if err := checkReplaceable(path); err != nil {
		return nil, err
	}
	withdraw, err := s.Announce(ctx, streams.BackingUpSubject)
	if err != nil {
		return nil, err
	}
	defer withdraw()
	marker, err := s.awaitInfo(ctx, markerStream)
	if err != nil {
		return nil, err
	}
	if marker != nil {
		return nil, errRestoring
	}
	var copied []Stream
	err = retryIfDisturbed.Do(ctx, func(ctx context.Context) error {
		return writeAtomically(path, func(file io.Writer) (err error) {
			copied, err = s.copyAll(ctx, file)
			return err
		})
	})
	return copied, err
}

// checkReplaceable fails unless the path is free, an empty file or a backup.
func checkReplaceable(path string) error {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errors.New("it is not a plain file; name one")
	case info.Size() == 0:
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	if _, err = readFormat(file); errors.Is(err, errNotABackup) {
		err = errors.New("it exists and is not a backup; choose another name")
	}
	return errors.Join(err, file.Close())
}

// writeAtomically writes a temporary file, and renames it to path only if all went well.
func writeAtomically(path string, write func(io.Writer) error) error {
	file, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	err = write(file)
	if err == nil {
		err = file.Sync()
	}
	err = errors.Join(err, file.Close())
	if err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return nil
}

func (s storage) copyAll(ctx context.Context, file io.Writer) ([]Stream, error) {
	ends, err := s.chooseCut(ctx)
	if err != nil {
		return nil, err
	}
	checksum := sha256.New()
	w := io.MultiWriter(file, checksum)
	if _, err := w.Write(append([]byte(magic), format)); err != nil {
		return nil, err
	}
	var all []Stream
	for _, spec := range streams.All {
		if ends[spec] == nil {
			continue // The nodes may be of an older release, which lacks this stream.
		}
		copied, err := s.copyStream(ctx, spec, ends[spec], w)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", spec.Name, err)
		}
		all = append(all, copied)
	}
	if len(all) == 0 {
		return nil, errors.New("this storage holds nothing of Fogline's; check --nats and --data")
	}
	_, err = file.Write(checksum.Sum(nil))
	return all, err
}
