package nav

import (
	"math"

	"github.com/fogline/fogline/space"
)

// Request asks for a path. It is all integers, so that a battle can save it.
type Request struct {
	From, To space.Vec
	Radius   space.Dist
	// Avoid holds extra obstacles for this search only. Fill it from the start, and leave the rest
	// with a zero radius.
	Avoid [4]space.Circle
}

// A Path lists the waypoints after a request's From. The last is To or, if that is unreachable, the
// reachable point nearest to it.
type Path struct {
	Points [6]space.Vec
	Len    uint8
	// Partial means that the path did not fit in Points. Search again from the last one.
	Partial bool
}

// A Search runs one path search at a time, and reuses its memory for the next.
//
// Its progress depends only on the grid, the request and Spent. To resume a search in a restored
// battle, Start it again and Run it for that much work.
type Search struct {
	grid    *Grid
	request Request
	needed  uint8
	stage   stage
	spent   int
	shutIn  bool

	nodes    []node
	round    uint16
	frontier heap
	// start and goal are the open cells nearest to the request's From and To. best is the explored
	// cell nearest to To, and bestDistance is its squared distance.
	start, goal, best int
	bestDistance      int64

	// corners holds the turning points of the route that was found, in reverse order. anchor is the
	// last waypoint added to path.
	corners []space.Vec
	anchor  space.Vec
	path    Path
}

type stage uint8

const (
	beginning stage = iota
	exploring
	straightening
	done
)

type node struct {
	cost int32
	// round identifies the search that last wrote the node, so that a new search need not clear
	// them all.
	round uint16
	// step is the index in steps of the move that led to this cell.
	step   uint8
	closed bool
}

// NewSearch returns a Search for grids of the same size as g.
func NewSearch(g *Grid) *Search {
	perimeter := 2 * (g.cells.Cols + g.cells.Rows)
	return &Search{
		nodes:    make([]node, len(g.clearance)),
		frontier: make(heap, 0, 8*perimeter),
		corners:  make([]space.Vec, 0, perimeter),
		stage:    done,
	}
}

// Start abandons any current search and begins a new one. The grid must not change until it is
// finished.
func (s *Search) Start(g *Grid, request Request) {
	s.grid = g
	s.request = request
	s.needed = clearanceFor(request.Radius)
	s.stage = beginning
	s.spent = 0
	s.shutIn = false
	s.path = Path{}
	s.frontier = s.frontier[:0]
	s.round++
	if s.round == 0 {
		clear(s.nodes)
		s.round++
	}
}

// Run continues the search until it is finished, or has spent about that much more work. One unit
// of work is one cell explored, or 16 cells checked along a line. Run exceeds its budget by at most
// one step.
func (s *Search) Run(work int) (finished bool) {
	for limit := s.spent + work; s.stage != done && s.spent < limit; s.spent++ {
		switch s.stage {
		case beginning:
			s.begin()
		case exploring:
			s.explore()
		default:
			s.straighten()
		}
	}
	return s.stage == done
}

// Spent returns the work done since Start.
func (s *Search) Spent() int { return s.spent }

// Path returns what a finished search found. It is empty if no open cell is within reach of the start.
func (s *Search) Path() Path { return s.path }

// ShutIn reports whether a finished search failed because its start is enclosed in a very small
// area.
func (s *Search) ShutIn() bool { return s.shutIn }

const (
	checksPerWork = 16
	// A search that runs out of cells before it has spent shutInWork counts as shut in.
	shutInWork = 400
	// If an end of the request is blocked, an open cell is looked for within this many cells.
	startReach = 6
	goalReach  = 24

	straightCost = 10
	diagonalCost = 14
)

func (s *Search) open(cell int) bool {
	return s.grid.clearance[cell] >= s.needed && (s.request.Avoid[0].Radius == 0 || !s.avoided(cell))
}

func (s *Search) avoided(cell int) bool {
	centre := s.grid.centre(cell)
	for _, c := range s.request.Avoid {
		if c.Radius > 0 && centre.Sub(c.At).Within(c.Radius+s.request.Radius) {
			return true
		}
	}
	return false
}

func (s *Search) lineIsOpen(a, b space.Vec) bool {
	s.spent += int((space.Abs(b.X-a.X)+space.Abs(b.Y-a.Y))/Cell) / checksPerWork
	return s.grid.walk(a, b, s.open)
}

func (s *Search) begin() {
	g := s.grid
	from := s.request.From
	to := s.request.To
	if s.lineIsOpen(from, to) {
		s.addWaypoint(to)
		s.stage = done
		return
	}
	// The route from a blocked start to an open cell must not cross an obstacle.
	s.start = s.nearestOpen(from, startReach, func(exit space.Vec) bool { return g.canMoveAlong(from, exit, cornerPx) })
	if s.start < 0 {
		s.stage = done
		s.shutIn = true
		return
	}
	// If the goal is inside an obstacle, aim beside it. Otherwise the search would explore the
	// whole map before giving up.
	s.goal = s.nearestOpen(to, goalReach, func(space.Vec) bool { return true })
	if s.goal < 0 {
		s.goal = g.cells.Cell(to)
	}
	s.nodes[s.start] = node{round: s.round}
	s.bestDistance = math.MaxInt64
	s.stage = exploring
	s.frontier.push(0, s.start)
}

