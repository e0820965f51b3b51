package components_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
)

const kitRules = `
game: kits
tick: 25ms
modes:
  unused: {seats: 2, map: field, match: nothing, team: nothing, seat: seat}
  optional: {seats: 2, map: field, match: nothing, team: nothing, seat: seat, kit: optional}
  only: {seats: 2, map: field, match: nothing, team: nothing, seat: seat, kit: only}
maps:
  field: {size: 2048}
kinds:
  nothing: {}
  seat: {visible: always, spawner: {units: [jeep, truck, van], keep: true, delay: 1s, swap: 1s}}
  jeep: {body: {length: 20, width: 10, height: 10, mass: 1000}, health: {points: 100}}
  truck: {extends: jeep}
  van: {extends: jeep}
  plated: {abstract: true, health: {points: 200}}
  truck_2: {extends: [plated, truck]}
  truck_3: {extends: truck_2}
  van_2: {extends: [van, plated]}
  ghost: {extends: van, without: [body, health]}
`

func load(t *testing.T, game, text string) *sim.Rules {
	t.Helper()
	rules, err := sim.Load(sim.Game{Name: game, Components: components.Stock()},
		fstest.MapFS{"rules.yaml": {Data: []byte(text)}})
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// rigFor starts a battle in which nobody has sat down.
func rigFor(t *testing.T, rules *sim.Rules, setup sim.Setup) *rig {
	t.Helper()
	w, err := sim.New(rules, setup)
	if err != nil {
		t.Fatal(err)
	}
	return &rig{
		T:      t,
		World:  w,
		rules:  rules,
		schema: &w.Scene().Schema,
		bodies: components.BodiesOf(w),
		events: map[string][][]int32{},
	}
}

// restore continues the battle from a snapshot, under those rules.
func (r *rig) restore(rules *sim.Rules) {
	r.Helper()
	w, err := sim.Restore(rules, r.Snapshot())
	if err != nil {
		r.Fatal(err)
	}
	r.World = w
	r.rules = rules
	r.schema = &w.Scene().Schema
	r.bodies = components.BodiesOf(w)
}

func (r *rig) do(commands ...sim.Command) {
	r.next = append(r.next, commands...)
	r.run(1)
}

func (r *rig) join(kit ...string) {
	r.do(sim.Command{Op: sim.Sit, Generation: 1, Holder: 7, Kit: kit})
}

// respawn destroys seat 0's unit, which must be of that kind, and waits for the next.
func (r *rig) respawn(kind string) {
	r.Helper()
	r.wantCount("before it is destroyed", kind, 0, 1)
	r.hurt(r.all(kind, 0)[0], 1000, enemy)
	r.run(1 + second)
}

func TestAModeDecidesHowAKitApplies(t *testing.T) {
	for mode, want := range map[string]struct {
		first, forVan, forJeep string
		locked                 int64
	}{
		"unused":   {"jeep", "van", "jeep", 0},
		"optional": {"truck_3", "van_2", "jeep", 0},
		"only":     {"truck_3", "van_2", "van_2", 0b001},
	} {
		r := rigFor(t, load(t, "kits", kitRules), sim.Setup{Mode: mode})
		r.join("no such kind", "nothing", "ghost", "truck_3", "van_2")
		r.wantCount(mode+": at the start", want.first, 0, 1)
		r.wantCount(mode+": with no kit", "jeep", 1, 1)
		r.chooseVehicle(2)
		r.wantCount(mode+": on choosing what is upgraded", want.forVan, 0, 1)
		r.chooseVehicle(0)
		r.wantCount(mode+": on choosing what is not owned", want.forJeep, 0, 1)
		if locked := r.field(r.all("seat", 0)[0], "spawner.locked"); locked != want.locked {
			t.Errorf("%s: the locked choices are %b", mode, locked)
		}
	}
}

func TestALateKitSwapsOnlyAnUnhurtUnitAndOnlyOnce(t *testing.T) {
	r := rigFor(t, load(t, "kits", kitRules), sim.Setup{Mode: "only"})
	r.do(sim.Command{Op: sim.Sit, Generation: 1, Holder: 7, Vehicle: "van"})
	r.run(5 * second)
	r.wantCount("while nothing is known to be owned", "jeep", 0, 1)
	r.join("truck", "van")
	r.wantCount("once the kit has what was asked for", "van", 0, 1)
	r.join("truck", "van_2")
	r.respawn("van")
	r.wantCount("at the spawn after a change of kit", "van_2", 0, 1)

	r = rigFor(t, load(t, "kits", kitRules), sim.Setup{Mode: "only"})
	r.join()
	jeep := r.all("jeep", 0)[0]
	r.hurt(jeep, 1, enemy)
	r.run(1)
	r.join("truck")
	r.join("van")
	r.do(sim.Command{Op: sim.Sit, Generation: 2, Holder: 7, Kit: []string{"truck"}, Vehicle: "truck"})
	if health := r.field(jeep, "health.points"); health != 99 {
		t.Errorf("the hurt unit has %d points", health)
	}
}

func TestAKitStaysWithItsHolder(t *testing.T) {
	r := rigFor(t, load(t, "kits", kitRules), sim.Setup{Mode: "optional"})
	r.join("truck_2")
	r.do(sim.Command{Op: sim.Stand, Generation: 1}, sim.Command{Op: sim.Sit, Generation: 2, Holder: 7})
	r.respawn("truck_2")
	r.do(sim.Command{Op: sim.Sit, Generation: 3, Holder: 8})
	r.respawn("truck_2")
	r.wantCount("for the next holder", "jeep", 0, 1)
}

func TestAKitSurvivesChangedRules(t *testing.T) {
	r := rigFor(t, load(t, "kits", kitRules), sim.Setup{Mode: "only"})
	r.join("jeep", "truck_3", "van_2")
	change := strings.NewReplacer("kinds:\n", "kinds:\n  first: {}\n", "  truck_3: {extends: truck_2}\n", "")
	r.restore(load(t, "kits", change.Replace(kitRules)))
	r.chooseVehicle(1)
	r.wantCount("on choosing what the rules have dropped", "jeep", 0, 1)
	r.chooseVehicle(2)
	r.wantCount("on choosing what has a new number", "van_2", 0, 1)
}
