package battle

import (
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/settlement"
	"github.com/fogline/fogline/actors/vision"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/actors/witness"
	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
)

const mailboxSize = 1024

// A battle is the actor. It passes messages to its machine, and does the work that comes back.
type battle struct {
	Config
	machine machine
	work    work
	handle  *Handle

	writer  *fencedlog.Writer // set once the log is claimed
	ticker  *actors.Ticker    // set once the clock is started
	tail    *witness.Tail     // set once the visions are spawned
	visions []*actors.PID     // by team
	meter   tickMeter

	// storedTick is the last tick that this epoch has stored. The writer's goroutine sets it.
	storedTick atomic.Uint32
	// These messages are reused, so that a tick allocates nothing.
	stored ticksStored
	lent   frameLent
}

func (b *battle) Receive(ctx *actors.Context) {
	var now time.Time
	if needsTime(ctx.Message()) {
		now = ctx.Now()
	}
	if last := space.Tick(b.storedTick.Load()); last != b.stored.last {
		b.stored.last = last
		b.step(ctx, now, &b.stored)
	}
	switch m := ctx.Message().(type) {
	case tick:
		b.onTick(ctx, now)
	case actors.Started:
		b.machine.log = ctx.Log()
		b.machine.metrics = ctx.Metrics()
		ctx.StartTicker(actors.Schedule{Every: time.Second}, everySecond{})
		b.step(ctx, now, started{})
	case gameCode:
		m.perform()
	case *loadResult:
		if m.writer != nil {
			b.writer = m.writer
			b.step(ctx, now, claimed{m.writer.Claim.Epoch})
		}
		b.step(ctx, now, m)
	case everySecond:
		if b.ticker != nil {
			b.meter.report(b.ticker, ctx.Metrics())
		}
		b.step(ctx, now, m)
	case *wire.Pause:
		b.step(ctx, now, pauseRequest{m.Paused, ctx.ReplyTo()})
	case *wire.Give:
		b.step(ctx, now, giveRequest{&m.Gift, ctx.ReplyTo()})
	case actors.ChildStopped:
		if m.Err != nil {
			ctx.Fail(fmt.Errorf("%s: %w", m.Child.ID(), m.Err))
			return
		}
		b.step(ctx, now, visionStopped{})
	case actors.Stopped:
		if b.tail != nil {
			b.tail.Close()
		}
		b.step(ctx, now, actorStopped{})
	default:
		b.step(ctx, now, m)
	}
}

// onTick runs both steps of a tick, and measures them.
func (b *battle) onTick(ctx *actors.Context, began time.Time) {
	b.step(ctx, began, tick{})
	if !b.work.finishTick {
		return
	}
	now := ctx.Now()
	b.lent = frameLent{due: b.ticker.Due()}
	// The node detects an overload by the delay of its ticks.
	lost := b.ticker.Skipped + b.machine.audience.frames.droppedTicks
	b.TickDelay.Add(int64(b.meter.delay(now.Sub(b.lent.due), lost)))
	b.Ticks.Add(1)

	b.step(ctx, now, &b.lent)
	took := ctx.Now().Sub(began)
	b.meter.addTime(took, ctx.Metrics())
	b.handle.Busy.Add(int64(took))
}

func (b *battle) step(ctx *actors.Context, now time.Time, message any) {
	w := &b.work
	w.reset() // This comes first, because a step that panicked has left its work behind.
	b.machine.step(now, message, w)
	if w.updateStatus {
		b.handle.update(&b.machine)
	}
	if len(w.step) > 0 {
		b.tail.Add(w.step, b.ticker.Due())
	}
	for _, action := range w.actions {
		b.perform(ctx, action)
	}
	for _, camera := range w.cameras {
		b.visions[camera.team].Send(camera.move)
	}
	for _, loan := range w.loans {
		loan.frame.Lend(b.visions[loan.team])
	}
}

func (b *battle) perform(ctx *actors.Context, action any) {
	switch a := action.(type) {
	case subscribe:
		ctx.Subscribe(string(a))
	case publish:
		ctx.Publish(a.subject, a.message)
	case reply:
		ctx.Publish(ctx.ReplyTo(), a.message)

	case loadLog:
		b.startLoading(ctx)
	case appendRecord:
		b.appendRecord(ctx.Self(), a)
	case storeShortcut:
		b.storeShortcut(ctx, a)
	case trimLogEarly:
		b.writer.TrimEarly()
	case lookUpNames:
		b.lookUpNames(ctx, a)
	case settle:
		b.startSettlement(ctx, a)
	case makeTransfer:
		b.startTransfer(ctx, a.transfer)
	case refund:
		b.startRefund(ctx, a)

	case spawnVisions:
		b.spawnVisions(ctx, a)
	case tellVision:
		b.visions[a.team].Send(a.message)
	case stopVisions:
		for _, pid := range b.visions {
			pid.Poison()
		}

	case startClock:
		b.startClock(ctx, time.Duration(a))
	case suspendClock:
		b.ticker.Suspend()
	case resumeClock:
		b.ticker.Resume()
	case sendSelf:
		ctx.Self().Send(a.message)
	case markFinished:
		b.handle.markFinished()
	case stop:
		ctx.Stop()
	case fail:
		ctx.Fail(a.err)
	}
}

