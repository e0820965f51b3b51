// Package backup copies all of storage to a file, and restores storage from one. Start with [Create]
// and [Restore]. It copies whole streams, so it needs no change for a new kind of record.
// Like all of persistence, it is not API.
package backup

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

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
	checksum := sha256.New()
	w := io.MultiWriter(file, checksum)
	if _, err := w.Write(append([]byte(magic), format)); err != nil {
		return nil, err
	}
	var all []Stream
	for _, spec := range streams.All {
		info, err := s.awaitLiveInfo(ctx, spec)
		if err != nil {
			return nil, err
		}
		if info == nil {
			continue // The nodes may be of an older release, which lacks this stream.
		}
		copied, err := s.copyStream(ctx, spec, info.Config.Name, w)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", spec.Name, err)
		}
		all = append(all, copied)
	}
	if len(all) == 0 {
		return nil, errors.New("this storage holds nothing of Fogline's; check --nats and --data")
	}
	_, err := file.Write(checksum.Sum(nil))
	return all, err
}

func (s storage) copyStream(ctx context.Context, spec streams.Spec, natsName string, w io.Writer) (Stream, error) {
	conn := s.Conn()
	reconnects := conn.Stats().Reconnects
	chunks, err := conn.SubscribeSync(conn.NewInbox())
	if err != nil {
		return Stream{}, err
	}
	defer func() { _ = chunks.Unsubscribe() }() // It fails only if the connection is closed.

	copied := Stream{Name: spec.Name}
	request := map[string]any{"deliver_subject": chunks.Subject, "no_consumers": true, "chunk_size": maxFrameSize}
	if err := s.callAPI(ctx, "STREAM.SNAPSHOT."+natsName, request, &copied); err != nil {
		return Stream{}, err
	}
	// These lists can be of any length, and a restore works them out from the snapshot.
	copied.State.Deleted = nil
	copied.State.Subjects = nil
	description, err := json.Marshal(copied)
	if err != nil {
		return Stream{}, err
	}
	if err := writeFrame(w, description); err != nil {
		return Stream{}, err
	}
	if err := receiveSnapshot(ctx, chunks, w); err != nil {
		return Stream{}, err
	}

	after, err := s.awaitInfo(ctx, natsName)
	if err != nil {
		return Stream{}, err
	}
	purged := after == nil || removedCount(after.State) != removedCount(copied.State)
	if purged || conn.Stats().Reconnects != reconnects {
		return Stream{}, errDisturbed
	}
	return copied, nil
}

// removedCount returns how many messages have ever been removed from a stream.
func removedCount(state jetstream.StreamState) uint64 { return state.LastSeq - state.Msgs }

// receiveSnapshot writes each chunk that NATS sends as a frame, including the empty one at the end.
func receiveSnapshot(ctx context.Context, chunks *nats.Subscription, w io.Writer) error {
	for number := 1; ; number++ {
		limited, cancel := context.WithTimeout(ctx, streams.ToolTimeout)
		chunk, err := chunks.NextMsgWithContext(limited)
		cancel()
		if err != nil {
			return fmt.Errorf("storage stopped sending (%w); try again", err)
		}
		if status := chunk.Header.Get("Status"); status != "" && status != "204" {
			return fmt.Errorf("storage gave up: %s %s", status, chunk.Header.Get("Description"))
		}
		if err := writeFrame(w, chunk.Data); err != nil || len(chunk.Data) == 0 {
			return err
		}
		// Every chunk but the last has a reply subject that ends in its number, which reveals a loss.
		if chunk.Reply == "" {
			continue
		}
		if !strings.HasSuffix(chunk.Reply, "."+strconv.Itoa(number)) {
			return errDisturbed
		}
		if err := chunk.Respond(nil); err != nil {
			return err
		}
	}
}
