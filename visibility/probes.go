package visibility

import "github.com/fogline/fogline/space"

// probes answers, for many places at once, which teams have an eye on each.
// The places are sorted by cell, so an eye reads a few unbroken runs of them.
type probes struct {
	lattice space.Lattice
	inside  space.Rect
	asked   []probe
	sorted  []probe
	// ends[cell+1] is where a cell's run in sorted ends, and ends[cell] where it starts.
	ends []int32
	// found is indexed by ticket.
	found []Teams
}

type probe struct {
	place  Place
	ticket int32
	cell   int32
	// wanted holds the teams for which the answer is still open.
	wanted Teams
}

func newProbes(bounds space.Rect, pxShift uint8, room int) probes {
	lattice := space.NewLattice(bounds.Max, pxShift)
	return probes{
		lattice: lattice,
		inside:  bounds.Grown(-1),
		asked:   make([]probe, 0, room),
		sorted:  make([]probe, 0, room),
		ends:    make([]int32, lattice.Len()+2),
		found:   make([]Teams, 0, room),
	}
}

func (p *probes) reset() { p.asked, p.found = p.asked[:0], p.found[:0] }

// ask returns the ticket under which found will hold those of wanted that reach place.
func (p *probes) ask(place Place, wanted Teams) int32 {
	place.At.Vec = p.inside.Nearest(place.At.Vec)
	ticket := int32(len(p.asked))
	p.asked = append(p.asked, probe{place, ticket, int32(p.lattice.Cell(place.At.Vec)), wanted})
	p.found = append(p.found, 0)
	return ticket
}

// answer looks from every eye. With no cover, range alone decides.
func (p *probes) answer(eyes []Eye, cover *Cover) {
	p.sort()
	for _, eye := range eyes {
		eye.At.Vec = p.inside.Nearest(eye.At.Vec)
		team := Only(eye.Team)
		reach := eye.Range.Squared()
		w := p.lattice.Under(space.Around(eye.At.Vec, eye.Range))
		for row := w.Top; row <= w.Bottom; row++ {
			ends := p.ends[row*p.lattice.Cols:]
			run := p.sorted[ends[w.Left]:ends[w.Right+1]]
			for i := range run {
				probe := &run[i]
				if probe.wanted&team == 0 || probe.place.At.Sub(eye.At.Vec).Squared() > reach {
					continue
				}
				if cover == nil || cover.Clear(eye.At, probe.place) {
					probe.wanted &^= team
					p.found[probe.ticket] |= team
				}
			}
		}
	}
}

// sort is a counting sort by cell.
func (p *probes) sort() {
	clear(p.ends)
	for i := range p.asked {
		p.ends[p.asked[i].cell+2]++
	}
	for cell := 2; cell < len(p.ends); cell++ {
		p.ends[cell] += p.ends[cell-1]
	}
	p.sorted = append(p.sorted[:0], p.asked...)
	for i := range p.asked {
		next := &p.ends[p.asked[i].cell+1]
		p.sorted[*next] = p.asked[i]
		*next++
	}
}
