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
		{Name: "placed", Fields: protocol.Fields{pixelField("x", 11), pixelField("y", 11)}},
		{Name: "place_refused", Fields: protocol.Fields{{Name: "reason", Order: 2}}},
	},
	Install: installBuilder,
})

// A placeRejection says why a structure was not placed. Clients receive the number, so the order
// must not change.
type placeRejection int32

const (
	placeAccepted placeRejection = iota
	notOffered
	tooExpensive
	atLimit
	coolingDown
	offTheMap
	outOfReach
	obstructed
	battleFull
)

type builderSpec struct {
	Offers   []offerSpec `rule:"offers" doc:"The structures that it may place."`
	Funds    int32       `rule:"funds" default:"0" doc:"Its funds at the start."`
	Income   int32       `rule:"income" default:"0" doc:"The funds that it gains at each payday."`
	Rent     int32       `rule:"rent" default:"0" max:"10000" doc:"Extra funds at each payday for each capture point that its team holds."`
	Payday   space.Ticks `rule:"payday" default:"5s" min:"1ms" doc:"The time between two paydays."`
	Bounty   int32       `rule:"bounty" default:"0" doc:"The funds that it gains when its team destroys an enemy that the team can see."`
	Purse    int32       `rule:"purse" default:"1000000" doc:"The most funds that it can hold."`
	Limit    int32       `rule:"limit" default:"4" min:"1" max:"16" doc:"How many of its structures may stand at once."`
	Replace  bool        `rule:"replace" default:"false" doc:"At the limit, removes its oldest structure to make room, instead of rejecting the command."`
	Cooldown space.Ticks `rule:"cooldown" default:"500ms" doc:"The least time between placing two structures."`
	Reach    space.Dist  `rule:"reach" default:"160" max:"4096" doc:"How near a structure must be to one of the seat's units, or 0 for anywhere."`
	Shared   bool        `rule:"shared_reach" default:"false" doc:"Measures the reach from any unit or structure of the team, not only from the seat's own units."`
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
	// built[:standing] holds the structures that still exist, oldest first. The rest is zero.
	built [16]sim.ID
}

func (b *builderState) Fields(f *sim.Fields) {
	f.Show("funds", &b.funds, sim.Owner, sim.AsCount)
	f.Show("standing", &b.standing, sim.Owner, sim.AsCount)
	f.Show("ready_at", &b.readyAt, sim.Owner, sim.AsTick)
	f.Add("built", &b.built)
}

type builderRow = sim.Row[builderSpec, builderState]

// builderSystem pays builders and places their structures.
type builderSystem struct {
	world   *sim.World
	bodies  *Bodies
	table   *sim.Table[builderSpec, builderState]
	points  *sim.Table[CapturePointSpec, CapturePoint]
	thrusts *sim.Queue[Thrust]
}

func (builders builderSystem) addFunds(b *builderRow, amount int32) {
	if builders.world.Attendance(int(builders.world.Party(b.ID).Seat)) != sim.Withdrawn {
		b.State.funds = min(b.State.funds+amount, b.Spec.Purse)
	}
}

func (builders builderSystem) payIncome(b *builderRow) {
	builders.addFunds(b, b.Spec.Income)
	for p := range builders.points.All() {
		if p.State.Holder == builders.world.Party(b.ID).Team {
			builders.addFunds(b, b.Spec.Rent)
		}
	}
}

func installBuilder(w *sim.World) {
	builders := builderSystem{
		world:   w,
		bodies:  BodiesOf(w),
		table:   sim.TableOf[builderSpec, builderState](w),
		points:  sim.TableOf[CapturePointSpec, CapturePoint](w),
		thrusts: sim.QueueOf[Thrust](w),
	}
	deaths := sim.QueueOf[Died](w)
	placed := w.Event("placed")
	refused := w.Event("place_refused")

	builders.table.OnSpawn(func(b *builderRow, _ sim.Origin) { b.State.funds = b.Spec.Funds })
	// When a new player takes over a persistent seat, its builder is replaced. Remove its
	// structures too, or they would count towards nobody's limit.
	builders.table.OnLeave(func(b *builderRow) {
		if w.Withdrawn(b.ID) {
			return
		}
		for _, id := range b.State.built {
			w.Remove(id)
		}
	})
	// Structures stay in their zone, so each zone counts its own.
	builders.table.OnArrive(func(b *builderRow, _ sim.Origin) {
		standing := slices.DeleteFunc(b.State.built[:], func(id sim.ID) bool { return id == 0 })
		b.State.standing = int32(len(standing))
	})
	w.OnCommand("place", func(seat int, args []int32) {
		at := space.Vec{X: space.Dist(args[1]) * space.Px, Y: space.Dist(args[2]) * space.Px}
		heading := space.Angle(args[3] * int32(space.FullTurn) / 360)
		reason := builders.place(builders.builderOf(seat), int(args[0]), at, heading)
		if reason != placeAccepted {
			refused.Emit(sim.ToSeat(int16(seat)), int32(reason))
		} else {
			placed.Emit(sim.ToSeat(int16(seat)), args[1], args[2])
		}
	})
	// The count is used as a slice bound, so do not trust a restored snapshot to keep it in range.
	builders.table.OnEnter(func(b *builderRow) {
		b.State.standing = space.Clamp(b.State.standing, 0, int32(len(b.State.built)))
	})
	w.On(sim.PhaseDie, func() {
		for _, death := range deaths.Delivered() {
			if builders.bodies.Get(death.Object) == nil || !death.By.Opposes(w.Party(death.Object)) {
				continue
			}
			// A bounty for an unseen kill would reveal what a shot into the fog had hit.
			if w.Sees(death.By.Team, death.Object) {
				builders.payBounty(death.By.Team)
			}
		}
	})
	w.On(sim.PhaseScore, func() {
		for b := range builders.table.All() {
			if space.Ticks(w.Tick())%b.Spec.Payday == 0 {
				builders.payIncome(b)
			}
			isGone := func(id sim.ID) bool { return !w.Alive(id) }
			standing := slices.DeleteFunc(b.State.built[:b.State.standing], isGone)
			b.State.standing = int32(len(standing))
		}
	})
}

