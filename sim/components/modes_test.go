package components_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

const modeRules = `
game: modes
tick: 25ms
modes:
  assault: {seats: 2, map: field, match: assault, team: team, seat: seat}
  defence:
    teams: 1
    unseated_teams: 1
    map: field
    match: defence
    team: team
    seat: seat
    parameters:
      team_size: {default: 2, min: 1, max: 4}
      waves: {default: 2, min: 1, max: 9}
      time_limit: {default: 1m, min: 1s, max: 1m}
maps:
  field:
    size: 2048
    mirror: true
    places:
      - {use: base, team: 0, x: 100, y: 1024}
      - {use: turret, team: 0, x: 300, y: 1024}
      - {use: spawn, team: 0, x: 200, y: 200, radius: 150}
      - {use: capture, x: 1024, y: 1024, radius: 100}
      - {use: entrance, team: 0, x: 1800, y: 200, radius: 150}
kinds:
  assault: {visible: always, match: {time_limit: 1m}, captures: {kind: flag}}
  defence:
    visible: always
    match: {holder: 0}
    waves:
      first: 2s
      pause: 1s
      patience: 10s
      spacing: 500ms
      for_seats: 2
      list: [{units: {kind: car, count: 2}}, {units: [{kind: car}, {kind: van}]}]
  team: {visible: always, score: {per_structure: 10}, garrison: {base: keep, turrets: tower}}
  seat: {visible: always, record: {},
         spawner: {units: [jeep, truck], delay: 2s, swap: 1s, squad: mule, squad_delay: 5s}}
  flag: {visible: always, capture_point: {takes: 2s, points: 3, every: 1s}}
  tower: {body: {length: 20, width: 20, height: 20}, health: {points: 50}}
  keep: {extends: tower, health: {points: 500}}
  car:
    body: {length: 20, width: 10, height: 10, mass: 1000}
    controls: {}
    tracks: {speed: 100, reverse: 50, acceleration: 100, turning: 90}
    health: {points: 100}
  van: {extends: car}
  jeep: {extends: car}
  truck: {extends: car}
  mule: {extends: car}
`

func newMode(t *testing.T, mode string, parameters map[string]string) *rig {
	t.Helper()
	r := rigFor(t, load(t, "modes", modeRules), sim.Setup{Mode: mode, Parameters: parameters})
	r.next = []sim.Command{{Op: sim.Sit, Generation: 1}}
	return r
}

// all returns a team's objects of a kind.
func (r *rig) all(kind string, team int16) (ids []sim.ID) {
	for _, o := range r.Inspect() {
		if o.Kind == kind && r.Party(o.ID).Team == team {
			ids = append(ids, o.ID)
		}
	}
	return ids
}

func (r *rig) wantCount(when, kind string, team int16, want int) {
	r.Helper()
	if got := len(r.all(kind, team)); got != want {
		r.Fatalf("%s, team %d has %d of %s, want %d", when, team, got, kind, want)
	}
}

func (r *rig) wantWinner(want int) protocol.Result {
	r.Helper()
	result, over := r.Result()
	if !over || result.Winner != want {
		r.Fatalf("at tick %d the result is %v (over: %v), want the winner %d", r.Tick(), result, over, want)
	}
	return result
}

func (r *rig) wantUndecided() {
	r.Helper()
	if result, over := r.Result(); over {
		r.Fatalf("the battle is over by tick %d: %v", r.Tick(), result)
	}
}

func (r *rig) chooseVehicle(vehicle int32) {
	input := protocol.Input{
		Seq:       r.input.Seq + 1,
		IsCommand: true,
		Command:   uint32(r.schema.Command("choose")),
		Args:      []int32{vehicle},
	}
	r.next = append(r.next, sim.Command{Generation: 1, Input: input})
	r.run(1)
}

func TestAChoiceOfVehicleAppliesAtOnceOnlyJustAfterSpawning(t *testing.T) {
	r := newMode(t, "assault", nil)
	r.run(1)
	r.wantCount("at the start", "jeep", 0, 1)
	r.chooseVehicle(2)
	r.wantCount("after choosing what is not offered", "jeep", 0, 1)

	r.run(second / 2)
	r.chooseVehicle(1)
	r.wantCount("after an early choice", "truck", 0, 1)
	r.wantCount("after an early choice", "jeep", 0, 0)

	r.run(second / 2)
	r.chooseVehicle(0)
	r.wantCount("a second after the first spawn", "truck", 0, 1)
	r.hurt(r.all("truck", 0)[0], 100, enemy)
	r.run(1 + 2*second)
	r.wantCount("after the next spawn", "jeep", 0, 1)

	r.hurt(r.all("jeep", 0)[0], 1, enemy)
	r.run(1)
	r.chooseVehicle(1)
	r.wantCount("when hurt", "jeep", 0, 1)
	if deaths := r.field(r.all("seat", 0)[0], "record.deaths"); deaths != 1 {
		t.Errorf("%d deaths are counted, want the one that was no swap", deaths)
	}
}

