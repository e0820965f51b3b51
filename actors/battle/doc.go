// Package battle is the actor that owns one world, its clock and its log. It is not API.
//
// A battle actor lives for one epoch, which is one node's period of owning the battle:
//
//  1. It claims the log, which fences any earlier owner, and reads it (load.go). If the battle may
//     have killed its last owners, it is tried out first (rehearsal.go).
//  2. It builds or restores the world, and asks the players to join (start.go).
//  3. It ticks (tick.go), logs each tick (log.go), and tracks who is in which seat (roster.go,
//     connections.go, absence.go). A zone also lets seats leave and enter (gates.go,
//     crossings.go). It moves items between the world and accounts (escrow.go).
//  4. It ends, moves to another node or is quarantined (closing.go). At an end, package
//     settlement pays the players.
//
// A machine makes all these decisions, and the actor (actor.go) does the work that it lists (work.go).
// Start at machine.go, which has the states and every message that a battle handles.
package battle
