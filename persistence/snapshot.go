package persistence

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/s2"
	"github.com/nats-io/nats-server/v2/server/archive"
	"github.com/nats-io/nats.go/jetstream"
)

// maxSnapshotState bounds the JSON that opens a snapshot.
const maxSnapshotState = 1 << 20

// chunkReader joins a stream's chunks, and ends at the empty one.
type chunkReader struct {
	frames io.Reader
	rest   []byte
	ended  bool
}

func (c *chunkReader) Read(p []byte) (int, error) {
	if len(c.rest) == 0 && !c.ended {
		chunk, err := readFrame(c.frames)
		if err != nil {
			return 0, unlessEnded(err)
		}
		c.rest = chunk
		c.ended = len(chunk) == 0
	}
	if c.ended {
		return 0, io.EOF
	}
	n := copy(p, c.rest)
	c.rest = c.rest[n:]
	return n, nil
}

// checkSnapshot reads every message in a stream's chunks, as NATS would in a restore. The compression has a
// checksum for each block, so this finds damage that was done before the file's own checksum was made.
func checkSnapshot(frames io.Reader, want jetstream.StreamState) error {
	unpacked := s2.NewReader(&chunkReader{frames: frames})
	entries := archive.NewReader(unpacked)
	if err := checkState(entries, want); err != nil {
		return err
	}
	var count, last uint64
	for {
		entry, err := entries.Next()
		if err != nil {
			return err
		}
		if *entry == (archive.Header{}) { // This marks the end.
			break
		}
		if entry.Sequence <= last || entry.Sequence < want.FirstSeq || entry.Sequence > want.LastSeq {
			return fmt.Errorf("record %d is out of order", entry.Sequence)
		}
		last = entry.Sequence
		count++
	}
	if count != want.Msgs {
		return fmt.Errorf("it has %d records, and should have %d", count, want.Msgs)
	}
	_, err := entries.Next()
	if errors.Is(err, io.EOF) {
		return nil
	}
	return errors.Join(errors.New("it goes on after its last record"), err)
}

func checkState(entries *archive.Reader, want jetstream.StreamState) error {
	if _, err := entries.Next(); err != nil {
		return err
	}
	var state jetstream.StreamState
	if err := json.NewDecoder(io.LimitReader(entries, maxSnapshotState)).Decode(&state); err != nil {
		return err
	}
	sameRange := state.FirstSeq == want.FirstSeq && state.LastSeq == want.LastSeq
	if !sameRange || state.Msgs != want.Msgs || state.Bytes != want.Bytes {
		return errors.New("it does not match its description")
	}
	return nil
}
