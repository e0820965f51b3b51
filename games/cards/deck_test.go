package cards_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

const (
	notInHand = iota + 1
	tooLittleEnergy
	notOwnGround
	noRoomThere
	arenaFull
	battleOver
)

var starters = []string{"knight", "archers", "giant", "imps", "bomber", "ranger", "wasps", "fireball"}

func trialOn(mapName string) sim.Setup {
	return sim.Setup{Mode: "trial", Parameters: map[string]string{"map": mapName}}
}

// deckField reads a field of a seat's deck as its client does.
func (r *rig) deckField(seat int, field string) int32 {
	own := r.view(seat).Seats[0].Objects[0]
	return own.Values[r.schema.Kinds[own.Kind].Private.Index("deck."+field)]
}

// visibleCards returns the hand, and then the next card.
func (r *rig) visibleCards(seat int) (names []string) {
	for i := range 5 {
		names = append(names, r.schema.Kinds[r.deckField(seat, fmt.Sprint("cards.", i))].Name)
	}
	return names
}

func TestABadPlayIsRefusedWithItsReasonAndCostsNothing(t *testing.T) {
	for name, c := range map[string]struct {
		seat       int
		held, card string
		x, y, want int32
	}{
		"another card":          {0, "knight", "giant", 140, 600, notInHand},
		"a higher level":        {0, "knight", "knight_3", 140, 600, notInHand},
		"no card at all":        {0, "knight", "bunker", 140, 600, notInHand},
		"too dear":              {0, "golem", "golem", 140, 600, tooLittleEnergy},
		"the enemy's half":      {0, "knight", "knight", 140, 300, notOwnGround},
		"the other seat's view": {1, "knight", "knight", 140, 600, notOwnGround},
		"on the bridge":         {0, "knight", "knight", 140, 470, notOwnGround},
		"a spell off the map":   {0, "fireball", "fireball", 641, 300, notOwnGround},
		"in a tower":            {0, "knight", "knight", 144, 730, noRoomThere},
		"against a boulder":     {0, "hive", "hive", 320, 625, noRoomThere},
		"at the edge":           {0, "knight", "knight", 2, 600, noRoomThere},
	} {
		t.Run(name, func(t *testing.T) {
			kit := slices.Repeat([]string{c.held}, 8)
			refused := newRig(t, sim.Setup{}, kit, kit)
			idle := newRig(t, sim.Setup{}, kit, kit)
			refused.expect("the reason", int64(refused.tryPlay(c.seat, c.card, c.x, c.y)), int64(c.want))
			idle.step()
			sameFields := func(a, b sim.Inspected) bool { return maps.Equal(a.Fields, b.Fields) }
			if !slices.EqualFunc(refused.world.Inspect(), idle.world.Inspect(), sameFields) {
				t.Error("it changed the battle")
			}
		})
	}
}

func TestTheNextCardAndAFullOrFinishedBattleAreRefused(t *testing.T) {
	r := newRig(t, sim.Setup{Mode: "trial"}, starters)
	r.expect("the reason for the next card", int64(r.tryPlay(0, r.visibleCards(0)[4], 140, 600)), notInHand)
	for gift := (sim.Gift{Kind: "post", Team: 1, Seat: 1, X: 600, Y: 30}); r.world.CheckGift(gift) == nil; {
		r.step(sim.Command{Op: sim.Give, Gift: &gift})
	}
	r.expect("the reason in a full battle", int64(r.tryPlay(0, r.visibleCards(0)[0], 140, 600)), arenaFull)
	r.step(sim.Command{Seat: 1, Op: sim.Concede})
	r.expect("the reason after the end", int64(r.tryPlay(0, r.visibleCards(0)[0], 140, 600)), battleOver)
}

