package components

import (
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// placesOf returns the map's places of one use, such as spawn points, that a team may use.
func placesOf(w *sim.World, use rules.Use, team int) (places []rules.Place) {
	for _, p := range w.Places() {
		if p.Serves(use, team) {
			places = append(places, p)
		}
	}
	return places
}

// randomPointIn returns a random point in one of places, and that place's heading.
func randomPointIn(dice *space.Rand, places []rules.Place) (space.Vec, space.Angle) {
	p := places[dice.Below(len(places))]
	return p.At.Add(dice.Disc(p.Radius)), p.Heading
}

// spawnTries is how many points are tried before a spawn is put off to a later tick.
const spawnTries = 12

// spawnWhereFree spawns a kind, which must have a body, at the first point from pick that has room
// for it. It returns 0 if none has, or if the battle is full.
func spawnWhereFree(
	w *sim.World,
	bodies *Bodies,
	kind rules.Kind,
	origin sim.Origin,
	pick func() (space.Vec, space.Angle),
) sim.ID {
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

// bySeat returns a function that finds a seat's row in a table, or nil if the seat has none. Call
// it in Install.
func bySeat[Spec, State any](w *sim.World, t *sim.Table[Spec, State]) func(seat int16) *sim.Row[Spec, State] {
	return indexRows(t, w.Setup().Seats, func(id sim.ID) int16 { return w.Party(id).Seat })
}

// byTeam is bySeat for teams.
func byTeam[Spec, State any](w *sim.World, t *sim.Table[Spec, State]) func(team int16) *sim.Row[Spec, State] {
	return indexRows(t, w.Teams(), func(id sim.ID) int16 { return w.Party(id).Team })
}

// indexRows indexes a table by a small key. Where rows share a key it picks the oldest, so that a
// restored battle picks the same one.
func indexRows[Spec, State any](
	t *sim.Table[Spec, State],
	keys int,
	keyOf func(sim.ID) int16,
) func(int16) *sim.Row[Spec, State] {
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
