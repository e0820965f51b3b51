package replay

import (
	"testing"

	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

func TestPlayingAndSeekingShowWhatEachTeamSaw(t *testing.T) {
	rules := tanksWith(nil)
	b := recordBattle(rules)
	r := openWith(t, roundTrip(t, b.Recording), rules)
	p := NewPlayback(&r.Contents)
	check := func(tick space.Tick) {
		seek(t, p, r, tick)
		for team, views := range b.views {
			if view := p.View(team, protocol.NoSeat); describe(view) != views[tick-1] || len(view.Seats) > 0 {
				t.Fatalf("team %d at tick %d is shown %v, and saw %s", team, tick, view, views[tick-1])
			}
		}
	}
	for tick := r.First(); tick <= r.Last; tick++ {
		check(tick)
	}
	if p.Restores() != 1 {
		t.Errorf("a faithful run was restored %d times", p.Restores())
	}
	for _, tick := range []space.Tick{1, lastTick, chapterTicks, chapterTicks + 1, 100, 99, 99, 101, 3} {
		check(tick)
	}
	if seats := p.View(0, 0).Seats; len(seats) != 1 || len(seats[0].Objects) == 0 {
		t.Errorf("seat 0 is shown %v", seats)
	}
	if !p.Holds("zoe", 0) || p.Holds("zoe", 2) || p.Holds("max", 0) {
		t.Error("seat 0 should be the only seat of Zoë, and only hers")
	}
	if seats := p.View(0, 1).Seats; len(seats) != 0 {
		t.Errorf("team 0 is shown the secrets of seat 1: %v", seats)
	}
}

func TestAllSeeingHasWhatEitherTeamSeesAndSurvivesTheCodec(t *testing.T) {
	b := recordBattle(tanksWith(nil))
	p := NewPlayback(&b.Contents)
	seek(t, p, b.Recording, 1)
	schema := &p.Scene().Schema
	encoder := codec.NewEncoder(schema)
	decoder := codec.NewDecoder(schema, protocol.NoSeat)
	count := func(view *protocol.View, field string) (n int) {
		for _, object := range view.Objects {
			if schema.Kinds[object.Kind].Fields.Index(field) >= 0 {
				n++
			}
		}
		return n
	}
	var hidden, flights int
	for tick := b.First(); tick <= b.Last; tick++ {
		seek(t, p, b.Recording, tick)
		whole := p.View(protocol.AllSeeing, protocol.NoSeat)
		encoder.Encode(whole)
		batch := append(codec.Header{Tick: uint32(tick)}.Append(nil), encoder.Shared()...)
		if tick == b.First() {
			header := codec.Header{Keyframe: true, Tick: uint32(tick)}
			batch = encoder.AppendKeyframe(header.Append(nil), protocol.NoSeat)
		}
		testutil.Must(decoder.Apply(batch))
		if got := decoder.View(); describe(got) != describe(whole) || len(got.Seats[0].Objects) > 0 {
			t.Fatalf("tick %d decodes as %v, not %v", tick, got, whole)
		}
		bodies := count(whole, "body.x")
		flights += count(whole, "fog.since")
		for team := range 2 {
			known := count(p.View(team, protocol.NoSeat), "health.points")
			hidden += count(whole, "health.points") - known
			if known > bodies {
				t.Fatalf("at tick %d team %d knows of %d units, and there are %d bodies", tick, team, known, bodies)
			}
		}
	}
	if hidden == 0 || flights == 0 {
		t.Errorf("it saw %d hidden units and %d shots in flight", hidden, flights)
	}
}

func TestOtherPhysicsDriftsForOneChapterAtMost(t *testing.T) {
	b := recordBattle(tanksWith(nil))
	r := openWith(t, roundTrip(t, b.Recording), tanksWith(windFrom(0)))
	p := NewPlayback(&r.Contents)
	truth := NewPlayback(&b.Contents)
	// farthest returns how far, in px, any driven unit is from where it was in the battle.
	farthest := func(tick space.Tick) (far int64) {
		seek(t, p, r, tick)
		seek(t, truth, b.Recording, tick)
		was := map[sim.ID]int64{}
		for _, object := range truth.world.Inspect() {
			was[object.ID] = object.Fields["body.x"]
		}
		for _, object := range p.world.Inspect() {
			if _, drives := object.Fields["controls.driven"]; drives {
				gap := object.Fields["body.x"] - was[object.ID]
				far = max(far, gap, -gap)
			}
		}
		return far / int64(space.Px)
	}
	for start := space.Tick(0); start < lastTick; start += chapterTicks {
		early := farthest(start + 1)
		late := farthest(start + chapterTicks)
		if early > 5 || late < 20 {
			t.Errorf("after tick %d, units drift by %d px at first and %d px in the end", start, early, late)
		}
	}
	if p.Restores() != lastTick/chapterTicks {
		t.Errorf("it was restored %d times", p.Restores())
	}
}
