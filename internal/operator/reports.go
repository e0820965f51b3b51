package operator

import (
	"context"
	"time"
	"unicode/utf8"

	"github.com/fogline/fogline/internal/services/names"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/reports"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
)

const (
	// MaxReportsPerPage bounds one call of Reports.
	MaxReportsPerPage = 200
	maxNoteLength     = 500
)

// A ReportSummary is a report without its evidence.
type ReportSummary struct {
	ID string `json:"id"`
	// Player and Reporter have the names that they have now. A deleted reporter has none.
	Player   protocol.Player `json:"player"`
	Reporter protocol.Player `json:"reporter"`
	// Time and Reason are those of the first filing.
	Time    time.Time        `json:"time"`
	Reason  string           `json:"reason"`
	Closure *reports.Closure `json:"closure,omitempty"`
}

// A Report is all that one player has reported about another.
type Report struct {
	ReportSummary
	Filings []Filing `json:"filings"`
}

// A Filing is one occasion on which a player was reported.
type Filing struct {
	reports.Filing
	// Replay is set if the battle's replay still has the tick.
	Replay bool `json:"replay"`
}

// A ReportQuery selects a page of reports.
type ReportQuery struct {
	// Closed selects the closed reports in place of the open ones.
	Closed bool
	// Player and Reporter are as for [Service.Account], or "" for anybody.
	Player, Reporter string
	// After is the Next of an earlier page, or 0.
	After uint64
	Limit int
}

// A ReportPage is the result of Reports.
type ReportPage struct {
	Reports []ReportSummary `json:"reports"`
	// Next is the After that gets the reports which follow, or which are made or added to later.
	Next uint64 `json:"next,string"`
}

// Reports lists reports in the order of their last changes.
func (s *Service) Reports(ctx context.Context, query ReportQuery) (none ReportPage, err error) {
	if err := s.caller.Require(ScopeReadReports); err != nil {
		return none, err
	}
	if query.Limit < 1 || query.Limit > MaxReportsPerPage {
		return none, reject(protocol.ErrorBadRequest, "the limit is 1 to %d", MaxReportsPerPage)
	}
	store, err := s.openStore(ctx)
	if err != nil {
		return none, err
	}
	selection := reports.Query{Closed: query.Closed, After: query.After}
	selection.Player, err = idOrAnybody(ctx, store, query.Player)
	if err != nil {
		return none, err
	}
	selection.Reporter, err = idOrAnybody(ctx, store, query.Reporter)
	if err != nil {
		return none, err
	}
	found, next, err := store.Reports.List(ctx, selection, query.Limit)
	if err != nil {
		return none, err
	}
	summaries, err := summarizeReports(ctx, store, found...)
	return ReportPage{Reports: summaries, Next: next}, err
}

func idOrAnybody(ctx context.Context, store *persistence.Store, who string) (string, error) {
	if who == "" {
		return "", nil
	}
	account, err := findAccountEvenIfDeleted(ctx, store, who)
	if err != nil {
		return "", err
	}
	return account.ID, nil
}

func summarizeReports(ctx context.Context, store *persistence.Store, all ...*reports.Report) ([]ReportSummary, error) {
	var ids []string
	for _, report := range all {
		ids = append(ids, report.Player, report.Reporter)
	}
	players, err := names.NewCache(store).Players(ctx, ids)
	summaries := make([]ReportSummary, len(all))
	for i, report := range all {
		summaries[i] = ReportSummary{
			ID: report.ID, Player: players[report.Player], Reporter: players[report.Reporter],
			Time: report.Filings[0].Time, Reason: report.Filings[0].Reason, Closure: report.Closure,
		}
		summaries[i].Player.ID = report.Player
		summaries[i].Reporter.ID = report.Reporter
	}
	return summaries, err
}

// Report returns one report, with its evidence.
func (s *Service) Report(ctx context.Context, id string) (none Report, err error) {
	if err := s.caller.Require(ScopeReadReports); err != nil {
		return none, err
	}
	store, err := s.openStore(ctx)
	if err != nil {
		return none, err
	}
	stored, err := store.Reports.Read(ctx, id)
	if err != nil {
		return none, err
	}
	summaries, err := summarizeReports(ctx, store, stored)
	if err != nil {
		return none, err
	}
	report := Report{ReportSummary: summaries[0]}
	for _, filing := range stored.Filings {
		described := Filing{Filing: filing}
		if filing.Battle != "" {
			described.Replay, err = store.Battles.HasReplay(ctx, filing.Battle, space.Tick(filing.Tick))
			if err != nil {
				return none, err
			}
		}
		report.Filings = append(report.Filings, described)
	}
	return report, nil
}

// A ClosedReport is the result of CloseReport.
type ClosedReport struct {
	ID string `json:"id"`
	reports.Closure
}

// CloseReport closes a report, and lets its replays expire. Closing it again changes nothing.
func (s *Service) CloseReport(ctx context.Context, id, note string) (none ClosedReport, err error) {
	if err := s.caller.Require(ScopeModerate); err != nil {
		return none, err
	}
	if utf8.RuneCountInString(note) > maxNoteLength {
		return none, reject(protocol.ErrorBadRequest, "a note takes up to %d characters", maxNoteLength)
	}
	store, err := s.openStore(ctx)
	if err != nil {
		return none, err
	}
	if _, err := store.Reports.Read(ctx, id); err != nil {
		return none, err
	}
	// The entry names no account. It would be in that account's export, where the id could give away the reporter.
	return audited(ctx, s, change{action: "report close", detail: "report=" + id}, func() (ClosedReport, error) {
		closure := reports.Closure{Time: time.Now().UTC(), By: s.caller.name, Note: note}
		closed, err := store.Reports.Close(ctx, id, closure)
		if err != nil {
			return none, err
		}
		return ClosedReport{ID: id, Closure: *closed.Closure}, nil
	})
}
