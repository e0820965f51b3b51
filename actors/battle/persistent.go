package battle

import (
	"cmp"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/rulestore"
)

// A persistent battle never ends. It sleeps while it is empty, and it is renewed at the start of an epoch,
// which gives it what other battles get by starting anew: the active rules, and a low tick number.

// defaultRenewAt is about a year of 32 ms ticks, and half the highest tick that a client can represent.
const defaultRenewAt = 1 << 30

func (b *battle) renewAt() uint32 { return cmp.Or(b.RenewAt, defaultRenewAt) }

// renewPersistent moves the world to the active rules, if it can, and resets its tick number if that has
// grown large. It runs before the epoch's first checkpoint, so that no replay has to cross the change.
func (b *battle) renewPersistent(ctx *actors.Context, active *rulestore.Version) (err error) {
	b.writer.TrimEarly()
	b.triedRulesKey = b.rulesKey
	if active != nil && active.Key != b.rulesKey {
		b.triedRulesKey = active.Key
		if world, err := b.world.Under(active.Rules); err != nil {
			ctx.Log().Warn().Err(err).Msg("a persistent battle keeps its old rules")
		} else {
			b.world = world
			b.rulesKey = active.Key
		}
	}
	if b.world.Age() >= b.renewAt()/2 {
		b.world, err = b.world.Renewed()
	}
	return err
}

// renewIfDue hands the battle over to its own node if it needs renewing, because only a new epoch may
// change the rules or reset the tick number.
func (b *battle) renewIfDue(ctx *actors.Context) {
	if b.closing != nil || !b.world.Persistent() {
		return
	}
	active := b.RuleLoader.Active().Version(b.game)
	if active == nil {
		// This node cannot load the pushed rules, so the battle goes to one that can adopt them, if there is one.
		required := cluster.Requirements{Game: b.game, Format: battles.Format, Exclude: []string{b.Node}}
		if to, err := b.View().NewPlacement().Place(required); err == nil {
			b.onHandover(ctx, Handover{To: to})
		}
	} else if b.world.Age() >= b.renewAt() || active.Key != b.triedRulesKey {
		b.onHandover(ctx, Handover{To: b.Node})
	}
}

// isDeserted reports whether nobody plays or watches, and the units of absent players have stopped lingering.
func (b *battle) isDeserted() bool {
	if len(b.commands) > 0 {
		return false
	}
	for _, t := range b.teams {
		if b.hasAudience(t) {
			return false
		}
	}
	for number := range b.seats {
		if b.seats[number].playerInControl || b.world.Held(number) && b.timeAway(number) < b.linger {
			return false
		}
	}
	return true
}

// sleep stops the clock, after which the battle uses no CPU and writes nothing. Call it only during a tick.
func (b *battle) sleep(ctx *actors.Context) {
	// Seats are released now, because their holds cannot run out while the clock is stopped.
	for number := range b.seats {
		b.releaseSeat(number)
	}
	b.asleep = true
	b.ticker.Suspend()
	b.checkpoint(ctx, nil)
}

func (b *battle) wakeIfNeeded() {
	if b.asleep && !b.isDeserted() {
		b.asleep = false
		b.ticker.Resume()
	}
}
