package replay

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/testutil"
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

// tanksWith returns the rules of tanks as another build might have them: with one more component,
// which installs a change.
func tanksWith(change func(*sim.World)) *sim.Rules {
	game := tanks.Game()
	component := sim.Define[struct{}, struct{}](sim.Definition{Name: "change", Install: change})
	game.Components = append(game.Components, component)
	return testutil.Must(sim.Load(game, game.Files))
}

// windFrom changes the physics: from a tick on, everything that can be driven is pushed sideways.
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

// A recordedBattle was run as a node would run it. views has what each team saw at each tick.
type recordedBattle struct {
	*Recording
	views [2][]string
}

func describe(view *protocol.View) string {
	return fmt.Sprint(view.Tick, view.Objects, view.Marks, view.Events)
}

func recordBattle(rules *sim.Rules) *recordedBattle {
	world := testutil.Must(sim.New(rules, sim.Setup{Mode: "deathmatch", Seed: 7}))
	contents := Contents{Battle: "b", Game: "tanks", Last: lastTick, Ending: &protocol.Ended{}}
	b := &recordedBattle{Recording: &Recording{Contents: contents}}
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
			start := ChapterStart{Tick: world.Tick(), Rules: "key", People: []Person{{Name: "Zoë", ID: "zoe-id"}}}
			b.ChapterStarts = append(b.ChapterStarts, start)
			chapters = append(chapters, &Chapter{Rules: rules, Snapshot: world.Snapshot()})
		}
		if world.Tick() == lastTick {
			break
		}
		input := protocol.Input{
			Seq:  uint32(world.Tick()) + 1,
			Keys: random.Uint32N(256),
			AimX: random.Int32N(900),
			AimY: random.Int32N(900),
		}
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
	b.Chapter = func(_ context.Context, index int) (*Chapter, error) { return chapters[index], nil }
	return b
}

func seek(t *testing.T, p *Playback, r *Recording, tick space.Tick) {
	t.Helper()
	if chapter, mustLoad := p.Locate(tick); mustLoad {
		testutil.Check(t, p.Load(chapter, testutil.Must(r.Chapter(t.Context(), chapter))))
	}
	for p.Tick() < tick {
		testutil.Check(t, p.Step())
	}
}

// roundTrip exports a recording, and reads the file back from its bytes.
func roundTrip(t *testing.T, r *Recording) *File {
	data := testutil.Must(testutil.Must(Export(t.Context(), r)).Marshal())
	return testutil.Must(ReadFile(bytes.NewReader(data)))
}

func openWith(t *testing.T, f *File, build *sim.Rules) *Recording {
	return testutil.Must(f.Open([]*sim.Rules{build}, func(err error) { t.Error(err) }))
}
