package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/fogline/fogline/internal/cli/display"
	"github.com/fogline/fogline/internal/operator"
)

type battleLogCmd struct {
	lists[operator.LogRecord]
	battleArg
	Entries bool `help:"List every entry of commands, instead of one row for each run of entries."`
}

func (*battleLogCmd) Help() string {
	return "It needs only storage, and works on an ended battle for as long as its log is kept."
}

var logTable = display.Table[operator.LogRecord]{
	Heading: "SEQ TIME EPOCH OWNER KIND BYTES DETAIL",
	Cells: func(r operator.LogRecord) []any {
		time := r.Time.Format("2006-01-02T15:04:05.000Z")
		return []any{r.Seq, time, r.Epoch, r.Owner, r.Kind, r.Bytes, recordDetail(r)}
	},
}

func recordDetail(r operator.LogRecord) string {
	switch {
	case r.Count > 1:
		return fmt.Sprint(r.Count, " records")
	case r.Version != "":
		return "version " + r.Version
	case r.Paused:
		return fmt.Sprint("tick ", *r.Tick, ", paused")
	case r.Tick != nil:
		return fmt.Sprint("tick ", *r.Tick)
	case r.Outcome != nil:
		return fmt.Sprintf("tick %d, hash %d, %s", r.Outcome.Tick, r.Outcome.Hash, display.Ending(r.Outcome.Ended))
	case r.Failure != nil:
		return r.Failure.Cause
	}
	return ""
}

// Run prints the records that could be read, even if the rest of the log is damaged.
func (cmd *battleLogCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	records, readErr := service.BattleLog(ctx, cmd.Battle, cmd.Entries)
	if records == nil {
		return readErr
	}
	printErr := cmd.list(out, logTable, records)
	if printErr == nil && !out.json {
		printErr = printQuarantines(out, records)
	}
	return errors.Join(readErr, printErr)
}

func printQuarantines(out *output, records []operator.LogRecord) error {
	for _, record := range records {
		if record.Failure == nil {
			continue
		}
		cause := display.EscapeLine(record.Failure.Cause)
		stack := display.EscapeLines(record.Failure.Stack)
		if _, err := fmt.Fprintf(out.stdout, "\nquarantined at %d: %s\n%s\n", record.Seq, cause, stack); err != nil {
			return err
		}
	}
	return nil
}

type battleVerifyCmd struct {
	prints[operator.VerifiedBattle]
	battleArg
}

func (*battleVerifyCmd) Help() string {
	return "The battle runs in this process, so this program must have its game. It fails on a gap in the log, " +
		"a second owner within an epoch, a second result, or any state that differs. " +
		"In the output, owners names the node of each epoch. pieces is 1 if the battle ran straight through; " +
		"a resume from quarantine, or a change of version or rules, starts another piece. " +
		"compared counts the checkpoints and results that agree, and skipped those that other_versions ran."
}

func (cmd *battleVerifyCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	verified, err := service.VerifyBattle(ctx, cmd.Battle)
	if err != nil {
		return err
	}
	ending := "not ended"
	if verified.Outcome != nil {
		ending = verified.Outcome.Reason
	}
	return cmd.report(out, verified, "%s agrees with its log: compared %d, epochs %d, pieces %d, tick %d, hash %d, %s",
		verified.ID, verified.Compared, len(verified.Owners), verified.Pieces, verified.Tick, verified.Hash, ending)
}
