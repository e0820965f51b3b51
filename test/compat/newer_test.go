package compat

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nats-io/nats.go"

	"github.com/fogline/fogline/internal/server/datadir"
	"github.com/fogline/fogline/internal/testutil"
)

const futureFormat = 255

func expectFormatRejected(t *testing.T, args ...string) {
	t.Helper()
	if _, stderr, ok := try(t, args...); ok || !strings.Contains(stderr, "format 255, and this build reads up to") {
		t.Errorf("fogline %s: %q", strings.Join(args, " "), stderr)
	}
}

func TestNewerFormatsAreRefused(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) {
		// newer copies a file and raises its version, which is the byte after the first line.
		newer := func(name string) string {
			data, err := os.ReadFile(r.file(name))
			testutil.Check(t, err)
			data[bytes.IndexByte(data, '\n')+1] = futureFormat
			file := filepath.Join(t.TempDir(), name)
			testutil.Check(t, os.WriteFile(file, data, 0o600))
			return file
		}
		expectFormatRejected(t, "restore", newer(backupFile), "--data", t.TempDir())
		expectFormatRejected(t, "replay", "watch", newer("tanks.replay"))

		data := r.unzip(t, dataFile)
		format := []byte(`{"version": 255, "mode": "standalone"}`)
		testutil.Check(t, os.WriteFile(filepath.Join(data, "format.json"), format, 0o600))
		expectFormatRejected(t, "serve", "--data", data, "--listen=127.0.0.1:0", "--nats-listen=127.0.0.1:0")
		expectFormatRejected(t, "restore", r.file(backupFile), "--replace", "--data", data)
	})
}

// In a cluster that is being upgraded, a newer node may write any record.
func TestAnAccountOfANewerFormatIsNotWrittenOver(t *testing.T) {
	t.Parallel()
	s := serve(t, t.TempDir())
	id := lookUp(s.admin("account", "create", "Ann"), "id").(string)
	url, err := datadir.Address(s.data)
	testutil.Check(t, err)
	secret, err := datadir.Secret(s.data)
	testutil.Check(t, err)
	conn, err := nats.Connect(url, nats.Token(secret))
	testutil.Check(t, err)
	defer conn.Close()
	_, err = conn.RequestWithContext(timeoutContext(t), "fogline.store.accounts."+id+".log", []byte{futureFormat})
	testutil.Check(t, err)
	expectFormatRejected(t, s.adminArgs("account", "grant", id, "1", "--op=1")...)
}