func TestAPlayedCardComesRoundAfterTheOtherFour(t *testing.T) {
	r := newRig(t, sim.Setup{Mode: "trial"}, []string{
		"fireball", "fireball_2", "fireball_3", "frost", "frost_2", "frost_3",
		"ballista", "ballista_2",
	})
	var played []string
	for i := range int32(10) {
		before := r.visibleCards(0)
		r.play(before[1], 60+50*i, 510)
		if after := r.visibleCards(0); !slices.Equal(after[:4], []string{before[0], before[4], before[2], before[3]}) {
			t.Fatalf("the hand and the next card went from %v to %v", before, after)
		}
		played = append(played, before[1])
		r.stepUntil("there is energy", 13*second, func() bool { return r.deckField(0, "energy") > 5*64 })
	}
	if !slices.Equal(played[:5], played[5:]) || len(slices.Compact(slices.Sorted(slices.Values(played)))) != 5 {
		t.Errorf("played %v", played)
	}
}

func TestEnergyReturnsUpToTenAndTwiceAsFastInTheRush(t *testing.T) {
	r := newRigWithCard(t, "fireball")
	refill := func() int64 {
		r.play("fireball", 320, 448)
		r.expect("the energy left", int64(r.deckField(0, "energy")/64), 6)
		ticks := r.stepUntil("it is full", 11*second, func() bool { return r.deckField(0, "energy") == 10*64 })
		return int64(ticks+5) / second
	}
	r.expect("the seconds for 4 energy", refill(), 10)
	r.wait(110 * second)
	r.expect("the energy after a long wait", int64(r.deckField(0, "energy")), 10*64)
	r.expect("the seconds for 4 in the rush", refill(), 5)
}

func TestTheFirstKitIsDealtEvenIfLateAndALaterOneIsNot(t *testing.T) {
	r := newRig(t, sim.Setup{Mode: "trial"})
	bring := func(holder uint64, generation uint32, kit ...string) []string {
		r.step(sim.Command{Op: sim.Sit, Generation: generation, Holder: holder, Kit: kit})
		return slices.Compact(slices.Sorted(slices.Values(r.visibleCards(0))))
	}
	if got := bring(1, 1, slices.Repeat([]string{"ram"}, 8)...); !slices.Equal(got, []string{"ram"}) {
		t.Errorf("a late kit dealt %v", got)
	}
	if got := bring(1, 2, starters...); !slices.Equal(got, []string{"ram"}) {
		t.Errorf("a second kit dealt %v", got)
	}
	if got := bring(3, 3, "golem", "tower"); len(got) != 5 || slices.ContainsFunc(got, func(card string) bool {
		return card != "golem" && !slices.Contains(starters[1:], card)
	}) {
		t.Errorf("a new player's short kit dealt %v", got)
	}
}

func TestATowerGivesAPointAndGroundAndTheBunkerWins(t *testing.T) {
	r := newRigWithCard(t, "ram")
	tower := r.tower()
	r.play("ram", 140, 520)
	r.expect("the reason beyond the river", int64(r.tryPlay(0, "ram", 140, 390)), notOwnGround)
	r.stepUntil("the tower falls", 30*second, func() bool { return !tower.alive() })
	r.play("ram", 140, 390)
	r.stepUntil("the battle ends", 60*second, r.world.Finished)
	result, _ := r.world.Result()
	if result.Winner != 0 || !slices.Equal(result.Scores, []int32{4, 0}) || result.Seats[0]["towers"] != 2 ||
		result.Seats[1]["towers_lost"] != 2 || result.Seats[0]["cards"] != 2 {
		t.Errorf("got %+v", result)
	}
}

func TestWhenTimeRunsOutLevelTheHealthierTowersWin(t *testing.T) {
	for _, winner := range []int{protocol.Draw, 0, 1} {
		kit := slices.Repeat([]string{"fireball"}, 8)
		r := newRig(t, sim.Setup{Parameters: map[string]string{"time_limit": "30s"}}, kit, kit)
		if winner != protocol.Draw {
			r.tryPlay(winner, "fireball", 144, 166+564*int32(winner))
		}
		r.stepUntil("time is up", 30*second, r.world.Finished)
		if result, _ := r.world.Result(); result.Winner != winner || !slices.Equal(result.Scores, []int32{0, 0}) {
			t.Errorf("got %+v, want %d to win", result, winner)
		}
	}
}

