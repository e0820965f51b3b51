// Command fogline hosts the stock games.
package main

import (
	"github.com/fogline/fogline/games/cards"
	"github.com/fogline/fogline/games/goblins"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/host"
)

//go:generate go run . rules reference tanks --out ../../docs/reference/rules.md
//go:generate go run . rules schema tanks --out ../../docs/reference/rules.schema.json
//go:generate go run ../../internal/cli/gendoc ../../docs/reference/commands.md

func main() { host.Main(tanks.Game(), goblins.Game(), cards.Game()) }
