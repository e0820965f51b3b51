package fencedlog

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/cespare/xxhash/v2"
	"github.com/klauspost/compress/s2"

	"github.com/fogline/fogline/internal/testutil/fuzztest"
	"github.com/fogline/fogline/persistence/streams"
)

// A fakeStream has a record at recordSeq, and the same chunk at each Seq before that.
type fakeStream struct {
	streams.Stream
	record, chunk []byte
}

const recordSeq = 3

func (fakeStream) Spec() streams.Spec { return streams.Battles }

func (s fakeStream) First(_ context.Context, _ string, seq uint64) (*streams.Message, error) {
	if seq >= recordSeq {
		return nil, nil
	}
	return &streams.Message{Seq: max(seq, 1), Data: s.chunk}, nil
}

func (s fakeStream) read(ctx context.Context) (*Record, error) {
	return New(s, "fake").decode(ctx, &streams.Message{Seq: recordSeq, Data: s.record})
}

func withRecord(record Record) fakeStream { return fakeStream{record: record.Marshal(SharedFormat)} }

// withChunks returns a stream whose record lists the chunks at seqs, each of which holds packed.
func withChunks(packed []byte, seqs ...uint64) fakeStream {
	list := binary.AppendUvarint(nil, xxhash.Sum64(bytes.Repeat(packed, len(seqs))))
	for _, seq := range seqs {
		list = binary.AppendUvarint(list, seq)
	}
	stream := withRecord(Record{Kind: Checkpoint, packing: chunked, Body: list})
	stream.chunk = append([]byte{LatestFormat}, packed...)
	return stream
}

func TestRecordsThatWouldCostTooMuchAreDamaged(t *testing.T) {
	hugeSize := binary.AppendUvarint(nil, maxBody+1)
	for name, stream := range map[string]fakeStream{
		"its own base":              withRecord(Record{Kind: Checkpoint, Base: recordSeq}),
		"a huge unpacked size":      withRecord(Record{Kind: Checkpoint, packing: compressed, Body: hugeSize}),
		"one chunk again and again": withChunks(make([]byte, 10_000), slices.Repeat([]uint64{1}, 10_000)...),
	} {
		fuzztest.Allocates(t, 0, 0, func() {
			if _, err := stream.read(t.Context()); !errors.Is(err, ErrDamaged) {
				t.Errorf("%s: got %v", name, err)
			}
		})
	}
}

// FuzzRecord reads a record however it is packed. What it reads must survive being written again.
func FuzzRecord(f *testing.F) {
	for _, body := range [][]byte{[]byte(`{"game":"tanks"}`), bytes.Repeat([]byte("fog"), 100)} {
		packed := s2.Encode(nil, body)
		for _, seed := range []fakeStream{
			withChunks(packed, 2),
			withRecord(Record{Kind: Entry, Owner: "a", Epoch: 1, Base: 1, Body: body}),
			withRecord(Record{Kind: Entry, packing: compressed, Body: packed}),
		} {
			f.Add(seed.record, seed.chunk)
		}
	}
	f.Fuzz(func(t *testing.T, data, chunk []byte) {
		record, err := fakeStream{record: data, chunk: chunk}.read(t.Context())
		if err != nil {
			if !errors.Is(err, ErrDamaged) && !strings.Contains(err.Error(), "has format") {
				t.Fatal(err)
			}
			return
		}
		again, err := withRecord(*record).read(t.Context())
		if err != nil || !bytes.Equal(again.Marshal(SharedFormat), record.Marshal(SharedFormat)) {
			t.Fatalf("%+v became %+v, %v", record, again, err)
		}
		if record.Kind.String() == "" {
			t.Fatalf("the kind %d has no name", record.Kind)
		}
	})
}
