package components

import (
	"errors"
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var builder = sim.Define[builderSpec, builderState](sim.Definition{
	Name: "builder",
	Doc:  "Lets a seat buy structures and place them. They belong to its team.",
	Commands: []protocol.Signal{{Name: "place", Fields: protocol.Fields{
		{Name: "offer", Max: 255},
		{Name: "x", Unit: "px", Max: space.MaxSide.Pixels()},
		{Name: "y", Unit: "px", Max: space.MaxSide.Pixels()},
		{Name: "heading", Unit: "turn", Per: 360, Max: 359},
	}}},
	Events: []protocol.Signal{
		{Name: "placed", Fields: protocol.Fields{pxField("x", 11), pxField("y", 11)}},
		{Name: "place_refused", Fields: protocol.Fields{{Name: "reason", Order: 2}}},
	},
	Install: installBuilder,
})

// refusal is why a structure was not placed. Clients know these by number.
type refusal int32

const (
	placeable refusal = iota
	notOffered
	tooDear
	tooMany
	tooSoon
	offTheMap
	outOfReach
	obstructed
	battleFull
)

type builderSpec struct {
	Offers   []offerSpec `rule:"offers" doc:"What it may place."`
	Funds    int32       `rule:"funds" default:"0" doc:"What it has at the start."`
	Income   int32       `rule:"income" default:"0" doc:"What it gains at each payday."`
	Rent     int32       `rule:"rent" default:"0" max:"10000" doc:"What it gains besides, for each capture point that its team holds."`
	Payday   space.Ticks `rule:"payday" default:"5s" min:"1ms" doc:"The time between two paydays."`
	Bounty   int32       `rule:"bounty" default:"0" doc:"What it gains when its team destroys a hostile in sight."`
	Purse    int32       `rule:"purse" default:"1000000" doc:"The most that it can save."`
	Limit    int32       `rule:"limit" default:"4" min:"1" max:"16" doc:"How many of its structures may stand at once."`
	Replace  bool        `rule:"replace" default:"false" doc:"At the limit, pulls down its oldest structure to make way, instead of refusing."`
	Cooldown space.Ticks `rule:"cooldown" default:"500ms" doc:"The time between two placings."`
	Reach    space.Dist  `rule:"reach" default:"160" max:"4096" doc:"How near a structure must be to one of the seat's units, or 0 for anywhere."`
	Shared   bool        `rule:"shared_reach" default:"false" doc:"Counts the reach from any unit or structure of the team."`
}

type offerSpec struct {
	Kind rules.Kind `rule:"kind" with:"body" doc:"The structure."`
	Cost int32      `rule:"cost" default:"0" doc:"Its price."`
}

func (s *builderSpec) Check() error {
	if s.Funds > s.Purse {
		return errors.New("has more funds than its purse holds")
	}
	return nil
}

type builderState struct {
	funds, standing int32
	readyAt         space.Tick
	// built holds its standing structures, and then zeros.
	built [16]sim.ID
}

func (b *builderState) Fields(f *sim.Fields) {
	f.Show("funds", &b.funds, sim.Owner, sim.AsCount)
	f.Show("standing", &b.standing, sim.Owner, sim.AsCount)
	f.Show("ready_at", &b.readyAt, sim.Owner, sim.AsTick)
	f.Add("built", &b.built)
}

type builderRow = sim.Row[builderSpec, builderState]

// works places structures.
type works struct {
	world    *sim.World
	bodies   *Bodies
	builders *sim.Table[builderSpec, builderState]
	points   *sim.Table[CapturePointSpec, CapturePoint]
	thrusts  *sim.Queue[Thrust]
}

func (k works) earn(b *builderRow, amount int32) {
	if k.world.Attendance(int(k.world.Party(b.ID).Seat)) != sim.Withdrawn {
		b.State.funds = min(b.State.funds+amount, b.Spec.Purse)
	}
}

func (k works) pay(b *builderRow) {
	k.earn(b, b.Spec.Income)
	for p := range k.points.All() {
		if p.State.Holder == k.world.Party(b.ID).Team {
			k.earn(b, b.Spec.Rent)
		}
	}
}

func installBuilder(w *sim.World) {
	k := works{w, BodiesOf(w), sim.TableOf[builderSpec, builderState](w), sim.TableOf[CapturePointSpec, CapturePoint](w), sim.QueueOf[Thrust](w)}
	deaths := sim.QueueOf[Died](w)
	placed := w.Event("placed")
	refused := w.Event("place_refused")

	k.builders.OnSpawn(func(b *builderRow, _ sim.Origin) { b.State.funds = b.Spec.Funds })
	// A seat that starts afresh takes its structures with it, or nobody's limit would count them.
	k.builders.OnLeave(func(b *builderRow) {
		if w.Withdrawn(b.ID) {
			return
		}
		for _, id := range b.State.built {
			w.Remove(id)
		}
	})
	w.OnCommand("place", func(seat int, args []int32) {
		at := space.Vec{X: space.Dist(args[1]) * space.Px, Y: space.Dist(args[2]) * space.Px}
		if reason := k.place(k.builderOf(seat), int(args[0]), at, space.Angle(args[3]*int32(space.FullTurn)/360)); reason != placeable {
			refused.Emit(sim.ToSeat(int16(seat)), int32(reason))
		} else {
			placed.Emit(sim.ToSeat(int16(seat)), args[1], args[2])
		}
	})
	k.builders.OnEnter(func(b *builderRow) { b.State.standing = space.Clamp(b.State.standing, 0, int32(len(b.State.built))) })
	w.On(sim.PhaseDie, func() {
		for _, death := range deaths.Delivered() {
			// A bounty for something unseen would tell what a shot into the fog had found.
			if k.bodies.Get(death.Object) != nil && death.By.Opposes(w.Party(death.Object)) && w.Sees(death.By.Team, death.Object) {
				k.reward(death.By.Team)
			}
		}
	})
	w.On(sim.PhaseScore, func() {
		for b := range k.builders.All() {
			if space.Ticks(w.Tick())%b.Spec.Payday == 0 {
				k.pay(b)
			}
			standing := slices.DeleteFunc(b.State.built[:b.State.standing], func(id sim.ID) bool { return !w.Alive(id) })
			b.State.standing = int32(len(standing))
		}
	})
}

func (k works) builderOf(seat int) *builderRow {
	for b := range k.builders.All() {
		if int(k.world.Party(b.ID).Seat) == seat {
			return b
		}
	}
	return nil
}

func (k works) reward(team int16) {
	for b := range k.builders.All() {
		if k.world.Party(b.ID).Team == team {
			k.earn(b, b.Spec.Bounty)
		}
	}
}

func (k works) place(b *builderRow, offer int, at space.Vec, heading space.Angle) refusal {
	if b == nil || offer >= len(b.Spec.Offers) {
		return notOffered
	}
	w := k.world
	state := &b.State
	wanted := b.Spec.Offers[offer]
	party := w.Party(b.ID)
	spec := k.bodies.SpecOf(wanted.Kind)
	site := space.Solid{Shape: &spec.shape, At: at, Facing: heading.Dir()}
	switch {
	case state.funds < wanted.Cost:
		return tooDear
	case state.standing >= b.Spec.Limit && !b.Spec.Replace:
		return tooMany
	case w.Tick() < state.readyAt:
		return tooSoon
	case !w.Terrain().Bounds().Grown(-spec.radius).Contains(at):
		return offTheMap
	case !k.inReach(b, at):
		return outOfReach
	case k.obstructed(party.Team, &site, spec.radius):
		return obstructed
	}
	// With a seat, the structure would obey the player's keys, and its loss would count as a death.
	id := w.Spawn(wanted.Kind, sim.Origin{Party: sim.Party{Team: party.Team, Seat: sim.Nobody}, Parent: b.ID, At: at.At(w.Terrain().Height(at)), Heading: heading})
	if id == 0 {
		return battleFull
	}
	if state.standing >= b.Spec.Limit {
		w.Remove(state.built[0])
		state.standing = int32(len(slices.Delete(state.built[:state.standing], 0, 1)))
	}
	state.built[state.standing] = id
	state.funds, state.standing, state.readyAt = state.funds-wanted.Cost, state.standing+1, w.Tick().After(b.Spec.Cooldown)
	// Whatever stood there unseen is woken, so that it is pushed aside.
	k.bodies.Near(space.Around(at, spec.radius), func(other *BodyRow) { k.thrusts.Post(Thrust{Body: other.ID}) })
	return placeable
}

func (k works) inReach(b *builderRow, at space.Vec) bool {
	party := k.world.Party(b.ID)
	near := b.Spec.Reach == 0
	k.bodies.Near(space.Around(at, b.Spec.Reach), func(other *BodyRow) {
		owner := k.world.Party(other.ID)
		near = near || (owner == party || b.Spec.Shared && owner.Team == party.Team) && other.State.At.Sub(at).Within(b.Spec.Reach)
	})
	return near
}

// obstructed goes only by what the team sees or remembers, or its answer would be a way to search the fog.
func (k works) obstructed(team int16, site *space.Solid, radius space.Dist) (taken bool) {
	k.bodies.Near(space.Around(site.At, radius), func(b *BodyRow) {
		known := k.world.Party(b.ID).Team == team || k.world.Sees(team, b.ID)
		taken = taken || known && !k.bodies.Aloft(b) && space.Touch(site, k.bodies.Solid(b)).Depth > 0
	})
	for _, ghost := range k.world.Fog().Knowledge(int(team)).Contacts {
		if spec := k.bodies.SpecOf(rules.Kind(ghost.Kind)); spec != nil && !ghost.InSight {
			taken = taken || site.Distance(ghost.Place.At.Vec) < spec.radius
		}
	}
	return taken
}
