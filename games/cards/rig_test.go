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

// stock is the game's rules, and a mode in which a card is seen by itself: it has full energy, and
// towers that do not shoot. A post is an enemy that stands and takes it, and a kite one that does so aloft.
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
  post: {visible: always, body: {circles: {radius: 8}, height: 20, mass: 100}, slides: {drag: 600}, health: {points: 5000}}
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

// table is a battle with a player in each seat. Seat 0 is at the bottom of the map.
type table struct {
	*testing.T
	world  *sim.World
	schema *protocol.Schema
	frame  visibility.Frame
	seq    uint32
}

func sit(t *testing.T, setup sim.Setup, kits ...[]string) *table {
	t.Helper()
	tb := &table{T: t, world: start(t, setup)}
	tb.schema = &tb.world.Scene().Schema
	commands := []sim.Command{{Seat: 0, Op: sim.Sit, Generation: 1, Holder: 1}, {Seat: 1, Op: sim.Sit, Generation: 1, Holder: 2}}
	for seat, kit := range kits {
		commands[seat].Kit = kit
	}
	tb.step(commands...)
	return tb
}

// holding starts a trial in which seat 0 has nothing but one card.
func holding(t *testing.T, card string) *table {
	return sit(t, sim.Setup{Mode: "trial"}, slices.Repeat([]string{card}, 8))
}

func (tb *table) step(commands ...sim.Command) { tb.world.Step(commands, &tb.frame) }

func (tb *table) wait(ticks int) {
	for range ticks {
		tb.step()
	}
}

// until returns how many ticks it took.
func (tb *table) until(what string, limit int, holds func() bool) int {
	tb.Helper()
	for tick := range limit {
		if holds() {
			return tick
		}
		tb.step()
	}
	tb.Fatalf("after %d ticks, still waiting until %s", limit, what)
	return 0
}

func (tb *table) command(seat int, card string, x, y int32) sim.Command {
	kind, _ := stock().Kind(card)
	tb.seq++
	return sim.Command{Seat: seat, Generation: 1, Input: protocol.Input{Seq: tb.seq, IsCommand: true, Command: uint32(tb.schema.Command("play")), Args: []int32{int32(kind), x, y}}}
}

// try returns the reason for which the seat is told that the card was refused, or 0.
func (tb *table) try(seat int, card string, x, y int32) int32 {
	tb.step(tb.command(seat, card, x, y))
	for _, event := range tb.view(seat).Seats[0].Events {
		if tb.schema.Events[event.Kind].Name == "play_refused" {
			return event.Values[0]
		}
	}
	return 0
}

func (tb *table) play(card string, x, y int32) {
	tb.Helper()
	if reason := tb.try(0, card, x, y); reason != 0 {
		tb.Fatalf("%s at %d,%d was refused for reason %d", card, x, y, reason)
	}
}

func (tb *table) view(team int) (view protocol.View) {
	tb.frame.View(team, &view)
	return view
}

// put adds an object to a team, and returns it.
func (tb *table) put(team int, kind string, x, y int32) piece {
	before := tb.all(team, kind)
	tb.step(sim.Command{Op: sim.Give, Gift: &sim.Gift{Kind: kind, Team: team, Seat: team, X: x, Y: y}})
	return slices.DeleteFunc(tb.all(team, kind), func(p piece) bool { return slices.Contains(before, p) })[0]
}

func (tb *table) all(team int, kind string) (found []piece) {
	for _, o := range tb.world.Inspect() {
		if o.Team == team && o.Kind == kind {
			found = append(found, piece{tb, o.ID})
		}
	}
	return found
}

func (tb *table) own(kind string, count int) []piece {
	tb.Helper()
	found := tb.all(0, kind)
	if len(found) != count {
		tb.Fatalf("there are %d of %s, want %d", len(found), kind, count)
	}
	return found
}

// tower returns the enemy's on the left.
func (tb *table) tower() piece {
	return slices.MinFunc(tb.all(1, "quiet_tower"), func(a, b piece) int { return int(a.x() - b.x()) })
}

func (tb *table) expect(what string, got, want int64) {
	tb.Helper()
	if got != want {
		tb.Errorf("%s is %d, want %d", what, got, want)
	}
}

// firstHurt waits for a piece to be hurt, and returns by how much.
func (tb *table) firstHurt(p piece, limit int) int64 {
	tb.Helper()
	before := p.health()
	tb.until("it is hurt", limit, func() bool { return p.health() < before })
	return before - p.health()
}

type piece struct {
	*table
	id sim.ID
}

func (p piece) get(field string) int64 {
	for _, o := range p.world.Inspect() {
		if o.ID == p.id {
			return o.Fields[field]
		}
	}
	return 0
}

func (p piece) alive() bool   { return p.world.Alive(p.id) }
func (p piece) health() int64 { return p.get("health.points") }
func (p piece) x() int64      { return p.get("body.x") / int64(space.Px) }
func (p piece) y() int64      { return p.get("body.y") / int64(space.Px) }

func (p piece) from(other piece) int64 {
	return int64(math.Hypot(float64(p.x()-other.x()), float64(p.y()-other.y())))
}
