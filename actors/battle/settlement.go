package battle

import (
	"time"

	"github.com/fogline/fogline/actors/settlement"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
)

// settlement works out who played, and what the battle owes them. result is nil if the battle was stopped.
func (m *machine) settlement(now time.Time, result *protocol.Result) battles.Settlement {
	s := battles.Settlement{Game: m.Run.Game, Mode: m.Run.Mode, Time: now.Unix()}
	terms := m.Run.Terms
	if m.hasWorld() {
		s.Game = m.game.name
		s.Mode = m.game.world.Setup().Mode
		terms = m.roster.terms
		all := participants{&m.roster, m.game.world}
		all.list(&s)
		s.Players = all.withItems(all.withoutSettled(all.withoutNoShows(s.Players, result)))
		s.Leavers = all.withoutSettled(s.Leavers)
	}
	s.Settled = m.escrow.Settled
	s.Rated = terms.Rated
	s.Private = terms.Private
	s.Quest = terms.Quest
	s.Awaited = len(terms.Entrants) > 0
	s.Trial = terms.Trial
	if result == nil && m.hasWorld() {
		s.Scores = m.game.world.Standing().Scores
	}
	if result != nil {
		world := m.game.world
		s.Awards = settlement.Awards(settlement.Battle{
			ID: m.id, Settlement: s, Result: result, Length: space.Ticks(world.Tick()), Setup: world.Setup(),
		}, m.game.economy)
	}
	return s
}
