// Package protocol is everything on a client's wire: JSON control messages,
// binary input, and the batches that carry a team's view. docs/reference/protocol.md
// specifies the same for clients in other languages.
package protocol

// Version is the protocol that a client names in its hello.
const Version = 1

// Path is where a gateway accepts websockets.
const Path = "/ws"

// Limits on what a client sends.
const (
	// MaxMessageBytes bounds one websocket message from a client.
	MaxMessageBytes = 4096
	// MaxNameLength bounds a player's name, in Unicode code points.
	MaxNameLength = 24
	// MaxArgs bounds the arguments of a game's command.
	MaxArgs = 64
	// MaxKeys bounds the keys that a game may declare.
	MaxKeys = 32
)

// A client repeats held controls every RepeatInputMillis, because a battle
// releases them after ReleaseInputMillis of silence.
const (
	RepeatInputMillis  = 250
	ReleaseInputMillis = 1000
)

// Close codes beyond those of RFC 6455.
const (
	// CloseReplaced says that a newer connection of the same player took over.
	CloseReplaced = 4000
	// CloseVersion says that the gateway does not speak the client's protocol.
	CloseVersion = 4001
	// CloseUnauthorized says that the login or the tokens were refused.
	CloseUnauthorized = 4002
	// CloseTimeout says that the client sent no hello, or stopped answering or reading.
	CloseTimeout = 4003
	// CloseKicked says that an operator removed the player.
	CloseKicked = 4004
	// CloseBanned says that the player is banned.
	CloseBanned = 4005
)

// The first byte of each binary message from a client. Batches start with other values.
const (
	typeControls = 0x10
	typeCommand  = 0x11
	typeCamera   = 0x12
)
