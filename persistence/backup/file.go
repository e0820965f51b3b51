package backup

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/persistence/streams"
)

// A backup file has this layout:
//
//	file   = magic, format byte, stream*, SHA-256 of all before it
//	stream = a frame with a Stream as JSON, a frame for each chunk of NATS's snapshot, an empty frame
//	frame  = length in 4 big-endian bytes, that many bytes
const (
	magic        = "fogline backup\n"
	format       = 1
	headerSize   = len(magic) + 1
	maxFrameSize = 128 << 10
)

var errNotABackup = errors.New("it is not a Fogline backup")

// A Stream describes one stream in a backup.
type Stream struct {
	Name  string                `json:"stream"`
	State jetstream.StreamState `json:"state"`
}

// A File is an open backup that has been checked from its first byte to its last.
type File struct {
	Streams []Stream

	file *os.File
	// frames is the part of the file between the header and the checksum.
	frames *io.SectionReader
}

// Open reads a whole backup, and rejects one that this build cannot restore.
func Open(path string) (*File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	f := &File{file: file}
	err = f.checkLayout()
	if err == nil {
		err = f.checkSnapshots()
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return f, nil
}

// Close closes the file.
func (f *File) Close() {
	_ = f.file.Close() // Nothing was written, so nothing can be lost.
}

// checkLayout checks the header, the checksum and the frames, and fills in Streams.
func (f *File) checkLayout() error {
	found, err := readFormat(f.file)
	if err != nil {
		return err
	}
	if found > format {
		return fmt.Errorf("it has format %d, and this build reads up to %d; use a newer fogline", found, format)
	}
	if f.frames, err = checkedFrames(f.file); err != nil {
		return err
	}
	err = f.eachStream(func(stream Stream, _ streams.Spec, chunks io.Reader) error {
		if slices.ContainsFunc(f.Streams, func(other Stream) bool { return other.Name == stream.Name }) {
			return errors.New("it holds that stream twice")
		}
		f.Streams = append(f.Streams, stream)
		return eachChunk(chunks, func([]byte) error { return nil })
	})
	if err == nil && len(f.Streams) == 0 {
		return errors.New("it holds no stream")
	}
	return err
}

// checkedFrames verifies a file's checksum, and returns the part between the header and that.
func checkedFrames(file *os.File) (*io.SectionReader, error) {
	errWrongChecksum := errors.New("it is damaged or cut short: its checksum is wrong; use another copy")
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	start := int64(headerSize)
	end := info.Size() - sha256.Size
	if end < start {
		return nil, errWrongChecksum
	}
	computed := sha256.New()
	if _, err := io.Copy(computed, io.NewSectionReader(file, 0, end)); err != nil {
		return nil, err
	}
	stored := make([]byte, sha256.Size)
	if _, err := file.ReadAt(stored, end); err != nil {
		return nil, err
	}
	if !bytes.Equal(computed.Sum(nil), stored) {
		return nil, errWrongChecksum
	}
	return io.NewSectionReader(file, start, end-start), nil
}

func (f *File) checkSnapshots() error {
	return f.eachStream(func(stream Stream, _ streams.Spec, chunks io.Reader) error {
		if err := checkSnapshot(chunks, stream.State); err != nil {
			return fmt.Errorf("the stream is damaged (%w); use another copy", err)
		}
		return nil
	})
}

// eachStream calls visit for every stream in the file. visit must read all of the stream's chunks.
func (f *File) eachStream(visit func(stream Stream, spec streams.Spec, chunks io.Reader) error) error {
	r := bufio.NewReader(io.NewSectionReader(f.frames, 0, f.frames.Size()))
	for {
		description, err := readFrame(r)
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return explainEOF(err)
		}
		var stream Stream
		if err := json.Unmarshal(description, &stream); err != nil {
			return fmt.Errorf("a stream's description is damaged: %w", err)
		}
		i := slices.IndexFunc(streams.All, func(spec streams.Spec) bool { return spec.Name == stream.Name })
		if i < 0 {
			return fmt.Errorf("it holds the stream %.70q, which this build does not know; use a newer fogline",
				stream.Name)
		}
		if err := visit(stream, streams.All[i], r); err != nil {
			return fmt.Errorf("%s: %w", stream.Name, err)
		}
	}
}

// readFormat reads a backup's header, and returns its format.
func readFormat(r io.Reader) (byte, error) {
	header := make([]byte, headerSize)
	_, err := io.ReadFull(r, header)
	if err != nil && !isEOF(err) {
		return 0, err
	}
	if err != nil || !bytes.HasPrefix(header, []byte(magic)) {
		return 0, errNotABackup
	}
	return header[len(magic)], nil
}

func writeFrame(w io.Writer, data []byte) error {
	_, err := w.Write(append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), data...))
	return err
}

// readFrame returns io.EOF only if the input ends exactly where the frame would start.
func readFrame(r io.Reader) ([]byte, error) {
	var size uint32
	if err := binary.Read(r, binary.BigEndian, &size); err != nil {
		return nil, err
	}
	if size > maxFrameSize {
		return nil, fmt.Errorf("a frame has %d bytes", size)
	}
	data := make([]byte, size)
	_, err := io.ReadFull(r, data)
	return data, explainEOF(err)
}

// eachChunk calls visit for each frame, up to and including the empty one that ends a stream.
func eachChunk(r io.Reader, visit func([]byte) error) error {
	for {
		chunk, err := readFrame(r)
		if err != nil {
			return explainEOF(err)
		}
		if err := visit(chunk); err != nil || len(chunk) == 0 {
			return err
		}
	}
}

func isEOF(err error) bool { return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) }

// explainEOF is for a read at which the file must not end.
func explainEOF(err error) error {
	if isEOF(err) {
		return errors.New("it ends in the middle of a stream")
	}
	return err
}
