package battle

import (
	"errors"
	"fmt"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
)

// The ways in which a battle ends without a result, as its players are told.
var (
	endedByOperator = protocol.Ended{Reason: protocol.EndedStopped, Message: "an operator ended the battle"}
	endedByAbsence  = protocol.Ended{Reason: protocol.EndedStopped, Message: "nobody was connected"}
	endedByNoShow   = protocol.Ended{Reason: protocol.EndedStopped, Message: "a player never arrived"}
	// Players are not told the cause of a failure, because it may reveal what they must not know.
	endedByFailure = protocol.Ended{Reason: protocol.EndedFailed, Message: "a fault on the server ended the battle"}
)

// A closing is the orderly end of an epoch. It takes these steps, each after the last has finished:
//
//  1. The vision actors send the last tick and stop.
//  2. The epoch's last record is stored. If the battle has ended, its settlement does that.
//  3. notify tells whoever must know, and the actor stops.
type closing struct {
	state string // what the battle reports meanwhile
	// kind and body are the last record.
	kind   fencedlog.Kind
	body   []byte
	notify func(*actors.Context)
	// outcome is what a battle that has ended must settle, once awaitingResult is false.
	outcome        *battles.Outcome
	awaitingResult bool
}

// resultStored tells the battle that its Result record is in the log.
type resultStored struct{}

// lastRecordStored tells the battle that the last record of its closing is in the log.
type lastRecordStored struct{}

func (b *battle) beginClosing(ctx *actors.Context, c closing) {
	b.closing = &c
	b.publishStatus()
	for _, t := range b.teams {
		t.vision.Poison()
	}
	b.continueClosing(ctx)
}

func (b *battle) onVisionStopped(ctx *actors.Context, m actors.ChildStopped) {
	b.visionsRunning--
	if m.Err != nil {
		ctx.Fail(fmt.Errorf("%s: %w", m.Child.ID(), m.Err))
		return
	}
	b.continueClosing(ctx)
}

// continueClosing starts the closing's second step, unless that must still wait.
func (b *battle) continueClosing(ctx *actors.Context) {
	if b.visionsRunning > 0 || b.closing.awaitingResult {
		return
	}
	if b.closing.outcome != nil {
		b.startSettlement(ctx, *b.closing.outcome)
		return
	}
	self := ctx.Self()
	b.appendRecord(ctx, b.closing.kind, b.closing.body, func() { self.Send(lastRecordStored{}) })
}

func (b *battle) onLastRecordStored(ctx *actors.Context) {
	b.handle.markFinished()
	b.closing.notify(ctx)
	ctx.Stop()
}

// end stores the battle's result, and then settles it. The battle has no world if it was loaded only to
// be ended.
func (b *battle) end(ctx *actors.Context, ending protocol.Ended) {
	outcome := battles.Outcome{Ended: ending, Settlement: b.settlement(ctx.Now(), ending.Result)}
	outcome.Battle = b.id
	if b.world != nil {
		b.checkpoint(ctx, nil) // A replay needs the last roster, and a state to check its last ticks against.
		outcome.Tick = b.world.Tick()
		outcome.Hash = b.world.Hash()
	}
	self := ctx.Self()
	b.appendRecord(ctx, fencedlog.Result, fencedlog.EncodeJSON(outcome), func() { self.Send(resultStored{}) })
	b.settle(ctx, outcome, true)
}

// settle pays the players and closes the log for good. It first waits for resultStored, unless the
// result is in the log already.
func (b *battle) settle(ctx *actors.Context, outcome battles.Outcome, awaitingResult bool) {
	notify := func(ctx *actors.Context) {
		ctx.Log().Info().Str("reason", outcome.Reason).Str("detail", outcome.Message).
			Uint32("tick", uint32(outcome.Tick)).Msg("battle ended")
		b.publishEnd(ctx, wire.Ended{Ended: outcome.Ended, Epoch: b.epoch})
	}
	b.beginClosing(ctx, closing{
		state:          wire.BattleEnding,
		notify:         notify,
		outcome:        &outcome,
		awaitingResult: awaitingResult,
	})
}

// quarantine closes the log of a battle that keeps failing. It has no result, and an operator may revive it.
func (b *battle) quarantine(ctx *actors.Context) {
	notify := func(ctx *actors.Context) {
		ctx.Log().Error().Str("cause", b.Failure.Cause).Msg("battle quarantined")
		ctx.Metrics().Quarantines.Inc()
		b.publishEnd(ctx, wire.Ended{Ended: endedByFailure, Epoch: b.epoch, Quarantined: true})
	}
	b.beginClosing(ctx, closing{
		state:  wire.BattleEnding,
		kind:   fencedlog.Quarantined,
		body:   fencedlog.EncodeJSON(b.Failure),
		notify: notify,
	})
}

func (b *battle) publishEnd(ctx *actors.Context, news wire.Ended) {
	news.Battle = b.id
	// The lobby is told first, so that a player who plays again at once is not sent back here.
	ctx.Publish(wire.LobbySubject, &news)
	ctx.Publish(wire.NewsSubject(b.id), &news)
}

// Handover is sent by the node to make a battle store its state, release its log and stop.
type Handover struct {
	// To is the id of the node that is then asked to run it, if any.
	To string
	// Exiting is set when the node is about to exit. The battle then stops even if it is still
	// loading or its log is behind, since there will be no later attempt.
	Exiting bool
	// ReplyTo, if set, gets a wire.Done.
	ReplyTo string
}

func (b *battle) onHandover(ctx *actors.Context, m Handover) {
	if m.Exiting && b.world == nil && b.closing == nil {
		ctx.Stop() // It is still loading, so it has nothing to store.
		return
	}
	if err := b.checkHandover(m); err != nil {
		ctx.Publish(m.ReplyTo, wire.DoneWith(err))
		return
	}
	b.checkpoint(ctx, nil)
	b.beginClosing(ctx, closing{
		state:  wire.BattleMoving,
		kind:   fencedlog.Released,
		notify: func(ctx *actors.Context) { b.completeHandover(ctx, m) },
	})
}

func (b *battle) checkHandover(m Handover) error {
	switch {
	case b.closing != nil:
		return fmt.Errorf("the battle is %s", b.closing.state)
	case b.world == nil:
		return errors.New("the battle is still loading")
	case b.logLag() >= caughtUpLag && !m.Exiting:
		// The battle would be frozen for its players until storage had caught up.
		lag := b.logLag().Seconds()
		return fmt.Errorf("the battle's log is %.1f s behind; try again once storage has caught up", lag)
	}
	return nil
}

// completeHandover asks the next owner to run the battle, once the log is released.
func (b *battle) completeHandover(ctx *actors.Context, m Handover) {
	if m.To != "" {
		ctx.Publish(wire.NodeSubject(m.To), &wire.RunBattle{
			Battle:           b.id,
			Game:             b.game,
			Mode:             b.world.Setup().Mode,
			Seats:            len(b.seats),
			Rules:            b.rulesKey,
			AllowActiveRules: b.world.Persistent(),
		})
	}
	ctx.Publish(m.ReplyTo, &wire.Done{})
	ctx.Log().Info().Str("to", cluster.NameOf(m.To)).Uint32("tick", uint32(b.world.Tick())).Msg("battle released")
}
