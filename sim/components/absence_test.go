package components_test

import (
	"maps"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/ai"
	"github.com/fogline/fogline/sim/components"
)

const absenceRules = `
game: absence
tick: 25ms
modes:
  bot:
    map: field
    match: match
    team: team
    seat: seat
    kit: optional
    parameters:
      teams: {default: 2, min: 2, max: 4}
      team_size: {default: 1, min: 1, max: 2}
      bots: {default: on}
  idle: {seats: 2, map: field, match: match, team: team, seat: seat, absence: {units: idle}}
  withdrawn: {seats: 2, map: field, match: match, team: team, seat: seat, kit: optional,
              absence: {units: withdrawn, linger: 2s}}
maps:
  field: {size: 2048}
behaviours:
  roam: {scout: {}}
kinds:
  match: {visible: always, match: {time_limit: 1m}}
  team: {visible: always, score: {}}
  seat: {visible: always, record: {}, spawner: {units: [jeep, truck], keep: true, delay: 3s, squad: mule}}
  jeep:
    body: {length: 20, width: 10, height: 10, mass: 1000}
    controls: {}
    tracks: {speed: 100, reverse: 50, acceleration: 100, drag: 400, turning: 180}
    health: {points: 100}
    bot: {behaviour: roam}
  truck: {extends: jeep}
  mule: {extends: jeep, controls: {escort: true}}
`

