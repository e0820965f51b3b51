package components

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var captures = sim.Define[capturesSpec, stateless](sim.Definition{
	Name:    "captures",
	Doc:     "Puts an object on each of the map's capture points when the battle starts.",
	Install: installCaptures,
})

type capturesSpec struct {
	Kind rules.Kind `rule:"kind" with:"capture_point" doc:"What to put there."`
}

func (*capturesSpec) Places() []rules.Use { return []rules.Use{rules.CapturePoint} }

func installCaptures(w *sim.World) {
	modes := sim.TableOf[capturesSpec, stateless](w)
	w.OnStart(func() {
		for mode := range modes.All() {
			for _, p := range w.Places() {
				if p.Use == rules.CapturePoint {
					spawnOn(w, p, mode.Spec.Kind, sim.Neutral)
				}
			}
			return
		}
	})
}

var capturePoint = sim.Define[CapturePointSpec, CapturePoint](sim.Definition{
	Name: "capture_point",
	Doc: "Is captured by a team whose ground units stand on it uncontested for long enough, and " +
		"then earns that team points.",
	Install: installCapturePoint,
})

// CapturePointSpec is a capture point's settings.
type CapturePointSpec struct {
	Radius space.Dist  `rule:"radius" default:"64" min:"1" max:"1024" doc:"Its radius. On one of the map's capture points it takes the radius of that instead."`
	Takes  space.Ticks `rule:"takes" min:"1ms" doc:"How long a team must stand on it. Progress pauses while it is contested, and runs backwards while that team is not on it."`
	Points int32       `rule:"points" default:"1" max:"1000" doc:"The points that its holder earns at each interval."`
	Every  space.Ticks `rule:"every" default:"5s" min:"1ms" doc:"The interval between awards."`
}

// CapturePoint is a capture point's state. Every team that sees the point receives all of the
// exported fields.
type CapturePoint struct {
	At     space.Vec
	Radius space.Dist
	// Holder is the team that owns the point. Taker is the team that is capturing it, and Progress
	// is how far that team has got. Either team may be sim.Nobody.
	Holder, Taker int16
	Progress      space.Ticks
	paysAt        space.Tick
}

// Fields declares the state to the engine.
func (c *CapturePoint) Fields(f *sim.Fields) {
	f.Show("x", &c.At.X, sim.Watchers, sim.AsPlace)
	f.Show("y", &c.At.Y, sim.Watchers, sim.AsPlace)
	f.Show("radius", &c.Radius, sim.Watchers, sim.AsHeight)
	f.Show("holder", &c.Holder, sim.Watchers, sim.AsFlag)
	f.Show("taker", &c.Taker, sim.Watchers, sim.AsFlag)
	f.Show("progress", &c.Progress, sim.Watchers, asProgress)
	f.Add("pays_at", &c.paysAt)
}

var asProgress = sim.Format{Field: protocol.Field{Order: 6, Smooth: true}}

// Captured is the message that a capture point has changed hands. By is the team and seat of the
// unit nearest to its centre.
type Captured struct {
	Point sim.ID
	By    sim.Party
}

// Route implements sim.Message.
func (*Captured) Route() sim.Route { return sim.Route{Name: "captured", Phase: sim.PhaseScore} }

// Fields implements sim.Message.
func (m *Captured) Fields(f *sim.Fields) {
	f.Add("point", &m.Point)
	f.Add("by", &m.By)
}

func installCapturePoint(w *sim.World) {
	points := sim.TableOf[CapturePointSpec, CapturePoint](w)
	bodies := BodiesOf(w)
	chassis := ChassisOf(w)
	captured := sim.QueueOf[Captured](w)
	awards := sim.QueueOf[Award](w)

	// occupant returns the party of the unit nearest to the middle, and whether another team is there too.
	occupant := func(c *CapturePoint) (nearest sim.Party, contested bool) {
		nearest = sim.Neutral
		least := c.Radius.Squared() + 1
		bodies.Near(space.Around(c.At, c.Radius), func(b *BodyRow) {
			party := w.Party(b.ID)
			way := b.State.At.Sub(c.At)
			handling := chassis.Handling(b.ID)
			if party.Team == sim.Nobody || handling == nil || handling.Flies || !way.Within(c.Radius) {
				return
			}
			contested = contested || party.Opposes(nearest)
			if way.Squared() < least {
				nearest = party
				least = way.Squared()
			}
		})
		return nearest, contested
	}

	points.OnSpawn(func(p *sim.Row[CapturePointSpec, CapturePoint], origin sim.Origin) {
		p.State = CapturePoint{At: origin.At.Vec, Radius: p.Spec.Radius, Holder: sim.Nobody, Taker: sim.Nobody}
		for _, place := range w.Places() {
			if place.Use == rules.CapturePoint && place.At == p.State.At {
				p.State.Radius = place.Radius
			}
		}
	})
	w.On(sim.PhaseSpawn, func() {
		for p := range points.All() {
			c := &p.State
			by, contested := occupant(c)
			if !contested && c.advance(by.Team, p.Spec.Takes) {
				c.paysAt = w.Tick().After(p.Spec.Every)
				captured.Post(Captured{Point: p.ID, By: by})
			}
			if c.Holder != sim.Nobody && w.Tick() >= c.paysAt {
				c.paysAt = w.Tick().After(p.Spec.Every)
				awards.Post(Award{Team: c.Holder, Points: p.Spec.Points})
			}
		}
	})
}

// advance updates the progress for one uncontested tick, and reports whether the point changed
// hands. team is the one that stands on the point, or sim.Nobody.
func (c *CapturePoint) advance(team int16, takes space.Ticks) bool {
	switch {
	case c.Progress > 0 && team != c.Taker:
		c.Progress--
	case team != sim.Nobody && team != c.Holder:
		c.Taker = team
		c.Progress++
	}
	taken := c.Progress >= takes
	if taken {
		c.Holder = c.Taker
		c.Progress = 0
	}
	if c.Progress == 0 {
		c.Taker = sim.Nobody
	}
	return taken
}
