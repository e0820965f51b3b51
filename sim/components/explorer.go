package components

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var explorer = sim.Define[explorerSpec, stateless](sim.Definition{
	Name:    "explorer",
	Doc:     "Notes for good which squares of the map a team with seats has had within the range of its sight.",
	Install: installExplorer,
})

type explorerSpec struct {
	Chart rules.Kind `rule:"chart" with:"chart" doc:"The kind of the objects that hold the notes. Each takes a slot, and covers 30 squares."`
}

var chart = sim.Define[chartSpec, chartState](sim.Definition{
	Name:     "chart",
	Doc:      "Tells its team which of a run of squares it has explored. The squares are those of radar marks.",
	Excludes: []string{"body"},
})

type chartSpec struct{}

// chartSquares keeps a chart's bits within a positive value on the wire.
const chartSquares = 30

type chartState struct{ first, explored int32 }

func (c *chartState) Fields(f *sim.Fields) {
	f.Show("first", &c.first, sim.Teammates, sim.Format{Field: protocol.Field{Order: 9}})
	f.Show("explored", &c.explored, sim.Teammates, sim.Format{Field: protocol.Field{Order: 20}})
}

type surveying struct {
	world   *sim.World
	charts  *sim.Table[chartSpec, chartState]
	squares space.Lattice
	// runs follows from the table: by team, each run's chart, or 0 until a square of it is explored.
	runs [][]sim.ID
}

func installExplorer(w *sim.World) {
	eyes := sim.TableOf[sightSpec, stateless](w)
	bodies := BodiesOf(w)
	explorers := sim.TableOf[explorerSpec, stateless](w)
	explorerOf := byTeam(w, explorers)
	period := w.Ticks(500)
	s := &surveying{world: w, charts: sim.TableOf[chartSpec, chartState](w), squares: w.Fog().Squares()}
	for range w.Teams() {
		s.runs = append(s.runs, make([]sim.ID, s.squares.Len()/chartSquares+1))
	}

	// A chart that something else has spawned covers nothing.
	s.charts.OnSpawn(func(c *sim.Row[chartSpec, chartState], _ sim.Origin) { c.State.first = -chartSquares })
	s.charts.OnEnter(func(c *sim.Row[chartSpec, chartState]) {
		if team, first := w.Party(c.ID).Team, int(c.State.first); team != sim.Nobody && first >= 0 && first < s.squares.Len() {
			s.runs[team][first/chartSquares] = c.ID
		}
	})
	w.On(sim.PhaseScore, func() {
		for e := range explorers.All() {
			team := w.Party(e.ID).Team
			if space.Ticks(w.Tick())%period != 0 || explorerOf(team) != e || int(team) >= w.Setup().Teams {
				continue
			}
			for eye := range eyes.All() {
				if w.Party(eye.ID).Team == team {
					s.survey(team, e.Spec.Chart, bodies.Get(eye.ID).State.At, eye.Spec.Range)
				}
			}
		}
	})
}

// survey takes no notice of cover: the ground is no secret, and what stands on it is the fog's business.
func (s *surveying) survey(team int16, kind rules.Kind, from space.Vec, reach space.Dist) {
	window := s.squares.Under(space.Around(from, reach))
	for row := window.Top; row <= window.Bottom; row++ {
		for col := window.Left; col <= window.Right; col++ {
			if s.squares.Centre(col, row).Sub(from).Within(reach) {
				s.note(team, kind, row*s.squares.Cols+col)
			}
		}
	}
}

func (s *surveying) note(team int16, kind rules.Kind, square int) {
	id := &s.runs[team][square/chartSquares]
	bit := square % chartSquares
	if s.charts.Get(*id) == nil {
		*id = s.world.Spawn(kind, sim.Origin{Party: sim.Party{Team: team, Seat: sim.Nobody}})
	}
	if c := s.charts.Get(*id); c != nil {
		c.State = chartState{int32(square - bit), c.State.explored | 1<<bit}
	}
}
