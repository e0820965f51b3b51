package cli

import (
	"fmt"
	"strings"

	"github.com/fogline/fogline/internal/rulesdir"
)

type rulesCmd struct {
	Check  rulesCheckCmd  `cmd:"" help:"Report every fault in a game's rule files."`
	Export rulesExportCmd `cmd:"" help:"Write a game's rule files out, to edit and use with --rules."`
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
