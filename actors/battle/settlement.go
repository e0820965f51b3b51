package battle

import (
	"context"
	"errors"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/internal/retry"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
)

const (
	// parallelPayments is how many accounts are paid at once.
	parallelPayments = 8
	// payAgainAfter is the pause after a failed payment. An outage of storage is not a failure,
	// because the store itself waits for it to end.
	payAgainAfter = time.Second
)

// A pendingPayment is what a battle must pay before it is settled.
type pendingPayment struct {
	outcome battles.Outcome
	// resultStored is closed once the outcome is in the log. Nothing is paid before that, because
	// after a failover the battle could still end differently.
	resultStored <-chan struct{}
}

// paymentDone tells the battle that everything is paid. rewards[i] is what players[i] got.
type paymentDone struct {
	players []string
	rewards []protocol.Reward
}

// settlement works out who played, and what the battle owes them. result is nil if the battle was stopped.
func (b *battle) settlement(now time.Time, result *protocol.Result) battles.Settlement {
	s := battles.Settlement{Game: b.Run.Game, Mode: b.Run.Mode, Time: now.Unix()}
	terms := b.Run.Terms
	if b.world != nil {
		s.Game = b.game
		s.Mode = b.world.Setup().Mode
		terms = b.terms
		b.listPlayers(&s)
		s.Players = b.withoutNoShows(s.Players, result)
	}
	s.Rated = terms.Rated
	s.Private = terms.Private
	s.Quest = terms.Quest
	s.Awaited = len(terms.Entrants) > 0
	s.Trial = terms.Trial
	if result == nil && b.world != nil {
		s.Scores = b.world.Standing().Scores
	}
	if result != nil && !terms.Trial {
		finished := economy.FinishedBattle{
			ID: b.id, Mode: s.Mode, Time: s.Time, Length: space.Ticks(b.world.Tick()), Result: result,
			Rated: s.Rated, Quest: s.Quest, Players: s.Players, Leavers: s.Leavers,
			Open: !s.Awaited, Private: s.Private, NoBots: b.hasNoBots(result),
		}
		s.Awards = finished.Awards(b.economy)
	}
	return s
}

// hasNoBots reports whether bots control nothing: they are turned off, and every team has seats.
func (b *battle) hasNoBots(result *protocol.Result) bool {
	setup := b.world.Setup()
	return setup.Parameters["bots"] == "off" && len(result.Scores) == setup.Teams
}

// pay pays the awards on another goroutine, and then sends the battle paymentDone.
func (b *battle) pay(ctx *actors.Context, payment *pendingPayment) {
	lifetime := ctx.Lifetime()
	self := ctx.Self()
	p := payer{store: b.Store, log: *ctx.Log(), outcome: payment.outcome}
	ctx.Go(func() {
		if payment.resultStored != nil {
			_, _ = platform.Receive(lifetime, payment.resultStored) // The next line checks for its error.
		}
		if lifetime.Err() != nil {
			return
		}
		if done, err := p.payWithRetry(lifetime); err == nil {
			self.Send(done)
		}
	})
}

// A payer pays one battle's awards. It holds all that it needs, since it runs outside the actor.
type payer struct {
	store   *persistence.Store
	log     zerolog.Logger
	outcome battles.Outcome
}

// payWithRetry fails only if ctx ends.
func (p *payer) payWithRetry(ctx context.Context) (done paymentDone, err error) {
	policy := retry.Policy{
		Pause:   payAgainAfter,
		OnRetry: func(err error) { p.log.Warn().Err(err).Msg("could not pay the battle; trying again") },
	}
	err = policy.Do(ctx, func(ctx context.Context) (err error) {
		done, err = p.payAll(ctx)
		return err
	})
	return done, err
}

// payAll pays each award and lists the result. It is safe to repeat, since an award is paid only once.
func (p *payer) payAll(ctx context.Context) (done paymentDone, err error) {
	rewards, failures := p.payInParallel(ctx)
	for i, award := range p.outcome.Awards {
		switch err := failures[i]; {
		case err == nil:
			done.players = append(done.players, award.Player)
			done.rewards = append(done.rewards, *rewards[i])
		case errors.Is(err, fencedlog.ErrDamaged):
			// No retry would repair the account, and the other players would wait for ever.
			p.log.Error().Err(err).Str("player", award.Player).
				Msg("an award may be unpaid; it is in the battle's result")
		case !errors.Is(err, accounts.ErrDeleted):
			return done, err
		}
	}
	if err := p.store.Accounts.NameOpponents(ctx, done.rewards); err != nil && !errors.Is(err, fencedlog.ErrDamaged) {
		return done, err
	}
	// A stopped battle is worth listing only if it was made for somebody, or somebody played in it.
	stoppedUnused := p.outcome.Result == nil && !p.outcome.Awaited && !p.outcome.Played
	if p.outcome.Trial || stoppedUnused {
		return done, nil
	}
	return done, p.store.Battles.AddResult(ctx, p.outcome)
}

// payInParallel returns a reward or a failure for each award.
func (p *payer) payInParallel(ctx context.Context) (rewards []*protocol.Reward, failures []error) {
	awards := p.outcome.Awards
	rewards = make([]*protocol.Reward, len(awards))
	failures = make([]error, len(awards))
	_ = platform.ForEach(ctx, awards, parallelPayments, func(i int, award economy.Award) error {
		rewards[i], failures[i] = p.store.Accounts.Pay(ctx, award)
		return nil
	})
	return rewards, failures
}

// onPaymentDone tells each player their reward, and goes on with the closing.
func (b *battle) onPaymentDone(ctx *actors.Context, m paymentDone) {
	for i, player := range m.players {
		text, err := protocol.MarshalMessage(m.rewards[i])
		if err != nil {
			ctx.Fail(err)
			return
		}
		ctx.Publish(wire.PlayerSubject(player), &wire.Broadcast{Message: text})
		ctx.Publish(wire.PlayerSubject(player), &wire.AccountChanged{})
	}
	b.closing.payment = nil
	b.writeLastRecord(ctx)
}
