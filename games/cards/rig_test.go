package cards_test

import (
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/fogline/fogline/games/cards"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

const second = 50

// stock is the game's rules plus the mode "trial", for testing one card at a time: seats start with
// full energy, and towers do not shoot. A post is a passive target on the ground, and a kite is one
// in the air.
var stock = sync.OnceValue(func() *sim.Rules {
	files, err := rules.Read(cards.Game().Files)
	if err != nil {
		panic(err)
	}
	loaded, err := sim.LoadFiles(cards.Game(), append(files, rules.File{Name: "trial.yaml", Data: []byte(`
modes:
  trial:
    {kit: only, seats: 2, match: match, team: quiet_team, seat: rich_seat, objects_per_seat: 30,
     parameters: {map: {default: bridges, choices: [bridges, causeway, quarry]}}}
kinds:
  rich_seat: {extends: seat, without: tactician, deck: {energy: 10}}
  quiet_team: {extends: team, garrison: {base: quiet_bunker, turrets: quiet_tower}}
  quiet_bunker: {extends: bunker, without: [strikes, fighter]}
  quiet_tower: {extends: tower, without: [strikes, fighter]}
  post:
    {visible: always, body: {circles: {radius: 8}, height: 20, mass: 100}, slides: {drag: 600}, health: {points: 5000}}
  kite: {extends: post, body: {altitude: 30}}
`)}))
	if err != nil {
		panic(err)
	}
	return loaded
})

func start(t testing.TB, setup sim.Setup) *sim.World {
	t.Helper()
	world, err := sim.New(stock(), setup)
	if err != nil {
		t.Fatal(err)
	}
	return world
}

// rig is a battle with a player in each seat. Seat 0 is at the bottom of the map.
type rig struct {
	*testing.T
	world  *sim.World
	schema *protocol.Schema
	frame  visibility.Frame
	seq    uint32
}

func newRig(t *testing.T, setup sim.Setup, kits ...[]string) *rig {
	t.Helper()
	r := &rig{T: t, world: start(t, setup)}
	r.schema = &r.world.Scene().Schema
	commands := []sim.Command{
		{Seat: 0, Op: sim.Sit, Generation: 1, Holder: 1},
		{Seat: 1, Op: sim.Sit, Generation: 1, Holder: 2},
	}
	for seat, kit := range kits {
		commands[seat].Kit = kit
	}
	r.step(commands...)
	return r
}

// newRigWithCard starts a trial in which seat 0 has nothing but one card.
func newRigWithCard(t *testing.T, card string) *rig {
	return newRig(t, sim.Setup{Mode: "trial"}, slices.Repeat([]string{card}, 8))
}

func (r *rig) step(commands ...sim.Command) { r.world.Step(commands, &r.frame) }

func (r *rig) wait(ticks int) {
	for range ticks {
		r.step()
	}
}

// stepUntil steps until the condition holds, and returns how many ticks that took.
func (r *rig) stepUntil(what string, limit int, holds func() bool) int {
	r.Helper()
	for tick := range limit {
		if holds() {
			return tick
		}
		r.step()
	}
	r.Fatalf("after %d ticks, still waiting until %s", limit, what)
	return 0
}

func (r *rig) command(seat int, card string, x, y int32) sim.Command {
	kind, _ := stock().Kind(card)
	r.seq++
	return sim.Command{
		Seat:       seat,
		Generation: 1,
		Input: protocol.Input{
			Seq:       r.seq,
			IsCommand: true,
			Command:   uint32(r.schema.Command("play")),
			Args:      []int32{int32(kind), x, y},
		},
	}
}

// tryPlay plays a card, and returns the reason for its rejection, or 0.
func (r *rig) tryPlay(seat int, card string, x, y int32) int32 {
	r.step(r.command(seat, card, x, y))
	for _, event := range r.view(seat).Seats[0].Events {
		if r.schema.Events[event.Kind].Name == "play_refused" {
			return event.Values[0]
		}
	}
	return 0
}

func (r *rig) play(card string, x, y int32) {
	r.Helper()
	if reason := r.tryPlay(0, card, x, y); reason != 0 {
		r.Fatalf("%s at %d,%d was refused for reason %d", card, x, y, reason)
	}
}

func (r *rig) view(team int) (view protocol.View) {
	r.frame.View(team, &view)
	return view
}

// spawn adds an object to a team, and returns it.
func (r *rig) spawn(team int, kind string, x, y int32) object {
	before := r.all(team, kind)
	r.step(sim.Command{Op: sim.Give, Gift: &sim.Gift{Kind: kind, Team: team, Seat: team, X: x, Y: y}})
	return slices.DeleteFunc(r.all(team, kind), func(p object) bool { return slices.Contains(before, p) })[0]
}

func (r *rig) all(team int, kind string) (found []object) {
	for _, o := range r.world.Inspect() {
		if o.Team == team && o.Kind == kind {
			found = append(found, object{r, o.ID})
		}
	}
	return found
}

func (r *rig) ownObjects(kind string, count int) []object {
	r.Helper()
	found := r.all(0, kind)
	if len(found) != count {
		r.Fatalf("there are %d of %s, want %d", len(found), kind, count)
	}
	return found
}

// tower returns the enemy's left tower.
func (r *rig) tower() object {
	return slices.MinFunc(r.all(1, "quiet_tower"), func(a, b object) int { return int(a.x() - b.x()) })
}

func (r *rig) expect(what string, got, want int64) {
	r.Helper()
	if got != want {
		r.Errorf("%s is %d, want %d", what, got, want)
	}
}

// awaitDamage steps until an object is damaged, and returns the amount.
func (r *rig) awaitDamage(p object, limit int) int64 {
	r.Helper()
	before := p.health()
	r.stepUntil("it is hurt", limit, func() bool { return p.health() < before })
	return before - p.health()
}

type object struct {
	*rig
	id sim.ID
}

func (p object) get(field string) int64 {
	for _, o := range p.world.Inspect() {
		if o.ID == p.id {
			return o.Fields[field]
		}
	}
	return 0
}

func (p object) alive() bool   { return p.world.Alive(p.id) }
func (p object) health() int64 { return p.get("health.points") }
func (p object) x() int64      { return p.get("body.x") / int64(space.Px) }
func (p object) y() int64      { return p.get("body.y") / int64(space.Px) }

func (p object) distanceTo(other object) int64 {
	return int64(math.Hypot(float64(p.x()-other.x()), float64(p.y()-other.y())))
}
