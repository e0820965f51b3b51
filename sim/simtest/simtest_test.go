package simtest

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/visibility"
)

const rulesText = `
game: tally
modes: {duel: {seats: 4, map: flat, match: nothing, team: nothing, seat: seat}}
maps: {flat: {size: 256}}
kinds:
  nothing: {}
  seat: {visible: always, counter: {}}
`

type counter struct{ open, secret, own int32 }

func (c *counter) Fields(f *sim.Fields) {
	f.Show("open", &c.open, sim.Watchers, sim.AsCount)
	f.Show("secret", &c.secret, sim.Teammates, sim.AsCount)
	f.Show("own", &c.own, sim.Owner, sim.AsCount)
}

// game returns a game that fills its counters in every tick, from the function that start returns.
func game(start func(*sim.World) func() int32) sim.Game {
	install := func(w *sim.World) {
		counters := sim.TableOf[struct{}, counter](w)
		next := start(w)
		w.On(sim.PhaseScore, func() {
			for c := range counters.All() {
				c.State = counter{open: next(), secret: next(), own: next()}
			}
		})
	}
	return sim.Game{
		Name:       "tally",
		Files:      fstest.MapFS{"game.yaml": {Data: []byte(rulesText)}},
		Components: []sim.Component{sim.Define[struct{}, counter](sim.Definition{Name: "counter", Install: install})},
	}
}

func randomValues(w *sim.World) func() int32 {
	return func() int32 { return int32(w.Rand().Below(100)) }
}

func scriptFor(t *testing.T, start func(*sim.World) func() int32) *script {
	t.Helper()
	s, err := newScript(Battle{Game: game(start), Ticks: 20})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func wantFailure(t *testing.T, err error, cause string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), cause) {
		t.Errorf("got %v, want a failure with %q", err, cause)
	}
}

func TestAValidGamePasses(t *testing.T) { Run(t, Battle{Game: game(randomValues), Ticks: 120}) }

func TestStateSharedBetweenBattlesIsCaught(t *testing.T) {
	shared := int32(0)
	s := scriptFor(t, func(*sim.World) func() int32 {
		return func() int32 {
			shared++
			return shared
		}
	})
	wantFailure(t, s.checkDeterminism(), "differ at tick 1")
}

func TestStateOutsideTheTablesIsCaught(t *testing.T) {
	s := scriptFor(t, func(*sim.World) func() int32 {
		unsaved := int32(0)
		return func() int32 {
			unsaved++
			return unsaved
		}
	})
	if err := s.checkDeterminism(); err != nil {
		t.Fatal(err)
	}
	wantFailure(t, s.checkRestore(), "restored at tick 1, the battle differs at tick 2, in counter.open of a seat")
}

func TestPlayThatDependsOnSlotsIsCaught(t *testing.T) {
	s := scriptFor(t, func(w *sim.World) func() int32 {
		return func() int32 {
			// The first kind has no components.
			probe := w.Spawn(0, sim.Origin{Party: sim.Neutral})
			w.Remove(probe)
			return int32(probe.Slot())
		}
	})
	wantFailure(t, s.checkHiddenSpawns(), "depends on hidden spawns and removals")
}

func TestLeaksAreCaught(t *testing.T) {
	for name, leak := range map[string]func(f *visibility.Frame, team int) int{
		"how many objects exist": func(f *visibility.Frame, _ int) int { return len(f.Objects) },
		"what others know":       func(f *visibility.Frame, team int) int { return len(f.Teams[1-team].Contacts) },
		"an enemy's input":       func(f *visibility.Frame, team int) int { return int(f.Acks[1-team]) },
		"an enemy's own field":   func(f *visibility.Frame, _ int) int { return int(f.Values[len(f.Values)-1]) },
		"an enemy team's field":  func(f *visibility.Frame, _ int) int { return int(f.Values[len(f.Values)-2]) },
	} {
		t.Run(name, func(t *testing.T) {
			leakyView := func(f *visibility.Frame, team int, view *protocol.View) {
				f.View(team, view)
				view.Marks = append(view.Marks, protocol.Mark(leak(f, team)))
			}
			wantFailure(t, scriptFor(t, randomValues).checkHiddenState(leakyView), "depend on what it cannot see")
		})
	}
}

func TestWrongDecodingIsCaught(t *testing.T) {
	wantFailure(t, scriptFor(t, randomValues).checkDecoding(func(schema *protocol.Schema, seat int) *codec.Decoder {
		wrong := protocol.Schema{Kinds: slices.Clone(schema.Kinds)}
		wrong.Kinds[1].Private = protocol.Fields{{Order: sim.AsCount.Order, Wrap: 2}}
		return codec.NewDecoder(&wrong, seat)
	}), "what is not its view")
}
