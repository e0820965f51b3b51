package ruleset

import (
	"maps"
	"reflect"
	"slices"

	"github.com/fogline/fogline/sim/internal/mapgen"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// Outline returns the shape that a kind takes up on a map, or nil.
func (b *Ruleset) Outline(kind rules.Kind) *space.Shape {
	for _, spec := range b.Kinds[kind].Specs {
		if solid, ok := spec.(interface{ Outline() *space.Shape }); ok {
			return solid.Outline()
		}
	}
	return nil
}

// readMaps reads every map. A map that has an error is nil in the result.
func (r *reader) readMaps(set *Ruleset, definitions *section) map[string]*mapgen.Plan {
	plans := map[string]*mapgen.Plan{}
	first := len(r.references)
	outlines := make([]*space.Shape, len(set.Kinds))
	for kind := range outlines {
		outlines[kind] = set.Outline(rules.Kind(kind))
	}
	for _, e := range definitions.entries {
		plan := &mapgen.Plan{}
		before := r.errorCount
		r.readSettings(e.value, reflect.ValueOf(plan).Elem(), e.key)
		plans[e.key] = nil
		if r.errorCount > before || r.stopped {
			continue
		}
		// Problems compares each object or place that has explicit coordinates with everything on
		// the map.
		explicit := (&mapgen.Plan{Objects: plan.Objects, Places: plan.Places}).MaxObjects(0)
		placed := (&mapgen.Plan{Tiles: plan.Tiles}).MaxObjects(0) + explicit
		if !r.spendWork(e.location, (plan.CheckCost()+explicit*placed)/128) {
			continue
		}
		plans[e.key] = plan
		problems := plan.Problems(
			func(k rules.Kind) *space.Shape { return outlines[k] },
			func(k rules.Kind) string { return set.Kinds[k].Name },
			func(k rules.Kind) bool { return set.Kinds[k].Visible == Static })
		for _, problem := range problems {
			at := e.value.find(problem.List).value.asList()[problem.Item]
			if points := at.find("at"); points != nil {
				at = points.value.asList()[problem.Point]
			}
			r.report(at.location, "%s", problem.Cause)
		}
	}
	for i := range r.references[first:] {
		r.references[first+i].mayBeStatic = true
	}
	return plans
}

// checkPlaces checks that a mode has the unseated teams, and each of its maps the places, that its
// components require.
func (r *reader) checkPlaces(set *Ruleset, mode *Mode, at location) {
	teams := int(mode.Teams)
	if mode.FreeForAll {
		teams = int(mode.Seats)
	}
	if param := mode.FindParameter(TeamsParameter); param != nil {
		teams = int(param.MaxAmount)
	}
	var uses []rules.Use
	specs := slices.Concat(set.Kinds[mode.Match].Specs, set.Kinds[mode.Team].Specs, set.Kinds[mode.Seat].Specs)
	for _, spec := range specs {
		if user, ok := spec.(interface{ Places() []rules.Use }); ok {
			uses = append(uses, user.Places()...)
		}
		if user, ok := spec.(interface{ UnseatedTeams() int }); ok && user.UnseatedTeams() > int(mode.Unseated) {
			r.report(at, "%s has a component that plays a team of its own, so it needs unseated_teams: %d",
				mode.Name, user.UnseatedTeams())
		}
	}
	for _, name := range slices.Sorted(maps.Keys(mode.Maps)) {
		places := mode.Maps[name].AllPlaces()
		if !r.spendWork(at, int64(len(places))*int64(len(uses)*teams)/1024) {
			return
		}
		for _, use := range uses {
			for team := range teams {
				if !slices.ContainsFunc(places, func(p rules.Place) bool { return p.Serves(use, team) }) {
					r.report(at, "%s is played on %s, which has no %s point for team %d; add one to its places",
						mode.Name, name, use, team)
					break
				}
			}
		}
	}
}
