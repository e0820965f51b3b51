package components_test

import (
	"math"
	"slices"
	"testing"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

// A tick of 25 ms makes a second a whole number of ticks.
const second = 40

const rigRules = `
game: rig
tick: 25ms
modes:
  flat: {seats: 2, objects_per_seat: 60, map: flat, match: nothing, team: nothing, seat: nothing}
  hill: {seats: 2, objects_per_seat: 60, map: hill, match: nothing, team: nothing, seat: nothing}
  feud: {seats: 2, map: flat, match: feud, team: nothing, seat: nothing}
  works: {seats: 2, map: flat, match: nothing, team: nothing, seat: mason}
  duel: {seats: 2, map: flat, match: match, team: team, seat: seat}
maps:
  flat: {size: 2048}
  hill: {size: 2048, hills: {across: 300, height: 100, even: true}}
kinds:
  nothing: {}
  match: {visible: always, match: {time_limit: 20s, score_limit: 2}}
  team: {visible: always, score: {}}
  seat: {visible: always, record: {}, spawner: {units: tank, delay: 2s}}
  tank:
    body: {length: 30, width: 20, height: 10, mass: 2000}
    controls: {}
    tracks: {speed: 120, reverse: 60, acceleration: 100, drag: 200, handbrake: 400, turning: 90,
             turn_acceleration: 360, angular_drag: 720}
    weapons: {slots: {weapon: cannon}}
    health: {points: 100}
    sight: {range: 1500}
  mortar: {extends: tank, weapons: {slots: {weapon: tube}}}
  sniper: {extends: tank, weapons: {slots: {weapon: rifle}}}
  cannon:
    {weapon: {ammunition: shell, range: 1000, traverse: 180, aim_above: 0, magazine: 3, cooldown: 500ms, reload: 2s}}
  tube: {extends: cannon, weapon: {high_arc: true}}
  rifle: {extends: cannon, weapon: {ammunition: dart, aim_above: 10}}
  blind_tank: {extends: sniper, without: sight}
  shell: {shot: {damage: 30}, projectile: {speed: 800, gravity: 490}}
  dart: {shot: {damage: 30}, projectile: {speed: 4000, gravity: 0}}
  puck: {body: {length: 20, width: 20, height: 10, mass: 1000}}
  anvil: {extends: puck, body: {mass: 3000}}
  ball: {body: {circles: {radius: 10}, height: 10, mass: 1000}}
  rubber_ball: {extends: ball, body: {bounce: 80%}}
  squib: {extends: bomb, lifetime: {after: 1s}}
  dud: {extends: squib, lifetime: {quietly: true}}
  egg: {extends: ball, dies_on_collision: {except: ball}}
  mirage: {extends: crate, vanishes: {}}
  nomad: {extends: ball, teleportable: {}}
  portal: {teleporter: {}}
  wisp: {extends: ball, body: {solidity: semi_solid}}
  curtain: {extends: fence, body: {solidity: semi_solid}}
  hiker: {extends: ball, controls: {}, walker: {speed: 100}, health: {points: 100}, sight: {range: 1500}}
  crate: {extends: puck, visible: remembered, body: {height: 40, mass: 200}, slides: {drag: 150}, opaque: {},
          health: {points: 100}}
  safe: {extends: crate, body: {mass: 20000}}
  logs: {body: {circles: [{x: -14, radius: 14}, {radius: 14}, {x: 14, radius: 14}], height: 50, mass: 1000}, slides: {}}
  fence: {body: {length: 4, width: 200, height: 14}}
  boulder: {body: {circles: [{radius: 30}, {x: 35, radius: 20}], height: 40}}
  bomb: {extends: ball, health: {points: 1}, explodes: {radius: 100, damage: 80}}
`

// rig is a battle in which a test places things by hand, and plays seat 0.
type rig struct {
	*testing.T
	*sim.World
	rules  *sim.Rules
	schema *protocol.Schema
	bodies *components.Bodies
	frame  visibility.Frame
	input  protocol.Input
	next   []sim.Command
	// events holds what reached team 0 and seat 0, by name.
	events map[string][][]int32
}

func newRig(t *testing.T, mode string) *rig {
	t.Helper()
	r := rigFor(t, load(t, "rig", rigRules+combatKinds), sim.Setup{Mode: mode})
	r.next = []sim.Command{{Op: sim.Sit, Generation: 1}}
	return r
}

var (
	player = sim.Party{Team: 0, Seat: 0}
	ally   = sim.Party{Team: 0, Seat: sim.Nobody}
	enemy  = sim.Party{Team: 1, Seat: 1}
)

func vec(x, y float64) space.Vec { return space.Vec{X: space.Dist(x * 1024), Y: space.Dist(y * 1024)} }

func inPx(d space.Dist) float64 { return float64(d) / 1024 }

func inDegrees(a space.Angle) float64 { return float64(int16(a)) * 360 / 65536 }

func (r *rig) spawn(kind string, origin sim.Origin) sim.ID {
	k, _ := r.rules.Kind(kind)
	return r.Spawn(k, origin)
}

func (r *rig) place(kind string, party sim.Party, x, y float64) *components.BodyRow {
	return r.bodies.Get(r.spawn(kind, sim.Origin{Party: party, At: vec(x, y).At(0)}))
}

// throw places a body with a velocity in px/s.
func (r *rig) throw(kind string, x, y, vx, vy float64) *components.BodyRow {
	return r.bodies.Get(r.spawn(kind, sim.Origin{
		Party:    sim.Neutral,
		At:       vec(x, y).At(0),
		Velocity: vec(vx/second, vy/second).At(0),
	}))
}

func (r *rig) aim(x, y int32) { r.input.AimX, r.input.AimY = x, y }

// run holds keys for some ticks.
func (r *rig) run(ticks int, keys ...string) {
	r.input.Keys = 0
	for _, key := range keys {
		r.input.Keys |= r.schema.Key(key)
	}
	for range ticks {
		r.input.Seq += 2
		r.Step(append(r.next, sim.Command{Generation: 1, Input: r.input}), &r.frame)
		r.next = nil
		view := r.view()
		for _, e := range slices.Concat(view.Events, view.Seats[0].Events) {
			name := r.schema.Events[e.Kind].Name
			r.events[name] = append(r.events[name], e.Values)
		}
	}
}

func (r *rig) view() *protocol.View {
	view := &protocol.View{}
	r.frame.View(0, view)
	return view
}

func (r *rig) field(id sim.ID, name string) int64 {
	r.Helper()
	for _, object := range r.Inspect() {
		if value, has := object.Fields[name]; has && object.ID == id {
			return value
		}
	}
	r.Fatalf("object %d has no %s", id, name)
	return 0
}

func (r *rig) hurt(id sim.ID, amount int32, by sim.Party) {
	sim.QueueOf[components.Damage](r.World).Post(components.Damage{Target: id, Amount: amount, By: by})
}

func (r *rig) near(what string, got, want, tolerance float64) {
	r.Helper()
	if math.Abs(got-want) > tolerance {
		r.Errorf("%s is %.2f, want %.2f ± %.2f", what, got, want, tolerance)
	}
}

func speedX(b *components.BodyRow) float64 { return inPx(b.State.Velocity.X) * second }
func speedY(b *components.BodyRow) float64 { return inPx(b.State.Velocity.Y) * second }
