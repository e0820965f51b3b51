package cards

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var card = sim.Define[cardSpec, stateless](sim.Definition{
	Name: "card",
	Doc: "Lets the kind be in a deck. A card with a body must be played in the player's own " +
		"territory, and any other card can be played anywhere.",
})

type cardSpec struct {
	Title string `rule:"title" doc:"The name on the card."`
	Level int32  `rule:"level" default:"1" min:"1" max:"99" doc:"The level on the card."`
	Cost  int32  `rule:"cost" min:"1" max:"100" doc:"The energy that it costs."`
	Count int32  `rule:"count" default:"1" min:"1" max:"24" doc:"How many objects of the kind it spawns."`
}

// arena answers questions about the map, and spawns fighters on it.
type arena struct {
	world  *sim.World
	bodies *components.Bodies
	centre space.Vec
	// ahead is each team's direction of attack, from its base to the centre.
	ahead []space.Dir
}

func arenaOf(w *sim.World) *arena {
	return sim.Shared(w, func(w *sim.World) *arena {
		a := &arena{
			world:  w,
			bodies: components.BodiesOf(w),
			centre: w.Terrain().Bounds().Max.Scale(space.One / 2),
			ahead:  make([]space.Dir, w.Teams()),
		}
		for _, place := range w.Places() {
			if place.Use == rules.Base && int(place.Team) < len(a.ahead) {
				a.ahead[place.Team], _ = a.centre.Sub(place.At).Split()
			}
		}
		return a
	})
}

// depth returns how far past the middle of the map a point is, in a team's direction of attack. It
// is negative in the team's own half.
func (a *arena) depth(team int16, at space.Vec) space.Dist {
	return at.Sub(a.centre).Along(a.ahead[team])
}

// fits reports whether a body at that point would be on the map and clear of every immovable body.
func (a *arena) fits(body *components.BodySpec, at space.Vec) bool {
	fits := a.world.Terrain().Bounds().Grown(-body.Radius()).Contains(at)
	if fits && body.Altitude == 0 {
		a.bodies.Near(space.Around(at, body.Radius()), func(b *components.BodyRow) {
			fits = fits && (!b.Spec.Still() || a.bodies.Solid(b).Distance(at) >= body.Radius())
		})
	}
	return fits
}

// spawnGroup spawns count objects around a point, and reports whether the battle had room for any.
// One that does not fit in the formation starts at the point itself, and physics pushes it out.
func (a *arena) spawnGroup(kind rules.Kind, count int32, party sim.Party, at space.Vec) (spawned bool) {
	const goldenAngle = 25033
	heading := space.Angle(0)
	body := a.bodies.SpecOf(kind)
	if party.Team != sim.Nobody {
		heading = a.ahead[party.Team].Times(space.Cell).Angle()
	}
	for i := range count {
		spot := at
		if body != nil && count > 1 {
			// A sunflower's spiral packs any number evenly.
			out := space.Dist(space.Sqrt(body.Radius().Squared() * int64(2*i+1)))
			angle := heading.Turned(space.QuarterTurn + space.Turn(i*goldenAngle))
			if next := at.Add(angle.Dir().Times(out)); a.fits(body, next) {
				spot = next
			}
		}
		if a.world.Spawn(kind, sim.Origin{Party: party, At: spot.At(0), Heading: heading}) != 0 {
			spawned = true
		}
	}
	return spawned
}
