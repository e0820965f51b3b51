package rules

import "github.com/fogline/fogline/space"

// A Place is a round area of the map that a mode uses, such as a spawn point. Every team knows of
// it.
//
// A spec of a mode's match, team or seat kind may have a method Places() []Use. Each of the mode's
// maps must then have a place for each of those uses, for every team that has seats.
type Place struct {
	Use Use
	// Team is -1 for a place that all teams share.
	Team    int16
	At      space.Vec
	Radius  space.Dist
	Heading space.Angle
}

// Serves reports whether the place has the given use and is available to the team.
func (p Place) Serves(use Use, team int) bool {
	return p.Use == use && (p.Team < 0 || int(p.Team) == team)
}

// Use is what a place is for.
type Use uint8

const (
	// SpawnPoint is where a team's units appear.
	SpawnPoint Use = iota
	// Base is where a team's base stands.
	Base
	// Emplacement is where one of a team's turrets stands.
	Emplacement
	// CapturePoint is an area that teams fight to hold.
	CapturePoint
	// Entrance is where the waves against a team come in.
	Entrance
	useCount
)

// String returns the word that rule files use.
func (u Use) String() string {
	return [...]string{"spawn", "base", "turret", "capture", "entrance", "unknown"}[min(u, useCount)]
}

// A Gate is a round area of a zone's map that leads to another zone.
type Gate struct {
	// To names that zone.
	To     string
	At     space.Vec
	Radius space.Dist
	// Heading is the way that arriving units face.
	Heading space.Angle
}

// exitGap keeps an arriving unit clear of its gate, so that it does not go straight back.
const exitGap = 56 * space.Px

// Contains reports whether a point is in the gate.
func (g Gate) Contains(at space.Vec) bool { return at.Sub(g.At).Within(g.Radius) }

// Exit returns the point in front of the gate at which units arrive.
func (g Gate) Exit() space.Vec { return g.At.Add(g.Heading.Dir().Times(g.Radius + exitGap)) }
