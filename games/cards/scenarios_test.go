package cards_test

import (
	"slices"
	"testing"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

// scenarios shows what each card is for. The river runs along y = 448, with bridges at x = 140 and 500.
var scenarios = map[string]func(*table){
	"knight": func(tb *table) {
		kite := tb.put(1, "kite", 150, 640)
		post := tb.put(1, "post", 220, 600)
		tb.play("knight", 140, 660)
		tb.expect("his blow", tb.firstHurt(post, 5*second), 130)
		tb.expect("the time to the next", int64(tb.until("he strikes again", 2*second, func() bool { return post.health() < 4870 })), 55)
		tb.expect("the health of what flies", kite.health(), 5000)
	},
	"archers": func(tb *table) {
		kite := tb.put(1, "kite", 140, 500)
		tb.play("archers", 140, 680)
		tb.until("both have hit", 5*second, func() bool { return kite.health() == 5000-2*75 })
		for _, archer := range tb.own("archers", 2) {
			if archer.from(kite) < 130 {
				tb.Errorf("an archer came within %d px", archer.from(kite))
			}
		}
	},
	"giant": func(tb *table) {
		post := tb.put(1, "post", 140, 480)
		tb.play("giant", 140, 540)
		tb.expect("his blow to the tower", tb.firstHurt(tb.tower(), 16*second), 190)
		if post.health() != 5000 || post.x() == 140 {
			tb.Errorf("he should shove what is in his way, and not fight it: it has %d health at x = %d", post.health(), post.x())
		}
	},
	"imps": func(tb *table) {
		giant := tb.put(0, "giant", 500, 520)
		tb.play("imps", 140, 660)
		tb.own("imps", 3)
		tb.expect("a stab", tb.firstHurt(tb.tower(), 9*second)%80, 0)
		if giant.y() < 250 {
			tb.Errorf("they did not outrun a giant with a head start, who is at y = %d", giant.y())
		}
	},
	"bomber": func(tb *table) {
		near := tb.put(1, "post", 140, 540)
		beside := tb.put(1, "post", 165, 525)
		apart := tb.put(1, "post", 230, 520)
		kite := tb.put(1, "kite", 140, 540)
		tb.play("bomber", 140, 660)
		tb.expect("the bomb", tb.firstHurt(near, 4*second), 190)
		tb.expect("the health of its neighbour", beside.health(), 5000-190)
		tb.expect("the health of those apart and aloft", apart.health()+kite.health(), 2*5000)
	},
	"ranger": func(tb *table) {
		post := tb.put(1, "post", 320, 350)
		tb.play("ranger", 320, 540)
		tb.expect("a shot across the river", tb.firstHurt(post, 3*second), 165)
		tb.expect("where she stands", tb.own("ranger", 1)[0].y(), 540)
	},
	"wasps": func(tb *table) {
		knight := tb.put(1, "knight", 320, 400)
		tb.play("wasps", 320, 500)
		wasps := tb.own("wasps", 3)
		tb.until("one is over the water", 3*second, func() bool { return wasps[0].y() < 460 && wasps[0].x() > 220 && wasps[0].x() < 420 })
		tb.until("the knight falls", 10*second, func() bool { return !knight.alive() })
		tb.expect("their health", wasps[0].health()+wasps[1].health()+wasps[2].health(), 3*165)
	},
	"fireball": func(tb *table) {
		post := tb.put(1, "post", 144, 240)
		kite := tb.put(1, "kite", 120, 210)
		apart := tb.put(1, "post", 260, 210)
		friend := tb.put(0, "post", 170, 220)
		tb.play("fireball", 144, 210)
		tb.expect("the time that it takes", int64(tb.until("it falls", 2*second, func() bool { return post.health() < 5000 })), second)
		tb.expect("the health on the ground and aloft", post.health()+kite.health(), 2*(5000-490))
		tb.expect("the tower's health", tb.tower().health(), 1600-172)
		tb.expect("the health of a friend and of one apart", friend.health()+apart.health(), 2*5000)
		tb.wait(second)
		if post.y() < 270 {
			tb.Errorf("it shoved only to y = %d", post.y())
		}
	},
	"rabble": func(tb *table) {
		giant := tb.put(1, "giant", 140, 420)
		tb.play("rabble", 140, 560)
		tb.until("the giant falls", 10*second, func() bool { return !giant.alive() })
		tb.own("rabble", 12)
	},
	"sappers": func(tb *table) {
		post := tb.put(1, "post", 110, 130)
		tb.play("sappers", 140, 520)
		tb.own("sappers", 2)
		tb.until("both are spent", 8*second, func() bool { return len(tb.all(0, "sappers")) == 0 })
		tb.expect("the tower's health", tb.tower().health(), 1600-2*320)
		tb.expect("the health of one beside it", post.health(), 5000-2*320)
	},
	"ballista": func(tb *table) {
		tb.play("ballista", 250, 560)
		ballista := tb.own("ballista", 1)[0]
		giant := tb.put(1, "giant", 140, 470)
		tb.expect("its bolt", tb.firstHurt(giant, 3*second), 140)
		tb.until("the giant is drawn to it", 6*second, func() bool { return giant.from(ballista) < 50 })

		tb = holding(tb.T, "ballista")
		tb.play("ballista", 250, 560)
		ballista = tb.own("ballista", 1)[0]
		tb.expect("the seconds that it stands alone", int64(tb.until("it decays", 40*second, func() bool { return !ballista.alive() })/second), 30)
	},
	"ram": func(tb *table) {
		for i := range int32(5) {
			tb.put(1, "post", 104+18*i, 448)
		}
		tb.play("ram", 140, 540)
		tb.expect("its blow, beyond a held bridge", tb.firstHurt(tb.tower(), 7*second), 230)
	},
	"frost": func(tb *table) {
		knight := tb.put(1, "knight", 140, 300)
		tower := tb.put(1, "tower", 220, 340)
		tb.wait(second)
		tb.play("frost", 170, 330)
		tb.expect("its bite", tb.firstHurt(knight, second), 70)
		post := tb.put(0, "post", 300, 340)
		tb.wait(5)
		frozenAt := knight.from(tower)
		tb.wait(4*second - 10)
		tb.expect("where the knight stands", knight.from(tower), frozenAt)
		tb.expect("the health of one in the tower's range", post.health(), 5000)
		tb.until("both thaw", 2*second, func() bool { return knight.from(tower) != frozenAt && post.health() < 5000 })
	},
	"drake": func(tb *table) {
		post := tb.put(1, "post", 320, 380)
		kite := tb.put(1, "kite", 335, 365)
		tb.play("drake", 320, 520)
		tb.expect("its flame", tb.firstHurt(post, 4*second), 120)
		tb.expect("the health of one aloft beside that", kite.health(), 5000-120)
	},
	"medic": func(tb *table) {
		friend := tb.put(0, "post", 140, 560)
		foe := tb.put(1, "post", 140, 540)
		tb.put(1, "fireball", 140, 560)
		tb.expect("the wound", tb.firstHurt(friend, 2*second), 490)
		tb.play("medic", 170, 600)
		tb.until("she mends it", 3*second, func() bool { return friend.health() == 5000-490+80 })
		tb.wait(12 * second)
		tb.expect("the friend's health", friend.health(), 5000)
		if lost := 5000 - foe.health(); lost == 0 || lost%70 != 0 {
			tb.Errorf("the foe has lost %d, want only her blows of 70", lost)
		}
	},
	"hive": func(tb *table) {
		tb.play("hive", 60, 860)
		hive := tb.own("hive", 1)[0]
		tb.wait(7 * second)
		tb.own("wasps", 1)
		tb.until("it decays", 32*second, func() bool { return !hive.alive() })
		tb.own("wasps", 7)
	},
	"golem": func(tb *table) {
		tb.play("golem", 140, 520)
		golem := tb.own("golem", 1)[0]
		tb.expect("its blow", tb.firstHurt(tb.tower(), 18*second), 280)
		for range 8 {
			tb.put(1, "fireball", int32(golem.x()), int32(golem.y()))
		}
		tb.until("it falls", 2*second, func() bool { return !golem.alive() })
		tb.own("shard", 2)
		tb.expect("a shard's blow", tb.firstHurt(tb.tower(), 4*second)%70, 0)
	},
}

func TestEachCardDoesWhatItIsFor(t *testing.T) {
	for _, item := range stock().Economy().Items {
		t.Run(item.Name, func(t *testing.T) {
			scenario := scenarios[item.Name]
			if scenario == nil {
				t.Fatal("it has no scenario")
			}
			scenario(holding(t, item.Name))
		})
	}
}

func TestAnUpgradedCardBeatsTheSameCard(t *testing.T) {
	tb := holding(t, "knight_2")
	tb.play("knight_2", 140, 560)
	better := tb.own("knight_2", 1)[0]
	plain := tb.put(1, "knight", 140, 500)
	tb.until("one falls", 20*second, func() bool { return !better.alive() || !plain.alive() })
	if !better.alive() {
		t.Error("the second level lost")
	}
}

// The smallest and the largest start behind each obstacle.
func TestFightersFindTheirWayOnEveryMap(t *testing.T) {
	for _, land := range []string{"bridges", "causeway", "quarry"} {
		for _, card := range []string{"rabble", "golem"} {
			for _, at := range [][2]int32{{320, 640}, {30, 500}, {140, 628}, {610, 870}, {230, 500}, {470, 650}} {
				tb := sit(t, trialOn(land), slices.Repeat([]string{card}, 8))
				tb.play(card, at[0], at[1])
				marchers := tb.all(0, card)
				for seconds := 0; slices.ContainsFunc(marchers, func(p piece) bool { return p.y() > 260 }); seconds++ {
					tb.wait(second)
					if seconds > 40 {
						t.Fatalf("on %s, %s from %v got only to %d,%d", land, card, at, marchers[0].x(), marchers[0].y())
					}
				}
			}
		}
	}
}

func TestGiantsWhoMeetHeadOnGetPastEachOther(t *testing.T) {
	tb := holding(t, "giant")
	ours := tb.put(0, "giant", 144, 520)
	theirs := tb.put(1, "giant", 144, 376)
	tb.until("they have passed", 12*second, func() bool {
		if ours.from(theirs) < 37 {
			t.Fatalf("two bodies 40 px wide are %d px apart", ours.from(theirs))
		}
		return ours.y() < 376 && theirs.y() > 520
	})
}

func TestADuelIsAllButOverOnceATowerFalls(t *testing.T) {
	tb := sit(t, sim.Setup{Mode: "duel"})
	tower := tb.all(1, "tower")[0]
	for _, want := range []space.Ratio{space.One / 2, space.One} {
		blow := components.Damage{Target: tower.id, Amount: int32(tower.health()+1) / 2, By: sim.Neutral}
		if want == space.One {
			blow.Amount = int32(tower.health())
		}
		sim.QueueOf[components.Damage](tb.world).Post(blow)
		tb.step()
		tb.expect("the progress", int64(tb.world.Progress()), int64(want))
	}
}
