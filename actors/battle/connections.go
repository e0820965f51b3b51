package battle

import (
	"slices"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// maxInputsPerTick bounds one seat's share of a tick's commands.
const maxInputsPerTick = 64

// isConnected reports whether that session is the one connected to a seat.
func (r *roster) isConnected(number int, session string) bool {
	return r.hasSeat(number) && session != "" && r.seats[number].session == session
}

// admit connects a session to its seat, and reports whether it did. A session that is connected already
// may join again, to get a keyframe, to learn which input to resend, or to change its name or loadout.
func (r *roster) admit(join *wire.Join, w *work) bool {
	if !r.hasSeat(join.Seat) || join.Session == "" {
		return false
	}
	if !r.makeWayForSubstitute(join) {
		return false
	}
	if r.isForfeitStored(join.Seat) || r.hasLostSeatToSubstitute(join) {
		r.evict(join.Player, join.Session, protocol.EndedForfeited, w)
		return false
	}
	if r.refuseIfSettled(join, w) {
		return false
	}
	s := &r.seats[join.Seat]
	// The session has left and come back, and its Disconnect was lost. Its client numbers its input from 1 again.
	hasReturned := join.Generation == 0 && s.lastInput > 0
	switch {
	case s.session == join.Session && !hasReturned:
		if !slices.Equal(join.Loadout, s.loadout) {
			sit := sim.Command{Seat: join.Seat, Op: sim.Sit, Generation: s.generation, Kit: join.Loadout}
			r.game.queue(sit)
		}
	case s.hasReplaced(join.Generation):
		w.publish(wire.PlayerSubject(join.Player), &wire.Evicted{
			Battle: r.id, Session: join.Session, Epoch: r.epoch,
			BySamePlayer: s.player == join.Player, BySession: s.session,
		})
		return false
	default:
		r.connect(join, w)
	}
	s.loadout = join.Loadout
	s.name = join.Name
	s.clanTag = join.ClanTag
	s.lastHeardAt = r.game.now()
	s.mustRejoin = false
	r.changed = true
	return true
}

// hasReplaced reports whether another connection has taken the seat since the one with that generation
// joined. The generation 0 is that of a new connection, which always wins.
func (s *seat) hasReplaced(generation uint32) bool {
	return generation != 0 && (generation < s.generation || generation == s.generation && s.session != "")
}

// sendJoined answers a Join that was admitted, and reports whether its client starts afresh.
func (r *roster) sendJoined(join *wire.Join, w *work) (isFresh bool) {
	s := &r.seats[join.Seat]
	joined := wire.Joined{
		Battle:      r.id,
		Session:     join.Session,
		Generation:  s.generation,
		Epoch:       r.epoch,
		LastInput:   s.lastInput,
		Connections: s.connections,
		SceneID:     r.game.sceneID,
	}
	isFresh = join.Generation != s.generation
	if isFresh && !join.SkipScene {
		joined.Scene = r.game.scene
	}
	w.publish(wire.PlayerSubject(join.Player), &joined)
	return isFresh
}

// connect gives a seat to a new session, in place of any other.
func (r *roster) connect(join *wire.Join, w *work) {
	s := &r.seats[join.Seat]
	if s.session == "" {
		r.audience.addPlayer(join.Seat)
		r.connected++
	} else if s.player != join.Player {
		w.publish(wire.PlayerSubject(s.player), &wire.Evicted{Battle: r.id, Session: s.session, Epoch: r.epoch})
	}
	r.reopen(join.Seat)
	// The requested vehicle applies only if the world has never had this player, or has lost their
	// connection in a failover. Otherwise it would undo a later choice, and reconnecting would give
	// the player a fresh unit.
	newcomer := s.player != join.Player || s.generation == 0
	sit := sim.Command{Seat: join.Seat, Op: sim.Sit, Holder: battles.HolderID(join.Player), Kit: join.Loadout}
	sit.Player = join.Player
	if newcomer && join.Generation == 0 || join.Generation > s.generation {
		sit.Vehicle = join.Vehicle
	}
	// A rejoining connection keeps its generation, and so the numbering of its input, unless its
	// client must start afresh. After a failover, its generation may be newer than the seat's.
	generation := join.Generation
	if generation == 0 || join.SceneID != r.game.sceneID || r.discardsInput {
		generation = max(generation, s.generation) + 1
	}
	if generation != s.generation {
		s.generation = generation
		s.lastInput = 0
	}
	if s.player != join.Player {
		r.noteLeaver(s.player)
		s.joinedAt = r.game.world.Tick()
	}
	s.player = join.Player
	s.name = join.Name
	s.clanTag = join.ClanTag
	s.session = join.Session
	s.connections++
	s.playerInControl = true
	s.closedByGateway = false
	sit.Generation = generation
	r.game.queue(sit)
}

// disconnect ends a seat's connection. The player still holds the seat, under the mode's rules for absence.
func (r *roster) disconnect(number int, w *work) {
	s := &r.seats[number]
	if s.session != "" {
		r.connected--
		r.audience.removePlayer(number, w)
	}
	s.session = ""
	s.playerInControl = false
	r.changed = true
	r.game.queue(sim.Command{Seat: number, Op: sim.Stand, Generation: s.generation})
}

// evict tells a connection that its player has surrendered or forfeited.
func (r *roster) evict(player, session, reason string, w *work) {
	evicted := &wire.Evicted{Battle: r.id, Session: session, Epoch: r.epoch, Reason: reason}
	w.publish(wire.PlayerSubject(player), evicted)
}

// onInputs queues players' input for the next tick. It accepts a seat's input only in order. After a
// gap it asks the seat to rejoin, and the player actor then resends all that follows lastInput.
func (r *roster) onInputs(inputs *wire.Inputs, w *work) {
	for _, camera := range inputs.Cameras {
		if r.hasSeat(camera.Seat) && r.seats[camera.Seat].isConnectedAs(camera.Generation) {
			w.cameras = append(w.cameras, teamCamera{r.audience.teamOf(camera.Seat), camera})
		}
	}
	for _, in := range inputs.List {
		if !r.hasSeat(in.Seat) {
			continue
		}
		s := &r.seats[in.Seat]
		followsGap := in.PreviousSeq > s.lastInput
		if !s.isConnectedAs(in.Generation) || followsGap || s.inputsThisTick == maxInputsPerTick {
			s.mustRejoin = true
			r.inputsRefused++
			continue
		}
		s.lastHeardAt = r.game.now()
		if in.Input.Seq > s.lastInput {
			s.lastInput = in.Input.Seq
			s.inputsThisTick++
			act := sim.Command{Seat: in.Seat, Op: sim.Act, Generation: in.Generation, Input: in.Input}
			r.game.queue(act)
		}
	}
}

func (s *seat) isConnectedAs(generation uint32) bool {
	return s.session != "" && s.generation == generation
}

// appliedInput returns the news that all the input which the world has applied is stored.
func (r *roster) appliedInput() *wire.InputStored {
	stored := &wire.InputStored{Battle: r.id}
	for number := range r.seats {
		generation, lastInput, _ := r.game.world.Seat(number)
		stored.Generations = append(stored.Generations, generation)
		stored.LastInputs = append(stored.LastInputs, lastInput)
	}
	return stored
}
