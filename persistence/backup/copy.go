package backup

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/klauspost/compress/s2"
	"github.com/nats-io/nats-server/v2/server/archive"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/persistence/streams"
)

// copyStream writes a stream as it was when it had the state in info.
func (s storage) copyStream(
	ctx context.Context, spec streams.Spec, info *jetstream.StreamInfo, w io.Writer,
) (Stream, error) {
	conn := s.Conn()
	reconnects := conn.Stats().Reconnects
	chunks, err := conn.SubscribeSync(conn.NewInbox())
	if err != nil {
		return Stream{}, err
	}
	defer func() { _ = chunks.Unsubscribe() }() // It fails only if the connection is closed.

	request := map[string]any{"deliver_subject": chunks.Subject, "no_consumers": true, "chunk_size": maxFrameSize}
	if err := s.callAPI(ctx, "STREAM.SNAPSHOT."+info.Config.Name, request, &struct{}{}); err != nil {
		return Stream{}, err
	}
	copied := Stream{Name: spec.Name, State: info.State}
	copied.State.Consumers = 0 // A restore would look for that many in the snapshot.
	description, err := json.Marshal(copied)
	if err != nil {
		return Stream{}, err
	}
	if err := writeFrame(w, description); err != nil {
		return Stream{}, err
	}
	err = writeSnapshot(w, receiveSnapshot(ctx, chunks), copied.State)
	if conn.Stats().Reconnects != reconnects {
		return Stream{}, errDisturbed
	}
	return copied, err
}

// receiveSnapshot returns a reader of the chunks that NATS sends.
func receiveSnapshot(ctx context.Context, chunks *nats.Subscription) io.Reader {
	number := 0
	return &chunkReader{next: func() ([]byte, error) {
		number++
		limited, cancel := context.WithTimeout(ctx, streams.ToolTimeout)
		defer cancel()
		chunk, err := chunks.NextMsgWithContext(limited)
		if err != nil {
			return nil, fmt.Errorf("storage stopped sending (%w); try again", err)
		}
		if status := chunk.Header.Get("Status"); status != "" && status != "204" {
			return nil, fmt.Errorf("storage gave up: %s %s", status, chunk.Header.Get("Description"))
		}
		// Every chunk but the last has a reply subject that ends in its number, which reveals a loss.
		if chunk.Reply == "" {
			return chunk.Data, nil
		}
		if !strings.HasSuffix(chunk.Reply, "."+strconv.Itoa(number)) {
			return nil, errDisturbed
		}
		return chunk.Data, chunk.Respond(nil)
	}}
}

// writeSnapshot writes, as frames, the snapshot that NATS would have made of a stream in an earlier state.
func writeSnapshot(w io.Writer, snapshot io.Reader, state jetstream.StreamState) error {
	frames := bufio.NewWriterSize(frameWriter{w}, maxFrameSize)
	compressed := s2.NewWriter(frames, s2.WriterConcurrency(1))
	to := archive.NewWriter(compressed)
	from := archive.NewReader(s2.NewReader(snapshot))
	if err := replaceState(to, from, state); err != nil {
		return err
	}
	if err := copyMessages(to, from, state); err != nil {
		return err
	}
	if err := to.WriteHeader(&archive.Header{}); err != nil {
		return err
	}
	if err := compressed.Close(); err != nil {
		return err
	}
	if err := frames.Flush(); err != nil {
		return err
	}
	// NATS logs a failure unless its snapshot is read to the end.
	if _, err := io.Copy(io.Discard, snapshot); err != nil {
		return err
	}
	return writeFrame(w, nil)
}

// replaceState copies a snapshot's first entry, with another state in it.
func replaceState(to *archive.Writer, from *archive.Reader, state jetstream.StreamState) error {
	entry, err := from.Next()
	if err != nil {
		return err
	}
	text, err := json.Marshal(state)
	if err != nil {
		return err
	}
	header := archive.Header{Name: entry.Name, Timestamp: entry.Timestamp, PayloadSize: int64(len(text))}
	if err := to.WriteHeader(&header); err != nil {
		return err
	}
	_, err = to.Write(text)
	return err
}

// copyMessages copies the messages that a stream had in a state. It fails if any has been removed since.
func copyMessages(to *archive.Writer, from *archive.Reader, state jetstream.StreamState) error {
	buffer := make([]byte, maxFrameSize)
	for range state.Msgs {
		entry, err := from.Next()
		if err != nil {
			return err
		}
		if *entry == (archive.Header{}) || entry.Sequence > state.LastSeq {
			return errDisturbed
		}
		if err := to.WriteHeader(entry); err != nil {
			return err
		}
		if _, err := io.CopyBuffer(to, from, buffer); err != nil {
			return err
		}
	}
	return nil
}

// A frameWriter writes what it is given as frames, none of which is empty.
type frameWriter struct{ w io.Writer }

func (f frameWriter) Write(data []byte) (int, error) {
	for frame := range slices.Chunk(data, maxFrameSize) {
		if err := writeFrame(f.w, frame); err != nil {
			return 0, err
		}
	}
	return len(data), nil
}
