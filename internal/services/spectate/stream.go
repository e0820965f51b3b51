package spectate

import (
	"slices"
	"sync/atomic"

	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/internal/gateway/socket"
	"github.com/fogline/fogline/protocol"
)

// A viewStream sends views to a viewer, encoded as the batches that a player gets. Any goroutine
// may call send and set needsKeyframe. Only the session's may use the rest.
type viewStream struct {
	conn          *socket.Conn
	needsKeyframe *atomic.Bool
	// congested is set from a dropped backlog until the socket has drained.
	congested bool

	scene       *protocol.Scene
	encoder     *codec.Encoder // nil if the next view does not follow from the last
	epoch, tick uint32
	batch       []byte
}

func (s *viewStream) send(message protocol.Message) {
	if text, err := protocol.MarshalMessage(message); err == nil { // Encoding these plain structs cannot fail.
		s.conn.SendText(text)
	}
}

// startEpoch tells the viewer what it is being shown. It leaves out a scene that the viewer has already.
func (s *viewStream) startEpoch(showing protocol.Showing, scene *protocol.Scene) {
	if scene != s.scene {
		s.scene = scene
		showing.Scene = scene
		showing.Cut = true
	}
	s.epoch++
	showing.Epoch = s.epoch
	s.encoder = nil
	s.send(showing)
}

// sendView sends a view, with its seat's private part if it has one. It sends the whole view even
// of a big battle, whose players get only regions, because a viewer may look anywhere during a
// pause.
func (s *viewStream) sendView(view *protocol.View) {
	s.congested = s.congested && !s.conn.Idle()
	if s.congested {
		return
	}
	keyframe := s.needsKeyframe.Swap(false) || s.encoder == nil || view.Tick != s.tick+1
	if keyframe {
		s.encoder = codec.NewEncoder(&s.scene.Schema)
	}
	s.encoder.Encode(view)
	seat := protocol.NoSeat
	if len(view.Seats) > 0 {
		seat = view.Seats[0].Seat
	}
	s.tick = view.Tick
	s.batch = codec.Header{Keyframe: keyframe, Epoch: s.epoch, Tick: view.Tick}.Append(s.batch[:0])
	if keyframe {
		s.batch = s.encoder.AppendKeyframe(s.batch, seat)
	} else {
		s.batch = s.encoder.AppendDelta(s.batch, seat)
	}
	s.congested = !s.conn.SendBatch(s.batch)
	if s.congested {
		s.needsKeyframe.Store(true)
	}
}

// applyViewpoint moves a showing to the team or the seat that a cue names, if the viewer may watch that.
func applyViewpoint(showing *protocol.Showing, cue protocol.Cue, teams int) error {
	switch {
	case cue.Seat != nil && *cue.Seat != protocol.NoSeat:
		if !slices.Contains(showing.Seats, *cue.Seat) {
			return reject(protocol.ErrorForbidden, "the viewer may not watch as seat %d", *cue.Seat)
		}
		showing.Team = protocol.TeamOf(*cue.Seat, teams)
		showing.Seat = *cue.Seat
	case cue.Team != nil:
		if !slices.Contains(showing.Teams, *cue.Team) {
			return reject(protocol.ErrorForbidden, "the viewer may not watch as team %d", *cue.Team)
		}
		showing.Team = *cue.Team
		showing.Seat = protocol.NoSeat
	case cue.Seat != nil:
		showing.Seat = protocol.NoSeat
	}
	return nil
}

func upTo(n int) []int {
	all := make([]int, n)
	for i := range all {
		all[i] = i
	}
	return all
}
