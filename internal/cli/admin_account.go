package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/fogline/fogline/internal/admin"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

type adminAccountCmd struct {
	Create   accountCreateCmd   `cmd:"" help:"Make an account with a registered name, and print its id."`
	Show     accountShowCmd     `cmd:"" help:"Show an account."`
	Grant    accountGrantCmd    `cmd:"" help:"Add to a balance, once for each --op."`
	Password accountPasswordCmd `cmd:"" help:"Set a password, and revoke the account's tokens."`
	Ban      accountBanCmd      `cmd:"" help:"Disconnect a player, free the seat, and keep them out."`
	Unban    accountUnbanCmd    `cmd:"" help:"Lift a ban."`
	Export   accountExportCmd   `cmd:"" help:"Print all that is stored about a player, as JSON."`
	Delete   accountDeleteCmd   `cmd:"" help:"Erase an account for good."`
}

// work runs a command that needs the back office.
func (a *adminCmd) work(ctx context.Context, env *environment, command func(context.Context, *console, operator.Office) error) error {
	return a.run(ctx, env, func(ctx context.Context, c *console) error {
		store, err := persistence.OpenExisting(ctx, c.conn)
		if err != nil {
			return err
		}
		return command(ctx, c, operator.Office{Store: store, Bus: c.bus, By: a.by()})
	})
}

type accountArg struct {
	Account string `arg:"" name:"id" help:"The account's whole id, its registered name, or a login as METHOD:SUBJECT."`
}

type accountCreateCmd struct {
	Name     string `arg:"" help:"The name to register."`
	Password string `help:"To sign in with. Prefer the variable. Without one, the way in is the tokens that --json prints."`
}

func (cmd *accountCreateCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.work(ctx, env, func(ctx context.Context, c *console, office operator.Office) error {
		key, err := office.Store.Credentials.TokenKey(ctx)
		if err != nil {
			return err
		}
		account, err := office.Create(ctx, cmd.Name, cmd.Password)
		if err != nil {
			return err
		}
		return c.report(struct {
			operator.Summary
			protocol.Tokens
		}{operator.Summarize(account), auth.Key(key).Tokens(account, auth.DefaultTokenLife, auth.DefaultRefreshLife)}, "%s", account.ID)
	})
}

type accountShowCmd accountArg

var accountTable = admin.Table[operator.Summary]{Heading: "ID BALANCE SIGN-IN CREATED BANNED NAME", Cells: func(s operator.Summary) []any {
	var methods []string
	for _, login := range s.Logins {
		methods = append(methods, login.Method)
	}
	return []any{s.ID, s.Balance, cmp.Or(strings.Join(methods, ","), protocol.MethodGuest), s.Created.Format(time.DateOnly), term(s.Ban), s.Name}
}}

func term(ban *accounts.Ban) string {
	switch {
	case ban == nil:
		return ""
	case ban.Until.IsZero():
		return "for good"
	}
	return "until " + ban.Until.Format(time.RFC3339)
}

func (cmd *accountShowCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.work(ctx, env, func(ctx context.Context, c *console, office operator.Office) error {
		account, err := office.Find(ctx, cmd.Account)
		if err != nil {
			return err
		}
		if c.json {
			return admin.JSON(c.Stdout, operator.Summarize(account))
		}
		return list(c, accountTable, []operator.Summary{operator.Summarize(account)})
	})
}

type accountGrantCmd struct {
	accountArg
	Amount int64  `arg:"" help:"How much to add."`
	Op     string `required:"" placeholder:"KEY" help:"Any text that stands for this grant. Repeating it changes nothing."`
}

func (cmd *accountGrantCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.work(ctx, env, func(ctx context.Context, c *console, office operator.Office) error {
		receipt, err := office.Grant(ctx, cmd.Account, cmd.Amount, cmd.Op)
		if err != nil {
			return err
		}
		verb := "granted"
		if receipt.Repeat {
			verb = "had already granted"
		}
		return c.report(receipt, "%s %d to %s, which made the balance %d", verb, receipt.Amount, receipt.ID, receipt.Balance)
	})
}

type accountPasswordCmd struct {
	accountArg
	Password string `required:"" help:"The new one. Prefer the variable, since other users can see flags."`
}

func (cmd *accountPasswordCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.work(ctx, env, func(ctx context.Context, c *console, office operator.Office) error {
		account, err := office.SetPassword(ctx, cmd.Account, cmd.Password)
		if err != nil {
			return err
		}
		return c.report(operator.Summarize(account), "set the password of %s (%s)", account.ID, account.Name)
	})
}

type accountBanCmd struct {
	accountArg
	Reason string         `default:"an operator banned you" help:"What the player is told."`
	For    *time.Duration `xor:"term" placeholder:"DURATION" help:"How long it lasts, such as 72h. Default: for good."`
	Until  *time.Time     `xor:"term" placeholder:"TIME" help:"When it ends, such as 2030-01-31T12:00:00Z."`
}

// Validate is called by kong.
func (cmd *accountBanCmd) Validate() error {
	switch {
	case len(cmd.Reason) > maxKickReason:
		return fmt.Errorf("--reason takes up to %d bytes, and this has %d", maxKickReason, len(cmd.Reason))
	case cmd.For != nil && *cmd.For <= 0, cmd.Until != nil && cmd.Until.Before(time.Now()):
		return errors.New("a ban must end in the future; to lift one, use account unban")
	}
	return nil
}

func (cmd *accountBanCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	ban := &accounts.Ban{Reason: cmd.Reason}
	if cmd.For != nil {
		ban.Until = time.Now().Add(*cmd.For).UTC()
	} else if cmd.Until != nil {
		ban.Until = cmd.Until.UTC()
	}
	return a.work(ctx, env, func(ctx context.Context, c *console, office operator.Office) error {
		account, err := office.Ban(ctx, cmd.Account, ban)
		if err != nil {
			return err
		}
		return c.report(operator.Summarize(account), "banned %s (%s) %s", account.ID, account.Name, term(ban))
	})
}

type accountUnbanCmd accountArg

func (cmd *accountUnbanCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.work(ctx, env, func(ctx context.Context, c *console, office operator.Office) error {
		account, err := office.Ban(ctx, cmd.Account, nil)
		if err != nil {
			return err
		}
		return c.report(operator.Summarize(account), "%s (%s) is not banned", account.ID, account.Name)
	})
}

type accountExportCmd accountArg

func (cmd *accountExportCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.work(ctx, env, func(ctx context.Context, c *console, office operator.Office) error {
		all, err := office.Export(ctx, cmd.Account)
		if err != nil {
			return err
		}
		return admin.JSON(c.Stdout, all)
	})
}

type accountDeleteCmd accountArg

func (cmd *accountDeleteCmd) Run(ctx context.Context, a *adminCmd, env *environment) error {
	return a.work(ctx, env, func(ctx context.Context, c *console, office operator.Office) error {
		id, err := office.Delete(ctx, cmd.Account)
		if err != nil {
			return err
		}
		return c.report(object{"id": id}, "deleted %s", id)
	})
}
