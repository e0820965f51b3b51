// Command fogline hosts the stock games.
package main

import (
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/host"
)

func main() { host.Main(tanks.Game()) }
