package e2e

import (
	"bytes"
	"testing"

	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/protocol"
)

func TestBattlesShowNamesThatTheyDoNotStore(t *testing.T) {
	t.Parallel()
	const name = "Xanthippe"
	data := t.TempDir()
	r := start(t, server.Config{Data: data})
	leaver := r.arrive(name)
	stayer := r.arrive("Socrates")
	do(r, leaver, protocol.Invite{Player: idOf(stayer)})
	do(r, stayer, protocol.Accept{Player: idOf(leaver)})
	battle := await[protocol.Battle](r, leaver).ID
	leaver.Close()
	isAway := func(o protocol.Occupant) bool { return o.Name == name && o.Away }
	r.awaitOccupant(stayer, isAway)

	// The new owner has only the log and the accounts to go by.
	r.worker()
	r.migrate(battle)
	stayer = r.dial(tokensOf(stayer))
	r.awaitOccupant(stayer, isAway)

	// The battle is still running, so the lobby's log has its terms too.
	_, err := r.office().Delete(r.ctx, idOf(leaver))
	testutil.Check(t, err)
	r.end(battle)
	r.outcome(battle)
	for record, err := range r.store.Battle(battle).Records(r.ctx, 0) {
		testutil.Check(t, err)
		// Large records are compressed on disk, where a search would miss the name.
		if bytes.Contains(record.Body, []byte(name)) {
			t.Fatalf("record %d of the battle has the name", record.Seq)
		}
	}
	r.until("the name is off the disk", func() bool { return brokertest.FilesHolding(data, name) == nil })
}
