package battle

import (
	"cmp"
	"time"

	"github.com/rs/zerolog"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// connectionTimeout is how long a connection may be silent before its node is assumed to have died.
const connectionTimeout = 5 * time.Second

// An absence applies the mode's rules to players who are not there.
//
// Who is away, since when, and who has forfeited are all part of the world. So they move with the battle
// to another node, and they are measured in ticks, which do not pass while the battle cannot run.
type absence struct {
	roster *roster
	game   *game

	grace        time.Duration // how long a seat is kept for an absent player
	linger       time.Duration // how long their units stand idle
	emptyTimeout time.Duration // how long the battle runs with nobody connected

	lastConnectedAt time.Duration // when somebody was last connected
}

// newAbsence reads the mode's rules for absence. If leaving is a forfeit, it puts the entrants on the
// roster whether or not they ever join.
func newAbsence(r *roster, defaultGrace, emptyTimeout time.Duration) absence {
	rules := r.game.world.Absence()
	for _, entrant := range r.terms.Entrants {
		if !rules.Forfeits || !r.hasSeat(entrant.Seat) || r.escrow.hasSettled(entrant.Player) ||
			r.wasReplaced(entrant) {
			continue
		}
		s := &r.seats[entrant.Seat]
		s.canForfeit = true
		s.forfeited = r.game.world.Forfeited(entrant.Seat)
		if s.player == "" {
			s.player = entrant.Player
		}
	}
	return absence{
		roster:       r,
		game:         r.game,
		grace:        cmp.Or(time.Duration(rules.GraceMillis)*time.Millisecond, defaultGrace),
		linger:       time.Duration(rules.LingerMillis) * time.Millisecond,
		emptyTimeout: emptyTimeout,
	}
}

// applyTimeouts runs after each tick. It ends silent connections, and takes the seats of those who have
// been away too long.
func (a *absence) applyTimeouts(w *work) {
	r := a.roster
	now := a.game.now()
	if r.connected > 0 {
		a.lastConnectedAt = now
	}
	for number := range r.seats {
		s := &r.seats[number]
		s.inputsThisTick = 0
		switch {
		case s.playerInControl && now-s.lastHeardAt >= connectionTimeout:
			r.disconnect(number, w)
		case s.session != "" && r.isForfeitStored(number):
			r.evict(s.player, s.session, protocol.EndedForfeited, w)
			r.disconnect(number, w)
		case a.isHeldForAbsentPlayer(number) && a.game.timeAway(number) >= a.grace:
			a.releaseSeat(number)
		}
	}
}

// isHeldForAbsentPlayer reports whether a seat is being kept for a player who is not connected. It asks
// the world too, which may know of a holder who came after the last checkpoint's roster.
func (a *absence) isHeldForAbsentPlayer(number int) bool {
	s := &a.roster.seats[number]
	world := a.game.world
	isOut := s.forfeited || s.settled && !world.Persistent()
	return !s.playerInControl && !isOut && (s.player != "" || world.Held(number) && !world.Persistent())
}

// releaseSeat takes a seat from a player who has left, surrendered or been away too long. For some
// entrants that is a forfeit.
func (a *absence) releaseSeat(number int) {
	s := &a.roster.seats[number]
	if s.settled && !a.game.world.Persistent() {
		return // The roster goes on showing who has left with a result.
	}
	a.roster.changed = true
	if s.canForfeit {
		a.forfeit(number)
		return
	}
	a.roster.noteLeaver(s.player)
	s.player = ""
	s.name = ""
	if !a.game.world.Persistent() {
		a.game.queue(sim.Command{Seat: number, Op: sim.Quit})
	}
}

// forfeit makes an entrant lose the battle. Their team concedes if it has no entrant left.
func (a *absence) forfeit(number int) {
	s := &a.roster.seats[number]
	if s.forfeited {
		return
	}
	s.forfeited = true
	s.forfeitedAt = a.game.world.Tick() + 1
	a.game.queue(sim.Command{Seat: number, Op: sim.Forfeit})

	team := a.roster.audience.teamOf(number)
	if a.hasActiveEntrant(team) {
		return
	}
	a.game.queue(sim.Command{Seat: team, Op: sim.Concede})
	// With no entrant left, every team concedes. Otherwise bots would fight on until the battle was
	// stopped for having no players, and it would have no result.
	if teams := len(a.roster.audience.teams); !a.hasActiveEntrant(anyTeam) && teams > 2 {
		for other := range teams {
			a.game.queue(sim.Command{Seat: other, Op: sim.Concede})
		}
	}
}

const anyTeam = -1

// hasActiveEntrant reports whether a team, or anyTeam, has an entrant who has not forfeited.
func (a *absence) hasActiveEntrant(team int) bool {
	for number := range a.roster.seats {
		s := &a.roster.seats[number]
		if s.canForfeit && !s.forfeited && (team == anyTeam || a.roster.audience.teamOf(number) == team) {
			return true
		}
	}
	return false
}

func (a *absence) onDisconnect(message *wire.Disconnect, w *work) {
	if !a.roster.isConnected(message.Seat, message.Session) {
		return
	}
	a.roster.seats[message.Seat].closedByGateway = message.ByGateway && !a.roster.seats[message.Seat].forfeited
	a.roster.disconnect(message.Seat, w)
	if message.Permanent {
		a.releaseSeat(message.Seat)
	}
}

// onSurrender releases the player's seat. An entrant who forfeits stays connected until that is stored,
// so that they get the result if their forfeit ends the battle.
func (a *absence) onSurrender(message *wire.Surrender, w *work) {
	if !a.roster.isConnected(message.Seat, message.Session) {
		return
	}
	if s := &a.roster.seats[message.Seat]; !s.canForfeit {
		a.roster.evict(s.player, s.session, protocol.EndedLeft, w)
		a.roster.disconnect(message.Seat, w)
	}
	a.releaseSeat(message.Seat)
}

// isAbandoned reports whether the battle should stop because nobody is connected. That never happens
// while an entrant can still forfeit or a player lose items, or disconnecting would be a way to escape a loss.
func (a *absence) isAbandoned() bool {
	emptyTooLong := a.game.now()-a.lastConnectedAt >= a.emptyTimeout
	return emptyTooLong && !a.game.world.Persistent() && !a.hasActiveEntrant(anyTeam) && len(a.game.commands) == 0 &&
		!a.roster.hasItemsAtStake()
}

// strandedAfter is three times the interval at which a player actor sends a battle keep-alives.
const strandedAfter = 3 * time.Second

// markStranded finds the players whom a failure of the cluster has kept out of a rated battle, so that
// it costs them no rating. A player cannot fake this: their player actor sends keep-alives whatever the
// client does, and a Disconnect when the client goes. So silence means that the gateway is dead or cut off.
func (a *absence) markStranded(log *zerolog.Logger) (marked bool) {
	if !a.roster.terms.Rated {
		return false
	}
	for number := range a.roster.seats {
		s := &a.roster.seats[number]
		silent := s.playerInControl && a.game.now()-s.lastHeardAt >= strandedAfter
		// A mode with a short grace period may make the player forfeit before strandedAfter has passed.
		lockedOut := s.closedByGateway && (s.forfeited || a.game.now()-s.lastHeardAt >= strandedAfter)
		if !s.stranded && (silent && !s.forfeited || lockedOut) {
			s.stranded = true
			marked = true
			log.Warn().Str("player", s.player).
				Msg("the cluster has lost a player, who will lose no rating in this battle")
		}
	}
	return marked
}
