// Command before is the build that the upgrade test starts from, and goes back to.
package main

import (
	"github.com/fogline/fogline/host"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/test/cluster/testdata/arena"
)

func main() { host.Main(arena.Game(space.Vec{})) }
