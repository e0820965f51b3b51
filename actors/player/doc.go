// Package player is the actor behind one connection of one player. It gets the player a seat from
// the lobby, joins that battle, forwards the client's input to it, and turns the team's batches into
// this client's. It is not part of Fogline's public API.
//
// Start at machine.go, which draws the states and lists every message. The machine makes all the
// decisions and returns them as work (work.go), which the actor then does (actor.go).
//
// NATS may lose any message, so once a second the machine repeats whatever is unanswered (retry.go).
// The actor does not look into a protocol.Request, but hands it to a RequestQueue (requests.go). Other
// packages reach a player, on whichever node, through the functions in remote.go.
package player
