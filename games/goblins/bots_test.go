package goblins_test

import (
	"slices"
	"testing"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/ai"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

func TestBotsBrawlToTheFragLimitOnEveryArena(t *testing.T) {
	used := map[string]int{}
	for arena, goblins := range map[string]string{"warren": "16", "crypt": "8", "pit": "4"} {
		w := start(t, stock(), brawl(1, "map", arena, "teams", goblins, "time_limit", "10m"))
		bodies := components.BodiesOf(w)
		chassis := components.ChassisOf(w)
		kinds := w.Scene().Schema.Kinds
		// trying counts the ticks for which each bot has wanted to move but stayed near its entry
		// in spots.
		spots := map[sim.ID]space.Vec{}
		trying := map[sim.ID]int{}
		note := func(id sim.ID) { used[kinds[w.KindOf(id)].Name]++ }
		w.On(sim.PhaseScore, func() {
			for _, f := range sim.QueueOf[components.Fired](w).Delivered() {
				used[kinds[f.Weapon].Name]++
			}
			for _, c := range sim.QueueOf[components.Collected](w).Delivered() {
				note(c.Pickup)
			}
		})
		result := finish(w, func() {
			for b := range bodies.Lively() {
				bodies.Near(space.Around(b.State.At, 0), func(other *components.BodyRow) {
					if w.Static(other.ID) && bodies.Solid(other).Contains(b.State.At) {
						t.Fatalf("%s, tick %d: a %s is in a wall", arena, w.Tick(), kinds[w.KindOf(b.ID)].Name)
					}
				})
				if !b.State.At.Sub(spots[b.ID]).Within(48 * space.Px) {
					spots[b.ID] = b.State.At
					trying[b.ID] = 0
				} else if chassis.Handling(b.ID) != nil && ai.WantsToMove(w, b.ID) {
					trying[b.ID]++
					if trying[b.ID] > 12*second {
						t.Fatalf("%s, tick %d: a bot is stuck at %d,%d",
							arena, w.Tick(), b.State.At.X.Pixels(), b.State.At.Y.Pixels())
					}
				}
			}
		})
		t.Logf("%s: %v after %d s, with the titles %v", arena, result.Scores, w.Tick()/second, result.Titles)
		if slices.Max(result.Scores) < 20 || slices.Min(result.Scores) == 0 || len(result.Titles) < 5 {
			t.Errorf("%s ended at %v, with the titles %v", arena, result.Scores, result.Titles)
		}
	}
	t.Log(used)
	for _, name := range []string{
		"pistol", "rifle", "shotgun", "rocket_launcher", "grenade_thrower", "bomb_layer",
		"remote_layer", "mine_layer", "phase_gun",
		"louse_launcher", "anti_louse_gun", "ammo_crate",
		"explosives_crate", "gadget_crate", "first_aid_crate", "quad_crate",
	} {
		if used[name] == 0 {
			t.Errorf("no bot used a %s", name)
		}
	}
}

func TestBetterBotsWin(t *testing.T) {
	for _, pair := range []string{"hard,normal", "normal,easy"} {
		var frags [2]int32
		for seed := range uint64(4) {
			setup := brawl(seed, "map", "pit", "teams", "2", "kill_limit", "10", "difficulty", pair)
			result := finish(start(t, stock(), setup), func() {})
			frags[0] += result.Scores[0]
			frags[1] += result.Scores[1]
		}
		t.Log(pair, frags)
		if 2*frags[0] < 3*frags[1] {
			t.Errorf("%s scored %v", pair, frags)
		}
	}
}

func TestABotRunsFromABomb(t *testing.T) {
	r := newRig(t)
	bot := r.place("goblin", 1, 880, 400)
	r.run(1)
	r.place("bomb", 0, 890, 420)
	r.run(3 * second)
	r.want("bombs", r.count("bomb"), 0, 0)
	r.want("its health", r.health(bot), 85, 100)
}

func TestABotSetsOffItsRemoteBombUnderAHostile(t *testing.T) {
	r := newRig(t)
	r.setAmmo(r.place("goblin", 1, 650, 240), pistol, 0)
	r.place("remote_bomb", 1, 310, 250)
	r.run(second / 2)
	if r.Alive(r.me) || r.count("remote_bomb") > 0 {
		t.Error("it left its bomb lying")
	}
}
