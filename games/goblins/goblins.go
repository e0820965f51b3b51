// Package goblins is a free-for-all arena shooter on a tile map. Its weapons and crates are in its
// rule files. The Go code adds the louse (a running bomb that a player steers), the remote bomb,
// some rules for bots, and statistics with end-of-match titles. remote.go is the shortest component
// to start with.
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

// stateless is the State of a component that has no state.
type stateless struct{}
