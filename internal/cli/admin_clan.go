package cli

import (
	"context"
	"errors"
	"time"

	"github.com/fogline/fogline/internal/cli/display"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/protocol"
)

type adminClanCmd struct {
	Search       clanSearchCmd       `cmd:"" help:"Find up to 20 clans by the start of their tag or name."`
	Show         clanShowCmd         `cmd:"" help:"Show a clan and its members."`
	Of           clanOfCmd           `cmd:"" help:"Show the clan that a player is in."`
	Rename       clanRenameCmd       `cmd:"" help:"Change a clan's name or tag."`
	ClearMessage clanClearMessageCmd `cmd:"" help:"Remove a clan's message of the day."`
	Promote      clanPromoteCmd      `cmd:"" help:"Give a player a role in their clan."`
	Remove       clanRemoveCmd       `cmd:"" help:"Take a player out of their clan."`
	Disband      clanDisbandCmd      `cmd:"" help:"End a clan, and remove its chat, documents and scores for good."`
}

type clanArg struct {
	Clan string `arg:"" name:"id" help:"The clan's whole id, its tag or its name."`
}

var clanTable = display.Table[protocol.ClanSummary]{
	Heading: "ID MEMBERS OPEN TAG NAME",
	Cells: func(c protocol.ClanSummary) []any {
		return []any{c.ID, c.Size, display.OnlyIf(c.Open, "yes"), c.Tag, c.Name}
	},
}

var clanMemberTable = display.Table[protocol.ClanMember]{
	Heading: "PLAYER ROLE JOINED NAME",
	Cells: func(m protocol.ClanMember) []any {
		return []any{m.ID, m.Role, time.Unix(m.Since, 0).UTC().Format(time.DateOnly), m.Name}
	},
}

// printsClan is for the commands that print a whole clan.
type printsClan struct{ prints[protocol.Clan] }

func (p printsClan) print(out *output, c protocol.Clan) error {
	if out.json {
		return p.printJSON(out, c)
	}
	if err := printList(out, clanTable, []protocol.ClanSummary{c.ClanSummary}); err != nil {
		return err
	}
	if c.Message != "" {
		if err := out.printLine("message of the day: %s", c.Message); err != nil {
			return err
		}
	}
	if err := out.printLine(""); err != nil {
		return err
	}
	return printList(out, clanMemberTable, c.Members)
}

type clanSearchCmd struct {
	lists[protocol.ClanSummary]
	Query string `arg:"" optional:"" help:"The start of a tag, of a name, or of a word in it. Default: any clans."`
}

func (cmd *clanSearchCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	found, err := service.SearchClans(ctx, cmd.Query)
	if err != nil {
		return err
	}
	return cmd.list(out, clanTable, found)
}

type clanShowCmd struct {
	printsClan
	clanArg
}

func (cmd *clanShowCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	found, err := service.Clan(ctx, cmd.Clan)
	if err != nil {
		return err
	}
	return cmd.print(out, found)
}

type clanOfCmd struct {
	printsClan
	accountArg
}

func (cmd *clanOfCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	found, err := service.ClanOf(ctx, cmd.Account)
	if err != nil {
		return err
	}
	return cmd.print(out, found)
}

type clanRenameCmd struct {
	prints[protocol.Clan]
	clanArg
	NewName string `placeholder:"NAME" help:"The name to give it."`
	NewTag  string `placeholder:"TAG" help:"The tag to give it."`
}

func (cmd *clanRenameCmd) Validate() error {
	if cmd.NewName == "" && cmd.NewTag == "" {
		return errors.New("give --new-name, --new-tag or both")
	}
	return nil
}

func (cmd *clanRenameCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	renamed, err := service.RenameClan(ctx, cmd.Clan, cmd.NewName, cmd.NewTag)
	if err != nil {
		return err
	}
	return cmd.report(out, renamed, "%s is now [%s] %s", renamed.ID, renamed.Tag, renamed.Name)
}

type clanClearMessageCmd struct {
	prints[protocol.Clan]
	clanArg
}

func (cmd *clanClearMessageCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	cleared, err := service.ClearClanMessage(ctx, cmd.Clan)
	if err != nil {
		return err
	}
	return cmd.report(out, cleared, "cleared the message of %s", cleared.ID)
}

type clanPromoteCmd struct {
	printsClan
	accountArg
	Role string `arg:"" enum:"member,officer,leader" help:"The role. A former leader becomes an officer."`
}

func (cmd *clanPromoteCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	changed, err := service.PromoteInClan(ctx, cmd.Account, cmd.Role)
	if err != nil {
		return err
	}
	return cmd.print(out, changed)
}

type clanRemoveCmd struct {
	prints[operator.ClanRemoval]
	accountArg
}

func (*clanRemoveCmd) Help() string {
	return "A leader is succeeded by the officer, or else the member, who joined first. " +
		"A clan ends with its last member."
}

func (cmd *clanRemoveCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	removal, err := service.RemoveFromClan(ctx, cmd.Account)
	if err != nil {
		return err
	}
	if removal.Disbanded {
		return cmd.report(out, removal, "removed %s, and so disbanded %s", removal.Player, removal.Clan)
	}
	return cmd.report(out, removal, "removed %s from %s", removal.Player, removal.Clan)
}

type clanDisbandCmd struct {
	prints[protocol.ClanSummary]
	clanArg
}

func (cmd *clanDisbandCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	disbanded, err := service.DisbandClan(ctx, cmd.Clan)
	if err != nil {
		return err
	}
	return cmd.report(out, disbanded, "disbanded %s", disbanded.ID)
}
