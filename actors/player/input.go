package player

import (
	"slices"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// maxUnstored bounds the input that is kept for a battle that is not storing any.
const maxUnstored = 1024

// An inputLog keeps the input that a connection has sent in one generation, until the battle says that
// it is stored. So no input is lost with a message, or when the battle gets a new owner.
type inputLog struct {
	// lastForwarded is the Seq that the next input follows. The battle detects a loss by it.
	lastForwarded uint32
	unstored      []protocol.Input
}

func (p *player) onInput(input protocol.Input) {
	// The client starts its numbering again in each battle, which marks where the old input ends.
	if input.Seq <= p.lastInputSeq {
		p.staleInput = false
	}
	p.lastInputSeq = input.Seq
	if !p.seat.joined() || p.staleInput || input.Seq <= p.seat.inputs.lastForwarded {
		return
	}
	inputs := &p.seat.inputs
	if len(inputs.unstored) == maxUnstored {
		inputs.unstored = slices.Delete(inputs.unstored, 0, maxUnstored/2)
	}
	inputs.unstored = append(inputs.unstored, input)
	p.forwardInput(input)
}

func (p *player) forwardInput(input protocol.Input) {
	seat := p.seat
	p.Outbox.addInput(seat.subject, wire.Input{
		Seat:        seat.Number,
		Generation:  seat.generation,
		PreviousSeq: seat.inputs.lastForwarded,
		Input:       input,
	})
	seat.inputs.lastForwarded = max(seat.inputs.lastForwarded, input.Seq)
}

// resendInputAfter forwards again all the input that follows the last one that the battle has.
func (p *player) resendInputAfter(seq uint32) {
	p.seat.inputs.lastForwarded = seq
	for _, input := range p.seat.inputs.unstored {
		if input.Seq > seq {
			p.forwardInput(input)
		}
	}
}

func (p *player) onInputStored(m *wire.InputStored) {
	seat := p.seat
	if !seat.isIn(m.Battle) || seat.Number >= min(len(m.Generations), len(m.LastInputs)) {
		return
	}
	if m.Generations[seat.Number] != seat.generation {
		return
	}
	isStored := func(input protocol.Input) bool { return input.Seq <= m.LastInputs[seat.Number] }
	seat.inputs.unstored = slices.DeleteFunc(seat.inputs.unstored, isStored)
}

func (p *player) onCamera(camera protocol.Camera) {
	if !p.seat.joined() {
		return
	}
	p.seat.camera = camera
	p.seat.hasCamera = true
	p.forwardCamera()
}

// forwardCamera is repeated at each check, in case the last one was lost.
func (p *player) forwardCamera() {
	if seat := p.seat; seat.hasCamera {
		move := wire.CameraMove{Seat: seat.Number, Generation: seat.generation, Camera: seat.camera}
		p.Outbox.addCamera(seat.subject, move)
	}
}
