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
const yardRules = `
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

// yard is a flat battle in which a test places things by hand, and plays seat 0.
type yard struct {
	*testing.T
	*sim.World
	rules  *sim.Rules
	schema *protocol.Schema
	frame  visibility.Frame
	seq    uint32
	next   []sim.Command
	// refusals holds the reasons that seat 0 was given, and marks what the rule mark has noted.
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

// newYard returns a yard in which the kind bot decides by tree.
func newYard(t *testing.T, tree string) *yard { return newYardAt(t, "normal", tree) }

func newYardAt(t *testing.T, difficulty, tree string) *yard {
	t.Helper()
	return newYardWith(t, yardRules+tree, difficulty)
}

func newYardWith(t *testing.T, rules, difficulty string) *yard {
	t.Helper()
	y := &yard{T: t, next: []sim.Command{{Op: sim.Sit, Generation: 1}}}
	own := ai.DefineRule("mark", "Notes that it was reached, and passes.", func(w *sim.World) func(*ai.Bot, *markParameters) bool {
		return func(_ *ai.Bot, p *markParameters) bool {
			y.marks = append(y.marks, mark{p.As, w.Tick()})
			return true
		}
	})
	game := sim.Game{Name: "yard", Components: slices.Concat(components.Stock(), ai.Stock(own))}
	var err error
	if y.rules, err = sim.Load(game, fstest.MapFS{"yard.yaml": {Data: []byte(rules)}}); err != nil {
		t.Fatal(err)
	}
	if y.World, err = sim.New(y.rules, sim.Setup{Parameters: map[string]string{"difficulty": difficulty}}); err != nil {
		t.Fatal(err)
	}
	y.schema = &y.Scene().Schema
	return y
}

func (y *yard) place(kind string, party sim.Party, x, down space.Dist) *body {
	return y.placeTurned(kind, party, x, down, 0)
}

func (y *yard) placeTurned(kind string, party sim.Party, x, down space.Dist, turn space.Turn) *body {
	return components.BodiesOf(y.World).Get(y.spawn(kind, party, x, down, turn))
}

func (y *yard) spawn(kind string, party sim.Party, x, down space.Dist, turn space.Turn) sim.ID {
	k, _ := y.rules.Kind(kind)
	return y.Spawn(k, sim.Origin{Party: party, At: space.Vec{X: x * space.Px, Y: down * space.Px}.At(0), Heading: space.Angle(turn)})
}

func (y *yard) run(ticks int) {
	var view protocol.View
	for range ticks {
		y.Step(y.next, &y.frame)
		y.next = nil
		y.frame.View(0, &view)
		for _, e := range view.Seats[0].Events {
			if y.schema.Events[e.Kind].Name == "order_refused" {
				y.refusals = append(y.refusals, e.Values[0])
			}
		}
	}
}

// send gives seat 0's input, and runs the tick that takes it.
func (y *yard) send(input protocol.Input) {
	y.seq++
	input.Seq = y.seq
	y.next = append(y.next, sim.Command{Generation: 1, Input: input})
	y.run(1)
}

func (y *yard) order(name string, args ...int32) {
	y.send(protocol.Input{IsCommand: true, Command: uint32(y.schema.Command(name)), Args: args})
}

// alias returns the id by which team 0 knows a body.
func (y *yard) alias(b *body) int32 {
	y.Helper()
	for _, contact := range y.Fog().Knowledge(0).Contacts {
		if sim.ID(contact.Object) == b.ID {
			return int32(contact.Alias)
		}
	}
	y.Fatalf("team 0 knows nothing of object %d", b.ID)
	return 0
}

func (y *yard) field(id sim.ID, name string) int64 {
	y.Helper()
	for _, object := range y.Inspect() {
		if value, has := object.Fields[name]; has && object.ID == id {
			return value
		}
	}
	y.Fatalf("object %d has no %s", id, name)
	return 0
}

func (y *yard) lost(b *body) int64 { return 1000 - y.field(b.ID, "health.points") }

func (y *yard) hurt(b *body, amount int32) {
	sim.QueueOf[components.Damage](y.World).Post(components.Damage{Target: b.ID, Amount: amount, By: sim.Neutral})
}

func place(b *body) (x, y float64) { return float64(b.State.At.X) / 1024, float64(b.State.At.Y) / 1024 }

func distance(b *body, x, y float64) float64 {
	bx, by := place(b)
	return math.Hypot(bx-x, by-y)
}

// wantAt fails unless a body is from least to most px from a point.
func (y *yard) wantAt(when string, b *body, x, down, least, most float64) {
	y.Helper()
	if d := distance(b, x, down); d < least || d > most {
		bx, by := place(b)
		y.Errorf("%s it is at %.0f,%.0f: %.0f px from %v,%v, want %v to %v", when, bx, by, d, x, down, least, most)
	}
}

// verdict is a tree that notes whether a rule passes.
func verdict(rule string) string {
	return "{" + rule + ", pass: {mark: {as: pass}}, fail: {mark: {as: fail}}}"
}

// wantVerdict runs until a bot has decided on what there is now, and checks how the tree from verdict went.
func (y *yard) wantVerdict(when, want string) {
	y.Helper()
	y.run(1 + second)
	if got := y.marks[len(y.marks)-1].as; got != want {
		y.Errorf("%s the rule gives %s, want %s", when, got, want)
	}
}
