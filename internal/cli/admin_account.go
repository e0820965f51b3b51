package cli

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/fogline/fogline/internal/cli/display"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

type adminAccountCmd struct {
	Create   accountCreateCmd   `cmd:"" help:"Make an account with a registered name, and print its id."`
	Show     accountShowCmd     `cmd:"" help:"Show an account."`
	Grant    accountGrantCmd    `cmd:"" help:"Give or take money or items, once for each --op."`
	Ledger   accountLedgerCmd   `cmd:"" help:"List the changes to an account's money and items, newest first."`
	Password accountPasswordCmd `cmd:"" help:"Set a password, and revoke the account's tokens."`
	Unlink   accountUnlinkCmd   `cmd:"" help:"Remove a login, unless it is the last, and revoke the account's tokens."`
	Rename   accountRenameCmd   `cmd:"" help:"Take a player's name away, and give them another."`
	Mute     accountMuteCmd     `cmd:"" help:"Keep a player from writing anything that others would see."`
	Unmute   accountUnmuteCmd   `cmd:"" help:"Lift a mute."`
	Ban      accountBanCmd      `cmd:"" help:"Disconnect a player, free their seat, and keep them out."`
	Unban    accountUnbanCmd    `cmd:"" help:"Lift a ban."`
	Export   accountExportCmd   `cmd:"" help:"Print everything that is stored about a player, as JSON."`
	Delete   accountDeleteCmd   `cmd:"" help:"Erase an account for good."`
}

type accountArg struct {
	Account string `arg:"" name:"id" help:"The account's whole id, its registered name, or a login as METHOD:SUBJECT."`
}

type accountCreateCmd struct {
	prints[operator.CreatedAccount]
	Name     string `arg:"" help:"The name to register."`
	Password string `help:"Password to sign in with. Prefer the variable. Without one, only the tokens that --json prints can sign in."`
}

func (cmd *accountCreateCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	account, err := service.CreateAccount(ctx, cmd.Name, cmd.Password)
	if err != nil {
		return err
	}
	return cmd.report(out, account, "%s", account.ID)
}

type accountShowCmd struct {
	prints[operator.AccountSummary]
	accountArg
}

var accountTable = display.Table[operator.AccountSummary]{
	Heading: "ID BALANCE SIGN-IN CREATED BANNED NAME",
	Cells:   accountCells,
}

func accountCells(a operator.AccountSummary) []any {
	var methods []string
	for _, login := range a.Logins {
		methods = append(methods, login.Method)
	}
	signIn := cmp.Or(strings.Join(methods, ","), protocol.MethodGuest)
	return []any{a.ID, a.Balance, signIn, a.Created.Format(time.DateOnly), banLength(a.Ban), a.Name}
}

func banLength(ban *accounts.Ban) string {
	switch {
	case ban == nil:
		return ""
	case ban.Until.IsZero():
		return "for good"
	}
	return "until " + ban.Until.Format(time.RFC3339)
}

func (cmd *accountShowCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	account, err := service.Account(ctx, cmd.Account)
	if err != nil {
		return err
	}
	if out.json {
		return cmd.printJSON(out, account)
	}
	if err := printList(out, accountTable, []operator.AccountSummary{account}); err != nil {
		return err
	}
	if account.Mute != nil {
		if err := out.printLine("muted until %s", muteEnd(account.Mute)); err != nil {
			return err
		}
	}
	if err := printGoods(out, account); err != nil {
		return err
	}
	return printPrivacy(out, account)
}

// printPrivacy prints an account's privacy settings and blocks, if it has chosen any.
func printPrivacy(out *output, account operator.AccountSummary) error {
	if account.Privacy != (protocol.Privacy{}) {
		choices := matchmaking.Privacy{Chosen: account.Privacy}
		p := choices.Settings()
		const format = "privacy: invite %s, whisper %s, watch %s, presence %s"
		if err := out.printLine(format, p.Invite, p.Whisper, p.Watch, p.Presence); err != nil {
			return err
		}
	}
	if len(account.Blocked) == 0 {
		return nil
	}
	return out.printLine("blocks: %s", strings.Join(account.Blocked, " "))
}

type accountPasswordCmd struct {
	prints[operator.AccountSummary]
	accountArg
	Password string `required:"" help:"The new password. Prefer the variable, since other users can see flags."`
}

func (cmd *accountPasswordCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	account, err := service.SetPassword(ctx, cmd.Account, cmd.Password)
	if err != nil {
		return err
	}
	return cmd.report(out, account, "set the password of %s (%s)", account.ID, account.Name)
}

type accountUnlinkCmd struct {
	prints[operator.AccountSummary]
	accountArg
	Method string `arg:"" help:"The login's method, such as password or oidc."`
}

func (cmd *accountUnlinkCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	account, err := service.Unlink(ctx, cmd.Account, cmd.Method)
	if err != nil {
		return err
	}
	return cmd.report(out, account, "unlinked %s from %s (%s)", cmd.Method, account.ID, account.Name)
}

type accountBanCmd struct {
	prints[operator.AccountSummary]
	accountArg
	Reason string         `default:"an operator banned you" help:"What the player is told, in up to 123 bytes."`
	For    *time.Duration `xor:"term" placeholder:"DURATION" help:"How long it lasts, such as 72h. Default: for good."`
	Until  *time.Time     `xor:"term" placeholder:"TIME" help:"When it ends, such as 2030-01-31T12:00:00Z."`
}

func (*accountBanCmd) Help() string {
	return "The player is off the leaderboards while it lasts. It replaces any earlier ban. " +
		"Give --for or --until, not both."
}

func (cmd *accountBanCmd) Validate() error {
	if err := validateReason(cmd.Reason); err != nil {
		return err
	}
	if (cmd.For != nil && *cmd.For <= 0) || (cmd.Until != nil && cmd.Until.Before(time.Now())) {
		return errors.New("a ban must end in the future; to lift one, use account unban")
	}
	return nil
}

func (cmd *accountBanCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	ban := accounts.Ban{Reason: cmd.Reason}
	if cmd.For != nil {
		ban.Until = time.Now().Add(*cmd.For).UTC()
	} else if cmd.Until != nil {
		ban.Until = cmd.Until.UTC()
	}
	account, err := service.Ban(ctx, cmd.Account, ban)
	if err != nil {
		return err
	}
	return cmd.report(out, account, "banned %s (%s) %s", account.ID, account.Name, banLength(&ban))
}

type accountUnbanCmd struct {
	prints[operator.AccountSummary]
	accountArg
}

func (cmd *accountUnbanCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	account, err := service.Unban(ctx, cmd.Account)
	if err != nil {
		return err
	}
	return cmd.report(out, account, "%s (%s) is not banned", account.ID, account.Name)
}

type accountExportCmd struct {
	accountArg
}

func (cmd *accountExportCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	export, err := service.ExportAccount(ctx, cmd.Account)
	if err != nil {
		return err
	}
	return display.JSON(out.stdout, export)
}

type accountDeleteCmd struct {
	prints[operator.DeletedAccount]
	accountArg
}

func (*accountDeleteCmd) Help() string {
	return "If it is interrupted, run it again with the account's id to finish."
}

func (cmd *accountDeleteCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	account, err := service.DeleteAccount(ctx, cmd.Account)
	if err != nil {
		return err
	}
	return cmd.report(out, account, "deleted %s", account.ID)
}
