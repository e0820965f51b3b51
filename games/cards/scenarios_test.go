package cards_test

import (
	"slices"
	"testing"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

// scenarios has a test for each card. The river runs along y = 448, with bridges at x = 140 and
// 500.
var scenarios = map[string]func(*rig){
	"knight": func(r *rig) {
		kite := r.spawn(1, "kite", 150, 640)
		post := r.spawn(1, "post", 220, 600)
		r.play("knight", 140, 660)
		r.expect("his blow", r.awaitDamage(post, 5*second), 130)
		ticks := r.stepUntil("he strikes again", 2*second, func() bool { return post.health() < 4870 })
		r.expect("the time to the next", int64(ticks), 55)
		r.expect("the health of what flies", kite.health(), 5000)
	},
	"archers": func(r *rig) {
		kite := r.spawn(1, "kite", 140, 500)
		r.play("archers", 140, 680)
		r.stepUntil("both have hit", 5*second, func() bool { return kite.health() == 5000-2*75 })
		for _, archer := range r.ownObjects("archers", 2) {
			if archer.distanceTo(kite) < 130 {
				r.Errorf("an archer came within %d px", archer.distanceTo(kite))
			}
		}
	},
	"giant": func(r *rig) {
		post := r.spawn(1, "post", 140, 480)
		r.play("giant", 140, 540)
		r.expect("his blow to the tower", r.awaitDamage(r.tower(), 16*second), 190)
		if post.health() != 5000 || post.x() == 140 {
			r.Errorf("he should shove what is in his way, and not fight it: it has %d health at x = %d",
				post.health(), post.x())
		}
	},
	"imps": func(r *rig) {
		giant := r.spawn(0, "giant", 500, 520)
		r.play("imps", 140, 660)
		r.ownObjects("imps", 3)
		r.expect("a stab", r.awaitDamage(r.tower(), 9*second)%80, 0)
		if giant.y() < 250 {
			r.Errorf("they did not outrun a giant with a head start, who is at y = %d", giant.y())
		}
	},
	"bomber": func(r *rig) {
		near := r.spawn(1, "post", 140, 540)
		beside := r.spawn(1, "post", 165, 525)
		apart := r.spawn(1, "post", 230, 520)
		kite := r.spawn(1, "kite", 140, 540)
		r.play("bomber", 140, 660)
		r.expect("the bomb", r.awaitDamage(near, 4*second), 190)
		r.expect("the health of its neighbour", beside.health(), 5000-190)
		r.expect("the health of those apart and aloft", apart.health()+kite.health(), 2*5000)
	},
	"ranger": func(r *rig) {
		post := r.spawn(1, "post", 320, 350)
		r.play("ranger", 320, 540)
		r.expect("a shot across the river", r.awaitDamage(post, 3*second), 165)
		r.expect("where she stands", r.ownObjects("ranger", 1)[0].y(), 540)
	},
	"wasps": func(r *rig) {
		knight := r.spawn(1, "knight", 320, 400)
		r.play("wasps", 320, 500)
		wasps := r.ownObjects("wasps", 3)
		r.stepUntil("one is over the water", 3*second, func() bool {
			return wasps[0].y() < 460 &&
				wasps[0].x() > 220 && wasps[0].x() < 420
		})
		r.stepUntil("the knight falls", 10*second, func() bool { return !knight.alive() })
		r.expect("their health", wasps[0].health()+wasps[1].health()+wasps[2].health(), 3*165)
	},
	"fireball": func(r *rig) {
		post := r.spawn(1, "post", 144, 240)
		kite := r.spawn(1, "kite", 120, 210)
		apart := r.spawn(1, "post", 260, 210)
		friend := r.spawn(0, "post", 170, 220)
		r.play("fireball", 144, 210)
		ticks := r.stepUntil("it falls", 2*second, func() bool { return post.health() < 5000 })
		r.expect("the time that it takes", int64(ticks), second)
		r.expect("the health on the ground and aloft", post.health()+kite.health(), 2*(5000-490))
		r.expect("the tower's health", r.tower().health(), 1600-172)
		r.expect("the health of a friend and of one apart", friend.health()+apart.health(), 2*5000)
		r.wait(second)
		if post.y() < 270 {
			r.Errorf("it shoved only to y = %d", post.y())
		}
	},
	"rabble": func(r *rig) {
		giant := r.spawn(1, "giant", 140, 420)
		r.play("rabble", 140, 560)
		r.stepUntil("the giant falls", 10*second, func() bool { return !giant.alive() })
		r.ownObjects("rabble", 12)
	},
	"sappers": func(r *rig) {
		post := r.spawn(1, "post", 110, 130)
		r.play("sappers", 140, 520)
		r.ownObjects("sappers", 2)
		r.stepUntil("both are spent", 8*second, func() bool { return len(r.all(0, "sappers")) == 0 })
		r.expect("the tower's health", r.tower().health(), 1600-2*320)
		r.expect("the health of one beside it", post.health(), 5000-2*320)
	},
	"ballista": func(r *rig) {
		r.play("ballista", 250, 560)
		ballista := r.ownObjects("ballista", 1)[0]
		giant := r.spawn(1, "giant", 140, 470)
		r.expect("its bolt", r.awaitDamage(giant, 3*second), 140)
		r.stepUntil("the giant is drawn to it", 6*second, func() bool { return giant.distanceTo(ballista) < 50 })

		r = newRigWithCard(r.T, "ballista")
		r.play("ballista", 250, 560)
		ballista = r.ownObjects("ballista", 1)[0]
		ticks := r.stepUntil("it decays", 40*second, func() bool { return !ballista.alive() })
		r.expect("the seconds that it stands alone", int64(ticks/second), 30)
	},
	"ram": func(r *rig) {
		for i := range int32(5) {
			r.spawn(1, "post", 104+18*i, 448)
		}
		r.play("ram", 140, 540)
		r.expect("its blow, beyond a held bridge", r.awaitDamage(r.tower(), 7*second), 230)
	},
	"frost": func(r *rig) {
		knight := r.spawn(1, "knight", 140, 300)
		tower := r.spawn(1, "tower", 220, 340)
		r.wait(second)
		r.play("frost", 170, 330)
		r.expect("its bite", r.awaitDamage(knight, second), 70)
		post := r.spawn(0, "post", 300, 340)
		r.wait(5)
		frozenAt := knight.distanceTo(tower)
		r.wait(4*second - 10)
		r.expect("where the knight stands", knight.distanceTo(tower), frozenAt)
		r.expect("the health of one in the tower's range", post.health(), 5000)
		r.stepUntil("both thaw", 2*second, func() bool {
			return knight.distanceTo(tower) != frozenAt &&
				post.health() < 5000
		})
	},
	"drake": func(r *rig) {
		post := r.spawn(1, "post", 320, 380)
		kite := r.spawn(1, "kite", 335, 365)
		r.play("drake", 320, 520)
		r.expect("its flame", r.awaitDamage(post, 4*second), 120)
		r.expect("the health of one aloft beside that", kite.health(), 5000-120)
	},
	"medic": func(r *rig) {
		friend := r.spawn(0, "post", 140, 560)
		foe := r.spawn(1, "post", 140, 540)
		r.spawn(1, "fireball", 140, 560)
		r.expect("the wound", r.awaitDamage(friend, 2*second), 490)
		r.play("medic", 170, 600)
		r.stepUntil("she mends it", 3*second, func() bool { return friend.health() == 5000-490+80 })
		r.wait(12 * second)
		r.expect("the friend's health", friend.health(), 5000)
		if lost := 5000 - foe.health(); lost == 0 || lost%70 != 0 {
			r.Errorf("the foe has lost %d, want only her blows of 70", lost)
		}
	},
	"hive": func(r *rig) {
		r.play("hive", 60, 860)
		hive := r.ownObjects("hive", 1)[0]
		r.wait(7 * second)
		r.ownObjects("wasps", 1)
		r.stepUntil("it decays", 32*second, func() bool { return !hive.alive() })
		r.ownObjects("wasps", 7)
	},
	"golem": func(r *rig) {
		r.play("golem", 140, 520)
		golem := r.ownObjects("golem", 1)[0]
		r.expect("its blow", r.awaitDamage(r.tower(), 18*second), 280)
		for range 8 {
			r.spawn(1, "fireball", int32(golem.x()), int32(golem.y()))
		}
		r.stepUntil("it falls", 2*second, func() bool { return !golem.alive() })
		r.ownObjects("shard", 2)
		r.expect("a shard's blow", r.awaitDamage(r.tower(), 4*second)%70, 0)
	},
}

func TestEachCardDoesWhatItIsFor(t *testing.T) {
	for _, item := range stock().Economy().Items {
		t.Run(item.Name, func(t *testing.T) {
			scenario := scenarios[item.Name]
			if scenario == nil {
				t.Fatal("it has no scenario")
			}
			scenario(newRigWithCard(t, item.Name))
		})
	}
}

func TestAnUpgradedCardBeatsTheSameCard(t *testing.T) {
	r := newRigWithCard(t, "knight_2")
	r.play("knight_2", 140, 560)
	better := r.ownObjects("knight_2", 1)[0]
	plain := r.spawn(1, "knight", 140, 500)
	r.stepUntil("one falls", 20*second, func() bool { return !better.alive() || !plain.alive() })
	if !better.alive() {
		t.Error("the second level lost")
	}
}

// The smallest and the largest fighter each start behind every obstacle.
func TestFightersFindTheirWayOnEveryMap(t *testing.T) {
	for _, mapName := range []string{"bridges", "causeway", "quarry"} {
		for _, card := range []string{"rabble", "golem"} {
			for _, at := range [][2]int32{{320, 640}, {30, 500}, {140, 628}, {610, 870}, {230, 500}, {470, 650}} {
				r := newRig(t, trialOn(mapName), slices.Repeat([]string{card}, 8))
				r.play(card, at[0], at[1])
				marchers := r.all(0, card)
				for seconds := 0; slices.ContainsFunc(marchers, func(p object) bool { return p.y() > 260 }); seconds++ {
					r.wait(second)
					if seconds > 40 {
						t.Fatalf("on %s, %s from %v got only to %d,%d",
							mapName, card, at, marchers[0].x(), marchers[0].y())
					}
				}
			}
		}
	}
}

func TestGiantsWhoMeetHeadOnGetPastEachOther(t *testing.T) {
	r := newRigWithCard(t, "giant")
	ours := r.spawn(0, "giant", 144, 520)
	theirs := r.spawn(1, "giant", 144, 376)
	r.stepUntil("they have passed", 12*second, func() bool {
		if ours.distanceTo(theirs) < 37 {
			t.Fatalf("two bodies 40 px wide are %d px apart", ours.distanceTo(theirs))
		}
		return ours.y() < 376 && theirs.y() > 520
	})
}

func TestADuelIsAllButOverOnceATowerFalls(t *testing.T) {
	r := newRig(t, sim.Setup{Mode: "duel"})
	tower := r.all(1, "tower")[0]
	for _, want := range []space.Ratio{space.One / 2, space.One} {
		blow := components.Damage{Target: tower.id, Amount: int32(tower.health()+1) / 2, By: sim.Neutral}
		if want == space.One {
			blow.Amount = int32(tower.health())
		}
		sim.QueueOf[components.Damage](r.world).Post(blow)
		r.step()
		r.expect("the progress", int64(r.world.Progress()), int64(want))
	}
}
