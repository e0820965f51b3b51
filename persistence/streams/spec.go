// Package streams is the layer between JetStream and the rest of persistence. Start with [Stream],
// the interface on which every store is built, and which has no types of NATS in it. The package also
// names the five streams ([Spec]), opens them in JetStream ([Client]), decides which failures are
// retried, notices full disks, and reports the health of the replicas. It is not API.
package streams

import (
	"slices"
	"strings"

	"github.com/nats-io/nats.go/jetstream"
)

// A Spec names one of Fogline's streams and the subjects that it stores.
type Spec struct {
	Name     string
	Subjects string
}

// These are plain streams and not key-value buckets, because a bucket lets a stale replica answer
// reads.
var (
	// Lobby holds the lobby's log and nothing else.
	Lobby = Spec{"FOGLINE_LOBBY", "fogline.store.lobby.>"}
	// Battles holds the battles' logs.
	Battles = Spec{"FOGLINE_BATTLES", "fogline.store.battles.>"}
	// Accounts holds the accounts, and also all other small records that are kept for good.
	Accounts = Spec{"FOGLINE_ACCOUNTS", "fogline.store.accounts.>"}
	// Rules holds rule files.
	Rules = Spec{"FOGLINE_RULES", "fogline.store.rules.>"}
	// Keys holds the key that signs players' tokens.
	Keys = Spec{"FOGLINE_KEYS", "fogline.keys.*"}
)

// All lists the streams in the order in which a backup reads where they end. Each comes before those
// that its records refer to, so a backup of a running cluster has no dangling references.
var All = []Spec{Lobby, Battles, Accounts, Rules, Keys}

// Prefix returns what all of the stream's subjects start with, including the final dot.
func (s Spec) Prefix() string { return strings.TrimRight(s.Subjects, "*>") }

// NATSNames returns the two names that the stream may have in NATS. NATS cannot rename a stream, so
// a restore builds the new one under whichever name the old one does not have.
func (s Spec) NATSNames() []string { return []string{s.Name, s.Name + "_B"} }

// isLive reports whether a stream in NATS is the one in use, and not one that a restore has staged.
func (s Spec) isLive(info *jetstream.StreamInfo) bool {
	return slices.Contains(info.Config.Subjects, s.Subjects)
}
