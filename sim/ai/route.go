package ai

import (
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/space/nav"
)

// route is where a bot is going, and by which path. Snapshots store these fields by name.
type route struct {
	goal      space.Vec
	within    space.Dist
	traveling bool
	// searching says that it is waiting for a path. Until then it follows the old one, or heads
	// straight for the goal.
	searching bool
	// bumped says that it got stuck, so the next search must avoid the movable bodies nearby.
	bumped bool
	// hemmed says that the last search found it enclosed, so the next must allow narrower gaps.
	hemmed bool
	path   nav.Path
	// next is the index of the waypoint that it is heading for.
	next uint8
	// edition is the version of the grid on which the path was found.
	edition uint32
	// lingered counts the ticks that it has been travelling without getting far from spot, across
	// changes of goal.
	spot     space.Vec
	lingered space.Ticks
}

const (
	// A goal that has moved by less than goalTolerance keeps its path.
	goalTolerance = nav.Cell
	// pathTolerance is how much nearer to an obstacle than planned a bot may get before it needs a
	// new path.
	pathTolerance = nav.Cell / 2
)

// GoTo sends the bot to within that distance of goal, or as near as it can get if there is no path.
// It does nothing for a unit with no chassis. A bot that has been making no progress keeps its old
// goal until it is moving again.
func (b *Bot) GoTo(goal space.Vec, within space.Dist) {
	if b.handling == nil || b.isMakingNoProgress() {
		return
	}
	r := &b.state.route
	radius := b.Body.Spec.Radius()
	goal = b.system.world.Terrain().Bounds().Grown(-radius - nav.Cell).Nearest(goal)
	r.within = max(within, radius)
	if b.near(goal, r.within) {
		b.Stop()
		return
	}
	if goal.Sub(r.goal).Within(goalTolerance) && (r.traveling || b.isAtPathEnd()) {
		return
	}
	if !r.traveling {
		b.state.wheel = driveState{wasAt: b.At()}
	}
	r.goal = goal
	r.traveling = true
	r.path = nav.Path{}
	r.next = 0
	b.plan()
}

// isMakingNoProgress reports whether the bot has been travelling for a while without getting far. A
// slow vehicle that took a new goal at each decision would do nothing but turn.
func (b *Bot) isMakingNoProgress() bool {
	return b.Traveling() && b.state.route.lingered > b.system.timing.commitAfter
}

func (b *Bot) trackProgress() {
	r := &b.state.route
	r.lingered++
	if !b.near(r.spot, 4*b.Body.Spec.Radius()) {
		r.spot = b.At()
		r.lingered = 0
	}
}

// Stop cancels the bot's journey.
func (b *Bot) Stop() {
	r := &b.state.route
	r.traveling = false
	r.searching = false
	r.bumped = false
	r.hemmed = false
}

// Traveling reports whether the bot is on its way somewhere.
func (b *Bot) Traveling() bool { return b.state.route.traveling }

// isAtPathEnd reports whether the bot stands at the end of a complete path, and the grid has not
// changed since that was found.
func (b *Bot) isAtPathEnd() bool {
	r := &b.state.route
	return r.path.Len > 0 && !r.path.Partial && r.edition == b.system.grids.version(b.Party.Team) &&
		b.near(r.path.Points[r.path.Len-1], 2*b.Body.Spec.Radius())
}

// plan sets a straight path if the way is clear, and otherwise requests a search.
func (b *Bot) plan() {
	r := &b.state.route
	r.searching = r.bumped || !b.clearTo(r.goal)
	if !r.searching {
		r.path = nav.Path{Len: 1}
		r.next = 0
		r.edition = b.system.grids.version(b.Party.Team)
		r.path.Points[0] = r.goal
	}
}

func (r *route) setPath(q *pathQuery, path nav.Path) {
	// If movable bodies cut the path short, treat it as partial so that the bot searches again.
	// They may have moved by then.
	path.Partial = path.Partial || r.bumped && path.Len > 0 && path.Points[path.Len-1] != q.To
	r.path = path
	r.next = 0
	r.edition = q.edition
	r.bumped = false
	r.hemmed = false
	// The goal may have moved on during the search.
	r.searching = !q.To.Sub(r.goal).Within(goalTolerance)
}

// isOffPath reports whether the bot has lost the clear line to its waypoint. While a bot makes no
// progress, it reports false in every other period of commitAfter. Otherwise a wheeled vehicle
// could get a new path half-way through each attempt to turn round, and never finish.
func (b *Bot) isOffPath(waypoint space.Vec) bool {
	persists := b.state.route.lingered/b.system.timing.commitAfter%2 == 1
	return !persists && !b.fits(waypoint, pathRadius(b.Body.Spec)-pathTolerance)
}

func (b *Bot) clearTo(at space.Vec) bool { return b.fits(at, pathRadius(b.Body.Spec)) }

// fits reports whether a circle of that radius can go straight from the bot to at.
func (b *Bot) fits(at space.Vec, radius space.Dist) bool {
	if b.handling == nil || b.handling.Flies {
		return true
	}
	return b.system.grids.grid(b.Party.Team).Clear(b.At(), b.system.world.Terrain().Bounds().Nearest(at), radius)
}

func (b *Bot) flies(body *components.BodyRow) bool {
	handling := b.system.chassis.Handling(body.ID)
	return handling != nil && handling.Flies
}

// waypoint advances along the path, and returns the point to head for and whether it is the last.
// It stops the bot if that has arrived.
func (b *Bot) waypoint() (at space.Vec, last bool) {
	r := &b.state.route
	radius := b.Body.Spec.Radius()
	if b.near(r.goal, r.within) {
		b.Stop()
	}
	if r.next >= r.path.Len || !r.traveling {
		return r.goal, true
	}
	at = r.path.Points[r.next]
	last = r.next+1 == r.path.Len
	// A path out of a tight spot starts with a short step aside, which is seldom worth turning for.
	// Skip it if the next waypoint can be reached directly.
	tightRadius := pathRadius(b.Body.Spec) - pathTolerance*3/2
	if r.next == 0 && !last && b.near(at, radius+nav.Cell) && b.fits(r.path.Points[1], tightRadius) {
		r.next++
		return b.waypoint()
	}
	reached := b.near(at, radius)
	checkDue := b.due(b.system.timing.pathCheckEvery)
	shortcutRadius := pathRadius(b.Body.Spec) - pathTolerance/2
	switch {
	case !last && (b.near(at, radius/2) || (reached || checkDue) && b.fits(r.path.Points[r.next+1], shortcutRadius)):
		r.next++
	case r.searching:
	// A new path is already on its way.
	case last && reached && r.path.Partial:
		b.plan()
	case last && reached && r.edition == b.system.grids.version(b.Party.Team):
		b.Stop()
	case checkDue && (r.edition != b.system.grids.version(b.Party.Team) || b.isOffPath(at)):
		b.plan()
	}
	return r.path.Points[r.next], last && !r.path.Partial
}
