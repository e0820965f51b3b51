package battle

import (
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/space"
)

const (
	// rosterUpdateInterval is the least time between two updates, so that a crowd joining costs few.
	rosterUpdateInterval = 100 * time.Millisecond
	// connectionTimeout is how long a connection may be silent before its node is assumed to have died.
	connectionTimeout = 5 * time.Second
	// startWaitTicks is how long a new battle waits for its entrants, so that they start together.
	startWaitTicks = 15
	// takeoverWaitTicks is how long a new owner waits for the players, so that they miss no tick.
	takeoverWaitTicks = 3
	// rejoinTimeout is how long a new owner delays the roster while players rejoin, so that none of
	// them is briefly shown as away.
	rejoinTimeout = 2 * time.Second
)

// A roster is who is in which seat. The copy in a checkpoint may be a few seconds old, which is safe:
// the lobby decides who holds a seat, the world logs each seat's generation, and connections rejoin a
// new owner. All its times are on the clock of battle.now.
type roster struct {
	terms matchmaking.Terms
	seats []seat
	// leavers has the ids of the players who have given up a seat. The world knows only hashes of
	// their ids, and the result needs the ids.
	leavers []string

	connected       int           // seats that have a connection
	lastConnectedAt time.Duration // when connected was last above 0

	// The wait for players at the start of an epoch.
	expected      int // a new battle's entrants, or the players that the last owner had
	waitTicksLeft int

	// The mode's rules for absence.
	absenceHold time.Duration // how long a seat is kept for an absent player
	linger      time.Duration // how long their units stand idle

	// Keeping the lobby and the players up to date.
	rosterChanged  bool           // the lobby has not been told of a change
	rosterUnsent   bool           // the players may lack the current roster
	sentRoster     digestedRoster // the last that the players were sent
	nextUpdateAt   time.Duration  // no change or Rejoin is sent before this
	rejoinDeadline time.Duration  // until then, the roster waits for the expected players
	namesDeadline  time.Duration  // until then, the roster waits for names that are being looked up

	inputsRefused uint64 // for operators
}

// A seat is the battle's record of one seat. A player holds a seat even while they are not connected.
type seat struct {
	// The holder. player is "" if no person holds the seat.
	player   string
	name     string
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
}

func (b *battle) hasSeat(number int) bool { return number >= 0 && number < len(b.seats) }

func (b *battle) teamOf(seat int) *team { return &b.teams[seat%len(b.teams)] }

// initRoster sets up the seats from the world and from a checkpoint, which is nil for a new battle.
func (b *battle) initRoster(state *battles.State) {
	b.seats = make([]seat, b.world.Setup().Seats)
	b.waitTicksLeft = takeoverWaitTicks
	for number := range b.seats {
		s := &b.seats[number]
		s.generation, s.lastInput, s.playerInControl = b.world.Seat(number)
		if s.playerInControl {
			b.expected++
		}
	}
	if state == nil {
		b.terms = b.Run.Terms
		b.expected = len(b.Run.Terms.Entrants)
		b.waitTicksLeft = startWaitTicks
		return
	}
	b.terms = state.Terms
	b.rejoinDeadline = rejoinTimeout
	b.leavers = state.Leavers
	for _, stored := range state.Roster {
		if b.hasSeat(stored.Seat) {
			s := &b.seats[stored.Seat]
			s.player = stored.Player
			s.name = stored.Name
			s.joinedAt = stored.Since
			s.stranded = stored.Stranded
		}
	}
}

// storedRoster returns the roster as a checkpoint holds it.
func (b *battle) storedRoster() (all []battles.SeatHolder) {
	for number, s := range b.seats {
		if s.player != "" {
			all = append(all, battles.SeatHolder{
				Seat: number, Player: s.player, Name: b.storedName(s), Since: s.joinedAt,
				Forfeited: b.world.Forfeited(number), Stranded: s.stranded,
			})
		}
	}
	return all
}

// waitForPlayers reports whether to skip this tick, because expected players have not joined yet. It
// counts the skipped ticks, and once it has returned false it always does.
func (b *battle) waitForPlayers() bool {
	if b.connected >= b.expected || b.waitTicksLeft == 0 {
		b.waitTicksLeft = 0
		return false
	}
	b.waitTicksLeft--
	return true
}

// updateRoster runs after each tick. It applies the seats' timeouts, and sends out what has changed.
func (b *battle) updateRoster(ctx *actors.Context) {
	now := b.now()
	if b.connected > 0 {
		b.lastConnectedAt = now
	}
	mayUpdate := now >= b.nextUpdateAt
	var rejoining []int
	for number := range b.seats {
		s := &b.seats[number]
		s.inputsThisTick = 0
		switch {
		case s.playerInControl && now-s.lastHeardAt >= connectionTimeout:
			b.disconnect(number)
		case s.session != "" && b.isForfeitStored(number):
			b.evict(ctx, s.player, s.session, protocol.EndedForfeited)
			b.disconnect(number)
		case b.isHeldForAbsentPlayer(number) && b.timeAway(number) >= b.absenceHold:
			b.releaseSeat(number)
		}
		if s.mustRejoin && mayUpdate {
			s.mustRejoin = false
			rejoining = append(rejoining, number)
		}
	}
	if len(rejoining) > 0 {
		b.nextUpdateAt = now + rosterUpdateInterval
		ctx.Publish(wire.NewsSubject(b.id), &wire.Rejoin{Battle: b.id, Epoch: b.epoch, Seats: rejoining})
	}
	if b.rosterChanged && mayUpdate {
		b.rosterChanged = false
		b.rosterUnsent = true
		b.nextUpdateAt = now + rosterUpdateInterval
		b.reportToLobby(ctx)
	}
	b.sendRosterIfDue(ctx)
}
