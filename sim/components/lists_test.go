package components_test

import (
	"strings"
	"testing"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
)

const listRules = `
game: lists
tick: 25ms
modes:
  field: {seats: 2, unseated_teams: 1, absence: {units: withdrawn}, map: field, match: nothing, team: nothing,
          seat: seat}
maps:
  field: {size: 2048, objects: {kind: den, at: {x: 1024, y: 200}}}
kinds:
  nothing: {}
  seat: {spawner: {units: [jeep, truck], keep: true, delay: 1s, squad: [drone, mule]}}
  den: {camp: {guards: [hut, tower], shy: 0}}
  jeep: {body: {length: 20, width: 10, height: 10, mass: 1000}, health: {points: 100}, controls: {}}
  truck: {extends: jeep}
  van: {extends: jeep}
  drone: {extends: jeep, controls: {escort: true}}
  mule: {extends: drone}
  hut: {body: {length: 20, width: 20, height: 20}}
  tower: {extends: hut}
  hero:
    extends: jeep
    inventory:
      {items: [{kind: stone, start: 3, most: 9}, {kind: dart, start: 5, most: 9}, {kind: nut, start: 1, most: 9}]}
    modifiable: {by: [venom, balm]}
    arsenal: {weapons: [sling, blowpipe]}
  stone: {shot: {}}
  dart: {shot: {}}
  bolt: {shot: {}}
  nut: {}
  sling: {hand_weapon: {ammunition: stone, cooldown: 1s, range: 100}}
  blowpipe: {extends: sling, hand_weapon: {ammunition: dart}}
  bow: {extends: sling, hand_weapon: {ammunition: bolt}}
  venom: {modifier: {lasts: 1s, on_loss: {damage: 1000}}}
  balm: {modifier: {lasts: 1s}}
  gunboat: {extends: jeep, weapons: {slots: [{weapon: gun}, {weapon: gun, trigger: alt_fire}, {weapon: cannon}]}}
  gun: {weapon: {ammunition: dart, range: 100, traverse: 90, magazine: 60, cooldown: 1s, reload: 1s}}
  cannon: {extends: gun, weapon: {magazine: 5}}
  mortar: {extends: gun, weapon: {magazine: 2}}
`

func newLists(t *testing.T) *rig {
	t.Helper()
	return rigFor(t, load(t, "lists", listRules), sim.Setup{})
}

// changeRules restores the battle under listRules with some texts replaced. It also adds a first
// kind, which renumbers all of the others.
func (r *rig) changeRules(oldNew ...string) {
	r.Helper()
	change := strings.NewReplacer(append(oldNew, "kinds:\n", "kinds:\n  first: {}\n")...)
	r.restore(load(r.T, "lists", change.Replace(listRules)))
}

func (r *rig) wantFields(id sim.ID, want map[string]int64) {
	r.Helper()
	for name, value := range want {
		if got := r.field(id, name); got != value {
			r.Errorf("%s is %d, want %d", name, got, value)
		}
	}
}

func TestCountsStayWithTheirItemsUnderChangedRules(t *testing.T) {
	r := newLists(t)
	hero := r.place("hero", player, 500, 500).ID
	dart, _ := r.rules.Kind("dart")
	components.InventoriesOf(r.World).Add(hero, dart, 2)
	r.changeRules("[{kind: stone, start: 3, most: 9}, {kind: dart, start: 5, most: 9}, {kind: nut, start: 1, most: 9}]",
		"[{kind: dart, most: 9}, {kind: bolt, start: 4, most: 9}, {kind: stone, most: 9}]", "  nut: {}\n", "")
	r.wantFields(hero, map[string]int64{"inventory.0.count": 7, "inventory.1.count": 4, "inventory.2.count": 3})
}

func TestAModifierKeepsItsStateUnderChangedRules(t *testing.T) {
	for by, kills := range map[string]int64{"[balm, venom]": 1, "[balm]": 0} {
		r := newLists(t)
		hero := r.place("hero", player, 500, 500).ID
		venom, _ := r.rules.Kind("venom")
		sim.QueueOf[components.Modify](r.World).Post(components.Modify{Target: hero, Modifier: venom, By: enemy})
		r.run(1)
		r.changeRules("[venom, balm]", by)
		r.wantFields(hero, map[string]int64{
			"modifiable.active":      kills << 1,
			"modifiable.0.until":     0,
			"modifiable.1.until":     kills * (1 + second),
			"modifiable.from.1.seat": kills,
		})
		r.run(second + 1)
		if r.Alive(hero) != (kills == 0) {
			t.Errorf("under %s, the unit is alive: %v", by, r.Alive(hero))
		}
	}
}

func TestTheWeaponInHandStaysThereUnderChangedRules(t *testing.T) {
	for weapons, want := range map[string]int64{"[bow, sling, blowpipe]": 2, "[sling, bow]": 0} {
		r := newLists(t)
		hero := r.place("hero", player, 500, 500)
		blowpipe, _ := r.rules.Kind("blowpipe")
		components.ArmsOf(r.World).Select(hero, blowpipe)
		r.changeRules("[sling, blowpipe]", weapons)
		r.wantFields(hero.ID, map[string]int64{"arsenal.selected": want})
	}
}

func TestAMagazineStaysWithItsWeaponUnderChangedRules(t *testing.T) {
	r := newLists(t)
	boat := r.place("gunboat", player, 500, 500).ID
	r.join()
	r.run(1, "alt_fire")
	r.changeRules("[{weapon: gun}, {weapon: gun, trigger: alt_fire}, {weapon: cannon}]",
		"[{weapon: mortar}, {weapon: cannon}, {weapon: gun}, {weapon: gun}]")
	r.wantFields(boat, map[string]int64{
		"weapons.0.ammo": 2,
		"weapons.1.ammo": 5,
		"weapons.2.ammo": 60,
		"weapons.3.ammo": 59,
	})
}

func TestAChoiceOfVehicleStandsUnderChangedRules(t *testing.T) {
	for units, want := range map[string]string{"[van, jeep, truck]": "truck", "[jeep, van]": "jeep"} {
		r := newLists(t)
		r.join()
		r.chooseVehicle(1)
		r.changeRules("[jeep, truck]", units)
		r.respawn("truck")
		r.wantCount("under "+units, want, 0, 1)
	}
}

func TestSquadsAndGuardsFollowTheirListsUnderChangedRules(t *testing.T) {
	r := newLists(t)
	r.join()
	mule := r.all("mule", 0)[0]
	tower := r.all("tower", 2)[0]
	r.changeRules("[drone, mule]", "[mule, van]", "[hut, tower]", "[tower]")
	r.run(1)
	for kind, want := range map[string]int{"drone": 0, "mule": 1, "van": 1} {
		r.wantCount("in the squad", kind, 0, want)
	}
	r.wantCount("in the camp", "hut", 2, 0)
	if !r.Alive(mule) || !r.Alive(tower) {
		t.Error("a unit that is still listed has been replaced")
	}
}

func TestAWithdrawnSquadFollowsItsListUnderChangedRules(t *testing.T) {
	r := newLists(t)
	r.join()
	r.hurt(r.all("mule", 0)[0], 30, enemy)
	r.run(1)
	r.do(sim.Command{Op: sim.Stand, Generation: 1})
	r.wantCount("while its player is away", "mule", 0, 0)
	r.changeRules("[drone, mule]", "[mule, drone]")
	r.join()
	r.wantCount("on their return", "drone", 0, 1)
	r.wantFields(r.all("mule", 0)[0], map[string]int64{"health.points": 70})
}
