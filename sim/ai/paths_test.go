package ai_test

import (
	"math"
	"testing"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/ai"
	"github.com/fogline/fogline/space"
)

// travel orders a unit to a place, and returns how far it has gone by the time that it stops.
func (y *yard) travel(b *body, x, down int32) (length float64) {
	y.Helper()
	y.run(1)
	y.order("move", x, down, y.alias(b))
	return y.finish(b)
}

func (y *yard) finish(b *body) (length float64) {
	y.Helper()
	for range 40 * second {
		if !ai.WantsToMove(y.World, b.ID) && !b.State.Moving() {
			return length
		}
		x, down := place(b)
		y.run(1)
		length += distance(b, x, down)
	}
	y.Fatalf("it is still on its way after 40 s, at %v", b.State.At)
	return 0
}

// surveyed returns a yard that team 0 sees all of.
func surveyed(t *testing.T) *yard {
	y := newYard(t, "{stop: {}}")
	y.place("tower", friend, 20, 20)
	return y
}

// pen walls in the square of 256 px round 1000,1000, but for a gate in the middle of its left side.
func (y *yard) pen(gate space.Dist) {
	y.placeTurned("wall", sim.Neutral, 1000, 872, space.QuarterTurn)
	y.placeTurned("wall", sim.Neutral, 1000, 1128, space.QuarterTurn)
	y.place("wall", sim.Neutral, 1128, 1000)
	y.place("wall", sim.Neutral, 872, 1000-128-gate/2)
	y.place("wall", sim.Neutral, 872, 1000+128+gate/2)
}

func TestEveryChassisGoesRoundAWallButAnAircraftOverIt(t *testing.T) {
	// Round the wall's end is at least 2 × √(300² + 128²) = 652 px. A unit stops up to its radius of 18 short.
	for kind, want := range map[string][2]float64{"tank": {634, 720}, "car": {634, 720}, "skimmer": {634, 720}, "copter": {582, 618}} {
		y := surveyed(t)
		y.place("wall", sim.Neutral, 600, 500)
		unit := y.place(kind, player, 300, 500)
		if length := y.travel(unit, 900, 500); length < want[0] || length > want[1] {
			t.Errorf("the %s went %.0f px, want %v", kind, length, want)
		}
		y.wantAt("being a "+kind, unit, 900, 500, 0, 19)
	}
}

func TestOnlyWhatFitsGoesThroughAGateAndTheRestGetsAsNearAsItCan(t *testing.T) {
	y := surveyed(t)
	y.pen(56)
	tank := y.place("tank", player, 500, 900)
	giant := y.place("giant", player, 1600, 1000)
	y.travel(tank, 1060, 1000)
	y.wantAt("being 20 px wide", tank, 1060, 1000, 0, 19)
	// The wall's outer face is at 1136. The giant is 60 px wide and reaches 54 from its centre.
	y.travel(giant, 1060, 1000)
	y.wantAt("being 60 px wide", giant, 1136, 1000, 30, 54+12+16+54)
	y.wantTask("with no way there", giant, holding)
}

func TestAUnitLeavesAPenByAGapThatNoPathWouldEnterBy(t *testing.T) {
	y := surveyed(t)
	y.pen(36)
	tank := y.place("tank", player, 1000, 1000)
	y.travel(tank, 500, 1000)
	y.wantAt("with 8 px to spare on each side", tank, 500, 1000, 0, 19)
}

func TestAPathChangesWithWhatTheTeamKnowsOfTheMap(t *testing.T) {
	y := newYard(t, "{stop: {}}")
	tank := y.place("tank", player, 300, 500)
	wall := y.place("wall", enemy, 1200, 500)
	y.run(1)
	y.order("move", 1500, 500)
	y.run(3 * second)
	if _, down := place(tank); down != 500 {
		t.Fatalf("it has turned aside to y = %.0f for a wall that is out of sight", down)
	}
	y.run(3 * second)
	_, aside := place(tank)
	if math.Abs(aside-500) < 40 {
		t.Fatalf("it still heads for the wall that it sees, at y = %.0f", aside)
	}
	y.Remove(wall.ID)
	for ai.WantsToMove(y.World, tank.ID) {
		y.run(1)
		if _, down := place(tank); math.Abs(down-500) > 128 {
			t.Fatal("it goes round a wall that is gone")
		}
	}
	y.wantAt("in the end", tank, 1500, 500, 0, 19)
}

func TestAUnitFindsAnotherWayAfterACollision(t *testing.T) {
	y := surveyed(t)
	// No chart shows these, and they are too many to swerve round or to push.
	for i := range space.Dist(5) {
		y.place("tank", friend, 600, 456+22*i)
	}
	tank := y.place("tank", player, 300, 500)
	y.travel(tank, 900, 500)
	y.wantAt("in the end", tank, 900, 500, 0, 19)
}

func TestAnIdleTeammateMakesWayInAGate(t *testing.T) {
	y := surveyed(t)
	y.pen(56)
	idle := y.place("tank", friend, 872, 1000)
	tank := y.place("tank", player, 600, 1000)
	y.travel(tank, 1060, 1000)
	y.wantAt("in the end", tank, 1060, 1000, 0, 19)
	y.wantAt("having made way", idle, 872, 1000, 30, 250)
}

func (y *yard) searching(units []*body) (count int) {
	for _, unit := range units {
		count += int(y.field(unit.ID, "bot.route.searching"))
	}
	return count
}

func TestASearchIsSpreadOverTicksAndSurvivesASnapshot(t *testing.T) {
	y := surveyed(t)
	y.pen(0)
	tank := y.place("tank", player, 300, 500)
	y.run(1)
	y.order("move", 1000, 1000)
	// Only a look at all the ground outside the pen, some 120² cells, shows that there is no way in. At 400 a tick, that takes 36.
	y.run(30)
	if y.searching([]*body{tank}) != 1 {
		t.Fatal("the search has outrun its budget")
	}
	restored, err := sim.Restore(y.rules, y.Snapshot())
	if err != nil {
		t.Fatal(err)
	}
	for range 3 * second {
		y.run(1)
		restored.Step(nil, nil)
		if restored.Hash() != y.Hash() {
			t.Fatalf("the restored battle differs at tick %d", y.Tick())
		}
	}
	if y.searching([]*body{tank}) != 0 {
		t.Error("the search never ends")
	}
}

func TestUnitsThatSetOutTogetherShareOneSearch(t *testing.T) {
	ticksToPlan := func(count space.Dist) (ticks int) {
		y := surveyed(t)
		y.pen(0)
		var units []*body
		for i := range count {
			units = append(units, y.place("tank", player, 300+40*(i%2), 300+30*(i/2)))
		}
		y.run(1)
		for y.order("move", 1000, 1000); y.searching(units) > 0; ticks++ {
			y.run(1)
		}
		return ticks
	}
	if one, six := ticksToPlan(1), ticksToPlan(6); six > one+1 {
		t.Errorf("one unit waits %d ticks for its path, and six wait %d", one, six)
	}
}
