package codec

import "github.com/fogline/fogline/protocol"

// overviewInterval is how many ticks apart overviews are sent.
const overviewInterval = 32

// An overview counts a team's own and other objects in each square of the map, for the minimap of a
// client that receives only a window.
type overview struct {
	grid
	crowds []protocol.Crowd
}

func newOverview(m *protocol.Map) overview {
	g := newGrid(m, m.Region/2)
	return overview{g, make([]protocol.Crowd, g.size())}
}

func (o *overview) count(at protocol.Spot, isFriend bool) {
	crowd := &o.crowds[o.square(at)]
	if isFriend {
		crowd.Friends++
	} else {
		crowd.Others++
	}
}

func (o *overview) appendSection(dst []byte, w *bitWriter) []byte {
	w.unsigned(uint32(len(o.crowds)), 0)
	for _, crowd := range o.crowds {
		w.unsigned(crowd.Friends, 0)
		w.unsigned(crowd.Others, 0)
	}
	return appendSection(dst, sectionOverview, w)
}

func readOverview(r *bitReader, crowds []protocol.Crowd) []protocol.Crowd {
	crowds = crowds[:0]
	for left := r.unsigned(0); left > 0 && !r.failed; left-- {
		crowds = append(crowds, protocol.Crowd{Friends: r.unsigned(0), Others: r.unsigned(0)})
	}
	return crowds
}
