package e2e

import (
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
)

func TestATrialPaysNobodyAndListsNoResult(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{})
	for _, trial := range []bool{true, false} {
		id := uuid.Must(uuid.NewV7()).String()
		winner := r.dial(client.Options{})
		loser := r.dial(client.Options{})
		testutil.Check(t, lobby.Create(r.ctx, r.bus, lobby.Battle{ID: id, Players: []string{idOf(winner), idOf(loser)}, Trial: trial}))
		await[protocol.Battle](r, winner)
		await[protocol.Battle](r, loser)
		testutil.Check(t, loser.Leave())
		r.until("the forfeit is settled", func() bool {
			last, err := r.store.Battle(id).Last(r.ctx)
			testutil.Check(t, err)
			return last.Kind == persistence.Settled
		})
		account, err := r.store.Ledger(idOf(winner)).Account(r.ctx)
		testutil.Check(t, err)
		result, err := r.store.Result(r.ctx, id)
		testutil.Check(t, err)
		if (account.Version == 1) != trial || (result == nil) != trial {
			t.Errorf("trial %v: the account has %d postings, and the result is %+v", trial, account.Version, result)
		}
	}
}
