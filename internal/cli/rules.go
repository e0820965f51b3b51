package cli

import (
	"fmt"
	"os"
	"strings"

	"github.com/fogline/fogline/internal/server/rulesdir"
	"github.com/fogline/fogline/sim"
)

type rulesCmd struct {
	Check     rulesCheckCmd     `cmd:"" help:"Report every error in a game's rule files."`
	Export    rulesExportCmd    `cmd:"" help:"Write a game's rule files to a folder, to edit and use with --rules."`
	Schema    rulesSchemaCmd    `cmd:"" help:"Print a JSON Schema of a game's rule files, for editors."`
	Reference rulesReferenceCmd `cmd:"" help:"Print every setting of a game's rule files, as Markdown."`
}

type rulesCheckCmd struct {
	Path string `arg:"" help:"A game's folder, a folder of such folders, or one file, which is checked with the rest of its game."`
}

func (cmd *rulesCheckCmd) Run(env *environment) error {
	checked, err := rulesdir.Check(env.games, cmd.Path)
	if err != nil {
		return err
	}
	for _, rules := range checked {
		if _, err := fmt.Fprintf(env.stdout, "%s: the rules are sound\n", rules.Describe().Name); err != nil {
			return err
		}
	}
	return nil
}

type rulesExportCmd struct {
	Game string `arg:"" help:"The game."`
	Dir  string `arg:"" help:"The folder to write to. No file in it is overwritten."`
}

func (cmd *rulesExportCmd) Run(env *environment) error {
	game, err := rulesdir.Find(env.games, cmd.Game)
	if err != nil {
		return err
	}
	paths, err := rulesdir.Export(game, cmd.Dir)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(env.stdout, strings.Join(paths, "\n"))
	return err
}

// gameDocumentArgs are the arguments of a command that generates a document about a game.
type gameDocumentArgs struct {
	Game string `arg:"" help:"The game."`
	Out  string `placeholder:"FILE" help:"Write to this file, replacing it, instead of printing."`
}

func (args *gameDocumentArgs) write(env *environment, generate func(sim.Game) ([]byte, error)) error {
	game, err := rulesdir.Find(env.games, args.Game)
	if err != nil {
		return err
	}
	text, err := generate(game)
	if err != nil {
		return err
	}
	if args.Out != "" {
		return os.WriteFile(args.Out, text, 0o666)
	}
	_, err = env.stdout.Write(text)
	return err
}

type rulesSchemaCmd struct{ gameDocumentArgs }

func (cmd *rulesSchemaCmd) Run(env *environment) error { return cmd.write(env, sim.Game.Schema) }

type rulesReferenceCmd struct{ gameDocumentArgs }

func (cmd *rulesReferenceCmd) Run(env *environment) error { return cmd.write(env, sim.Game.Reference) }
