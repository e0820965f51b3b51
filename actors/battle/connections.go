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

// isConnected reports whether that session is the one connected to a seat.
func (b *battle) isConnected(number int, session string) bool {
	return b.hasSeat(number) && session != "" && b.seats[number].session == session
}

// onJoin connects a session to its seat. A session that is connected already may join again, to get a
// keyframe, to learn which input to resend, or to change its name or loadout.
func (b *battle) onJoin(ctx *actors.Context, m *wire.Join) {
	if !b.hasSeat(m.Seat) || m.Session == "" {
		return
	}
	if b.isForfeitStored(m.Seat) {
		b.evict(ctx, m.Player, m.Session, protocol.EndedForfeited)
		return
	}
	s := &b.seats[m.Seat]
	switch {
	case s.session == m.Session:
		if !slices.Equal(m.Loadout, s.loadout) {
			sit := sim.Command{Seat: m.Seat, Op: sim.Sit, Generation: s.generation, Kit: m.Loadout}
			b.commands = append(b.commands, sit)
		}
	case s.hasReplaced(m.Generation):
		evicted := &wire.Evicted{Battle: b.id, Session: m.Session, Epoch: b.epoch, BySamePlayer: s.player == m.Player}
		evicted.BySession = s.session
		ctx.Publish(wire.PlayerSubject(m.Player), evicted)
		return
	default:
		b.connect(ctx, m)
	}
	s.loadout = m.Loadout
	s.name = m.Name
	s.lastHeardAt = b.now()
	s.mustRejoin = false
	b.rosterChanged = true

	b.sendJoined(ctx, m)
	b.requestKeyframe(m.Seat)
	b.sendPauseStatusTo(ctx, wire.PlayerSubject(m.Player))
}

// hasReplaced reports whether another connection has taken the seat since the one with that generation
// joined. The generation 0 is that of a new connection, which always wins.
func (s *seat) hasReplaced(generation uint32) bool {
	return generation != 0 && (generation < s.generation || generation == s.generation && s.session != "")
}

func (b *battle) sendJoined(ctx *actors.Context, m *wire.Join) {
	s := &b.seats[m.Seat]
	joined := wire.Joined{
		Battle:      b.id,
		Session:     m.Session,
		Generation:  s.generation,
		Epoch:       b.epoch,
		LastInput:   s.lastInput,
		Connections: s.connections,
		SceneID:     b.sceneID,
	}
	// In a new generation the client starts afresh. It needs the scene, and cannot wait for a roster.
	if m.Generation != s.generation {
		b.rejoinDeadline = 0
		if !m.SkipScene {
			joined.Scene = b.scene
		}
	}
	ctx.Publish(wire.PlayerSubject(m.Player), &joined)
}

// connect gives a seat to a new session, in place of any other.
func (b *battle) connect(ctx *actors.Context, m *wire.Join) {
	s := &b.seats[m.Seat]
	if s.session == "" {
		b.teamOf(m.Seat).connected++
		b.connected++
	} else if s.player != m.Player {
		ctx.Publish(wire.PlayerSubject(s.player), &wire.Evicted{Battle: b.id, Session: s.session, Epoch: b.epoch})
	}
	// The requested vehicle applies only if the world has never had this player, or has lost their
	// connection in a failover. Otherwise it would undo a later choice, and reconnecting would give
	// the player a fresh unit.
	newcomer := s.player != m.Player || s.generation == 0
	sit := sim.Command{Seat: m.Seat, Op: sim.Sit, Holder: battles.HolderID(m.Player), Kit: m.Loadout}
	if newcomer && m.Generation == 0 || m.Generation > s.generation {
		sit.Vehicle = m.Vehicle
	}
	// A rejoining connection keeps its generation, and so the numbering of its input, unless its
	// client must start afresh. After a failover, its generation may be newer than the seat's.
	generation := m.Generation
	if generation == 0 || m.SceneID != b.sceneID || b.Restarted {
		generation = max(generation, s.generation) + 1
	}
	if generation != s.generation {
		s.generation = generation
		s.lastInput = 0
	}
	if s.player != m.Player {
		b.noteLeaver(s.player)
		s.joinedAt = b.world.Tick()
	}
	s.player = m.Player
	s.name = m.Name
	s.session = m.Session
	s.connections++
	s.playerInControl = true
	s.closedByGateway = false
	sit.Generation = generation
	b.commands = append(b.commands, sit)
}

// requestKeyframe makes the team's vision actor send a seat a keyframe, and the batches after it.
func (b *battle) requestKeyframe(number int) {
	s := &b.seats[number]
	t := b.teamOf(number)
	t.vision.Send(vision.Watch{Seat: number, Player: s.player, Generation: s.generation})
	b.relendLastFrame(t)
}

func (b *battle) onDisconnect(m *wire.Disconnect) {
	if !b.isConnected(m.Seat, m.Session) {
		return
	}
	b.seats[m.Seat].closedByGateway = m.ByGateway && !b.seats[m.Seat].forfeited
	b.disconnect(m.Seat)
	if m.Permanent {
		b.releaseSeat(m.Seat)
	}
}

// disconnect ends a seat's connection. The player still holds the seat, under the mode's rules for absence.
func (b *battle) disconnect(number int) {
	s := &b.seats[number]
	t := b.teamOf(number)
	if s.session != "" {
		t.connected--
		b.connected--
		t.vision.Send(vision.Unwatch{Seat: number})
	}
	s.session = ""
	s.playerInControl = false
	b.rosterChanged = true
	b.commands = append(b.commands, sim.Command{Seat: number, Op: sim.Stand, Generation: s.generation})
}

// evict tells a connection that its player has surrendered or forfeited.
func (b *battle) evict(ctx *actors.Context, player, session, reason string) {
	evicted := &wire.Evicted{Battle: b.id, Session: session, Epoch: b.epoch, Reason: reason}
	ctx.Publish(wire.PlayerSubject(player), evicted)
}

// onInputs queues players' input for the next tick. It accepts a seat's input only in order. After a
// gap it asks the seat to rejoin, and the player actor then resends all that follows lastInput.
func (b *battle) onInputs(m *wire.Inputs) {
	for _, camera := range m.Cameras {
		if b.hasSeat(camera.Seat) && b.seats[camera.Seat].isConnectedAs(camera.Generation) {
			b.teamOf(camera.Seat).vision.Send(camera)
		}
	}
	for _, in := range m.List {
		if !b.hasSeat(in.Seat) {
			continue
		}
		s := &b.seats[in.Seat]
		followsGap := in.PreviousSeq > s.lastInput
		if !s.isConnectedAs(in.Generation) || followsGap || s.inputsThisTick == maxInputsPerTick {
			s.mustRejoin = true
			b.inputsRefused++
			continue
		}
		s.lastHeardAt = b.now()
		if in.Input.Seq > s.lastInput {
			s.lastInput = in.Input.Seq
			s.inputsThisTick++
			act := sim.Command{Seat: in.Seat, Op: sim.Act, Generation: in.Generation, Input: in.Input}
			b.commands = append(b.commands, act)
		}
	}
}

func (s *seat) isConnectedAs(generation uint32) bool {
	return s.session != "" && s.generation == generation
}
