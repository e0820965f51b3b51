package nav

import (
	"math"

	"github.com/fogline/fogline/space"
)

// Request asks for a path. It is all integers, so that a battle can save it.
type Request struct {
	From, To space.Vec
	Radius   space.Dist
	// Avoid holds obstacles for this search alone, up to the first with no radius.
	Avoid [4]space.Circle
}

// Path is the waypoints that follow a request's From. The last is To, or else the reachable point nearest to it.
type Path struct {
	Points [6]space.Vec
	Len    uint8
	// Partial says that there were too many waypoints: search again from the last.
	Partial bool
}

// Search is one search at a time, and the memory for any number.
//
// How far it has come follows from the grid, the request and Spent alone. To
// take it up elsewhere, Start it again and Run it for that much work.
type Search struct {
	grid    *Grid
	request Request
	need    uint8
	stage   stage
	spent   int
	shutIn  bool

	nodes    []node
	round    uint16
	frontier heap
	// start and goal are the open cells nearest to the request's ends, and best the closest to its To so far.
	start, goal, best int
	bestGap           int64

	// corners holds the turns of the way that was found, last first. The path has got as far as anchor.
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
	// round tells whether the node is of this search, so that none has to clear them all.
	round  uint16
	step   uint8
	closed bool
}

// NewSearch returns the memory for searches on grids of g's size.
func NewSearch(g *Grid) *Search {
	rim := 2 * (g.cells.Cols + g.cells.Rows)
	return &Search{nodes: make([]node, len(g.room)), frontier: make(heap, 0, 8*rim), corners: make([]space.Vec, 0, rim), stage: done}
}

// Start drops the search in hand for another. The grid must not change until that is done.
func (s *Search) Start(g *Grid, request Request) {
	s.grid, s.request, s.need = g, request, roomFor(request.Radius)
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

// Run goes on until the search is done or has spent about that much more work.
// One work is a cell explored, or looksPerWork cells glanced at. It overruns by one step at most.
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

// ShutIn reports whether a finished search fell short because there is hardly any open ground about its start.
func (s *Search) ShutIn() bool { return s.shutIn }

const (
	looksPerWork = 16
	// A search that runs out of cells within pocket work is shut in.
	pocket = 400
	// These are how many cells away an open one is looked for, if an end of the request is not.
	startReach, goalReach = 6, 24
	straight, diagonal    = 10, 14
)

func (s *Search) open(cell int) bool {
	return s.grid.room[cell] >= s.need && (s.request.Avoid[0].Radius == 0 || !s.avoided(cell))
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

func (s *Search) clear(a, b space.Vec) bool {
	s.spent += int((space.Abs(b.X-a.X)+space.Abs(b.Y-a.Y))/Cell) / looksPerWork
	return s.grid.walk(a, b, s.open)
}

func (s *Search) begin() {
	g := s.grid
	from := s.request.From
	to := s.request.To
	if s.clear(from, to) {
		s.add(to)
		s.stage = done
		return
	}
	// The way out of a tight spot must not lead through what makes it tight.
	s.start = s.nearestOpen(from, startReach, func(exit space.Vec) bool { return g.leads(from, exit, cornerPx) })
	if s.start < 0 {
		s.stage = done
		s.shutIn = true
		return
	}
	// Aiming beside a goal that is inside an obstacle saves exploring the whole map to learn that.
	s.goal = s.nearestOpen(to, goalReach, func(space.Vec) bool { return true })
	if s.goal < 0 {
		s.goal = g.cells.Cell(to)
	}
	s.nodes[s.start] = node{round: s.round}
	s.bestGap = math.MaxInt64
	s.stage = exploring
	s.frontier.push(0, s.start)
}

// nearestOpen returns the nearest open cell that will do, or -1. It looks in widening rings.
func (s *Search) nearestOpen(at space.Vec, reach int, willDo func(centre space.Vec) bool) int {
	cells := &s.grid.cells
	col, row := cells.Locate(at)
	nearest := -1
	gap := int64(math.MaxInt64)
	for ring := 0; ring <= reach && gap > (space.Dist(ring)*Cell-Cell/2).Squared(); ring++ {
		s.spent += 8 * ring / looksPerWork
		for y := max(row-ring, 0); y <= min(row+ring, cells.Rows-1); y++ {
			stride := 2 * ring
			if y == row-ring || y == row+ring {
				stride = 1
			}
			for x := col - ring; x <= col+ring; x += stride {
				centre := cells.Centre(x, y)
				if d := centre.Sub(at).Squared(); x >= 0 && x < cells.Cols && d < gap && s.open(y*cells.Cols+x) && willDo(centre) {
					nearest = y*cells.Cols + x
					gap = d
				}
			}
		}
	}
	return nearest
}

// steps goes round the four sides, and then the corner that follows each side.
var steps = [8]struct{ x, y int }{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}

func (s *Search) explore() {
	if len(s.frontier) == 0 {
		s.shutIn = s.spent < pocket
		s.retrace(s.best)
		return
	}
	cell := s.frontier.pop()
	cols := s.grid.cells.Cols
	here := &s.nodes[cell]
	if cell == s.goal {
		s.retrace(cell)
		return
	} else if here.closed {
		return
	}
	here.closed = true
	col := cell % cols
	row := cell / cols
	goalCol := s.goal % cols
	goalRow := s.goal / cols
	if gap := s.grid.cells.Centre(col, row).Sub(s.request.To).Squared(); gap < s.bestGap {
		s.best = cell
		s.bestGap = gap
	}

	var passable [8]bool
	for i, step := range steps {
		next := cell + step.y*cols + step.x
		cost := here.cost + straight
		if i >= 4 {
			cost = here.cost + diagonal
		}
		// No corner is cut. An open cell is never on the rim, so its neighbours exist.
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

// estimate is an eighth too high. A path may then be that much too long, and takes far less work to find.
func estimate(cols, rows int) int32 {
	x := space.Abs(int32(cols))
	y := space.Abs(int32(rows))
	return (straight*max(x, y) + (diagonal-straight)*min(x, y)) * 9 / 8
}

// retrace lists the corners of the way to end.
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
	s.spent = s.spent + length/looksPerWork
	s.anchor = s.request.From
	s.stage = straightening
}

// straighten passes over the next corner if the one after it is in a clear line.
func (s *Search) straighten() {
	last := len(s.corners) - 1
	corner := s.corners[last]
	s.corners = s.corners[:last]
	if last > 0 && s.clear(s.anchor, s.corners[last-1]) {
		return
	}
	s.add(corner)
	if last == 0 || int(s.path.Len) == len(s.path.Points) {
		s.stage = done
		s.path.Partial = last > 0
	}
}

func (s *Search) add(point space.Vec) {
	s.path.Points[s.path.Len] = point
	s.anchor = point
	s.path.Len++
}
