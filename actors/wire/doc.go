// Package wire declares the subjects and messages that actors exchange over NATS. It is not API.
//
// A payload is a version byte, a kind byte and a body. The body is binary for what flows every tick
// (see stream.go) and JSON for the rest. The other files group the messages by who receives them,
// and subjects.go lists where each is sent.
//
// NATS delivers a message at most once. A sender repeats a request until it is answered, so nearly
// every request is safe to repeat.
//
// A rolling upgrade mixes builds, so kind bytes, JSON keys and subjects must never change. To add a
// message, declare it, give it an unused number in kinds, and add it to testdata/messages.golden by
// running the tests with UPDATE_GOLDEN=1.
//
// These terms recur:
//
//   - An epoch numbers the owners of a log. It rises each time a node claims a battle or the lobby,
//     so receivers can ignore the messages of an earlier owner.
//   - A session is the id of one connection of a player.
//   - A generation numbers the connections that have held a seat. It survives a change of epoch, so
//     a battle can ignore the input of a connection that has been replaced.
package wire
