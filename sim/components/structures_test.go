package components_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

var unmanned = sim.Party{Team: 1, Seat: sim.Nobody}

func TestASentryLeadsWhatCrossesItsFront(t *testing.T) {
	// A shell takes half a second to get there, and a lob over three, in which the target goes 50 and 320 px.
	for _, c := range [][2]string{
		{"tower", "dolly"},
		{"tower", "blimp"},
		{"laser_tower", "dolly"},
		{"laser_tower", "blimp"},
		{"mortar_tower", "dolly"},
	} {
		r := newRig(t, "flat")
		r.place(c[0], ally, 600, 900)
		target := r.bodies.Get(r.spawn(c[1], sim.Origin{
			Party:    unmanned,
			At:       vec(1000, 700).At(0),
			Heading:  space.Angle(space.QuarterTurn),
			Velocity: vec(0, 100.0/second).At(0),
		}))
		r.run(5 * second)
		if r.damageTaken(target) == 0 {
			t.Errorf("the %s never hit the %s", c[0], c[1])
		}
		if beams := r.events["beam"]; c[0] == "laser_tower" && (len(beams) == 0 || beams[0][3] != 250) {
			t.Errorf("want a fully charged beam, got %v", beams)
		}
	}
}

func TestASentryPicksTheNearestArmedHostileThatItCanHit(t *testing.T) {
	r := newRig(t, "flat")
	r.place("tower", ally, 600, 600)
	r.place("fence", sim.Neutral, 550, 600)
	walled := r.place("tank", unmanned, 500, 600)
	unarmed := r.place("dummy", unmanned, 600, 500)
	near := r.place("tank", unmanned, 800, 600)
	far := r.place("tank", unmanned, 600, 900)
	r.run(3 * second / 2)
	r.equal("damage", []float64{
		r.damageTaken(walled),
		r.damageTaken(unarmed),
		r.damageTaken(near),
		r.damageTaken(far),
	}, "[0 0 90 0]")
}

func TestASentryLooksAroundAndHoldsItsFireWhileItSeesNobody(t *testing.T) {
	r := newRig(t, "flat")
	tower := r.place("mortar_tower", ally, 600, 600)
	r.place("tank", unmanned, 1400, 600)
	bearings := map[float64]bool{}
	for range 5 {
		r.run(second)
		bearings[r.bearing(tower)] = true
	}
	r.equal("bearings and shots", []int{len(bearings), int(*r.Tally("shots"))}, "[5 0]")
	r.place("scout", ally, 1400, 680)
	r.run(2 * second)
	if *r.Tally("shots") == 0 {
		t.Error("it does not fire on what a teammate sees")
	}
}

func TestALineOfFireFollowsTheShotsPath(t *testing.T) {
	for kind, want := range map[string]bool{"tank": false, "lancer": false, "mortar": true, "rocketeer": true} {
		r := newRig(t, "hill")
		unit := r.place(kind, ally, 800, 1024)
		target := r.place("tank", enemy, 1250, 1024)
		if got := components.ArmsOf(r.World).LineOfFire(unit, target); got != want {
			t.Errorf("the %s has a line of fire over the hill: %v", kind, got)
		}
	}
	for kind, want := range map[string]bool{"sniper": false, "blind_tank": true} {
		r := newRig(t, "flat")
		unit := r.place(kind, ally, 200, 500)
		target := r.place("tank", enemy, 600, 500)
		r.place("crate", sim.Neutral, 400, 500)
		r.run(1)
		if components.ArmsOf(r.World).LineOfFire(unit, target) != want {
			t.Errorf("the %s should have a line of fire through a crate only if it does not know of it", kind)
		}
	}
}

