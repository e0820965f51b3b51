package ai

import (
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/space/nav"
)

// route is where a bot is going, and by which way.
type route struct {
	goal      space.Vec
	within    space.Dist
	traveling bool
	// searching says that it waits for a path. Until then it keeps to the last, or heads straight for the goal.
	searching bool
	// bumped says that the next search must go round what is near.
	bumped bool
	path   nav.Path
	next   uint8
	// edition is that of the chart that the path was found on.
	edition uint32
}

const (
	// A goal that has moved less than sameGoal keeps its path.
	sameGoal = nav.Cell
	// leeway is how much nearer to an obstacle than planned a bot may stray before it needs another path.
	leeway = nav.Cell / 2
)

// GoTo sends it to within a distance of a place or, if there is no way there, as near as it can get.
// A unit with no chassis stays where it is.
func (b *Bot) GoTo(goal space.Vec, within space.Dist) {
	if b.handling == nil {
		return
	}
	r, radius := &b.mind.route, b.Body.Spec.Radius()
	goal = b.crew.world.Terrain().Bounds().Grown(-radius - nav.Cell).Nearest(goal)
	r.within = max(within, radius)
	if b.near(goal, r.within) {
		b.Stop()
		return
	}
	if goal.Sub(r.goal).Within(sameGoal) && (r.traveling || b.atPathsEnd()) {
		return
	}
	if !r.traveling {
		b.mind.wheel = wheel{wasAt: b.At()}
	}
	r.goal, r.traveling, r.path, r.next = goal, true, nav.Path{}, 0
	b.plan()
}

// Stop ends its journey.
func (b *Bot) Stop() {
	r := &b.mind.route
	r.traveling, r.searching, r.bumped = false, false, false
}

// Traveling reports whether it is on its way somewhere.
func (b *Bot) Traveling() bool { return b.mind.route.traveling }

// atPathsEnd reports whether it stands where a whole path ends, and has learnt of no new way since.
func (b *Bot) atPathsEnd() bool {
	r := &b.mind.route
	return r.path.Len > 0 && !r.path.Partial && r.edition == b.crew.charts.edition(b.Party.Team) &&
		b.near(r.path.Points[r.path.Len-1], 2*b.Body.Spec.Radius())
}

// plan goes straight if it can, and otherwise asks the planner.
func (b *Bot) plan() {
	r := &b.mind.route
	if r.searching = r.bumped || !b.clearTo(r.goal); !r.searching {
		r.path, r.next, r.edition = nav.Path{Len: 1}, 0, b.crew.charts.edition(b.Party.Team)
		r.path.Points[0] = r.goal
	}
}

func (r *route) adopt(q *question, path nav.Path) {
	r.path, r.next, r.edition, r.bumped = path, 0, q.edition, false
	// The goal may have moved on during the search.
	r.searching = !q.To.Sub(r.goal).Within(sameGoal)
}

func (b *Bot) clearTo(at space.Vec) bool { return b.fits(at, berth(b.Body.Spec)) }

func (b *Bot) fits(at space.Vec, radius space.Dist) bool {
	if b.handling == nil || b.handling.Flies {
		return true
	}
	return b.crew.charts.grid(b.Party.Team).Clear(b.At(), b.crew.world.Terrain().Bounds().Nearest(at), radius)
}

func (b *Bot) flies(body *components.BodyRow) bool {
	handling := b.crew.chassis.Handling(body.ID)
	return handling != nil && handling.Flies
}

// waypoint returns where to head now, and whether that is the journey's end. It may end the journey.
func (b *Bot) waypoint() (at space.Vec, last bool) {
	r, radius := &b.mind.route, b.Body.Spec.Radius()
	if b.near(r.goal, r.within) {
		b.Stop()
	}
	if r.next >= r.path.Len || !r.traveling {
		return r.goal, true
	}
	at, last = r.path.Points[r.next], r.next+1 == r.path.Len
	switch reached, looks := b.near(at, radius), b.due(b.crew.timing.look); {
	case !last && (b.near(at, radius/2) || (reached || looks) && b.fits(r.path.Points[r.next+1], berth(b.Body.Spec)-leeway/2)):
		r.next++
	case r.searching:
	case last && reached && r.path.Partial:
		b.plan()
	case last && reached && r.edition == b.crew.charts.edition(b.Party.Team):
		b.Stop()
	case looks && (r.edition != b.crew.charts.edition(b.Party.Team) || !b.fits(at, berth(b.Body.Spec)-leeway)):
		b.plan()
	}
	return r.path.Points[r.next], last && !r.path.Partial
}
