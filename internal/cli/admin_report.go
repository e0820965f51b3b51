package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/fogline/fogline/internal/cli/display"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/protocol"
)

type adminReportCmd struct {
	List  reportListCmd  `cmd:"" help:"List the open reports, oldest first."`
	Show  reportShowCmd  `cmd:"" help:"Show a report and its evidence."`
	Close reportCloseCmd `cmd:"" help:"Close a report, and let its replays expire."`
}

type reportArg struct {
	Report string `arg:"" name:"id" help:"The report's whole id."`
}

type reportListCmd struct {
	lists[operator.ReportSummary]
	Closed   bool   `help:"List the closed reports instead."`
	Player   string `placeholder:"ID" help:"List only the reports about this account."`
	Reporter string `placeholder:"ID" help:"List only the reports by this account."`
	Limit    int    `default:"1000" help:"The most reports to list."`
}

var reportTable = display.Table[operator.ReportSummary]{
	Heading: "ID TIME PLAYER NAME REPORTER REASON",
	Cells: func(r operator.ReportSummary) []any {
		reason := fmt.Sprintf("%.60s", r.Reason)
		return []any{r.ID, r.Time.Format(time.RFC3339), r.Player.ID, r.Player.Name, r.Reporter.Name, reason}
	},
}

func (cmd *reportListCmd) Validate() error {
	if cmd.Limit < 1 {
		return errors.New("--limit must be above zero")
	}
	return nil
}

func (cmd *reportListCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	query := operator.ReportQuery{Closed: cmd.Closed, Player: cmd.Player, Reporter: cmd.Reporter}
	all := []operator.ReportSummary{}
	for len(all) <= cmd.Limit {
		query.Limit = min(operator.MaxReportsPerPage-1, cmd.Limit-len(all)) + 1
		page, err := service.Reports(ctx, query)
		if err != nil {
			return err
		}
		all = append(all, page.Reports...)
		if len(page.Reports) < query.Limit {
			return cmd.list(out, reportTable, all)
		}
		query.After = page.Next
	}
	out.warnf("there are more than %d reports; raise --limit to see the rest", cmd.Limit)
	return cmd.list(out, reportTable, all[:cmd.Limit])
}

type reportShowCmd struct {
	prints[operator.Report]
	reportArg
}

func (cmd *reportShowCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	report, err := service.Report(ctx, cmd.Report)
	if err != nil {
		return err
	}
	if out.json {
		return cmd.printJSON(out, report)
	}
	for _, line := range describeReport(report) {
		if err := out.printLine("%s", line); err != nil {
			return err
		}
	}
	return nil
}

// describeReport puts players' text at the ends of lines, where it cannot pass for another field.
func describeReport(report operator.Report) (lines []string) {
	add := func(label, format string, args ...any) {
		lines = append(lines, fmt.Sprintf("%-9s %s", label, fmt.Sprintf(format, args...)))
	}
	add("report", "%s", report.ID)
	add("player", "%s %s", report.Player.ID, taggedName(report.Player))
	add("reporter", "%s %s", report.Reporter.ID, taggedName(report.Reporter))
	if closure := report.Closure; closure != nil {
		add("closed", "%s by %s", closure.Time.Format(time.RFC3339), closure.By)
		add("note", "%s", cmp.Or(closure.Note, "-"))
	}
	for _, filing := range report.Filings {
		lines = append(lines, "")
		add("filed", "%s", filing.Time.Format(time.RFC3339))
		add("reason", "%s", cmp.Or(filing.Reason, "-"))
		add("name", "%s", taggedName(protocol.Player{Name: filing.Name, ClanTag: filing.ClanTag}))
		if filing.Battle != "" {
			gone := display.OnlyIf(!filing.Replay, ", of which there is no replay")
			add("battle", "%s at tick %d%s", filing.Battle, filing.Tick, gone)
		}
		for _, line := range filing.Lines {
			add("said", "%s %-7s %s", line.Time.Format(time.RFC3339), line.Channel, line.Text)
		}
	}
	return lines
}

func taggedName(player protocol.Player) string {
	if player.ClanTag != "" {
		return "[" + player.ClanTag + "] " + player.Name
	}
	return cmp.Or(player.Name, "(deleted)")
}

type reportCloseCmd struct {
	prints[operator.ClosedReport]
	reportArg
	Note string `help:"What was decided, for other moderators, in up to 500 characters."`
}

func (cmd *reportCloseCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	closed, err := service.CloseReport(ctx, cmd.Report, cmd.Note)
	if err != nil {
		return err
	}
	return cmd.report(out, closed, "%s was closed at %s by %s", closed.ID, closed.Time.Format(time.RFC3339), closed.By)
}
