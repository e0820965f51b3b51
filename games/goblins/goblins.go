// Package goblins is a free-for-all arena shooter on a tile map. Its weapons and
// crates are rule files; only the louse, the remote, bots' cunning and titles are Go.
//
// This package is public API: programs that use it keep compiling with later releases.
package goblins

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
		Name:  "goblins",
		Files: files,
		Components: slices.Concat(
			components.Stock(),
			ai.Stock(pickWeapon, lay, detonate, dodge, roam),
			[]sim.Component{louse, leash, remote, hazard, exploits, titles},
		),
	}
}

type stateless struct{}
