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
	n := startNode(t, server.Config{Data: data})
	leaver := n.enterLobby(name)
	stayer := n.enterLobby("Socrates")
	do(n, leaver, protocol.Invite{Player: idOf(stayer)})
	do(n, stayer, protocol.Accept{Player: idOf(leaver)})
	battle := await[protocol.Battle](n, leaver).ID
	leaver.Close()
	isAway := func(o protocol.Occupant) bool { return o.Name == name && o.Away }
	n.awaitOccupant(stayer, isAway)

	// The new owner can learn the name only from the log and the accounts.
	n.addWorker()
	n.migrate(battle)
	stayer = n.dial(tokensOf(stayer))
	n.awaitOccupant(stayer, isAway)

	// The battle is still running, so the lobby's log has its terms too.
	_, err := n.operatorService().DeleteAccount(n.ctx, idOf(leaver))
	testutil.Check(t, err)
	n.endBattle(battle)
	n.awaitOutcome(battle)
	for record, err := range n.store.Battles.Log(battle).Records(n.ctx, 0) {
		testutil.Check(t, err)
		// Large records are compressed on disk, where a search would miss the name.
		if bytes.Contains(record.Body, []byte(name)) {
			t.Fatalf("record %d of the battle has the name", record.Seq)
		}
	}
	n.until("the name is off the disk", func() bool { return brokertest.FilesHolding(data, name) == nil })
}
