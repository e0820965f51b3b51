// Package cards is a real-time duel. Each player spends energy on the cards of a
// deck, and the fighters that those bring march on the enemy's bunker by themselves.
//
// This package is public API: programs that use it keep compiling with later releases.
package cards

import (
	"embed"
	"io/fs"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

//go:embed rules
var embedded embed.FS

// Game returns the game, for host.Main.
func Game() sim.Game {
	files, _ := fs.Sub(embedded, "rules") // It fails only for a malformed name.
	return sim.Game{
		Name:  "cards",
		Files: files,
		Components: append(components.Stock(),
			card, deck, tactician, fighter, marches, strikes, bolt, spell, mends, breeds, splits, decays, prize),
	}
}

// stateless is the state of a component that keeps none.
type stateless struct{}

func coordinate(name string) protocol.Field {
	return protocol.Field{Name: name, Unit: "px", Order: 9, Max: space.MaxSide.Pixels()}
}

// kindField describes a kind, by its place in the scene's schema.
func kindField(name string) protocol.Field {
	return protocol.Field{Name: name, Order: 6, Max: 1<<15 - 1}
}
