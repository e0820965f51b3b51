package tanks_test

import (
	"flag"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/ai"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

var battles = flag.Int("battles", 12, "how many bot battles to fight; every 12 cover each mode on each map")

// modeMapSetups returns a setup for each map of each mode that offers a choice of maps.
func modeMapSetups() (setups []sim.Setup) {
	for _, mode := range stock().Describe().Modes {
		for _, p := range mode.Parameters {
			for i := 0; p.Name == "map" && i < len(p.Choices); i++ {
				setups = append(setups, sim.Setup{Mode: mode.Name, Parameters: map[string]string{"map": p.Choices[i]}})
			}
		}
	}
	return setups
}

// Hard bots play easy ones, from each side in turn. The defence mode has only one seated team, so
// there the difficulty rotates instead.
func TestBotBattles(t *testing.T) {
	var duels, wonByHard atomic.Int32
	t.Cleanup(func() {
		t.Logf("hard bots beat easy ones in %d of %d", wonByHard.Load(), duels.Load())
		if 100*wonByHard.Load() < 80*duels.Load() {
			t.Error("want at least 80%")
		}
	})
	for seed := range *battles {
		all := modeMapSetups()
		setup := all[seed%len(all)]
		round := seed / len(all)
		hard := (seed + round) % 2
		setup.Seed = uint64(seed)
		setup.Parameters["difficulty"] = []string{"hard,easy", "easy,hard"}[hard]
		if setup.Mode == "defence" {
			setup.Parameters["difficulty"] = []string{"easy", "normal", "hard"}[(seed+round)%3]
		}
		t.Run(fmt.Sprint(seed, "_", setup.Mode, "_", setup.Parameters["map"]), func(t *testing.T) {
			t.Parallel()
			result := fight(t, setup)
			if setup.Mode != "defence" {
				duels.Add(1)
				if result.Winner == hard {
					wonByHard.Add(1)
				}
			}
		})
	}
}

func fight(t *testing.T, setup sim.Setup) protocol.Result {
	world := start(t, setup)
	limit := world.Parameter("time_limit", sim.Nobody).Ticks
	checker := newMotionChecker(t, world)
	for range limit {
		world.Step(nil, nil)
		checker.check()
		if result, over := world.Result(); over {
			t.Logf("%s: team %d wins with %v at tick %d of %d; the longest hold-up was %d ticks",
				setup.Parameters["difficulty"], result.Winner, result.Scores, world.Tick(), limit, checker.longest)
			if slices.Max(result.Scores) == 0 {
				t.Error("nobody scored")
			}
			return result
		}
	}
	t.Fatal("the battle outlasts its time limit")
	return protocol.Result{}
}

// motionChecker fails a test if a bot is stuck, or a body is off the map or inside an obstacle.
type motionChecker struct {
	*testing.T
	world   *sim.World
	bodies  *components.Bodies
	stalls  []stall
	longest space.Ticks
}

// A stall counts the ticks in which a unit has wanted to move but stayed near one point. Neither a
// pause nor rocking back and forth resets it.
type stall struct {
	unit  sim.ID
	at    space.Vec
	ticks space.Ticks
}

func newMotionChecker(t *testing.T, w *sim.World) *motionChecker {
	return &motionChecker{T: t, world: w, bodies: components.BodiesOf(w), stalls: make([]stall, w.Slots())}
}

func (m *motionChecker) check() {
	const nearby = 48 * space.Px
	for b := range m.bodies.All() {
		h := &m.stalls[b.ID.Slot()]
		if h.unit != b.ID || !b.State.At.Sub(h.at).Within(nearby) {
			*h = stall{unit: b.ID, at: b.State.At}
		}
		if b.State.Moving() {
			m.checkPosition(b)
		}
		if !ai.WantsToMove(m.world, b.ID) {
			continue
		}
		h.ticks++
		m.longest = max(m.longest, h.ticks)
		if h.ticks >= m.world.Ticks(10_000) {
			m.fail(b, "has been stuck for 10 s")
		}
	}
}

func (m *motionChecker) checkPosition(b *components.BodyRow) {
	if !m.world.Terrain().Bounds().Contains(b.State.At) {
		m.fail(b, "is off the map")
	}
	m.bodies.Near(space.Around(b.State.At, b.Spec.Radius()), func(other *components.BodyRow) {
		if other.Spec.Still() && !m.bodies.Aloft(b) &&
			space.Touch(m.bodies.Solid(b), m.bodies.Solid(other)).Depth > space.Px {
			m.fail(b, "is inside an obstacle")
		}
	})
}

func (m *motionChecker) fail(b *components.BodyRow, how string) {
	objects := m.world.Inspect()
	object := objects[slices.IndexFunc(objects, func(o sim.Inspected) bool { return o.ID == b.ID })]
	m.Fatalf("tick %d: the %s %d at %d,%d %s",
		m.world.Tick(), object.Kind, b.ID, b.State.At.X.Pixels(), b.State.At.Y.Pixels(), how)
}
