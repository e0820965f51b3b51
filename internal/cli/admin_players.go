package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/fogline/fogline/internal/operator"
)

type adminKickCmd struct {
	prints[operator.KickedPlayer]
	Player string `arg:"" help:"The player's id."`
	Reason string `default:"an operator removed you" help:"What the player is told, in up to 123 bytes."`
}

func (*adminKickCmd) Help() string {
	return "The socket closes with code 4004, so the SDKs do not reconnect. It is not a ban."
}

func (cmd *adminKickCmd) Validate() error { return validateReason(cmd.Reason) }

func (cmd *adminKickCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	player, err := service.Kick(ctx, cmd.Player, cmd.Reason)
	if err != nil {
		return err
	}
	return cmd.report(out, player, "kicked %s (%s)", player.ID, player.Name)
}

func validateReason(reason string) error {
	if len(reason) > operator.MaxReasonBytes {
		return fmt.Errorf("--reason takes up to %d bytes, and this has %d", operator.MaxReasonBytes, len(reason))
	}
	return nil
}

type adminAnnounceCmd struct {
	prints[*operator.Audience]
	Text   string  `arg:"" help:"What to say, in up to 500 characters."`
	Player *string `placeholder:"ID" help:"Tell only this player. Default: all who are connected."`
}

func (cmd *adminAnnounceCmd) announcement() operator.Announcement {
	return operator.Announcement{Text: cmd.Text, Player: cmd.Player}
}

func (cmd *adminAnnounceCmd) precheck(*output) error { return cmd.announcement().Validate() }

func (cmd *adminAnnounceCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	audience, err := service.Announce(ctx, cmd.announcement())
	if audience == nil {
		return err
	}
	return errors.Join(cmd.report(out, audience, "players told: %d", audience.Players), err)
}
