package components

import (
	"cmp"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

var score = sim.Define[scoreSpec, scoreState](sim.Definition{
	Name:    "score",
	Doc:     "Counts a team's points.",
	Install: installScore,
})

type scoreSpec struct {
	PerKill int32 `rule:"per_kill" default:"1" max:"1000" doc:"Points for destroying a unit of another team."`
}

type scoreState struct{ points int32 }

func (s *scoreState) Fields(f *sim.Fields) { f.Show("points", &s.points, sim.Watchers, sim.AsCount) }

func installScore(w *sim.World) {
	scores := sim.TableOf[scoreSpec, scoreState](w)
	onCasualty(w, func(victim, killer sim.Party) {
		for s := range scores.All() {
			if w.Party(s.ID).Team == killer.Team && killer.Opposes(victim) {
				s.State.points += s.Spec.PerKill
			}
		}
	})
	w.OnResult(func(result *protocol.Result) {
		for s := range scores.All() {
			if team := w.Party(s.ID).Team; team != sim.Nobody {
				result.Scores[team] = max(result.Scores[team], s.State.points)
			}
		}
	})
}

var match = sim.Define[matchSpec, matchState](sim.Definition{
	Name: "match",
	Doc:  "Ends the battle at a time or a score. The team with the most points wins, and a tie is a draw.",
	Parameters: []rules.Parameter{
		{Name: "time_limit", Type: rules.Time, Doc: "Replaces the match's time_limit."},
		{Name: "kill_limit", Type: rules.Number, Doc: "Replaces the match's score_limit."},
	},
	Install: installMatch,
})

type matchSpec struct {
	TimeLimit  space.Ticks `rule:"time_limit" default:"0" doc:"How long the battle lasts, or 0 for no limit."`
	ScoreLimit int32       `rule:"score_limit" default:"0" doc:"The points that end it, or 0 for no limit."`
}

type matchState struct {
	endsAt     space.Tick
	scoreLimit int32
}

func (m *matchState) Fields(f *sim.Fields) {
	f.Show("ends_at", &m.endsAt, sim.Watchers, sim.AsTick)
	f.Show("score_limit", &m.scoreLimit, sim.Watchers, sim.AsCount)
}

func installMatch(w *sim.World) {
	matches, scores := sim.TableOf[matchSpec, matchState](w), sim.TableOf[scoreSpec, scoreState](w)
	timeLimit, killLimit := w.Parameter("time_limit", sim.Nobody), w.Parameter("kill_limit", sim.Nobody)
	matches.OnSpawn(func(m *sim.Row[matchSpec, matchState], _ sim.Origin) {
		m.State.scoreLimit = cmp.Or(killLimit.Number, m.Spec.ScoreLimit)
		if limit := cmp.Or(timeLimit.Ticks, m.Spec.TimeLimit); limit > 0 {
			m.State.endsAt = w.Tick().After(limit)
		}
	})
	w.On(sim.PhaseScore, func() {
		leader, best := protocol.Draw, int32(0)
		for s := range scores.All() {
			if team := int(w.Party(s.ID).Team); s.State.points > best {
				leader, best = team, s.State.points
			} else if s.State.points == best && team != leader {
				leader = protocol.Draw
			}
		}
		for m := range matches.All() {
			if limits := m.State; limits.endsAt > 0 && w.Tick() >= limits.endsAt || limits.scoreLimit > 0 && best >= limits.scoreLimit {
				w.Finish(leader)
			}
		}
	})
}
