package cli

import (
	"fmt"
	"os"
	"strings"

	"github.com/fogline/fogline/internal/server/rulesdir"
	"github.com/fogline/fogline/sim"
)

type rulesCmd struct {
	Check     rulesCheckCmd     `cmd:"" help:"Report every fault in a game's rule files."`
	Export    rulesExportCmd    `cmd:"" help:"Write a game's rule files out, to edit and use with --rules."`
	Schema    rulesSchemaCmd    `cmd:"" help:"Print a JSON Schema of a game's rule files, for editors."`
	Reference rulesReferenceCmd `cmd:"" help:"Print every setting of a game's rule files, as Markdown."`
}

type rulesCheckCmd struct {
	Path string `arg:"" help:"A game's folder, a folder of those, or one file, which is read with the rest of its game."`
}

func (c *rulesCheckCmd) Run(env *environment) error {
	loaded, err := rulesdir.Check(env.Games, c.Path)
	if err != nil {
		return err
	}
	var report strings.Builder
	for _, rules := range loaded {
		report.WriteString(rules.Describe().Name + ": the rules are sound\n")
	}
	_, err = fmt.Fprint(env.Stdout, report.String())
	return err
}

type rulesExportCmd struct {
	Game string `arg:"" help:"The game."`
	Dir  string `arg:"" help:"The folder to write to. No file in it is overwritten."`
}

func (c *rulesExportCmd) Run(env *environment) error {
	game, err := rulesdir.Find(env.Games, c.Game)
	if err != nil {
		return err
	}
	paths, err := rulesdir.Export(game, c.Dir)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(env.Stdout, strings.Join(paths, "\n"))
	return err
}

// document is the arguments of a command that prints a description of a game.
type document struct {
	Game string `arg:"" help:"The game."`
	Out  string `placeholder:"FILE" help:"Write to this file, replacing it, instead of printing."`
}

func (d *document) print(env *environment, write func(sim.Game) ([]byte, error)) error {
	game, err := rulesdir.Find(env.Games, d.Game)
	if err != nil {
		return err
	}
	text, err := write(game)
	if err != nil {
		return err
	}
	if d.Out != "" {
		return os.WriteFile(d.Out, text, 0o666)
	}
	_, err = env.Stdout.Write(text)
	return err
}

type rulesSchemaCmd struct{ document }

func (c *rulesSchemaCmd) Run(env *environment) error { return c.print(env, sim.Game.Schema) }

type rulesReferenceCmd struct{ document }

func (c *rulesReferenceCmd) Run(env *environment) error { return c.print(env, sim.Game.Reference) }
