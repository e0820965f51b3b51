package goblins_test

import (
	"slices"
	"sync"
	"testing"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

const second = 31

// rigRules adds the mode "range", a firing range with the stock kinds and no spawner. Its inner
// wall runs from 720,336 to 768,528.
var rigRules = sync.OnceValue(func() *sim.Rules {
	with, err := stock().With(append(slices.Clone(stock().Files()), rules.File{Name: "range.yaml", Data: []byte(`
modes:
  range: {free_for_all: true, seats: 3, map: range, match: match, team: team, seat: bench, spare_objects: 80,
          parameters: {time_limit: {default: 5m, min: 1s, max: 5m}, difficulty: {default: hard}}}
kinds:
  bench: {extends: seat, without: spawner}
  dummy: {extends: goblin, without: bot, health: {points: 1000}}
maps:
  range:
    tiles:
      legend: {"#": {kind: wall}, S: {use: spawn}, T: {kind: blue_teleporter}, "~": {kind: slime}}
      rows: |
        ######################
        #T..................T#
        #....................#
        #....................#
        #....................#
        #....................#
        #....................#
        #..............#.....#
        #..............#.....#
        #..............#.....#
        #..............#.....#
        #~..................S#
        ######################
`)}))
	if err != nil {
		panic(err)
	}
	return with
})

// rig is a battle in which a test plays a goblin in seat 0, and places the rest by hand.
type rig struct {
	*testing.T
	*sim.World
	me     sim.ID
	schema *protocol.Schema
	frame  visibility.Frame
	input  protocol.Input
	next   []sim.Command
	// events holds what reached the player, by name.
	events map[string][][]int32
}

// newRig puts the player at 300,240, aiming along the row.
func newRig(t *testing.T) *rig {
	t.Helper()
	w := start(t, rigRules(), sim.Setup{Mode: "range", Seed: 1})
	r := &rig{
		T:      t,
		World:  w,
		schema: &w.Scene().Schema,
		next:   []sim.Command{{Op: sim.Sit, Generation: 1}},
		events: map[string][][]int32{},
	}
	r.me = r.place("goblin", 0, 300, 240)
	r.aim(500, 240)
	r.run(1)
	return r
}

func (r *rig) kind(name string) rules.Kind {
	r.Helper()
	kind, known := rigRules().Kind(name)
	if !known {
		r.Fatalf("there is no kind %s", name)
	}
	return kind
}

func (r *rig) party(seat int) sim.Party {
	if seat == sim.Nobody {
		return sim.Neutral
	}
	return r.PartyOfSeat(seat)
}

func (r *rig) place(kind string, seat int, x, y space.Dist) sim.ID {
	return r.Spawn(r.kind(kind), sim.Origin{
		Party: r.party(seat),
		At:    space.Vec{X: x * space.Px, Y: y * space.Px}.At(0),
	})
}

func (r *rig) aim(x, y int32) { r.input.AimX, r.input.AimY = x, y }

func (r *rig) command(name string, args ...int32) {
	r.input.Seq++
	r.next = append(r.next, sim.Command{
		Generation: 1,
		Input: protocol.Input{
			Seq:       r.input.Seq,
			IsCommand: true,
			Command:   uint32(r.schema.Command(name)),
			Args:      args,
		},
	})
}

// run holds keys for some ticks.
func (r *rig) run(ticks int, keys ...string) {
	r.input.Keys = 0
	for _, key := range keys {
		r.input.Keys |= r.schema.Key(key)
	}
	for range ticks {
		r.input.Seq++
		r.Step(append(r.next, sim.Command{Generation: 1, Input: r.input}), &r.frame)
		r.next = nil
		var view protocol.View
		r.frame.View(0, &view)
		for _, e := range slices.Concat(view.Events, view.Seats[0].Events) {
			name := r.schema.Events[e.Kind].Name
			r.events[name] = append(r.events[name], e.Values)
		}
	}
}

// The weapons' numbers.
const (
	pistol int32 = iota
	rifle
	shotgun
	rocket
	grenade
	bomb
	remoteBomb
	mine
	phaseGun
	louse
	antiLouse
)

var ammunition = []string{
	"bullet", "rifle_bullet", "pellet", "rocket", "grenade", "bomb",
	"remote_bomb", "mine", "phase_bullet", "louse", "anti_louse_dart",
}

func (r *rig) rounds(weapon int32) int32 {
	count, _ := components.InventoriesOf(r.World).Count(r.me, r.kind(ammunition[weapon]))
	return count
}

func (r *rig) setAmmo(unit sim.ID, weapon, count int32) {
	inventories := components.InventoriesOf(r.World)
	kind := r.kind(ammunition[weapon])
	has, _ := inventories.Count(unit, kind)
	inventories.Add(unit, kind, count-has)
}

// fire uses a weapon once, which must cost one round.
func (r *rig) fire(weapon int32) {
	r.Helper()
	r.setAmmo(r.me, weapon, 2)
	r.command("select", weapon)
	r.run(1, "fire")
	r.want("rounds left", r.rounds(weapon), 1, 1)
}

func (r *rig) all(kind string) (ids []sim.ID) {
	for _, o := range r.Inspect() {
		if o.Kind == kind {
			ids = append(ids, o.ID)
		}
	}
	return ids
}

func (r *rig) count(kind string) int32 { return int32(len(r.all(kind))) }

func (r *rig) only(kind string) sim.ID {
	r.Helper()
	ids := r.all(kind)
	if len(ids) != 1 {
		r.Fatalf("there are %d of %s", len(ids), kind)
	}
	return ids[0]
}

func (r *rig) field(id sim.ID, name string) int32 {
	r.Helper()
	for _, o := range r.Inspect() {
		if value, has := o.Fields[name]; has && o.ID == id {
			return int32(value)
		}
	}
	r.Fatalf("object %d has no %s", id, name)
	return 0
}

func (r *rig) body(id sim.ID) *components.Body {
	return &components.BodiesOf(r.World).Get(id).State
}
func (r *rig) x(id sim.ID) int32      { return r.body(id).At.X.Pixels() }
func (r *rig) y(id sim.ID) int32      { return r.body(id).At.Y.Pixels() }
func (r *rig) health(id sim.ID) int32 { return r.field(id, "health.points") }

// damageTaken returns the damage that a dummy has taken.
func (r *rig) damageTaken(dummy sim.ID) int32 { return 1000 - r.health(dummy) }

// speed is in px/s.
func (r *rig) speed(id sim.ID) int32 { return (r.body(id).Velocity.Len() * 1000 / 32).Pixels() }

func (r *rig) hurt(id sim.ID, amount int32, seat int) {
	sim.QueueOf[components.Damage](r.World).Post(components.Damage{Target: id, Amount: amount, By: r.party(seat)})
	r.run(1)
}

func (r *rig) want(what string, got, least, most int32) {
	r.Helper()
	if got < least || got > most {
		r.Errorf("tick %d: %s is %d, want %d to %d", r.Tick(), what, got, least, most)
	}
}

func (r *rig) eventCount(event string) int32 { return int32(len(r.events[event])) }
