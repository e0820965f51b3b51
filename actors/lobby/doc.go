// Package lobby is the actor that hands out seats, and makes sure that every battle has a node. A
// cluster has one lobby, which runs on whichever node owns the lobby's log. It is not API.
//
// The rules for seats, queues and invitations are in package matchmaking. This package applies them to
// requests (seats.go, social.go, queues.go), follows each battle from its start to its end (plan.go,
// battles.go, reports.go, placement.go), and logs every change (log.go). The lobby changes its state
// at once, but tells nobody until the change is stored, so that no failover can take back a seat.
//
// Start at receiveWhileRunning in actor.go, which lists every request. Other packages call the lobby
// through the functions in client.go.
package lobby
