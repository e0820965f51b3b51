package sim

import (
	"errors"
	"fmt"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/internal/book"
	"github.com/fogline/fogline/sim/internal/mapgen"
	"github.com/fogline/fogline/sim/internal/sheet"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

// Phase is a part of the step. Players' commands come before the first.
type Phase uint8

// The phases, in order.
const (
	// PhaseThink is where bots decide.
	PhaseThink Phase = iota
	// PhaseControl settles what each unit is told to do, by player or bot.
	PhaseControl
	// PhaseDrive turns controls into forces.
	PhaseDrive
	// PhaseMove moves and collides bodies.
	PhaseMove
	// PhaseAim turns turrets.
	PhaseAim
	// PhaseFire fires weapons.
	PhaseFire
	// PhaseFly flies shots.
	PhaseFly
	// PhaseAbsorb is where shields and armour may lessen damage.
	PhaseAbsorb
	// PhaseDamage takes damage off health.
	PhaseDamage
	// PhaseDie deals with the dead.
	PhaseDie
	// PhaseSpawn brings in new units.
	PhaseSpawn
	// PhaseScore keeps the score and may end the battle.
	PhaseScore
	// PhaseSee tells the fog where things and eyes are. Removed objects are gone by then.
	PhaseSee
	phases
)

// World is one battle. It is not safe for concurrent use.
type World struct {
	rules *Rules
	setup Setup
	mode  *book.Mode
	// botless is set if seats with no holder have no units.
	botless bool
	// unseated counts the teams that have no seats.
	unseated int
	terrain  *space.Terrain
	land     mapgen.Map
	scenery  []mapgen.Placement
	clock    clock
	chance   chance
	// starting is set while New spawns the first objects.
	starting bool
	seats    []seat
	kits     [][]rules.Kind
	records  recordBook
	fog      *visibility.Fog

	objects []object
	// used is one past the highest slot that ever held an object.
	used    int
	taken   slotSet
	leaving []ID
	// withdrawn holds the slots of the objects that are out of play.
	withdrawn slotSet
	states    []records // of each table
	kinds     []blueprint
	tables    []table
	queues    []routed

	systems    [phases][]func()
	onCommand  [][]func(seat int, args []int32)
	onVehicle  []func(seat, choice int)
	onKit      []func(seat int)
	onHolder   []func(seat int)
	onStart    []func()
	waits      []func() bool
	onResult   []func(*protocol.Result)
	onRecord   []func(seat int, statistics map[string]int32)
	onProgress []func() space.Ratio
	shared     []any
	tallies    map[string]*int64
	// logged is set if the build that wrote the world's snapshot numbered input otherwise.
	logged *numbering
	// formerNames are what Formerly has declared, by present name.
	formerNames map[string][]string
	// faults are the mistakes that components made in Install.
	faults error

	// frame is being filled. Without one from the caller it is own.
	frame    *visibility.Frame
	own      visibility.Frame
	snapshot sheet.Writer
}

// clock is the state that belongs to no object, seat or team.
type clock struct {
	tick     space.Tick
	rand     space.Rand
	finished bool
	winner   int16
	conceded visibility.Teams
	// births counts the objects that have come since the start.
	births uint64
	// tied holds the teams that share a draw, if the rules named them.
	tied visibility.Teams
}

// New starts a battle. The same rules and setup always give the same one.
func New(r *Rules, setup Setup) (*World, error) {
	setup, mode, battle, err := r.resolve(setup)
	if err != nil {
		return nil, err
	}
	rand := stream(setup.Seed, forMap, 0, 0)
	land, placements, err := battle.Map.Generate(setup.Seats, &rand, r.book.Outline)
	if err != nil {
		return nil, err
	}
	w, err := newWorld(r, setup, land, int(mode.Unseated), battle.Slots)
	if err != nil {
		return nil, err
	}
	w.clock.rand = stream(setup.Seed, forDice, 0, 0)
	w.starting = true

	w.Spawn(mode.Match, Origin{Party: Neutral})
	for team := range w.Teams() {
		w.Spawn(mode.Team, Origin{Party: Party{int16(team), Nobody}})
	}
	for seat := range setup.Seats {
		w.Spawn(mode.Seat, Origin{Party: Party{int16(seat % setup.Teams), int16(seat)}})
	}
	for _, p := range placements {
		w.Spawn(p.Kind, Origin{Party: Neutral, At: p.At.At(w.terrain.Height(p.At)), Heading: p.Heading})
		if r.book.Kinds[p.Kind].Visible == book.Static {
			w.scenery = append(w.scenery, p)
		}
	}
	for _, do := range w.onStart {
		do()
	}
	w.starting = false
	w.chance.nextRound()
	return w, nil
}

// newWorld returns a world with its components installed and no objects.
func newWorld(r *Rules, setup Setup, land mapgen.Map, unseated, slots int) (*World, error) {
	w := &World{
		rules:     r,
		kinds:     r.blueprints,
		setup:     setup,
		mode:      r.mode(setup.Mode),
		unseated:  unseated,
		terrain:   land.Terrain,
		land:      land,
		seats:     make([]seat, setup.Seats),
		kits:      make([][]rules.Kind, setup.Seats),
		records:   recordBook{Stints: make([]stint, setup.Seats)},
		fog:       visibility.NewFog(land.Terrain, setup.Teams+unseated, slots),
		chance:    newChance(slots, setup.Seats),
		objects:   make([]object, slots),
		taken:     newSlotSet(slots),
		withdrawn: newSlotSet(slots),
		leaving:   make([]ID, 0, slots),
		onCommand: make([][]func(int, []int32), len(r.wire.schema.Commands)),
		tallies:   map[string]*int64{},
	}
	w.frame, w.botless = &w.own, w.Persistent() || setup.Parameters[book.BotsParameter] == "off"
	w.taken.add(0)
	for i, c := range r.components {
		w.tables = append(w.tables, c.newTable(w, i))
		w.states = append(w.states, w.tables[i].states())
	}
	for _, c := range r.components {
		if c.definition.Install != nil {
			c.definition.Install(w)
		}
		if w.faults != nil {
			return nil, fmt.Errorf("component %s: %w", c.definition.Name, w.faults)
		}
	}
	return w, nil
}

func (w *World) fail(err error) { w.faults = errors.Join(w.faults, err) }

// Step applies commands, runs one tick, and fills frame with it. frame may be nil.
func (w *World) Step(commands []Command, frame *visibility.Frame) {
	w.clock.tick++
	w.clock.rand = stream(w.setup.Seed, forDice, w.clock.tick, 0)
	w.chance.nextRound()
	w.beginFrame(frame)
	w.holdTimers()
	w.openRecords()
	w.takeCommands(commands)
	w.handOver()
	w.countTimePlayed()
	if w.waiting() {
		w.postpone()
	} else {
		for phase := range PhaseSee {
			w.run(phase)
		}
	}
	w.sweep()
	w.describeObjects()
	w.run(PhaseSee)
	w.fog.Update(w.frame)

	for _, q := range w.queues {
		q.discard()
	}
	w.frame = &w.own
	w.chance.nextRound()
}

func (w *World) run(phase Phase) {
	for i := range w.queues {
		if q := &w.queues[i]; q.Phase == phase {
			q.deliver()
		}
	}
	for i, system := range w.systems[phase] {
		w.chance.turn = turn{use: forSystem, owner: uint32(phase)<<16 | uint32(i)}
		w.chance.system = dice{}
		system()
	}
	w.chance.turn = turn{}
}

// On registers work for a phase of every tick. Call it in Install.
func (w *World) On(phase Phase, do func()) { w.systems[phase] = append(w.systems[phase], do) }

// OnStart registers what to do once a new battle has its mode's and its map's objects. A restored
// battle does not start again. Call it in Install.
func (w *World) OnStart(do func()) { w.onStart = append(w.onStart, do) }

// Shared returns the world's one *T, made by build on first use. It lets
// components share an index or a cache. Call it in Install.
func Shared[T any](w *World, build func(*World) *T) *T {
	for _, s := range w.shared {
		if typed, is := s.(*T); is {
			return typed
		}
	}
	built := build(w)
	w.shared = append(w.shared, built)
	return built
}

// Tally returns a named counter for statistics. It is not part of the battle's state.
func (w *World) Tally(name string) *int64 {
	if w.tallies[name] == nil {
		w.tallies[name] = new(int64)
	}
	return w.tallies[name]
}

// Tick returns the number of the step that is running, or else of the last.
func (w *World) Tick() space.Tick { return w.clock.tick }

// Ticks converts a time to ticks, of which it returns at least one.
func (w *World) Ticks(millis int) space.Ticks {
	return space.Ticks(max(1, millis/w.rules.book.TickMillis))
}

// Setup returns the battle's setup, with its defaults filled in. The caller must not change its parameters.
func (w *World) Setup() Setup { return w.setup }

// Teams returns how many teams the battle has: those with seats, and after them those with none.
func (w *World) Teams() int { return w.setup.Teams + w.unseated }

// Slots returns how many slots the battle has.
func (w *World) Slots() int { return len(w.objects) }

// Terrain returns the ground.
func (w *World) Terrain() *space.Terrain { return w.terrain }

// Places returns the areas that the map marks out. The caller must not change them.
func (w *World) Places() []rules.Place { return w.land.Places }
