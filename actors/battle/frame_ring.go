package battle

import "github.com/fogline/fogline/actors/vision"

// ringSize is enough frames for a battle to catch up fully before any vision actor has had a turn.
const ringSize = maxCatchUp + 2

// A frameRing holds the frames that a battle lends to its vision actors. It grows only as needed, so
// it has one frame for as long as they keep up.
type frameRing struct {
	frames       []*vision.Frame
	spare        vision.Frame
	droppedTicks uint64
}

// take returns a frame to fill. If all are on loan, the tick still must not wait,
// so it gets a spare that must not be lent. Players then see a gap in the
// ticks, and recover by a keyframe.
func (r *frameRing) take() (frame *vision.Frame, lendable bool) {
	for _, frame := range r.frames {
		if frame.IsFree() {
			return frame, true
		}
	}
	if len(r.frames) == ringSize {
		r.droppedTicks++
		return &r.spare, false
	}
	frame = new(vision.Frame)
	r.frames = append(r.frames, frame)
	return frame, true
}
