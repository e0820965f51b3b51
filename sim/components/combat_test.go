package components_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// shoot aims the gun at a point, fires once, and returns where the shot hit.
func (r *rig) shoot(x, y int32) (float64, float64) {
	r.Helper()
	r.aim(x, y)
	r.run(2 * second)
	delete(r.events, "impact")
	r.run(1, "fire")
	r.run(4 * second)
	if len(r.events["impact"]) != 1 {
		r.Fatalf("want one impact, got %v", r.events["impact"])
	}
	return float64(r.events["impact"][0][0]), float64(r.events["impact"][0][1])
}

// The tolerance, as docs/build/rules.md states it, is 1 px and 0.2% of the distance.
func TestShellsLandWhereTheClosedFormSays(t *testing.T) {
	const gravity, height = 490.0, 10.0
	for degrees := -20.0; degrees < 88; degrees += 4.5 {
		r := newRig(t, "flat")
		r.place("tank", ally, 1000, 1100)
		up, over := math.Sincos(degrees * math.Pi / 180)
		up, over = 800*up, 800*over
		r.spawn("shell", sim.Origin{
			Party:    ally,
			At:       vec(200, 300).At(height * space.Px),
			Velocity: vec(0.8*over/second, 0.6*over/second).At(space.Dist(up / second * 1024)),
		})
		r.run(4 * second)

		reach := over * (up + math.Sqrt(up*up+2*gravity*height)) / gravity
		landed := r.events["impact"][0]
		miss := math.Hypot(float64(landed[0])-200-0.8*reach, float64(landed[1])-300-0.6*reach)
		r.near(fmt.Sprint("the miss at ", degrees, "°"), miss, 0, 1+reach/500)
	}
}

func TestAClientCanFlyAShellFromItsFirstSighting(t *testing.T) {
	r := newRig(t, "flat")
	r.place("tank", ally, 1000, 1100)
	shell := r.spawn("shell", sim.Origin{
		Party:    enemy,
		At:       vec(200, 300).At(10 * space.Px),
		Velocity: vec(11.37, 7.77).At(7777),
	})
	r.run(second)
	for _, o := range r.view().Objects {
		fields := r.schema.Kinds[o.Kind].Fields
		if fields.Index("fog.since") < 0 {
			continue
		}
		value := func(name string) float64 {
			return float64(o.Values[fields.Index(name)]) / float64(max(1, fields[fields.Index(name)].Per))
		}
		ticks := float64(r.Tick()) - value("fog.since")
		gravity := 490.0 / second / second
		x := value("projectile.x") + value("projectile.vx")*ticks
		z := value("projectile.z") + value("projectile.vz")*ticks - gravity*ticks*ticks/2
		r.near("x", x, inPx(space.Dist(r.field(shell, "projectile.x"))), 2)
		r.near("z", z, inPx(space.Dist(r.field(shell, "projectile.z"))), 2)
		return
	}
	t.Error("the shell is not in the view")
}

func TestGunsHitTheGroundUnderTheCursor(t *testing.T) {
	for _, kind := range []string{"tank", "mortar"} {
		r := newRig(t, "hill")
		r.place(kind, player, 600, 900)
		for _, aim := range [][2]int32{{700, 950}, {100, 300}, {960, 1000}} {
			x, y := r.shoot(aim[0], aim[1])
			r.near(fmt.Sprint(kind, "'s miss of ", aim), math.Hypot(x-float64(aim[0]), y-float64(aim[1])), 0, 3)
		}
		x, _ := r.shoot(2000, 900)
		r.near(kind+"'s reach", x-600, 1000, 3)
	}
}

func TestShellsArcOverLowThingsAndAreStoppedByHills(t *testing.T) {
	r := newRig(t, "flat")
	r.place("tank", player, 200, 500)
	r.place("fence", sim.Neutral, 302, 500)
	far, _ := r.shoot(800, 500)
	r.near("a long shot", far, 800, 2)
	short, _ := r.shoot(340, 500)
	r.near("a flat shot", short, 300, 0)

	for kind, want := range map[string][2]float64{"tank": {880, 1024}, "mortar": {1248, 1252}} {
		r = newRig(t, "hill")
		r.place(kind, player, 800, 1024)
		r.place("tank", ally, 1400, 1200)
		if x, _ := r.shoot(1250, 1024); x < want[0] || x > want[1] {
			t.Errorf("the %s's shot across the hill came down at %v, want within %v", kind, x, want)
		}
	}
}

func TestTheFastestShotNeverTunnels(t *testing.T) {
	// It covers 100 px a tick, and the fence is 4 px thick.
	for x := 230.0; x < 430; x += 7 {
		r := newRig(t, "flat")
		r.place("sniper", player, 200, 500)
		r.place("fence", sim.Neutral, x+2, 500)
		got, _ := r.shoot(900, 500)
		r.near("the impact", got, x, 0)
	}
}

