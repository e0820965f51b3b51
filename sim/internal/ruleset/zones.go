package ruleset

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/fogline/fogline/sim/internal/mapgen"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

const (
	maxZones = 64
	maxGates = 16
)

// A Zone is one battle of a persistent mode's world.
type Zone struct {
	Name string
	// Plan is the map that MapName names.
	Plan *mapgen.Plan

	Title       string     `rule:"title" default:"" doc:"The name that players see."`
	Description string     `rule:"description" default:"" doc:"What players can expect there."`
	MapName     string     `rule:"map" default:"" doc:"Its map, if not the mode's."`
	Match       rules.Kind `rule:"match" default:"" doc:"The kind that stands for the battle, if not the mode's."`
	Team        rules.Kind `rule:"team" default:"" doc:"The kind that stands for each team, if not the mode's."`
	Capacity    int32      `rule:"capacity" default:"64" min:"1" max:"4096" doc:"With this many players in it, its gates admit only those heading towards the first zone."`
	Column      int32      `rule:"column" default:"0" max:"63" doc:"Its position on the world map, from the left. By default the zones stand in a row."`
	Row         int32      `rule:"row" default:"0" max:"63" doc:"Its position on the world map, from the top."`
	Gates       []Gate     `rule:"gates" doc:"The ways out. Each needs a gate back, at which units arrive. Several between two zones are paired in order."`
}

// A Gate leads from one zone to another.
type Gate struct {
	To      string     `rule:"to" doc:"The zone that it leads to."`
	X       space.Dist `rule:"x" doc:"From the left edge."`
	Y       space.Dist `rule:"y" doc:"From the top edge."`
	Radius  space.Dist `rule:"radius" default:"64" min:"32" max:"256" doc:"How near the centre of a player's unit must come."`
	Heading space.Turn `rule:"heading" default:"0" min:"-360" doc:"The side on which units arrive, and the way that they face, clockwise from the right."`
}

// Place returns the gate in the form that components use.
func (g Gate) Place() rules.Gate {
	return rules.Gate{To: g.To, At: space.Vec{X: g.X, Y: g.Y}, Radius: g.Radius, Heading: space.Angle(g.Heading)}
}

// FindZone returns the mode's zone of that name, or nil. The empty name means the first.
func (m *Mode) FindZone(name string) *Zone {
	i := slices.IndexFunc(m.Zones, func(zone Zone) bool { return zone.Name == name || name == "" })
	if i < 0 {
		return nil
	}
	return &m.Zones[i]
}

// In returns the mode as one of its zones plays it. For nil it returns the mode itself.
func (m *Mode) In(zone *Zone) *Mode {
	if zone == nil {
		return m
	}
	local := *m
	local.MapName = zone.MapName
	local.Maps = map[string]*mapgen.Plan{zone.MapName: zone.Plan}
	local.Match = zone.Match
	local.Team = zone.Team
	return &local
}

