package backup_test

import (
	"reflect"
	"testing"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/internal/testutil/storetest"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

func TestARestoreKeepsBlocksAndPrivacySettings(t *testing.T) {
	t.Parallel()
	id := uuid.NewString()
	original := storetest.Lone(t)
	create := accounts.Operation{Key: "create"}
	testutil.Must(original.Accounts.Ledger(id).Change(original.Ctx, create, func(a *accounts.Account) error {
		a.Name = "Ann"
		return nil
	}))
	want := testutil.Must(original.Accounts.ChangePrivacy(original.Ctx, id, func(p *matchmaking.Privacy) error {
		p.Chosen.Invite = protocol.AudienceNobody
		p.Refuse("bore", 0)
		return p.Block("pest", 0)
	}))

	node := brokertest.Lone(t).Start()
	testutil.Check(t, restoreTo(original.Ctx, node.Connect(), backUp(original), false))
	s := storetest.Open(t, node)
	if got := testutil.Must(s.Accounts.Privacy(s.Ctx, id)); !reflect.DeepEqual(got, want) {
		t.Errorf("restored %+v, want %+v", got, want)
	}
}
