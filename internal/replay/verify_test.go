package replay

import (
	"bytes"
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

func TestVerifyNamesTheFirstTickAndComponent(t *testing.T) {
	rules := tanksWith(nil)
	f := roundTrip(t, recordBattle(rules).Recording)
	verify := func(f *File, build *sim.Rules) *Verification {
		return testutil.Must(Verify(t.Context(), openWith(t, f, build)))
	}
	want := &Verification{Ticks: lastTick, Checkpoints: 4}
	if got := verify(f, rules); !reflect.DeepEqual(got, want) {
		t.Errorf("the same build: %+v", got)
	}

	withWind := tanksWith(windFrom(137))
	v := verify(f, withWind)
	d := v.Difference
	if d == nil || d.From != 137 || d.Tick != 137 || v.Ticks != 136 ||
		!slices.Contains(d.Components, "body") || slices.Contains(d.Components, "health") {
		t.Errorf("other physics from tick 137: %+v, %+v", v, d)
	}

	// A build that does not run the battle as it ran must not export hashes of its own run.
	late := roundTrip(t, openWith(t, f, withWind))
	if _, hashed := late.Ticks(); hashed != 2*chapterTicks {
		t.Errorf("an export by other physics has hashes of %d ticks", hashed)
	}
	d = verify(late, withWind).Difference
	if d == nil || d.From != 121 || d.Tick != 180 || !slices.Contains(d.Components, "body") {
		t.Errorf("with checkpoints alone: %+v", d)
	}
	if v := verify(late, rules); v.Difference != nil || v.Checkpoints != 4 {
		t.Errorf("the first build on that export: %+v", v)
	}
}

func TestVerifyComparesTheResult(t *testing.T) {
	rules := tanksWith(func(w *sim.World) {
		w.On(sim.PhaseScore, func() {
			if w.Tick() == lastTick {
				w.Finish(1)
			}
		})
	})
	b := recordBattle(rules)
	lastChapter := testutil.Must(b.Chapter(t.Context(), len(b.ChapterStarts)-1))
	result, _ := testutil.Must(sim.Restore(rules, lastChapter.Snapshot)).Result()
	b.Ending = &protocol.Ended{Reason: protocol.EndedFinished, Result: &result}
	exported := testutil.Must(Export(t.Context(), b.Recording))
	for i := range exported.Chapters {
		exported.Chapters[i].Hashes = nil // Checkpoints are quicker to compare.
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
		"the run does not finish": func(f *File) {
			f.ChapterStarts = f.ChapterStarts[:2]
			f.Chapters = f.Chapters[:2]
			f.Last = chapterTicks
		},
	} {
		f := testutil.Must(ReadFile(bytes.NewReader(data)))
		edit(f)
		v := testutil.Must(Verify(t.Context(), openWith(t, f, rules)))
		d := v.Difference
		if v.Result != (want == "") || (d == nil) != v.Result || d != nil && !strings.HasPrefix(d.Result, want) {
			t.Errorf("got %+v, %+v; want %q", v, d, want)
		}
	}
}

func TestAPanicOfTheGameIsAnError(t *testing.T) {
	broken := tanksWith(func(w *sim.World) {
		w.On(sim.PhaseMove, func() {
			if w.Tick() == 70 {
				panic("no such wheel")
			}
		})
	})
	_, err := Verify(t.Context(), openWith(t, roundTrip(t, recordBattle(tanksWith(nil)).Recording), broken))
	if err == nil || err.Error() != "the game failed at tick 70: no such wheel" {
		t.Errorf("got %v", err)
	}
}

func TestAnInterruptEndsARunWithinAChapter(t *testing.T) {
	f := roundTrip(t, recordBattle(tanksWith(nil)).Recording)
	for name, run := range map[string]func(context.Context, *Recording) error{
		"verify": func(ctx context.Context, r *Recording) error {
			_, err := Verify(ctx, r)
			return err
		},
		"export": func(ctx context.Context, r *Recording) error {
			_, err := Export(ctx, r)
			return err
		},
	} {
		ctx, interrupt := context.WithCancel(t.Context())
		var last space.Tick
		r := openWith(t, f, tanksWith(func(w *sim.World) {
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
