package witness

import "github.com/fogline/fogline/actors"

// These bound the messages that one battle, and all those of a node, hold back. Further ones are dropped, and
// their players recover by a keyframe.
const (
	maxHeldBytes     = 32 << 20
	maxNodeHeldBytes = 128 << 20
)

type heldMessage struct {
	tick    uint32
	encoded actors.Encoded
}

// Publish publishes a message that shows a tick, as soon as that tick is safe. Messages keep their order.
func (t *Tail) Publish(tick uint32, subject string, message any) error {
	s := t.sender
	encoded, err := s.bus.Encode(subject, message)
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case tick < t.firstUnsafe || t.state == alone:
		_ = s.bus.Send(encoded) // The bus counts a loss.
	case t.heldBytes+encoded.Size() > maxHeldBytes, s.heldBytes+encoded.Size() > maxNodeHeldBytes:
		s.metrics.FramesDropped.Inc()
	default:
		t.held = append(t.held, heldMessage{tick, encoded})
		t.countHeld(encoded.Size())
	}
	return nil
}

func (t *Tail) sendHeld(through uint32) {
	stillHeld := t.held[:0]
	for _, message := range t.held {
		if message.tick > through {
			stillHeld = append(stillHeld, message)
			continue
		}
		t.countHeld(-message.encoded.Size())
		_ = t.sender.bus.Send(message.encoded) // The bus counts a loss.
	}
	clear(t.held[len(stillHeld):])
	t.held = stillHeld
}

func (t *Tail) countHeld(bytes int) {
	t.heldBytes += bytes
	t.sender.heldBytes += bytes
}