func (builders builderSystem) builderOf(seat int) *builderRow {
	for b := range builders.table.All() {
		if int(builders.world.Party(b.ID).Seat) == seat {
			return b
		}
	}
	return nil
}

func (builders builderSystem) payBounty(team int16) {
	for b := range builders.table.All() {
		if builders.world.Party(b.ID).Team == team {
			builders.addFunds(b, b.Spec.Bounty)
		}
	}
}

func (builders builderSystem) place(b *builderRow, offer int, at space.Vec, heading space.Angle) placeRejection {
	if b == nil || offer >= len(b.Spec.Offers) {
		return notOffered
	}
	w := builders.world
	state := &b.State
	wanted := b.Spec.Offers[offer]
	party := w.Party(b.ID)
	spec := builders.bodies.SpecOf(wanted.Kind)
	site := space.Solid{Shape: &spec.shape, At: at, Facing: heading.Dir()}
	switch {
	case state.funds < wanted.Cost:
		return tooExpensive
	case state.standing >= b.Spec.Limit && !b.Spec.Replace:
		return atLimit
	case w.Tick() < state.readyAt:
		return coolingDown
	case !w.Terrain().Bounds().Grown(-spec.radius).Contains(at):
		return offTheMap
	case !builders.inReach(b, at):
		return outOfReach
	case builders.isObstructed(party.Team, &site, spec.radius):
		return obstructed
	}
	// The structure belongs to the team but to no seat. With a seat, it would obey the player's
	// keys, and its loss would count as their death.
	id := w.Spawn(wanted.Kind, sim.Origin{
		Party:   sim.Party{Team: party.Team, Seat: sim.Nobody},
		Parent:  b.ID,
		At:      at.At(w.Terrain().Height(at)),
		Heading: heading,
	})
	if id == 0 {
		return battleFull
	}
	if state.standing >= b.Spec.Limit {
		w.Remove(state.built[0])
		state.standing = int32(len(slices.Delete(state.built[:state.standing], 0, 1)))
	}
	state.built[state.standing] = id
	state.standing++
	state.funds -= wanted.Cost
	state.readyAt = w.Tick().After(b.Spec.Cooldown)
	// An empty Thrust wakes any hidden body on the site, so that physics pushes it aside.
	builders.bodies.Near(space.Around(at, spec.radius), func(other *BodyRow) {
		builders.thrusts.Post(Thrust{Body: other.ID})
	})
	return placeAccepted
}

func (builders builderSystem) inReach(b *builderRow, at space.Vec) bool {
	party := builders.world.Party(b.ID)
	near := b.Spec.Reach == 0
	builders.bodies.Near(space.Around(at, b.Spec.Reach), func(other *BodyRow) {
		owner := builders.world.Party(other.ID)
		isOurs := owner == party || b.Spec.Shared && owner.Team == party.Team
		near = near || isOurs && other.State.At.Sub(at).Within(b.Spec.Reach)
	})
	return near
}

// isObstructed reports whether a site overlaps something that the team sees or remembers. It
// ignores hidden bodies, or players could probe the fog by trying to build.
func (builders builderSystem) isObstructed(team int16, site *space.Solid, radius space.Dist) (taken bool) {
	builders.bodies.Near(space.Around(site.At, radius), func(b *BodyRow) {
		known := builders.world.Party(b.ID).Team == team || builders.world.Sees(team, b.ID)
		taken = taken || known && !builders.bodies.Aloft(b) && space.Touch(site, builders.bodies.Solid(b)).Depth > 0
	})
	for _, contact := range builders.world.Fog().Knowledge(int(team)).Contacts {
		if spec := builders.bodies.SpecOf(rules.Kind(contact.Kind)); spec != nil && !contact.InSight {
			taken = taken || site.Distance(contact.Place.At.Vec) < spec.radius
		}
	}
	return taken
}
