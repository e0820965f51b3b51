// Package game holds sheepdog's rule files and its own components. Start at Sheepdog, and then read
// timid.go, bark.go, pen.go and herd.go.
package game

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

// Sheepdog returns the game, to pass to host.Main.
func Sheepdog() sim.Game {
	files, _ := fs.Sub(embedded, "rules") // It fails only for a malformed name.
	return sim.Game{
		Name:       "sheepdog",
		Files:      files,
		Components: slices.Concat(components.Stock(), ai.Stock(herd), []sim.Component{bark, timid, pen}),
	}
}
