package protocol

// World describes a persistent world of several zones. Each zone is a battle of its own, in which the player has the
// same seat and team. Driving into a gate brings a new [Battle] on the same connection, with no [Ended] before it.
type World struct {
	// Zone names the zone that this battle is.
	Zone string `json:"zone"`
	// Zones lists all of them. Newcomers start in the first.
	Zones []Zone `json:"zones"`
}

// Zone is one part of a [World].
type Zone struct {
	// Name identifies the zone in messages.
	Name string `json:"name"`
	// Title is what players see.
	Title string `json:"title"`
	// Description tells players what to expect there.
	Description string `json:"description,omitempty"`
	// Column is the zone's position on the world map, from the left.
	Column int `json:"column"`
	// Row is the zone's position on the world map, from the top.
	Row int `json:"row"`
	// Texture names the ground that the world map shows it in, if its map has any.
	Texture string `json:"texture,omitempty"`
	// Capacity is the number of players at which its gates admit only those who head towards the first zone.
	Capacity int    `json:"capacity"`
	Gates    []Gate `json:"gates"`
}

// Gate is a round area of a zone's map that leads to another zone. Lengths are in px.
type Gate struct {
	// To names the zone that it leads to.
	To     string `json:"to"`
	X      int    `json:"x"`
	Y      int    `json:"y"`
	Radius int    `json:"radius"`
	// Heading is the way that arriving units face, in degrees.
	Heading int `json:"heading"`
}

// Find returns the zone with a name, or nil. The World may be nil.
func (w *World) Find(name string) *Zone {
	if w == nil {
		return nil
	}
	for i := range w.Zones {
		if w.Zones[i].Name == name {
			return &w.Zones[i]
		}
	}
	return nil
}

// GateRefused says why the player's unit stands in a gate and has not gone through. The server keeps trying for as
// long as it stays there.
//
//protocol:to player
type GateRefused struct {
	// Zone names the zone that the gate leads to.
	Zone   string `json:"zone"`
	Reason string `json:"reason" enum:"GateRefusal"`
	// Message explains the reason to players.
	Message string `json:"message"`
}

// The reasons why a gate does not let a unit through.
//
//protocol:enum GateRefusal
const (
	// ZoneFull means that the other zone has no room.
	ZoneFull = "full"
	// ZoneUnreachable means that the other zone is paused or has failed, or that the server cannot save the move.
	ZoneUnreachable = "unreachable"
)