// GatesTo returns the indexes of the zone's gates that lead to another.
func (z *Zone) GatesTo(other string) (indexes []int) {
	for i, gate := range z.Gates {
		if gate.To == other {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// readZones fills in the defaults of a mode's zones, and checks them. The rest of the mode must be valid.
func (r *reader) readZones(set *Ruleset, mode *Mode, written *node, plans map[string]*mapgen.Plan) {
	all := written.find("zones")
	switch {
	case all == nil:
		return
	case !mode.Endless():
		r.report(all.location, "%s has zones, so it needs persistent: {}", mode.Name)
		return
	case len(mode.Zones) < 2 || len(mode.Zones) > maxZones:
		r.report(all.location, "a world has from 2 to %d zones, and %s has %d", maxZones, mode.Name, len(mode.Zones))
		return
	}
	before := r.errorCount
	for i, e := range all.value.entries {
		r.completeZone(mode, i, e, plans)
	}
	for i, e := range all.value.entries {
		zone := &mode.Zones[i]
		if zone.Plan == nil || !r.spendWork(e.location, zone.Plan.CheckCost()/8) {
			continue
		}
		local := mode.In(zone)
		local.Name = "the zone " + zone.Name
		if _, err := local.Resolve(nil, 0); err != nil {
			r.report(e.location, "%v", err)
			continue
		}
		r.checkPlaces(set, local, e.location)
		r.checkGates(set, mode, zone, e)
	}
	if r.errorCount == before {
		r.checkZonesAreJoined(mode, all.value)
	}
}

func (r *reader) completeZone(mode *Mode, index int, e entry, plans map[string]*mapgen.Plan) {
	zone := &mode.Zones[index]
	r.checkName(e.location, zone.Name)
	zone.Title = cmp.Or(zone.Title, zone.Name)
	zone.MapName = cmp.Or(zone.MapName, mode.MapName)
	if e.value.find("match") == nil {
		zone.Match = mode.Match
	}
	if e.value.find("team") == nil {
		zone.Team = mode.Team
	}
	if e.value.find("column") == nil && e.value.find("row") == nil {
		zone.Column = int32(index)
	}
	for _, other := range mode.Zones[:index] {
		if other.Column == zone.Column && other.Row == zone.Row {
			r.report(e.location, "%s has the same column and row as %s", zone.Name, other.Name)
		}
	}
	plan, known := plans[zone.MapName]
	zone.Plan = plan
	at := e.value.locationOf("map")
	if !known && !r.stopped {
		r.report(at, "there is no map %.70q%s", zone.MapName,
			r.suggest(at, zone.MapName, slices.Sorted(maps.Keys(plans))))
	} else if plan != nil && plan.ForSeats > 0 {
		r.report(at, "%s grows with for_seats, so it has no fixed points for the gates of %s", zone.MapName, zone.Name)
		zone.Plan = nil
	}
}

func (r *reader) checkGates(set *Ruleset, mode *Mode, zone *Zone, e entry) {
	if len(zone.Gates) == 0 || len(zone.Gates) > maxGates {
		r.report(e.value.locationOf("gates"), "%s has %d gates, and needs from 1 to %d",
			zone.Name, len(zone.Gates), maxGates)
		return
	}
	for i, written := range e.value.find("gates").value.asList() {
		problem := cmp.Or(linkProblem(mode, zone, zone.Gates[i].To), siteProblem(set, zone, i))
		if problem != "" {
			r.report(written.location, "%s", problem)
		}
	}
}

// linkProblem says what is wrong with the far end of a gate, if anything.
func linkProblem(mode *Mode, from *Zone, to string) string {
	other := mode.FindZone(to)
	switch {
	case other == nil || to == "":
		var names []string
		for _, zone := range mode.Zones {
			names = append(names, zone.Name)
		}
		return fmt.Sprintf("%s has no zone %.70q%s", mode.Name, to, suggest(to, names))
	case other == from:
		return fmt.Sprintf("this gate leads from %s to itself; within a zone, use a teleporter", to)
	case len(other.GatesTo(from.Name)) < len(from.GatesTo(to)):
		return fmt.Sprintf("this gate has no gate to arrive at; give %s one with to: %s", to, from.Name)
	}
	return ""
}

// siteProblem says what is wrong with the position of one of a zone's gates, if anything.
func siteProblem(set *Ruleset, zone *Zone, index int) string {
	gate := zone.Gates[index].Place()
	width, height := zone.Plan.Extent(0)
	bounds := space.Rect{Max: space.Vec{X: space.Dist(width), Y: space.Dist(height)}}
	switch {
	case !bounds.Contains(gate.At):
		return fmt.Sprintf("the gate to %s is off the map, which ends at %d,%d",
			gate.To, bounds.Max.X.Pixels(), bounds.Max.Y.Pixels())
	case !bounds.Contains(gate.Exit()):
		return fmt.Sprintf("units from %s would arrive off the map; turn the gate's heading inwards", gate.To)
	}
	for _, at := range []space.Vec{gate.At, gate.Exit()} {
		if kind, found := zone.Plan.ObjectAt(at, set.Outline); found {
			return fmt.Sprintf("the gate to %s is blocked by the %s at %d,%d; move one of them",
				gate.To, set.Kinds[kind].Name, at.X.Pixels(), at.Y.Pixels())
		}
	}
	for i, written := range zone.Gates {
		other := written.Place()
		overlaps := gate.At.Sub(other.At).Within(gate.Radius+other.Radius) || other.Contains(gate.Exit())
		if i != index && overlaps {
			return fmt.Sprintf("the gate to %s is too close to the gate to %s", gate.To, other.To)
		}
	}
	for _, place := range zone.Plan.AllPlaces() {
		if place.Use == rules.SpawnPoint && gate.At.Sub(place.At).Within(gate.Radius+place.Radius) {
			return fmt.Sprintf("the gate to %s overlaps a spawn point, so units could appear inside it", gate.To)
		}
	}
	return ""
}

// checkZonesAreJoined reports the zones that no player could ever enter.
func (r *reader) checkZonesAreJoined(mode *Mode, written *node) {
	reached := []string{mode.Zones[0].Name}
	for i := 0; i < len(reached); i++ {
		for _, gate := range mode.FindZone(reached[i]).Gates {
			if !slices.Contains(reached, gate.To) {
				reached = append(reached, gate.To)
			}
		}
	}
	for _, zone := range mode.Zones {
		if !slices.Contains(reached, zone.Name) {
			r.report(written.locationOf(zone.Name), "no gates lead to %s from %s, where players start",
				zone.Name, reached[0])
		}
	}
}
