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

// A closing is how an epoch ends: the vision actors send the last tick, a last
// record is stored, and only then is anybody told.
type closing struct {
	state string
	kind  fencedlog.Kind
	body  []byte
	tell  func(*actors.Context)
	// owed, if set, is paid before the last record is written.
	owed *debt
}

// closed says that the last record is stored.
type closed struct{}

func (b *battle) close(ctx *actors.Context, c closing) {
	b.closing = &c
	b.show()
	for _, t := range b.teams {
		t.vision.Poison()
	}
	if b.visions == 0 {
		b.writeClosing(ctx)
	}
}

func (b *battle) writeClosing(ctx *actors.Context) {
	if b.closing.owed != nil {
		b.pay(ctx, b.closing.owed)
		return
	}
	self := ctx.Self()
	b.append(ctx, b.closing.kind, b.closing.body, func() { self.Send(closed{}) })
}

func (b *battle) onClosed(ctx *actors.Context) {
	b.handle.retire()
	b.closing.tell(ctx)
	ctx.Stop()
}

// end records the result. A battle that was only loaded to be ended has no world.
func (b *battle) end(ctx *actors.Context, ending protocol.Ended) {
	outcome := battles.Outcome{Ended: ending, Settlement: b.reckon(ending.Result)}
	outcome.Battle = b.id
	if b.world != nil {
		b.checkpoint(ctx, nil) // A replay needs the last roster, and a state to check its last ticks against.
		outcome.Tick, outcome.Hash = b.world.Tick(), b.world.Hash()
	}
	stored := make(chan struct{})
	b.append(ctx, fencedlog.Result, fencedlog.EncodeJSON(outcome), func() { close(stored) })
	b.settle(ctx, outcome, stored)
}

// settle pays a battle and closes its log, once stored is closed or, if that is nil, at once.
func (b *battle) settle(ctx *actors.Context, outcome battles.Outcome, stored <-chan struct{}) {
	b.close(ctx, closing{wire.BattleEnding, fencedlog.Settled, fencedlog.EncodeJSON(outcome), func(ctx *actors.Context) {
		ctx.Log().Info().Str("reason", outcome.Reason).Str("detail", outcome.Message).Uint32("tick", uint32(outcome.Tick)).Msg("battle ended")
		b.publishEnd(ctx, wire.Ended{Ended: outcome.Ended, Epoch: b.epoch})
	}, &debt{outcome, stored}})
}

func (b *battle) quarantine(ctx *actors.Context) {
	b.close(ctx, closing{wire.BattleEnding, fencedlog.Quarantined, fencedlog.EncodeJSON(b.Failure), func(ctx *actors.Context) {
		ctx.Log().Error().Str("cause", b.Failure.Cause).Msg("battle quarantined")
		ctx.Metrics().Quarantines.Inc()
		b.publishEnd(ctx, wire.Ended{Ended: endedByFault, Epoch: b.epoch, Quarantined: true})
	}, nil})
}

func (b *battle) publishEnd(ctx *actors.Context, news wire.Ended) {
	news.Battle = b.id
	// The lobby is first, so that a player who plays again at once is not sent back here.
	ctx.Publish(wire.LobbySubject, &news)
	ctx.Publish(wire.NewsSubject(b.id), &news)
}

// Handover has a battle store itself, let go of its log, and stop.
type Handover struct {
	// To is the id of the node that is then asked to run it, if any.
	To string
	// Exiting is set when the node is about to exit, so that waiting is no use.
	Exiting bool
	// ReplyTo, if set, gets a wire.Done.
	ReplyTo string
}

func (b *battle) onHandover(ctx *actors.Context, m Handover) {
	var refusal error
	switch {
	case b.closing != nil:
		refusal = fmt.Errorf("the battle is %s", b.closing.state)
	case b.world == nil && m.Exiting:
		ctx.Stop()
		return
	case b.world == nil:
		refusal = errors.New("the battle is still loading")
	case b.lag() >= caughtUp && !m.Exiting:
		// It would stand still until storage is back.
		refusal = fmt.Errorf("the battle's log is %.1f s behind; try again once storage has caught up", b.lag().Seconds())
	}
	if refusal != nil {
		ctx.Publish(m.ReplyTo, wire.DoneWith(refusal))
		return
	}
	b.checkpoint(ctx, nil)
	b.close(ctx, closing{wire.BattleMoving, fencedlog.Released, nil, func(ctx *actors.Context) {
		if m.To != "" {
			ctx.Publish(wire.NodeSubject(m.To), &wire.RunBattle{
				Battle: b.id, Game: b.game, Mode: b.world.Setup().Mode, Seats: len(b.seats),
				Rules: b.rules, AllowActiveRules: b.world.Persistent(),
			})
		}
		ctx.Publish(m.ReplyTo, &wire.Done{})
		ctx.Log().Info().Str("to", cluster.NameOf(m.To)).Uint32("tick", uint32(b.world.Tick())).Msg("battle released")
	}, nil})
}
