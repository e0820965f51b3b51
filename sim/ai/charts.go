package ai

import (
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/space/nav"
	"github.com/fogline/fogline/visibility"
)

// charts holds each team's map of obstacles: the scenery, and the fixed bodies that it sees or remembers.
// They follow from the scenery and the fog, so none is saved.
type charts struct {
	fog     *visibility.Fog
	scenery *nav.Grid
	teams   []chart
	// fixed has the outline of each kind that nothing can move.
	fixed []*space.Shape
	// changing says that some of those kinds are not scenery.
	changing bool
}

type chart struct {
	grid nav.Grid
	// edition is a digest of the fixed bodies. The grid is drawn again only when a path needs it.
	edition uint32
	drawn   bool
}

// berth is the radius for which a body's paths are found. A box needs less than its corners reach,
// since it goes lengthwise and an open cell has room to spare.
func berth(body *components.BodySpec) space.Dist {
	if shape := body.Outline(); len(shape.Circles) == 0 {
		return max(shape.Half.Y, body.Radius()-nav.Cell/2)
	}
	return body.Radius()
}

func newCharts(c *crew) *charts {
	w := c.world
	widest := space.Dist(0)
	cs := &charts{fog: w.Fog(), teams: make([]chart, w.Teams()), fixed: make([]*space.Shape, w.Kinds())}
	for kind := range rules.Kind(w.Kinds()) {
		if body := c.bodies.SpecOf(kind); body != nil && body.Still() {
			cs.fixed[kind] = body.Outline()
			cs.changing = cs.changing || !w.StaticKind(kind)
		} else if c.bots.SpecOf(kind) != nil {
			widest = max(widest, berth(body))
		}
	}
	cs.scenery = nav.NewGrid(w.Terrain().Bounds().Max, widest)
	for team := range cs.teams {
		cs.teams[team].grid.Set(cs.scenery) // Now, so that no tick allocates.
	}
	c.bodies.OnEnter(func(b *components.BodyRow) {
		if w.Static(b.ID) {
			cs.scenery.Block(c.bodies.Solid(b))
		}
	})
	return cs
}

func (cs *charts) update() {
	if !cs.changing {
		return
	}
	for team := range cs.teams {
		contacts := cs.fog.Knowledge(team).Contacts
		edition := uint32(0)
		for i := range contacts {
			if cs.fixed[contacts[i].Kind] == nil {
				continue
			}
			// A sum does not mind that a structure has a new alias, and so a new place in the list.
			place := &contacts[i].Place
			digest := space.Rand(place.At.X)<<32 ^ space.Rand(place.At.Y) ^ space.Rand(place.Heading)<<24 ^ space.Rand(contacts[i].Kind)<<52
			edition += digest.Uint32()
		}
		if chart := &cs.teams[team]; chart.edition != edition {
			chart.edition = edition
			chart.drawn = false
		}
	}
}

func (cs *charts) edition(team int16) uint32 { return cs.teams[team].edition }

func (cs *charts) grid(team int16) *nav.Grid {
	chart := &cs.teams[team]
	if !chart.drawn {
		chart.drawn = true
		chart.grid.Set(cs.scenery)
		for _, contact := range cs.fog.Knowledge(int(team)).Contacts {
			if shape := cs.fixed[contact.Kind]; shape != nil {
				chart.grid.Block(&space.Solid{Shape: shape, At: contact.Place.At.Vec, Facing: contact.Place.Heading.Dir()})
			}
		}
	}
	return &chart.grid
}
