package components

import (
	"errors"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

var body = sim.Define[BodySpec, Body](sim.Definition{
	Name:    "body",
	Doc:     "Stands on the ground, collides with other bodies and the map's edge, stops shots, and can be seen.",
	Install: installBody,
})

// BodySpec is a body's settings.
type BodySpec struct {
	Length  space.Dist   `rule:"length" default:"0" max:"256" doc:"The box's size along the heading."`
	Width   space.Dist   `rule:"width" default:"0" max:"256" doc:"The box's size across the heading."`
	Circles []circleSpec `rule:"circles" default:"" doc:"An outline of circles, instead of a box."`
	Height  space.Dist   `rule:"height" min:"1" max:"512" doc:"Shots above this pass over."`
	Scale   space.Ratio  `rule:"scale" default:"1" min:"0.25" max:"4" doc:"Multiplies the outline, the height and where weapons stand, but not the mass."`
	Mass    int32        `rule:"mass" default:"0" doc:"A heavier body pushes a lighter one. With 0, nothing can move it."`

	Altitude space.Dist  `rule:"altitude" default:"0" max:"512" doc:"How far it floats above the ground. A floating body collides only with other bodies that are off the ground."`
	Solidity solidity    `rule:"solidity" default:"solid" of:"solid,semi_solid" doc:"Two semi-solid bodies pass through each other. Any other two collide."`
	Bounce   space.Ratio `rule:"bounce" default:"12.5%" doc:"The fraction of their closing speed with which two bodies bounce apart. The higher of their two values applies."`

	// Check derives these from the settings. core is the radius of a circle that fits inside the
	// outline, and gyration, the squared radius of gyration, is its resistance to spinning.
	shape    space.Shape
	radius   space.Dist
	core     space.Dist
	gyration int64
}

type solidity uint8

const semiSolid solidity = 1

// Passes reports whether two bodies pass through each other, which they do if both are semi-solid.
func (s *BodySpec) Passes(other *BodySpec) bool { return s.Solidity&other.Solidity == semiSolid }

type circleSpec struct {
	X      space.Dist `rule:"x" default:"0" min:"-128" max:"128" doc:"Ahead of the centre."`
	Y      space.Dist `rule:"y" default:"0" min:"-128" max:"128" doc:"Right of the centre."`
	Radius space.Dist `rule:"radius" min:"2" max:"128" doc:"The circle's radius."`
}

// Check validates the settings, applies Scale to the sizes, and builds the outline. The rule loader
// calls it once.
func (s *BodySpec) Check() error {
	const thinnest, widest, tallest = 4 * space.Px, 320 * space.Px, 512 * space.Px
	s.Length = space.Scale(s.Length, s.Scale)
	s.Width = space.Scale(s.Width, s.Scale)
	s.Height = space.Scale(s.Height, s.Scale)
	round := len(s.Circles) > 0
	switch {
	case round && s.Length+s.Width > 0:
		return errors.New("has circles, so it cannot have a length or width too")
	case !round && min(s.Length, s.Width) < thinnest:
		return errors.New("needs circles, or a length and width of at least 4")
	}
	s.shape.Half = space.Vec{X: s.Length / 2, Y: s.Width / 2}
	for _, c := range s.Circles {
		s.shape.Circles = append(s.shape.Circles, space.Circle{
			At:     space.Vec{X: c.X, Y: c.Y}.Scale(s.Scale),
			Radius: space.Scale(c.Radius, s.Scale),
		})
	}
	s.radius = s.shape.Radius()
	s.gyration = s.shape.Gyration()
	s.core = s.shape.Core()
	if s.radius > widest || s.Height > tallest {
		return errors.New("reaches over 320 px from its centre, or over 512 px up, once scaled; use a smaller scale")
	}
	return nil
}

// Still reports whether nothing can move the body.
func (s *BodySpec) Still() bool { return s.Mass == 0 }

// Outline returns the body's shape around its own centre. The caller must not change it.
func (s *BodySpec) Outline() *space.Shape { return &s.shape }

// Radius returns how far the outline reaches from the centre.
func (s *BodySpec) Radius() space.Dist { return s.radius }

// Body is a body's state. Other components change it by posting a Thrust.
type Body struct {
	At       space.Vec
	Heading  space.Angle
	Velocity space.Vec
	Spin     space.Spin
	// Physics skips a body that is not awake, until a thrust or a collision wakes it.
	awake bool
}

// Fields declares the state to the engine.
func (b *Body) Fields(f *sim.Fields) {
	f.Show("x", &b.At.X, sim.Watchers, sim.AsMovingPlace)
	f.Show("y", &b.At.Y, sim.Watchers, sim.AsMovingPlace)
	f.Show("heading", &b.Heading, sim.Watchers, sim.AsTurningAngle)
	f.Add("velocity", &b.Velocity)
	f.Add("spin", &b.Spin)
	f.Add("awake", &b.awake)
}

// Moving reports whether the body is going anywhere or turning.
func (b *Body) Moving() bool { return b.Velocity != space.Vec{} || b.Spin != 0 }

// BodyRow is one object's body.
type BodyRow = sim.Row[BodySpec, Body]

func installBody(w *sim.World) {
	bodies := BodiesOf(w)
	bodies.OnSpawn(func(b *BodyRow, origin sim.Origin) {
		b.State = Body{At: origin.At.Vec, Heading: origin.Heading, awake: !b.Spec.Still()}
		if b.State.awake {
			b.State.Velocity = origin.Velocity.Vec
		}
	})
	bodies.OnArrive(func(b *BodyRow, origin sim.Origin) {
		_, speed := b.State.Velocity.Split()
		b.State = Body{At: origin.At.Vec, Heading: origin.Heading, awake: !b.Spec.Still()}
		b.State.Velocity = origin.Heading.Dir().Times(speed)
	})
	w.On(sim.PhaseMove, newPhysics(w, bodies).step)
	w.On(sim.PhaseSee, func() {
		for b := range bodies.Lively() {
			w.Expose(b.ID, bodies.Place(b))
		}
	})
}

// Place returns the point and bulk that fog of war tests to decide who sees the body. Pass it to
// sim.ToWitnesses to send an event to the same teams.
func (bs *Bodies) Place(b *BodyRow) visibility.Place {
	place := visibility.Place{At: bs.Top(b), Heading: b.State.Heading}
	if bs.opaque.Get(b.ID) != nil {
		place.Bulk = b.Spec.core
	}
	return place
}
