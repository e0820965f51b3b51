package components_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

func (r *rig) damageTaken(b *components.BodyRow) float64 {
	r.Helper()
	health := sim.TableOf[components.HealthSpec, components.Health](r.World).Get(b.ID)
	return float64(health.Spec.Points - health.State.Points)
}

func (r *rig) bearing(b *components.BodyRow) float64 {
	return inDegrees(space.Angle(r.field(b.ID, "weapons.0.bearing")))
}

func (r *rig) equal(what string, got any, want string) {
	r.Helper()
	if fmt.Sprint(got) != want {
		r.Errorf("%s: got %v, want %s", what, got, want)
	}
}

// firing holds a key, and returns the tick of each shot.
func (r *rig) firing(ticks int, key string) (fired []int) {
	before := int(*r.Tally("shots"))
	for tick := range ticks {
		r.run(1, key)
		for int(*r.Tally("shots"))-before > len(fired) {
			fired = append(fired, tick)
		}
	}
	return fired
}

func TestASlotIsScaledWithItsBody(t *testing.T) {
	r := newRig(t, "flat")
	giant := r.place("giant", player, 200, 500)
	r.near("its reach ahead", inPx(r.bodies.Solid(giant).Half.X), 30, 0)
	r.near("its height", inPx(r.bodies.Top(giant).Z), 20, 0)
	// The anchor is at 220,510, so a shot at a point level with that stays level with it.
	r.place("dummy", sim.Neutral, 310, 510)
	x, y := r.shoot(2000, 510)
	r.equal("the impact", []float64{x, y}, "[300 510]")
}

func TestAWeaponKeepsToItsArc(t *testing.T) {
	r := newRig(t, "flat")
	tank := r.place("casemate", player, 500, 500)
	r.aim(400, 510)
	r.run(second)
	r.near("bearing with the aim behind", r.bearing(tank), 135, 0.1)
	// The short way to the other end is 90°, but it is barred.
	r.aim(400, 490)
	r.run(second)
	r.near("bearing after 180° of the long way", r.bearing(tank), -45, 0.2)
}

func TestAWeaponKeepsToItsElevation(t *testing.T) {
	r := newRig(t, "flat")
	r.place("stiff", player, 200, 500)
	up, over := math.Sincos(10 * math.Pi / 180)
	x, _ := r.shoot(1100, 500)
	r.near("the reach at 10°", x-200, 800*over*(800*up+math.Sqrt(800*up*800*up+2*490*10))/490, 2)
}

func TestBurstsBarrelsAndBothReloads(t *testing.T) {
	r := newRig(t, "flat")
	twin := r.place("twin", player, 200, 500)
	r.place("fence", sim.Neutral, 242, 500)
	r.aim(1200, 500)
	r.equal("ticks of the pair's shots", r.firing(60, "alt_fire"), "[0 2 12 14 54 56]")
	r.equal("impacts from two barrels", r.events["impact"][:3], "[[240 494 0 1] [240 506 0 1] [240 494 0 1]]")
	r.near("the other slot's ammunition", float64(r.field(twin.ID, "weapons.0.ammo")), 3, 0)

	r.run(second)
	r.run(1, "alt_fire")
	r.equal("what is left of a burst after a tap", r.firing(second, "brake"), "[1]")
}

func TestAShotgunScattersABurstAtOnce(t *testing.T) {
	r := newRig(t, "flat")
	r.place("scatterer", player, 200, 500)
	r.aim(700, 500)
	r.equal("ticks of the shots", r.firing(1, "fire"), "[0 0 0 0 0 0 0 0]")
	r.run(11, "fire")
	r.run(4 * second)
	// At half its range it scatters over 50 px. The points of a disc lie two thirds of the way out, on average.
	var misses []float64
	mean := 0.0
	for _, impact := range r.events["impact"] {
		misses = append(misses, math.Hypot(float64(impact[0])-700, float64(impact[1])-500))
		mean += misses[len(misses)-1] / 96
	}
	r.near("impacts", float64(len(misses)), 96, 0)
	r.near("the mean miss", mean, 33.3, 4)
	r.near("the worst miss", slices.Max(misses), 50, 3)
}

func TestATriggerThatDoesNothingSaysWhy(t *testing.T) {
	r := newRig(t, "flat")
	r.place("tank", player, 200, 500)
	r.run(1, "fire")
	r.run(1)
	r.run(2*second, "fire")
	r.equal("pulled while cooling, and held until empty",
		fmt.Sprint(r.events["cooling"], r.events["empty"]), "[[0]] []")
	r.run(1)
	r.run(1, "fire")
	r.equal("pulled while empty", fmt.Sprint(r.events["cooling"], r.events["empty"]), "[[0]] [[0]]")
}

func TestAKindSendsOnlyTheSlotsThatItHas(t *testing.T) {
	r := newRig(t, "flat")
	for name, want := range map[string]string{"dummy": "0", "tank": "6", "twin": "12"} {
		kind, _ := r.rules.Kind(name)
		described := fmt.Sprint(r.schema.Kinds[kind].Fields, r.schema.Kinds[kind].Private)
		r.equal(name+"'s fields for weapons", strings.Count(described, "weapons."), want)
	}
}

