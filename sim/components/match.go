package components

import (
	"cmp"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

var match = sim.Define[matchSpec, matchState](sim.Definition{
	Name: "match",
	Doc: "Ends the battle at a time or a score. The team with the most points wins, and teams that " +
		"tie for the most share a draw.",
	Parameters: []rules.Parameter{
		{Name: "time_limit", Type: rules.Time, Doc: "Replaces the match's time_limit."},
		{Name: "kill_limit", Type: rules.Number, Doc: "Replaces the match's score_limit."},
	},
	Install: installMatch,
})

type matchSpec struct {
	TimeLimit  space.Ticks `rule:"time_limit" default:"0" doc:"How long the battle lasts, or 0 for no limit."`
	ScoreLimit int32       `rule:"score_limit" default:"0" doc:"The points that end it, or 0 for no limit."`
	Holder     int32       `rule:"holder" default:"-1" min:"-1" max:"63" doc:"A team that wins if time runs out, whatever the points, or -1 for none."`
}

type matchState struct {
	endsAt     space.Tick
	scoreLimit int32
}

func (m *matchState) Fields(f *sim.Fields) {
	f.Show("ends_at", &m.endsAt, sim.Watchers, sim.AsTick)
	f.Show("score_limit", &m.scoreLimit, sim.Watchers, sim.AsCount)
}

func (m *matchState) timeUp(now space.Tick) bool { return m.endsAt > 0 && now >= m.endsAt }

// TimeUp returns a function that reports whether the match's time has run out. To break ties in
// your own way, check it in a phase before PhaseScore and finish the battle there. Call TimeUp in
// Install.
func TimeUp(w *sim.World) func() bool {
	matches := sim.TableOf[matchSpec, matchState](w)
	return func() bool {
		for m := range matches.All() {
			if m.State.timeUp(w.Tick()) {
				return true
			}
		}
		return false
	}
}

// fractionOf returns how much of a limit has been reached, or 0 if there is no limit.
func fractionOf(reached, limit int64) space.Ratio {
	if limit <= 0 {
		return 0
	}
	return space.RatioOf(space.Clamp(reached, 0, limit), limit)
}

func installMatch(w *sim.World) {
	matches := sim.TableOf[matchSpec, matchState](w)
	scores := sim.TableOf[scoreSpec, scoreState](w)
	timeLimit := w.Parameter("time_limit", sim.Nobody)
	killLimit := w.Parameter("kill_limit", sim.Nobody)
	garrisonOf := byTeam(w, sim.TableOf[garrisonSpec, garrisonState](w))
	matches.OnSpawn(func(m *sim.Row[matchSpec, matchState], _ sim.Origin) {
		m.State.scoreLimit = cmp.Or(killLimit.Number, m.Spec.ScoreLimit)
		if limit := cmp.Or(timeLimit.Ticks, m.Spec.TimeLimit); limit > 0 {
			m.State.endsAt = w.Tick().After(limit)
		}
	})
	w.OnProgress(func() (progress space.Ratio) {
		for m := range matches.All() {
			progress = max(progress, fractionOf(int64(w.Tick()), int64(m.State.endsAt)))
			for s := range scores.All() {
				progress = max(progress, fractionOf(int64(s.State.points), int64(m.State.scoreLimit)))
			}
		}
		return progress
	})
	w.On(sim.PhaseScore, func() {
		var leaders visibility.Teams
		var best int32
		for s := range scores.All() {
			team := w.Party(s.ID).Team
			garrison := garrisonOf(team)
			if w.Conceded(int(team)) || garrison != nil && garrison.State.fallen {
				continue
			}
			switch {
			case s.State.points > best:
				leaders = visibility.Only(int(team))
				best = s.State.points
			case s.State.points == best:
				leaders |= visibility.Only(int(team))
			}
		}
		for m := range matches.All() {
			timeUp := m.State.timeUp(w.Tick())
			if holder := int(m.Spec.Holder); timeUp && holder >= 0 && holder < w.Teams() {
				w.Finish(holder)
			} else if timeUp || m.State.scoreLimit > 0 && best >= m.State.scoreLimit {
				w.FinishAmong(leaders)
			}
		}
	})
}
