package book

import (
	"maps"
	"reflect"
	"slices"

	"github.com/fogline/fogline/sim/internal/mapgen"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// Outline returns the shape that a kind takes up on a map, or nil.
func (b *Book) Outline(kind rules.Kind) *space.Shape {
	for _, spec := range b.Kinds[kind].Specs {
		if solid, is := spec.(interface{ Outline() *space.Shape }); is {
			return solid.Outline()
		}
	}
	return nil
}

// maps reads each map. One with a fault is nil.
func (r *reader) maps(b *Book, written *section) map[string]*mapgen.Plan {
	plans := map[string]*mapgen.Plan{}
	first := len(r.references)
	outlines := make([]*space.Shape, len(b.Kinds))
	for kind := range outlines {
		outlines[kind] = b.Outline(rules.Kind(kind))
	}
	for _, e := range written.entries {
		plan := &mapgen.Plan{}
		before := r.count
		r.settings(e.value, reflect.ValueOf(plan).Elem(), e.key)
		plans[e.key] = nil
		if r.count > before || r.stopped {
			continue
		}
		pointed := (&mapgen.Plan{Objects: plan.Objects, Places: plan.Places}).Count(0)
		placed := (&mapgen.Plan{Tiles: plan.Tiles}).Count(0) + pointed
		if !r.afford(e.place, (plan.Bulk()+pointed*placed)/128) {
			continue
		}
		plans[e.key] = plan
		flaws := plan.Flaws(
			func(k rules.Kind) *space.Shape { return outlines[k] },
			func(k rules.Kind) string { return b.Kinds[k].Name },
			func(k rules.Kind) bool { return b.Kinds[k].Visible == Static })
		for _, flaw := range flaws {
			at := e.value.find(flaw.List).value.asList()[flaw.Item]
			if points := at.find("at"); points != nil {
				at = points.value.asList()[flaw.Point]
			}
			r.add(at.place, "%s", flaw.Cause)
		}
	}
	for i := range r.references[first:] {
		r.references[first+i].scenery = true
	}
	return plans
}

// checkPlaces makes sure that each of a mode's maps has the places, and the mode the teams, that its components ask for.
func (r *reader) checkPlaces(b *Book, mode *Mode, at place) {
	teams := int(mode.Teams)
	if mode.FreeForAll {
		teams = int(mode.Seats)
	}
	if o := mode.Offer(TeamsParameter); o != nil {
		teams = int(o.Most)
	}
	var uses []rules.Use
	for _, spec := range slices.Concat(b.Kinds[mode.Match].Specs, b.Kinds[mode.Team].Specs, b.Kinds[mode.Seat].Specs) {
		if user, is := spec.(interface{ Places() []rules.Use }); is {
			uses = append(uses, user.Places()...)
		}
		if player, is := spec.(interface{ UnseatedTeams() int }); is && player.UnseatedTeams() > int(mode.Unseated) {
			r.add(at, "%s has a component that plays a team of its own, so it needs unseated_teams: %d", mode.Name, player.UnseatedTeams())
		}
	}
	for _, name := range slices.Sorted(maps.Keys(mode.Maps)) {
		places := mode.Maps[name].Marked()
		if !r.afford(at, int64(len(places))*int64(len(uses)*teams)/1024) {
			return
		}
		for _, use := range uses {
			for team := range teams {
				if !slices.ContainsFunc(places, func(p rules.Place) bool { return p.Serves(use, team) }) {
					r.add(at, "%s is played on %s, which has no %s point for team %d; add one to its places", mode.Name, name, use, team)
					break
				}
			}
		}
	}
}
