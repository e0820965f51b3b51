package battle

import (
	"slices"
	"time"

	"github.com/fogline/fogline/actors/settlement"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/economy"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// A component may settle one seat while the battle goes on. The result travels with the seat's last transfer, so it is
// stored and paid as that is. Only then are the player and the lobby told.

// settleSeat takes a player out of the battle, and returns their result.
func (m *machine) settleSeat(
	now time.Time, tick space.Tick, asked sim.Transfer, transfer battles.Transfer,
) *battles.Outcome {
	world := m.game.world
	player := participants{&m.roster, world}.participant(transfer.Player, asked.Record, asked.Seat)
	player.Settled = asked.Outcome
	player.Substitute = m.roster.isSubstitute(player.Player)
	player.Brought = transfer.Brought
	player.Kept = transfer.Items
	for _, entrant := range m.roster.terms.Entrants {
		if entrant.Player == player.Player {
			player.Rating = entrant.Rating
		}
	}

	// The award depends on who else has played, so it is worked out from a settlement of the whole battle.
	all := m.settlement(now, nil)
	isPlayer := func(other economy.Participant) bool { return other.Player == player.Player }
	// Nobody loses rating in a battle that they never saw. Only this result says so, or it would spare their team too.
	own := player
	own.Stranded = own.Stranded || m.roster.terms.Matched && !m.roster.hasArrived(asked.Seat)
	all.Players = append(slices.DeleteFunc(all.Players, isPlayer), own)
	battle := settlement.Battle{
		ID: m.id, Settlement: all, Result: new(world.Standing()), Length: space.Ticks(tick), Setup: world.Setup(),
		Settling: player.Player,
	}
	if world.Persistent() {
		battle.Part = transfer.Number
		battle.Length = player.Played
	} else {
		m.escrow.Settled = append(m.escrow.Settled, player)
	}

	outcome := &battles.Outcome{Settlement: all, Tick: tick, Part: transfer.Number}
	outcome.Ended = protocol.Ended{Battle: m.id, Reason: protocol.EndedSettled}
	outcome.Awards = settlement.Awards(battle, m.game.economy)
	outcome.Players = []economy.Participant{own}
	outcome.Leavers = nil
	outcome.Settled = nil
	outcome.Scores = nil
	outcome.Played = true
	return outcome
}

// noteSettled brings a seat up to date with the world, which after a replay may have given it to a newcomer.
func (r *roster) noteSettled(number int) {
	s := &r.seats[number]
	s.settled = r.game.world.Settled(number)
	s.canForfeit = false
	r.changed = true
}

// dismissIfSettled ends the connection of a player whose result is paid.
func (r *roster) dismissIfSettled(number int, player string, w *work) {
	s := &r.seats[number]
	if !s.settled || r.escrow.isSettling(player) {
		return
	}
	if s.waitingSession != "" {
		r.evict(player, s.waitingSession, protocol.EndedSettled, w)
		s.waitingSession = ""
	}
	if s.session != "" && s.player == player {
		r.evict(player, s.session, protocol.EndedSettled, w)
		r.disconnect(number, w)
	}
}

// refuseIfSettled reports whether a Join is that of a player for whom the battle is over. Until their result is paid
// they get no answer.
func (r *roster) refuseIfSettled(join *wire.Join, w *work) (refused bool) {
	s := &r.seats[join.Seat]
	if r.escrow.isSettling(join.Player) {
		if s.session == join.Session {
			return false
		}
		s.waitingSession = join.Session
		return true
	}
	// A persistent battle takes the player again, but not on the connection that has missed the news.
	missedNews := s.settled && join.Generation != 0 && r.game.world.Holder(join.Seat) == battles.HolderID(join.Player)
	if missedNews || r.escrow.hasSettled(join.Player) {
		r.evict(join.Player, join.Session, protocol.EndedSettled, w)
		return true
	}
	return false
}

// reopen prepares a settled seat for the player who is about to sit in it.
func (r *roster) reopen(number int) {
	if s := &r.seats[number]; s.settled {
		s.settled = false
		s.player = ""
		r.game.queue(sim.Command{Seat: number, Op: sim.Quit})
	}
}

// paidPlayers lists the settled players whose seats the lobby may free.
func (r *roster) paidPlayers() (players []string) {
	for _, settled := range r.escrow.Settled {
		if !r.escrow.isSettling(settled.Player) {
			players = append(players, settled.Player)
		}
	}
	return players
}
