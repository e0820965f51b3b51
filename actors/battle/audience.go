package battle

import (
	"time"

	"github.com/fogline/fogline/actors/vision"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// An audience is the way from a tick to those who watch it, through each team's vision actor.
type audience struct {
	teams     []team
	frames    frameRing
	lastFrame *vision.Frame // nil if the last tick ran in another epoch, or had no frame that could be lent
}

type team struct {
	connected int // players
	// spectatedUntil is when the last wire.Spectate runs out, on the clock of game.now.
	spectatedUntil time.Duration
}

// isWatched reports whether a player or a spectator is waiting for the team's batches.
func (t team) isWatched(now time.Duration) bool { return t.connected > 0 || now < t.spectatedUntil }

func (a *audience) teamOf(seat int) int { return protocol.TeamOf(seat, len(a.teams)) }

func (a *audience) isEmpty(now time.Duration) bool {
	for _, t := range a.teams {
		if t.isWatched(now) {
			return false
		}
	}
	return true
}

// lend lends a tick's frame to each team that is watched.
func (a *audience) lend(frame *vision.Frame, now time.Duration, w *work) {
	a.lastFrame = frame
	for number, t := range a.teams {
		if t.isWatched(now) {
			w.loans = append(w.loans, loan{number, frame})
		}
	}
}

// lendAgain lends the frame of the world's last tick, which it first draws if there is none.
func (a *audience) lendAgain(team int, world *sim.World, w *work) error {
	if a.lastFrame == nil {
		frame, lendable := a.frames.take()
		if !lendable || world.Tick() == 0 {
			return nil // The player actor or the spectator asks again.
		}
		if err := world.Redraw(&frame.Frame); err != nil {
			return err
		}
		a.lastFrame = frame
	}
	w.loans = append(w.loans, loan{team, a.lastFrame})
	return nil
}

// addPlayer counts a seat that had no connection. watch then starts its batches.
func (a *audience) addPlayer(seat int) { a.teams[a.teamOf(seat)].connected++ }

func (a *audience) removePlayer(seat int, w *work) {
	a.teams[a.teamOf(seat)].connected--
	w.add(tellVision{a.teamOf(seat), vision.Unwatch{Seat: seat}})
}

func (a *audience) watch(number int, s *seat, w *work) {
	w.add(tellVision{a.teamOf(number), vision.Watch{Seat: number, Player: s.player, Generation: s.generation}})
}
