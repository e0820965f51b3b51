package replay

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/internal/testutil/fuzztest"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

const (
	chapterTicks = 60
	lastTick     = 4 * chapterTicks
)

// release is tanks as some build has it: with one more component, which installs a change.
func release(change func(*sim.World)) *sim.Rules {
	game := tanks.Game()
	game.Components = append(game.Components, sim.Define[struct{}, struct{}](sim.Definition{Name: "change", Install: change}))
	return testutil.Must(sim.Load(game, game.Files))
}

// windFrom is other physics: from a tick on, everything that can move is pushed.
func windFrom(tick space.Tick) func(*sim.World) {
	return func(w *sim.World) {
		thrusts := sim.QueueOf[components.Thrust](w)
		w.On(sim.PhaseControl, func() {
			if w.Tick() < tick {
				return
			}
			for _, object := range w.Inspect() {
				if _, has := object.Fields["controls.driven"]; has {
					thrusts.Post(components.Thrust{Body: object.ID, Velocity: space.Vec{X: space.Px}})
				}
			}
		})
	}
}

// A battle is one that has been run as a node does, with what each team was shown at each tick.
type battle struct {
	*Recording
	views [2][]string
}

func describe(view *protocol.View) string {
	return fmt.Sprint(view.Tick, view.Objects, view.Marks, view.Events)
}

func record(rules *sim.Rules) *battle {
	world := testutil.Must(sim.New(rules, sim.Setup{Mode: "deathmatch", Seed: 7}))
	b := &battle{Recording: &Recording{Contents: Contents{Battle: "b", Game: "tanks", Last: lastTick, Ending: &protocol.Ended{}}}}
	var (
		chapters []*Chapter
		frame    visibility.Frame
		view     protocol.View
		steps    battles.Steps
	)
	random := rand.New(rand.NewPCG(1, 2))
	commands := []sim.Command{{Op: sim.Sit, Generation: 1, Holder: battles.HolderID("zoe")}}
	for {
		if world.Tick()%chapterTicks == 0 {
			b.ChapterStarts = append(b.ChapterStarts, ChapterStart{Tick: world.Tick(), Rules: "key", People: []Person{{Name: "Zoë", ID: "zoe-id"}}})
			chapters = append(chapters, &Chapter{Rules: rules, Snapshot: world.Snapshot()})
		}
		if world.Tick() == lastTick {
			break
		}
		input := protocol.Input{Seq: uint32(world.Tick()) + 1, Keys: random.Uint32N(256), AimX: random.Int32N(900), AimY: random.Int32N(900)}
		commands = append(commands, sim.Command{Generation: 1, Input: input})
		world.Step(commands, &frame)
		steps.Add(world.Tick(), commands)
		if steps.Ticks() == 4 {
			chapters[len(chapters)-1].entries = append(chapters[len(chapters)-1].entries, steps.Take())
		}
		commands = nil
		for team := range b.views {
			frame.View(team, &view)
			b.views[team] = append(b.views[team], describe(&view))
		}
	}
	b.Chapter = func(_ context.Context, mark int) (*Chapter, error) { return chapters[mark], nil }
	return b
}

func reach(t *testing.T, p *Playback, r *Recording, tick space.Tick) {
	t.Helper()
	if chapter, load := p.Locate(tick); load {
		if err := p.Load(chapter, testutil.Must(r.Chapter(t.Context(), chapter))); err != nil {
			t.Fatal(err)
		}
	}
	for p.Tick() < tick {
		if err := p.Step(); err != nil {
			t.Fatal(err)
		}
	}
}

// filed sends a recording through a file's bytes.
func filed(t *testing.T, r *Recording) *File {
	return testutil.Must(ReadFile(bytes.NewReader(testutil.Must(testutil.Must(Export(t.Context(), r)).Marshal()))))
}

func opened(t *testing.T, f *File, build *sim.Rules) *Recording {
	return testutil.Must(f.Open([]*sim.Rules{build}, func(err error) { t.Error(err) }))
}

