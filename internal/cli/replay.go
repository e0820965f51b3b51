package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
	"github.com/nats-io/nats.go"

	"github.com/fogline/fogline/internal/admin"
	"github.com/fogline/fogline/internal/replay"
	"github.com/fogline/fogline/internal/server/datadir"
	"github.com/fogline/fogline/internal/server/rulesdir"
	"github.com/fogline/fogline/protocol"
)

type replayCmd struct {
	Export replayExportCmd `cmd:"" help:"Write a stored battle to a file, with its rule files."`
	Info   replayInfoCmd   `cmd:"" help:"Say what a replay file holds."`
	Verify replayVerifyCmd `cmd:"" help:"Run a replay file again, and name the first tick and component that differ."`
	Watch  replayWatchCmd  `cmd:"" help:"Serve a replay file to this machine's browser."`
}

type replayExportCmd struct {
	battleArg
	File    string       `arg:"" help:"File to write, which must not exist. It holds everything that any player knew, and the rules' secret settings."`
	Cluster clusterFlags `embed:""`
}

func (cmd *replayExportCmd) Run(ctx context.Context, env *environment) error {
	games, err := rulesdir.Load(env.Games, "") // The log names the rule files that the battle used.
	if err != nil {
		return err
	}
	inFolder := cmd.Cluster.NATS == "" && datadir.Exists(cmd.Cluster.Data)
	return cmd.Cluster.withStorage(ctx, inFolder, env.Stderr, func(ctx context.Context, conn *nats.Conn, _ string) error {
		c := &console{environment: env, conn: conn}
		battle, err := c.loggedBattle(ctx, cmd.Battle)
		if err != nil {
			return err
		}
		recording, err := replay.FromLog(ctx, battle.store, battle.store.Rules.NewLoader(games), battle.id)
		if err == nil {
			err = cmd.write(ctx, c, recording)
		}
		if err != nil {
			return fmt.Errorf("cannot export %s: %w", battle.id, err)
		}
		return nil
	})
}

func (cmd *replayExportCmd) write(ctx context.Context, c *console, recording *replay.Recording) error {
	file, err := replay.Export(ctx, recording)
	if err != nil {
		return err
	}
	data, err := file.Marshal()
	if err != nil {
		return err
	}
	if err := writeNew(cmd.File, data); err != nil {
		return err
	}
	ticks, witnessed := file.Ticks()
	if file.Ending == nil {
		c.warn("the battle is not over, so the file ends at tick %d", file.Last)
	} else if witnessed < ticks {
		c.warn("this build runs %d of the %d ticks unlike the battle, so verify can compare those only at checkpoints", ticks-witnessed, ticks)
		if others := file.OtherVersions(Version()); len(others) > 0 {
			c.warn("%s", otherCode(others))
		}
	}
	return c.report(nil, "wrote %s of %s (%s) to %s", english.Plural(int(ticks), "tick", ""), file.Battle, humanize.IBytes(uint64(len(data))), cmd.File)
}

func writeNew(path string, data []byte) error {
	out, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, os.ErrExist) {
		return fmt.Errorf("%s exists; choose another name", path)
	} else if err != nil {
		return err
	}
	_, err = out.Write(data)
	if err = errors.Join(err, out.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}

type replayFileArg struct {
	File string `arg:"" help:"File that fogline replay export wrote."`
}

func (a replayFileArg) read() (*replay.File, error) {
	in, err := os.Open(a.File)
	if err != nil {
		return nil, err
	}
	defer func() { _ = in.Close() }() // It was only read.
	file, err := replay.ReadFile(in)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", a.File, err)
	}
	return file, nil
}

// open takes the game's rule files from a folder, if one is named, and else from the replay.
func (a replayFileArg) open(c *console, rules string) (*replay.Recording, error) {
	file, err := a.read()
	if err != nil {
		return nil, err
	}
	games, err := rulesdir.Load(c.Games, rules)
	if err != nil {
		return nil, err
	}
	if rules != "" {
		return file.OpenUnder(games)
	}
	return file.Open(games, func(cause error) {
		c.warn("this build cannot load the replay's rule files, and uses its own: %.300v", cause)
	})
}

type replayInfoCmd struct {
	replayFileArg
	JSON bool `name:"json" help:"Print JSON in place of text."`
}

type replayInfo struct {
	Battle      string              `json:"battle"`
	Game        string              `json:"game"`
	Mode        string              `json:"mode"`
	Parameters  map[string]string   `json:"parameters,omitempty"`
	Teams       int                 `json:"teams"`
	Seats       int                 `json:"seats"`
	People      []protocol.Occupant `json:"people"`
	First       uint32              `json:"first"`
	Last        uint32              `json:"last"`
	TickMillis  int                 `json:"tick_ms"`
	Checkpoints int                 `json:"checkpoints"`
	Hashed      int64               `json:"hashed_ticks"`
	Versions    []string            `json:"versions"`
	Time        int64               `json:"time,omitempty"`
	Ending      *protocol.Ended     `json:"ending,omitempty"`
}

