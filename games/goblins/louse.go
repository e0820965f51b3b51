package goblins

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

var louse = sim.Define[louseSpec, louseState](sim.Definition{
	Name: "louse",
	Doc: "Runs a body forwards at a constant speed. Unless a player steers it, it hunts the " +
		"nearest unit that it can reach in a straight line.",
	Needs:   []string{"body"},
	Install: installLouse,
})

type louseSpec struct {
	Speed   space.Speed `rule:"speed" min:"1" max:"500" doc:"How fast it runs."`
	Turning space.Spin  `rule:"turning" doc:"How fast it turns."`
	Scent   space.Dist  `rule:"scent" max:"1024" doc:"How near its prey must be."`
	Feelers space.Dist  `rule:"feelers" default:"64" max:"256" doc:"With no prey, it turns from a wall that is this far ahead."`
	Daze    space.Ticks `rule:"daze" default:"0" doc:"The delay before it starts to hunt."`
	Sniff   space.Ticks `rule:"sniff" default:"128ms" min:"1ms" doc:"The time between two choices of its course."`
}

func (*louseSpec) Drives() {}

type louseState struct {
	course  space.Angle
	huntsAt space.Tick
}

func (l *louseState) Fields(f *sim.Fields) {
	f.Add("course", &l.course)
	f.Add("hunts_at", &l.huntsAt)
}

type louseRow = sim.Row[louseSpec, louseState]

type louseSystem struct {
	world   *sim.World
	bodies  *components.Bodies
	units   *sim.Table[components.ControlsSpec, components.Controls]
	leashes *sim.Table[leashSpec, leashState]
	compass components.Compass
}

func installLouse(w *sim.World) {
	lice := sim.TableOf[louseSpec, louseState](w)
	thrusts := sim.QueueOf[components.Thrust](w)
	s := louseSystem{
		world:   w,
		bodies:  components.BodiesOf(w),
		units:   sim.TableOf[components.ControlsSpec, components.Controls](w),
		leashes: sim.TableOf[leashSpec, leashState](w),
		compass: components.CompassOf(w),
	}
	lice.OnSpawn(func(l *louseRow, origin sim.Origin) {
		l.State = louseState{origin.Heading, w.Tick().After(l.Spec.Daze)}
	})
	w.On(sim.PhaseDrive, func() {
		for l := range lice.All() {
			b := s.bodies.Get(l.ID)
			s.steer(l, b)
			turn := space.Approach(0, b.State.Heading.To(l.State.course), space.Turn(l.Spec.Turning))
			velocity := b.State.Heading.Turned(turn).Dir().Times(space.Dist(l.Spec.Speed))
			thrusts.Post(components.Thrust{
				Body:     l.ID,
				Velocity: velocity.Sub(b.State.Velocity),
				Spin:     space.Spin(turn) - b.State.Spin,
			})
		}
	})
}

func (s louseSystem) steer(l *louseRow, b *components.BodyRow) {
	party := s.world.Party(l.ID)
	held, hasPlayer := s.world.Controls(int(party.Seat))
	if hasPlayer && s.leashes.Get(l.ID) != nil {
		if way, pressing := s.compass.Way(held.Keys); pressing {
			l.State.course = way
		} else if held.Aiming {
			l.State.course = held.Aim.Sub(b.State.At).Angle()
		}
		return
	}
	if !s.world.Due(l.ID, l.Spec.Sniff) {
		return
	}
	if prey := s.findPrey(b, party, l.Spec.Scent); prey != nil && s.world.Tick() >= l.State.huntsAt {
		l.State.course = prey.State.At.Sub(b.State.At).Angle()
		return
	}
	for _, turn := range [...]space.Turn{0, 45, -45, 90, -90, 150} {
		l.State.course = b.State.Heading.Turned(turn * space.Degree)
		if s.hasClearRun(b, b.State.At.Add(l.State.course.Dir().Times(l.Spec.Feelers))) {
			return
		}
	}
}

// findPrey returns the nearest unit that a louse can run straight to, or nil. A wild louse hunts
// anybody. One that belongs to a team hunts only the enemies that its team sees.
func (s louseSystem) findPrey(b *components.BodyRow, party sim.Party, scent space.Dist) (nearest *components.BodyRow) {
	least := scent.Squared()
	for unit := range s.units.All() {
		other := s.bodies.Get(unit.ID)
		isVisibleEnemy := party.Opposes(s.world.Party(unit.ID)) && s.world.Sees(party.Team, unit.ID)
		if other == nil || party.Team != sim.Nobody && !isVisibleEnemy {
			continue
		}
		if gap := other.State.At.Sub(b.State.At).Squared(); gap < least && s.hasClearRun(b, other.State.At) {
			nearest = other
			least = gap
		}
	}
	return nearest
}

// hasClearRun reports whether no scenery lies between a louse and a place.
func (s louseSystem) hasClearRun(b *components.BodyRow, to space.Vec) bool {
	low := s.world.Terrain().Height(b.State.At) + space.Px
	isScenery := func(other *components.BodyRow) bool { return s.world.Static(other.ID) }
	wall, _ := s.bodies.Pierce(b.State.At.At(low), to.At(low), isScenery)
	return wall == nil
}
