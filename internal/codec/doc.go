// Package codec compresses a team's view of a battle into one binary batch a tick, and rebuilds the
// view from those batches. docs/reference/protocol.md specifies the format, and web/sdk/wire decodes
// it in TypeScript. Start at [Encoder] and [Decoder].
//
// A batch is a [Header] followed by sections. A keyframe holds the whole view. A delta holds only
// what the client could not predict from the tick before.
//
// A view is split into pieces, so that what many seats receive is encoded once: one piece for the
// team, one for each seat's private fields and, in a big battle, one for each region of the map.
// For each piece, both ends keep the same baseline, which is the state that the next delta changes.
package codec
