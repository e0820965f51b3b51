package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// placesOf returns the places that a team may put to a use.
func placesOf(w *sim.World, use rules.Use, team int) (places []rules.Place) {
	for _, p := range w.Places() {
		if p.Serves(use, team) {
			places = append(places, p)
		}
	}
	return places
}

// within returns a point in one of places, and the way to face there.
func within(dice *space.Rand, places []rules.Place) (space.Vec, space.Angle) {
	p := places[dice.Below(len(places))]
	return p.At.Add(dice.Disc(p.Radius)), p.Heading
}

// spawnTries is how many points are looked at before a unit waits for the next tick.
const spawnTries = 12

// spawnInTheClear spawns a kind with a body at the first picked point that has room for it, or returns 0.
func spawnInTheClear(w *sim.World, bodies *Bodies, kind rules.Kind, origin sim.Origin, pick func() (space.Vec, space.Angle)) sim.ID {
	for range spawnTries {
		if at, heading := pick(); bodies.Vacant(at, bodies.SpecOf(kind).Radius()) {
			origin.At = at.At(w.Terrain().Height(at))
			origin.Heading = heading
			return w.Spawn(kind, origin)
		}
	}
	return 0
}

// spawnOn spawns a kind in the middle of a place.
func spawnOn(w *sim.World, p rules.Place, kind rules.Kind, party sim.Party) sim.ID {
	return w.Spawn(kind, sim.Origin{Party: party, At: p.At.At(w.Terrain().Height(p.At)), Heading: p.Heading})
}

// bySeat returns a look-up of each seat's row in a table, which gives nil if it has none. Call it in Install.
func bySeat[Spec, State any](w *sim.World, t *sim.Table[Spec, State]) func(seat int16) *sim.Row[Spec, State] {
	return indexed(t, w.Setup().Seats, func(id sim.ID) int16 { return w.Party(id).Seat })
}

// byTeam is bySeat for teams.
func byTeam[Spec, State any](w *sim.World, t *sim.Table[Spec, State]) func(team int16) *sim.Row[Spec, State] {
	return indexed(t, w.Teams(), func(id sim.ID) int16 { return w.Party(id).Team })
}

// indexed takes each key's oldest row, so that a restored world finds the same.
func indexed[Spec, State any](t *sim.Table[Spec, State], keys int, keyOf func(sim.ID) int16) func(int16) *sim.Row[Spec, State] {
	ids := make([]sim.ID, keys)
	reindex := func(leaving sim.ID) {
		clear(ids)
		for row := range t.All() {
			if key := keyOf(row.ID); key != sim.Nobody && ids[key] == 0 && row.ID != leaving {
				ids[key] = row.ID
			}
		}
	}
	t.OnEnter(func(row *sim.Row[Spec, State]) {
		if key := keyOf(row.ID); key != sim.Nobody && ids[key] == 0 {
			ids[key] = row.ID
		}
	})
	t.OnLeave(func(row *sim.Row[Spec, State]) { reindex(row.ID) })
	return func(key int16) *sim.Row[Spec, State] {
		if key < 0 || int(key) >= keys {
			return nil
		}
		return t.Get(ids[key])
	}
}
