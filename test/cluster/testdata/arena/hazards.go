package arena

import (
	"bytes"
	"os"
	"runtime/debug"
	"strings"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// Hazards are bugs that kill the whole process, by name.
var Hazards = map[string]func(){
	"recursion":  overflowStack,
	"hoarding":   hoard,
	"allocation": allocate,
	"creation":   allocate,
}

func allocate() { hoarded = append(hoarded, make([]byte, 1<<47)) }

var hoarded [][]byte

// overflowStack lowers Go's limit to a quarter. That spares the machine, and leaves the node less time to notice.
func overflowStack() {
	debug.SetMaxStack(256 << 20)
	recurse(0)
}

func recurse(depth int) int {
	var frame [32]int
	frame[depth%len(frame)] = depth
	return recurse(depth+1) + frame[0]
}

// hoard takes 1 GiB, and then dies as it would at a container's limit: by SIGKILL, with no word from Go.
func hoard() {
	for range 1024 {
		hoarded = append(hoarded, bytes.Repeat([]byte{1}, 1<<20))
	}
	if self, err := os.FindProcess(os.Getpid()); err == nil {
		_ = self.Kill() // Nothing is left to do if it fails.
	}
}

const doomedAtTick = 60

type hazardSpec struct{}

// WithHazard returns the game with another mode, "doomed", in which a hazard strikes after two seconds.
// "creation" strikes as the world is made.
func WithHazard(name string) sim.Game {
	hazard := Hazards[name]
	rules := strings.Replace(Rules, "\nmaps:",
		"  doomed: {title: Doomed, teams: 2, seats: 2, map: yard, match: doomsday, team: team, seat: seat}\n\nmaps:", 1)
	game := Game(space.Vec{})
	game.Files = Folder(rules + "  doomsday: {visible: always, match: {}, doom: {}}\n")
	game.Components = append(game.Components, sim.Define[hazardSpec, struct{}](sim.Definition{
		Name: "doom",
		Doc:  "Kills the process.",
		Install: func(w *sim.World) {
			hazards := sim.TableOf[hazardSpec, struct{}](w)
			if name == "creation" && w.Setup().Mode == "doomed" {
				w.OnStart(hazard)
			}
			w.On(sim.PhaseThink, func() {
				for range hazards.All() {
					if w.Tick() >= doomedAtTick {
						hazard()
					}
				}
			})
		},
	}))
	return game
}
