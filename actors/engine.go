package actors

import (
	"cmp"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	proto "github.com/asynkron/protoactor-go/actor"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/internal/platform"
)

// An Actor handles one message at a time: Started first, Stopped last.
type Actor interface {
	Receive(ctx *Context)
}

// Started is an actor's first message.
type Started struct{}

// Stopped is an actor's last message. Its children have stopped before it. The runtime never
// restarts an actor: one that panics or fails is stopped, and Err says why.
type Stopped struct{ Err error }

// A Panic is the error of an actor that panicked.
type Panic struct{ Cause, Stack string }

func (p *Panic) Error() string { return "panic: " + p.Cause }

// ChildStopped tells a parent that a child has stopped, and with what error.
type ChildStopped struct {
	Child *PID
	Err   error
}

// Options describe an actor to spawn. By default an actor borrows a goroutine of its own whenever
// it has messages.
type Options struct {
	Kind string // battle, vision, player, lobby or node
	ID   string
	// MailboxSize is the number of queued messages at which PID.TrySend starts to fail.
	MailboxSize int
	// OnSharedWorker runs the actor on one of a few goroutines that many actors share. Such an
	// actor must never block, and must handle each message within microseconds.
	OnSharedWorker bool
	// OnParentGoroutine makes a child take turns with its parent on one goroutine, so that what
	// the parent sends it is still in the CPU's cache.
	OnParentGoroutine bool
	// TraceID is a UUID, for an actor that runs code which may kill the process. The actor can then be
	// watched by PID.Handling while it runs, and FindTraced returns the id afterwards.
	TraceID string
}

// An Engine runs the actors of one node.
type Engine struct {
	runtime platform.Runtime
	system  *proto.ActorSystem
	bus     *Bus
	metrics *Metrics
	log     zerolog.Logger

	executor Executor
	// Actors spawned with OnSharedWorker are assigned to sharedQueues in turn.
	sharedQueues  []*runQueue
	sharedSpawned atomic.Uint32

	mu     sync.Mutex // guards live and counts
	live   map[*PID]struct{}
	counts map[string]int // living actors by kind
}

// NewEngine returns an engine whose actors reach the cluster through bus.
func NewEngine(bus *Bus, metrics *Metrics, log zerolog.Logger) *Engine {
	return NewEngineOn(platform.Real{}, make(workerPool), bus, metrics, log)
}

// NewEngineOn is NewEngine on any runtime and executor.
func NewEngineOn(runtime platform.Runtime, executor Executor, bus *Bus, metrics *Metrics, log zerolog.Logger) *Engine {
	e := &Engine{
		runtime: runtime,
		metrics: metrics,
		system: proto.NewActorSystem(
			proto.WithLoggerFactory(func(*proto.ActorSystem) *slog.Logger {
				return slog.New(zerolog.NewSlogHandler(log.Level(zerolog.WarnLevel)))
			}),
			// Each message to a stopped actor may start a goroutine that lives this long.
			proto.WithDeadLetterThrottleInterval(time.Millisecond),
		),
		executor: executor,
		bus:      bus,
		log:      log,
		live:     map[*PID]struct{}{},
		counts:   map[string]int{},
	}
	shrinkRegistry(e.system.ProcessRegistry.LocalPIDs)
	// Half the cores are left for battles and NATS.
	for range max(1, executor.Cores()/2) {
		e.sharedQueues = append(e.sharedQueues, newRunQueue(e.executor))
	}
	return e
}

// shrinkRegistry reduces the library's registry of actors from 1,024 buckets to one. Each bucket is
// 32 maps, and a Go map never gives memory back, so the heap would otherwise grow by 9 MB as
// players come and go.
func shrinkRegistry(registry *proto.SliceMap) {
	kept := registry.LocalPIDs[0]
	for _, bucket := range registry.LocalPIDs[1:] {
		if !bucket.IsEmpty() { // Items starts a goroutine for each of the 32 maps.
			kept.MSet(bucket.Items())
		}
	}
	registry.LocalPIDs = slices.Clone(registry.LocalPIDs[:1])
}

// Runtime returns the node's clock, timers, randomness and ids.
func (e *Engine) Runtime() platform.Runtime { return e.runtime }

// Bus returns the node's link to the cluster.
func (e *Engine) Bus() *Bus { return e.bus }

// Metrics returns what the node counts.
func (e *Engine) Metrics() *Metrics { return e.metrics }

// Cores returns how many cores the node may use.
func (e *Engine) Cores() int { return e.executor.Cores() }

// Spawn starts an actor that has no parent.
func (e *Engine) Spawn(actor Actor, options Options) *PID {
	return e.spawn(e.system.Root, nil, actor, options)
}

func (e *Engine) spawn(spawner proto.SpawnerContext, parent *PID, actor Actor, options Options) *PID {
	pid := &PID{options: options, metrics: e.metrics, root: e.system.Root, done: make(chan struct{})}
	ctx := &Context{engine: e, actor: actor, self: pid, parent: parent}
	if options.TraceID != "" {
		ctx.actor = newTracedActor(actor, pid)
	}
	ctx.log = e.log.With().Str(options.Kind, options.ID).Logger()
	switch {
	case options.OnSharedWorker:
		pid.queue = e.sharedQueues[e.sharedSpawned.Add(1)%uint32(len(e.sharedQueues))]
	case options.OnParentGoroutine:
		pid.queue = parent.queue
	default:
		pid.queue = newRunQueue(e.executor)
	}
	spawner.Spawn(proto.PropsFromFunc(ctx.receive,
		proto.WithDispatcher(pid.queue),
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

func (e *Engine) unregister(pid *PID) {
	e.mu.Lock()
	defer e.mu.Unlock()
	delete(e.live, pid)
	e.counts[pid.Kind()]--
}

// AfterSharedWorkers calls done once every actor on a shared worker has had a turn at the messages
// that it has at this moment. done must not block.
func (e *Engine) AfterSharedWorkers(done func()) {
	var left atomic.Int64
	left.Store(int64(len(e.sharedQueues)))
	for _, queue := range e.sharedQueues {
		queue.Schedule(func() {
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

// Actors lists the living actors, sorted by kind and then by id.
func (e *Engine) Actors() []*PID {
	e.mu.Lock()
	pids := slices.Collect(maps.Keys(e.live))
	e.mu.Unlock()
	slices.SortFunc(pids, func(a, b *PID) int {
		return cmp.Or(cmp.Compare(a.Kind(), b.Kind()), cmp.Compare(a.ID(), b.ID()), cmp.Compare(a.raw.Id, b.raw.Id))
	})
	return pids
}
