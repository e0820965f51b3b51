package battle

import (
	"slices"
	"time"

	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/space"
)

// A roster is who is in which seat. The copy in a checkpoint may be a few seconds old, which is safe:
// the lobby decides who holds a seat, the world logs each seat's generation, and connections rejoin a
// new owner. All its times are on the clock of game.now.
type roster struct {
	origin
	game     *game
	audience *audience
	progress *logProgress
	escrow   *escrow
	// discardsInput makes every connection start a new generation, and so drop its unstored input.
	discardsInput bool

	terms matchmaking.Terms
	seats []seat
	// leavers has the ids of the players who have given up a seat. The world knows only hashes of
	// their ids, and the result needs the ids.
	leavers []string

	connected int // seats that have a connection
	expected  int // a new battle's entrants, or the players that the last owner had
	// changed is set while the lobby has not been told of a change.
	changed bool

	inputsRefused uint64 // for operators
}

// A seat is the battle's record of one seat. A player holds a seat even while they are not connected.
type seat struct {
	// The holder. player is "" if no person holds the seat.
	player   string
	name     string
	clanTag  string
	joinedAt space.Tick // when they first joined
	loadout  []string   // as last given to the world

	// The connection. session is "" if the holder is not connected.
	session     string
	generation  uint32 // see package wire
	connections uint32 // how many the seat has had in this epoch
	lastHeardAt time.Duration
	// playerInControl is set while the world takes the seat's input from a player, not a bot. After a
	// takeover it is set before there is a session, until the player rejoins or times out.
	playerInControl bool
	// mustRejoin is set if the connection must be sent a wire.Rejoin.
	mustRejoin bool

	// The connection's input.
	lastInput      uint32 // the Seq of the last that was accepted in this generation
	inputsThisTick int

	// Absence that is not the player's doing: see markStranded.
	closedByGateway bool // from when a gateway ended the connection until the player is back
	stranded        bool // the cluster has kept the player out of a rated battle

	// Forfeiting: see absence.go.
	canForfeit  bool // the holder is an entrant who loses the battle by leaving
	forfeited   bool
	forfeitedAt space.Tick // the tick that applies the forfeit

	// Items and early results: see stakes.go and settled_seats.go.
	carries bool // the player has been told of items in their bag
	settled bool
	// waitingSession has asked to join while the seat's result was being paid, and is told when it is.
	waitingSession string
}

// open sets up the seats of a new battle.
func (r *roster) open(terms matchmaking.Terms) {
	r.terms = terms
	r.seats = make([]seat, r.game.world.Setup().Seats)
	r.expected = len(terms.Entrants)
}

// restore sets up the seats from the world and from the checkpoint that it was restored from.
func (r *roster) restore(state *battles.State) {
	r.terms = state.Terms
	r.leavers = state.Leavers
	r.seats = make([]seat, r.game.world.Setup().Seats)
	for number := range r.seats {
		s := &r.seats[number]
		s.generation, s.lastInput, s.playerInControl = r.game.world.Seat(number)
		s.settled = r.game.world.Settled(number)
		if s.playerInControl {
			r.expected++
		}
	}
	for _, stored := range state.Roster {
		if r.hasSeat(stored.Seat) {
			s := &r.seats[stored.Seat]
			s.player = stored.Player
			s.name = stored.Name
			s.joinedAt = stored.Since
			s.stranded = stored.Stranded
		}
	}
}

// stored returns the roster as a checkpoint holds it.
func (r *roster) stored() (all []battles.SeatHolder) {
	for number, s := range r.seats {
		if s.player == "" {
			continue
		}
		holder := battles.SeatHolder{
			Seat: number, Player: s.player, Since: s.joinedAt,
			Forfeited: r.game.world.Forfeited(number), Stranded: s.stranded,
		}
		if r.terms.Trial {
			holder.Name = s.name // The players of a load test have no accounts to look it up in.
		}
		all = append(all, holder)
	}
	return all
}

func (r *roster) hasSeat(number int) bool { return number >= 0 && number < len(r.seats) }

func (r *roster) hasAllExpected() bool { return r.connected >= r.expected }

// awaited counts the players whom the last owner had, and who have not joined this one yet.
func (r *roster) awaited() (count int) {
	for number := range r.seats {
		if s := &r.seats[number]; s.playerInControl && s.session == "" {
			count++
		}
	}
	return count
}

// hasArrived reports whether anybody has ever joined a seat.
func (r *roster) hasArrived(seat int) bool { return r.seats[seat].generation > 0 }

// isForfeitStored reports whether a seat's forfeit is in the log. Nobody is told of a forfeit before
// that, because a failover could still undo it.
func (r *roster) isForfeitStored(number int) bool {
	s := &r.seats[number]
	return s.forfeited && r.progress.stored >= s.forfeitedAt
}

// noteLeaver remembers the id of a player who is giving up a seat, for as long as the world may keep
// their record.
func (r *roster) noteLeaver(player string) {
	world := r.game.world
	if player == "" || world.Persistent() || slices.Contains(r.leavers, player) {
		return
	}
	r.leavers = append(r.leavers, player)
	r.leavers = r.leavers[max(0, len(r.leavers)-world.MaxRecords()):]
}
