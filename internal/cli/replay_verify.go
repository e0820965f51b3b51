package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/fogline/fogline/internal/replay"
)

type replayVerifyCmd struct {
	prints[*replay.Verification]
	replayFileArg
	Rules string `placeholder:"DIR" env:"-" help:"Folder of rule files to run it under, instead of its own."`
	JSON  bool   `name:"json" help:"Print JSON instead of text."`
}

func (cmd *replayVerifyCmd) Run(ctx context.Context, env *environment) error {
	out := env.newOutput(cmd.JSON)
	recording, err := cmd.open(env.games, cmd.Rules, out)
	if err != nil {
		return err
	}
	verification, err := replay.Verify(ctx, recording)
	otherVersions := recording.OtherVersions(Version())
	if err != nil {
		return addVersionHint(fmt.Errorf("cannot verify %s: %w", cmd.File, err), otherVersions)
	}
	verification.Others = otherVersions
	if len(verification.Skipped) > 0 {
		out.warnf("this build or these rules store some parts in another way, so they were not compared: %s",
			strings.Join(verification.Skipped, ", "))
	}

	if verification.Difference != nil {
		var printErr error
		if out.json {
			printErr = cmd.printJSON(out, verification)
		}
		differs := fmt.Errorf("%s %s", cmd.File, describeDifference(verification.Difference))
		return errors.Join(printErr, addVersionHint(differs, otherVersions))
	}
	if verification.Checkpoints == 0 {
		return fmt.Errorf("%s has no second checkpoint, so there is nothing to compare", cmd.File)
	}
	compared := english.Plural(verification.Ticks, "tick", "")
	compared += " and " + english.Plural(verification.Checkpoints, "checkpoint", "")
	if verification.Result {
		compared += ", and it has the same result"
	}
	return cmd.report(out, verification, "%s runs as the battle did: compared %s", cmd.File, compared)
}

// addVersionHint says if other versions ran the battle, since that is the likeliest cause of a failure.
func addVersionHint(err error, otherVersions []string) error {
	if len(otherVersions) == 0 {
		return err
	}
	return fmt.Errorf("%w; %s", err, describeVersionMismatch(otherVersions))
}

func describeDifference(d *replay.Difference) string {
	if d.Result != "" {
		return fmt.Sprintf("differs in its result at tick %d: %s", d.Tick, d.Result)
	}
	when := fmt.Sprintf("first differs at tick %d", d.Tick)
	if d.From != d.Tick {
		when = fmt.Sprintf("first differs somewhere in ticks %d to %d, and by the last of those", d.From, d.Tick)
	}
	var where []string
	if len(d.Components) > 0 {
		noun := english.PluralWord(len(d.Components), "component", "")
		where = append(where, "the "+noun+" "+strings.Join(d.Components, ", "))
	}
	if len(d.Others) > 0 {
		where = append(where, "the engine's "+strings.Join(d.Others, ", "))
	}
	return when + " in " + strings.Join(where, " and ")
}