func TestALaserFiresOnReleaseAsHardAsItIsCharged(t *testing.T) {
	for ticks, damage := range map[int]float64{second / 2: 100, second: 150, 5 * second: 250} {
		r := newRig(t, "flat")
		r.place("lancer", player, 200, 500)
		target := r.place("dummy", enemy, 700, 500)
		behind := r.place("dummy", enemy, 750, 500)
		r.aim(700, 500)
		r.run(ticks, "fire")
		r.near("damage while charging", r.damageTaken(target), 0, 0)
		r.run(1)
		r.near("damage in the tick of release", r.damageTaken(target), damage, 0)
		r.near("damage behind", r.damageTaken(behind), 0, 0)
		r.equal("the beam", r.events["beam"], fmt.Sprintf("[[690 500 0 %v]]", damage))
	}
}

func TestAMissileFollowsTheGroundToItsRange(t *testing.T) {
	r := newRig(t, "hill")
	r.place("rocketeer", player, 800, 1024)
	r.place("tank", ally, 1400, 1200)
	x, y := r.shoot(1250, 1024)
	r.equal("the burst beyond the hill", []float64{x, y}, "[1400 1024]")
}

func TestAMissileHomesOnlyOnHostilesInSight(t *testing.T) {
	for _, c := range []struct {
		shooter, target string
		party           sim.Party
		aside, damage   float64
	}{
		{"rocketeer", "dummy", enemy, 60, 40},
		{"rocketeer", "chopper", enemy, 60, 40},
		{"rocketeer", "dummy", enemy, 151, 0},
		{"rocketeer", "dummy", sim.Neutral, 60, 0},
		{"blind_rocketeer", "dummy", enemy, 60, 0},
	} {
		r := newRig(t, "flat")
		r.place(c.shooter, player, 200, 500)
		target := r.place(c.target, c.party, 600, 500+c.aside)
		r.aim(600, 500)
		r.run(1)
		r.run(1, "fire")
		r.run(2 * second)
		r.near(fmt.Sprint("damage with ", c), r.damageTaken(target), c.damage, 0)
	}
}

func TestAMissileIsLostToItsOwnTeamInTheFog(t *testing.T) {
	r := newRig(t, "flat")
	r.place("blind_rocketeer", player, 200, 500)
	r.place("scout", ally, 400, 560)
	r.aim(600, 500)
	seeker, _ := r.rules.Kind("seeker")
	known := 0
	r.run(1, "fire")
	for ; r.Tick() < 2*second; r.run(1) {
		for _, o := range r.view().Objects {
			if o.Kind == int(seeker) {
				known++
			}
		}
	}
	// The scout sees 160 px of its path, which takes 16 ticks.
	r.near("ticks in view", float64(known), 16, 1)
}

func TestAHitVariesAndKnocksByMass(t *testing.T) {
	r := newRig(t, "flat")
	slug := func(y float64) {
		r.spawn("slug", sim.Origin{Party: player, At: vec(200, y).At(5 * space.Px), Velocity: vec(100, 0).At(0)})
	}
	light := r.place("puck", enemy, 250, 100)
	heavy := r.place("anvil", enemy, 250, 200)
	dummy := r.place("dummy", enemy, 250, 300)
	slug(100)
	slug(200)
	seen := map[float64]bool{}
	for range 40 {
		before := r.damageTaken(dummy)
		slug(300)
		r.run(1)
		seen[r.damageTaken(dummy)-before] = true
	}
	r.near("the speed of a mass of 1000", speedX(light), 100, 0.1)
	r.near("the speed of a mass of 3000", speedX(heavy), 33.3, 0.1)
	r.equal("the damages", seen, "map[10:true 11:true 12:true 13:true]")
}

func TestABlastFollowsItsProfile(t *testing.T) {
	r := newRig(t, "flat")
	mine := r.place("mine", sim.Neutral, 500, 500)
	near := r.place("dolly", enemy, 450, 500)
	far := r.place("dolly", enemy, 585, 500)
	r.hurt(mine.ID, 1, player)
	r.run(2)
	// It is at full strength to 50 px, and at 75 px is half way down to 20%.
	r.near("damage at 40 px", r.damageTaken(near), 80, 0)
	r.near("damage at 75 px", r.damageTaken(far), 48, 0)
	r.near("the near one's speed", speedX(near), -100, 0.1)
	r.near("the far one's speed", speedX(far), 60, 0.1)
}

func TestFriendlyFireIsAModesRule(t *testing.T) {
	for mode, damage := range map[string]float64{"flat": 0, "feud": 15} {
		r := newRig(t, mode)
		r.place("sniper", player, 200, 500)
		friend := r.place("dummy", ally, 600, 500)
		r.shoot(600, 500)
		r.near("damage in "+mode, r.damageTaken(friend), damage, 0)
	}
}

func TestClientsAreToldTheGravityThatShellsFallBy(t *testing.T) {
	r := newRig(t, "flat")
	// 490 px/s² is 313.6/1024 px a tick², which is rounded to 314.
	shell, _ := r.rules.Kind("shell")
	if traits := string(r.schema.Kinds[shell].Traits); !strings.Contains(traits, `"gravity":490.625`) {
		t.Errorf("got %s", traits)
	}
	// Half of an odd gravity, as this one's 7/1024, is no whole number.
	feather := r.spawn("feather", sim.Origin{At: vec(100, 100).At(500 * space.Px)})
	r.run(200)
	r.near("the fall, gt²/2", float64(500*1024-r.field(feather, "projectile.z")), 7*200*200/2, 1)
}
