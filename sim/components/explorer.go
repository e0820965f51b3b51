package components

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var explorer = sim.Define[explorerSpec, stateless](sim.Definition{
	Name: "explorer",
	Doc: "On a team that has seats, permanently records which squares of the map have been " +
		"within its range of sight.",
	Install: installExplorer,
})

type explorerSpec struct {
	Chart rules.Kind `rule:"chart" with:"chart" doc:"The kind of the objects that hold the record. Each covers 30 squares, and counts towards the battle's limit on objects."`
}

var chart = sim.Define[chartSpec, chartState](sim.Definition{
	Name: "chart",
	Doc: "Tells its team which of 30 consecutive squares it has explored. The squares are the " +
		"same as those of radar marks.",
	Excludes: []string{"body"},
})

type chartSpec struct{}

// chartSquares is the number of squares in one chart. With 30, the bit mask is a positive int32.
const chartSquares = 30

// In a chartState, bit i of explored stands for the square with the number first+i.
type chartState struct{ first, explored int32 }

func (c *chartState) Fields(f *sim.Fields) {
	f.Show("first", &c.first, sim.Teammates, sim.Format{Field: protocol.Field{Order: 9}})
	f.Show("explored", &c.explored, sim.Teammates, sim.Format{Field: protocol.Field{Order: 20}})
}

type explorerSystem struct {
	world   *sim.World
	charts  *sim.Table[chartSpec, chartState]
	squares space.Lattice
	// chartIDs is indexed by team, and then by square/chartSquares. An id is 0 until one of its
	// squares is explored. It is rebuilt from the table on a restore.
	chartIDs [][]sim.ID
}

func installExplorer(w *sim.World) {
	eyes := sim.TableOf[sightSpec, stateless](w)
	bodies := BodiesOf(w)
	explorers := sim.TableOf[explorerSpec, stateless](w)
	explorerOf := byTeam(w, explorers)
	period := w.Ticks(500)
	s := &explorerSystem{world: w, charts: sim.TableOf[chartSpec, chartState](w), squares: w.Fog().Squares()}
	for range w.Teams() {
		s.chartIDs = append(s.chartIDs, make([]sim.ID, s.squares.Len()/chartSquares+1))
	}

	// A new chart covers no squares until markExplored sets first, so one that a map spawns is inert.
	s.charts.OnSpawn(func(c *sim.Row[chartSpec, chartState], _ sim.Origin) { c.State.first = -chartSquares })
	s.charts.OnEnter(func(c *sim.Row[chartSpec, chartState]) {
		team := w.Party(c.ID).Team
		first := int(c.State.first)
		if team != sim.Nobody && first >= 0 && first < s.squares.Len() {
			s.chartIDs[team][first/chartSquares] = c.ID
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
					s.exploreAround(team, e.Spec.Chart, bodies.Get(eye.ID).State.At, eye.Spec.Range)
				}
			}
		}
	})
}

// exploreAround marks every square within reach as explored. It ignores cover, because the terrain
// is public, and fog of war still hides the objects on it.
func (s *explorerSystem) exploreAround(team int16, kind rules.Kind, from space.Vec, reach space.Dist) {
	window := s.squares.Under(space.Around(from, reach))
	for row := window.Top; row <= window.Bottom; row++ {
		for col := window.Left; col <= window.Right; col++ {
			if s.squares.Centre(col, row).Sub(from).Within(reach) {
				s.markExplored(team, kind, row*s.squares.Cols+col)
			}
		}
	}
}

func (s *explorerSystem) markExplored(team int16, kind rules.Kind, square int) {
	id := &s.chartIDs[team][square/chartSquares]
	bit := square % chartSquares
	if s.charts.Get(*id) == nil {
		*id = s.world.Spawn(kind, sim.Origin{Party: sim.Party{Team: team, Seat: sim.Nobody}})
	}
	if c := s.charts.Get(*id); c != nil {
		c.State.first = int32(square - bit)
		c.State.explored |= 1 << bit
	}
}
