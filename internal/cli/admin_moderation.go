package cli

import (
	"context"
	"errors"
	"time"

	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/protocol"
)

type accountMuteCmd struct {
	prints[operator.ModeratedAccount]
	accountArg
	For    time.Duration `required:"" placeholder:"DURATION" help:"How long it lasts, such as 24h."`
	Reason string        `help:"What the player is told, in up to 123 bytes."`
}

func (*accountMuteCmd) Help() string {
	return "It covers all chat, a clan's message of the day, founding a clan and changing one's name. " +
		"It replaces any earlier mute."
}

func (cmd *accountMuteCmd) Validate() error {
	if cmd.For < time.Second || cmd.For > operator.MaxMute {
		return errors.New("give --for, from 1s to 87600h; to lift a mute, use account unmute")
	}
	return validateReason(cmd.Reason)
}

func muteEnd(mute *protocol.Mute) string { return time.Unix(mute.Until, 0).UTC().Format(time.RFC3339) }

func (cmd *accountMuteCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	account, err := service.Mute(ctx, cmd.Account, cmd.For, cmd.Reason)
	if err != nil {
		return err
	}
	return cmd.report(out, account, "muted %s (%s) until %s", account.ID, account.Name, muteEnd(&account.Mute))
}

type accountUnmuteCmd struct {
	prints[operator.ModeratedAccount]
	accountArg
}

func (cmd *accountUnmuteCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	account, err := service.Unmute(ctx, cmd.Account)
	if err != nil {
		return err
	}
	return cmd.report(out, account, "%s (%s) is not muted", account.ID, account.Name)
}

type accountRenameCmd struct {
	prints[operator.ModeratedAccount]
	accountArg
	NewName string `arg:"" optional:"" name:"name" help:"The new name. Default: a neutral one, such as Player 3F2A."`
}

func (*accountRenameCmd) Help() string {
	return "The player gets a notice, and cannot take the old name back. Anybody else can. " +
		"Until somebody does, it still works with the player's password."
}

func (cmd *accountRenameCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	account, err := service.Rename(ctx, cmd.Account, cmd.NewName)
	if err != nil {
		return err
	}
	return cmd.report(out, account, "%s is now %s", account.ID, account.Name)
}
