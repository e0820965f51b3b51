package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/fogline/fogline/internal/admin"
	"github.com/fogline/fogline/internal/server/rulesdir"
	"github.com/fogline/fogline/persistence/battles"
)

type battleLogCmd struct {
	battleArg
	Entries bool `help:"List each entry of commands, and not each run of them."`
}

// Run prints what it could read even if the rest is damaged.
func (cmd *battleLogCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.run(ctx, env, func(ctx context.Context, c *console) error {
		battle, err := c.loggedBattle(ctx, cmd.Battle)
		if err != nil {
			return err
		}
		records, unread := admin.ReadLog(battle.store.Battles.Log(battle.id).Records(ctx, 0), cmd.Entries)
		err = list(c, admin.Records, records)
		for _, record := range records {
			if err == nil && record.Fault != nil && !c.json {
				_, err = fmt.Fprintf(c.Stdout, "\nquarantined at %d: %s\n%s\n", record.Seq, admin.Line(record.Fault.Cause), admin.Lines(record.Fault.Stack))
			}
		}
		return errors.Join(unread, err)
	})
}

type battleVerifyCmd battleArg

func (cmd battleVerifyCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	games, err := rulesdir.Load(env.Games, "") // The log names the rule files that the battle used.
	if err != nil {
		return err
	}
	return a.run(ctx, env, func(ctx context.Context, c *console) error {
		battle, err := c.loggedBattle(ctx, cmd.Battle)
		if err != nil {
			return err
		}
		v, err := battle.store.Battles.Verify(ctx, battle.store.Rules.NewLoader(games), battle.id, Version())
		switch {
		case err != nil:
			return fmt.Errorf("verify %s: %w", battle.id, err)
		case v.Pieces == 0:
			return fmt.Errorf("the log of %s has no checkpoint to run from: it never ran, or has expired", battle.id)
		case v.Compared == 0 && v.Skipped > 0:
			return fmt.Errorf("verify %s: %s, so nothing can be compared", battle.id, otherCode(v.Others))
		case v.Skipped > 0:
			c.warn("%s; %d checkpoints or results were not compared", otherCode(v.Others), v.Skipped)
		}
		ending := "not ended"
		if v.Outcome != nil {
			ending = v.Outcome.Reason
		}
		return c.report(struct {
			ID string `json:"id"`
			*battles.Verification
		}{battle.id, v}, "%s agrees with its log: compared %d, epochs %d, pieces %d, tick %d, hash %d, %s",
			battle.id, v.Compared, len(v.Owners), v.Pieces, v.Tick, v.Hash, ending)
	})
}
