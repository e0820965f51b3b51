package goblins_test

import (
	"slices"
	"testing"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

func TestPistol(t *testing.T) {
	r := newRig(t)
	near := r.place("dummy", 1, 450, 240)
	behind := r.place("dummy", 2, 480, 240)
	r.run(23, "fire")
	r.run(second / 2)
	r.want("harm from three shots", r.damageTaken(near), 42, 42)
	r.want("harm behind the first", r.damageTaken(behind), 0, 0)
	r.want("own health", r.health(r.me), 100, 100)

	r.setAmmo(r.me, pistol, 0)
	r.run(75)
	r.want("bullets grown back in 2.4 s", r.rounds(pistol), 3, 3)
}

func TestRifle(t *testing.T) {
	r := newRig(t)
	dummy := r.place("dummy", 1, 420, 240)
	r.command("select", rifle)
	r.run(32, "fire")
	r.run(second / 2)
	r.want("harm from a second's fire", r.damageTaken(dummy), 80, 80)
	r.want("rounds left", r.rounds(rifle), 12, 12)
}

func TestShotgun(t *testing.T) {
	for distance, harm := range map[space.Dist][2]int32{40: {70, 70}, 180: {10, 50}, 300: {0, 0}} {
		r := newRig(t)
		dummy := r.place("dummy", 1, 300+distance, 240)
		r.fire(shotgun)
		r.want("pellets", r.count("pellet"), 7, 7)
		r.run(second)
		r.want("harm", r.damageTaken(dummy), harm[0], harm[1])
		r.want("pellets left", r.count("pellet"), 0, 0)
	}
}

func TestRocket(t *testing.T) {
	r := newRig(t)
	struck := r.place("dummy", 1, 500, 240)
	beside := r.place("dummy", 2, 490, 280)
	far := r.place("dummy", 2, 490, 330)
	r.fire(rocket)
	r.run(second)
	r.want("harm from the hit and the blast", r.damageTaken(struck), 84, 85)
	r.want("harm beside it", r.damageTaken(beside), 30, 40)
	r.want("harm further off", r.damageTaken(far), 0, 0)
	r.want("where it was thrown to", r.x(struck), 520, 560)
}

func TestARocketAtAWallHurtsItsOwnerByHalf(t *testing.T) {
	r := newRig(t)
	r.Remove(r.me)
	r.me = r.place("goblin", 0, 690, 430)
	r.aim(800, 430)
	r.run(1)
	r.fire(rocket)
	r.run(second)
	r.want("own health", r.health(r.me), 76, 79)
}

func TestGrenade(t *testing.T) {
	r := newRig(t)
	passed := r.place("dummy", 1, 360, 240)
	dummy := r.place("dummy", 2, 500, 260)
	r.fire(grenade)
	r.run(42)
	r.want("where it lies", r.x(r.only("grenade")), 485, 505)
	r.want("harm before the fuse is out", r.damageTaken(dummy), 0, 0)
	r.run(4)
	r.want("harm", r.damageTaken(dummy), 75, 85)
	r.want("harm to one that it rolled past", r.damageTaken(passed), 0, 0)
}

func TestAGrenadeBouncesOffAWall(t *testing.T) {
	r := newRig(t)
	r.aim(300, 0)
	r.fire(grenade)
	r.run(40)
	r.want("where it lies", r.y(r.only("grenade")), 65, 100)
}

func TestBomb(t *testing.T) {
	r := newRig(t)
	r.Remove(r.me)
	r.me = r.place("goblin", 0, 690, 430)
	open := r.place("dummy", 1, 600, 430)
	sheltered := r.place("dummy", 2, 780, 430)
	r.run(1)
	r.fire(bomb)
	r.run(2*second, "forward")
	r.want("where it lies", r.y(r.only("bomb")), 430, 430)
	r.run(second)
	r.want("harm in the open", r.damageTaken(open), 100, 115)
	r.want("harm as far off behind a wall", r.damageTaken(sheltered), 0, 0)
	r.want("health of the one who ran", r.health(r.me), 100, 100)
}

func TestRemoteBomb(t *testing.T) {
	r := newRig(t)
	dummy := r.place("dummy", 1, 400, 240)
	others := r.place("remote_bomb", 2, 900, 240)
	r.fire(remoteBomb)
	r.run(second)
	r.fire(remoteBomb)
	r.run(10*second, "left")
	r.want("harm before the button", r.damageTaken(dummy), 0, 0)
	r.run(2, "alt_fire")
	r.want("harm from both", r.damageTaken(dummy), 240, 260)
	if r.only("remote_bomb") != others {
		t.Error("the button set off another seat's bomb")
	}
}

func TestMine(t *testing.T) {
	r := newRig(t)
	r.fire(mine)
	r.run(2 * second)
	r.run(second, "left")
	r.want("where it lies after its owner has stood on it", r.x(r.only("mine")), 300, 300)
	dummy := r.place("dummy", 1, 320, 240)
	r.run(second)
	r.want("harm beside it", r.damageTaken(dummy), 0, 0)
	other := r.place("dummy", 2, 300, 255)
	r.run(2)
	r.want("harm on it", r.damageTaken(other), 95, 110)
	r.want("mines left", r.count("mine"), 0, 0)
}

func TestPhaseGun(t *testing.T) {
	r := newRig(t)
	dummy := r.place("dummy", 1, 450, 240)
	beside := r.place("dummy", 2, 445, 270)
	r.fire(phaseGun)
	r.run(second)
	r.want("x at the spawn point", r.x(dummy), 960, 1008)
	r.want("y at the spawn point", r.y(dummy), 528, 576)
	r.want("harm", r.damageTaken(dummy), 0, 0)
	r.want("x of a bystander", r.x(beside), 445, 445)
	if got := r.events["teleported"]; len(got) != 1 || !slices.Equal(got[0], []int32{450, 240, 0}) {
		t.Errorf("want to hear only of the end in sight, got %v", got)
	}
}

func TestTheLouseIsSteeredInsteadOfTheGoblin(t *testing.T) {
	r := newRig(t)
	dummy := r.place("dummy", 1, 640, 400)
	r.fire(louse)
	l := r.only("louse")
	r.run(second/2, "back", "fire")
	r.want("its y after steering down", r.y(l), 290, 325)
	r.want("the goblin's y", r.y(r.me), 240, 240)
	r.want("lice", r.count("louse"), 1, 1)
	r.aim(640, 400)
	r.run(second / 2)
	r.want("its speed with no key held", r.speed(l), 169, 171)
	for i := 0; i < 3*second && r.Alive(l); i++ {
		r.run(1)
	}
	r.run(1)
	r.want("harm", r.damageTaken(dummy), 100, 120)
	r.want("fires", r.count("phosphor"), 1, 1)
	r.run(second/2, "back")
	r.want("the goblin's y once it has the keys again", r.y(r.me), 295, 315)
}

func TestALouseExplodesOnAWallAndLeavesAFire(t *testing.T) {
	r := newRig(t)
	r.aim(300, 0)
	r.fire(louse)
	r.run(second + second/4)
	r.want("lice", r.count("louse"), 0, 0)
	dummy := r.place("dummy", 1, 300, 64)
	r.run(32)
	r.want("harm from a second in the fire", r.damageTaken(dummy), 24, 24)
	r.run(2 * second)
	r.want("fires", r.count("phosphor"), 0, 0)
}

func TestALouseGoesWildWhenItsGoblinDies(t *testing.T) {
	r := newRig(t)
	dummy := r.place("dummy", 1, 520, 440)
	r.fire(louse)
	r.run(second / 2)
	r.hurt(r.me, 100, 1)
	wild := r.only("wild_louse")
	r.run(5, "forward")
	r.want("its speed", r.speed(wild), 339, 341)
	r.run(2*second, "forward")
	r.want("harm to whoever was near, the other way from the keys", r.damageTaken(dummy), 35, 45)
	r.want("lice", r.count("louse")+r.count("wild_louse"), 0, 0)
}

func TestAntiLouseGun(t *testing.T) {
	for weapon, wild := range map[int32]int32{antiLouse: 1, pistol: 0} {
		r := newRig(t)
		owner := r.place("dummy", 1, 700, 240)
		r.Spawn(r.kind("louse"), sim.Origin{
			Party:   r.party(1),
			Parent:  owner,
			At:      r.body(owner).At.At(0),
			Heading: 1 << 15,
		})
		r.run(second)
		r.fire(weapon)
		r.run(second / 2)
		r.want("tame lice", r.count("louse"), 0, 0)
		r.want("wild lice", r.count("wild_louse"), wild, wild)
		r.want("word of it", r.eventCount("went_wild"), wild, wild)
		r.want("bursts", r.count("phosphor"), 1-wild, 1-wild)
	}
}

func TestSelectingAndRunningOut(t *testing.T) {
	r := newRig(t)
	selected := func(what string, weapon int32) {
		t.Helper()
		r.run(1)
		r.want(what, r.field(r.me, "arsenal.selected"), weapon, weapon)
	}
	r.command("select", mine)
	r.command("select", 15)
	selected("after asking for what it lacks", pistol)
	r.want("refusals", r.eventCount("empty"), 1, 1)
	r.command("cycle", -1)
	selected("before the first", antiLouse)
	r.command("select", grenade)
	r.command("cycle", 1)
	selected("past the empty ones", louse)

	r.command("select", rocket)
	r.run(second/2, "fire")
	selected("after the last rocket", pistol)
	r.want("bullets fired during the rocket's cooldown", r.count("bullet"), 0, 0)
}

func TestATeleporterSendsToItsTwinOnce(t *testing.T) {
	r := newRig(t)
	dummy := r.place("dummy", 1, 72, 72)
	r.run(second)
	r.want("x", r.x(dummy), 984, 984)
	r.want("jumps", r.field(dummy, "teleportable.jumps"), 1, 1)
}

func TestSlimeHurtsLessAtItsEdge(t *testing.T) {
	r := newRig(t)
	middle := r.place("dummy", 1, 72, 552)
	edge := r.place("dummy", 1, 100, 552)
	out := r.place("dummy", 1, 103, 552)
	r.run(32)
	r.want("harm in the middle", r.damageTaken(middle), 16, 16)
	r.want("harm at the edge", r.damageTaken(edge), 4, 4)
	r.want("harm outside", r.damageTaken(out), 0, 0)
}

func TestAKegsKillIsCreditedToWhoeverShotIt(t *testing.T) {
	r := newRig(t)
	r.place("powder_keg", sim.Nobody, 450, 240)
	dummy := r.place("dummy", 1, 450, 270)
	r.hurt(dummy, 950, sim.Nobody)
	r.run(second, "fire")
	if got := r.events["killed"]; len(got) != 1 || !slices.Equal(got[0], []int32{0, 1}) {
		t.Errorf("got the kills %v", got)
	}
}
