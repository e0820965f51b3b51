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

// NATS stores a stream in block files. Each record in one has a header (length, sequence, time and subject length),
// then the subject, the headers and the data, then a checksum. A removed record stays readable in its block, and NATS
// cannot overwrite it afterwards. This file does, with the bytes that NATS's own secure deletion would have written.
const (
	recordHeaderSize = 22
	checksumSize     = 8
	hasHeadersBit    = 1 << 31 // of the length
	erasedBit        = 1 << 63 // of the sequence
	tombstoneBit     = 1 << 62 // of the sequence
)

// A record is the bytes of one message in a block file.
type record []byte

func (r record) sequence() uint64 { return binary.LittleEndian.Uint64(r[4:]) }

func (r record) subject() []byte { return r[recordHeaderSize:][:binary.LittleEndian.Uint16(r[20:])] }

// checksum hashes the record as NATS does, which leaves out the length fields.
func (r record) checksum(key []byte) []byte {
	data := r[recordHeaderSize+len(r.subject()) : len(r)-checksumSize]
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
	copy(r[len(r)-checksumSize:], r.checksum(key))
}

// remnants returns a block's records that are removed but still readable. It stops at an incomplete
// record, because NATS may still be writing that one.
func remnants(block []byte, removed func(sequence uint64) bool) (found []record) {
	for len(block) >= recordHeaderSize+checksumSize {
		size := int(binary.LittleEndian.Uint32(block) &^ hasHeadersBit)
		subjectSize := int(binary.LittleEndian.Uint16(block[20:]))
		if size > len(block) || size < recordHeaderSize+subjectSize+checksumSize {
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

// eraseRemnants returns a block file's contents with the remnants erased, and the subjects that they had.
// It does not change the file.
func eraseRemnants(path string, removed removals) (block []byte, subjects []string, err error) {
	block, err = os.ReadFile(path)
	if err != nil {
		return nil, nil, ignoreNotExist(err) // NATS removes a block that has become empty.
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

// scrubBlock erases the remnants in a block file, and replaces the file atomically. NATS must not be running.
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
