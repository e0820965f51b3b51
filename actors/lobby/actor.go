package lobby

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/persistence/streams"
)

const mailboxSize = 8192

// Config is what the lobby needs.
type Config struct {
	// Node is the node's id, and Version is the version of its program.
	Node, Version string
	Store         *persistence.Store
	// ActiveRules returns the node's active rules.
	ActiveRules func() *rulestore.Active
	// View returns the cluster as the node sees it now.
	View func() *cluster.View
	// SeatHold is how long an absent player keeps their seat, unless the mode sets its own time.
	SeatHold time.Duration
	// Settled battles' logs are kept for ReplayAge, while all logs take less than ReplayBytes.
	ReplayAge   time.Duration
	ReplayBytes int64
	// ReportReplayBytes bounds the logs that are kept beyond that, for open reports.
	ReportReplayBytes int64
}

// A Handle lets the node watch its lobby without waiting for it.
type Handle struct {
	PID *actors.PID
	// Epoch is 0 until the log is claimed and read.
	Epoch atomic.Uint32
	// Parties and PlayersQueued are counted at each tick.
	Parties, PlayersQueued atomic.Int64
	unplaced               atomic.Pointer[[]wire.BattleInfo]
}

// UnplacedBattles lists the battles that no node runs.
func (h *Handle) UnplacedBattles() []wire.BattleInfo { return *h.unplaced.Load() }

// Ready is sent by the lobby to its node once it has read its log and takes requests.
type Ready struct{}

// Spawn starts a lobby as a child of its node. It stops again if the log has a living owner.
func Spawn(node *actors.Context, config Config) *Handle {
	handle := &Handle{}
	handle.unplaced.Store(new([]wire.BattleInfo))
	a := &actor{Config: config, node: node.Self(), handle: handle}
	handle.PID = node.Spawn(a, actors.Options{Kind: "lobby", ID: "lobby", MailboxSize: mailboxSize})
	return handle
}

// An actor passes each message to the machine, and does the work that the machine lists.
type actor struct {
	Config
	node    *actors.PID
	handle  *Handle
	machine *machine
	work    work
	writer  *fencedlog.Writer
	// partyWriter is nil until the party log is claimed.
	partyWriter *fencedlog.Writer
}

// claimed is what the loading job sends to the actor, which keeps the writer and gives the machine the rest.
type claimed struct {
	writer *fencedlog.Writer
	loaded
}

func (a *actor) Receive(ctx *actors.Context) {
	message := ctx.Message()
	switch m := message.(type) {
	case actors.Started:
		a.start(ctx)
		return
	case actors.Stopped:
		return
	case claimed:
		a.writer = m.writer
		message = m.loaded
	case claimedParties:
		a.partyWriter = m.writer
		message = m.partiesLoaded
	case partyLogBegun:
		if m.err == nil {
			a.partyWriter = m.writer
			a.store(ctx, m.first)
			return
		}
		message = appended{err: m.err, ofParties: true}
	}
	if ctx.ReplyTo() != "" {
		message = request{body: message, replyTo: ctx.ReplyTo()}
	}
	a.machine.step(ctx.Now(), message, &a.work)
	a.do(ctx, &a.work)
	a.work.reset()
}

func (a *actor) start(ctx *actors.Context) {
	a.machine = newMachine(a.SeatHold, environment{
		view:          a.View,
		activeRules:   a.ActiveRules,
		isStorageFull: a.isStorageFull,
		random:        ctx.Runtime(),
		log:           ctx.Log(),
	})
	config := a.Config
	lifetime := ctx.Lifetime()
	self := ctx.Self()
	ctx.Go(func() { self.Send(config.load(lifetime)) })
}

func (a *actor) isStorageFull() bool {
	isFull := func(w *fencedlog.Writer) bool { return w != nil && errors.Is(w.LastError(), streams.ErrFull) }
	return isFull(a.writer) || isFull(a.partyWriter)
}

// load claims the lobby's log and reads it. It waits for storage, so it runs on its own goroutine.
func (c Config) load(ctx context.Context) claimed {
	log := c.Store.Lobby
	writer, err := log.Claim(ctx, c.Node, c.Version, func(last *fencedlog.Record) error {
		return c.View().CheckLobbyClaim(last)
	})
	if err != nil {
		return claimed{loaded: loaded{err: err}}
	}
	history, err := log.History(ctx, writer.Claim)
	return claimed{writer: writer, loaded: loaded{epoch: writer.Claim.Epoch, history: history, err: err}}
}

func (a *actor) do(ctx *actors.Context, w *work) {
	if w.serve {
		a.handle.Epoch.Store(a.machine.assigner.epoch)
		ctx.Subscribe(wire.LobbySubject)
		a.node.Send(Ready{})
		a.startBackgroundJobs(ctx)
	}
	for _, p := range w.publish {
		ctx.Publish(p.subject, p.message)
	}
	for _, r := range w.records {
		a.store(ctx, r)
	}
	if w.updateHandle {
		a.handle.Parties.Store(int64(a.machine.parties.Count()))
		a.handle.PlayersQueued.Store(int64(a.machine.registry.social.QueuedCount()))
		a.handle.unplaced.Store(new(a.machine.placer.unplaced))
	}
	if w.failure != nil {
		ctx.Fail(w.failure)
	} else if w.stop {
		ctx.Stop()
	}
}

// store appends a record to its log. The outcome comes back as an appended.
func (a *actor) store(ctx *actors.Context, r record) {
	writer := a.writer
	if r.ofParties {
		writer = a.partyWriter
	}
	if writer == nil {
		a.beginPartyLog(ctx, r)
		return
	}
	if r.erasesHistory {
		writer.EraseHistory()
	}
	self := ctx.Self()
	writer.Append(r.kind, r.body, func(err error) { self.Send(appended{err: err, ofParties: r.ofParties}) })
}

// Inspect implements actors.Inspector.
func (a *actor) Inspect() any { return a.machine.describe() }
