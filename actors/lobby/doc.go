// Package lobby is the actor that hands out seats, and makes sure that every battle has a node. A
// cluster has one lobby, which runs on whichever node owns the lobby's log. It is not API.
//
// Start at machine.go. The machine makes every decision and does no I/O, and the actor (actor.go) does
// the work that it lists. The machine answers requests (seats.go, social.go, queues.go, party_battles.go,
// zones.go, operator.go) by the rules in package matchmaking, with the help of these parts:
//
//	registry   the battles, seats and standings: all that the log stores
//	parties    who is in which party, which has a log and a journal of its own
//	journal    the changes on their way to the log, and the messages that wait for them
//	planner    checks a request for a battle against the active rules
//	lifecycle  follows each battle from its start to its end
//	placer     finds each battle a node
//	assigner   tells players where they belong
//
// The lobby changes its state at once, but tells nobody until the change is stored, so that no failover
// can take back a seat. Other packages call it through the functions in client.go.
package lobby
