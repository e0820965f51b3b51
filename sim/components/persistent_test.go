package components_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
)

const persistentRules = `
game: endless
tick: 25ms
modes:
  world:
    persistent: {}
    absence: {units: withdrawn, linger: 1s}
    seats: 4
    unseated_teams: 1
    objects_per_seat: 20
    map: field
    match: match
    team: team
    seat: seat
maps:
  field:
    size: 2048
    objects: {kind: den, at: {x: 1500, y: 1500}}
    places:
      - {use: spawn, team: 0, x: 192, y: 192, radius: 1}
      - {use: capture, x: 1000, y: 200, radius: 100}
kinds:
  match: {visible: always, match: {time_limit: 1s}, captures: {kind: flag}}
  team: {visible: always, explorer: {chart: chart}}
  seat:
    visible: always
    record: {}
    spawner: {units: [jeep, truck], keep: true, delay: 10s, swap: 1s}
    builder: {offers: [{kind: shed, cost: 10}], funds: 100, income: 1, rent: 5, payday: 1s, limit: 2, replace: true,
              reach: 0, cooldown: 0}
  chart: {chart: {}}
  flag: {visible: always, capture_point: {takes: 25ms}}
  den: {camp: {guards: [truck, hut], replace: 5s, shy: 300}}
  hut: {visible: remembered, body: {length: 20, width: 20, height: 20}, health: {points: 100}}
  shed: {extends: hut, workshop: {radius: 100, repair: 10}}
  jeep:
    body: {length: 20, width: 10, height: 10, mass: 1000}
    controls: {}
    tracks: {speed: 100, reverse: 50, acceleration: 100, turning: 180}
    health: {points: 100}
    sight: {range: 150}
  truck: {extends: jeep}
  tower: {extends: hut, sight: {range: 300}}
`

func newPersistent(t *testing.T) *rig {
	t.Helper()
	r := rigFor(t, load(t, "endless", persistentRules), sim.Setup{})
	r.join()
	return r
}

func (r *rig) buildShed(x, y int32) {
	input := protocol.Input{
		Seq:       r.input.Seq + 1,
		IsCommand: true,
		Command:   uint32(r.schema.Command("place")),
		Args:      []int32{0, x, y, 0},
	}
	r.do(sim.Command{Generation: 1, Input: input})
}

func (r *rig) ownSeat(field string) int64 {
	r.Helper()
	seats := r.all("seat", 0)
	return r.field(seats[slices.IndexFunc(seats, func(id sim.ID) bool { return r.Party(id) == player })], field)
}

// explored returns the squares that a team's client is told of.
func (r *rig) explored(team int) (squares []int) {
	var view protocol.View
	r.frame.View(team, &view)
	for _, o := range view.Objects {
		if fields := r.schema.Kinds[o.Kind].Fields; r.schema.Kinds[o.Kind].Name == "chart" {
			for bit := range 30 {
				if o.Values[fields.Index("chart.explored")]>>bit&1 == 1 {
					squares = append(squares, int(o.Values[fields.Index("chart.first")])+bit)
				}
			}
		}
	}
	slices.Sort(squares)
	return squares
}

func TestAnAbsentResidentKeepsEverythingAndEarnsNothing(t *testing.T) {
	r := newPersistent(t)
	r.buildShed(600, 600)
	r.disconnect()
	r.run(second)
	funds := r.ownSeat("builder.funds")
	r.run(10 * second)
	r.wantUndecided()
	r.wantCount("with the resident away, and no bots", "jeep", 0, 0)
	r.restore(r.rules)
	r.do(sim.Command{Op: sim.Sit, Generation: 2, Holder: 7})
	r.wantCount("on returning", "jeep", 0, 1)
	now := r.ownSeat("builder.funds")
	standing := r.ownSeat("builder.standing")
	if funds != 91 || now != funds || standing != 1 {
		t.Errorf("left with %d, and came back to %d and %d structures", funds, now, standing)
	}
}

func TestANewResidentStartsAfresh(t *testing.T) {
	r := newPersistent(t)
	r.buildShed(600, 600)
	r.run(second, "forward")
	r.hurt(r.all("jeep", 0)[0], 50, enemy)
	r.disconnect()
	r.run(2 * second)
	r.do(sim.Command{Op: sim.Sit, Generation: 2, Holder: 8, Vehicle: "truck"})
	r.wantCount("of the last resident's", "shed", 0, 0)
	r.wantCount("with one replaced", "seat", 0, 2)
	r.near("the new vehicle's x", inPx(r.body("truck").At.X), 192, 1)
	funds := r.ownSeat("builder.funds")
	health := r.field(r.all("truck", 0)[0], "health.points")
	if funds != 100 || health != 100 {
		t.Errorf("the newcomer has %d funds and %d health", funds, health)
	}
}

func TestAResidentCannotGetHomeByAskingForAnotherVehicle(t *testing.T) {
	r := newPersistent(t)
	r.run(2*second, "forward")
	r.do(sim.Command{Op: sim.Sit, Generation: 2, Holder: 7, Vehicle: "truck"})
	r.wantCount("on joining again at once", "jeep", 0, 1)
}

