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
	// A change is announced at most this often, so a crowd joining costs few rosters.
	announceEvery = 100 * time.Millisecond
	// lease is how long a seat waits for a sign from its connection, whose node may have died.
	lease = 5 * time.Second
	// graceTicks is how many ticks a new owner waits for the players, so that they miss none.
	graceTicks = 3
	// rollTime is how long it keeps the roster back for them, so that none is shown as away for a moment.
	rollTime = 2 * time.Second
	// musterTicks is how many a new battle waits for its entrants, so that they start together.
	musterTicks = 15
)

// A roster is who sits where. A checkpoint has it as it was then: the lobby
// keeps the seats, the world their generations, and the connections answer a
// new owner's roll call. Its times are the battle's own.
type roster struct {
	terms matchmaking.Terms
	seats []seat
	// leavers has the ids of those who have given up a seat, since the world knows them only as holders.
	leavers   []string
	connected int
	// awaited counts the seats that the last owner had players in, and that have not answered.
	awaited, grace int

	// hold is how long a seat waits for its player, and linger how long their units stand idle.
	hold, linger time.Duration

	changed       bool
	untold        bool // the players may lack the roster as it is
	told          toldRoster
	rollUntil     time.Duration
	namesDue      time.Duration // the roster waits until then for names that are being looked up
	quietUntil    time.Duration // no announcement before this
	occupiedAt    time.Duration // when somebody was last connected
	inputsRefused uint64
}

type seat struct {
	player, name string     // "" unless a person holds the seat
	since        space.Tick // when that person first joined
	session      string     // "" unless that person is connected
	generation   uint32
	kit          []string // as last passed on to the world
	arrivals     uint32
	// taken is the Seq of the generation's last input, and inputs how many came since the last tick.
	taken  uint32
	inputs int
	// occupied is set while the world has a player, and not its bot, in the seat.
	occupied bool
	// called is set if the seat's connection must Join again.
	called  bool
	heardAt time.Duration
	// sentAway is set from when a gateway dismissed the person until they are back.
	sentAway bool
	// stranded is set once the cluster has kept the person out of a rated battle.
	stranded bool
	stake
}

// openRoster goes on from a checkpoint's, if there is one.
func (b *battle) openRoster(state *battles.State) {
	b.seats = make([]seat, b.world.Setup().Seats)
	b.grace = graceTicks
	for number := range b.seats {
		s := &b.seats[number]
		s.generation, s.taken, s.occupied = b.world.Seat(number)
		if s.occupied {
			b.awaited++
		}
	}
	if state == nil {
		b.terms = b.Run.Terms
		b.awaited = len(b.Run.Terms.Entrants)
		b.grace = musterTicks
		return
	}
	b.terms = state.Terms
	b.rollUntil = rollTime
	b.leavers = state.Leavers
	for _, sitter := range state.Roster {
		if b.hasSeat(sitter.Seat) {
			s := &b.seats[sitter.Seat]
			s.player = sitter.Player
			s.name = sitter.Name
			s.since = sitter.Since
			s.stranded = sitter.Stranded
		}
	}
}

func (b *battle) sitters() (all []battles.SeatHolder) {
	for number, s := range b.seats {
		if s.player != "" {
			all = append(all, battles.SeatHolder{
				Seat: number, Player: s.player, Name: b.storedName(s), Since: s.since,
				Forfeited: b.world.Forfeited(number), Stranded: s.stranded,
			})
		}
	}
	return all
}

func (b *battle) awaitsPlayers() bool {
	if b.connected >= b.awaited || b.grace == 0 {
		b.grace = 0
		return false
	}
	b.grace--
	return true
}

// keepRoster runs each tick: it lets leases and holds lapse, and passes changes on.
func (b *battle) keepRoster(ctx *actors.Context) {
	now := b.now()
	if b.connected > 0 {
		b.occupiedAt = now
	}
	due := now >= b.quietUntil
	var called []int
	for number := range b.seats {
		s := &b.seats[number]
		s.inputs = 0
		switch {
		case s.occupied && now-s.heardAt >= lease:
			b.vacate(number)
		case s.session != "" && b.out(number):
			b.dismiss(ctx, s.player, s.session, protocol.EndedForfeited)
			b.vacate(number)
		case b.awaits(number) && b.away(number) >= b.hold:
			b.release(number)
		}
		if s.called && due {
			s.called, called = false, append(called, number)
		}
	}
	if len(called) > 0 {
		b.quietUntil = now + announceEvery
		ctx.Publish(wire.NewsSubject(b.id), &wire.Rejoin{Battle: b.id, Epoch: b.epoch, Seats: called})
	}
	if b.changed && due {
		b.changed = false
		b.untold = true
		b.quietUntil = now + announceEvery
		b.report(ctx)
	}
	if b.untold && now >= b.namesDue && (b.connected >= b.awaited || now >= b.rollUntil) {
		b.untold = false
		b.rollUntil = 0
		b.announce(ctx)
	}
}

func (b *battle) report(ctx *actors.Context) {
	report := wire.BattleReport{Battle: b.id, Node: b.Node, Epoch: b.epoch, Format: battles.Format, Paused: b.held || b.stalled}
	report.TooLateToJoin = b.tooLateToJoin()
	for number, s := range b.seats {
		if b.out(number) {
			report.Forfeited = append(report.Forfeited, s.player)
		} else if s.session != "" {
			report.Connected = append(report.Connected, s.player)
		}
	}
	ctx.Publish(wire.LobbySubject, &report)
}

func (b *battle) describeSeats() []map[string]any {
	people := []map[string]any{}
	for number, s := range b.seats {
		if s.player != "" {
			people = append(people, map[string]any{
				"seat": number, "id": s.player, "name": s.name, "connected": s.session != "", "generation": s.generation,
				"forfeited": s.forfeited,
			})
		}
	}
	return people
}
