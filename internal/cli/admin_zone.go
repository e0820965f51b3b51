package cli

import (
	"context"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/cli/display"
	"github.com/fogline/fogline/internal/operator"
)

type adminZoneCmd struct {
	List adminZoneListCmd `cmd:"" help:"List the zones of each world."`
	Send adminZoneSendCmd `cmd:"" help:"Move a player to another zone of their world."`
}

type adminZoneListCmd struct {
	lists[wire.BattleInfo]
}

func (*adminZoneListCmd) Help() string {
	return "Each zone is a battle, so migrate, battle pause and battle end take its ID. " +
		"WORLD is the ID of its world's first zone."
}

var zoneTable = display.Table[wire.BattleInfo]{
	Heading: "WORLD GAME MODE ZONE ID NODE STATE PLAYERS COST DETAIL",
	Cells: func(b wire.BattleInfo) []any {
		cost := display.OnlyIf(b.Node != "", display.PercentOfCore(b.Cost))
		return []any{b.World, b.Game, b.Mode, b.Zone, b.ID, b.Node, b.State, b.Players, cost, b.Detail}
	},
}

func (cmd *adminZoneListCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	zones, err := service.Zones(ctx)
	if err != nil {
		return err
	}
	return cmd.list(out, zoneTable, zones)
}

type adminZoneSendCmd struct {
	prints[operator.SentPlayer]
	Player string `arg:"" help:"The player's id, in full if they are not connected."`
	Zone   string `arg:"" help:"The zone's name."`
	World  string `placeholder:"ID" help:"The world's full id, if the player lives in several that have the zone."`
}

func (*adminZoneSendCmd) Help() string {
	return "Their units and cargo appear at their team's spawn points there. It fails if the zone is full or paused."
}

func (cmd *adminZoneSendCmd) Run(ctx context.Context, service *operator.Service, out *output) error {
	sent, err := service.SendToZone(ctx, cmd.Player, cmd.Zone, cmd.World)
	if err != nil {
		return err
	}
	return cmd.report(out, sent, "%s is in %s", sent.ID, sent.Zone)
}
