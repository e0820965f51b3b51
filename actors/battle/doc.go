// Package battle is the actor that owns one world, its clock and its log. It is not API.
//
// A battle actor lives for one epoch, which is one node's period of owning the battle:
//
//  1. It claims the log, which fences any earlier owner, and reads it (load.go).
//  2. It builds or restores the world, and asks the players to join (start.go).
//  3. It ticks (tick.go), logs each tick (log.go), and tracks who is in which seat (roster.go,
//     connections.go, absence.go).
//  4. It ends, moves to another node or is quarantined (closing.go). At an end, package
//     settlement pays the players.
//
// Start at [Spawn], and at Receive in actor.go, which lists every message that a battle handles.
package battle