func TestASquadIsReplacedAfterItsOwnDelay(t *testing.T) {
	r := newMode(t, "assault", nil)
	r.run(1)
	mule := r.all("mule", 0)[0]
	if r.Party(mule) != player {
		t.Fatalf("the squad belongs to %v", r.Party(mule))
	}
	r.hurt(mule, 100, enemy)
	r.run(5 * second)
	r.wantCount("a tick early", "mule", 0, 0)
	r.run(1)
	r.wantCount("after 5 s", "mule", 0, 1)
}

func TestAnAssaultEndsWhenABaseFalls(t *testing.T) {
	r := newMode(t, "assault", nil)
	r.run(1)
	r.hurt(r.all("tower", 1)[0], 50, player)
	r.hurt(r.all("jeep", 1)[0], 100, player)
	r.hurt(r.all("keep", 1)[0], 499, player)
	r.run(1)
	r.wantUndecided()
	r.hurt(r.all("keep", 1)[0], 1, player)
	r.run(1)
	result := r.wantWinner(0)
	want := map[string]int32{"kills": 1, "deaths": 0, "damage": 50 + 100 + 500, "structures": 2, "captures": 0}
	if !slices.Equal(result.Scores, []int32{10 + 1 + 10, 0}) || !maps.Equal(result.Seats[0], want) ||
		result.Seats[1]["deaths"] != 1 {
		t.Errorf("the result is %v", result)
	}
}

func TestBasesThatFallTogetherMakeADraw(t *testing.T) {
	r := newMode(t, "assault", nil)
	r.hurt(r.all("keep", 0)[0], 500, enemy)
	r.hurt(r.all("keep", 1)[0], 500, player)
	r.run(1)
	r.wantWinner(protocol.Draw)
}

func TestAPointIsTakenByWhoeverStandsOnItAlone(t *testing.T) {
	r := newMode(t, "assault", nil)
	flag := r.all("flag", sim.Nobody)[0]
	want := func(when string, holder, progress int64) {
		t.Helper()
		h := r.field(flag, "capture_point.holder")
		p := r.field(flag, "capture_point.progress")
		if h != holder || p != progress {
			t.Fatalf("%s, the holder is %d and the progress %d", when, h, p)
		}
	}
	r.place("car", player, 1024+90, 1024)
	r.place("car", enemy, 1024-110, 1024)
	r.place("tower", enemy, 1024, 1024)
	r.run(second)
	want("with only a hostile structure on it", -1, second)
	rival := r.place("car", enemy, 1024, 1024+60)
	r.run(second)
	want("while contested", -1, second)
	r.Remove(rival.ID)
	r.run(1 + second)
	want("after 2 s alone", 0, 0)

	// It was taken at 3 s and a tick, so it has paid 56 times when the minute is up.
	r.run(57*second - 1)
	if result := r.wantWinner(0); result.Scores[0] != 56*3 || result.Seats[0]["captures"] != 1 {
		t.Errorf("the result is %v", result)
	}
}

func (r *rig) destroyWave() {
	for _, id := range slices.Concat(r.all("car", 1), r.all("van", 1)) {
		r.hurt(id, 100, player)
	}
	r.run(1)
}

func TestDefendersWinByDestroyingEveryWave(t *testing.T) {
	r := newMode(t, "defence", nil)
	r.run(2*second - 1)
	r.wantCount("with both seats on one side", "seat", 0, 2)
	r.wantCount("though the map has a place for it", "keep", 1, 0)
	r.wantCount("before the first wave", "car", 1, 0)
	r.run(second / 2)
	r.wantCount("as it enters", "car", 1, 1)
	r.run(second)
	r.wantCount("once it has entered", "car", 1, 2)

	r.destroyWave()
	r.run(second - 1)
	r.wantCount("in the pause", "car", 1, 0)
	r.run(1)
	r.wantCount("after it", "car", 1, 1)
	r.destroyWave()
	r.wantUndecided()
	r.run(second)
	r.wantCount("at the end of the second wave", "van", 1, 1)
	r.destroyWave()
	if result := r.wantWinner(0); !slices.Equal(result.Scores, []int32{4, 0}) || result.Seats[0]["kills"] != 4 {
		t.Errorf("the result is %v", result)
	}
}

func TestWavesGrowWithTheSeatsAndDoNotWaitForEver(t *testing.T) {
	r := newMode(t, "defence", map[string]string{"team_size": "3", "waves": "3"})
	r.run(12 * second)
	r.wantCount("with 2 for 2 seats", "car", 1, 3)
	r.run(30 * second)
	r.wantCount("with 1½ rounded up, in the last wave and its repeat", "van", 1, 4)

	r.hurt(r.all("keep", 0)[0], 500, sim.Party{Team: 1, Seat: sim.Nobody})
	r.run(1)
	r.wantWinner(1)
}

func TestDefendersWinByHoldingOut(t *testing.T) {
	r := newMode(t, "defence", map[string]string{"time_limit": "5s"})
	r.hurt(r.all("tower", 0)[0], 50, sim.Party{Team: 1, Seat: sim.Nobody})
	r.run(5*second - 1)
	r.wantUndecided()
	r.run(1)
	if result := r.wantWinner(0); !slices.Equal(result.Scores, []int32{0, 10}) {
		t.Errorf("the scores are %v", result.Scores)
	}
}
