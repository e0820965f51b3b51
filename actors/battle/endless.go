package battle

import (
	"cmp"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/rulestore"
)

// defaultRenewAt is a year of ticks at 32 ms, and half of what a client can count.
const defaultRenewAt = 1 << 30

func (b *battle) renewAt() uint32 { return cmp.Or(b.RenewAt, defaultRenewAt) }

// refresh gives a persistent battle what others get by starting anew: the rules in force, and low counts.
// It comes before the epoch's first checkpoint, so the log never has to be played across it.
func (b *battle) refresh(ctx *actors.Context, own *rulestore.Version) (err error) {
	b.writer.TrimEarly()
	b.offered = b.rules
	if own != nil && own.Key != b.rules {
		b.offered = own.Key
		if world, err := b.world.Under(own.Rules); err != nil {
			ctx.Log().Warn().Err(err).Msg("a persistent battle keeps its old rules")
		} else {
			b.world = world
			b.rules = own.Key
		}
	}
	if b.world.Age() >= b.renewAt()/2 {
		b.world, err = b.world.Renewed()
	}
	return err
}

// renewIfDue has the node take the battle from itself, since only a new epoch may set the tick back or change the rules.
func (b *battle) renewIfDue(ctx *actors.Context) {
	if b.closing != nil || !b.world.Persistent() {
		return
	}
	inForce := b.Library.Active().Version(b.game)
	if inForce == nil {
		// This node cannot load the pushed rules, so the battle goes to one that can adopt them, if there is one.
		need := cluster.Requirements{Game: b.game, Format: battles.Format, Exclude: []string{b.Node}}
		if to, err := b.View().NewPlacement().Place(need); err == nil {
			b.onHandover(ctx, Handover{To: to})
		}
	} else if b.world.Age() >= b.renewAt() || inForce.Key != b.offered {
		b.onHandover(ctx, Handover{To: b.Node})
	}
}

// deserted reports whether nobody plays or watches, and the last to leave have lingered their time.
func (b *battle) deserted() bool {
	if len(b.commands) > 0 {
		return false
	}
	for _, t := range b.teams {
		if t.connected > 0 || b.now() < t.watchedUntil {
			return false
		}
	}
	for number := range b.seats {
		if b.seats[number].occupied || b.world.Held(number) && b.away(number) < b.linger {
			return false
		}
	}
	return true
}

// sleep stops the clock of a persistent battle, which then takes no time and writes nothing. Only a tick may call it.
func (b *battle) sleep(ctx *actors.Context) {
	// No hold could run out while the clock stands.
	for number := range b.seats {
		b.release(number)
	}
	b.asleep = true
	b.ticker.Suspend()
	b.checkpoint(ctx, nil)
}

func (b *battle) wakeIfNeeded() {
	if b.asleep && !b.deserted() {
		b.asleep = false
		b.ticker.Resume()
	}
}
