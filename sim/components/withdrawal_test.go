package components_test

import (
	"maps"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

const withdrawalRules = `
game: outfit
tick: 25ms
modes:
  raid: {seats: 2, map: field, match: none, team: none, seat: seat, kit: optional, absence: {units: withdrawn}}
  world: {seats: 2, map: field, match: none, team: none, seat: seat, persistent: {}, absence: {units: withdrawn}}
maps:
  field: {size: 2048}
kinds:
  none: {}
  seat: {visible: always, record: {}, spawner: {units: [jeep, truck], keep: true, squad: mule}}
  jeep:
    body: {length: 20, width: 10, height: 10, mass: 1000}
    controls: {}
    tracks: {speed: 100, reverse: 50, acceleration: 100, drag: 400, turning: 180}
    health: {points: 100}
    inventory: {items: [{kind: bullet, start: 30, most: 30}, {kind: flare, start: 2, most: 9}]}
    modifiable: {by: poison}
    furnace: {}
  truck: {extends: jeep}
  mule: {extends: jeep}
  bullet: {}
  flare: {}
  poison: {modifier: {lasts: 5s}}
`

// A furnace stands for a studio's own component, of which the engine knows only the fields.
type (
	furnaceSpec struct{}
	furnace     struct{ burnt int32 }
)

func (s *furnace) Fields(f *sim.Fields) { f.Add("burnt", &s.burnt) }

func loadWithFurnace(t *testing.T, text string) *sim.Rules {
	t.Helper()
	own := sim.Define[furnaceSpec, furnace](sim.Definition{Name: "furnace", Install: func(w *sim.World) {
		furnaces := sim.TableOf[furnaceSpec, furnace](w)
		w.On(sim.PhaseDrive, func() {
			for row := range furnaces.All() {
				row.State.burnt++
			}
		})
	}})
	game := sim.Game{Name: "outfit", Components: append(components.Stock(), own)}
	rules, err := sim.Load(game, fstest.MapFS{"rules.yaml": {Data: []byte(text)}})
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// spendBullets leaves team 0's one unit of a kind with 17 of its 30.
func (r *rig) spendBullets(kind string) {
	bullet, _ := r.rules.Kind("bullet")
	components.InventoriesOf(r.World).Add(r.all(kind, 0)[0], bullet, -13)
}

// stateOf returns every field of team 0's one unit of a kind, with its poison's end counted from the present.
func (r *rig) stateOf(kind string) map[string]int64 {
	r.Helper()
	r.wantCount("on reading its state", kind, 0, 1)
	for _, object := range r.Inspect() {
		if object.Kind == kind && object.Team == 0 {
			object.Fields["modifiable.0.until"] -= int64(r.Tick())
			delete(object.Fields, "body.awake")
			delete(object.Fields, "controls.aiming")
			return object.Fields
		}
	}
	return nil
}

func TestAWithdrawnUnitKeepsTheStateOfEveryComponent(t *testing.T) {
	for _, mode := range []string{"raid", "world"} {
		r := rigFor(t, loadWithFurnace(t, withdrawalRules), sim.Setup{Mode: mode})
		r.join()
		poison, _ := r.rules.Kind("poison")
		for _, kind := range []string{"jeep", "mule"} {
			r.spendBullets(kind)
			modify := components.Modify{Target: r.all(kind, 0)[0], Modifier: poison, By: enemy}
			sim.QueueOf[components.Modify](r.World).Post(modify)
		}
		r.run(second)
		want := map[string]map[string]int64{"jeep": r.stateOf("jeep"), "mule": r.stateOf("mule")}
		r.disconnect()
		r.run(20 * second)
		r.wantCount("while away", "jeep", 0, 0)
		r.restore(r.rules)
		if r.Persistent() {
			renewed, err := r.Renewed()
			if err != nil {
				t.Fatal(err)
			}
			r.World = renewed
		}
		r.join()

		for kind, state := range want {
			// The unit was on the map for the tick in which its player dropped.
			state["furnace.burnt"]++
			state["modifiable.0.until"]--
			if got := r.stateOf(kind); !maps.Equal(got, state) || got["inventory.0.count"] != 17 {
				t.Errorf("%s: the %s came back as %v, want %v", mode, kind, got, state)
			}
		}
	}
}

func TestChangingKitWhileWithdrawnDoesNotRestock(t *testing.T) {
	r := rigFor(t, loadWithFurnace(t, withdrawalRules), sim.Setup{Mode: "raid"})
	r.join("jeep")
	r.spendBullets("jeep")
	r.disconnect()
	r.run(5 * second)
	r.join("truck")
	if bullets := r.stateOf("jeep")["inventory.0.count"]; bullets != 17 {
		t.Errorf("it has %d bullets", bullets)
	}
}

func TestAWithdrawnUnitFollowsChangedRules(t *testing.T) {
	r := rigFor(t, loadWithFurnace(t, withdrawalRules), sim.Setup{Mode: "raid"})
	r.join()
	r.spendBullets("jeep")
	r.disconnect()
	r.restore(loadWithFurnace(t, strings.NewReplacer(
		"items: [", "items: [{kind: none, start: 4, most: 4}, ",
		", squad: mule", "",
	).Replace(withdrawalRules)))
	r.join()
	if state := r.stateOf("jeep"); state["inventory.0.count"] != 4 || state["inventory.1.count"] != 17 {
		t.Errorf("it came back as %v", state)
	}
	r.wantCount("once the rules have no squad", "mule", 0, 0)
}

func TestANewResidentGetsNothingOfTheLastOnesUnits(t *testing.T) {
	r := rigFor(t, loadWithFurnace(t, withdrawalRules), sim.Setup{Mode: "world"})
	r.join()
	r.spendBullets("jeep")
	old := r.all("jeep", 0)[0]
	r.disconnect()
	r.do(sim.Command{Op: sim.Sit, Generation: 2, Holder: 8})
	if bullets := r.stateOf("jeep")["inventory.0.count"]; bullets != 30 || r.Withdrawn(old) {
		t.Errorf("the newcomer has %d bullets, and the old unit is kept: %v", bullets, r.Withdrawn(old))
	}
}

func TestALostEscortIsNotItsPlayersDeath(t *testing.T) {
	// The first squad member is marked as an escort, and the second is not.
	for _, r := range []*rig{
		newAbsence(t, "idle", nil),
		rigFor(t, loadWithFurnace(t, withdrawalRules), sim.Setup{Mode: "raid"}),
	} {
		r.join()
		for want, kind := range []string{"mule", "jeep"} {
			r.hurt(r.all(kind, 0)[0], 100, enemy)
			r.run(1)
			deaths := r.field(r.all("seat", 0)[0], "record.deaths")
			kills := r.field(r.all("seat", 1)[0], "record.kills")
			if int(deaths) != want || len(r.events["killed"]) != want || int(kills) != want+1 {
				t.Errorf("after the %s: %d deaths, %d kills, and the events %v",
					kind, deaths, kills, r.events["killed"])
			}
		}
	}
}

// Release 1.0 wrote the sample, under absenceRules, while a damaged jeep and mule were withdrawn.
func TestAUnitWithdrawnByTheFirstReleaseComesBack(t *testing.T) {
	snapshot, err := os.ReadFile("testdata/withdrawn-1.0.snapshot")
	if err != nil {
		t.Fatal(err)
	}
	r := newAbsence(t, "withdrawn", nil)
	if r.World, err = sim.Restore(r.rules, snapshot); err != nil {
		t.Fatal(err)
	}
	r.restore(r.rules)
	r.join()
	jeep := r.field(r.all("jeep", 0)[0], "health.points")
	mule := r.field(r.all("mule", 0)[0], "health.points")
	if at := r.body("jeep").At; jeep != 70 || mule != 40 || at != (space.Vec{X: 237672, Y: 1179616}) {
		t.Errorf("they have %d and %d points, and the jeep is at %v", jeep, mule, at)
	}
	if records := r.Records(); len(records) != 1 || records[0].Holder != 7 || !records[0].Acted {
		t.Errorf("the records are %+v", records)
	}
}
