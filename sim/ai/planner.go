package ai

import (
	"slices"

	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/space/nav"
)

// A planner runs the path searches of one team's bots, one after another, within a budget for each
// tick. Teams do not share a planner: the wait for a path would reveal enemy activity in the fog,
// and one team could delay another.
type planner struct {
	system *botSystem
	team   int16
	job    *searchJob
	cache  []cachedPath
	// started says that search has caught up with job. It is false for a new job and after a
	// restore.
	search  *nav.Search
	started bool
	// waiting lists this tick's bots that want a path, oldest first.
	waiting []sim.ID
	// Each tick's budget is effort for every botsPerEffort bots. bots is how many the team has.
	effort, bots int
}

const (
	botsPerEffort = 64
	cacheSize     = 8
	// A bot can reuse a cached path if passing through its position adds at most cacheDetour to the
	// path's first leg.
	cacheDetour = 256 * space.Px
	// requestCost is charged to the budget for each request, even one that the cache answers.
	requestCost = 8
)

// A searchJob is the search in progress. A snapshot stores only the query and the work spent so
// far, and a restored battle repeats that much work to reach the same point.
type searchJob struct {
	// unit is the bot that asked, and open says that its search is not finished.
	unit sim.ID
	open bool
	pathQuery
	spent int32
	// oldest is the entry of the cache to replace next.
	oldest uint8
}

// A pathQuery holds everything that determines a path. Snapshots store these fields by name.
type pathQuery struct {
	nav.Request
	// edition is the version of the team's grid.
	edition uint32
}

func (j *searchJob) Fields(f *sim.Fields) {
	f.Add("unit", &j.unit)
	f.Add("open", &j.open)
	f.Add("question", &j.pathQuery)
	f.Add("spent", &j.spent)
	f.Add("oldest", &j.oldest)
}

// A cachedPath is a recent path, which units that set out together can share.
type cachedPath struct {
	from, to space.Vec
	radius   space.Dist
	edition  uint32
	path     nav.Path
}

func (c *cachedPath) Fields(f *sim.Fields) {
	f.Add("from", &c.from)
	f.Add("to", &c.to)
	f.Add("radius", &c.radius)
	f.Add("edition", &c.edition)
	f.Add("path", &c.path)
}

func (c *cachedPath) isNear(at space.Vec) bool {
	first := c.path.Points[0]
	return at.Sub(c.from).Len()+first.Sub(at).Len() <= first.Sub(c.from).Len()+cacheDetour
}

