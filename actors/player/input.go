package player

import (
	"slices"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/protocol"
)

// maxKept bounds the input that is kept for a battle that takes none.
const maxKept = 1024

// A trail is the input that a connection has sent in one generation, kept until
// the battle says that its log has it, so that a lost message or a new owner loses none.
type trail struct {
	// last is the Seq that the next input follows.
	last uint32
	kept []protocol.Input
}

func (p *player) onInput(input protocol.Input) {
	// Numbering starts again in each battle, which marks where the old input ends.
	p.staleInput = p.staleInput && input.Seq > p.lastSeq
	p.lastSeq = input.Seq
	at := p.place
	if !at.joined() || p.staleInput || input.Seq <= at.trail.last {
		return
	}
	if t := &at.trail; len(t.kept) == maxKept {
		t.kept = slices.Delete(t.kept, 0, maxKept/2)
	}
	at.trail.kept = append(at.trail.kept, input)
	p.forward(input)
}

func (p *player) forward(input protocol.Input) {
	at := p.place
	p.Outbox.add(at.subject, func(burst *wire.Inputs) {
		burst.List = append(burst.List, wire.Input{Seat: at.Number, Generation: at.generation, PreviousSeq: at.trail.last, Input: input})
	})
	at.trail.last = max(at.trail.last, input.Seq)
}

func (p *player) onCamera(camera protocol.Camera) {
	if at := p.place; at.joined() {
		at.camera = camera
		at.looks = true
		p.look()
	}
}

// look is repeated at each check, in case it was lost.
func (p *player) look() {
	if at := p.place; at.looks {
		p.Outbox.add(at.subject, func(burst *wire.Inputs) {
			burst.Cameras = append(burst.Cameras, wire.CameraMove{Seat: at.Number, Generation: at.generation, Camera: at.camera})
		})
	}
}

// resend sends again what follows the last input that the battle has.
func (p *player) resend(taken uint32) {
	t := &p.place.trail
	t.last = taken
	for _, input := range t.kept {
		if input.Seq > taken {
			p.forward(input)
		}
	}
}

func (p *player) onStored(m *wire.InputStored) {
	at := p.place
	if at.is(m.Battle) && at.Number < min(len(m.Generations), len(m.LastInputs)) && m.Generations[at.Number] == at.generation {
		at.trail.kept = slices.DeleteFunc(at.trail.kept, func(input protocol.Input) bool { return input.Seq <= m.LastInputs[at.Number] })
	}
}
