package battle

import (
	"slices"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/vision"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// maxInputsPerTick bounds one seat's share of a tick's commands.
const maxInputsPerTick = 64

func (b *battle) hasSeat(number int) bool { return number >= 0 && number < len(b.seats) }

// isIn reports whether that session is the one connected to a seat.
func (b *battle) isIn(number int, session string) bool {
	return b.hasSeat(number) && session != "" && b.seats[number].session == session
}

func (b *battle) teamOf(seat int) *team { return &b.teams[seat%len(b.teams)] }

func (b *battle) onJoin(ctx *actors.Context, m *wire.Join) {
	if !b.hasSeat(m.Seat) || m.Session == "" {
		return
	}
	s := &b.seats[m.Seat]
	if b.out(m.Seat) {
		b.dismiss(ctx, m.Player, m.Session, protocol.EndedForfeited)
		return
	}
	if s.session != m.Session {
		if m.Generation != 0 && (m.Generation < s.generation || m.Generation == s.generation && s.session != "") {
			ctx.Publish(wire.PlayerSubject(m.Player), &wire.Evicted{Battle: b.id, Session: m.Session, Epoch: b.epoch, BySamePlayer: s.player == m.Player})
			return
		}
		b.connect(ctx, m)
		s.arrivals++
	} else if !slices.Equal(m.Loadout, s.kit) {
		b.commands = append(b.commands, sim.Command{Seat: m.Seat, Op: sim.Sit, Generation: s.generation, Kit: m.Loadout})
	}
	s.kit = m.Loadout
	s.name = m.Name
	s.heardAt = b.now()
	s.called = false
	b.changed = true

	joined := wire.Joined{
		Battle: b.id, Session: m.Session, Generation: s.generation, Epoch: b.epoch, LastInput: s.taken, Connections: s.arrivals, SceneID: b.sceneID,
	}
	if m.Generation != s.generation {
		b.rollUntil = 0 // This client has no roster to go on with.
		if !m.SkipScene {
			joined.Scene = b.scene
		}
	}
	ctx.Publish(wire.PlayerSubject(m.Player), &joined)
	b.watch(m.Seat)
	b.tellStatusOn(ctx, wire.PlayerSubject(m.Player))
}

func (b *battle) connect(ctx *actors.Context, m *wire.Join) {
	s := &b.seats[m.Seat]
	if s.session == "" {
		b.teamOf(m.Seat).connected++
		b.connected++
	} else if s.player != m.Player {
		ctx.Publish(wire.PlayerSubject(s.player), &wire.Evicted{Battle: b.id, Session: s.session, Epoch: b.epoch})
	}
	// The vehicle counts only if the world has never had this connection, or has lost it in a
	// rewind. Otherwise it would undo a later choice, and reconnecting would buy a fresh unit.
	newcomer := s.player != m.Player || s.generation == 0
	sit := sim.Command{Seat: m.Seat, Op: sim.Sit, Holder: battles.HolderID(m.Player), Kit: m.Loadout}
	if newcomer && m.Generation == 0 || m.Generation > s.generation {
		sit.Vehicle = m.Vehicle
	}
	// A connection keeps its generation, and so its count of input, unless its
	// client must be told of the battle afresh. The generation may be one that a rewind has lost.
	generation := m.Generation
	if generation == 0 || m.SceneID != b.sceneID || b.Restarted {
		generation = max(generation, s.generation) + 1
	}
	if generation != s.generation {
		s.generation, s.taken = generation, 0
	}
	if s.player != m.Player {
		b.noteLeaver(s.player)
		s.since = b.world.Tick()
	}
	s.player = m.Player
	s.name = m.Name
	s.session = m.Session
	s.occupied = true
	s.sentAway = false
	sit.Generation = generation
	b.commands = append(b.commands, sit)
}

// watch has a keyframe sent to a seat, and the batches after it.
func (b *battle) watch(number int) {
	s := &b.seats[number]
	t := b.teamOf(number)
	t.vision.Send(vision.Watch{Seat: number, Player: s.player, Generation: s.generation})
	b.showStill(t)
}

func (b *battle) onPart(m *wire.Disconnect) {
	if !b.isIn(m.Seat, m.Session) {
		return
	}
	b.seats[m.Seat].sentAway = m.ByGateway && !b.seats[m.Seat].forfeited
	b.vacate(m.Seat)
	if m.Permanent {
		b.release(m.Seat)
	}
}

// vacate leaves a seat to the mode's rules for absence.
func (b *battle) vacate(number int) {
	s := &b.seats[number]
	t := b.teamOf(number)
	if s.session != "" {
		t.connected--
		b.connected--
		t.vision.Send(vision.Unwatch{Seat: number})
	}
	s.session = ""
	s.occupied = false
	b.changed = true
	b.commands = append(b.commands, sim.Command{Seat: number, Op: sim.Stand, Generation: s.generation})
}

// onInputs takes input only in order. After a loss it calls the seat, whose
// player actor then sends again all that follows what was taken.
func (b *battle) onInputs(m *wire.Inputs) {
	for _, look := range m.Cameras {
		if b.hasSeat(look.Seat) && b.seats[look.Seat].session != "" && look.Generation == b.seats[look.Seat].generation {
			b.teamOf(look.Seat).vision.Send(look)
		}
	}
	for _, in := range m.List {
		if !b.hasSeat(in.Seat) {
			continue
		}
		s := &b.seats[in.Seat]
		if s.session == "" || in.Generation != s.generation || in.PreviousSeq > s.taken || s.inputs == maxInputsPerTick {
			s.called = true
			b.inputsRefused++
			continue
		}
		s.heardAt = b.now()
		if in.Input.Seq > s.taken {
			s.taken = in.Input.Seq
			s.inputs++
			b.commands = append(b.commands, sim.Command{Seat: in.Seat, Op: sim.Act, Generation: in.Generation, Input: in.Input})
		}
	}
}
