// Package matchmaking holds the lobby's rules: who has which seat, invitations, parties, ranked queues
// and friends. It has no clock and does no I/O. The lobby actor tells it what happened and when, and
// writes the changes that it returns to the lobby's log.
//
// Start at [Seating], which assigns seats. [SocialState] adds queues and invitations to it,
// [QueuePolicy] turns a queue into battles, and [Residents] keeps the seats of persistent battles.
// [Parties] is independent of all of those.
package matchmaking
