package ai_test

import (
	"math"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/ai"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

// A tick of 25 ms makes a second a whole number of ticks.
const second = 40

// A tank drives at 120 px/s, sees 500 px and fires 300, once a second, for 10 points.
const rigRules = `
game: yard
tick: 25ms
modes:
  yard:
    seats: 12
    objects_per_seat: 20
    map: yard
    match: nothing
    team: nothing
    seat: nothing
    parameters: {difficulty: {default: normal}}
maps:
  yard:
    size: 2048
    places:
      - {use: base, team: 0, x: 300, y: 1700, radius: 100}
      - {use: base, team: 1, x: 1700, y: 1700, radius: 100}
kinds:
  nothing: {}
  dummy: {body: {length: 30, width: 20, height: 10, mass: 2000}, slides: {drag: 900}, health: {points: 1000}}
  armed_dummy: {extends: dummy, controls: {}, weapons: {slots: {weapon: gun}}}
  drone:
    extends: armed_dummy
    without: slides
    tracks: {speed: 120, reverse: 60, acceleration: 240, turning: 180}
    sight: {range: 500}
    collector: {}
    bot: {aim_error: 0, easy: {think: 2s}, hard: {think: 500ms}}
  tank: {extends: drone, orders: {}, controls: {escort: true}}
  leader: {extends: tank, controls: {escort: false}}
  bot: {extends: tank, bot: {behaviour: tree}}
  giant: {extends: tank, body: {scale: 3}}
  car: {extends: tank, without: tracks, wheels: {speed: 120, reverse: 60, acceleration: 240, turning_radius: 50}}
  skimmer: {extends: tank, without: tracks, hover: {speed: 120, reverse: 60, acceleration: 240, turning: 180}}
  copter: {extends: tank, without: tracks, flight: {altitude: 60, speed: 120, acceleration: 240, turning: 180}}
  gun: {weapon: {ammunition: dart, range: 300, traverse: 720, reload: 1s}}
  dart: {shot: {damage: 10}, projectile: {speed: 1000, gravity: 0}}
  lobber: {extends: bot, weapons: {slots: {weapon: mortar}}}
  slow_tank: {extends: tank, weapons: {slots: {weapon: slow_gun}}}
  slow_gun: {extends: gun, weapon: {reload: 5s}}
  mortar: {extends: gun, weapon: {ammunition: bomb}}
  bomb: {extends: dart, projectile: {speed: 300, gravity: 490}}
  rocket: {shot: {damage: 10}, missile: {speed: 100}}
  school: {extends: keep, doctrine: {behaviour: tree}}
  wall: {visible: remembered, body: {length: 16, width: 256, height: 20}}
  keep: {visible: remembered, body: {length: 40, width: 40, height: 20}, health: {points: 30}}
  mast: {body: {circles: {radius: 8}, height: 10}, radar: {range: 2000}}
  tower: {body: {circles: {radius: 8}, height: 10}, sight: {range: 4000, mast: 500}}
  kit: {pickup: {repair: 50}}
  dropper: {extends: dummy, drops: {kind: kit}}
  flag: {visible: always, capture_point: {radius: 60, takes: 1s}}
behaviours:
  tree: `

var (
	player = sim.Party{Team: 0, Seat: 0}
	friend = sim.Party{Team: 0, Seat: 2}
	enemy  = sim.Party{Team: 1, Seat: 1}
)

// rig is a flat battle in which a test places things by hand, and plays seat 0.
type rig struct {
	*testing.T
	*sim.World
	rules  *sim.Rules
	schema *protocol.Schema
	frame  visibility.Frame
	seq    uint32
	next   []sim.Command
	// refusals holds the reasons for seat 0's rejected orders. marks has an entry for each time
	// that a tree reached the rule "mark".
	refusals []int32
	marks    []mark
}

type mark struct {
	as   string
	tick space.Tick
}

type markParameters struct {
	As string `rule:"as" default:"" doc:"What to note."`
}

type body = components.BodyRow

// newRig returns a rig in which the kind "bot" uses that behaviour tree.
func newRig(t *testing.T, tree string) *rig { return newRigAt(t, "normal", tree) }

func newRigAt(t *testing.T, difficulty, tree string) *rig {
	t.Helper()
	return newRigWith(t, rigRules+tree, difficulty)
}

func newRigWith(t *testing.T, rules, difficulty string) *rig {
	t.Helper()
	r := &rig{T: t, next: []sim.Command{{Op: sim.Sit, Generation: 1}}}
	installMark := func(w *sim.World) func(*ai.Bot, *markParameters) bool {
		return func(_ *ai.Bot, p *markParameters) bool {
			r.marks = append(r.marks, mark{p.As, w.Tick()})
			return true
		}
	}
	own := ai.DefineRule("mark", "Notes that it was reached, and passes.", installMark)
	game := sim.Game{Name: "yard", Components: slices.Concat(components.Stock(), ai.Stock(own))}
	var err error
	if r.rules, err = sim.Load(game, fstest.MapFS{"yard.yaml": {Data: []byte(rules)}}); err != nil {
		t.Fatal(err)
	}
	if r.World, err = sim.New(r.rules, sim.Setup{Parameters: map[string]string{"difficulty": difficulty}}); err != nil {
		t.Fatal(err)
	}
	r.schema = &r.Scene().Schema
	return r
}

func (r *rig) place(kind string, party sim.Party, x, y space.Dist) *body {
	return r.placeTurned(kind, party, x, y, 0)
}

func (r *rig) placeTurned(kind string, party sim.Party, x, y space.Dist, turn space.Turn) *body {
	return components.BodiesOf(r.World).Get(r.spawn(kind, party, x, y, turn))
}

func (r *rig) spawn(kind string, party sim.Party, x, y space.Dist, turn space.Turn) sim.ID {
	k, _ := r.rules.Kind(kind)
	return r.Spawn(k, sim.Origin{
		Party:   party,
		At:      space.Vec{X: x * space.Px, Y: y * space.Px}.At(0),
		Heading: space.Angle(turn),
	})
}

func (r *rig) run(ticks int) {
	var view protocol.View
	for range ticks {
		r.Step(r.next, &r.frame)
		r.next = nil
		r.frame.View(0, &view)
		for _, e := range view.Seats[0].Events {
			if r.schema.Events[e.Kind].Name == "order_refused" {
				r.refusals = append(r.refusals, e.Values[0])
			}
		}
	}
}

// send gives seat 0's input, and runs the tick that takes it.
func (r *rig) send(input protocol.Input) {
	r.seq++
	input.Seq = r.seq
	r.next = append(r.next, sim.Command{Generation: 1, Input: input})
	r.run(1)
}

func (r *rig) order(name string, args ...int32) {
	r.send(protocol.Input{IsCommand: true, Command: uint32(r.schema.Command(name)), Args: args})
}

// alias returns the id by which team 0 knows a body.
func (r *rig) alias(b *body) int32 {
	r.Helper()
	for _, contact := range r.Fog().Knowledge(0).Contacts {
		if sim.ID(contact.Object) == b.ID {
			return int32(contact.Alias)
		}
	}
	r.Fatalf("team 0 knows nothing of object %d", b.ID)
	return 0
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

func (r *rig) damageTaken(b *body) int64 { return 1000 - r.field(b.ID, "health.points") }

func (r *rig) hurt(b *body, amount int32) {
	sim.QueueOf[components.Damage](r.World).Post(components.Damage{Target: b.ID, Amount: amount, By: sim.Neutral})
}

func position(b *body) (x, y float64) {
	return float64(b.State.At.X) / 1024, float64(b.State.At.Y) / 1024
}

func distance(b *body, x, y float64) float64 {
	bx, by := position(b)
	return math.Hypot(bx-x, by-y)
}

// wantAt fails unless a body is from least to most px from a point.
func (r *rig) wantAt(when string, b *body, x, y, least, most float64) {
	r.Helper()
	if d := distance(b, x, y); d < least || d > most {
		bx, by := position(b)
		r.Errorf("%s it is at %.0f,%.0f: %.0f px from %v,%v, want %v to %v", when, bx, by, d, x, y, least, most)
	}
}

// outcomeTree returns a tree that marks whether a rule passes or fails.
func outcomeTree(rule string) string {
	return "{" + rule + ", pass: {mark: {as: pass}}, fail: {mark: {as: fail}}}"
}

// wantOutcome runs until a bot has made a new decision, and checks which branch its outcomeTree
// took.
func (r *rig) wantOutcome(when, want string) {
	r.Helper()
	r.run(1 + second)
	if got := r.marks[len(r.marks)-1].as; got != want {
		r.Errorf("%s the rule gives %s, want %s", when, got, want)
	}
}
