package ai_test

import (
	"testing"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

func TestFindHostileGoesByWhatTheTeamSees(t *testing.T) {
	y := newYard(t, verdict("find_hostile: {within: 700}"))
	y.place("bot", friend, 500, 500)
	y.place("dummy", friend, 500, 400)
	y.place("dummy", sim.Neutral, 500, 600)
	y.place("dummy", enemy, 1100, 500)
	y.place("dummy", enemy, 1250, 500)
	y.wantVerdict("with hostiles beyond its sight", "fail")
	tower := y.place("tower", friend, 50, 50)
	y.wantVerdict("once a teammate sees them", "pass")
	y.Remove(tower.ID)
	y.wantVerdict("once that is gone", "fail")

	y = newYard(t, verdict("find_hostile: {within: 200}"))
	y.place("bot", friend, 500, 500)
	y.place("dummy", enemy, 710, 500)
	y.wantVerdict("with one in sight but 210 px off", "fail")
}

func TestFindHostilePrefersWhatItCanHitAndThenWhatIsArmed(t *testing.T) {
	for prefer, want := range map[string]int{"nearest": 2, "weakest": 3} {
		y := newYard(t, "{find_hostile: {prefer: "+prefer+"}}")
		y.place("bot", friend, 500, 500)
		y.place("wall", sim.Neutral, 560, 500)
		hostiles := []*body{
			y.place("armed_dummy", enemy, 610, 500),
			y.place("dummy", enemy, 400, 500),
			y.place("armed_dummy", enemy, 500, 700),
			y.place("armed_dummy", enemy, 500, 250),
		}
		y.hurt(hostiles[3], 100)
		y.run(4 * second)
		for i, lost := range []int64{y.lost(hostiles[0]), y.lost(hostiles[1]), y.lost(hostiles[2]), y.lost(hostiles[3]) - 100} {
			if lost > 0 != (i == want) {
				t.Errorf("%s: hostile %d lost %d", prefer, i, lost)
			}
		}
	}
}

func TestCanHitNeedsRangeAndALineOfFire(t *testing.T) {
	y := newYard(t, "{find_hostile: {}, then: "+verdict("can_hit: {}")+"}")
	y.place("bot", friend, 500, 500)
	y.place("dummy", enemy, 810, 500)
	y.wantVerdict("at 310 px", "fail")
	y.place("dummy", enemy, 780, 550)
	y.wantVerdict("at 284 px", "pass")
	y.place("wall", sim.Neutral, 600, 500)
	y.wantVerdict("behind a wall", "fail")
}

func TestFollowTargetClosesToItsShareOfTheRange(t *testing.T) {
	y := newYard(t, "{find_hostile: {}, pass: {follow_target: {closer: 80%, restless: 0}}}")
	bot := y.place("bot", friend, 500, 500)
	target := y.place("dummy", enemy, 980, 500)
	y.run(6 * second)
	// It stops at the first decision within 240 px: up to a second's drive nearer, and 18 px to brake.
	y.wantAt("after closing", bot, 980, 500, 240-120-18, 240)
	before := y.lost(target)
	y.run(5 * second)
	if y.lost(target)-before != 50 || bot.State.Moving() {
		t.Errorf("want it standing, and 5 hits in 5 s; the target lost %d", y.lost(target)-before)
	}
}

func TestFollowTargetGoesRoundCover(t *testing.T) {
	y := newYard(t, "{find_hostile: {}, pass: {follow_target: {restless: 0}}}")
	bot := y.place("bot", friend, 500, 500)
	target := y.place("dummy", enemy, 700, 500)
	y.place("wall", sim.Neutral, 600, 500)
	y.run(8 * second)
	if y.lost(target) == 0 {
		t.Error("the target is unhurt")
	}
	y.wantAt("to see past the wall's end", bot, 500, 500, 128, 400)
}

func TestARestlessBotShiftsAcrossTheLineOfFire(t *testing.T) {
	y := newYard(t, "{find_hostile: {}, pass: {follow_target: {restless: 100%, sidestep: 100}}}")
	bot := y.place("bot", friend, 500, 500)
	y.place("dummy", enemy, 500, 300)
	y.run(5 * second / 2)
	if x, down := place(bot); x < 560 || down < 440 || down > 510 {
		t.Errorf("it is at %.0f,%.0f, want it further along x, which it faces", x, down)
	}
}

func TestRetreatFallsBackUntilTheTargetIsLost(t *testing.T) {
	y := newYard(t, "{find_hostile: {}, pass: {retreat: {distance: 300}}}")
	bot := y.place("bot", friend, 1000, 500)
	y.place("dummy", enemy, 800, 500)
	y.run(12 * second)
	// Its last decision with the target in sight was from 380 to 500 px off, and it stops up to its radius short.
	y.wantAt("in the end", bot, 800, 500, 380+300-18, 500+300)
	if _, down := place(bot); down < 480 || down > 520 {
		t.Errorf("it strayed to y = %.0f", down)
	}
}

func TestDefendKeepsToTheBaseAndMeetsIntruders(t *testing.T) {
	y := newYard(t, "{find_hostile: {within: 2000}, then: {defend: {radius: 400, patrol: 0}}}")
	bot := y.place("bot", friend, 300, 1000)
	far := y.place("dummy", enemy, 1100, 1700)
	y.place("tower", friend, 50, 50)
	y.run(12 * second)
	y.wantAt("with nobody near the base", bot, 300, 1700, 0, 200+18)
	intruder := y.place("armed_dummy", enemy, 680, 1700)
	y.run(8 * second)
	if y.lost(intruder) == 0 || y.lost(far) > 0 {
		t.Errorf("the intruder lost %d and the one outside %d", y.lost(intruder), y.lost(far))
	}
	y.wantAt("while it fights", bot, 300, 1700, 0, 400)
}

func TestAssaultRazesTheEnemyBaseAndThenFails(t *testing.T) {
	y := newYard(t, verdict("assault: {}"))
	bot := y.place("bot", friend, 900, 1700)
	own := y.place("keep", friend, 300, 1700).ID
	theirs := y.place("keep", enemy, 1700, 1700).ID
	y.wantVerdict("on the way", "pass")
	y.run(15 * second)
	if y.Alive(theirs) || !y.Alive(own) {
		t.Error("want the enemy's keep destroyed, and no other")
	}
	y.wantAt("having looked for more", bot, 1700, 1700, 0, 100)
	y.wantVerdict("with no base left", "fail")
}

func TestScoutRoamsALegAtATime(t *testing.T) {
	y := newYard(t, "{scout: {within: 1000}}")
	bot := y.place("bot", friend, 1000, 1000)
	visited := map[[2]int]bool{}
	for range 120 {
		y.run(second)
		x, down := place(bot)
		visited[[2]int{int(x) / 512, int(down) / 512}] = true
	}
	if len(visited) < 8 {
		t.Errorf("in 2 minutes it has been to %d of the map's 16 squares", len(visited))
	}
}

func TestStopEndsAJourney(t *testing.T) {
	y := newYard(t, "{hurt: {below: 100%}, pass: {stop: {}}, fail: {assault: {}}}")
	bot := y.place("bot", friend, 300, 1700)
	y.run(2 * second)
	if !bot.State.Moving() {
		t.Fatal("it never set out")
	}
	y.hurt(bot, 1)
	y.run(2 * second)
	if bot.State.Moving() {
		t.Error("it drives on")
	}
}

func TestInvestigateGoesToARadarMarkAndNotToWhatMadeIt(t *testing.T) {
	var ends []space.Vec
	// Both places are in the square from 1280,512 to 1408,640.
	for _, at := range [][2]space.Dist{{1290, 520}, {1400, 630}} {
		y := newYard(t, verdict("investigate: {}"))
		bot := y.place("bot", friend, 300, 576)
		y.place("dummy", enemy, at[0], at[1])
		y.wantVerdict("with no radar", "fail")
		y.place("mast", friend, 50, 50)
		y.wantVerdict("with a mark", "pass")
		y.run(3 * second)
		y.wantAt("after 3 s or 4", bot, 300, 576, 300, 480)
		ends = append(ends, bot.State.At)
	}
	if ends[0] != ends[1] {
		t.Errorf("its way tells where in the square the hostile is: %v", ends)
	}
}

func TestInvestigateGoesToWhereTheTargetWasLost(t *testing.T) {
	y := newYard(t, "{find_hostile: {within: 2000}, fail: {investigate: {}}}")
	bot := y.place("bot", friend, 300, 500)
	target := y.place("dummy", enemy, 1000, 900)
	y.place("tower", friend, 50, 50)
	y.run(2 * second)
	y.Remove(target.ID)
	y.run(10 * second)
	y.wantAt("in the end", bot, 1000, 900, 0, 64)
}

func TestFollowLeaderKeepsNearTheDrivenUnit(t *testing.T) {
	y := newYard(t, verdict("follow_leader: {within: 100}"))
	bot := y.place("bot", player, 300, 500)
	y.wantVerdict("with no leader", "fail")
	y.place("leader", friend, 300, 900)
	y.place("leader", player, 900, 500)
	y.run(8 * second)
	y.wantAt("with one", bot, 900, 500, 60, 100)
}

func TestCaptureTakesTheNearestPointAndThenTheNext(t *testing.T) {
	y := newYard(t, verdict("capture: {}"))
	y.place("bot", friend, 500, 500)
	far := y.spawn("flag", sim.Neutral, 1200, 500, 0)
	near := y.spawn("flag", sim.Neutral, 500, 800, 0)
	holders := func() [2]int64 {
		return [2]int64{y.field(near, "capture_point.holder"), y.field(far, "capture_point.holder")}
	}
	y.run(6 * second)
	if holders() != [2]int64{0, sim.Nobody} {
		t.Errorf("after 6 s the holders are %v", holders())
	}
	y.run(9 * second)
	if holders() != [2]int64{0, 0} {
		t.Errorf("after 15 s the holders are %v", holders())
	}
	y.wantVerdict("with all held", "fail")
}

func TestCollectFetchesOnlyWhatItSeesAndNeeds(t *testing.T) {
	y := newYard(t, verdict("collect: {within: 1000}"))
	bot := y.place("bot", friend, 500, 500)
	y.hurt(y.place("dropper", enemy, 800, 500), 1000)
	unseen := y.spawn("kit", sim.Neutral, 500, 1200, 0)
	y.wantVerdict("while unhurt", "fail")
	y.hurt(bot, 80)
	y.run(8 * second)
	if y.lost(bot) != 80-50 || !y.Alive(unseen) {
		t.Errorf("want the dropped kit taken and no other; it has lost %d", y.lost(bot))
	}
	y.wantVerdict("with the other out of sight", "fail")
}
