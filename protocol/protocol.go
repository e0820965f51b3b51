// Package protocol declares what a client and a server say to each other: JSON control messages,
// requests with their results, binary input, and the view of a battle that a team receives.
// It is public API: programs that use it keep compiling with later releases.
//
// Start at [Hello], [Play] and [Request]. docs/reference/protocol.md describes the conversation.
//
// These declarations are also the source of the TypeScript SDK's message types and of
// docs/reference/messages.md. After changing one, run "go generate ./protocol ./web".
// The package comment of internal/messagegen explains the directives and tags that it reads.
package protocol

//go:generate go run ../internal/messagegen -root ..

// Version is the version of the protocol, which a client names in its [Hello].
const Version = 1

// Path is where a gateway accepts players' websockets.
const Path = "/ws"

// Limits on what a client sends.
const (
	// MaxMessageBytes bounds one websocket message from a client, except for [Save].
	MaxMessageBytes = 4096
	// MaxSaveBytes bounds the message that holds a [Save]. It counts towards the rate limit as one message for
	// every [MaxMessageBytes].
	MaxSaveBytes = 32768
	// MaxNameLength bounds a player's name, in Unicode code points.
	MaxNameLength = 24
	// MaxArgs bounds the number of arguments of a game's command.
	MaxArgs = 64
	// MaxKeys bounds the number of keys that a game may declare.
	MaxKeys = 32
)

// The timing of input.
const (
	// RepeatInputMillis is how often a client repeats the controls that it holds.
	RepeatInputMillis = 250
	// ReleaseInputMillis is how long a battle waits for input before it releases a seat's keys.
	ReleaseInputMillis = 1000
)

// The websocket close codes that Fogline adds to those of RFC 6455.
//
//protocol:enum CloseCode
const (
	// CloseReplaced means that a newer connection of the same player took over.
	CloseReplaced = 4000
	// CloseVersion means that the gateway does not speak the client's version of the protocol.
	CloseVersion = 4001
	// CloseUnauthorized means that the login or the tokens were refused.
	CloseUnauthorized = 4002
	// CloseTimeout means that the client sent no [Hello], or stopped answering or reading.
	CloseTimeout = 4003
	// CloseKicked means that an operator removed the player. The reason is the operator's text.
	CloseKicked = 4004
	// CloseBanned means that the player is banned. The reason is the operator's text.
	CloseBanned = 4005
)

// The first byte of each binary message from a client. Batches start with other values.
const (
	typeControls = 0x10
	typeCommand  = 0x11
	typeCamera   = 0x12
)
