package visibility

import "github.com/fogline/fogline/space"

// A probeSet works out, for many places at once, which teams see each. It sorts the probes by cell,
// so that each eye scans only a few contiguous ranges.
type probeSet struct {
	lattice space.Lattice
	inside  space.Rect
	probes  []probe
	sorted  []probe
	// ends[cell+1] is where a cell's run in sorted ends, and ends[cell] where it starts.
	ends []int32
	// found holds the teams that see each probe, in the order of probes.
	found []Teams
}

// A probe is one place to test.
type probe struct {
	place Place
	index int32
	cell  int32
	// wanted holds the teams that remain to be tested.
	wanted Teams
}

func newProbeSet(bounds space.Rect, pxShift uint8, capacity int) probeSet {
	lattice := space.NewLattice(bounds.Max, pxShift)
	return probeSet{
		lattice: lattice,
		inside:  bounds.Grown(-1),
		probes:  make([]probe, 0, capacity),
		sorted:  make([]probe, 0, capacity),
		ends:    make([]int32, lattice.Len()+2),
		found:   make([]Teams, 0, capacity),
	}
}

func (p *probeSet) reset() { p.probes, p.found = p.probes[:0], p.found[:0] }

// add adds a probe and returns its index. After evaluate, found[index] holds the teams among wanted
// that see the place.
func (p *probeSet) add(place Place, wanted Teams) int32 {
	place.At.Vec = p.inside.Nearest(place.At.Vec)
	index := int32(len(p.probes))
	p.probes = append(p.probes,
		probe{place: place, index: index, cell: int32(p.lattice.Cell(place.At.Vec)), wanted: wanted})
	p.found = append(p.found, 0)
	return index
}

// evaluate tests the probes from every eye. If cover is nil, only range matters.
func (p *probeSet) evaluate(eyes []Eye, cover *Cover) {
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
					p.found[probe.index] |= team
				}
			}
		}
	}
}

// sort is a counting sort by cell.
func (p *probeSet) sort() {
	clear(p.ends)
	for i := range p.probes {
		p.ends[p.probes[i].cell+2]++
	}
	for cell := 2; cell < len(p.ends); cell++ {
		p.ends[cell] += p.ends[cell-1]
	}
	p.sorted = append(p.sorted[:0], p.probes...)
	for i := range p.probes {
		next := &p.ends[p.probes[i].cell+1]
		p.sorted[*next] = p.probes[i]
		*next++
	}
}