func TestPlayingAndSeekingShowWhatEachTeamSaw(t *testing.T) {
	rules := release(nil)
	b := record(rules)
	r := opened(t, filed(t, b.Recording), rules)
	p := NewPlayback(&r.Contents)
	check := func(tick space.Tick) {
		reach(t, p, r, tick)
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
	if seats := p.View(0, 0).Seats; len(seats) != 1 || len(seats[0].Objects) == 0 || !p.Holds("zoe", 0) || p.Holds("zoe", 2) || p.Holds("max", 0) {
		t.Errorf("seat 0 is shown %v", seats)
	}
	if seats := p.View(0, 1).Seats; len(seats) != 0 {
		t.Errorf("team 0 is shown the secrets of seat 1: %v", seats)
	}
}

func TestAllSeeingHasWhatEitherTeamSeesAndSurvivesTheCodec(t *testing.T) {
	b := record(release(nil))
	p := NewPlayback(&b.Contents)
	reach(t, p, b.Recording, 1)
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
		reach(t, p, b.Recording, tick)
		whole := p.View(protocol.AllSeeing, protocol.NoSeat)
		encoder.Encode(whole)
		batch := append(codec.Header{Tick: uint32(tick)}.Append(nil), encoder.Shared()...)
		if tick == b.First() {
			batch = encoder.AppendKeyframe(codec.Header{Keyframe: true, Tick: uint32(tick)}.Append(nil), protocol.NoSeat)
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

func TestOtherPhysicsStraysForOneChapterAtMost(t *testing.T) {
	b := record(release(nil))
	r := opened(t, filed(t, b.Recording), release(windFrom(0)))
	p := NewPlayback(&r.Contents)
	// farthest is how far, in px, any unit of team 0 is from where it was in the battle.
	truth := NewPlayback(&b.Contents)
	farthest := func(tick space.Tick) (far int64) {
		reach(t, p, r, tick)
		reach(t, truth, b.Recording, tick)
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
		if early, late := farthest(start+1), farthest(start+chapterTicks); early > 5 || late < 20 {
			t.Errorf("after the checkpoint of tick %d, units stray by %d px at first and %d px in the end", start, early, late)
		}
	}
	if p.Restores() != lastTick/chapterTicks {
		t.Errorf("it was restored %d times", p.Restores())
	}
}

func TestVerifyNamesTheFirstTickAndComponent(t *testing.T) {
	rules := release(nil)
	f := filed(t, record(rules).Recording)
	verify := func(f *File, build *sim.Rules) *Verification {
		return testutil.Must(Verify(t.Context(), opened(t, f, build)))
	}
	if got, want := verify(f, rules), (&Verification{Ticks: lastTick, Checkpoints: 4}); !reflect.DeepEqual(got, want) {
		t.Errorf("the same build: %+v", got)
	}

	windy := release(windFrom(137))
	v := verify(f, windy)
	if d := v.Difference; d == nil || d.From != 137 || d.Tick != 137 || !slices.Contains(d.Components, "body") || slices.Contains(d.Components, "health") || v.Ticks != 136 {
		t.Errorf("other physics from tick 137: %+v, %+v", v, d)
	}

	// A build that does not run the battle as it ran must not pass its own run off as evidence.
	late := filed(t, opened(t, f, windy))
	if _, witnessed := late.Ticks(); witnessed != 2*chapterTicks {
		t.Errorf("an export by other physics vouches for %d ticks", witnessed)
	}
	if d := verify(late, windy).Difference; d == nil || d.From != 121 || d.Tick != 180 || !slices.Contains(d.Components, "body") {
		t.Errorf("with checkpoints alone: %+v", d)
	}
	if v := verify(late, rules); v.Difference != nil || v.Checkpoints != 4 {
		t.Errorf("the first build on that export: %+v", v)
	}
}

func TestVerifyComparesTheResult(t *testing.T) {
	rules := release(func(w *sim.World) {
		w.On(sim.PhaseScore, func() {
			if w.Tick() == lastTick {
				w.Finish(1)
			}
		})
	})
	b := record(rules)
	result, _ := testutil.Must(sim.Restore(rules, testutil.Must(b.Chapter(t.Context(), len(b.ChapterStarts)-1)).Snapshot)).Result()
	b.Ending = &protocol.Ended{Reason: protocol.EndedFinished, Result: &result}
	exported := testutil.Must(Export(t.Context(), b.Recording))
	for i := range exported.Chapters {
		exported.Chapters[i].Evidence = nil // Checkpoints are quicker to compare.
	}
	data := testutil.Must(exported.Marshal())
	for want, edit := range map[string]func(*File){
		"":                                      func(f *File) { delete(f.Ending.Result.Seats[0], "kills") },
		`the winner: recorded "0", reached "1"`: func(f *File) { f.Ending.Result.Winner = 0 },
		"the scores":                            func(f *File) { f.Ending.Result.Scores[0]++ },
		"the titles":                            func(f *File) { f.Ending.Result.Titles = []protocol.Title{{}} },
		"the seats":                             func(f *File) { f.Ending.Result.Seats = nil },
		`"kills" of seat 1`:                     func(f *File) { f.Ending.Result.Seats[1]["kills"]++ },
		"none is recorded":                      func(f *File) { f.Ending.Result = nil },
		"the run does not finish":               func(f *File) { f.ChapterStarts, f.Chapters, f.Last = f.ChapterStarts[:2], f.Chapters[:2], chapterTicks },
	} {
		f := testutil.Must(ReadFile(bytes.NewReader(data)))
		edit(f)
		v := testutil.Must(Verify(t.Context(), opened(t, f, rules)))
		if d := v.Difference; v.Result != (want == "") || (d == nil) != v.Result || d != nil && !strings.HasPrefix(d.Result, want) {
			t.Errorf("got %+v, %+v; want %q", v, d, want)
		}
	}
}

func TestABombIsRefusedInLittleMemory(t *testing.T) {
	packer := testutil.Must(zstd.NewWriter(nil))
	for want, body := range map[string][]byte{
		"over 1024 MiB unpacked": bytes.Repeat(packer.EncodeAll(make([]byte, 1<<20), nil), 100_000),
		// A header that claims a gigabyte, and nothing after it.
		"size exceed": []byte("\x28\xb5\x2f\xfd\xa0\x00\x00\x00\x3f"),
	} {
		fuzztest.Allocates(t, 1, maxWindow, func() {
			if _, err := unpack(body); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		})
	}
}

func TestAPanicOfTheGameIsAnError(t *testing.T) {
	broken := release(func(w *sim.World) {
		w.On(sim.PhaseMove, func() {
			if w.Tick() == 70 {
				panic("no such wheel")
			}
		})
	})
	_, err := Verify(t.Context(), opened(t, filed(t, record(release(nil)).Recording), broken))
	if err == nil || err.Error() != "the game failed at tick 70: no such wheel" {
		t.Errorf("got %v", err)
	}
}

func TestAnInterruptEndsARunWithinAChapter(t *testing.T) {
	f := filed(t, record(release(nil)).Recording)
	for name, run := range map[string]func(context.Context, *Recording) error{
		"verify": func(ctx context.Context, r *Recording) error { _, err := Verify(ctx, r); return err },
		"export": func(ctx context.Context, r *Recording) error { _, err := Export(ctx, r); return err },
	} {
		ctx, interrupt := context.WithCancel(t.Context())
		var last space.Tick
		r := opened(t, f, release(func(w *sim.World) {
			w.On(sim.PhaseMove, func() {
				last = w.Tick()
				if last == 10 {
					interrupt()
				}
			})
		}))
		if err := run(ctx, r); !errors.Is(err, context.Canceled) || last > 11 {
			t.Errorf("%s ran to tick %d, and gave %v", name, last, err)
		}
		interrupt()
	}
}

func TestBadFilesAreRefusedWithTheCause(t *testing.T) {
	rules := release(nil)
	b := record(rules)
	good := testutil.Must(testutil.Must(Export(t.Context(), b.Recording)).Marshal())
	with := func(at int, value byte) []byte {
		data := slices.Clone(good)
		data[at] = value
		return data
	}
	edited := func(edit func(*File)) []byte {
		f := testutil.Must(ReadFile(bytes.NewReader(good)))
		edit(f)
		return testutil.Must(f.Marshal())
	}
	for i, sample := range []struct {
		data []byte
		want string
	}{
		{nil, "it is empty"},
		{[]byte("fogline backup\n\x01"), "not a Fogline replay"},
		{good[:5], "cut short"},
		{good[:len(good)/2], fmt.Sprintf("cut short, after %d of %d bytes", len(good)/2, len(good))},
		{good[:len(good)-1], "cut short"},
		{append(slices.Clone(good), '\n'), "goes on past its end"},
		{with(len(magic), Format+1), "it has format 2, and this build reads up to 1"},
		{with(len(magic)+1, 1), "claims to hold over 1024 MiB"},
		{with(100, ^good[100]), "its checksum is wrong"},
		{edited(func(f *File) { f.Chapters = f.Chapters[1:] }), "it has no battle"},
		{edited(func(f *File) { f.ChapterStarts[2].Tick = 1 }), "damaged"},
		{edited(func(f *File) { f.Chapters[1].Evidence.Hashes = nil }), "hashes after tick 60 are incomplete"},
		{testutil.Must(seal([]byte(`{"marks":[` + strings.Repeat("{},", maxValues+1) + `{}]}`))), "it has over 8388608 values"},
		{edited(func(f *File) { f.Chapters[1].Entries[0] = make([]byte, maxCommands) }), "over 32 MiB of commands after tick 60"},
		{edited(func(f *File) {
			for i := range maxEditions {
				f.Rules[fmt.Sprint(i)] = nil
			}
		}), "over 256 sets of rule files"},
		{edited(func(f *File) { f.Rules["key"][0].Data = make([]byte, maxRules) }), "over 32 MiB of rule files"},
		{edited(func(f *File) { f.Game = "chess" }), `does not have the game "chess"`},
		{edited(func(f *File) { f.Chapters[1].Entries = f.Chapters[1].Entries[:2] }), "the commands of tick 69 are missing"},
		{edited(func(f *File) { f.Chapters[0].Snapshot[50]++ }), "the checkpoint of tick 0: the snapshot is damaged"},
	} {
		var r *Recording
		f, err := ReadFile(bytes.NewReader(sample.data))
		if err == nil {
			r, err = f.Open([]*sim.Rules{rules}, func(err error) { t.Error(err) })
		}
		if err == nil {
			_, err = Verify(t.Context(), r)
		}
		if err == nil || !strings.Contains(err.Error(), sample.want) {
			t.Errorf("sample %d: got %v, want %q", i, err, sample.want)
		}
	}
	if people := testutil.Must(ReadFile(bytes.NewReader(good))).ChapterStarts[0].People; people[0] != (Person{Name: "Zoë"}) {
		t.Errorf("a file should have names and no ids, and has %v", people)
	}
}
