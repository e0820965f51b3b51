package spectate

import (
	"slices"
	"sync/atomic"

	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/internal/gateway/socket"
	"github.com/fogline/fogline/protocol"
)

// A screen sends a viewer views, in the batches that a player gets. Any goroutine may call tell, and set lost.
type screen struct {
	conn *socket.Conn
	// lost is set while the viewer needs a keyframe.
	lost *atomic.Bool
	// congested is set from a dropped backlog until the socket has drained.
	congested bool

	scene       *protocol.Scene
	encoder     *codec.Encoder // nil if the next view does not follow from the last
	epoch, tick uint32
	batch       []byte
}

func (s *screen) tell(message protocol.Message) {
	if text, err := protocol.MarshalMessage(message); err == nil { // These are plain structs.
		s.conn.SendText(text)
	}
}

// announce starts an epoch. It leaves out a scene that the viewer has.
func (s *screen) announce(showing protocol.Showing, scene *protocol.Scene) {
	if scene != s.scene {
		s.scene, showing.Scene, showing.Cut = scene, scene, true
	}
	s.epoch++
	showing.Epoch = s.epoch
	s.encoder = nil
	s.tell(showing)
}

// project sends a view, with the part of its one seat if it has one. It sends all of it, even of
// a battle that players get in regions, since a viewer may look anywhere in a pause.
func (s *screen) project(view *protocol.View) {
	s.congested = s.congested && !s.conn.Idle()
	if s.congested {
		return
	}
	keyframe := s.lost.Swap(false) || s.encoder == nil || view.Tick != s.tick+1
	if keyframe {
		s.encoder = codec.NewEncoder(&s.scene.Schema)
	}
	s.encoder.Encode(view)
	seat := protocol.NoSeat
	if len(view.Seats) > 0 {
		seat = view.Seats[0].Seat
	}
	s.tick, s.batch = view.Tick, codec.Header{Keyframe: keyframe, Epoch: s.epoch, Tick: view.Tick}.Append(s.batch[:0])
	if keyframe {
		s.batch = s.encoder.AppendKeyframe(s.batch, seat)
	} else {
		s.batch = s.encoder.AppendDelta(s.batch, seat)
	}
	s.congested = !s.conn.SendBatch(s.batch)
	if s.congested {
		s.lost.Store(true)
	}
}

// choose moves a showing to the team or the seat that a cue names, if it is on offer.
func choose(showing *protocol.Showing, cue protocol.Cue, teams int) error {
	switch {
	case cue.Seat != nil && *cue.Seat != protocol.NoSeat:
		if !slices.Contains(showing.Seats, *cue.Seat) {
			return refuse(protocol.ErrorForbidden, "the viewer may not watch as seat %d", *cue.Seat)
		}
		showing.Team, showing.Seat = *cue.Seat%teams, *cue.Seat
	case cue.Team != nil:
		if !slices.Contains(showing.Teams, *cue.Team) {
			return refuse(protocol.ErrorForbidden, "the viewer may not watch as team %d", *cue.Team)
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
