package display

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/streams"
)

// These tables are shared by the listing commands and by top.
var (
	NodeTable = Table[wire.NodeInfo]{
		Heading: "NAME STATE BATTLES PLAYERS LOAD LOBBY ROLES GAMES VERSION",
		Cells:   nodeCells,
	}
	BattleTable = Table[wire.BattleInfo]{
		Heading: "ID GAME MODE NODE STATE TICK EPOCH PLAYERS SEATS COST LAG DETAIL",
		Cells:   battleCells,
	}
	// PlayerTable has the name last, where wide characters cannot misalign other columns.
	PlayerTable = Table[wire.PlayerInfo]{
		Heading: "ID NODE BATTLE TEAM SEAT PING QUEUE NAME",
		Cells:   playerCells,
	}
	ActorTable = Table[wire.ActorInfo]{
		Heading: "ID KIND NODE MAILBOX RECEIVED REFUSED RESTARTS",
		Cells:   actorCells,
	}
	StreamTable = Table[streams.Status]{
		Heading: "STREAM SIZE MESSAGES LEADER CURRENT REPLICAS",
		Cells:   streamCells,
	}
)

// PercentOfCore shows a cost in µs a second as a percentage of one core.
func PercentOfCore(cost int64) string { return fmt.Sprintf("%.2f%%", float64(cost)/1e4) }

// OnlyIf returns value if a cell applies to its row, and otherwise an empty cell.
func OnlyIf(applies bool, value any) any {
	if applies {
		return value
	}
	return ""
}

func nodeCells(n wire.NodeInfo) []any {
	isUp := n.State != wire.NodeDown
	load := fmt.Sprintf("%.1f%%", 100*n.Load())
	return []any{
		n.Name, n.State, OnlyIf(isUp, n.Battles), OnlyIf(isUp, n.Players), OnlyIf(isUp, load),
		OnlyIf(n.HasLobby, "yes"), strings.Join(n.Roles, ","), strings.Join(n.Games, ","), n.Version,
	}
}

func battleCells(b wire.BattleInfo) []any {
	isHosted := b.Node != ""
	return []any{
		b.ID, b.Game, b.Mode, b.Node, b.State, OnlyIf(isHosted, b.Tick), b.Epoch, b.Players, b.Seats,
		OnlyIf(isHosted, PercentOfCore(b.Cost)), OnlyIf(isHosted, fmt.Sprint(b.LagMillis, "ms")), b.Detail,
	}
}

func playerCells(p wire.PlayerInfo) []any {
	isSeated := p.Battle != ""
	ping := OnlyIf(p.PingMillis != 0, fmt.Sprintf("%.1fms", p.PingMillis))
	return []any{p.ID, p.Node, p.Battle, OnlyIf(isSeated, p.Team), OnlyIf(isSeated, p.Seat), ping, p.Queue, p.Name}
}

func actorCells(a wire.ActorInfo) []any {
	return []any{a.ID, a.Kind, a.Node, a.Mailbox, a.Received, a.Refused, a.Restarts}
}

func streamCells(s streams.Status) []any {
	if s.Error != "" {
		return []any{s.Stream, "", "", "", 0, "-"}
	}
	var replicas []string
	for _, replica := range s.Replicas {
		label := replica.Node
		if replica.State != "current" {
			label += " (" + replica.State + ")"
		}
		replicas = append(replicas, label)
	}
	current := fmt.Sprintf("%d/%d", s.Current, s.Wanted)
	return []any{s.Stream, humanize.IBytes(s.Bytes), s.Messages, s.Leader, current, strings.Join(replicas, ", ")}
}
