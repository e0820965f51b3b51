package battle

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/actors/witness"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/rulestore"
)

// A Host holds the settings and counters that all the battles of a node share.
type Host struct {
	// Node is the node's id, and Version is the version of its program.
	Node, Version string
	Store         *persistence.Store
	RuleLoader    *rulestore.Loader
	// View returns the cluster as the node sees it now.
	View func() *cluster.View
	// Witnesses sends the ticks that are not stored yet to other nodes.
	Witnesses  *witness.Sender
	Rehearsals *Rehearsals
	// SeatHold is how long a dropped player keeps their seat, unless the mode sets its own time.
	SeatHold time.Duration
	// EmptyTimeout is how long a battle runs with nobody connected.
	EmptyTimeout time.Duration
	// RenewAt is the sim.World.Age at which a persistent battle is renewed, or 0 for the default.
	RenewAt uint32
	// ShortcutWork is the work after which a battle stores a shortcut, or 0 for the default.
	ShortcutWork int
	// MaxLag is how much play may be unstored before a battle pauses.
	MaxLag time.Duration

	// Ticks counts the ticks of all the battles. TickDelay sums the nanoseconds from when each tick
	// was due until its frame was ready.
	Ticks, TickDelay atomic.Int64
}

// Config is what one battle needs.
type Config struct {
	*Host
	Run wire.RunBattle
	// Phase picks which of the node's shared phases the battle ticks in.
	Phase int
	// DeclineReason is set if the node does not want the battle. It is ignored if the log names
	// this node as the owner, because no other node would then claim it.
	DeclineReason error
	// Restarted is set if the battle has just failed on this node.
	Restarted bool
	// Panicked is set if that failure was a panic. Input that is not in the log may have caused it, so
	// that is neither recovered from a witness nor sent again by the players.
	Panicked bool
	// Failure is set to quarantine the battle instead of running it.
	Failure *battles.Crash
}

// A Handle lets the node watch a battle without waiting for it.
type Handle struct {
	PID *actors.PID
	// Progress rises at least once a second, unless the battle hangs.
	Progress atomic.Uint64
	// Busy counts the nanoseconds that its ticks and their encoding have taken.
	Busy atomic.Int64

	mu       sync.Mutex
	info     wire.BattleInfo
	finished bool
}

// Spawn starts a battle as a child of its node.
func Spawn(node *actors.Context, config Config) *Handle {
	run := config.Run
	handle := &Handle{info: wire.BattleInfo{
		ID:    run.Battle,
		Game:  run.Game,
		Mode:  run.Mode,
		Seats: run.Seats,
		Node:  cluster.NameOf(config.Node),
		State: wire.BattleLoading,
	}}
	b := &battle{Config: config, handle: handle}
	b.machine = newMachine(config, b, node.Now())
	options := actors.Options{Kind: "battle", ID: run.Battle, MailboxSize: mailboxSize, TraceID: run.Battle}
	handle.PID = node.Spawn(b, options)
	return handle
}

// Info describes the battle, and reports whether it is alive. One that has finished its work is not,
// even if its actor has not stopped yet.
func (h *Handle) Info() (wire.BattleInfo, bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.info, !h.finished
}

func (h *Handle) update(m *machine) {
	h.Progress.Add(1)
	h.mu.Lock()
	defer h.mu.Unlock()
	m.describe(&h.info)
}

func (h *Handle) markFinished() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.finished = true
}