func newPlanners(c *botSystem) []planner {
	w := c.world
	effort := 0
	for kind := range rules.Kind(w.Kinds()) {
		if spec := c.bots.SpecOf(kind); spec != nil {
			effort = max(effort, int(spec.Effort))
		}
	}
	planners := make([]planner, w.Teams())
	jobs := sim.Keep[searchJob](w, "path_search", w.Teams())
	caches := sim.Keep[cachedPath](w, "path_cache", w.Teams()*cacheSize)
	for team := range planners {
		planners[team] = planner{
			system:  c,
			team:    int16(team),
			job:     &jobs[team],
			cache:   caches[team*cacheSize:][:cacheSize],
			search:  nav.NewSearch(c.grids.scenery),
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

func (p *planner) enqueue(unit sim.ID) { p.waiting = append(p.waiting, unit) }

// runSearches spends this tick's budget on the waiting bots.
func (p *planner) runSearches() {
	j := p.job
	budget := p.effort * ((p.bots + botsPerEffort - 1) / botsPerEffort)
	// Serve the bots round robin, starting after the last one served, even if its search was
	// dropped.
	w := p.system.world
	last := slices.IndexFunc(p.waiting, func(id sim.ID) bool { return w.Rank(id) > w.Rank(j.unit) })
	j.open = j.open && slices.Contains(p.waiting, j.unit) && j.edition == p.system.grids.version(p.team)
	if j.open {
		resumed := j.unit
		budget -= p.run(budget)
		if !p.system.bots.Get(resumed).State.route.searching {
			p.waiting[slices.Index(p.waiting, resumed)] = 0
		}
	}
	for i := 0; i < len(p.waiting) && budget > 0; i++ {
		if unit := p.waiting[(max(last, 0)+i)%len(p.waiting)]; unit != 0 {
			budget -= requestCost
			if p.startJob(unit) {
				budget -= p.run(budget)
			}
			if j.open {
				break
			}
		}
	}
	p.waiting = p.waiting[:0]
}

// startJob opens a search for a bot. It returns false if the cache had a path for it instead.
func (p *planner) startJob(unit sim.ID) (opened bool) {
	b := p.system.botFor(p.system.bots.Get(unit), p.system.world.Party(unit))
	q := pathQuery{
		Request: nav.Request{From: b.At(), To: b.state.route.goal, Radius: pathRadius(b.Body.Spec)},
		edition: p.system.grids.version(p.team),
	}
	p.job.unit = unit
	if b.state.route.hemmed {
		q.Radius = max(0, q.Radius-pathTolerance*3/2)
	}
	if b.state.route.bumped {
		b.listObstacles(&q.Request)
	} else if path, found := p.findCached(&q); found {
		b.state.route.setPath(&q, path)
		return false
	}
	p.job.open = true
	p.job.pathQuery = q
	p.job.spent = 0
	p.started = false
	return true
}

// run continues the search, and returns the work that it spent.
func (p *planner) run(budget int) int {
	j := p.job
	before := int(p.job.spent)
	if !p.started {
		p.search.Start(p.system.grids.grid(p.team), j.Request)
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

// deliver gives a finished search's path to its bot, unless the search should be retried with less
// clearance.
func (p *planner) deliver() {
	j := p.job
	path := p.search.Path()
	r := &p.system.bots.Get(j.unit).State.route
	// A unit can be pushed through a gap that is too narrow for a normal path. It must be able to
	// get out again.
	if p.search.ShutIn() && !r.hemmed {
		r.hemmed = true
		return
	}
	r.setPath(&j.pathQuery, path)
	if j.Avoid[0].Radius == 0 && !p.search.ShutIn() {
		p.cache[j.oldest%cacheSize] = cachedPath{
			from:    j.From,
			to:      j.To,
			radius:  j.Radius,
			edition: j.edition,
			path:    path,
		}
		j.oldest++
	}
}

// findCached returns a recent path to the same goal whose first waypoint the bot can reach in a
// straight line.
func (p *planner) findCached(q *pathQuery) (path nav.Path, found bool) {
	for i := range p.cache {
		c := &p.cache[i]
		alike := c.edition == q.edition && c.radius == q.Radius && c.to == q.To
		// Skip partial paths: the bot may be asking because it has reached the end of that very
		// path.
		if !alike || c.path.Partial || c.path.Len == 0 || !c.isNear(q.From) {
			continue
		}
		if p.system.grids.grid(p.team).Clear(q.From, c.path.Points[0], q.Radius) {
			return c.path, true
		}
	}
	return path, false
}

// listObstacles adds the nearest visible movable bodies to a request, since the grid does not show
// them.
func (b *Bot) listObstacles(request *nav.Request) {
	avoid := request.Avoid[:0]
	gap := func(c space.Circle) int64 { return c.At.Sub(b.At()).Squared() }
	b.system.bodies.Near(space.Around(b.At(), 4*b.Body.Spec.Radius()), func(other *components.BodyRow) {
		if other == b.Body || other.Spec.Still() || b.flies(other) || !b.sees(other.ID) {
			return
		}
		circle := space.Circle{At: other.State.At, Radius: other.Spec.Radius()}
		if len(avoid) < cap(avoid) {
			avoid = append(avoid, circle)
			return
		}
		// The list is full. Each swap keeps the nearer circle, so the furthest one is dropped.
		for i := range avoid {
			if gap(circle) < gap(avoid[i]) {
				avoid[i], circle = circle, avoid[i]
			}
		}
	})
}
