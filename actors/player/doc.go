// Package player is the actor behind one connection of one player. It gets the player a seat from
// the lobby, joins that battle, forwards the client's input to it, and turns the team's batches into
// this client's. It is not part of Fogline's public API.
//
// Start at Receive, in actor.go, which lists every message. The actor moves through these phases:
//
//	announcing     It has published its NewConnection, and waits to hear that come back.
//	checking in    It has asked the lobby where the player belongs (lobby.go).
//	free           The player has no seat, though they may be in a queue or an invitation.
//	seeking        The client has sent Play, and the lobby has not assigned a seat yet.
//	joining        The lobby has assigned a seat, and the battle has not confirmed it yet (battle.go).
//	in battle      Input flows to the battle (input.go), and batches to the client (stream.go).
//
// NATS may lose any message, so once a second the actor repeats whatever is unanswered (retry.go).
// It does not look into a protocol.Request, but hands it to a RequestQueue (requests.go). Other
// packages reach a player, on whichever node, through the functions in remote.go.
package player
