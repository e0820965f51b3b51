package cards

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var card = sim.Define[cardSpec, stateless](sim.Definition{
	Name: "card",
	Doc:  "Lets the kind be in a deck. One with a body is played on the player's own ground, and any other anywhere.",
})

type cardSpec struct {
	Title string `rule:"title" doc:"The name on the card."`
	Level int32  `rule:"level" default:"1" min:"1" max:"99" doc:"The level on the card."`
	Cost  int32  `rule:"cost" min:"1" max:"100" doc:"The energy that it takes."`
	Count int32  `rule:"count" default:"1" min:"1" max:"24" doc:"How many of the kind it brings."`
}

// arena is the ground that cards are played on.
type arena struct {
	world  *sim.World
	bodies *components.Bodies
	centre space.Vec
	// ahead leads from each team's base to the centre.
	ahead []space.Dir
}

func arenaOf(w *sim.World) *arena {
	return sim.Shared(w, func(w *sim.World) *arena {
		a := &arena{w, components.BodiesOf(w), w.Terrain().Bounds().Max.Scale(space.One / 2), make([]space.Dir, w.Teams())}
		for _, place := range w.Places() {
			if place.Use == rules.Base && int(place.Team) < len(a.ahead) {
				a.ahead[place.Team], _ = a.centre.Sub(place.At).Split()
			}
		}
		return a
	})
}

// advance returns how far past the middle of the map a point is, as a team marches. It is negative in its own half.
func (a *arena) advance(team int16, at space.Vec) space.Dist {
	return at.Sub(a.centre).Along(a.ahead[team])
}

// fits reports whether a body is on the map there, and clear of all that it could not push aside.
func (a *arena) fits(body *components.BodySpec, at space.Vec) bool {
	fits := a.world.Terrain().Bounds().Grown(-body.Radius()).Contains(at)
	if fits && body.Altitude == 0 {
		a.bodies.Near(space.Around(at, body.Radius()), func(b *components.BodyRow) {
			fits = fits && (!b.Spec.Still() || a.bodies.Solid(b).Distance(at) >= body.Radius())
		})
	}
	return fits
}

// muster spawns a group round a point, and reports whether the battle had room for any of it.
// Whoever does not fit in the formation starts at the point, and is jostled out from there.
func (a *arena) muster(kind rules.Kind, count int32, party sim.Party, at space.Vec) (some bool) {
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
			if next := at.Add(heading.Turned(space.QuarterTurn + space.Turn(i*goldenAngle)).Dir().Times(out)); a.fits(body, next) {
				spot = next
			}
		}
		some = a.world.Spawn(kind, sim.Origin{Party: party, At: spot.At(0), Heading: heading}) != 0 || some
	}
	return some
}
