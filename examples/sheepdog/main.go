// Command sheepdog is a studio's own game on Fogline: two teams of dogs, one flock, and a barn each.
package main

import (
	"example.com/sheepdog/game"

	"github.com/fogline/fogline/host"
)

func main() { host.MainWith(options, game.Sheepdog()) }
