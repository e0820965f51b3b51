package e2e

import (
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
)

func load(t *testing.T, game sim.Game) *sim.Rules {
	t.Helper()
	rules, err := sim.Load(game, game.Files)
	testutil.Check(t, err)
	return rules
}

const yardRules = `
game: yard
tick: 20ms
modes:
  patient: {seats: 4, map: yard, match: none, team: none, seat: seat, parameters: {bots: {default: on}}}
  hasty: {seats: 2, map: yard, match: none, team: none, seat: seat, absence: {grace: 4s}}
  casual: {seats: 2, map: yard, match: none, team: none, seat: seat, absence: {leaving: free}}
  melee: {seats: 3, teams: 3, map: yard, match: none, team: none, seat: seat}
  plot: {seats: 2, map: yard, match: none, team: none, seat: seat, persistent: {}, absence: {units: withdrawn, linger: 100ms}}
maps:
  yard: {size: 512}
kinds:
  none: {}
  seat: {visible: always, spawner: {units: jeep}}
  jeep:
    body: {length: 20, width: 10, height: 10, mass: 1000}
    controls: {}
    tracks: {speed: 100, reverse: 50, acceleration: 100, turning: 180}
    health: {points: 100}
`

// hastyGrace is the grace period of the mode "hasty", in ticks.
const hastyGrace = 200

const yardShop = `
  truck: {extends: jeep}
economy:
  bank: {daily: 500}
  items:
    jeep: {starter: true, levels: {kind: jeep}}
    truck: {price: 40, levels: {kind: truck}}
`

func yard(t *testing.T, text string) []*sim.Rules {
	return []*sim.Rules{load(t, sim.Game{Name: "yard", Components: components.Stock(), Files: fstest.MapFS{"yard.yaml": {Data: []byte(text)}}})}
}

func startYard(t *testing.T) *rig {
	t.Parallel()
	return start(t, server.Config{Games: yard(t, yardRules)})
}

// startLadder runs a game whose ranked modes wait 3 s for a player.
func startLadder(t *testing.T) *rig {
	t.Parallel()
	const shared = `map: yard, match: none, team: none, seat: seat,
    absence: {grace: 3s, units: idle}, ranked: {wait: 250ms, pass: 250ms}`
	const modes = `modes:
  duel: {seats: 2, ` + shared + `}
  pairs: {seats: 4, ` + shared + `}
  three: {seats: 3, teams: 3, ` + shared + `}
`
	return start(t, server.Config{Games: yard(t, strings.Replace(yardRules, "modes:\n", modes, 1))})
}

// startRanked runs tanks with a mode whose queue is quick.
func startRanked(t *testing.T) *rig {
	t.Parallel()
	stock := load(t, tanks.Game())
	quick, err := stock.With(append(slices.Clone(stock.Files()), rules.File{Name: "quick.yaml", Data: []byte(`
modes:
  quick: {match: match, team: team, seat: seat, seats: 2, map: crater, ranked: {wait: 250ms, pass: 250ms, bots_after: 3s}}
`)}))
	testutil.Check(t, err)
	return start(t, server.Config{Games: []*sim.Rules{quick}})
}

type cheats struct{}

// rigged is tanks, with commands that make a battle finish, hang until the
// test ends, panic once, or panic in every tick until mend is called.
func rigged(t *testing.T) (games []*sim.Rules, mend func()) {
	var doomed sync.Map // by seed
	game := tanks.Game()
	game.Components = append(game.Components, sim.Define[cheats, struct{}](sim.Definition{
		Name:     "cheats",
		Commands: []protocol.Signal{{Name: "win"}, {Name: "hang"}, {Name: "crash"}, {Name: "doom"}},
		Install: func(w *sim.World) {
			w.OnCommand("win", func(seat int, _ []int32) { w.Finish(seat % w.Setup().Teams) })
			w.OnCommand("hang", func(int, []int32) { <-t.Context().Done() })
			w.OnCommand("crash", func(int, []int32) { panic("a bad command") })
			w.OnCommand("doom", func(int, []int32) { doomed.Store(w.Setup().Seed, true) })
			w.On(sim.PhaseThink, func() {
				if _, is := doomed.Load(w.Setup().Seed); is {
					panic("the enemy is at the bridge")
				}
			})
		},
	}))
	return []*sim.Rules{load(t, game)}, doomed.Clear
}

func startRigged(t *testing.T) (r *rig, mend func()) {
	t.Parallel()
	games, mend := rigged(t)
	return start(t, server.Config{Games: games}), mend
}
