package fencedlog

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/fogline/fogline/internal/binread"
	"github.com/fogline/fogline/persistence/streams"
)

// Every stored message starts with a format version.
const (
	// LatestFormat is the highest format of any record that this build reads.
	LatestFormat = 2
	// SharedFormat is the usual format of all records but those of battle logs. Every node reads and
	// writes these, so a higher format would fail on the nodes that a rolling upgrade has not reached.
	SharedFormat = 1
	// ExtendedFormat is for a shared record that holds something which release 1.0 would drop if it
	// rewrote the record. That release refuses to read it.
	ExtendedFormat = 2
)

// ErrDamaged means that something stored is not as it was written.
var ErrDamaged = errors.New("a stored record is damaged")

// A Kind says what a record's body holds. The numbers are stored, so they must not change.
type Kind byte

const (
	// Claimed starts an epoch. Its body is the new owner's engine version.
	Claimed Kind = iota + 1
	// Entry is what has happened since the previous record.
	Entry
	// Checkpoint is a complete state, which the entries after it build on.
	Checkpoint
	// Released says that the owner has stopped, so anyone may claim the log at once.
	Released
	// Result is how a battle ended.
	Result
	// Settled repeats the body of Result, and says that all of the battle's rewards are paid.
	Settled
	// Quarantined says why a battle must not run again until an operator resumes it.
	Quarantined
)

var kindNames = [...]string{"", "claimed", "entry", "checkpoint", "released", "result", "settled", "quarantined"}

func (k Kind) String() string { return kindNames[k] }

// A Record is one message of a log. Each names its owner and the checkpoint before it, so the last
// record alone tells who owns a log and where to start reading.
type Record struct {
	Kind  Kind
	Owner string
	// Epoch counts the log's owners, from 1.
	Epoch uint32
	// Index counts the records within an epoch.
	Index uint32
	// Base is the Seq of the latest checkpoint before this record, or 0.
	Base uint64
	// Size is about how many bytes the log held before this record.
	Size uint64
	Body []byte

	// Seq is the record's position in the stream. Many logs share a stream, so a log's Seqs have gaps.
	Seq uint64
	// Time is when JetStream stored the record.
	Time time.Time

	packing packing
}

// latestCheckpoint returns the Seq of the latest checkpoint at or before the record.
func (r *Record) latestCheckpoint() uint64 {
	if r.Kind == Checkpoint {
		return r.Seq
	}
	return r.Base
}

// Marshal returns the bytes that are stored for the record. Numbers are unsigned varints.
//
//	record = format byte, kind byte, packing byte, epoch, index, base, size, owner length, owner, body
func (r *Record) Marshal(format byte) []byte {
	data := []byte{format, byte(r.Kind), byte(r.packing)}
	for _, number := range []uint64{uint64(r.Epoch), uint64(r.Index), r.Base, r.Size, uint64(len(r.Owner))} {
		data = binary.AppendUvarint(data, number)
	}
	data = append(data, r.Owner...)
	return append(data, r.Body...)
}

// ParseMessage reads what Marshal wrote. It does not unpack the body, as a Log's own reads do.
func ParseMessage(message *streams.Message) (*Record, error) {
	in := binread.New(message.Data)
	if format := in.Byte(); format > LatestFormat {
		return nil, fmt.Errorf("a stored record has format %d, and this build reads up to %d", format, LatestFormat)
	}
	record := &Record{Seq: message.Seq, Time: message.Time}
	record.Kind = Kind(in.Byte())
	record.packing = packing(in.Byte())
	record.Epoch = in.Uint32()
	record.Index = in.Uint32()
	record.Base = in.Uint64()
	record.Size = in.Uint64()
	record.Owner = string(in.Bytes())
	record.Body = in.Rest()
	if in.Failed() || record.Kind == 0 || int(record.Kind) >= len(kindNames) {
		return nil, ErrDamaged
	}
	// Base must point backwards, or a walk from checkpoint to checkpoint would never end.
	if record.Base >= record.Seq {
		return nil, ErrDamaged
	}
	return record, nil
}

// EncodeJSON returns a value as a record's body. It panics if the value cannot be JSON, which no
// plain struct can cause.
func EncodeJSON(value any) []byte {
	body, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return body
}

// DecodeJSON reads a body that EncodeJSON wrote. Its errors match ErrDamaged.
func DecodeJSON[T any](body []byte) (T, error) {
	var value T
	if err := json.Unmarshal(body, &value); err != nil {
		return value, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return value, nil
}
