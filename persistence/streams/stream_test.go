package streams_test

import (
	"errors"
	"testing"

	"github.com/nats-io/nats.go"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/internal/testutil/storetest"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/streams"
)

func TestAToolPurgesNothingWhileABackupRuns(t *testing.T) {
	t.Parallel()
	node := brokertest.Lone(t).Start()
	s := storetest.Open(t, node)
	tool, err := persistence.OpenExisting(s.Ctx, node.Connect())
	testutil.Check(t, err)
	stream, err := tool.Streams.Open(s.Ctx, streams.Battles)
	testutil.Check(t, err)

	// This is how a backup announces itself. It lasts for as long as the test needs.
	announcement, err := s.Conn.Subscribe("fogline.storage.copying", func(m *nats.Msg) { _ = m.Respond(nil) })
	testutil.Check(t, err)
	testutil.Check(t, s.Conn.Flush())
	if err := stream.Purge(s.Ctx, streams.Selection{}); !errors.Is(err, streams.ErrBackupRunning) {
		t.Errorf("a purge during a backup: %v", err)
	}

	testutil.Check(t, announcement.Unsubscribe())
	testutil.Check(t, s.Conn.Flush())
	testutil.Check(t, stream.Purge(s.Ctx, streams.Selection{}))
}
