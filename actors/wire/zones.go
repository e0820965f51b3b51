package wire

import "github.com/fogline/fogline/sim"

// This file has the messages that take a seat from one zone of a world to another, in the order in which they are sent.
// Most go through the lobby, which knows which zones there are. The old zone repeats the first of each exchange
// until it has the last.
//
//	old zone ── GateQuery ──▶ lobby ──▶ new zone ── GateAnswer ──▶ old zone
//	old zone ── Crossing ───▶ lobby ──▶ new zone ── Arrived ─────▶ lobby ── CrossingDone ──▶ old zone

// GateQuery asks whether a zone has room for a seat, which has not departed yet.
type GateQuery struct {
	// Battle is the id of the zone that asks.
	Battle   string       `json:"battle"`
	Seat     int          `json:"seat"`
	Crossing sim.Crossing `json:"crossing"`
}

// GateAnswer answers a GateQuery. The lobby sends it if it knows that the zone cannot.
type GateAnswer struct {
	Seat int `json:"seat"`
	// Number and To are those of the query's Crossing.
	Number uint64 `json:"number"`
	To     string `json:"to"`
	// Battle is the id of the zone that answers.
	Battle string `json:"battle,omitempty"`
	// Refusal is a reason of protocol.GateRefused, or empty if the seat may come.
	Refusal string `json:"refusal,omitempty"`
}

// Answer returns the answer to the query.
func (q *GateQuery) Answer(refusal string) *GateAnswer {
	return &GateAnswer{Seat: q.Seat, Number: q.Crossing.Number, To: q.Crossing.To, Refusal: refusal}
}

// Crossing carries a seat whose departure is stored. No zone may refuse it.
type Crossing struct {
	// Battle is the id of the zone that the seat has left. It is empty if the lobby itself sends the seat.
	Battle string `json:"battle,omitempty"`
	// Player is the id that the crossing's Holder stands for.
	Player   string       `json:"player,omitempty"`
	Seat     int          `json:"seat"`
	Crossing sim.Crossing `json:"crossing"`
}

// Arrived is sent to the lobby by the zone Battle, once it has stored a Crossing from the zone From.
type Arrived struct {
	Battle string `json:"battle"`
	From   string `json:"from,omitempty"`
	Seat   int    `json:"seat"`
	Number uint64 `json:"number"`
}

// CrossingDone is sent by the lobby to the old zone, once the lobby too has stored where the seat is.
type CrossingDone struct {
	Seat   int    `json:"seat"`
	Number uint64 `json:"number"`
}

// A LastCrossing is what the lobby knows of a seat once all of a world's outer zones have ended. The first zone ends
// last, and needs it to send home the cargo that is between zones.
type LastCrossing struct {
	Seat   int    `json:"seat"`
	Player string `json:"player"`
	// Number is that of the seat's latest crossing that a zone has stored or the lobby has taken over.
	Number uint64 `json:"number,omitempty"`
	// Cargo is set if the lobby has taken it over, and has not heard that it has arrived.
	Cargo *sim.Cargo `json:"cargo,omitempty"`
}

// SendToZone is sent by an operator to the lobby, to move a player as a gate would. The lobby replies with a Done if
// the player is there. Otherwise it passes the order to their zone, which replies only to refuse. So the operator
// must repeat it.
type SendToZone struct {
	Player string `json:"player"`
	Zone   string `json:"zone"`
	// World, if set, is the id of the world that is meant.
	World string `json:"world,omitempty"`
	// The lobby fills in Seat and ReplyTo.
	Seat    int    `json:"seat,omitempty"`
	ReplyTo string `json:"reply_to,omitempty"`
}

// A ZoneReport is the part of a BattleReport that only a zone sends.
type ZoneReport struct {
	Name string `json:"name"`
	// Zones names all zones in the battle's rules, which have the key Rules. Only a world's first zone sends them.
	Zones []string `json:"zones,omitempty"`
	Rules string   `json:"rules,omitempty"`
	// Strays lists the seats whose players are connected to this zone, although the seat is elsewhere.
	Strays []Stray `json:"strays,omitempty"`
	// Arrivals has, by seat, the number of the stored crossing that brought it here. A lobby of a release without
	// zones drops that from its log, so its successor must learn it again.
	Arrivals map[int]uint64 `json:"arrivals,omitempty"`
}

// A Stray is what a zone knows of a seat that it does not have.
type Stray struct {
	Seat int `json:"seat"`
	// GoneTo names the zone that it left for, by the crossing with the number Crossings. They are zero if it
	// never came.
	GoneTo    string `json:"gone_to,omitempty"`
	Crossings uint64 `json:"crossings,omitempty"`
}
