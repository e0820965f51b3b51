package reports_test

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/storetest"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/reports"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/protocol"
)

type fixture struct{ *storetest.Fixture }

func start(t *testing.T) fixture {
	t.Parallel()
	return fixture{storetest.Lone(t)}
}

func (f fixture) newPlayer() string {
	id := uuid.NewString()
	_, err := f.Accounts.Ledger(id).Change(f.Ctx, accounts.Operation{Key: "created"}, func(a *accounts.Account) error {
		a.Name = "Player"
		return nil
	})
	testutil.Check(f.T, err)
	return id
}

func (f fixture) list(query reports.Query) []*reports.Report {
	f.T.Helper()
	page, _, err := f.Reports.List(f.Ctx, query, 1000)
	testutil.Check(f.T, err)
	return page
}

func saying(lines ...string) reports.Filing {
	filing := reports.Filing{Time: time.Now(), Reason: "rude"}
	for _, text := range lines {
		filing.Lines = append(filing.Lines, reports.Line{ID: text, Text: text})
	}
	return filing
}

func TestRacingRepeatsMakeOneReportAndKeepNewEvidence(t *testing.T) {
	f := start(t)
	pest := f.newPlayer()
	ann := f.newPlayer()
	var racing sync.WaitGroup
	for range 6 {
		racing.Go(func() {
			if _, err := f.Reports.File(f.Ctx, pest, ann, saying("first")); err != nil {
				t.Error(err)
			}
		})
	}
	racing.Wait()
	for i := range 2 * reports.MaxFilings {
		repeat, err := f.Reports.File(f.Ctx, pest, ann, saying("first", fmt.Sprint(i)))
		if !repeat || err != nil {
			t.Fatalf("a repeat gave %t, %v", repeat, err)
		}
	}
	open := f.list(reports.Query{})
	if len(open) != 1 || len(open[0].Filings) != reports.MaxFilings {
		t.Fatalf("the reports are %+v", open)
	}
	if lines := open[0].Filings[1].Lines; len(lines) != 1 || lines[0].Text != "0" {
		t.Errorf("the second filing has %+v", lines)
	}
}

func TestAReporterHasADailyAndAnOpenLimit(t *testing.T) {
	f := start(t)
	ann := f.newPlayer()
	wantRefusal := func(filing reports.Filing, code string) {
		t.Helper()
		_, err := f.Reports.File(f.Ctx, f.newPlayer(), ann, filing)
		if rejection, _ := errors.AsType[protocol.Error](err); rejection.Code != code {
			t.Fatalf("got %v, want %q", err, code)
		}
	}
	filing := saying()
	for made := 1; made <= protocol.MaxOpenReports; made++ {
		_, err := f.Reports.File(f.Ctx, f.newPlayer(), ann, filing)
		testutil.Check(t, err)
		if made == protocol.MaxReportsPerDay {
			wantRefusal(filing, protocol.ErrorRateLimited)
		}
		if made%protocol.MaxReportsPerDay == 0 {
			filing.Time = filing.Time.Add(24 * time.Hour)
		}
	}
	wantRefusal(filing, protocol.ErrorFull)
	_, err := f.Reports.Close(f.Ctx, f.list(reports.Query{})[0].ID, reports.Closure{Time: time.Now()})
	testutil.Check(t, err)
	_, err = f.Reports.File(f.Ctx, f.newPlayer(), ann, filing)
	testutil.Check(t, err)
}

// dyingStream ends a context at some write, as the crash of its process would.
type dyingStream struct {
	streams.Stream
	writesLeft int
	die        context.CancelFunc
}

func (d *dyingStream) Append(
	ctx context.Context, subject string, data []byte, condition streams.Condition,
) (uint64, error) {
	defer d.count()
	return d.Stream.Append(ctx, subject, data, condition)
}

func (d *dyingStream) Purge(ctx context.Context, selection streams.Selection) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	defer d.count()
	return d.Stream.Purge(ctx, selection)
}

func (d *dyingStream) count() {
	d.writesLeft--
	if d.writesLeft == 0 {
		d.die()
	}
}

func TestAClosingThatIsCutShortIsFinishedAndLaterForgotten(t *testing.T) {
	f := start(t)
	stream, err := f.Streams.Open(f.Ctx, streams.Accounts)
	testutil.Check(t, err)
	upkeep := reports.Upkeep{Store: f.Reports}
	for writes := 1; writes <= 5; writes++ {
		pest := f.newPlayer()
		filing := saying("line")
		filing.Battle = uuid.NewString()
		_, err := f.Reports.File(f.Ctx, pest, f.newPlayer(), filing)
		testutil.Check(t, err)
		testutil.Check(t, upkeep.Run(f.Ctx))
		if held, err := f.Reports.IsHeld(f.Ctx, filing.Battle); !held {
			t.Fatalf("the replay is not held: %v", err)
		}

		closure := reports.Closure{Time: time.Now(), Note: "warned"}
		wantKept := 1
		if writes == 1 {
			closure.Time = closure.Time.Add(-reports.KeepClosedFor)
			wantKept = 0
		}
		ctx, die := context.WithCancel(f.Ctx)
		dying := reports.NewStore(&dyingStream{Stream: stream, writesLeft: writes, die: die}, f.Accounts)
		_, _ = dying.Close(ctx, f.list(reports.Query{Player: pest})[0].ID, closure)
		die()
		if open := f.list(reports.Query{}); len(open) != 0 {
			t.Fatalf("after %d writes, %+v is open", writes, open[0])
		}
		testutil.Check(t, upkeep.Run(f.Ctx))
		closed := f.list(reports.Query{Player: pest, Closed: true})
		held, err := f.Reports.IsHeld(f.Ctx, filing.Battle)
		if held || err != nil || len(closed) != wantKept || wantKept == 1 && closed[0].Closure.Note != "warned" {
			t.Errorf("after %d writes: held %t, %v, closed %+v", writes, held, err, closed)
		}
	}
}
