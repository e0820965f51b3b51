package battles

import (
	"encoding/binary"
	"slices"

	"github.com/cespare/xxhash/v2"

	"github.com/fogline/fogline/internal/binread"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/space"
)

// A State is all that is needed to resume a battle. It is the body of a Checkpoint record.
type State struct {
	Game string `json:"game"`
	// Rules is the key of the battle's rule files in the rule store.
	Rules string `json:"rules"`
	// Engine is the version of the program that wrote the checkpoint.
	Engine string     `json:"engine"`
	Tick   space.Tick `json:"tick"`
	// Paused is set while an operator has paused the battle.
	Paused bool              `json:"paused,omitempty"`
	Terms  matchmaking.Terms `json:"terms,omitzero"`
	Roster []SeatHolder      `json:"roster,omitempty"`
	// Leavers has the ids of the players who have given up a seat.
	Leavers []string `json:"leavers,omitempty"`
	// Witnesses has the ids of the nodes that may hold later ticks which the log lacks.
	Witnesses []string `json:"witnesses,omitempty"`
	Escrow    Escrow   `json:"escrow,omitzero"`
	// Rewound is set if the checkpoint repeats the one before it, and so undoes the ticks between them.
	Rewound bool `json:"rewound,omitempty"`
	// World is set for an outer zone. It is the id of its world's first zone.
	World string `json:"world,omitempty"`
	// Snapshot is the world, as sim.World.Snapshot wrote it.
	Snapshot []byte `json:"-"`
}

// A SeatHolder is a player who holds a seat, whether or not they are connected.
type SeatHolder struct {
	Seat   int    `json:"seat"`
	Player string `json:"player"`
	// Name is stored only for the players of a load test, who have no account to look it up in.
	Name string `json:"name,omitempty"`
	// Since is the tick at which the player first joined.
	Since space.Tick `json:"since"`
	// Forfeited is set if the battle was made for this player, and they have left, surrendered, or
	// been away for longer than the grace period.
	Forfeited bool `json:"forfeited,omitempty"`
	// Stranded is set once a failure of the cluster has kept the player out of a rated battle.
	Stranded bool `json:"stranded,omitempty"`
}

// HolderID returns the number that stands for a player in a world, and so in the logged commands.
func HolderID(player string) uint64 { return xxhash.Sum64String(player) }

// Marshal returns the record's body: the length of the JSON, the JSON, and then the snapshot.
func (s *State) Marshal() []byte {
	text := fencedlog.EncodeJSON(s)
	return slices.Concat(binary.AppendUvarint(nil, uint64(len(text))), text, s.Snapshot)
}

// ParseState reads what Marshal wrote. The snapshot refers to body.
func ParseState(body []byte) (*State, error) {
	in := binread.New(body)
	state, err := fencedlog.DecodeJSON[State](in.Bytes())
	state.Snapshot = in.Rest()
	return &state, err
}

// A Crash says why a battle panicked or hung. It is the body of a Quarantined record.
type Crash struct {
	Cause string `json:"cause"`
	Stack string `json:"stack"`
}
