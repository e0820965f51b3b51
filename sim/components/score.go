package components

import (
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

var score = sim.Define[scoreSpec, scoreState](sim.Definition{
	Name:    "score",
	Doc:     "Counts a team's points.",
	Install: installScore,
})

type scoreSpec struct {
	PerKill      int32 `rule:"per_kill" default:"1" max:"1000" doc:"Points for destroying a unit of another team."`
	PerStructure int32 `rule:"per_structure" default:"0" max:"1000" doc:"Points for destroying a structure of another team."`
}

type scoreState struct{ points int32 }

func (s *scoreState) Fields(f *sim.Fields) { f.Show("points", &s.points, sim.Watchers, sim.AsCount) }

// Award is the message that adds points to a team's score.
type Award struct {
	Team   int16
	Points int32
}

// Route implements sim.Message.
func (*Award) Route() sim.Route { return sim.Route{Name: "award", Phase: sim.PhaseScore} }

// Fields implements sim.Message.
func (m *Award) Fields(f *sim.Fields) {
	f.Add("team", &m.Team)
	f.Add("points", &m.Points)
}

// addCapped adds to a count but stops at a billion, so that a persistent battle cannot overflow it.
func addCapped(count *int32, more int32) {
	*count = int32(min(int64(*count)+int64(more), 1_000_000_000))
}

func installScore(w *sim.World) {
	scores := sim.TableOf[scoreSpec, scoreState](w)
	awards := sim.QueueOf[Award](w)
	scoreOf := byTeam(w, scores)
	onCasualty(w, func(c casualty) {
		s := scoreOf(c.killer.Team)
		if s == nil || !c.killer.Opposes(c.victim) {
			return
		}
		if c.isUnit {
			addCapped(&s.State.points, s.Spec.PerKill)
		} else {
			addCapped(&s.State.points, s.Spec.PerStructure)
		}
	})
	w.On(sim.PhaseScore, func() {
		for _, award := range awards.Delivered() {
			if s := scoreOf(award.Team); s != nil {
				addCapped(&s.State.points, award.Points)
			}
		}
	})
	w.OnResult(func(result *protocol.Result) {
		for team := range result.Scores {
			if s := scoreOf(int16(team)); s != nil {
				result.Scores[team] = s.State.points
			}
		}
	})
}
