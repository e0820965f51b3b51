package datadir

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func secretOf(t *testing.T, path string) string {
	t.Helper()
	dir, err := Open(path, Standalone)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := Open(path, Standalone); err == nil || !strings.Contains(err.Error(), "another fogline") {
		t.Errorf("opening a folder that is in use: %v", err)
	}
	secret, err := dir.Secret()
	if err != nil {
		t.Fatal(err)
	}
	if err := dir.Close(); err != nil {
		t.Fatal(err)
	}
	return secret
}

func TestAFolderHasOneUserAndOnePrivateSecret(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "data")
	first := secretOf(t, path)
	again := secretOf(t, path)
	other := secretOf(t, t.TempDir())
	if first != again || first == other || len(first) < 26 {
		t.Errorf("secrets: %q, then %q, and elsewhere %q", first, again, other)
	}
	info, err := os.Stat(filepath.Join(path, secretFile))
	if err != nil {
		t.Fatal(err)
	}
	if mode := info.Mode().Perm(); mode != 0o600 && runtime.GOOS != "windows" {
		t.Errorf("the secret has mode %o", mode)
	}
}

func TestAFolderOfAnotherFormatIsLeftAlone(t *testing.T) {
	for text, want := range map[string]string{
		`{"version":2,"mode":"standalone"}`: "format 2",
		`{"version":1,"mode":"cluster"}`:    `a "cluster" node`,
		`{"version`:                         "damaged",
	} {
		path := t.TempDir()
		if err := os.WriteFile(filepath.Join(path, formatFile), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := Open(path, Standalone); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
		if after, _ := read(path, formatFile); after != text {
			t.Errorf("%s became %s", text, after)
		}
	}
}

func TestAStoreOfUnknownModeIsRefused(t *testing.T) {
	path := t.TempDir()
	if err := os.Mkdir(filepath.Join(path, storeFolder), 0o700); err != nil {
		t.Fatal(err)
	}
	if _, err := Open(path, Cluster); err == nil || !strings.Contains(err.Error(), "no format.json") || Exists(path) {
		t.Errorf("got %v", err)
	}
}