// nearestOpen returns the nearest open cell that passes the test, or -1. It searches in widening
// rings.
func (s *Search) nearestOpen(at space.Vec, reach int, accept func(centre space.Vec) bool) int {
	cells := &s.grid.cells
	col, row := cells.Locate(at)
	nearest := -1
	nearestDistance := int64(math.MaxInt64)
	for ring := 0; ring <= reach && nearestDistance > (space.Dist(ring)*Cell-Cell/2).Squared(); ring++ {
		s.spent += 8 * ring / checksPerWork
		for y := max(row-ring, 0); y <= min(row+ring, cells.Rows-1); y++ {
			stride := 2 * ring
			if y == row-ring || y == row+ring {
				stride = 1
			}
			for x := col - ring; x <= col+ring; x += stride {
				centre := cells.Centre(x, y)
				distance := centre.Sub(at).Squared()
				if x >= 0 && x < cells.Cols && distance < nearestDistance && s.open(y*cells.Cols+x) && accept(centre) {
					nearest = y*cells.Cols + x
					nearestDistance = distance
				}
			}
		}
	}
	return nearest
}

// steps lists the four straight moves, and then the diagonal that follows each of them clockwise.
var steps = [8]struct{ x, y int }{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}

func (s *Search) explore() {
	if len(s.frontier) == 0 {
		s.shutIn = s.spent < shutInWork
		s.retrace(s.best)
		return
	}
	cell := s.frontier.pop()
	cols := s.grid.cells.Cols
	here := &s.nodes[cell]
	if cell == s.goal {
		s.retrace(cell)
		return
	}
	if here.closed {
		return
	}
	here.closed = true
	col := cell % cols
	row := cell / cols
	goalCol := s.goal % cols
	goalRow := s.goal / cols
	if distance := s.grid.cells.Centre(col, row).Sub(s.request.To).Squared(); distance < s.bestDistance {
		s.best = cell
		s.bestDistance = distance
	}

	var passable [8]bool
	for i, step := range steps {
		next := cell + step.y*cols + step.x
		cost := here.cost + straightCost
		if i >= 4 {
			cost = here.cost + diagonalCost
		}
		// A diagonal move needs both straight moves beside it to be open. An open cell is never on
		// the map's edge, so its neighbours exist.
		passable[i] = (i < 4 || passable[i-4] && passable[(i-3)%4]) && s.open(next)
		if !passable[i] {
			continue
		}
		if n := &s.nodes[next]; n.round != s.round || !n.closed && cost < n.cost {
			*n = node{cost: cost, round: s.round, step: uint8(i)}
			s.frontier.push(cost+estimate(goalCol-col-step.x, goalRow-row-step.y), next)
		}
	}
}

// estimate is the A* heuristic. It overestimates by an eighth, so a path may be that much too long,
// but takes far less work to find.
func estimate(cols, rows int) int32 {
	x := space.Abs(int32(cols))
	y := space.Abs(int32(rows))
	return (straightCost*max(x, y) + (diagonalCost-straightCost)*min(x, y)) * 9 / 8
}

// retrace follows the route back from end, and lists its corners.
func (s *Search) retrace(end int) {
	g := s.grid
	length := 0
	s.corners = s.corners[:0]
	if end == g.cells.Cell(s.request.To) {
		s.corners = append(s.corners, s.request.To)
	}
	for cell, last := end, -1; cell != s.start; length++ {
		step := int(s.nodes[cell].step)
		if step != last {
			s.corners = append(s.corners, g.centre(cell))
		}
		cell = cell - steps[step].y*g.cells.Cols - steps[step].x
		last = step
	}
	s.corners = append(s.corners, g.centre(s.start))
	s.spent += length / checksPerWork
	s.anchor = s.request.From
	s.stage = straightening
}

// straighten skips the next corner if there is a clear line to the one after it.
func (s *Search) straighten() {
	last := len(s.corners) - 1
	corner := s.corners[last]
	s.corners = s.corners[:last]
	if last > 0 && s.lineIsOpen(s.anchor, s.corners[last-1]) {
		return
	}
	s.addWaypoint(corner)
	if last == 0 || int(s.path.Len) == len(s.path.Points) {
		s.stage = done
		s.path.Partial = last > 0
	}
}

func (s *Search) addWaypoint(point space.Vec) {
	s.path.Points[s.path.Len] = point
	s.anchor = point
	s.path.Len++
}
