package persistence

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cespare/xxhash/v2"
	"github.com/klauspost/compress/s2"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/fuzztest"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// threeMessages is a stream that has a record at recordSeq, and a chunk at each Seq before that.
type threeMessages struct {
	jetstream.Stream
	record, chunk []byte
}

const recordSeq = 3

func (s threeMessages) GetMsg(_ context.Context, seq uint64, _ ...jetstream.GetMsgOpt) (*jetstream.RawStreamMsg, error) {
	if seq >= recordSeq {
		return nil, jetstream.ErrMsgNotFound
	}
	return &jetstream.RawStreamMsg{Sequence: max(seq, 1), Data: s.chunk}, nil
}

func (s threeMessages) read(ctx context.Context) (*Record, error) {
	return (&Log{stream: s}).whole(ctx, &jetstream.RawStreamMsg{Sequence: recordSeq, Data: s.record})
}

func inChunks(packed []byte, seqs ...uint64) threeMessages {
	r := Record{Kind: Checkpoint, packing: chunked, Body: appendNumbers(appendNumbers(nil, xxhash.Sum64(bytes.Repeat(packed, len(seqs)))), seqs...)}
	return threeMessages{record: r.marshal(), chunk: append([]byte{Format}, packed...)}
}

func TestRecordsThatWouldCostTooMuchAreDamaged(t *testing.T) {
	for name, s := range map[string]threeMessages{
		"its own base":              {record: (&Record{Kind: Checkpoint, Base: recordSeq}).marshal()},
		"a huge claim":              {record: (&Record{Kind: Checkpoint, packing: compressed, Body: appendNumbers(nil, maxBody+1)}).marshal()},
		"one chunk again and again": inChunks(make([]byte, 10_000), slices.Repeat([]uint64{1}, 10_000)...),
	} {
		fuzztest.Allocates(t, 0, 0, func() {
			if _, err := s.read(t.Context()); !errors.Is(err, ErrDamaged) {
				t.Errorf("%s: got %v", name, err)
			}
		})
	}
}

// FuzzRecord reads a log's record however it is packed, and its body as each sort. What is read must survive being written again.
func FuzzRecord(f *testing.F) {
	var steps Steps
	steps.Add(1, []sim.Command{
		{Op: sim.Sit, Seat: 1, Generation: 2, Holder: 3, Vehicle: "tank", Kit: []string{"gun"}}, {Op: sim.Give, Gift: &sim.Gift{Kind: "crate"}},
		{Input: protocol.Input{Seq: 1, IsCommand: true, Args: []int32{-4}}}, {Op: sim.Concede},
	})
	steps.Add(2, nil)
	state := BattleState{Game: "tanks", Tick: 9, Roster: []Sitter{{Name: "Zoë"}}, Snapshot: []byte("FOGS")}
	for _, body := range [][]byte{steps.Take(), state.Marshal()} {
		packed := inChunks(s2.Encode(nil, body), 2)
		f.Add(packed.record, packed.chunk)
		f.Add((&Record{Kind: Entry, Owner: "a", Epoch: 1, Base: 1, Body: body}).marshal(), []byte{})
		f.Add((&Record{Kind: Entry, packing: compressed, Body: s2.Encode(nil, body)}).marshal(), []byte{})
	}
	f.Fuzz(func(t *testing.T, record, chunk []byte) {
		r, err := threeMessages{record: record, chunk: chunk}.read(t.Context())
		if err != nil {
			if !errors.Is(err, ErrDamaged) && !strings.Contains(err.Error(), "has format") {
				t.Fatal(err)
			}
			return
		}
		if again, err := (threeMessages{record: r.marshal()}).read(t.Context()); err != nil || !bytes.Equal(again.marshal(), r.marshal()) || r.Kind.String() == "" {
			t.Fatalf("%+v became %+v, %v", r, again, err)
		}
		if len(r.Body) < 1<<16 {
			checkBody(t, r.Body)
		}
	})
}

