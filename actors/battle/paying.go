package battle

import (
	"context"
	"errors"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/panics"
	"github.com/fogline/fogline/internal/retry"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
)

const (
	// payers is how many accounts are paid at once.
	payers = 8
	// payAgainAfter follows a failure. An outage is none: storage waits that out itself.
	payAgainAfter = time.Second
)

// A debt is what a battle owes before it is settled.
type debt struct {
	outcome battles.Outcome
	// stored is closed once the outcome is in the log. Until then, another owner could come to a different one.
	stored <-chan struct{}
}

// paid says that nothing more is owed, and what each of the players got.
type paid struct {
	players []string
	rewards []protocol.Reward
}

// reckon works out who played, and what the battle owes them. result is nil if it was stopped.
func (b *battle) reckon(result *protocol.Result) battles.Settlement {
	r := battles.Settlement{Game: b.Run.Game, Mode: b.Run.Mode, Time: time.Now().Unix()}
	terms := b.Run.Terms
	if b.world != nil {
		r.Game, r.Mode, terms = b.game, b.world.Setup().Mode, b.terms
		b.listPlayers(&r)
		r.Players = b.withoutNoShows(r.Players, result)
	}
	r.Rated = terms.Rated
	r.Private = terms.Private
	r.Quest = terms.Quest
	r.Awaited = len(terms.Entrants) > 0
	r.Trial = terms.Trial
	if result == nil && b.world != nil {
		r.Scores = b.world.Standing().Scores
	}
	if result != nil && !terms.Trial {
		finished := economy.FinishedBattle{
			ID: b.id, Mode: r.Mode, Time: r.Time, Length: space.Ticks(b.world.Tick()), Result: result,
			Rated: r.Rated, Quest: r.Quest, Players: r.Players, Leavers: r.Leavers,
			Open: !r.Awaited, Private: r.Private, NoBots: b.botless(result),
		}
		r.Awards = finished.Awards(b.economy)
	}
	return r
}

// botless reports whether bots drive nothing: they are off, and every team has seats.
func (b *battle) botless(result *protocol.Result) bool {
	setup := b.world.Setup()
	return setup.Parameters["bots"] == "off" && len(result.Scores) == setup.Teams
}

// pay works off the actor, until it is done or the battle has another owner.
func (b *battle) pay(ctx *actors.Context, owed *debt) {
	life := ctx.Lifetime()
	store := b.Store
	self := ctx.Self()
	log := *ctx.Log()
	ctx.Go(func() {
		if owed.stored != nil {
			select {
			case <-owed.stored:
			case <-life.Done():
			}
		}
		if life.Err() != nil {
			return
		}
		policy := retry.Policy{
			Pause:   payAgainAfter,
			OnRetry: func(err error) { log.Warn().Err(err).Msg("could not pay the battle; trying again") },
		}
		var done paid
		err := policy.Do(life, func(life context.Context) (err error) {
			done, err = payAll(life, store, &log, owed.outcome)
			return err
		})
		if err == nil {
			self.Send(done)
		}
	})
}

func payAll(ctx context.Context, store *persistence.Store, log *zerolog.Logger, outcome battles.Outcome) (done paid, err error) {
	rewards := make([]*protocol.Reward, len(outcome.Awards))
	failures := make([]error, len(outcome.Awards))
	var group panics.Group
	for first := range min(payers, len(outcome.Awards)) {
		group.Go(func() {
			for i := first; i < len(outcome.Awards); i += payers {
				rewards[i], failures[i] = store.Accounts.Pay(ctx, outcome.Awards[i])
			}
		})
	}
	group.Wait()
	for i, award := range outcome.Awards {
		switch err := failures[i]; {
		case err == nil:
			done.players, done.rewards = append(done.players, award.Player), append(done.rewards, *rewards[i])
		case errors.Is(err, fencedlog.ErrDamaged):
			// No retry would mend it, and the others would wait for ever.
			log.Error().Err(err).Str("player", award.Player).Msg("an award may be unpaid; it is in the battle's result")
		case !errors.Is(err, accounts.ErrDeleted):
			return done, err
		}
	}
	if err := store.Accounts.NameOpponents(ctx, done.rewards); err != nil && !errors.Is(err, fencedlog.ErrDamaged) {
		return done, err
	}
	if outcome.Trial || outcome.Result == nil && !outcome.Awaited && !outcome.Played {
		return done, nil
	}
	return done, store.Battles.AddResult(ctx, outcome)
}

func (b *battle) onPaid(ctx *actors.Context, m paid) {
	for i, player := range m.players {
		text, err := protocol.MarshalMessage(m.rewards[i])
		if err != nil {
			ctx.Fail(err)
			return
		}
		ctx.Publish(wire.PlayerSubject(player), &wire.Broadcast{Message: text})
		ctx.Publish(wire.PlayerSubject(player), &wire.AccountChanged{})
	}
	b.closing.owed = nil
	b.writeClosing(ctx)
}
