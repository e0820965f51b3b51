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

func loadRules(t *testing.T, game sim.Game) *sim.Rules {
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
  plot: {seats: 2, map: yard, match: none, team: none, seat: seat, persistent: {},
    absence: {units: withdrawn, linger: 100ms}}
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
	return []*sim.Rules{loadRules(t, sim.Game{
		Name:       "yard",
		Components: components.Stock(),
		Files:      fstest.MapFS{"yard.yaml": {Data: []byte(text)}},
	})}
}

func startYard(t *testing.T) *testNode {
	t.Parallel()
	return startNode(t, server.Config{Games: yard(t, yardRules)})
}

// startRankedYard runs a game whose ranked modes wait 3 s for a player.
func startRankedYard(t *testing.T) *testNode {
	t.Parallel()
	const shared = `map: yard, match: none, team: none, seat: seat,
    absence: {grace: 3s, units: idle}, ranked: {wait: 250ms, pass: 250ms}`
	const modes = `modes:
  duel: {seats: 2, ` + shared + `}
  pairs: {seats: 4, ` + shared + `}
  three: {seats: 3, teams: 3, ` + shared + `}
`
	return startNode(t, server.Config{Games: yard(t, strings.Replace(yardRules, "modes:\n", modes, 1))})
}

// startQuickQueue runs tanks with a mode whose queue is quick.
func startQuickQueue(t *testing.T) *testNode {
	t.Parallel()
	stock := loadRules(t, tanks.Game())
	quick, err := stock.With(append(slices.Clone(stock.Files()), rules.File{Name: "quick.yaml", Data: []byte(`
modes:
  quick: {match: match, team: team, seat: seat, seats: 2, map: crater,
    ranked: {wait: 250ms, pass: 250ms, bots_after: 3s}}
`)}))
	testutil.Check(t, err)
	return startNode(t, server.Config{Games: []*sim.Rules{quick}})
}

type cheats struct{}

// tanksWithCheats returns tanks with four more commands: "win" finishes the battle, "hang" blocks
// it until the test ends, "crash" panics once, and "doom" panics in every tick until repair is
// called.
func tanksWithCheats(t *testing.T) (games []*sim.Rules, repair func()) {
	var doomed sync.Map // by seed
	game := tanks.Game()
	game.Components = append(game.Components, sim.Define[cheats, struct{}](sim.Definition{
		Name:     "cheats",
		Commands: []protocol.Signal{{Name: "win"}, {Name: "hang"}, {Name: "crash"}, {Name: "doom"}},
		Install: func(w *sim.World) {
			w.OnCommand("win", func(seat int, _ []int32) { w.Finish(w.TeamOf(seat)) })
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
	return []*sim.Rules{loadRules(t, game)}, doomed.Clear
}

func startWithCheats(t *testing.T) (n *testNode, repair func()) {
	t.Parallel()
	games, repair := tanksWithCheats(t)
	return startNode(t, server.Config{Games: games}), repair
}
