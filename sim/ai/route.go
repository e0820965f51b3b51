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
	// hemmed says that the last search found it shut in, so the next must try gaps that leave no room to spare.
	hemmed bool
	path   nav.Path
	next   uint8
	// edition is that of the chart that the path was found on.
	edition uint32
	// lingered counts the ticks of travel since it was last far from spot, whatever its goals were.
	spot     space.Vec
	lingered space.Ticks
}

const (
	// A goal that has moved less than sameGoal keeps its path.
	sameGoal = nav.Cell
	// leeway is how much nearer to an obstacle than planned a bot may stray before it needs another path.
	leeway = nav.Cell / 2
)

// GoTo sends it to within a distance of a place or, if there is no way there, as near as it can get.
// A unit with no chassis stays where it is. One that has been getting nowhere keeps its goal until it is under way.
func (b *Bot) GoTo(goal space.Vec, within space.Dist) {
	if b.handling == nil || b.dithering() {
		return
	}
	r := &b.mind.route
	radius := b.Body.Spec.Radius()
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
	r.goal = goal
	r.traveling = true
	r.path = nav.Path{}
	r.next = 0
	b.plan()
}

// dithering reports whether it has been travelling for some time without leaving one spot.
// A slow vehicle that took another goal at each decision would do nothing but turn.
func (b *Bot) dithering() bool {
	return b.Traveling() && b.mind.route.lingered > b.crew.timing.resolve
}

func (b *Bot) linger() {
	r := &b.mind.route
	r.lingered++
	if !b.near(r.spot, 4*b.Body.Spec.Radius()) {
		r.spot = b.At()
		r.lingered = 0
	}
}

// Stop ends its journey.
func (b *Bot) Stop() {
	r := &b.mind.route
	r.traveling = false
	r.searching = false
	r.bumped = false
	r.hemmed = false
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
	r.searching = r.bumped || !b.clearTo(r.goal)
	if !r.searching {
		r.path, r.next, r.edition = nav.Path{Len: 1}, 0, b.crew.charts.edition(b.Party.Team)
		r.path.Points[0] = r.goal
	}
}

func (r *route) adopt(q *question, path nav.Path) {
	// What stood in the way will move, so a path that it cut short is not the last word.
	path.Partial = path.Partial || r.bumped && path.Len > 0 && path.Points[path.Len-1] != q.To
	r.path = path
	r.next = 0
	r.edition = q.edition
	r.bumped = false
	r.hemmed = false
	// The goal may have moved on during the search.
	r.searching = !q.To.Sub(r.goal).Within(sameGoal)
}

// astray reports whether it has lost the line to its waypoint. One that is getting nowhere keeps to its path
// in every other spell: on wheels, a new path half-way through turning round can undo the turn, again and again.
func (b *Bot) astray(waypoint space.Vec) bool {
	persists := b.mind.route.lingered/b.crew.timing.resolve%2 == 1
	return !persists && !b.fits(waypoint, berth(b.Body.Spec)-leeway)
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
	r := &b.mind.route
	radius := b.Body.Spec.Radius()
	if b.near(r.goal, r.within) {
		b.Stop()
	}
	if r.next >= r.path.Len || !r.traveling {
		return r.goal, true
	}
	at = r.path.Points[r.next]
	last = r.next+1 == r.path.Len
	// A path out of a tight spot starts with a step aside, which is seldom worth turning for.
	if r.next == 0 && !last && b.near(at, radius+nav.Cell) && b.fits(r.path.Points[1], berth(b.Body.Spec)-leeway*3/2) {
		r.next++
		return b.waypoint()
	}
	switch reached, looks := b.near(at, radius), b.due(b.crew.timing.look); {
	case !last && (b.near(at, radius/2) || (reached || looks) && b.fits(r.path.Points[r.next+1], berth(b.Body.Spec)-leeway/2)):
		r.next++
	case r.searching:
	case last && reached && r.path.Partial:
		b.plan()
	case last && reached && r.edition == b.crew.charts.edition(b.Party.Team):
		b.Stop()
	case looks && (r.edition != b.crew.charts.edition(b.Party.Team) || b.astray(at)):
		b.plan()
	}
	return r.path.Points[r.next], last && !r.path.Partial
}
