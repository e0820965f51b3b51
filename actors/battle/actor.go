package battle

import (
	"errors"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/vision"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
)

const mailboxSize = 1024

// A battle is the state of the actor.
type battle struct {
	Config
	id        string
	epoch     uint32
	handle    *Handle
	spawnedAt time.Time

	// The game. world is nil until the log is loaded, and stays nil if the battle is only loaded to
	// be ended or quarantined.
	game    string
	world   *sim.World
	economy *rules.Economy
	scene   []byte // the protocol.Scene as JSON
	sceneID string

	// The clock.
	tickLength time.Duration
	ticker     *actors.Ticker
	ticks      int64 // run in this epoch

	// What the next tick will apply.
	commands    []sim.Command
	giveReplies []string // the reply subjects of the wire.Give requests among the commands

	// The way from a tick to the players.
	frames         frameRing
	lastFrame      *vision.Frame // nil if the last tick had no frame that could be lent
	teams          []team
	visionsRunning int

	roster
	logState

	// Reasons not to tick. logState.stalled is another.
	paused  bool     // by an operator
	asleep  bool     // a persistent battle with nobody in it
	closing *closing // set once the battle will tick no more

	tickStats
}

// A team is the battle's link to one vision actor.
type team struct {
	vision    *actors.PID
	connected int // players
	// spectatedUntil is when the last wire.Spectate runs out, on the clock of battle.now.
	spectatedUntil time.Duration
}

// The messages of the battle's two tickers.
type (
	tick        struct{}
	everySecond struct{}
)

// Receive handles the messages that may come in any state, and passes on the rest.
func (b *battle) Receive(ctx *actors.Context) {
	switch m := ctx.Message().(type) {
	case actors.Started:
		ctx.StartTicker(actors.Schedule{Every: time.Second}, everySecond{})
		b.startLoading(ctx)
	case *loadResult:
		if err := b.onLoaded(ctx, m); err != nil {
			ctx.Fail(err)
		}
		b.publishStatus()
	case everySecond:
		b.onSecond(ctx)
	case Handover:
		b.onHandover(ctx, m)
	case logFenced:
		b.stopFenced(ctx)
	case *wire.Fenced:
		if m.Epoch > b.epoch {
			b.stopFenced(ctx)
		}
	case actors.Stopped:
		b.replyToGives(ctx, errors.New("the battle moved or ended before its next tick, so nothing was added"))
	case resultStored:
		b.closing.awaitingResult = false
		b.continueClosing(ctx)
	case lastRecordStored:
		b.onLastRecordStored(ctx)
	case actors.ChildStopped:
		b.onVisionStopped(ctx, m)
	default:
		if b.world != nil && b.closing == nil {
			b.receiveWhileRunning(ctx)
			b.wakeIfNeeded()
		}
	}
}

// receiveWhileRunning handles the messages that need a world. While the battle loads or closes they
// are dropped. Senders repeat most of them, but an operator's Give times out, and a lost Disconnect
// is noticed only after connectionTimeout.
func (b *battle) receiveWhileRunning(ctx *actors.Context) {
	switch m := ctx.Message().(type) {
	case tick:
		b.onTick(ctx)
	case foundNames:
		b.onNames(m)
	case *wire.Inputs:
		b.onInputs(m)
	case *wire.Join:
		b.onJoin(ctx, m)
	case *wire.Disconnect:
		b.onDisconnect(m)
	case *wire.Surrender:
		b.onSurrender(ctx, m)
	case *wire.Resync:
		if b.isConnected(m.Seat, m.Session) {
			b.requestKeyframe(m.Seat)
		}
	case *wire.EndBattle:
		b.end(ctx, endedByOperator)
	case *wire.Pause:
		b.onPause(ctx, m)
	case *wire.Give:
		b.onGive(ctx, m)
	case *wire.Spectate:
		ctx.ReplyDone(b.spectate(ctx, m))
	case *wire.RosterQuery:
		ctx.Publish(ctx.ReplyTo(), b.rosterReply())
	}
}

// onSecond does the periodic work that must go on even while no ticks run.
func (b *battle) onSecond(ctx *actors.Context) {
	b.publishStatus()
	if b.world == nil {
		return
	}
	b.reportToLobby(ctx)
	b.sendPauseStatus(ctx)
	if b.stalled || b.paused {
		b.sendRoster(ctx) // A running battle does this in its ticks.
	}
	ctx.Metrics().TicksLate.Add(float64(b.ticker.Late - b.lateReported))
	ctx.Metrics().TicksSkipped.Add(float64(b.ticker.Skipped - b.skippedReported))
	b.lateReported = b.ticker.Late
	b.skippedReported = b.ticker.Skipped
	b.renewIfDue(ctx)
}
