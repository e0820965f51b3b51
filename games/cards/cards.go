// Package cards is a real-time duel. Each player spends energy to play cards, and the fighters that
// those spawn march on the enemy's bunker by themselves.
//
// It shows a game that is mostly its own components. deck.go and dealer.go are the cards,
// fighter.go, marches.go and strikes.go are what a fighter does, prize.go decides the winner, and
// tactician.go is the bot.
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

// stateless is the State of a component that has no state.
type stateless struct{}

func coordinate(name string) protocol.Field {
	return protocol.Field{Name: name, Unit: "px", Order: 9, Max: space.MaxSide.Pixels()}
}

// kindField describes a field that holds a kind, as its index in the scene's schema.
func kindField(name string) protocol.Field {
	return protocol.Field{Name: name, Order: 6, Max: 1<<15 - 1}
}