func TestAGunKeepsItsCooldownAndReloads(t *testing.T) {
	r := newRig(t, "flat")
	tank := r.place("tank", player, 200, 500)
	var fired []int
	for tick := range 4 * second {
		r.run(1, "fire")
		if int(*r.Tally("shots")) > len(fired) {
			fired = append(fired, tick)
		}
	}
	if want := []int{0, 20, 40, 120, 140}; !slices.Equal(fired, want) {
		t.Errorf("fired at ticks %v, want %v", fired, want)
	}

	reload := protocol.Input{Seq: r.input.Seq + 1, IsCommand: true, Command: uint32(r.schema.Command("reload"))}
	r.next = []sim.Command{{Generation: 1, Input: reload}}
	r.run(2*second, "fire")
	r.near("ammunition while reloading", float64(r.field(tank.ID, "weapons.0.ammo")), 1, 0)
	r.run(1)
	r.near("ammunition after", float64(r.field(tank.ID, "weapons.0.ammo")), 3, 0)
}

func TestShotsHurtOnlyEnemiesAndConfirmOnlyVisibleHits(t *testing.T) {
	for _, c := range []struct {
		shooter string
		target  sim.Party
		health  float64
		hits    int
	}{{"sniper", enemy, 70, 1}, {"sniper", ally, 100, 0}, {"blind_tank", enemy, 70, 0}} {
		r := newRig(t, "flat")
		r.place(c.shooter, player, 200, 500)
		target := r.place("crate", c.target, 600, 500)
		r.aim(600, 500)
		r.run(1)
		r.run(1, "fire")
		r.run(second)
		r.near("health", float64(r.field(target.ID, "health.points")), c.health, 0)
		r.near(c.shooter+"'s word of hits", float64(len(r.events["hit"])), float64(c.hits), 0)
	}
}

func TestExplosionsFallOffAndChain(t *testing.T) {
	r := newRig(t, "flat")
	first := r.place("bomb", sim.Neutral, 500, 500)
	second := r.place("bomb", sim.Neutral, 590, 500)
	near := r.place("tank", enemy, 460, 500)
	far := r.place("tank", enemy, 680, 500)
	beyond := r.place("tank", enemy, 500, 611)
	chained := second.ID
	r.hurt(first.ID, 1, player)
	r.run(3)
	// The blasts are 25 and 75 px from the nearest side of a tank.
	r.near("the near tank", float64(r.field(near.ID, "health.points")), 100-60, 0)
	r.near("the far tank", float64(r.field(far.ID, "health.points")), 100-20, 0)
	r.near("the tank out of reach", float64(r.field(beyond.ID, "health.points")), 100, 0)
	if r.Alive(chained) {
		t.Error("the second bomb did not go off")
	}
}

func TestACrateHidesWhatIsBehindItUntilMovedOrDestroyed(t *testing.T) {
	r := newRig(t, "flat")
	r.place("tank", player, 200, 504)
	hidden := r.place("tank", enemy, 600, 504)
	crate := r.place("crate", sim.Neutral, 400, 504)
	expect := func(when string, seen bool) {
		t.Helper()
		if r.Sees(0, hidden.ID) != seen {
			t.Errorf("%s, seeing the enemy should be %v", when, seen)
		}
	}
	r.run(1)
	expect("behind the crate", false)
	if !r.Sees(0, crate.ID) {
		t.Error("the crate hides itself")
	}
	r.throw("anvil", 400, 470, 0, 150)
	r.run(second)
	expect("with the crate pushed aside", true)

	crate = r.place("crate", sim.Neutral, 300, 504)
	r.run(1)
	expect("behind another", false)
	r.hurt(crate.ID, 100, player)
	r.run(1)
	expect("with that destroyed", true)
}

func (r *rig) unitOf(seat int) sim.ID {
	for b := range r.bodies.All() {
		if int(r.Party(b.ID).Seat) == seat {
			return b.ID
		}
	}
	return 0
}

func TestDeathRespawnScoreAndTheEnd(t *testing.T) {
	r := newRig(t, "duel")
	r.run(1)
	own := r.bodies.Get(r.unitOf(0)).State
	other := r.bodies.Get(r.unitOf(1)).State
	if inPx(own.At.X) > 512 || inPx(other.At.X) < 1536 {
		t.Errorf("spawned at %v and %v, not on their sides", own.At, other.At)
	}
	// Two fatal blows in one tick are one kill.
	r.hurt(r.unitOf(1), 100, player)
	r.hurt(r.unitOf(1), 100, player)
	r.run(2 * second)
	if _, over := r.Result(); over || r.unitOf(1) != 0 {
		t.Fatal("want the battle going on, and the enemy still dead")
	}
	r.run(1)
	r.hurt(r.unitOf(1), 500, player)
	r.run(1)
	result, over := r.Result()
	want := "true {0 [] [2 0] [map[captures:0 damage:200 deaths:0 kills:2 structures:0] " +
		"map[captures:0 damage:0 deaths:2 kills:0 structures:0]] [] } [[0 1] [0 1]]"
	if got := fmt.Sprint(over, result, r.events["killed"]); got != want {
		t.Errorf("\n got %s\nwant %s", got, want)
	}
}

func TestATieAtTheTimeLimitIsADraw(t *testing.T) {
	r := newRig(t, "duel")
	r.run(1)
	r.hurt(r.unitOf(0), 100, enemy)
	r.hurt(r.unitOf(1), 100, player)
	r.run(20*second - 2)
	if _, over := r.Result(); over {
		t.Fatal("it ended early")
	}
	r.run(1)
	if result, over := r.Result(); !over || result.Winner != protocol.Draw {
		t.Errorf("got %v, %v", result, over)
	}
}