func loadWithBots(t *testing.T, game, text string) *sim.Rules {
	t.Helper()
	rules, err := sim.Load(sim.Game{Name: game, Components: append(components.Stock(), ai.Stock()...)},
		fstest.MapFS{"rules.yaml": {Data: []byte(text)}})
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func newAbsence(t *testing.T, mode string, parameters map[string]string) *rig {
	t.Helper()
	return rigFor(t, loadWithBots(t, "absence", absenceRules), sim.Setup{Mode: mode, Parameters: parameters})
}

func (r *rig) disconnect() { r.do(sim.Command{Op: sim.Stand, Generation: 1}) }

// body returns the body of team 0's only object of a kind.
func (r *rig) body(kind string) components.Body {
	r.Helper()
	r.wantCount("on looking for it", kind, 0, 1)
	return r.bodies.Get(r.all(kind, 0)[0]).State
}

func TestAnAbsentPlayersUnitsAreDrivenOrStandIdle(t *testing.T) {
	for mode, wantMoves := range map[string]bool{"bot": true, "idle": false} {
		r := newAbsence(t, mode, nil)
		r.join()
		r.disconnect()
		jeep, mule := r.body("jeep"), r.body("mule")
		r.run(5 * second)
		if moved := r.body("jeep").At != jeep.At; moved != wantMoves || (r.body("mule").At != mule.At) != wantMoves {
			t.Errorf("%s: the driven unit moved: %v, and the escort went from %v to %v",
				mode, moved, mule.At, r.body("mule").At)
		}
		if away := r.Away(0); away != 5*second {
			t.Errorf("%s: the player has been away for %d ticks", mode, away)
		}
	}
}

func TestAWithdrawnUnitLingersAndComesBackAsItWas(t *testing.T) {
	r := newAbsence(t, "withdrawn", nil)
	r.join()
	r.run(second, "forward", "left")
	r.disconnect()
	r.run(2*second - 1)
	r.hurt(r.all("jeep", 0)[0], 30, enemy)
	r.hurt(r.all("mule", 0)[0], 60, enemy)
	left := r.body("jeep")
	r.run(1)
	r.wantCount("after lingering", "jeep", 0, 0)
	r.wantCount("after lingering", "mule", 0, 0)
	r.run(10 * second)
	r.restore(r.rules)

	r.join("truck")
	if back := r.body("jeep"); back.At != left.At || back.Heading != left.Heading {
		t.Errorf("it left from %+v, and came back to %+v", left, back)
	}
	jeep := r.field(r.all("jeep", 0)[0], "health.points")
	mule := r.field(r.all("mule", 0)[0], "health.points")
	if deaths := r.field(r.all("seat", 0)[0], "record.deaths"); jeep != 70 || mule != 40 || deaths != 0 {
		t.Errorf("they have %d and %d points, and the seat %d deaths", jeep, mule, deaths)
	}
}

func TestAnUnhurtUnitComesBackAsWhatItsPlayerHasEquippedSince(t *testing.T) {
	r := newAbsence(t, "withdrawn", nil)
	r.join("jeep")
	r.disconnect()
	left := r.body("jeep")
	r.run(5 * second)
	r.join("truck")
	if back := r.body("truck"); back.At != left.At {
		t.Errorf("it left from %v, and came back to %v", left.At, back.At)
	}
}

func TestLeavingDoesNotShortenTheWaitAfterADeath(t *testing.T) {
	r := newAbsence(t, "withdrawn", nil)
	r.join()
	r.disconnect()
	r.hurt(r.all("jeep", 0)[0], 100, enemy)
	r.run(3*second - 1)
	r.join()
	r.wantCount("a tick early", "jeep", 0, 0)
	r.run(1)
	r.wantCount("3 s after the death", "jeep", 0, 1)
}

func TestWithoutBotsOnlySeatsThatAreHeldHaveUnits(t *testing.T) {
	r := newAbsence(t, "bot", map[string]string{"bots": "off"})
	r.run(second)
	r.wantCount("with nobody", "jeep", 0, 0)
	r.join()
	r.do(sim.Command{Op: sim.Quit})
	r.disconnect()
	r.run(second)
	r.wantCount("while the seat is held", "jeep", 0, 1)
	r.wantCount("in the empty seat", "jeep", 1, 0)
	r.do(sim.Command{Op: sim.Quit})
	r.wantCount("once it is given up", "jeep", 0, 0)
}

func TestAForfeitIsFinalAndInTheResult(t *testing.T) {
	r := newAbsence(t, "bot", map[string]string{"team_size": "2"})
	r.join()
	r.do(sim.Command{Op: sim.Forfeit})
	r.restore(r.rules)
	r.do(sim.Command{Op: sim.Sit, Generation: 2, Holder: 7})
	r.wantUndecided()
	if r.Attendance(0) != sim.ByBot || !r.Forfeited(0) {
		t.Fatalf("after the forfeit the seat's attendance is %d", r.Attendance(0))
	}
	r.do(sim.Command{Op: sim.Concede, Seat: 2})
	result := r.wantWinner(1)
	want := maps.Clone(result.Seats[2])
	want[protocol.Forfeited]++
	if want[protocol.Forfeited] != 1 || !maps.Equal(result.Seats[0], want) {
		t.Errorf("the seats' statistics are %v", result.Seats)
	}
}

func TestTeamsThatConcedeTogetherDraw(t *testing.T) {
	r := newAbsence(t, "bot", nil)
	r.do(sim.Command{Op: sim.Concede}, sim.Command{Op: sim.Concede, Seat: 1})
	r.wantWinner(protocol.Draw)
}

func TestATeamThatConcedesLeavesTheFieldAndCannotWinOnPoints(t *testing.T) {
	r := newAbsence(t, "bot", map[string]string{"teams": "3"})
	awards := sim.QueueOf[components.Award](r.World)
	awards.Post(components.Award{Team: 0, Points: 9})
	awards.Post(components.Award{Team: 2, Points: 1})
	r.run(1)
	r.do(sim.Command{Op: sim.Concede})
	r.wantUndecided()
	r.wantCount("after conceding", "jeep", 0, 0)
	r.run(60 * second)
	r.wantWinner(2)
}

func TestOnlyTheTeamsThatTieForFirstShareADraw(t *testing.T) {
	for _, c := range []struct {
		points []int32
		tied   []int
	}{
		{[]int32{1, 5, 3, 5}, []int{1, 3}},
		{[]int32{2, 2, 2, 0}, []int{0, 1, 2}},
		{[]int32{0, 0, 0, 0}, nil},
	} {
		// The match component ends one battle. The other ends as a studio's own component would end it.
		for _, byMatch := range []bool{true, false} {
			r := newAbsence(t, "bot", map[string]string{"teams": "4", "bots": "off"})
			for team, points := range c.points {
				sim.QueueOf[components.Award](r.World).Post(components.Award{Team: int16(team), Points: points})
			}
			r.run(1)
			if byMatch {
				r.run(60 * second)
			} else {
				r.Finish(protocol.Draw)
			}
			r.restore(r.rules)
			if result := r.wantWinner(protocol.Draw); !slices.Equal(result.Tied, c.tied) {
				t.Errorf("with the points %v, the teams %v are tied, want %v", c.points, result.Tied, c.tied)
			}
		}
	}
}
