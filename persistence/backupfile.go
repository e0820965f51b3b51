package persistence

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
)

// A backup file is the magic, a version byte, frames, and the SHA-256 of all
// that. A frame is a big-endian 32-bit length and as many bytes. Each stream is
// a frame of JSON, the frames of NATS's snapshot, and an empty frame.
const (
	backupMagic   = "fogline backup\n"
	backupVersion = 1
	backupChunk   = 128 << 10
)

var errNotABackup = errors.New("it is not a Fogline backup")

// A Copy describes one stream in a backup.
type Copy struct {
	Stream string                `json:"stream"`
	State  jetstream.StreamState `json:"state"`
}

func writeFrame(w io.Writer, data []byte) error {
	_, err := w.Write(append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), data...))
	return err
}

func readFrame(r io.Reader) ([]byte, error) {
	var size uint32
	if err := binary.Read(r, binary.BigEndian, &size); err != nil {
		return nil, err
	}
	if size > backupChunk {
		return nil, fmt.Errorf("a frame has %d bytes", size)
	}
	data := make([]byte, size)
	_, err := io.ReadFull(r, data)
	return data, unlessEnded(err)
}

// unlessEnded is for a read that must not meet the end of the frames.
func unlessEnded(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("it ends in the middle of a stream")
	}
	return err
}

// eachChunk reads frames up to and including an empty one.
func eachChunk(r io.Reader, use func([]byte) error) error {
	for {
		chunk, err := readFrame(r)
		if err != nil {
			return unlessEnded(err)
		}
		if err := use(chunk); err != nil || len(chunk) == 0 {
			return err
		}
	}
}

func readVersion(r io.Reader) (byte, error) {
	head := make([]byte, len(backupMagic)+1)
	_, err := io.ReadFull(r, head)
	if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF) {
		return 0, err
	}
	if err != nil || !bytes.HasPrefix(head, []byte(backupMagic)) {
		return 0, errNotABackup
	}
	return head[len(backupMagic)], nil
}

// A BackupFile is a backup that has been checked from its first byte to its last.
type BackupFile struct {
	Streams []Copy
	file    *os.File
	frames  *io.SectionReader
}

// OpenBackup reads a whole backup, and refuses one that this build cannot restore.
func OpenBackup(path string) (*BackupFile, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	b := &BackupFile{file: file}
	err = b.check()
	if err == nil {
		err = b.checkStreams()
	}
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return b, nil
}

// Close closes the file.
func (b *BackupFile) Close() { _ = b.file.Close() } // It was only read.

func (b *BackupFile) check() error {
	if version, err := readVersion(b.file); err != nil {
		return err
	} else if version > backupVersion {
		return fmt.Errorf("it has format %d, and this build reads up to %d; use a newer fogline", version, backupVersion)
	}
	info, err := b.file.Stat()
	if err != nil {
		return err
	}
	start := int64(len(backupMagic) + 1)
	end := info.Size() - sha256.Size
	sum := sha256.New()
	stored := make([]byte, sha256.Size)
	if end >= start {
		if _, err := io.Copy(sum, io.NewSectionReader(b.file, 0, end)); err != nil {
			return err
		}
		if _, err := b.file.ReadAt(stored, end); err != nil {
			return err
		}
	}
	if !bytes.Equal(sum.Sum(nil), stored) {
		return errors.New("it is damaged or cut short: its checksum is wrong; use another copy")
	}
	b.frames = io.NewSectionReader(b.file, start, end-start)
	err = b.each(func(copied Copy, _ stream, chunks io.Reader) error {
		if slices.ContainsFunc(b.Streams, func(other Copy) bool { return other.Stream == copied.Stream }) {
			return errors.New("it holds that stream twice")
		}
		b.Streams = append(b.Streams, copied)
		return eachChunk(chunks, func([]byte) error { return nil })
	})
	if err == nil && len(b.Streams) == 0 {
		return errors.New("it holds no stream")
	}
	return err
}

func (b *BackupFile) checkStreams() error {
	return b.each(func(copied Copy, _ stream, chunks io.Reader) error {
		if err := checkSnapshot(chunks, copied.State); err != nil {
			return fmt.Errorf("the stream is damaged (%w); use another copy", err)
		}
		return nil
	})
}

// each calls use for every stream in the file. It must read the stream's chunks.
func (b *BackupFile) each(use func(Copy, stream, io.Reader) error) error {
	r := bufio.NewReader(io.NewSectionReader(b.frames, 0, b.frames.Size()))
	known := new(Store).streams()
	for {
		var copied Copy
		header, err := readFrame(r)
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return unlessEnded(err)
		}
		if err := json.Unmarshal(header, &copied); err != nil {
			return fmt.Errorf("a stream's description is damaged: %w", err)
		}
		i := slices.IndexFunc(known, func(s stream) bool { return s.name == copied.Stream })
		if i < 0 {
			return fmt.Errorf("it holds the stream %.70q, which this build does not know; use a newer fogline", copied.Stream)
		}
		if err := use(copied, known[i], r); err != nil {
			return fmt.Errorf("%s: %w", copied.Stream, err)
		}
	}
}
