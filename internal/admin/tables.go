package admin

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/persistence/streams"
)

// Percent shows a share of one.
func Percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

// OfCore shows a cost in µs a second as a share of one core.
func OfCore(cost int64) string { return fmt.Sprintf("%.2f%%", float64(cost)/1e4) }

// Nodes is the table of nodes.
var Nodes = Table[node.Info]{"NAME STATE BATTLES PLAYERS LOAD LOBBY ROLES GAMES VERSION", func(n node.Info) []any {
	battles := any(n.Battles)
	players := any(n.Players)
	load := Percent(n.Load())
	lobby := ""
	if n.State == node.Down {
		battles = ""
		players = ""
		load = ""
	}
	if n.HasLobby {
		lobby = "yes"
	}
	return []any{n.Name, n.State, battles, players, load, lobby, strings.Join(n.Roles, ","), strings.Join(n.Games, ","), n.Version}
}}

// Battles is the table of battles.
var Battles = Table[node.BattleInfo]{"ID GAME MODE NODE STATE TICK EPOCH PLAYERS SEATS COST LAG DETAIL", func(b node.BattleInfo) []any {
	tick := any(b.Tick)
	cost := OfCore(b.Cost)
	lag := fmt.Sprint(b.LagMillis, "ms")
	if b.Node == "" {
		tick = ""
		cost = ""
		lag = ""
	}
	return []any{b.ID, b.Game, b.Mode, b.Node, b.State, tick, b.Epoch, b.Players, b.Seats, cost, lag, b.Detail}
}}

// Players is the table of players. The name is last, where its width cannot upset a column.
var Players = Table[node.PlayerInfo]{"ID NODE BATTLE TEAM SEAT PING QUEUE NAME", func(p node.PlayerInfo) []any {
	team := any(p.Team)
	seat := any(p.Seat)
	ping := fmt.Sprintf("%.1fms", p.PingMillis)
	if p.Battle == "" {
		team, seat = "", ""
	}
	if p.PingMillis == 0 {
		ping = ""
	}
	return []any{p.ID, p.Node, p.Battle, team, seat, ping, p.Queue, p.Name}
}}

// Actors is the table of actors.
var Actors = Table[node.ActorInfo]{"ID KIND NODE MAILBOX RECEIVED REFUSED RESTARTS", func(a node.ActorInfo) []any {
	return []any{a.ID, a.Kind, a.Node, a.Mailbox, a.Received, a.Refused, a.Restarts}
}}

// Streams is the table of storage's streams.
var Streams = Table[streams.Status]{"STREAM SIZE MESSAGES LEADER CURRENT REPLICAS", func(s streams.Status) []any {
	if s.Error != "" {
		return []any{s.Stream, "", "", "", 0, "-"}
	}
	var replicas []string
	for _, replica := range s.Replicas {
		if replica.State != "current" {
			replica.Node += " (" + replica.State + ")"
		}
		replicas = append(replicas, replica.Node)
	}
	return []any{s.Stream, humanize.IBytes(s.Bytes), s.Messages, s.Leader, fmt.Sprintf("%d/%d", s.Current, s.Wanted), strings.Join(replicas, ", ")}
}}
