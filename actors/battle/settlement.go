package battle

import (
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/settlement"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
)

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
	if result != nil {
		s.Awards = settlement.Awards(settlement.Battle{
			ID: b.id, Settlement: s, Result: result, Length: space.Ticks(b.world.Tick()), Setup: b.world.Setup(),
		}, b.economy)
	}
	return s
}

// startSettlement hands the log to the job that pays the players and appends the last record.
func (b *battle) startSettlement(ctx *actors.Context, outcome battles.Outcome) {
	lifetime := ctx.Lifetime()
	self := ctx.Self()
	job := settlement.Job{Store: b.Store, Writer: b.writer, Bus: ctx.Bus(), Log: *ctx.Log(), Outcome: outcome}
	done := afterAppend(self, func() { self.Send(lastRecordStored{}) })
	ctx.Go(func() {
		if err := job.Run(lifetime); lifetime.Err() == nil {
			done(err)
		}
	})
}
