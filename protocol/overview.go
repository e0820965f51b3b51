package protocol

// overviewEvery is how many ticks apart overviews are sent.
const overviewEvery = 32

// A Crowd counts what a team knows of in one square of the overview, which has half the side of a region.
type Crowd struct {
	// Friends are the team's own objects. Others are those of other teams, seen or remembered, and radar marks.
	Friends, Others uint32
}

type overview struct {
	grid
	crowds []Crowd
}

func newOverview(m *Map) overview {
	g := newGrid(m, m.Region/2)
	return overview{g, make([]Crowd, g.size())}
}

func (o *overview) count(at Spot, isFriend bool) {
	if crowd := &o.crowds[o.square(at)]; isFriend {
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

func readOverview(r *bitReader, crowds []Crowd) []Crowd {
	crowds = crowds[:0]
	for left := r.unsigned(0); left > 0 && !r.failed; left-- {
		crowds = append(crowds, Crowd{r.unsigned(0), r.unsigned(0)})
	}
	return crowds
}
