package goblins_test

import (
	"testing"

	"github.com/fogline/fogline/sim"
)

// open puts a crate under the player, and returns what it turned out to be, or "" if it was left lying.
func (r *rig) open(crate string) string {
	before := r.eventCount("picked_up")
	r.Spawn(r.kind(crate), sim.Origin{Party: sim.Neutral, At: r.body(r.me).At.At(0)})
	r.run(1)
	if r.eventCount("picked_up") == before {
		return ""
	}
	return r.schema.Kinds[r.events["picked_up"][before][0]].Name
}

func (r *rig) take(crate string) {
	r.Helper()
	if got := r.open(crate); got != crate {
		r.Fatalf("the %s turned out to be %q", crate, got)
	}
}

func TestAmmunitionCrates(t *testing.T) {
	for crate, gains := range map[string]map[int32]int32{
		"ammo_crate":       {pistol: 15, rifle: 40, shotgun: 8},
		"explosives_crate": {rocket: 4, grenade: 3, bomb: 1},
		"gadget_crate":     {remoteBomb: 2, mine: 2, phaseGun: 4, louse: 2, antiLouse: 4},
	} {
		t.Run(crate, func(t *testing.T) {
			r := newRig(t)
			for weapon := range antiLouse + 1 {
				r.setAmmo(r.me, weapon, 0)
			}
			r.take(crate)
			for weapon := range antiLouse + 1 {
				r.want(ammunition[weapon], r.rounds(weapon), gains[weapon], gains[weapon])
				r.setAmmo(r.me, weapon, 1000)
			}
			if got := r.open(crate); got != "" {
				t.Errorf("a goblin with full pockets took a %s", got)
			}
		})
	}
}

func TestFirstAidCrate(t *testing.T) {
	r := newRig(t)
	r.hurt(r.me, 50, 1)
	r.take("first_aid_crate")
	r.want("health", r.health(r.me), 90, 90)
	r.take("first_aid_crate")
	r.want("health after another", r.health(r.me), 100, 100)
	if got := r.open("first_aid_crate"); got != "" {
		t.Errorf("an unhurt goblin took a %s", got)
	}
}

func TestMegaHealthCrate(t *testing.T) {
	r := newRig(t)
	r.hurt(r.me, 30, 1)
	r.take("mega_health_crate")
	r.want("health", r.health(r.me), 170, 170)
	r.take("mega_health_crate")
	r.want("health after another", r.health(r.me), 200, 200)
}

func TestSpeedCrate(t *testing.T) {
	r := newRig(t)
	r.take("speed_crate")
	r.run(second/2, "right")
	r.want("speed", r.speed(r.me), 239, 241)
	r.want("modifiers", r.field(r.me, "modifiable.active"), 1, 1)
	r.run(15 * second)
	r.run(second/2, "left")
	r.want("speed once it has worn off", r.speed(r.me), 149, 151)
}

func TestQuadCrate(t *testing.T) {
	r := newRig(t)
	dummy := r.place("dummy", 1, 450, 240)
	r.take("quad_crate")
	r.fire(pistol)
	r.hurt(r.me, 10, 1)
	r.run(12*second + 5)
	r.want("harm", r.damageTaken(dummy), 56, 56)
	r.want("own health after another's blow", r.health(r.me), 90, 90)
	r.fire(pistol)
	r.run(second)
	r.want("harm once it has worn off", r.damageTaken(dummy)-56, 14, 14)
}

func TestRegenerationCrate(t *testing.T) {
	r := newRig(t)
	r.hurt(r.me, 80, 1)
	r.take("regeneration_crate")
	r.want("health at once", r.health(r.me), 30, 30)
	r.run(32)
	r.want("health a second later", r.health(r.me), 38, 38)
	r.run(16 * second)
	r.want("health at the end", r.health(r.me), 150, 150)
	r.hurt(r.me, 80, 1)
	r.run(second)
	r.want("health once it has worn off", r.health(r.me), 70, 70)
}

func TestPoisonCrate(t *testing.T) {
	r := newRig(t)
	r.take("poison_crate")
	r.want("health at once", r.health(r.me), 95, 95)
	r.run(32, "right")
	r.want("health a second later", r.health(r.me), 89, 89)
	r.want("speed", r.speed(r.me), 119, 121)
	r.run(7*second - 2)
	r.want("health near the end", r.health(r.me), 50, 50)
	r.run(3 * second)
	r.want("health after recovering", r.health(r.me), 57, 57)
}

func TestBoobyTrap(t *testing.T) {
	r := newRig(t)
	bystander := r.place("dummy", 1, 350, 240)
	r.take("booby_trap")
	r.run(1)
	r.want("health", r.health(r.me), 30, 30)
	r.want("harm to a bystander", r.damageTaken(bystander), 30, 40)
}

func TestLouseCrate(t *testing.T) {
	r := newRig(t)
	bystander := r.place("dummy", 1, 560, 300)
	r.take("louse_crate")
	r.run(second / 2)
	r.want("wild lice", r.count("wild_louse"), 12, 12)
	r.want("health while they scatter", r.health(r.me), 100, 100)
	r.run(8 * second)
	r.want("wild lice in the end", r.count("wild_louse"), 0, 0)
	if r.Alive(r.me) || r.damageTaken(bystander) == 0 {
		t.Errorf("the one who stood still lives: %v; the bystander took %d", r.Alive(r.me), r.damageTaken(bystander))
	}
}

func TestWhatACrateTurnsOutToBe(t *testing.T) {
	for crate, outcomes := range map[string]int{"mystery_crate": 7, "explosives_crate": 2} {
		r := newRig(t)
		seen := map[string]int{}
		for range 200 {
			for _, o := range r.Inspect() {
				if o.Kind == "goblin" || o.Kind == "wild_louse" {
					r.Remove(o.ID)
				}
			}
			r.run(2)
			r.me = r.place("goblin", 0, 300, 240)
			seen[r.open(crate)]++
		}
		if traps := seen["booby_trap"]; len(seen) != outcomes || traps < 8 || traps > 35 {
			t.Errorf("200 of %s were %v", crate, seen)
		}
	}
}

func TestAPadBringsAnotherCrateAfterItsDelay(t *testing.T) {
	r := newRig(t)
	r.place("aid_pad", sim.Nobody, 300, 240)
	r.run(20 * second)
	r.want("crates", r.count("first_aid_crate"), 1, 1)
	r.hurt(r.me, 1, 1)
	r.run(second, "right")
	r.run(12 * second)
	r.want("crates too soon", r.count("first_aid_crate"), 0, 0)
	r.run(2 * second)
	r.want("crates after 14 s", r.count("first_aid_crate"), 1, 1)
}
