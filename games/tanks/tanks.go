// Package tanks is a game of tank battles under fog of war. Nearly all of it is in its rule files.
// beacon.go is its only component, and a model for one with a command and an event.
//
// This package is public API: programs that use it keep compiling with later releases.
package tanks

import (
	"embed"
	"io/fs"
	"slices"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/ai"
	"github.com/fogline/fogline/sim/components"
)

//go:embed rules
var embedded embed.FS

// Game returns the game, for host.Main.
func Game() sim.Game {
	files, _ := fs.Sub(embedded, "rules") // It fails only for a malformed name.
	return sim.Game{
		Name:       "tanks",
		Files:      files,
		Components: slices.Concat(components.Stock(), ai.Stock(), []sim.Component{beacon}),
	}
}
