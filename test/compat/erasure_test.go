package compat

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
)

func TestAnAccountThatAReleaseDeletedLeavesTheDisk(t *testing.T) {
	const name = `"name":"Deleted"`
	eachRelease(t, func(t *testing.T, r release) {
		data := r.unzip(t, dataFile)
		if r == "testdata/v1.0.0" && brokertest.FilesHolding(data, name) == nil {
			t.Fatal("the sample has nothing to erase")
		}
		_, stop := start(t, "serve", "--data", data,
			"--listen=127.0.0.1:0", "--nats-listen=127.0.0.1:0", "--roles=gateway")
		if files := brokertest.FilesHolding(data, name); files != nil {
			t.Errorf("the name is in %v", files)
		}
		stop()

		// Without its indexes, NATS verifies every record's checksum. If erasing had damaged one, the
		// records after it would be lost.
		indexes, err := filepath.Glob(filepath.Join(data, "store/jetstream/*/streams/*/msgs/index.db"))
		testutil.Check(t, err)
		for _, index := range indexes {
			testutil.Check(t, os.Remove(index))
		}
		checkDataFolder(t, data, r.contents(t))
	})
}