func (cmd *replayInfoCmd) Run(env *environment) error {
	f, err := cmd.read()
	if err != nil {
		return err
	}
	info := replayInfo{
		Battle: f.Battle, Game: f.Game, Mode: f.Mode, Parameters: f.Parameters, Teams: f.Teams, Seats: f.Seats, People: f.LastOccupants(),
		First: uint32(f.First()), Last: uint32(f.Last), TickMillis: f.TickMillis, Checkpoints: len(f.ChapterStarts), Time: f.Time, Ending: f.Ending,
	}
	_, info.Hashed = f.Ticks()
	for _, mark := range f.ChapterStarts {
		info.Versions = slices.Compact(append(info.Versions, mark.Engine))
	}
	if cmd.JSON {
		return printJSON(env.Stdout, info)
	}
	_, err = fmt.Fprint(env.Stdout, info.text())
	return err
}

func (i replayInfo) text() string {
	var text strings.Builder
	line := func(name, format string, args ...any) {
		_, _ = fmt.Fprintf(&text, "%-9s %s\n", name, admin.Line(fmt.Sprintf(format, args...)))
	}
	mode := i.Mode
	for _, name := range slices.Sorted(maps.Keys(i.Parameters)) {
		mode += " " + name + "=" + i.Parameters[name]
	}
	ticks := i.Last - i.First + 1
	line("battle", "%s", i.Battle)
	line("game", "%s", i.Game)
	line("mode", "%s", mode)
	line("seats", "%d in %s", i.Seats, english.Plural(i.Teams, "team", ""))
	for _, person := range i.People {
		line("player", "seat %d, team %d: %s", person.Seat, person.Seat%i.Teams, person.Name)
	}
	line("length", "%s, ticks %d to %d", (time.Duration(ticks) * time.Duration(i.TickMillis) * time.Millisecond).Round(time.Second/10), i.First, i.Last)
	line("evidence", "%s, and hashes of %d of %d ticks", english.Plural(i.Checkpoints, "checkpoint", ""), i.Hashed, ticks)
	line("run by", "%s", strings.Join(i.Versions, ", "))
	if i.Ending == nil {
		line("ended", "not when it was exported")
		return text.String()
	}
	line("ended", "%s, %s", time.Unix(i.Time, 0).UTC().Format(time.RFC3339), admin.Ending(*i.Ending))
	if result := i.Ending.Result; result != nil && result.Tied != nil {
		line("result", "a draw between the teams %v, scores %v", result.Tied, result.Scores)
	} else if result != nil && result.Winner == protocol.Draw {
		line("result", "a draw, scores %v", result.Scores)
	} else if result != nil {
		line("result", "team %d won, scores %v", result.Winner, result.Scores)
	}
	return text.String()
}

type replayVerifyCmd struct {
	replayFileArg
	Rules string `placeholder:"DIR" env:"-" help:"Folder of rule files to run it under, in place of its own."`
	JSON  bool   `name:"json" help:"Print JSON in place of text."`
}

func (cmd *replayVerifyCmd) Run(ctx context.Context, env *environment) error {
	c := &console{environment: env, json: cmd.JSON}
	recording, err := cmd.open(c, cmd.Rules)
	if err != nil {
		return err
	}
	v, err := replay.Verify(ctx, recording)
	others := recording.OtherVersions(Version())
	// Other code is the likeliest cause of whatever goes wrong, and harmless if nothing does.
	explain := func(err error) error {
		if len(others) == 0 {
			return err
		}
		return fmt.Errorf("%w; %s", err, otherCode(others))
	}
	if err != nil {
		return explain(fmt.Errorf("cannot verify %s: %w", cmd.File, err))
	}
	v.Others = others
	if len(v.Skipped) > 0 {
		c.warn("this build or these rules store some parts in another way, so they were not compared: %s", strings.Join(v.Skipped, ", "))
	}
	switch d := v.Difference; {
	case d == nil && v.Checkpoints == 0:
		return fmt.Errorf("%s has no second checkpoint, so there is nothing to compare", cmd.File)
	case d == nil:
		compared := english.Plural(v.Ticks, "tick", "") + " and " + english.Plural(v.Checkpoints, "checkpoint", "")
		if v.Result {
			compared += ", and it has the same result"
		}
		return c.report(v, "%s runs as the battle did: compared %s", cmd.File, compared)
	case cmd.JSON:
		err = printJSON(env.Stdout, v)
	}
	return errors.Join(err, explain(fmt.Errorf("%s %s", cmd.File, describeDifference(v.Difference))))
}

func describeDifference(d *replay.Difference) string {
	if d.Result != "" {
		return fmt.Sprintf("differs in its result at tick %d: %s", d.Tick, d.Result)
	}
	when := fmt.Sprintf("first differs at tick %d", d.Tick)
	if d.From != d.Tick {
		when = fmt.Sprintf("first differs somewhere in ticks %d to %d, and by the last of those", d.From, d.Tick)
	}
	var where []string
	if len(d.Components) > 0 {
		where = append(where, "the "+english.PluralWord(len(d.Components), "component", "")+" "+strings.Join(d.Components, ", "))
	}
	if len(d.Others) > 0 {
		where = append(where, "the engine's "+strings.Join(d.Others, ", "))
	}
	return when + " in " + strings.Join(where, " and ")
}
