package cli

import (
	"fmt"
	"os"

	"github.com/fogline/fogline/internal/replay"
	"github.com/fogline/fogline/internal/server/rulesdir"
	"github.com/fogline/fogline/sim"
)

type replayCmd struct {
	Export replayExportCmd `cmd:"" help:"Write a stored battle to a file, with its rule files."`
	Info   replayInfoCmd   `cmd:"" help:"Say what a replay file holds."`
	Verify replayVerifyCmd `cmd:"" help:"Re-run a replay file, and name the first tick and component that differ."`
	Watch  replayWatchCmd  `cmd:"" help:"Serve a replay file to this machine's browser."`
}

type replayFileArg struct {
	File string `arg:"" help:"File that 'fogline replay export' wrote."`
}

func (arg replayFileArg) read() (*replay.File, error) {
	in, err := os.Open(arg.File)
	if err != nil {
		return nil, err
	}
	defer func() { _ = in.Close() }() // It was only read.
	file, err := replay.ReadFile(in)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", arg.File, err)
	}
	return file, nil
}

// open prepares the replay for running. It uses the rule files in rulesDir, or the replay's own if that is empty.
func (arg replayFileArg) open(games []sim.Game, rulesDir string, out *output) (*replay.Recording, error) {
	file, err := arg.read()
	if err != nil {
		return nil, err
	}
	rules, err := rulesdir.Load(games, rulesDir)
	if err != nil {
		return nil, err
	}
	if rulesDir != "" {
		return file.OpenUnder(rules)
	}
	return file.Open(rules, func(cause error) {
		out.warnf("this build cannot load the replay's rule files, and uses its own: %.300v", cause)
	})
}
