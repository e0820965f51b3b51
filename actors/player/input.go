package player

import (
	"slices"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// inputNumbering tells the input for the present battle from that for the last. The client starts its
// numbering again in each battle, which marks where the old input ends.
type inputNumbering struct {
	lastSeq         uint32
	awaitingRestart bool
}

func (n *inputNumbering) expectRestart() { n.awaitingRestart = n.lastSeq > 0 }

// note takes the Seq of each input, and reports whether that is meant for the present battle.
func (n *inputNumbering) note(seq uint32) (isCurrent bool) {
	if seq <= n.lastSeq {
		n.awaitingRestart = false
	}
	n.lastSeq = seq
	return !n.awaitingRestart
}

// maxUnstored bounds the input that is kept for a battle that is not storing any.
const maxUnstored = 1024

// An inputLog keeps the input that a connection has sent in one generation, until the battle says that
// it is stored. So no input is lost with a message, or when the battle gets a new owner.
type inputLog struct {
	// lastForwarded is the Seq that the next input follows. The battle detects a loss by it.
	lastForwarded uint32
	unstored      []protocol.Input
	// camera is the last that the client sent, if hasCamera is set.
	camera    protocol.Camera
	hasCamera bool
}

func (s *seat) addInput(input protocol.Input, w *work) {
	if input.Seq <= s.inputs.lastForwarded {
		return
	}
	if len(s.inputs.unstored) == maxUnstored {
		s.inputs.unstored = slices.Delete(s.inputs.unstored, 0, maxUnstored/2)
	}
	s.inputs.unstored = append(s.inputs.unstored, input)
	s.forwardInput(input, w)
}

func (s *seat) forwardInput(input protocol.Input, w *work) {
	w.battleSubject = s.subject
	w.inputs = append(w.inputs, wire.Input{
		Seat:        s.Number,
		Generation:  s.generation,
		PreviousSeq: s.inputs.lastForwarded,
		Input:       input,
	})
	s.inputs.lastForwarded = max(s.inputs.lastForwarded, input.Seq)
}

// resendInputAfter forwards again all the input that follows the last one that the battle has.
func (s *seat) resendInputAfter(seq uint32, w *work) {
	s.inputs.lastForwarded = seq
	for _, input := range s.inputs.unstored {
		if input.Seq > seq {
			s.forwardInput(input, w)
		}
	}
}

func (s *seat) onInputStored(stored *wire.InputStored) {
	if s.Number >= min(len(stored.Generations), len(stored.LastInputs)) {
		return
	}
	if stored.Generations[s.Number] != s.generation {
		return
	}
	isStored := func(input protocol.Input) bool { return input.Seq <= stored.LastInputs[s.Number] }
	s.inputs.unstored = slices.DeleteFunc(s.inputs.unstored, isStored)
}

func (s *seat) moveCamera(camera protocol.Camera, w *work) {
	s.inputs.camera = camera
	s.inputs.hasCamera = true
	s.forwardCamera(w)
}

func (s *seat) forwardCamera(w *work) {
	if s.inputs.hasCamera {
		w.battleSubject = s.subject
		move := wire.CameraMove{Seat: s.Number, Generation: s.generation, Camera: s.inputs.camera}
		w.cameras = append(w.cameras, move)
	}
}
