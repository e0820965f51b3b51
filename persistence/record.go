package persistence

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"time"
)

const (
	// Format is the version of the battle logs that this build writes, and the highest of any record that it reads.
	// Version 2 has commands and snapshots that version 1 lacks, and battles are placed only on nodes that read it.
	Format = 2
	// sharedFormat is the version of all other records. Every node reads and writes those, so a
	// higher one would fail on the nodes that a rolling upgrade has yet to reach.
	sharedFormat = 1
)

// ErrDamaged means that something stored is not as it was written.
var ErrDamaged = errors.New("a stored record is damaged")

// A Kind is the sort of a Record. The numbers are stored.
type Kind byte

const (
	// Claimed starts an epoch. Its body is the owner's engine version.
	Claimed Kind = iota + 1
	// Entry is what happened since the record before.
	Entry
	// Checkpoint is a whole state, from which the entries after it go on.
	Checkpoint
	// Released says that the owner has stopped, so anyone may claim the log at once.
	Released
	// Result is how a battle ended, and Settled, with the same body, that nothing more is owed for it.
	Result
	Settled
	// Quarantined says why a battle must not be run again until an operator says so.
	Quarantined
)

var kindNames = [...]string{"", "claimed", "entry", "checkpoint", "released", "result", "settled", "quarantined"}

func (k Kind) String() string { return kindNames[k] }

// A Record is one message of a log. Each names its owner and the checkpoint
// before it, so the last record alone tells who owns a log and where to read from.
type Record struct {
	Kind  Kind
	Owner string
	// Epoch counts owners from 1, and Index the records within an epoch.
	Epoch, Index uint32
	// Base is the Seq of the latest checkpoint before this record, or 0.
	Base uint64
	// Size is about how many bytes the log held before this record.
	Size uint64
	Body []byte

	// Seq and Time are the store's.
	Seq  uint64
	Time time.Time

	packing packing
}

// latestCheckpoint returns the Seq of the checkpoint at or before a record.
func (r *Record) latestCheckpoint() uint64 {
	if r.Kind == Checkpoint {
		return r.Seq
	}
	return r.Base
}

func (r *Record) marshal() []byte { return r.marshalAs(sharedFormat) }

func (r *Record) marshalAs(format byte) []byte {
	data := []byte{format, byte(r.Kind), byte(r.packing)}
	data = appendNumbers(data, uint64(r.Epoch), uint64(r.Index), r.Base, r.Size)
	return append(appendBytes(data, []byte(r.Owner)), r.Body...)
}

func parseRecord(data []byte) (*Record, error) {
	if len(data) > 0 && data[0] > Format {
		return nil, fmt.Errorf("a stored record has format %d, and this build reads up to %d", data[0], Format)
	}
	if len(data) < 3 || data[1] == 0 || int(data[1]) >= len(kindNames) {
		return nil, ErrDamaged
	}
	in := reader{rest: data[3:]}
	r := &Record{Kind: Kind(data[1]), packing: packing(data[2]), Epoch: in.small(), Index: in.small(), Base: in.number(), Size: in.number()}
	r.Owner = string(in.bytes())
	r.Body = in.rest
	return r, in.err
}

func appendNumbers(dst []byte, numbers ...uint64) []byte {
	for _, n := range numbers {
		dst = binary.AppendUvarint(dst, n)
	}
	return dst
}

func appendBytes(dst, data []byte) []byte {
	return append(appendNumbers(dst, uint64(len(data))), data...)
}

// A reader yields zeros after its first error, so callers check once.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) upTo(most uint64) uint64 {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 || n > most {
		*r = reader{err: ErrDamaged}
		return 0
	}
	r.rest = r.rest[size:]
	return n
}

func (r *reader) number() uint64 { return r.upTo(math.MaxUint64) }
func (r *reader) small() uint32  { return uint32(r.upTo(math.MaxUint32)) }

func (r *reader) bytes() []byte {
	n := r.number()
	if n > uint64(len(r.rest)) {
		*r = reader{err: ErrDamaged}
		return nil
	}
	data := r.rest[:n:n]
	r.rest = r.rest[n:]
	return data
}
