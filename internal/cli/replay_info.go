package cli

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"

	"github.com/fogline/fogline/internal/cli/display"
	"github.com/fogline/fogline/internal/replay"
	"github.com/fogline/fogline/protocol"
)

type replayInfoCmd struct {
	prints[replayInfo]
	replayFileArg
	JSON bool `name:"json" help:"Print JSON instead of text."`
}

func (cmd *replayInfoCmd) Run(env *environment) error {
	file, err := cmd.read()
	if err != nil {
		return err
	}
	info := newReplayInfo(file)
	if cmd.JSON {
		return cmd.printJSON(env.newOutput(true), info)
	}
	_, err = fmt.Fprint(env.stdout, info.text())
	return err
}

type replayInfo struct {
	Battle      string              `json:"battle"`
	Game        string              `json:"game"`
	Mode        string              `json:"mode"`
	Parameters  map[string]string   `json:"parameters,omitempty"`
	Teams       int                 `json:"teams"`
	Seats       int                 `json:"seats"`
	People      []protocol.Occupant `json:"people"`
	FirstTick   uint32              `json:"first"`
	LastTick    uint32              `json:"last"`
	TickMillis  int                 `json:"tick_ms"`
	Checkpoints int                 `json:"checkpoints"`
	HashedTicks int64               `json:"hashed_ticks"`
	Versions    []string            `json:"versions"`
	EndTime     int64               `json:"time,omitempty"`
	Ending      *protocol.Ended     `json:"ending,omitempty"`
}

func newReplayInfo(file *replay.File) replayInfo {
	info := replayInfo{
		Battle: file.Battle, Game: file.Game, Mode: file.Mode, Parameters: file.Parameters,
		Teams: file.Teams, Seats: file.Seats, People: file.LastOccupants(),
		FirstTick: uint32(file.First()), LastTick: uint32(file.Last), TickMillis: file.TickMillis,
		Checkpoints: len(file.ChapterStarts), EndTime: file.Time, Ending: file.Ending,
	}
	_, info.HashedTicks = file.Ticks()
	for _, checkpoint := range file.ChapterStarts {
		info.Versions = append(info.Versions, checkpoint.Engine)
	}
	info.Versions = slices.Compact(info.Versions)
	return info
}

func (i replayInfo) text() string {
	var text strings.Builder
	line := func(label, format string, args ...any) {
		fmt.Fprintf(&text, "%-9s %s\n", label, display.EscapeLine(fmt.Sprintf(format, args...)))
	}
	mode := i.Mode
	for _, name := range slices.Sorted(maps.Keys(i.Parameters)) {
		mode += " " + name + "=" + i.Parameters[name]
	}
	ticks := i.LastTick - i.FirstTick + 1
	length := time.Duration(ticks) * time.Duration(i.TickMillis) * time.Millisecond
	checkpoints := english.Plural(i.Checkpoints, "checkpoint", "")

	line("battle", "%s", i.Battle)
	line("game", "%s", i.Game)
	line("mode", "%s", mode)
	line("seats", "%d in %s", i.Seats, english.Plural(i.Teams, "team", ""))
	for _, person := range i.People {
		line("player", "seat %d, team %d: %s", person.Seat, protocol.TeamOf(person.Seat, i.Teams), person.Name)
	}
	line("length", "%s, ticks %d to %d", length.Round(time.Second/10), i.FirstTick, i.LastTick)
	line("evidence", "%s, and hashes of %d of %d ticks", checkpoints, i.HashedTicks, ticks)
	line("run by", "%s", strings.Join(i.Versions, ", "))
	if i.Ending == nil {
		line("ended", "not when it was exported")
		return text.String()
	}
	line("ended", "%s, %s", time.Unix(i.EndTime, 0).UTC().Format(time.RFC3339), display.Ending(*i.Ending))
	if result := i.Ending.Result; result != nil {
		line("result", "%s, scores %v", describeWinner(result), result.Scores)
	}
	return text.String()
}

func describeWinner(result *protocol.Result) string {
	switch {
	case result.Tied != nil:
		return fmt.Sprintf("a draw between the teams %v", result.Tied)
	case result.Winner == protocol.Draw:
		return "a draw"
	}
	return fmt.Sprintf("team %d won", result.Winner)
}