func TestATeamAloneLearnsWhatItHasExploredAndNeverForgets(t *testing.T) {
	r := newPersistent(t)
	r.run(second)
	home := []int{1, 16, 17, 18, 33} // The square at 192,192 and its four neighbours, of 16 in a row.
	if own, other := r.explored(0), r.explored(1); !slices.Equal(own, home) || other != nil {
		t.Fatalf("team 0 has explored %v, and team 1 %v", own, other)
	}
	scout := r.place("jeep", ally, 1984, 1984)
	r.run(second)
	r.Remove(scout.ID)
	r.disconnect()
	r.run(second)
	r.restore(r.rules)
	r.join()
	r.run(second)
	if own := r.explored(0); !slices.Equal(own, append(home, 239, 254, 255)) {
		t.Errorf("team 0 has explored %v", own)
	}
	r.wantCount("for the first two runs of squares and the last two", "chart", 0, 4)
}

func TestACampRespawnsGuardsUnlessAnEnemyIsNear(t *testing.T) {
	r := newPersistent(t)
	r.wantCount("at the start", "hut", 2, 1)
	r.hurt(r.all("truck", 2)[0], 100, player)
	r.run(5 * second)
	r.wantCount("a tick early", "truck", 2, 0)
	r.run(1)
	r.wantCount("after 5 s", "truck", 2, 1)

	post := r.place("hut", ally, 1500, 1210)
	r.hurt(r.all("truck", 2)[0], 100, player)
	r.run(10 * second)
	r.wantCount("while it is held", "truck", 2, 0)
	r.Remove(post.ID)
	r.run(1 + second)
	r.wantCount("once it is not", "truck", 2, 1)
}

func TestAWorkshopRepairsFriendsNearby(t *testing.T) {
	r := newPersistent(t)
	shed := r.place("shed", ally, 600, 600)
	want := map[*components.BodyRow]int64{
		r.place("jeep", ally, 690, 600):  70,
		r.place("jeep", ally, 600, 710):  50,
		r.place("jeep", enemy, 550, 600): 50,
		shed:                             50,
	}
	for body := range want {
		r.hurt(body.ID, 50, sim.Neutral)
	}
	r.run(2 * second)
	for body, points := range want {
		if got := r.field(body.ID, "health.points"); got != points {
			t.Errorf("the object at %v has %d points, want %d", body.State.At, got, points)
		}
	}
}

func TestAClaimPaysRentAndTheOldestStructureMakesWay(t *testing.T) {
	r := newPersistent(t)
	r.place("jeep", ally, 1000, 200)
	r.buildShed(600, 600)
	oldest := r.all("shed", 0)[0]
	r.buildShed(700, 600)
	r.buildShed(800, 600)
	r.run(2 * second)
	r.wantCount("with a limit of 2", "shed", 0, 2)
	if funds := r.ownSeat("builder.funds"); r.Alive(oldest) || funds != 100-30+2*(1+5) {
		t.Errorf("the oldest stands: %v, and the funds are %d", r.Alive(oldest), funds)
	}
}

func TestARenewalResetsCountersAndKeepsTimers(t *testing.T) {
	r := newPersistent(t)
	for range 200 {
		r.Remove(r.place("jeep", ally, 900, 900).ID)
		passer := r.place("jeep", ally, 900, 900)
		r.run(4)
		r.Remove(passer.ID)
	}
	tower := r.place("tower", ally, 1500, 1300)
	r.run(1)
	r.Remove(tower.ID)
	r.hurt(r.all("jeep", 0)[0], 100, enemy)
	r.run(second)
	before := r.view()
	age := r.Age()

	renewed, err := r.Renewed()
	if err != nil {
		t.Fatal(err)
	}
	r.World = renewed
	r.run(1)
	after := r.view()
	if r.Age() > age/3 || after.Objects[len(after.Objects)-1].ID != uint32(len(after.Objects)) {
		t.Fatalf("the age went from %d to %d, and the team knows %v", age, r.Age(), after.Objects)
	}
	hut, _ := r.rules.Kind("hut")
	same := func(a, b protocol.Object) bool { return a.Kind == b.Kind && slices.Equal(a.Values, b.Values) }
	remembered := slices.ContainsFunc(after.Objects, func(o protocol.Object) bool {
		return o.Kind == int(hut) && o.Values[0] == 1
	})
	// The first object is the match, whose end has moved.
	if !remembered || !slices.EqualFunc(before.Objects[1:], after.Objects[1:], same) {
		t.Errorf("the team knew %v, and now knows %v", before.Objects, after.Objects)
	}
	r.run(9*second - 1)
	r.wantCount("a tick before the wait is over", "jeep", 0, 0)
	r.run(1)
	r.wantCount("10 s after the death", "jeep", 0, 1)
}

func TestAPersistentBattleAcceptsOnlyCompatibleRules(t *testing.T) {
	r := newPersistent(t)
	r.hurt(r.all("jeep", 0)[0], 30, enemy)
	r.disconnect()
	r.run(2 * second)
	for want, change := range map[string]*strings.Replacer{
		"no persistent mode":       strings.NewReplacer("    persistent: {}\n", ""),
		"tick is 25 ms":            strings.NewReplacer("tick: 25ms", "tick: 20ms"),
		"no longer have that kind": strings.NewReplacer("jeep", "car"),
	} {
		_, err := r.Under(load(t, "endless", change.Replace(persistentRules)))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	tougher := load(t, "endless", strings.NewReplacer(
		"kinds:\n", "kinds:\n  first: {}\n",
		"    health: {points: 100}\n", "    health: {points: 500}\n",
	).Replace(persistentRules))
	world, err := r.Under(tougher)
	if err != nil {
		t.Fatal(err)
	}
	r.World = world
	r.schema = &world.Scene().Schema
	r.join()
	if health := r.field(r.all("jeep", 0)[0], "health.points"); health != 470 {
		t.Errorf("the vehicle came back with %d points", health)
	}
}
