package ai_test

import (
	"math"
	"testing"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/ai"
	"github.com/fogline/fogline/space"
)

// travel orders a unit to a place, and returns how far it has gone by the time that it stops.
func (r *rig) travel(b *body, x, y int32) (length float64) {
	r.Helper()
	r.run(1)
	r.order("move", x, y, r.alias(b))
	return r.awaitStop(b)
}

func (r *rig) awaitStop(b *body) (length float64) {
	r.Helper()
	for range 40 * second {
		if !ai.WantsToMove(r.World, b.ID) && !b.State.Moving() {
			return length
		}
		x, y := position(b)
		r.run(1)
		length += distance(b, x, y)
	}
	r.Fatalf("it is still on its way after 40 s, at %v", b.State.At)
	return 0
}

// newRigWithFullSight returns a rig in which team 0 sees the whole map.
func newRigWithFullSight(t *testing.T) *rig {
	r := newRig(t, "{stop: {}}")
	r.place("tower", friend, 20, 20)
	return r
}

// buildPen walls in a square of 256 px around 1000,1000, leaving a gate of that width in its left
// side.
func (r *rig) buildPen(gate space.Dist) {
	r.placeTurned("wall", sim.Neutral, 1000, 872, space.QuarterTurn)
	r.placeTurned("wall", sim.Neutral, 1000, 1128, space.QuarterTurn)
	r.place("wall", sim.Neutral, 1128, 1000)
	r.place("wall", sim.Neutral, 872, 1000-128-gate/2)
	r.place("wall", sim.Neutral, 872, 1000+128+gate/2)
}

func TestEveryChassisGoesRoundAWallButAnAircraftOverIt(t *testing.T) {
	// Round the wall's end is at least 2 × √(300² + 128²) = 652 px. A unit stops up to its radius of 18 short.
	for kind, want := range map[string][2]float64{
		"tank":    {634, 720},
		"car":     {634, 720},
		"skimmer": {634, 720},
		"copter":  {582, 618},
	} {
		r := newRigWithFullSight(t)
		r.place("wall", sim.Neutral, 600, 500)
		unit := r.place(kind, player, 300, 500)
		if length := r.travel(unit, 900, 500); length < want[0] || length > want[1] {
			t.Errorf("the %s went %.0f px, want %v", kind, length, want)
		}
		r.wantAt("being a "+kind, unit, 900, 500, 0, 19)
	}
}

func TestOnlyWhatFitsGoesThroughAGateAndTheRestGetsAsNearAsItCan(t *testing.T) {
	r := newRigWithFullSight(t)
	r.buildPen(56)
	tank := r.place("tank", player, 500, 900)
	giant := r.place("giant", player, 1600, 1000)
	r.travel(tank, 1060, 1000)
	r.wantAt("being 20 px wide", tank, 1060, 1000, 0, 19)
	// The wall's outer face is at 1136. The giant is 60 px wide and reaches 54 from its centre.
	r.travel(giant, 1060, 1000)
	r.wantAt("being 60 px wide", giant, 1136, 1000, 30, 54+12+16+54)
	r.wantTask("with no way there", giant, holding)
}

func TestAUnitEscapesThroughAGapTooNarrowForNormalPaths(t *testing.T) {
	r := newRigWithFullSight(t)
	r.buildPen(36)
	tank := r.place("tank", player, 1000, 1000)
	r.travel(tank, 500, 1000)
	r.wantAt("with 8 px to spare on each side", tank, 500, 1000, 0, 19)
}

func TestAPathChangesWithWhatTheTeamKnowsOfTheMap(t *testing.T) {
	r := newRig(t, "{stop: {}}")
	tank := r.place("tank", player, 300, 500)
	wall := r.place("wall", enemy, 1200, 500)
	r.run(1)
	r.order("move", 1500, 500)
	r.run(3 * second)
	if _, y := position(tank); y != 500 {
		t.Fatalf("it has turned aside to y = %.0f for a wall that is out of sight", y)
	}
	r.run(3 * second)
	_, aside := position(tank)
	if math.Abs(aside-500) < 40 {
		t.Fatalf("it still heads for the wall that it sees, at y = %.0f", aside)
	}
	r.Remove(wall.ID)
	for ai.WantsToMove(r.World, tank.ID) {
		r.run(1)
		if _, y := position(tank); math.Abs(y-500) > 128 {
			t.Fatal("it goes round a wall that is gone")
		}
	}
	r.wantAt("in the end", tank, 1500, 500, 0, 19)
}

func TestAUnitFindsAnotherWayAfterACollision(t *testing.T) {
	r := newRigWithFullSight(t)
	// The grid does not show these tanks, and they are too many to swerve round or to push.
	for i := range space.Dist(5) {
		r.place("tank", friend, 600, 456+22*i)
	}
	tank := r.place("tank", player, 300, 500)
	r.travel(tank, 900, 500)
	r.wantAt("in the end", tank, 900, 500, 0, 19)
}

func TestAnIdleTeammateMakesWayInAGate(t *testing.T) {
	r := newRigWithFullSight(t)
	r.buildPen(56)
	idle := r.place("tank", friend, 872, 1000)
	tank := r.place("tank", player, 600, 1000)
	r.travel(tank, 1060, 1000)
	r.wantAt("in the end", tank, 1060, 1000, 0, 19)
	r.wantAt("having made way", idle, 872, 1000, 30, 250)
}

func (r *rig) searching(units []*body) (count int) {
	for _, unit := range units {
		count += int(r.field(unit.ID, "bot.route.searching"))
	}
	return count
}

func TestASearchIsSpreadOverTicksAndSurvivesASnapshot(t *testing.T) {
	r := newRigWithFullSight(t)
	r.buildPen(0)
	tank := r.place("tank", player, 300, 500)
	r.run(1)
	r.order("move", 1000, 1000)
	// Proving that there is no way in takes a search of the whole map, about 120² cells. At 400
	// cells a tick, that is 36 ticks.
	r.run(30)
	if r.searching([]*body{tank}) != 1 {
		t.Fatal("the search has outrun its budget")
	}
	restored, err := sim.Restore(r.rules, r.Snapshot())
	if err != nil {
		t.Fatal(err)
	}
	for range 3 * second {
		r.run(1)
		restored.Step(nil, nil)
		if restored.Hash() != r.Hash() {
			t.Fatalf("the restored battle differs at tick %d", r.Tick())
		}
	}
	if r.searching([]*body{tank}) != 0 {
		t.Error("the search never ends")
	}
}

func TestUnitsThatSetOutTogetherShareOneSearch(t *testing.T) {
	ticksToPlan := func(count space.Dist) (ticks int) {
		r := newRigWithFullSight(t)
		r.buildPen(0)
		var units []*body
		for i := range count {
			units = append(units, r.place("tank", player, 300+40*(i%2), 300+30*(i/2)))
		}
		r.run(1)
		r.order("move", 1000, 1000)
		for ; r.searching(units) > 0; ticks++ {
			r.run(1)
		}
		return ticks
	}
	if one, six := ticksToPlan(1), ticksToPlan(6); six > one+1 {
		t.Errorf("one unit waits %d ticks for its path, and six wait %d", one, six)
	}
}