func (b *battle) spawnVisions(ctx *actors.Context, action spawnVisions) {
	tickLength := time.Duration(action.scene.TickMillis) * time.Millisecond
	b.tail = b.Witnesses.Open(b.Run.Battle, action.epoch, uint32(action.tick), tickLength)
	config := vision.Config{
		Battle: b.Run.Battle, Epoch: action.epoch, Scene: action.scene, Tail: b.tail, Busy: &b.handle.Busy,
	}
	for team := range action.scene.Teams {
		config.Team = team
		b.visions = append(b.visions, vision.Spawn(ctx, config))
	}
}

func (b *battle) startClock(ctx *actors.Context, tickLength time.Duration) {
	phases := max(1, int(tickLength/actors.PhaseGap))
	b.ticker = ctx.StartTicker(actors.Schedule{
		Every: tickLength, Phase: time.Duration(b.Phase%phases) * actors.PhaseGap, MaxCatchUp: maxCatchUp,
	}, tick{})
}

func (b *battle) startLoading(ctx *actors.Context) {
	l := &loader{Config: b.Config, actor: ctx.Self(), bus: ctx.Bus(), showProgress: b.showProgress}
	lifetime := ctx.Log().WithContext(ctx.Lifetime())
	ctx.Go(func() { l.actor.Send(l.load(lifetime)) })
}

func (b *battle) appendRecord(self *actors.PID, record appendRecord) {
	// The checkpoint of a battle that is loaded only to be quarantined has no witnesses.
	isWitnessed := record.kind == fencedlog.Checkpoint && b.tail != nil
	if isWitnessed {
		b.tail.ProposeCheckpoint(record.witnesses)
	}
	b.writer.Append(record.kind, record.body, func(err error) {
		if err == nil && record.kind == fencedlog.Entry {
			b.storedTick.Store(uint32(record.lastTick))
			b.tail.TicksStored(uint32(record.lastTick))
		} else if err == nil && isWitnessed {
			b.tail.CheckpointStored()
		}
		if err == nil && record.lastTransfer != 0 {
			self.Send(escrowStored{record.lastTransfer})
		}
		reportAppend(self, err, record.onStored)
	})
}

// reportAppend tells the battle of a failed append, or else sends it onStored, unless that is nil.
func reportAppend(self *actors.PID, err error, onStored any) {
	if caught, panicked := errors.AsType[*panics.Error](err); panicked {
		self.Send(caught) // The actor fails as if it had panicked itself.
	} else if err != nil {
		self.Send(logFenced{})
	} else if onStored != nil {
		self.Send(onStored)
	}
}

func (b *battle) lookUpNames(ctx *actors.Context, players []string) {
	store := b.Store
	lifetime := ctx.Lifetime()
	self := ctx.Self()
	ctx.Go(func() {
		names := foundNames{}
		for _, player := range players {
			// A name that cannot be read stays blank until its player connects.
			name, _ := store.Accounts.DisplayName(lifetime, player)
			tag, _ := store.Clans.TagOf(lifetime, player)
			names[player] = protocol.Player{ID: player, Name: name, ClanTag: tag}
		}
		self.Send(names)
	})
}

// startSettlement hands the log to the job that pays the players and appends the last record.
func (b *battle) startSettlement(ctx *actors.Context, action settle) {
	lifetime := ctx.Lifetime()
	self := ctx.Self()
	job := b.settlementJob(ctx)
	job.Outcome = action.outcome
	ctx.Go(func() {
		if err := job.Run(lifetime); lifetime.Err() == nil {
			reportAppend(self, err, lastRecordStored{})
		}
	})
}

func (b *battle) settlementJob(ctx *actors.Context) settlement.Job {
	job := settlement.Job{Store: b.Store, Writer: b.writer, Bus: ctx.Bus(), Log: *ctx.Log()}
	job.Outcome.Battle = b.Run.Battle
	return job
}

func (b *battle) startTransfer(ctx *actors.Context, transfer battles.Transfer) {
	lifetime := ctx.Lifetime()
	self := ctx.Self()
	job := b.settlementJob(ctx)
	ctx.Go(func() {
		if taken, err := job.Transfer(lifetime, transfer); err == nil {
			self.Send(transferMade{transfer.Number, taken})
		}
	})
}

func (b *battle) startRefund(ctx *actors.Context, action refund) {
	lifetime := ctx.Lifetime()
	self := ctx.Self()
	job := b.settlementJob(ctx)
	ctx.Go(func() {
		if job.TransferAll(lifetime, action.transfers) == nil {
			last := action.last
			job.Writer.Append(last.kind, last.body, func(err error) { reportAppend(self, err, last.onStored) })
		}
	})
}

func (b *battle) activeRules(game string) *rulestore.Version {
	return b.RuleLoader.Active().Version(game)
}
func (b *battle) logError() error          { return b.writer.LastError() }
func (b *battle) witnesses() []string      { return b.Witnesses.Chosen() }
func (b *battle) backlog() witness.Backlog { return b.tail.Backlog() }
func (b *battle) showProgress()            { b.handle.Progress.Add(1) }

func (b *battle) witnessesToName(chosen []string) []string {
	if b.tail == nil { // This is the epoch's first checkpoint.
		return chosen
	}
	return b.tail.WitnessesToName(chosen)
}

// Inspect implements actors.Inspector.
func (b *battle) Inspect() any {
	state := b.machine.inspect()
	if b.ticker != nil {
		state["tick_mean_us"] = b.meter.total.Microseconds() / max(b.machine.game.ticks, 1)
		state["tick_max_us"] = b.meter.longest.Microseconds()
		state["ticks_late"] = b.ticker.Late
		state["ticks_skipped"] = b.ticker.Skipped
	}
	return state
}