// The two battles differ only in seat 1's cards, the size of its deck, and a play of its that is
// rejected.
func TestTheOpponentsHandAndDeckNeverReachAClient(t *testing.T) {
	sent := func(theirs []string, rejectedCard string) (streams [2][]byte) {
		r := newRig(t, sim.Setup{Seed: 7}, starters, theirs)
		encoders := []*codec.Encoder{codec.NewEncoder(r.schema), codec.NewEncoder(r.schema)}
		for tick := range 30 * second {
			switch tick % (10 * second) {
			case 0:
				r.play(r.visibleCards(0)[0], 140, 600)
			case 1:
				r.expect("the reason for their knight", int64(r.tryPlay(1, "knight", 140, 300)), 0)
			case 2:
				r.tryPlay(1, rejectedCard, 144, 166)
			default:
				r.step()
			}
			for team, encoder := range encoders {
				view := r.view(team)
				encoder.Encode(&view)
				streams[team] = slices.Concat(streams[team], encoder.Shared(), encoder.Private(team))
				streams[team] = encoder.AppendKeyframe(streams[team], team)
			}
		}
		scene, err := json.Marshal(r.world.Scene())
		if err != nil {
			t.Fatal(err)
		}
		return [2][]byte{append(streams[0], scene...), streams[1]}
	}
	one := sent([]string{"knight", "knight", "knight", "knight", "knight", "golem_3", "hive", "frost"}, "hive")
	other := sent([]string{"rabble", "knight", "ram", "knight", "knight", "knight"}, "giant")
	if !bytes.Equal(one[0], other[0]) {
		t.Error("seat 0's bytes depend on seat 1's cards")
	}
	if bytes.Equal(one[1], other[1]) {
		t.Error("even seat 1's own bytes do not differ, so this shows nothing")
	}
}

func TestLeavingAndRejoiningDealsNoFreshHand(t *testing.T) {
	leave := func(seat int, generation uint32) []sim.Command {
		return []sim.Command{{Seat: seat, Op: sim.Stand, Generation: generation}, {Seat: seat, Op: sim.Quit}}
	}
	r := newRig(t, sim.Setup{Mode: "duel"}, starters, starters)
	r.wait(500)
	r.play(r.visibleCards(0)[0], 140, 600)
	want := r.visibleCards(0)

	// Somebody else has the seat in between, and the player comes back with another deck, and then to the other seat.
	r.step(leave(0, 1)...)
	r.step(sim.Command{Op: sim.Sit, Generation: 2, Holder: 3, Kit: starters})
	if cards := r.world.Standing().Seats[0]["cards"]; cards != 0 {
		t.Errorf("a newcomer has played %d cards", cards)
	}
	r.step(leave(0, 2)...)
	r.step(sim.Command{Op: sim.Sit, Generation: 3, Holder: 1, Kit: slices.Repeat([]string{"golem"}, 8)})
	if got := r.visibleCards(0); !slices.Equal(got, want) || r.world.Standing().Seats[0]["cards"] != 1 {
		t.Errorf("back in the seat the hand is %v, want %v; the statistics are %v",
			got, want, r.world.Standing().Seats[0])
	}
	r.step(slices.Concat(leave(0, 3), leave(1, 1))...)
	r.step(sim.Command{Seat: 1, Op: sim.Sit, Generation: 2, Holder: 1, Kit: starters})
	if got := r.visibleCards(1); !slices.Equal(got, want) {
		t.Errorf("in the other seat the hand is %v, want %v", got, want)
	}
}
