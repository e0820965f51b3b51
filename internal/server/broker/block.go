package broker

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/minio/highwayhash"
)

// NATS stores a stream in block files, each a row of records: a length, a sequence, a time and the length of the
// subject, then the subject, the headers and the data, then a checksum. It has no way to overwrite a record that
// it has already removed, so this file does that, and writes what NATS's own secure deletion would have.
const (
	recordHead     = 22
	recordChecksum = 8
	hasHeadersBit  = 1 << 31 // of the length
	erasedBit      = 1 << 63 // of the sequence
	tombstoneBit   = 1 << 62 // of the sequence
)

// A record is a slice of a block.
type record []byte

func (r record) sequence() uint64 { return binary.LittleEndian.Uint64(r[4:]) }

func (r record) subject() []byte { return r[recordHead:][:binary.LittleEndian.Uint16(r[20:])] }

// checksum covers all but the lengths.
func (r record) checksum(key []byte) []byte {
	data := r[recordHead+len(r.subject()) : len(r)-recordChecksum]
	if binary.LittleEndian.Uint32(r)&hasHeadersBit != 0 {
		data = data[min(4, len(data)):]
	}
	hash, _ := highwayhash.New64(key) // It fails only for a key of the wrong size.
	for _, part := range [][]byte{r[4:20], r.subject(), data} {
		_, _ = hash.Write(part)
	}
	return hash.Sum(nil)
}

func (r record) erase(key []byte) {
	sequence := r.sequence()
	clear(r)
	binary.LittleEndian.PutUint32(r, uint32(len(r)))
	binary.LittleEndian.PutUint64(r[4:], sequence|erasedBit)
	copy(r[len(r)-recordChecksum:], r.checksum(key))
}

// remnants returns a block's records that are removed and still readable. It stops at one that is
// not whole, which NATS may be writing.
func remnants(block []byte, removed func(sequence uint64) bool) (found []record) {
	for len(block) >= recordHead+recordChecksum {
		size := int(binary.LittleEndian.Uint32(block) &^ hasHeadersBit)
		subjectSize := int(binary.LittleEndian.Uint16(block[20:]))
		if size > len(block) || size < recordHead+subjectSize+recordChecksum {
			break
		}
		r := record(block[:size])
		block = block[size:]
		if r.sequence()&(erasedBit|tombstoneBit) == 0 && subjectSize > 0 && removed(r.sequence()) {
			found = append(found, r)
		}
	}
	return found
}

// eraseRemnants reads a block file, and returns it with its remnants erased, and what their subjects were.
func eraseRemnants(path string, removed removals) (block []byte, subjects []string, err error) {
	block, err = os.ReadFile(path)
	if err != nil {
		return nil, nil, unlessGone(err) // NATS removes a block that has become empty.
	}
	key := sha256.Sum256([]byte(removed.stream + "-" + strings.TrimSuffix(filepath.Base(path), ".blk")))
	for _, r := range remnants(block, removed.has) {
		// A checksum that matches shows that the file has the format that this code knows.
		if !bytes.HasSuffix(r, r.checksum(key[:])) {
			return nil, nil, fmt.Errorf("%s is damaged, or in a format that this build does not know", path)
		}
		subjects = append(subjects, string(r.subject()))
		r.erase(key[:])
	}
	return block, subjects, nil
}

// scrubBlock erases the remnants in a block file, which it replaces whole or not at all. NATS must not be running.
func scrubBlock(path string, removed removals) error {
	block, subjects, err := eraseRemnants(path, removed)
	if len(subjects) == 0 {
		return err
	}
	return replaceFile(path, block)
}

func replaceFile(path string, data []byte) error {
	// The name is fixed, so that the next try replaces what a crash has left.
	file, err := os.OpenFile(filepath.Join(filepath.Dir(path), "scrubbing"), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return errors.Join(err, os.Remove(file.Name()))
	}
	return os.Rename(file.Name(), path)
}
