package cards

import (
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

var prize = sim.Define[prizeSpec, stateless](sim.Definition{
	Name: "prize",
	Doc: "Marks a structure that the enemy's fighters march on. Destroying it gives the " +
		"other teams points and territory. If time runs out with the points level, the team whose " +
		"prizes have the most health wins.",
	Needs:      []string{"health"},
	Statistics: []string{"towers", "towers_lost"},
	Install:    installPrize,
})

type prizeSpec struct {
	Points int32 `rule:"points" default:"1" max:"1000" doc:"The points for destroying it."`
}

// prizeTaken is the message that the team in from has lost a prize.
type prizeTaken struct{ from sim.Party }

func (*prizeTaken) Route() sim.Route       { return sim.Route{Name: "prize_taken", Phase: sim.PhaseScore} }
func (m *prizeTaken) Fields(f *sim.Fields) { f.Add("from", &m.from) }

// prizeCount counts a team's prizes.
type prizeCount struct{ taken, lost, points int32 }

func (s *prizeCount) Fields(f *sim.Fields) {
	f.Add("taken", &s.taken)
	f.Add("lost", &s.lost)
	f.Add("points", &s.points)
}

func installPrize(w *sim.World) {
	prizes := sim.TableOf[prizeSpec, stateless](w)
	teams := sim.Keep[prizeCount](w, "spoils", w.Teams())
	deaths := sim.QueueOf[components.Died](w)
	awards := sim.QueueOf[components.Award](w)
	taken := sim.QueueOf[prizeTaken](w)
	w.On(sim.PhaseDie, func() {
		for _, death := range deaths.Delivered() {
			p := prizes.Get(death.Object)
			owner := w.Party(death.Object)
			if p == nil || owner.Team == sim.Nobody {
				continue
			}
			taken.Post(prizeTaken{owner})
			teams[owner.Team].lost++
			for team := range int16(len(teams)) {
				if team != owner.Team {
					teams[team].taken++
					teams[team].points += p.Spec.Points
					awards.Post(components.Award{Team: team, Points: p.Spec.Points})
				}
			}
		}
	})
	explainTieBreak(w)
	timeUp := components.TimeUp(w)
	healthOf := prizeHealth(w)
	w.On(sim.PhaseSpawn, func() {
		if w.Finished() || !timeUp() {
			return
		}
		var leaders visibility.Teams
		best := int64(-1)
		for team := range teams {
			// Points decide, and health only breaks a tie.
			standing := int64(teams[team].points)<<40 + healthOf(team)
			if standing > best {
				leaders = visibility.Only(team)
				best = standing
			} else if standing == best {
				leaders |= visibility.Only(team)
			}
		}
		w.FinishAmong(leaders)
	})
	healths := sim.TableOf[components.HealthSpec, components.Health](w)
	w.OnProgress(func() (progress space.Ratio) {
		// One prize is enough to win when time runs out, so the first to fall nearly decides the
		// duel.
		if slices.ContainsFunc(teams, func(s prizeCount) bool { return s.lost > 0 }) {
			return space.One
		}
		for p := range prizes.All() {
			progress = max(progress, components.Wear(healths.Get(p.ID)))
		}
		return progress
	})
	w.OnResult(func(result *protocol.Result) {
		for seat, statistics := range result.Seats {
			team := teams[w.PartyOfSeat(seat).Team]
			statistics["towers"] = team.taken
			statistics["towers_lost"] = team.lost
		}
	})
}
