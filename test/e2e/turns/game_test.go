// Package turns_test shows that a game which advances by turns fits the engine and the host. It is
// played only here: each seat picks a shove for its puck in secret, and once all have, the pucks slide for a second.
package turns_test

import (
	"testing/fstest"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var game = sim.Game{
	Name:       "turns",
	Components: append(components.Stock(), player, referee),
	Files: fstest.MapFS{"game.yaml": {Data: []byte(`
game: turns
tick: 20ms
modes:
  pucks: {seats: 2, map: rink, match: match, team: team, seat: seat, absence: {units: idle}}
kinds:
  match: {visible: always, match: {time_limit: 3s}, referee: {turn: 1s, longest_wait: 60s}}
  team: {visible: always, score: {}}
  seat: {visible: always, player: {puck: puck}}
  puck: {visible: always, body: {circles: {radius: 16}, height: 8, mass: 100}, slides: {drag: 20}}
maps:
  rink: {size: 512}
`)}},
}

type playerSpec struct {
	Puck rules.Kind `rule:"puck" with:"body" doc:"What the seat shoves."`
}

type playerState struct {
	puck  sim.ID
	moved bool
	shove space.Vec
}

func (p *playerState) Fields(f *sim.Fields) {
	f.Add("puck", &p.puck)
	f.Show("moved", &p.moved, sim.Watchers, sim.AsFlag)
	f.Add("shove", &p.shove)
}

var player = sim.Define[playerSpec, playerState](sim.Definition{
	Name: "player",
	Commands: []protocol.Signal{{
		Name:   "shove",
		Fields: protocol.Fields{{Name: "x", Min: -4, Max: 4}, {Name: "y", Min: -4, Max: 4}},
	}},
	Install: func(w *sim.World) {
		players := sim.TableOf[playerSpec, playerState](w)
		w.OnStart(func() {
			for p := range players.All() {
				at := space.Vec{X: (192 + 128*space.Dist(w.Party(p.ID).Seat)) * space.Px, Y: 256 * space.Px}
				p.State.puck = w.Spawn(p.Spec.Puck, sim.Origin{Party: w.Party(p.ID), At: at.At(0)})
			}
		})
		w.OnCommand("shove", func(seat int, way []int32) {
			for p := range players.All() {
				if int(w.Party(p.ID).Seat) == seat {
					p.State.moved = true
					p.State.shove = space.Vec{X: space.Dist(way[0]) * space.Px, Y: space.Dist(way[1]) * space.Px}
				}
			}
		})
	},
})

type refereeSpec struct {
	Turn        space.Ticks `rule:"turn" doc:"How long the world runs once all have moved."`
	LongestWait space.Ticks `rule:"longest_wait" doc:"How long it waits for them."`
}

type refereeState struct {
	turn   int32
	endsAt space.Tick
	// waited is a count, since a space.Tick would never come while the world waits.
	waited space.Ticks
}

func (r *refereeState) Fields(f *sim.Fields) {
	f.Show("turn", &r.turn, sim.Watchers, sim.AsCount)
	f.Add("ends_at", &r.endsAt)
	f.Add("waited", &r.waited)
}

var referee = sim.Define[refereeSpec, refereeState](sim.Definition{
	Name: "referee",
	Install: func(w *sim.World) {
		referees := sim.TableOf[refereeSpec, refereeState](w)
		players := sim.TableOf[playerSpec, playerState](w)
		thrusts := sim.QueueOf[components.Thrust](w)
		allMoved := func() bool {
			for p := range players.All() {
				if !p.State.moved && w.Held(int(w.Party(p.ID).Seat)) {
					return false
				}
			}
			return true
		}
		w.WaitWhile(func() bool {
			for r := range referees.All() {
				if w.Tick() < r.State.endsAt {
					return false
				}
				r.State.waited++
				if !allMoved() && r.State.waited <= r.Spec.LongestWait {
					return true
				}
				r.State = refereeState{turn: r.State.turn + 1, endsAt: w.Tick().After(r.Spec.Turn)}
				for p := range players.All() {
					thrusts.Post(components.Thrust{Body: p.State.puck, Velocity: p.State.shove})
					p.State = playerState{puck: p.State.puck}
				}
			}
			return false
		})
	},
})
