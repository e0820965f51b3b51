// Package actors is the runtime that Fogline's actors live in, and the NATS
// transport between them. It is the only package that knows which library
// provides the mailboxes.
package actors

import (
	"cmp"
	"log/slog"
	"maps"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	proto "github.com/asynkron/protoactor-go/actor"
	"github.com/rs/zerolog"
)

// An Actor handles one message at a time: Started first, Stopped last.
type Actor interface {
	Receive(ctx *Context)
}

// Started is an actor's first message.
type Started struct{}

// Stopped is an actor's last message; its children have stopped before it.
// An actor that panics is never restarted: it is stopped, and Err says why.
type Stopped struct{ Err error }

// A Panic is the error of an actor that panicked.
type Panic struct{ Cause, Stack string }

func (p *Panic) Error() string { return "panic: " + p.Cause }

// ChildStopped tells a parent that a child has stopped, and with what error.
type ChildStopped struct {
	Child *PID
	Err   error
}

// Options describe an actor to spawn.
type Options struct {
	Kind        string // battle, vision, player, lobby or node
	ID          string
	MailboxSize int // the depth at which PID.Offer refuses
	// OnSharedWorker actors never wait and take microseconds, so they may share a goroutine.
	OnSharedWorker bool
	// A OnParentGoroutine child takes turns with its parent, and so finds what that sent it still in the core's cache.
	OnParentGoroutine bool
}

// An Engine runs the actors of one node.
type Engine struct {
	system  *proto.ActorSystem
	bus     *Bus
	metrics *Metrics
	log     zerolog.Logger
	crew    crew
	lanes   []*lane
	briefs  atomic.Uint32

	mu     sync.Mutex
	live   map[*PID]struct{}
	counts map[string]int
}

// NewEngine returns an engine whose actors reach the cluster through bus.
func NewEngine(bus *Bus, metrics *Metrics, log zerolog.Logger) *Engine {
	e := &Engine{
		metrics: metrics,
		system: proto.NewActorSystem(
			proto.WithLoggerFactory(func(*proto.ActorSystem) *slog.Logger {
				return slog.New(zerolog.NewSlogHandler(log.Level(zerolog.WarnLevel)))
			}),
			// A dead letter starts a goroutine that lives this long.
			proto.WithDeadLetterThrottleInterval(time.Millisecond),
		),
		crew:   make(crew),
		bus:    bus,
		log:    log,
		live:   map[*PID]struct{}{},
		counts: map[string]int{},
	}
	narrow(e.system.ProcessRegistry.LocalPIDs)
	// Half the cores are left for battles and NATS.
	for range max(1, runtime.GOMAXPROCS(0)/2) {
		e.lanes = append(e.lanes, &lane{crew: e.crew})
	}
	return e
}

// narrow leaves one of the registry's 1,024 buckets. Each is 32 maps, and a map keeps its memory
// once a name has passed through it, so the heap would creep up by 9 MB as players come and go.
func narrow(registry *proto.SliceMap) {
	kept := registry.LocalPIDs[0]
	for _, bucket := range registry.LocalPIDs[1:] {
		kept.MSet(bucket.Items())
	}
	registry.LocalPIDs = slices.Clone(registry.LocalPIDs[:1])
}

// Spawn starts an actor that has no parent.
func (e *Engine) Spawn(actor Actor, options Options) *PID {
	return e.spawn(e.system.Root, nil, actor, options)
}

func (e *Engine) spawn(spawner proto.SpawnerContext, parent *PID, actor Actor, options Options) *PID {
	pid := &PID{options: options, metrics: e.metrics, root: e.system.Root, done: make(chan struct{})}
	ctx := &Context{engine: e, actor: actor, self: pid, parent: parent}
	ctx.log = e.log.With().Str(options.Kind, options.ID).Logger()
	switch {
	case options.OnSharedWorker:
		pid.lane = e.lanes[e.briefs.Add(1)%uint32(len(e.lanes))]
	case options.OnParentGoroutine:
		pid.lane = parent.lane
	default:
		pid.lane = &lane{crew: e.crew}
	}
	spawner.Spawn(proto.PropsFromFunc(ctx.receive,
		proto.WithDispatcher(pid.lane),
		// This runs before the first message, and so before anyone can use pid.
		proto.WithOnInit(func(raw proto.Context) {
			pid.raw = raw.Self()
			e.mu.Lock()
			defer e.mu.Unlock()
			e.live[pid] = struct{}{}
			e.counts[options.Kind]++
		})))
	return pid
}

func (e *Engine) forget(pid *PID) {
	e.mu.Lock()
	defer e.mu.Unlock()
	delete(e.live, pid)
	e.counts[pid.Kind()]--
}

// AfterSharedWorkers calls done when all the brief actors that have messages now have had their turn.
// done must not block.
func (e *Engine) AfterSharedWorkers(done func()) {
	var left atomic.Int64
	left.Store(int64(len(e.lanes)))
	for _, l := range e.lanes {
		l.Schedule(func() {
			if left.Add(-1) == 0 {
				done()
			}
		})
	}
}

// Count returns how many actors of a kind are alive.
func (e *Engine) Count(kind string) int {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.counts[kind]
}

// Actors lists the living actors by kind and id.
func (e *Engine) Actors() []*PID {
	e.mu.Lock()
	pids := slices.Collect(maps.Keys(e.live))
	e.mu.Unlock()
	slices.SortFunc(pids, func(a, b *PID) int {
		return cmp.Or(cmp.Compare(a.Kind(), b.Kind()), cmp.Compare(a.ID(), b.ID()))
	})
	return pids
}
