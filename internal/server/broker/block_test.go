package broker

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/fogline/fogline/internal/testutil"
)

// The NATS of go.mod writes the blocks and reads them back, so an upgrade that changes their format fails this test.
func TestScrubbingMatchesTheBlocksThatNATSWrites(t *testing.T) {
	t.Run("with the index", func(t *testing.T) { scrubAndReadBack(t, true) })
	// NATS then checks every record, and cuts a block short at one that is wrong.
	t.Run("without it", func(t *testing.T) { scrubAndReadBack(t, false) })
}

// withStream runs a server on a store for as long as use takes.
func withStream(t *testing.T, store string, use func(jetstream.JetStream, jetstream.Stream)) {
	b, err := Start(Config{Name: "lone", Store: store, Secret: "test"})
	testutil.Check(t, err)
	defer b.Close()
	conn, err := b.Connect()
	testutil.Check(t, err)
	defer conn.Close()
	js, err := jetstream.New(conn)
	testutil.Check(t, err)
	stream, err := js.CreateStream(t.Context(), jetstream.StreamConfig{Name: "log", Subjects: []string{"log.*"}})
	testutil.Check(t, err)
	use(js, stream)
}

// sampleRecord is large enough for 100 of them to fill more than one block.
func sampleRecord(sequence uint64) *nats.Msg {
	kind := "kept"
	if sequence <= 2 || sequence%4 == 0 {
		kind = "secret"
	}
	message := nats.NewMsg("log." + kind)
	message.Data = fmt.Appendf(nil, "%s%100000d", kind, sequence)
	if sequence%3 == 0 {
		message.Header.Set("Kind", kind)
	}
	return message
}

func scrubAndReadBack(t *testing.T, keepIndex bool) {
	const records = 100
	store := t.TempDir()
	removed := removals{stream: "log"}
	withStream(t, store, func(js jetstream.JetStream, stream jetstream.Stream) {
		for sequence := uint64(1); sequence <= records; sequence++ {
			_, err := js.PublishMsg(t.Context(), sampleRecord(sequence))
			testutil.Check(t, err)
		}
		testutil.Check(t, stream.SecureDeleteMsg(t.Context(), 8))
		testutil.Check(t, stream.Purge(t.Context(), jetstream.WithPurgeSubject("log.secret")))
		state, err := leadersState(t.Context(), js, "log")
		testutil.Check(t, err)
		removed.state = *state
	})

	blocks, err := filepath.Glob(filepath.Join(store, "jetstream/*/streams/log/msgs/*.blk"))
	testutil.Check(t, err)
	dirty := 0
	for _, path := range blocks {
		before, err := os.ReadFile(path)
		testutil.Check(t, err)
		if bytes.Contains(before, []byte("secret")) {
			dirty++
		}
		testutil.Check(t, scrubBlock(path, removed))
		after, err := os.ReadFile(path)
		testutil.Check(t, err)
		if bytes.Contains(after, []byte("secret")) {
			t.Errorf("%s still holds a removed record", path)
		}
	}
	if dirty < 2 {
		t.Fatalf("%d of %d blocks had something to erase, want at least 2", dirty, len(blocks))
	}
	if !keepIndex {
		testutil.Check(t, os.Remove(filepath.Join(filepath.Dir(blocks[0]), "index.db")))
	}

	withStream(t, store, func(js jetstream.JetStream, stream jetstream.Stream) {
		for sequence := uint64(1); sequence <= records; sequence++ {
			got, err := stream.GetMsg(t.Context(), sequence)
			intact := err == nil && bytes.Equal(got.Data, sampleRecord(sequence).Data)
			if intact == removed.has(sequence) {
				t.Fatalf("record %d is not as it was: %v", sequence, err)
			}
		}
		ack, err := js.PublishMsg(t.Context(), sampleRecord(records+1))
		testutil.Check(t, err)
		if ack.Sequence != records+1 {
			t.Errorf("the next record is number %d", ack.Sequence)
		}
	})
}
