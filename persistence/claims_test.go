package persistence_test

import (
	"errors"
	"testing"

	"github.com/nats-io/nats.go"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/persistence"
)

func TestAToolPurgesNothingWhileABackupRuns(t *testing.T) {
	t.Parallel()
	node := brokertest.Lone(t).Start()
	s := openSite(t, node)
	tool, err := persistence.OpenExisting(s.ctx, node.Connect())
	testutil.Check(t, err)
	_, battles := tool.Raw()

	// This is the claim of a backup, held for as long as the test needs.
	backup, err := s.conn.Subscribe("fogline.storage.copying", func(m *nats.Msg) { _ = m.Respond(nil) })
	testutil.Check(t, err)
	testutil.Check(t, s.conn.Flush())
	if err := battles.Purge(s.ctx); !errors.Is(err, persistence.ErrBackupRunning) {
		t.Errorf("a purge during a backup: %v", err)
	}

	testutil.Check(t, backup.Unsubscribe())
	testutil.Check(t, s.conn.Flush())
	testutil.Check(t, battles.Purge(s.ctx))
}
