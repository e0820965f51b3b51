package backup

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/fuzztest"
	"github.com/fogline/fogline/persistence/streams"
)

func framed(frames ...string) []byte {
	var out bytes.Buffer
	for _, frame := range frames {
		_ = writeFrame(&out, []byte(frame)) // A buffer cannot fail.
	}
	return out.Bytes()
}

func descriptionOf(spec streams.Spec) string {
	return string(testutil.Must(json.Marshal(Stream{Name: spec.Name})))
}

// openFrames writes a backup with these frames and a correct checksum, and checks its layout.
func openFrames(t *testing.T, path string, frames []byte) (*File, error) {
	data := slices.Concat([]byte(magic), []byte{format}, frames)
	checksum := sha256.Sum256(data)
	testutil.Check(t, os.WriteFile(path, append(data, checksum[:]...), 0o600))
	file := &File{file: testutil.Must(os.Open(path))}
	err := file.checkLayout()
	if err != nil {
		file.Close()
	}
	return file, err
}

func TestABackupWithARightChecksumMustStillBeWhole(t *testing.T) {
	one := framed(descriptionOf(streams.Lobby), "chunk", "")
	for want, frames := range map[string][]byte{
		"it holds no stream":         nil,
		"it holds that stream twice": slices.Concat(one, one),
		"ends in the middle":         slices.Concat(one, framed(descriptionOf(streams.Battles))[:4]),
		"in the middle of a stream":  one[:len(one)-4],
		"a frame has 4294967295":     []byte("\xff\xff\xff\xff"),
		"description is damaged":     framed("{"),
	} {
		_, err := openFrames(t, filepath.Join(t.TempDir(), "backup"), frames)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// FuzzBackup checks that a file which passes its check gives a restore every one of its bytes.
func FuzzBackup(f *testing.F) {
	f.Add(framed(descriptionOf(streams.Lobby), "one", "two", "", descriptionOf(streams.Battles), ""))
	path := filepath.Join(f.TempDir(), "backup")
	f.Fuzz(func(t *testing.T, frames []byte) {
		var file *File
		var err error
		fuzztest.Allocates(t, 100, len(frames), func() { file, err = openFrames(t, path, frames) })
		if err != nil {
			return
		}
		defer file.Close()
		unread := bytes.NewReader(frames)
		expectNextFrame := func(chunk []byte) error {
			if want := testutil.Must(readFrame(unread)); !bytes.Equal(chunk, want) {
				t.Fatalf("got the chunk %q, want %q", chunk, want)
			}
			return nil
		}
		err = file.eachStream(func(_ Stream, _ streams.Spec, chunks io.Reader) error {
			testutil.Must(readFrame(unread)) // This skips the description.
			return eachChunk(chunks, expectNextFrame)
		})
		if err != nil || unread.Len() > 0 || len(file.Streams) == 0 || len(file.Streams) > len(streams.All) {
			t.Fatalf("%d streams leave %d bytes, %v", len(file.Streams), unread.Len(), err)
		}
	})
}