func TestARememberedObjectStaysAsItWasLastSeen(t *testing.T) {
	r := newRig(t, "flat")
	eye := r.place("scout", ally, 500, 500)
	tower := r.place("tower", unmanned, 580, 500)
	towerKind, _ := r.rules.Kind("tower")
	ghost := func() []int32 {
		objects := r.view().Objects
		return objects[slices.IndexFunc(objects, func(o protocol.Object) bool {
			return o.Kind == int(towerKind)
		})].Values
	}
	r.run(8)
	want := fmt.Sprint(append([]int32{1}, ghost()[1:]...))
	r.Remove(eye.ID)
	for tick := range 4 * second {
		if tick == second || tick == 3*second {
			r.hurt(tower.ID, 50, player)
		}
		r.run(1)
		r.equal("the ghost", ghost(), want)
	}
	r.near("what is left of the tower", float64(tower.ID), 0, 0)
}

// build asks for a structure, and returns the reason for its refusal, or 0.
func (r *rig) build(offer, x, y int32) int32 {
	r.Helper()
	clear(r.events)
	r.next = append(r.next, sim.Command{Generation: 1, Input: protocol.Input{
		Seq:       r.input.Seq + 1,
		IsCommand: true,
		Command:   uint32(r.schema.Command("place")),
		Args:      []int32{offer, x, y, 90},
	}})
	r.run(1)
	if len(r.events["placed"]) == 1 {
		return 0
	}
	return r.events["place_refused"][0][0]
}

func (r *rig) funds() int32 {
	for _, o := range r.view().Seats[0].Objects {
		if i := r.schema.Kinds[o.Kind].Private.Index("builder.funds"); i >= 0 {
			return o.Values[i]
		}
	}
	return -1
}

func TestPlacingIsPaidForAndRefusedWithAReason(t *testing.T) {
	r := newRig(t, "flat")
	r.equal("in a mode without it", r.build(0, 500, 500), "1")

	r = newRig(t, "works")
	r.place("tank", player, 200, 500)
	r.equal("no such offer", r.build(2, 300, 500), "1")
	r.equal("too dear", r.build(1, 300, 500), "2")
	r.equal("over the edge", r.build(0, 5, 500), "5")
	r.equal("out of reach", r.build(0, 501, 500), "6")
	r.equal("on the tank", r.build(0, 220, 500), "7")
	r.equal("a good place", r.build(0, 500, 500), "0")
	r.equal("too soon", r.build(0, 300, 500), "4")
	for _, x := range []int32{300, 400} {
		r.run(second)
		r.equal("another", r.build(0, x, 500), "0")
	}
	r.run(second)
	r.equal("a fourth", r.build(0, 300, 600), "3")
	r.equal("funds", r.funds(), "70")

	block, _ := r.bodies.Pierce(vec(300, 400).At(0), vec(300, 600).At(0),
		func(*components.BodyRow) bool { return true })
	r.equal("its party and heading", fmt.Sprint(r.Party(block.ID), inDegrees(block.State.Heading)), "{0 -1} 90")
	r.hurt(block.ID, 1000, enemy)
	r.run(10 * second)
	r.equal("in place of one that was destroyed", r.build(0, 300, 500), "0")
	r.equal("funds after a payday", r.funds(), "63")
}

func TestBuildingTellsNothingOfTheFog(t *testing.T) {
	r := newRig(t, "works")
	r.place("scout", player, 500, 500)
	spy := r.place("scout", ally, 500, 750)
	remembered := r.place("block", unmanned, 500, 700)
	lurker := r.place("tank", enemy, 704, 500)
	r.run(1)
	r.Remove(spy.ID)
	r.run(1)
	r.hurt(remembered.ID, 1000, player)
	r.run(1)
	r.equal("funds after an unseen kill", r.funds(), "100")
	r.equal("on a ghost whose structure is gone", r.build(0, 500, 700), "7")
	r.equal("on a hidden tank", r.build(0, 700, 500), "0")
	r.near("how far that was pushed", inPx(lurker.State.At.Sub(vec(704, 500)).Len()), 20, 1.5)

	seen := r.place("block", unmanned, 550, 500)
	r.run(1)
	r.hurt(seen.ID, 1000, player)
	r.run(1)
	r.equal("funds after a kill in sight", r.funds(), "97")
}
