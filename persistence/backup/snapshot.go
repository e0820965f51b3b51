package backup

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/s2"
	"github.com/nats-io/nats-server/v2/server/archive"
	"github.com/nats-io/nats.go/jetstream"
)

// maxSnapshotState limits the JSON with which NATS's snapshot of a stream begins.
const maxSnapshotState = 1 << 20

// chunkReader reads one stream's chunks as a single sequence of bytes, which ends at the empty chunk.
type chunkReader struct {
	next   func() ([]byte, error)
	unread []byte
	ended  bool
}

func (c *chunkReader) Read(p []byte) (int, error) {
	if len(c.unread) == 0 && !c.ended {
		chunk, err := c.next()
		if err != nil {
			return 0, explainEOF(err)
		}
		c.unread = chunk
		c.ended = len(chunk) == 0
	}
	if c.ended {
		return 0, io.EOF
	}
	n := copy(p, c.unread)
	c.unread = c.unread[n:]
	return n, nil
}

// checkSnapshot reads every message in a stream's chunks, as NATS would in a restore. The compression
// has a checksum for each block, so this finds damage done before the file's own checksum was made.
func checkSnapshot(frames io.Reader, want jetstream.StreamState) error {
	chunks := &chunkReader{next: func() ([]byte, error) { return readFrame(frames) }}
	entries := archive.NewReader(s2.NewReader(chunks))
	if err := checkSnapshotState(entries, want); err != nil {
		return err
	}
	var count, previous uint64
	for {
		entry, err := entries.Next()
		if err != nil {
			return err
		}
		if *entry == (archive.Header{}) {
			break // An empty header marks the end.
		}
		if entry.Sequence <= previous || entry.Sequence < want.FirstSeq || entry.Sequence > want.LastSeq {
			return fmt.Errorf("record %d is out of order", entry.Sequence)
		}
		previous = entry.Sequence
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

// checkSnapshotState compares a snapshot's first entry with the backup's description of the stream.
func checkSnapshotState(entries *archive.Reader, want jetstream.StreamState) error {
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
