package persistence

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
)

const backupAttempts = 3

// errDisturbed means that a copy may lack records, and that another may not.
var errDisturbed = errors.New("the stream was purged or cut off while it was copied; try again")

// Backup copies the store, which may be in use, to a file of mode 0600. The
// file appears whole or not at all, and replaces only another backup.
func Backup(ctx context.Context, conn *nats.Conn, path string) (copies []Copy, err error) {
	s, err := attach(conn)
	if err != nil {
		return nil, err
	}
	if err := checkReplaceable(path); err != nil {
		return nil, err
	}
	release, err := claim(ctx, conn, copyingSubject)
	if err != nil {
		return nil, err
	}
	defer release()
	if mark, err := s.find(ctx, restoreMark); err != nil {
		return nil, err
	} else if mark != nil {
		return nil, errRestoring
	}
	for range backupAttempts { // A purge may have been under way before the claim.
		err = writeWhole(path, func(file io.Writer) (err error) {
			copies, err = s.copyAll(ctx, file)
			return err
		})
		if !errors.Is(err, errDisturbed) {
			break
		}
	}
	return copies, err
}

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
	if _, err = readVersion(file); errors.Is(err, errNotABackup) {
		err = errors.New("it exists and is not a backup; choose another name")
	}
	return errors.Join(err, file.Close())
}

func writeWhole(path string, write func(io.Writer) error) error {
	file, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	if err = write(file); err == nil {
		err = file.Sync()
	}
	if err = errors.Join(err, file.Close()); err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return nil
}

func (s *Store) copyAll(ctx context.Context, file io.Writer) (copies []Copy, err error) {
	sum := sha256.New()
	w := io.MultiWriter(file, sum)
	if _, err := w.Write(append([]byte(backupMagic), backupVersion)); err != nil {
		return nil, err
	}
	for _, stream := range s.streams() {
		info, err := s.findLive(ctx, stream)
		if err != nil {
			return nil, err
		}
		if info == nil { // The nodes may be of an older release.
			continue
		}
		copied, err := s.copyStream(ctx, stream, info.Config.Name, w)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", stream.name, err)
		}
		copies = append(copies, copied)
	}
	if len(copies) == 0 {
		return nil, errors.New("this storage holds nothing of Fogline's; check --nats and --data")
	}
	_, err = file.Write(sum.Sum(nil))
	return copies, err
}

func (s *Store) copyStream(ctx context.Context, stream stream, name string, w io.Writer) (Copy, error) {
	conn := s.js.Conn()
	reconnects := conn.Stats().Reconnects
	chunks, err := conn.SubscribeSync(conn.NewInbox())
	if err != nil {
		return Copy{}, err
	}
	defer func() { _ = chunks.Unsubscribe() }() // It fails only if the connection is closed.

	copied := Copy{Stream: stream.name}
	request := map[string]any{"deliver_subject": chunks.Subject, "no_consumers": true, "chunk_size": backupChunk}
	if err := s.callAPI(ctx, "STREAM.SNAPSHOT."+name, request, &copied); err != nil {
		return Copy{}, err
	}
	copied.State.Deleted = nil
	copied.State.Subjects = nil // They have no bound, and the snapshot implies them.
	header, err := json.Marshal(copied)
	if err != nil {
		return Copy{}, err
	}
	if err := writeFrame(w, header); err != nil {
		return Copy{}, err
	}
	if err := receiveSnapshot(ctx, chunks, w); err != nil {
		return Copy{}, err
	}

	removed := func(state jetstream.StreamState) uint64 { return state.LastSeq - state.Msgs }
	after, err := s.find(ctx, name)
	if err == nil && (after == nil || removed(after.State) != removed(copied.State) || conn.Stats().Reconnects != reconnects) {
		err = errDisturbed
	}
	return copied, err
}

// receiveSnapshot writes each chunk as a frame, and the empty one that ends them.
func receiveSnapshot(ctx context.Context, chunks *nats.Subscription, w io.Writer) error {
	for number := 1; ; number++ {
		bounded, cancel := context.WithTimeout(ctx, toolPatience)
		chunk, err := chunks.NextMsgWithContext(bounded)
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
		if chunk.Reply == "" { // The last, which is not numbered.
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

// callAPI makes one of the JetStream requests for which nats.go has no method.
func (s *Store) callAPI(ctx context.Context, verb string, request, response any) error {
	data, err := json.Marshal(request)
	if err != nil {
		return err
	}
	if data, err = s.askJetStream(ctx, jetstream.DefaultAPIPrefix+verb, data); err != nil {
		return err
	}
	return json.Unmarshal(data, response)
}

func (s *Store) askJetStream(ctx context.Context, subject string, data []byte) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, toolPatience)
	defer cancel()
	reply, err := s.js.Conn().RequestWithContext(ctx, subject, data)
	if err != nil {
		return nil, err
	}
	var refusal struct{ Error *jetstream.APIError }
	if json.Unmarshal(reply.Data, &refusal) == nil && refusal.Error != nil {
		return nil, refusal.Error
	}
	return reply.Data, nil
}
