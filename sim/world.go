package sim

import (
	"errors"
	"fmt"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/internal/mapgen"
	"github.com/fogline/fogline/sim/internal/ruleset"
	"github.com/fogline/fogline/sim/internal/snapfile"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

// A Phase is one stage of a tick. Commands are applied before the first phase.
type Phase uint8

// The phaseCount, in order.
const (
	// PhaseThink is where bots decide.
	PhaseThink Phase = iota
	// PhaseControl decides each unit's controls, from its player or its bot.
	PhaseControl
	// PhaseDrive turns controls into forces.
	PhaseDrive
	// PhaseMove moves and collides bodies.
	PhaseMove
	// PhaseAim turns turrets.
	PhaseAim
	// PhaseFire fires weapons.
	PhaseFire
	// PhaseFly moves projectiles.
	PhaseFly
	// PhaseAbsorb is where shields and armour can reduce damage.
	PhaseAbsorb
	// PhaseDamage subtracts damage from health.
	PhaseDamage
	// PhaseDie handles the objects that have died.
	PhaseDie
	// PhaseSpawn creates new units.
	PhaseSpawn
	// PhaseScore keeps the score and may end the battle.
	PhaseScore
	// PhaseSee tells the fog where objects and eyes are. Removed objects are gone by then.
	PhaseSee
	phaseCount
)

// A World is one battle. It is not safe for concurrent use.
type World struct {
	rules *Rules
	setup Setup
	mode  *ruleset.Mode
	// botless is set if seats with no holder have no units.
	botless bool
	// unseated counts the teams that have no seats.
	unseated  int
	terrain   *space.Terrain
	battleMap mapgen.Map
	scenery   []mapgen.Placement
	state     battleState
	random    randomness
	// starting is set while New spawns the first objects.
	starting bool
	seats    []seat
	kits     [][]rules.Kind
	history  seatHistory
	stakes   stakes
	travel   travel
	fog      *visibility.Fog

	objects []object
	// slotsUsed is one more than the highest slot that has ever held an object.
	slotsUsed  int
	takenSlots slotSet
	// removals lists the objects that the next flushRemovals takes out.
	removals       []ID
	withdrawnSlots slotSet
	// componentStates and tables are indexed by component, and kinds by kind.
	componentStates []rawSlice
	kinds           []kindInfo
	tables          []anyTable
	queues          []routedQueue
	// systems holds the functions that were given to On.

	systems        [phaseCount][]func()
	onCommand      [][]func(seat int, args []int32)
	onVehicle      []func(seat, choice int)
	onKit          []func(seat int)
	onHolder       []func(seat int)
	onStart        []func()
	waitConditions []func() bool
	onResult       []func(*protocol.Result)
	onRecord       []func(seat int, statistics map[string]int32)
	onProgress     []func() space.Ratio
	// shared holds the values of Shared, Keep and OnRelist.
	shared  []any
	tallies map[string]*int64
	// inputMapping is set if the world was restored from a build that numbered input differently.
	inputMapping *inputMapping
	// formerNames holds what Formerly has declared, by current name.
	formerNames map[string][]string
	// installErr collects the mistakes that components make in Install.
	installErr error

	// frame is the frame that is being filled. It points to scratchFrame unless Step was given one.
	frame        *visibility.Frame
	scratchFrame visibility.Frame
	writer       snapfile.Writer
}

// battleState is the state that belongs to no object, seat or team. Snapshots store it as "clock".
type battleState struct {
	tick     space.Tick
	rand     space.Rand
	finished bool
	winner   int16
	conceded visibility.Teams
	// spawns counts the objects that have been spawned or returned since the start.
	spawns uint64
	// tied holds the teams that share a draw, if the rules named them.
	tied visibility.Teams
}

// New starts a battle. The same rules and setup always give the same battle.
func New(r *Rules, setup Setup) (*World, error) {
	setup, mode, battle, err := r.resolve(setup)
	if err != nil {
		return nil, err
	}
	rand := deriveRand(setup.Seed, forMap, 0, 0)
	zone := newTravel(mode, setup.Zone, setup.Zone != "")
	battleMap, placements, err := battle.Map.Generate(setup.Seats, &rand, r.parsed.Outline, gateClearings(zone.zone))
	if err != nil {
		return nil, err
	}
	w, err := newWorld(r, setup, zone, battleMap, int(mode.Unseated), battle.Slots)
	if err != nil {
		return nil, err
	}
	w.state.rand = deriveRand(setup.Seed, forWorld, 0, 0)
	w.starting = true

	w.Spawn(mode.Match, Origin{Party: Neutral})
	for team := range w.Teams() {
		w.Spawn(mode.Team, Origin{Party: Party{Team: int16(team), Seat: Nobody}})
	}
	// A world may have far more seats than players, so a zone spawns a seat's object only for its first holder.
	for seat := 0; seat < setup.Seats && zone.Name == ""; seat++ {
		w.Spawn(mode.Seat, Origin{Party: w.PartyOfSeat(seat)})
	}
	for _, p := range placements {
		w.Spawn(p.Kind, Origin{Party: Neutral, At: p.At.At(w.terrain.Height(p.At)), Heading: p.Heading})
		if r.parsed.Kinds[p.Kind].Visible == ruleset.Static {
			w.scenery = append(w.scenery, p)
		}
	}
	for _, do := range w.onStart {
		do()
	}
	w.starting = false
	w.random.nextRound()
	return w, nil
}

// newWorld returns a world with its components installed and no objects.
func newWorld(r *Rules, setup Setup, zone travel, battleMap mapgen.Map, unseated, slots int) (*World, error) {
	w := &World{
		rules:          r,
		kinds:          r.kindInfos,
		setup:          setup,
		mode:           r.mode(setup.Mode).In(zone.zone),
		travel:         zone,
		unseated:       unseated,
		terrain:        battleMap.Terrain,
		battleMap:      battleMap,
		seats:          make([]seat, setup.Seats),
		kits:           make([][]rules.Kind, setup.Seats),
		history:        seatHistory{Tenures: make([]tenure, setup.Seats)},
		stakes:         newStakes(setup.Seats, slots),
		fog:            visibility.NewFog(battleMap.Terrain, setup.Teams+unseated, slots),
		random:         newRandomness(slots, setup.Seats),
		objects:        make([]object, slots),
		takenSlots:     newSlotSet(slots),
		withdrawnSlots: newSlotSet(slots),
		removals:       make([]ID, 0, slots),
		onCommand:      make([][]func(int, []int32), len(r.wire.schema.Commands)),
		tallies:        map[string]*int64{},
	}
	w.frame = &w.scratchFrame
	w.botless = w.Persistent() || setup.Parameters[ruleset.BotsParameter] == "off"
	w.takenSlots.add(0) // Slot 0 stays empty, so that the ID 0 can mean no object.
	for i, c := range r.components {
		w.tables = append(w.tables, c.newTable(w, i))
		w.componentStates = append(w.componentStates, w.tables[i].states())
	}
	for _, c := range r.components {
		if c.definition.Install != nil {
			c.definition.Install(w)
		}
		if w.installErr != nil {
			return nil, fmt.Errorf("component %s: %w", c.definition.Name, w.installErr)
		}
	}
	return w, nil
}

func (w *World) failInstall(err error) { w.installErr = errors.Join(w.installErr, err) }

// Step applies commands and runs one tick. It fills frame with the outcome, unless frame is nil.
func (w *World) Step(commands []Command, frame *visibility.Frame) {
	w.state.tick++
	w.state.rand = deriveRand(w.setup.Seed, forWorld, w.state.tick, 0)
	w.random.nextRound()
	w.beginFrame(frame)
	w.stakes.beginStep()
	w.travel.entries = w.travel.entries[:0]
	w.pauseWithdrawnTimers()
	w.noteOpeningStatistics()
	w.applyCommands(commands)
	w.handOverSeats()
	w.askForItems()
	w.countTimePlayed()
	if w.shouldWait() {
		w.postponeTimers()
	} else {
		for phase := range PhaseSee {
			w.runPhase(phase)
		}
	}
	w.flushRemovals()
	w.writeObjects()
	w.runPhase(PhaseSee)
	w.fog.Update(w.frame)
	w.finishStakes()

	for _, q := range w.queues {
		q.discard()
	}
	w.frame = &w.scratchFrame
	w.random.nextRound()
}

func (w *World) runPhase(phase Phase) {
	for i := range w.queues {
		if q := &w.queues[i]; q.Phase == phase {
			q.deliver()
		}
	}
	for i, system := range w.systems[phase] {
		w.random.owner = randOwner{purpose: forSystem, index: uint32(phase)<<16 | uint32(i)}
		w.random.system = lazyRand{}
		system()
	}
	w.random.owner = randOwner{}
}

// On registers a function that runs in one phase of every tick. Within a phase, functions run in
// the order of registration. Call it in Install.
func (w *World) On(phase Phase, do func()) { w.systems[phase] = append(w.systems[phase], do) }

// OnStart registers a function that is called once, after a new battle has spawned the objects of
// its mode and map. It is not called for a restored battle. Call it in Install.
func (w *World) OnStart(do func()) { w.onStart = append(w.onStart, do) }

// Shared returns the world's single *T, and calls build to create it on first use. It lets
// components share an index or a cache, which snapshots do not store. Call it in Install.
func Shared[T any](w *World, build func(*World) *T) *T {
	for _, s := range w.shared {
		if typed, ok := s.(*T); ok {
			return typed
		}
	}
	built := build(w)
	w.shared = append(w.shared, built)
	return built
}

// Tally returns a named counter for measurements, such as a benchmark's. It is not part of the
// battle's state.
func (w *World) Tally(name string) *int64 {
	if w.tallies[name] == nil {
		w.tallies[name] = new(int64)
	}
	return w.tallies[name]
}

// Tick returns the number of the running tick or, between steps, of the last one.
func (w *World) Tick() space.Tick { return w.state.tick }

// Ticks converts milliseconds to ticks. It rounds down, but returns at least 1.
func (w *World) Ticks(millis int) space.Ticks {
	return space.Ticks(max(1, millis/w.rules.parsed.TickMillis))
}

// Setup returns the battle's setup, with its defaults filled in. The caller must not change its parameters.
func (w *World) Setup() Setup { return w.setup }

// Teams returns the number of teams. Those with seats are numbered first, then those without.
func (w *World) Teams() int { return w.setup.Teams + w.unseated }

// Slots returns the size of every table. ID.Slot is always below it.
func (w *World) Slots() int { return len(w.objects) }

// Terrain returns the map's height field.
func (w *World) Terrain() *space.Terrain { return w.terrain }

// Places returns the map's marked areas, such as spawn points. The caller must not modify them.
func (w *World) Places() []rules.Place { return w.battleMap.Places }
