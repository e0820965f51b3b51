package battle

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/rulestore"
)

// A Host is what all the battles of a node share.
type Host struct {
	// Node is the node's id, and Engine the version of its program.
	Node, Version string
	Store         *persistence.Store
	Library       *rulestore.Loader
	// View returns the cluster as the node sees it now.
	View func() *cluster.View
	// SeatHold is how long a dropped player stays on the roster, unless the mode says.
	SeatHold time.Duration
	// EmptyTimeout is how long a battle runs with nobody connected.
	EmptyTimeout time.Duration
	// RenewAt is the sim.World.Age at which a persistent battle is renewed, or 0 for the default.
	RenewAt uint32
	// MaxLag is how much play may be unstored before a battle pauses. It is the most that it can rewind.
	MaxLag time.Duration

	// Ticks counts those of all the battles, and TickDelay sums the nanoseconds from when each was due to its frame.
	Ticks, TickDelay atomic.Int64
}

// Config is what one battle needs.
type Config struct {
	*Host
	Run wire.RunBattle
	// Phase picks which of the node's shared phases the battle ticks in.
	Phase int
	// DeclineReason is why the node does not want the battle. One that it already
	// owns it must take even so, because no other node would.
	DeclineReason error
	// Restarted is set after a panic. Input that the log lacks may have caused it, so none is taken again.
	Restarted bool
	// Failure has the battle quarantined instead of run.
	Failure *battles.Crash
}

// A Handle lets the node watch a battle without waiting for it.
type Handle struct {
	PID *actors.PID
	// Progress rises at least once a second, unless the battle hangs.
	Progress atomic.Uint64
	// Busy counts the nanoseconds that its ticks and their encoding have taken.
	Busy atomic.Int64

	mu   sync.Mutex
	info wire.BattleInfo
	over bool
}

// Spawn starts a battle as a child of its node.
func Spawn(node *actors.Context, config Config) *Handle {
	run := config.Run
	handle := &Handle{info: wire.BattleInfo{
		ID: run.Battle, Game: run.Game, Mode: run.Mode, Seats: run.Seats, Node: cluster.NameOf(config.Node), State: wire.BattleLoading,
	}}
	b := &battle{Config: config, id: run.Battle, handle: handle, born: time.Now()}
	handle.PID = node.Spawn(b, actors.Options{Kind: "battle", ID: b.id, MailboxSize: mailbox})
	return handle
}

// Info describes the battle, unless it has said its last word.
func (h *Handle) Info() (wire.BattleInfo, bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.info, !h.over
}

func (h *Handle) retire() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.over = true
}

// show brings the handle up to date.
func (b *battle) show() {
	h := b.handle
	h.Progress.Add(1)
	h.mu.Lock()
	defer h.mu.Unlock()
	h.info.State = b.state()
	h.info.Epoch = b.epoch
	h.info.Players = b.connected
	h.info.Detail = ""
	if b.world == nil {
		return
	}
	h.info.Game, h.info.Mode, h.info.Seats = b.game, b.world.Setup().Mode, len(b.seats)
	h.info.Rules = b.rules
	h.info.Tick, h.info.LagMillis = uint32(b.world.Tick()), b.lag().Milliseconds()
	if trouble := b.writer.LastError(); trouble != nil {
		h.info.Detail = "its log cannot be written: " + trouble.Error()
	}
}

func (b *battle) state() string {
	switch {
	case b.closing != nil:
		return b.closing.state
	case b.world == nil:
		return wire.BattleLoading
	case b.stalled:
		return wire.BattleStalled
	case b.held:
		return wire.BattlePaused
	case b.asleep:
		return wire.BattleAsleep
	}
	return wire.BattleRunning
}
