package components_test

import (
	"fmt"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

func (r *rig) quit(generation uint32) {
	r.do(sim.Command{Op: sim.Stand, Generation: generation}, sim.Command{Op: sim.Quit})
}

// scoreAKill has seat 0 destroy the enemy's unit, and waits for the next.
func (r *rig) scoreAKill() {
	r.hurt(r.all("jeep", 1)[0], 100, player)
	r.run(4 * second)
}

func (r *rig) wantKills(when string, want int32) {
	r.Helper()
	shown := r.field(r.all("seat", 0)[0], "record.kills")
	inResult := r.Standing().Seats[0]
	if shown != int64(want) || inResult["kills"] != want || inResult["damage"] != 100*want {
		r.Errorf("%s the seat shows %d kills and its result is %v, want %d kills", when, shown, inResult, want)
	}
}

func TestASeatShowsWhatItsPresentPlayerDid(t *testing.T) {
	r := newAbsence(t, "bot", nil)
	r.next = nil
	r.run(1)
	r.scoreAKill()
	r.scoreAKill()
	r.wantKills("under its bot", 2)
	r.join()
	r.wantKills("when a player joins", 0)
	r.scoreAKill()
	r.disconnect()
	r.scoreAKill()
	r.restore(r.rules)
	r.join()
	r.wantKills("after a bot has stood in", 1)
	r.quit(1)
	r.wantKills("under its bot again", 2)
	r.join()
	r.wantKills("when the player rejoins", 1)
	if records := r.Records(); len(records) != 1 || records[0].StandIn["kills"] != 1 || records[0].Acted {
		t.Errorf("the records are %+v", records)
	}
}

// A tally stands for a studio's component, which counts by seat and knows nothing of who sits there.
type (
	tallySpec struct{}
	tally     struct{ ticks, taps, lives int32 }
)

func (s *tally) Fields(f *sim.Fields) {
	f.Add("ticks", &s.ticks)
	f.Add("taps", &s.taps)
	f.Add("lives", &s.lives)
}

func installTally(w *sim.World) {
	tallies := sim.TableOf[tallySpec, tally](w)
	of := func(seat int) *tally {
		for row := range tallies.All() {
			if int(w.Party(row.ID).Seat) == seat {
				return &row.State
			}
		}
		return nil
	}
	tallies.OnSpawn(func(row *sim.Row[tallySpec, tally], _ sim.Origin) { row.State.lives = 99 })
	w.OnCommand("tap", func(seat int, _ []int32) {
		of(seat).taps++
		of(seat).lives--
	})
	w.On(sim.PhaseScore, func() {
		for row := range tallies.All() {
			row.State.ticks++
		}
	})
	w.OnResult(func(result *protocol.Result) {
		for seat, statistics := range result.Seats {
			statistics["ticks"] = of(seat).ticks
			statistics["taps"] = of(seat).taps
			statistics["lives"] = of(seat).lives
		}
	})
}

func TestAStudiosStatisticsAreCreditedToWhoeverMadeThem(t *testing.T) {
	own := sim.Define[tallySpec, tally](sim.Definition{
		Name:     "tally",
		Commands: []protocol.Signal{{Name: "tap"}},
		Install:  installTally,
	})
	game := sim.Game{Name: "taps", Components: append(components.Stock(), own)}
	rules, err := sim.Load(game, fstest.MapFS{"r.yaml": {Data: []byte(`
game: taps
tick: 25ms
modes: {taps: {seats: 2, map: field, match: none, team: none, seat: seat}}
maps: {field: {size: 128}}
kinds: {none: {}, seat: {tally: {}}}
`)}})
	if err != nil {
		t.Fatal(err)
	}
	type occupant struct {
		holder uint64
		seat   int
	}
	rapid.Check(t, func(t *rapid.T) {
		w, err := sim.New(rules, sim.Setup{})
		if err != nil {
			t.Fatal(err)
		}
		tap := uint32(w.Scene().Schema.Command("tap"))
		var holders [2]uint64
		var generations [2]uint32
		var connected [2]bool
		var seq uint32
		ticks := map[occupant]int32{}
		taps := map[occupant]int32{}
		for range rapid.IntRange(1, 20).Draw(t, "ticks") {
			var commands []sim.Command
			for range rapid.IntRange(0, 4).Draw(t, "commands") {
				seat := rapid.IntRange(0, 1).Draw(t, "seat")
				op := rapid.SampledFrom([]sim.Op{sim.Sit, sim.Stand, sim.Quit, sim.Act}).Draw(t, "op")
				c := sim.Command{Seat: seat, Op: op}
				switch {
				case c.Op == sim.Sit:
					generations[seat]++
					c.Holder = rapid.Uint64Range(1, 3).Draw(t, "holder")
					holders[seat] = c.Holder
					connected[seat] = true
				case c.Op == sim.Stand:
					connected[seat] = false
				case c.Op == sim.Quit && !connected[seat]:
					holders[seat] = 0
				case c.Op == sim.Act && connected[seat]:
					seq++
					c.Input = protocol.Input{Seq: seq, IsCommand: true, Command: tap}
					taps[occupant{holders[seat], seat}]++
				}
				c.Generation = generations[seat]
				commands = append(commands, c)
			}
			w.Step(commands, nil)
			for seat, holder := range holders {
				if connected[seat] || holder == 0 {
					ticks[occupant{holder, seat}]++
				}
			}
			if rapid.Bool().Draw(t, "restore") {
				if w, err = sim.Restore(rules, w.Snapshot()); err != nil {
					t.Fatal(err)
				}
			}
		}
		check := func(who occupant, got map[string]int32) {
			want := map[string]int32{"ticks": ticks[who], "taps": taps[who], "lives": 99 - taps[who]}
			if fmt.Sprint(got) != fmt.Sprint(want) {
				t.Fatalf("%+v has %v, want %v", who, got, want)
			}
		}
		for seat, statistics := range w.Standing().Seats {
			check(occupant{holders[seat], seat}, statistics)
		}
		for _, record := range w.Records() {
			who := occupant{record.Holder, record.Seat}
			check(who, record.Statistics)
			if int32(record.Played) != ticks[who] || record.Acted != (taps[who] > 0) {
				t.Fatalf("the record is %+v", record)
			}
		}
	})
}

func TestABattleKeepsABoundedNumberOfRecords(t *testing.T) {
	r := newAbsence(t, "bot", nil)
	last := uint64(3 * r.MaxRecords())
	for holder := range last {
		r.do(sim.Command{Op: sim.Sit, Generation: uint32(holder) + 2, Holder: holder + 1})
	}
	if records := r.Records(); len(records) > r.MaxRecords()+2 || records[len(records)-1].Holder != last {
		t.Errorf("it keeps %d records", len(records))
	}
}

func TestRejoiningWithAnotherKitDoesNotRestock(t *testing.T) {
	r := rigFor(t, loadWithFurnace(t, withdrawalRules), sim.Setup{Mode: "raid"})
	r.join("jeep")
	r.spendBullets("jeep")
	r.quit(1)
	r.do(sim.Command{Op: sim.Sit, Generation: 2, Holder: 7, Kit: []string{"truck"}, Vehicle: "truck"})
	if bullets := r.stateOf("jeep")["inventory.0.count"]; bullets != 17 {
		t.Errorf("it has %d bullets", bullets)
	}
}

func TestProgressFollowsTheClockAndTheScore(t *testing.T) {
	r := newRig(t, "duel")
	r.run(5 * second)
	if got := r.Progress(); got != space.One/4 {
		t.Errorf("after 5 s of 20 the progress is %d", got)
	}
	r.hurt(r.unitOf(1), 500, player)
	r.run(1)
	if got := r.Progress(); got != space.One/2 {
		t.Errorf("after 1 point of 2 the progress is %d", got)
	}
}
