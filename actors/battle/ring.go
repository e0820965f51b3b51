package battle

import "github.com/fogline/fogline/actors/vision"

// ringSize lets a battle catch up fully before any vision actor has had a turn.
const ringSize = maxCatchUp + 2

// A ring holds the frames that a battle lends out. It grows only as needed,
// which is one frame while vision keeps up.
type ring struct {
	frames []*vision.Frame
	spare  vision.Frame
	unsent uint64
}

// take returns a frame to fill. If all are on loan the tick still cannot wait,
// so it gets a spare that must not be lent. Players then see a gap in the
// ticks, and recover by a keyframe.
func (r *ring) take() (frame *vision.Frame, lendable bool) {
	for _, frame := range r.frames {
		if frame.IsFree() {
			return frame, true
		}
	}
	if len(r.frames) == ringSize {
		r.unsent++
		return &r.spare, false
	}
	frame = new(vision.Frame)
	r.frames = append(r.frames, frame)
	return frame, true
}
