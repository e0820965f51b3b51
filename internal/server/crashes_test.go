package server

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/testutil"
)

func TestACrashFileStaysUntilItIsReportedOrHasExpired(t *testing.T) {
	config := Config{Data: t.TempDir(), OwnsProcess: true, Roles: []string{wire.RoleBattle}}
	const output = "goroutine 7 [running]:\nruntime.throw({0x1})\nactors.receiveTraced(0x1, 0x2, {0x3})"
	for name, text := range map[string]string{"crash-new.1": output, "crash-old.1": output, "crash-killed.1": ""} {
		testutil.Check(t, os.WriteFile(filepath.Join(config.Data, name), []byte(text), 0o600))
	}
	longAgo := time.Now().Add(-wire.RunawayExpiry)
	testutil.Check(t, os.Chtimes(filepath.Join(config.Data, "crash-old.1"), longAgo, longAgo))

	config.pastCrashes() // This process dies before it can report them.
	crashes := config.pastCrashes()
	if len(crashes) != 1 || crashes[0].Node != "new.1" {
		t.Fatalf("found %+v", crashes)
	}
	crashes[0].Forget()
	if left := testutil.Must(os.ReadDir(config.Data)); len(left) > 0 {
		t.Errorf("%v are left", left)
	}
}
