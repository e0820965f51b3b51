package ai

import (
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/space/nav"
	"github.com/fogline/fogline/visibility"
)

// navGrids holds each team's pathfinding grid: the scenery, plus the immovable bodies that the team
// sees or remembers. The grids are derived from the map and the fog, so they are not saved.
type navGrids struct {
	fog     *visibility.Fog
	scenery *nav.Grid
	teams   []teamGrid
	// immovable is indexed by kind. It holds the outline of each kind that nothing can move, or
	// nil.
	immovable []*space.Shape
	// hasStructures says that some immovable kinds are not scenery, so the grids can change.
	hasStructures bool
}

type teamGrid struct {
	grid nav.Grid
	// version is a hash of the immovable bodies that the team knows of. When it changes, the grid
	// is redrawn the next time that a path needs it.
	version  uint32
	upToDate bool
}

// pathRadius returns the clearance that a body's paths need. A box needs less than the distance to
// its corners, because it travels lengthwise and an open cell has room to spare.
func pathRadius(body *components.BodySpec) space.Dist {
	if shape := body.Outline(); len(shape.Circles) == 0 {
		return max(shape.Half.Y, body.Radius()-nav.Cell/2)
	}
	return body.Radius()
}

func newNavGrids(c *botSystem) *navGrids {
	w := c.world
	widest := space.Dist(0)
	grids := &navGrids{fog: w.Fog(), teams: make([]teamGrid, w.Teams()), immovable: make([]*space.Shape, w.Kinds())}
	for kind := range rules.Kind(w.Kinds()) {
		if body := c.bodies.SpecOf(kind); body != nil && body.Still() {
			grids.immovable[kind] = body.Outline()
			grids.hasStructures = grids.hasStructures || !w.StaticKind(kind)
		} else if c.bots.SpecOf(kind) != nil {
			widest = max(widest, pathRadius(body))
		}
	}
	grids.scenery = nav.NewGrid(w.Terrain().Bounds().Max, widest)
	for team := range grids.teams {
		grids.teams[team].grid.Set(grids.scenery) // This allocates, so do it before the first tick.
	}
	c.bodies.OnEnter(func(b *components.BodyRow) {
		if w.Static(b.ID) {
			grids.scenery.Block(c.bodies.Solid(b))
		}
	})
	return grids
}

// update recomputes each team's version.
func (grids *navGrids) update() {
	if !grids.hasStructures {
		return
	}
	for team := range grids.teams {
		contacts := grids.fog.Knowledge(team).Contacts
		version := uint32(0)
		for i := range contacts {
			if grids.immovable[contacts[i].Kind] == nil {
				continue
			}
			// Summing makes the hash independent of order, which changes when a structure gets a
			// new alias.
			place := &contacts[i].Place
			digest := space.Rand(place.At.X)<<32 ^ space.Rand(place.At.Y) ^
				space.Rand(place.Heading)<<24 ^ space.Rand(contacts[i].Kind)<<52
			version += digest.Uint32()
		}
		if g := &grids.teams[team]; g.version != version {
			g.version = version
			g.upToDate = false
		}
	}
}

func (grids *navGrids) version(team int16) uint32 { return grids.teams[team].version }

func (grids *navGrids) grid(team int16) *nav.Grid {
	g := &grids.teams[team]
	if g.upToDate {
		return &g.grid
	}
	g.upToDate = true
	g.grid.Set(grids.scenery)
	for _, contact := range grids.fog.Knowledge(int(team)).Contacts {
		if shape := grids.immovable[contact.Kind]; shape != nil {
			g.grid.Block(&space.Solid{Shape: shape, At: contact.Place.At.Vec, Facing: contact.Place.Heading.Dir()})
		}
	}
	return &g.grid
}
