package ai

import (
	"slices"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/space/nav"
)

// planner searches for the paths of one team's bots in turn, under one budget a tick. Teams share
// nothing of it: the wait for a path would tell of searches in the fog, and let one team hold up another.
type planner struct {
	crew  *crew
	team  int16
	job   *job
	cache []cached
	// search has got as far as job says, or else has not started, in a battle that was just restored.
	search  *nav.Search
	started bool
	// waiting lists this tick's bots that want a path, oldest first.
	waiting []sim.ID
	// effort is the budget for each botsPerEffort of the bots that the team has.
	effort, bots int
}

const (
	botsPerEffort = 64
	cacheSize     = 8
	// A path is of use to a bot if going by way of that bot adds no more than cacheDetour to its first leg.
	cacheDetour = 256 * space.Px
	// startWork is what taking up a request costs, even if the cache answers it.
	startWork = 8
)

// job is the search in hand. All that is saved of it is how much work it has had, from which it can be repeated.
type job struct {
	unit sim.ID
	open bool
	question
	spent int32
	// oldest is the entry of the cache to replace next.
	oldest uint8
}

// question is all that decides a path.
type question struct {
	nav.Request
	edition uint32
}

func (j *job) Fields(f *sim.Fields) {
	f.Add("unit", &j.unit)
	f.Add("open", &j.open)
	f.Add("question", &j.question)
	f.Add("spent", &j.spent)
	f.Add("oldest", &j.oldest)
}

// cached is a recent path. Units that set out together, as a wave or on one order, share it.
type cached struct {
	from, to space.Vec
	radius   space.Dist
	edition  uint32
	path     nav.Path
}

func (c *cached) Fields(f *sim.Fields) {
	f.Add("from", &c.from)
	f.Add("to", &c.to)
	f.Add("radius", &c.radius)
	f.Add("edition", &c.edition)
	f.Add("path", &c.path)
}

func (c *cached) passes(at space.Vec) bool {
	first := c.path.Points[0]
	return at.Sub(c.from).Len()+first.Sub(at).Len() <= first.Sub(c.from).Len()+cacheDetour
}

func newPlanners(c *crew) []planner {
	w := c.world
	effort := 0
	for kind := range rules.Kind(w.Kinds()) {
		if spec := c.bots.SpecOf(kind); spec != nil {
			effort = max(effort, int(spec.Effort))
		}
	}
	planners := make([]planner, w.Teams())
	jobs := sim.Keep[job](w, "path_search", w.Teams())
	caches := sim.Keep[cached](w, "path_cache", w.Teams()*cacheSize)
	for team := range planners {
		planners[team] = planner{
			crew:    c,
			team:    int16(team),
			job:     &jobs[team],
			cache:   caches[team*cacheSize:][:cacheSize],
			search:  nav.NewSearch(c.charts.scenery),
			waiting: make([]sim.ID, 0, w.Slots()),
			effort:  effort,
		}
	}
	count := func(b *botRow, more int) {
		if team := w.Party(b.ID).Team; team != sim.Nobody {
			planners[team].bots += more
		}
	}
	c.bots.OnEnter(func(b *botRow) { count(b, 1) })
	c.bots.OnLeave(func(b *botRow) { count(b, -1) })
	return planners
}

func (p *planner) enlist(unit sim.ID) { p.waiting = append(p.waiting, unit) }

func (p *planner) work() {
	j := p.job
	budget := p.effort * ((p.bots + botsPerEffort - 1) / botsPerEffort)
	// Each has its turn after the last that had one, even if that search was dropped.
	w := p.crew.world
	last := slices.IndexFunc(p.waiting, func(id sim.ID) bool { return w.Rank(id) > w.Rank(j.unit) })
	j.open = j.open && slices.Contains(p.waiting, j.unit) && j.edition == p.crew.charts.edition(p.team)
	if j.open {
		resumed := j.unit
		budget -= p.run(budget)
		if i := slices.Index(p.waiting, resumed); !p.crew.bots.Get(resumed).State.route.searching {
			p.waiting[i] = 0
		}
	}
	for i := 0; i < len(p.waiting) && budget > 0; i++ {
		if unit := p.waiting[(max(last, 0)+i)%len(p.waiting)]; unit != 0 {
			budget -= startWork
			if p.take(unit) {
				budget -= p.run(budget)
			}
			if j.open {
				break
			}
		}
	}
	p.waiting = p.waiting[:0]
}

