// Package actors is the runtime that Fogline's actors live in, and the NATS transport between them.
//
// This package and its subpackages are not API. They may change in any release, and games must
// not import them.
//
// Start at [Engine], which spawns actors, and at [Context], through which an actor subscribes,
// publishes and starts timers. Actors of one node may reach each other by [PID]. All other messages
// cross the [Bus], and package wire declares them. The actors are in the subpackages:
//
//   - node: one per process. It sends heartbeats, and is the parent of battles and of the lobby.
//   - lobby: one per cluster. It hands out seats and places battles on nodes.
//   - battle: one per battle. It owns the world, its clock and its log.
//   - vision: one per team of a battle. It turns each tick into what that team may see.
//   - player: one per client connection.
//
// The other subpackages are not actors: wire declares the messages, cluster interprets heartbeats,
// settlement pays the players of a battle that has ended, and spectator follows a battle from outside.
//
// An engine runs on an [Executor] and a platform.Runtime, and a bus on a [Transport]. The cluster simulator
// replaces all three.
//
// Only this package imports the library that provides the mailboxes, so that it can be replaced.
package actors