func checkBody(t *testing.T, body []byte) {
	if state, err := ParseBattleState(body); err == nil {
		if again, err := ParseBattleState(state.Marshal()); err != nil || !bytes.Equal(again.Marshal(), state.Marshal()) {
			t.Fatalf("%+v became %+v, %v", state, again, err)
		}
	}
	var ticks [][]sim.Command
	var err error
	fuzztest.Allocates(t, 400, len(body), func() { ticks, err = ParseSteps(0, body) })
	if err != nil && !errors.Is(err, ErrDamaged) {
		t.Fatal(err)
	}
	if err != nil || len(ticks) == 0 {
		return
	}
	var steps Steps
	for _, commands := range ticks {
		for i := range commands {
			commands[i].Kit = append([]string(nil), commands[i].Kit...) // An empty kit is written as none.
		}
		steps.Add(1, commands)
	}
	if again, err := ParseSteps(0, steps.Take()); err != nil || !reflect.DeepEqual(again, ticks) {
		t.Fatalf("%+v became %+v, %v", ticks, again, err)
	}
}

func framed(frames ...string) []byte {
	var out bytes.Buffer
	for _, frame := range frames {
		_ = writeFrame(&out, []byte(frame)) // A buffer cannot fail.
	}
	return out.Bytes()
}

// openSealed checks the framing of a backup of these frames, with a checksum that is right.
func openSealed(t *testing.T, path string, frames []byte) (*BackupFile, error) {
	data := slices.Concat([]byte(backupMagic), []byte{backupVersion}, frames)
	sum := sha256.Sum256(data)
	if err := os.WriteFile(path, append(data, sum[:]...), 0o600); err != nil {
		t.Fatal(err)
	}
	file := testutil.Must(os.Open(path))
	b := &BackupFile{file: file}
	err := b.check()
	if err != nil {
		b.Close()
	}
	return b, err
}

func describing(stream int) string {
	return string(JSON(Copy{Stream: new(Store).streams()[stream].name}))
}

func TestABackupWithARightChecksumMustStillBeWhole(t *testing.T) {
	one := framed(describing(0), "chunk", "")
	for want, frames := range map[string][]byte{
		"it holds no stream":         nil,
		"it holds that stream twice": slices.Concat(one, one),
		"ends in the middle":         slices.Concat(one, framed(describing(1))[:4]),
		"in the middle of a stream":  one[:len(one)-4],
		"a frame has 4294967295":     []byte("\xff\xff\xff\xff"),
		"description is damaged":     framed("{"),
	} {
		if _, err := openSealed(t, filepath.Join(t.TempDir(), "backup"), frames); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// FuzzBackup checks that a file which passes its check gives a restore every one of its bytes.
func FuzzBackup(f *testing.F) {
	f.Add(framed(describing(0), "one", "two", "", describing(1), ""))
	path := filepath.Join(f.TempDir(), "backup")
	f.Fuzz(func(t *testing.T, frames []byte) {
		var b *BackupFile
		var err error
		fuzztest.Allocates(t, 100, len(frames), func() { b, err = openSealed(t, path, frames) })
		if err != nil {
			return
		}
		defer b.Close()
		rest := bytes.NewReader(frames)
		err = b.each(func(_ Copy, _ stream, chunks io.Reader) error {
			testutil.Must(readFrame(rest))
			return eachChunk(chunks, func(chunk []byte) error {
				if want := testutil.Must(readFrame(rest)); !bytes.Equal(chunk, want) {
					t.Fatalf("got the chunk %q, want %q", chunk, want)
				}
				return nil
			})
		})
		if err != nil || rest.Len() > 0 || len(b.Streams) == 0 || len(b.Streams) > len(new(Store).streams()) {
			t.Fatalf("%d streams leave %d bytes, %v", len(b.Streams), rest.Len(), err)
		}
	})
}
