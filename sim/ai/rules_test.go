package ai_test

import (
	"testing"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

func TestFindHostileGoesByWhatTheTeamSees(t *testing.T) {
	r := newRig(t, outcomeTree("find_hostile: {within: 700}"))
	r.place("bot", friend, 500, 500)
	r.place("dummy", friend, 500, 400)
	r.place("dummy", sim.Neutral, 500, 600)
	r.place("dummy", enemy, 1100, 500)
	r.place("dummy", enemy, 1250, 500)
	r.wantOutcome("with hostiles beyond its sight", "fail")
	tower := r.place("tower", friend, 50, 50)
	r.wantOutcome("once a teammate sees them", "pass")
	r.Remove(tower.ID)
	r.wantOutcome("once that is gone", "fail")

	r = newRig(t, outcomeTree("find_hostile: {within: 200}"))
	r.place("bot", friend, 500, 500)
	r.place("dummy", enemy, 710, 500)
	r.wantOutcome("with one in sight but 210 px off", "fail")
}

func TestFindHostilePrefersWhatItCanHitAndThenWhatIsArmed(t *testing.T) {
	for prefer, want := range map[string]int{"nearest": 2, "weakest": 3} {
		r := newRig(t, "{find_hostile: {prefer: "+prefer+"}}")
		r.place("bot", friend, 500, 500)
		r.place("wall", sim.Neutral, 560, 500)
		hostiles := []*body{
			r.place("armed_dummy", enemy, 610, 500),
			r.place("dummy", enemy, 400, 500),
			r.place("armed_dummy", enemy, 500, 700),
			r.place("armed_dummy", enemy, 500, 250),
		}
		r.hurt(hostiles[3], 100)
		r.run(4 * second)
		for i, damageTaken := range []int64{
			r.damageTaken(hostiles[0]),
			r.damageTaken(hostiles[1]),
			r.damageTaken(hostiles[2]),
			r.damageTaken(hostiles[3]) - 100,
		} {
			if damageTaken > 0 != (i == want) {
				t.Errorf("%s: hostile %d lost %d", prefer, i, damageTaken)
			}
		}
	}
}

func TestCanHitNeedsRangeAndALineOfFire(t *testing.T) {
	r := newRig(t, "{find_hostile: {}, then: "+outcomeTree("can_hit: {}")+"}")
	r.place("bot", friend, 500, 500)
	r.place("dummy", enemy, 810, 500)
	r.wantOutcome("at 310 px", "fail")
	r.place("dummy", enemy, 780, 550)
	r.wantOutcome("at 284 px", "pass")
	r.place("wall", sim.Neutral, 600, 500)
	r.wantOutcome("behind a wall", "fail")
}

func TestFollowTargetClosesToItsShareOfTheRange(t *testing.T) {
	r := newRig(t, "{find_hostile: {}, pass: {follow_target: {closer: 80%, restless: 0}}}")
	bot := r.place("bot", friend, 500, 500)
	target := r.place("dummy", enemy, 980, 500)
	r.run(6 * second)
	// It stops at the first decision within 240 px: up to a second's drive nearer, and 18 px to brake.
	r.wantAt("after closing", bot, 980, 500, 240-120-18, 240)
	before := r.damageTaken(target)
	r.run(5 * second)
	if r.damageTaken(target)-before != 50 || bot.State.Moving() {
		t.Errorf("want it standing, and 5 hits in 5 s; the target lost %d", r.damageTaken(target)-before)
	}
}

func TestFollowTargetGoesRoundCover(t *testing.T) {
	r := newRig(t, "{find_hostile: {}, pass: {follow_target: {restless: 0}}}")
	bot := r.place("bot", friend, 500, 500)
	target := r.place("dummy", enemy, 700, 500)
	r.place("wall", sim.Neutral, 600, 500)
	r.run(8 * second)
	if r.damageTaken(target) == 0 {
		t.Error("the target is unhurt")
	}
	r.wantAt("to see past the wall's end", bot, 500, 500, 128, 400)
}

func TestARestlessBotShiftsAcrossTheLineOfFire(t *testing.T) {
	r := newRig(t, "{find_hostile: {}, pass: {follow_target: {restless: 100%, sidestep: 100}}}")
	bot := r.place("bot", friend, 500, 500)
	r.place("dummy", enemy, 500, 300)
	r.run(5 * second / 2)
	if x, y := position(bot); x < 560 || y < 440 || y > 510 {
		t.Errorf("it is at %.0f,%.0f, want it further along x, which it faces", x, y)
	}
}

func TestRetreatFallsBackUntilTheTargetIsLost(t *testing.T) {
	r := newRig(t, "{find_hostile: {}, pass: {retreat: {distance: 300}}}")
	bot := r.place("bot", friend, 1000, 500)
	r.place("dummy", enemy, 800, 500)
	r.run(12 * second)
	// Its last decision with the target in sight was from 380 to 500 px off, and it stops up to its radius short.
	r.wantAt("in the end", bot, 800, 500, 380+300-18, 500+300)
	if _, y := position(bot); y < 480 || y > 520 {
		t.Errorf("it strayed to y = %.0f", y)
	}
}

func TestDefendKeepsToTheBaseAndMeetsIntruders(t *testing.T) {
	r := newRig(t, "{find_hostile: {within: 2000}, then: {defend: {radius: 400, patrol: 0}}}")
	bot := r.place("bot", friend, 300, 1000)
	far := r.place("dummy", enemy, 1100, 1700)
	r.place("tower", friend, 50, 50)
	r.run(12 * second)
	r.wantAt("with nobody near the base", bot, 300, 1700, 0, 200+18)
	intruder := r.place("armed_dummy", enemy, 680, 1700)
	r.run(8 * second)
	if r.damageTaken(intruder) == 0 || r.damageTaken(far) > 0 {
		t.Errorf("the intruder lost %d and the one outside %d", r.damageTaken(intruder), r.damageTaken(far))
	}
	r.wantAt("while it fights", bot, 300, 1700, 0, 400)
}

func TestAssaultRazesTheEnemyBaseAndThenFails(t *testing.T) {
	r := newRig(t, outcomeTree("assault: {}"))
	bot := r.place("bot", friend, 900, 1700)
	own := r.place("keep", friend, 300, 1700).ID
	theirs := r.place("keep", enemy, 1700, 1700).ID
	r.wantOutcome("on the way", "pass")
	r.run(15 * second)
	if r.Alive(theirs) || !r.Alive(own) {
		t.Error("want the enemy's keep destroyed, and no other")
	}
	r.wantAt("having looked for more", bot, 1700, 1700, 0, 100)
	r.wantOutcome("with no base left", "fail")
}

func TestScoutRoamsALegAtATime(t *testing.T) {
	r := newRig(t, "{scout: {within: 1000}}")
	bot := r.place("bot", friend, 1000, 1000)
	visited := map[[2]int]bool{}
	for range 120 {
		r.run(second)
		x, y := position(bot)
		visited[[2]int{int(x) / 512, int(y) / 512}] = true
	}
	if len(visited) < 8 {
		t.Errorf("in 2 minutes it has been to %d of the map's 16 squares", len(visited))
	}
}

func TestStopEndsAJourney(t *testing.T) {
	r := newRig(t, "{hurt: {below: 100%}, pass: {stop: {}}, fail: {assault: {}}}")
	bot := r.place("bot", friend, 300, 1700)
	r.run(2 * second)
	if !bot.State.Moving() {
		t.Fatal("it never set out")
	}
	r.hurt(bot, 1)
	r.run(2 * second)
	if bot.State.Moving() {
		t.Error("it drives on")
	}
}

func TestInvestigateGoesToARadarMarkAndNotToWhatMadeIt(t *testing.T) {
	var ends []space.Vec
	// Both places are in the square from 1280,512 to 1408,640.
	for _, at := range [][2]space.Dist{{1290, 520}, {1400, 630}} {
		r := newRig(t, outcomeTree("investigate: {}"))
		bot := r.place("bot", friend, 300, 576)
		r.place("dummy", enemy, at[0], at[1])
		r.wantOutcome("with no radar", "fail")
		r.place("mast", friend, 50, 50)
		r.wantOutcome("with a mark", "pass")
		r.run(3 * second)
		r.wantAt("after 3 s or 4", bot, 300, 576, 300, 480)
		ends = append(ends, bot.State.At)
	}
	if ends[0] != ends[1] {
		t.Errorf("its way tells where in the square the hostile is: %v", ends)
	}
}

func TestInvestigateGoesToWhereTheTargetWasLost(t *testing.T) {
	r := newRig(t, "{find_hostile: {within: 2000}, fail: {investigate: {}}}")
	bot := r.place("bot", friend, 300, 500)
	target := r.place("dummy", enemy, 1000, 900)
	r.place("tower", friend, 50, 50)
	r.run(2 * second)
	r.Remove(target.ID)
	r.run(10 * second)
	r.wantAt("in the end", bot, 1000, 900, 0, 64)
}

func TestFollowLeaderKeepsNearTheDrivenUnit(t *testing.T) {
	r := newRig(t, outcomeTree("follow_leader: {within: 100}"))
	bot := r.place("bot", player, 300, 500)
	r.wantOutcome("with no leader", "fail")
	r.place("leader", friend, 300, 900)
	r.place("leader", player, 900, 500)
	r.run(8 * second)
	r.wantAt("with one", bot, 900, 500, 60, 100)
}

func TestCaptureTakesTheNearestPointAndThenTheNext(t *testing.T) {
	r := newRig(t, outcomeTree("capture: {}"))
	r.place("bot", friend, 500, 500)
	far := r.spawn("flag", sim.Neutral, 1200, 500, 0)
	near := r.spawn("flag", sim.Neutral, 500, 800, 0)
	holders := func() [2]int64 {
		return [2]int64{r.field(near, "capture_point.holder"), r.field(far, "capture_point.holder")}
	}
	r.run(6 * second)
	if holders() != [2]int64{0, sim.Nobody} {
		t.Errorf("after 6 s the holders are %v", holders())
	}
	r.run(9 * second)
	if holders() != [2]int64{0, 0} {
		t.Errorf("after 15 s the holders are %v", holders())
	}
	r.wantOutcome("with all held", "fail")
}

func TestCollectFetchesOnlyWhatItSeesAndNeeds(t *testing.T) {
	r := newRig(t, outcomeTree("collect: {within: 1000}"))
	bot := r.place("bot", friend, 500, 500)
	r.hurt(r.place("dropper", enemy, 800, 500), 1000)
	unseen := r.spawn("kit", sim.Neutral, 500, 1200, 0)
	r.wantOutcome("while unhurt", "fail")
	r.hurt(bot, 80)
	r.run(8 * second)
	if r.damageTaken(bot) != 80-50 || !r.Alive(unseen) {
		t.Errorf("want the dropped kit taken and no other; it has lost %d", r.damageTaken(bot))
	}
	r.wantOutcome("with the other out of sight", "fail")
}
