package e2e

import (
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
)

func TestATrialPaysNobodyAndListsNoResult(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	for _, trial := range []bool{true, false} {
		id := uuid.Must(uuid.NewV7()).String()
		winner := n.dial(client.Options{})
		loser := n.dial(client.Options{})
		testutil.Check(t, lobby.Create(n.ctx, n.bus, wire.CreateBattle{
			ID:      id,
			Players: []string{idOf(winner), idOf(loser)},
			Trial:   trial,
		}))
		await[protocol.Battle](n, winner)
		await[protocol.Battle](n, loser)
		testutil.Check(t, loser.Leave())
		n.until("the forfeit is settled", func() bool {
			last, err := n.store.Battles.Log(id).Last(n.ctx)
			testutil.Check(t, err)
			return last.Kind == fencedlog.Settled
		})
		account, err := n.store.Accounts.Ledger(idOf(winner)).Account(n.ctx)
		testutil.Check(t, err)
		result, err := n.store.Battles.Result(n.ctx, id)
		testutil.Check(t, err)
		if (account.Version == 1) != trial || (result == nil) != trial {
			t.Errorf("trial %v: the account has %d postings, and the result is %+v", trial, account.Version, result)
		}
	}
}
