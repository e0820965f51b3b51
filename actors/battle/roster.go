package battle

import (
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/internal/wire"
	"github.com/fogline/fogline/actors/vision"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

const (
	// maxInputsPerTick bounds one seat's share of a tick's commands.
	maxInputsPerTick = 64
	// A change is announced at most this often, so a crowd joining costs few rosters.
	announceEvery = 100 * time.Millisecond
	reportEvery   = time.Second
)

// A roster is who sits where. The world knows only seats and generations.
// Its times are the battle's own.
type roster struct {
	seats         []seat
	changed       bool
	quietUntil    time.Duration // no announcement before this
	occupiedAt    time.Duration // when somebody was last connected
	inputsDropped uint64
}

type seat struct {
	player, name string // "" unless a person holds the seat
	session      string // "" unless that person is connected
	generation   uint32
	droppedAt    time.Duration
	inputs       int // taken since the last tick
}

// seatOf returns a seat if that session is the one connected to it.
func (b *battle) seatOf(number int, session string) *seat {
	if number < 0 || number >= len(b.seats) || session == "" || b.seats[number].session != session {
		return nil
	}
	return &b.seats[number]
}

func (b *battle) teamOf(seat int) *team { return &b.teams[seat%len(b.teams)] }

func (b *battle) onJoin(ctx *actors.Context, m *wire.Join) {
	if m.Seat < 0 || m.Seat >= len(b.seats) || m.Session == "" {
		return
	}
	s := &b.seats[m.Seat]
	if s.session != m.Session {
		if s.session == "" {
			b.teamOf(m.Seat).connected++
			b.handle.players.Add(1)
		} else if s.player != m.Player {
			ctx.Publish(wire.Player(s.player), &wire.Ended{Ended: protocol.Ended{
				Battle: b.id, Reason: protocol.EndedLeft, Message: "the seat went to another player",
			}})
		}
		*s = seat{player: m.Player, name: m.Name, session: m.Session, generation: s.generation + 1}
		b.commands = append(b.commands, sim.Command{Seat: m.Seat, Op: sim.Sit, Generation: s.generation})
	}
	ctx.Publish(wire.Player(m.Player), &wire.Joined{
		Battle: b.id, Session: m.Session, Generation: s.generation, Epoch: b.epoch, Scene: b.scene,
	})
	b.watch(m.Seat, s)
	b.changed = true
}

func (b *battle) watch(number int, s *seat) {
	b.teamOf(number).vision.Send(vision.Watch{Seat: number, Player: s.player, Generation: s.generation})
}

func (b *battle) onPart(m *wire.Part) {
	s := b.seatOf(m.Seat, m.Session)
	if s == nil {
		return
	}
	s.session, s.droppedAt = "", b.now()
	if m.ForGood {
		s.player, s.name = "", ""
	}
	b.commands = append(b.commands, sim.Command{Seat: m.Seat, Op: sim.Stand, Generation: s.generation})
	t := b.teamOf(m.Seat)
	t.connected--
	t.vision.Send(vision.Unwatch{Seat: m.Seat})
	b.handle.players.Add(-1)
	b.changed = true
}

func (b *battle) onInputs(m *wire.Inputs) {
	for _, in := range m.List {
		if in.Seat < 0 || in.Seat >= len(b.seats) || b.seats[in.Seat].inputs == maxInputsPerTick {
			b.inputsDropped++
			continue
		}
		b.seats[in.Seat].inputs++
		b.commands = append(b.commands, sim.Command{Seat: in.Seat, Op: sim.Act, Generation: in.Generation, Input: in.Input})
	}
}

// keepRoster runs each tick: it lets holds lapse, and passes changes on.
func (b *battle) keepRoster(ctx *actors.Context) {
	now := b.now()
	for i := range b.seats {
		s := &b.seats[i]
		s.inputs = 0
		if s.session != "" {
			b.occupiedAt = now
		} else if s.player != "" && now-s.droppedAt >= b.SeatHold {
			s.player, s.name, b.changed = "", "", true
		}
	}
	if b.changed && now >= b.quietUntil {
		b.changed, b.quietUntil = false, now+announceEvery
		b.announce(ctx)
		b.report(ctx)
	}
}

func (b *battle) announce(ctx *actors.Context) {
	list := protocol.Roster{Seats: []protocol.Occupant{}}
	for number, s := range b.seats {
		if s.player != "" {
			list.Seats = append(list.Seats, protocol.Occupant{Seat: number, Name: s.name})
		}
	}
	text, err := protocol.MarshalMessage(list)
	if err != nil {
		ctx.Fail(err)
		return
	}
	ctx.Publish(wire.News(b.id), &wire.Notice{Battle: b.id, Message: text})
}

func (b *battle) report(ctx *actors.Context) {
	report := wire.Report{Battle: b.id}
	for _, s := range b.seats {
		if s.session != "" {
			report.Connected = append(report.Connected, s.player)
		}
	}
	ctx.Publish(wire.Lobby, &report)
}

func (b *battle) describeSeats() []map[string]any {
	people := []map[string]any{}
	for number, s := range b.seats {
		if s.player != "" {
			people = append(people, map[string]any{
				"seat": number, "id": s.player, "name": s.name, "connected": s.session != "", "generation": s.generation,
			})
		}
	}
	return people
}
