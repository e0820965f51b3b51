package deploy_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/nats-io/nats-server/v2/server"

	"github.com/fogline/fogline/internal/testutil"
)

func TestTheNATSFileSyncsEachWriteToALastingFolder(t *testing.T) {
	t.Setenv("FOGLINE_SECRET", `"`+secret+`"`)
	options, err := server.ProcessConfigFile(deployFolder + "nats/nats.conf")
	testutil.Check(t, err)
	if !options.JetStream || !options.SyncAlways || options.Authorization != secret {
		t.Errorf("JetStream is %t, syncing is %t and the token is %q", options.JetStream, options.SyncAlways,
			options.Authorization)
	}
	if options.StoreDir == "" || strings.HasPrefix(options.StoreDir, os.TempDir()) {
		t.Errorf("it stores in %q", options.StoreDir)
	}
}

// NATS has no flag for syncing, so a command that enables JetStream by a flag does not sync.
func TestNoShippedFileOrCommandTurnsSyncingOff(t *testing.T) {
	t.Parallel()
	unsynced := regexp.MustCompile(
		`(?i)FOGLINE_SYNC\W+(value\W+)?interval|serve .*--sync[ =]interval|nats-server .*(-js|--jetstream)`)
	for _, root := range []string{deployFolder, "../../docs", "../../README.md"} {
		testutil.Check(t, filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && unsynced.MatchString(read(t, path)) {
				t.Errorf("%s has %q", path, unsynced.FindString(read(t, path)))
			}
			return err
		}))
	}
}