// take opens a job for a bot, unless the cache has a path for it.
func (p *planner) take(unit sim.ID) (opened bool) {
	b := p.crew.take(p.crew.bots.Get(unit), p.crew.world.Party(unit))
	q := question{nav.Request{From: b.At(), To: b.mind.route.goal, Radius: berth(b.Body.Spec)}, p.crew.charts.edition(p.team)}
	p.job.unit = unit
	if b.mind.route.hemmed {
		q.Radius = max(0, q.Radius-leeway*3/2)
	}
	if b.mind.route.bumped {
		b.listObstacles(&q.Request)
	} else if path, found := p.lookUp(&q); found {
		b.mind.route.adopt(&q, path)
		return false
	}
	p.job.open = true
	p.job.question = q
	p.job.spent = 0
	p.started = false
	return true
}

// run goes on with the job, and returns the work that it did.
func (p *planner) run(budget int) int {
	j := p.job
	before := int(p.job.spent)
	if !p.started {
		p.search.Start(p.crew.charts.grid(p.team), j.Request)
		p.search.Run(before)
		p.started = true
	}
	j.open = !p.search.Run(budget)
	j.spent = int32(p.search.Spent())
	if !j.open {
		p.deliver()
	}
	return int(j.spent) - before
}

// deliver hands a finished search's path to its bot, unless that is worth another try.
func (p *planner) deliver() {
	j := p.job
	path := p.search.Path()
	r := &p.crew.bots.Get(j.unit).State.route
	// A unit can be shoved through a gap that no path would take. It must be able to leave by it.
	if p.search.ShutIn() && !r.hemmed {
		r.hemmed = true
		return
	}
	r.adopt(&j.question, path)
	if j.Avoid[0].Radius == 0 && !p.search.ShutIn() {
		p.cache[j.oldest%cacheSize] = cached{j.From, j.To, j.Radius, j.edition, path}
		j.oldest++
	}
}

// lookUp returns a recent path to the same place, from a waypoint that the asker has a clear line to.
func (p *planner) lookUp(q *question) (path nav.Path, found bool) {
	for i := range p.cache {
		c := &p.cache[i]
		alike := c.edition == q.edition && c.radius == q.Radius && c.to == q.To
		// A partial path could be the very one whose end the asker has come to.
		if alike && !c.path.Partial && c.path.Len > 0 && c.passes(q.From) && p.crew.charts.grid(p.team).Clear(q.From, c.path.Points[0], q.Radius) {
			return c.path, true
		}
	}
	return path, false
}

// listObstacles has a search avoid the nearest movable bodies that the team sees, which no chart shows.
func (b *Bot) listObstacles(request *nav.Request) {
	avoid := request.Avoid[:0]
	gap := func(c space.Circle) int64 { return c.At.Sub(b.At()).Squared() }
	b.crew.bodies.Near(space.Around(b.At(), 4*b.Body.Spec.Radius()), func(other *components.BodyRow) {
		if other == b.Body || other.Spec.Still() || b.flies(other) || !b.sees(other.ID) {
			return
		}
		circle := space.Circle{At: other.State.At, Radius: other.Spec.Radius()}
		if len(avoid) < cap(avoid) {
			avoid = append(avoid, circle)
			return
		}
		// Each swap keeps the nearer, so the furthest is what is left over.
		for i := range avoid {
			if gap(circle) < gap(avoid[i]) {
				avoid[i], circle = circle, avoid[i]
			}
		}
	})
}
