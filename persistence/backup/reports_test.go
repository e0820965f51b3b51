package backup_test

import (
	"reflect"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/internal/testutil/storetest"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/reports"
)

func TestARestoreKeepsReportsAndTheirHolds(t *testing.T) {
	t.Parallel()
	original := storetest.Lone(t)
	newPlayer := func() string {
		id := uuid.NewString()
		create := func(*accounts.Account) error { return nil }
		testutil.Must(original.Accounts.Ledger(id).Change(original.Ctx, accounts.Operation{Key: "created"}, create))
		return id
	}
	pest := newPlayer()
	ann := newPlayer()
	filing := reports.Filing{Time: time.Unix(1e9, 0).UTC(), Reason: "rude", Battle: uuid.NewString(), Tick: 7}
	filing.Lines = []reports.Line{{Text: "you turnip"}}
	testutil.Must(original.Reports.File(original.Ctx, pest, ann, filing))

	node := brokertest.Lone(t).Start()
	testutil.Check(t, restoreTo(original.Ctx, node.Connect(), backUp(original), false))
	s := storetest.Open(t, node)
	repeat := testutil.Must(s.Reports.File(s.Ctx, pest, ann, filing))
	if !repeat || !testutil.Must(s.Reports.IsHeld(s.Ctx, filing.Battle)) {
		t.Error("the report is not open, or its replay is not held")
	}
	open, _, err := s.Reports.List(s.Ctx, reports.Query{}, 10)
	if err != nil || len(open) != 1 || !reflect.DeepEqual(open[0].Filings, []reports.Filing{filing}) {
		t.Errorf("the reports are %+v, %v", open, err)
	}
}
