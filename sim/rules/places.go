package rules

import "github.com/fogline/fogline/space"

// Place is a round area that a map marks out for a mode. Every team knows of it.
//
// The spec of a mode's component may have a method Places() []Use. Each map of
// the mode must then have a place of those uses, for each team with seats.
type Place struct {
	Use Use
	// Team is -1 for a place that serves all.
	Team    int16
	At      space.Vec
	Radius  space.Dist
	Heading space.Angle
}

// Serves reports whether a team may put the place to a use.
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
	// CapturePoint is ground to be held.
	CapturePoint
	// Entrance is where the waves against a team come in.
	Entrance
	uses
)

// String returns the word that rule files use.
func (u Use) String() string {
	return [...]string{"spawn", "base", "turret", "capture", "entrance", "unknown"}[min(u, uses)]
}
