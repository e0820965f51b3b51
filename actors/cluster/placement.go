package cluster

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/fogline/fogline/actors/wire"
)

// fullLoad is the share of a node's cores at which it gets no new battles. Sockets need the rest.
const fullLoad = 0.5

// usualMaxCPU stands in for the limit of a node that states none.
const usualMaxCPU = 0.8

// EstimatedCost guesses a battle's cost, in microseconds per second, until it has been measured.
func EstimatedCost(seats int) int64 { return 100 * int64(seats) }

// Requirements say what a battle needs from the node that runs it.
type Requirements struct {
	Game   string // empty if it is not known
	Format int    // the format of the battle's log
	Cost   int64  // in microseconds per second
	// IsNew is set for a battle that has never run, which a busy node refuses. A busy node still takes
	// a battle that has players, because running late is better than not running.
	IsNew bool
	// CanWait is set for a battle that runs well where it is, so it goes to no node that it would overload.
	CanWait bool
	// Ending is set for a battle that is only loaded to be ended. It needs neither its game nor room.
	Ending bool
	// Exclude lists the ids of nodes that Place must not choose.
	Exclude []string
}

// Check returns why a node cannot take the battle, or nil if it can.
func (r Requirements) Check(n *wire.NodeInfo) error {
	switch {
	case n.State != wire.NodeReady:
		return fmt.Errorf("%s is %s", n.Name, n.State)
	case !slices.Contains(n.Roles, wire.RoleBattle):
		return fmt.Errorf("%s does not have the battle role", n.Name)
	case n.Format < r.Format:
		return fmt.Errorf("%s is too old to read the battle's log", n.Name)
	case r.Ending:
	case r.Game != "" && !slices.Contains(n.Games, r.Game):
		return fmt.Errorf("%s does not have the game %s", n.Name, r.Game)
	case n.Battles >= n.MaxBattles:
		return fmt.Errorf("%s is full: it runs its limit of %d battles", n.Name, n.MaxBattles)
	case (r.IsNew || r.CanWait) && n.Overloaded:
		return fmt.Errorf("%s is overloaded", n.Name)
	case r.IsNew && n.Load() >= fullLoad:
		return fmt.Errorf("%s is full: battles take %.0f%% of its cores", n.Name, 100*n.Load())
	case r.CanWait && n.MaxCPU > 0 && r.usageOf(n) >= 1:
		return fmt.Errorf("%s would be overloaded, at %.0f%% of its cores", n.Name, 100*r.usageOf(n)*n.MaxCPU)
	}
	return nil
}

// usageOf returns the share of its capacity that a node would use with the battle. It is overloaded from 1.
func (r Requirements) usageOf(n *wire.NodeInfo) float64 {
	cores := float64(n.Cost+n.OtherCost+r.Cost) / 1e6
	return cores / float64(max(n.Cores, 1)) / cmp.Or(n.MaxCPU, usualMaxCPU)
}

// prefers reports whether the node a suits the battle better than b. A battle that moves may be one of many,
// or a big one, so it goes where the most capacity would be left. A new one goes to a node of the newest format,
// because v1.0.0 puts its own rules in the place of any that it cannot load.
func (r Requirements) prefers(a, b *wire.NodeInfo) bool {
	byCount := cmp.Compare(a.Battles, b.Battles)
	switch {
	case r.IsNew:
		return cmp.Or(cmp.Compare(b.Format, a.Format), cmp.Compare(a.Load(), b.Load()), byCount) < 0
	case a.Overloaded != b.Overloaded:
		return b.Overloaded
	}
	return cmp.Or(cmp.Compare(r.usageOf(a), r.usageOf(b)), byCount) < 0
}

// A Placement chooses nodes for battles. It is a private copy of the nodes' loads, which it raises
// with each choice, so that a burst of battles between two heartbeats is spread over the nodes.
type Placement []wire.NodeInfo

// NewPlacement returns a Placement over the nodes that are not down.
func (v *View) NewPlacement() Placement {
	var p Placement
	for _, n := range v.Nodes {
		if n.State != wire.NodeDown {
			p = append(p, n.NodeInfo)
		}
	}
	return p
}

// SetBattleCounts replaces the counts from the heartbeats with fresher ones, given by node id.
func (p Placement) SetBattleCounts(counts map[string]int) {
	for i := range p {
		p[i].Battles = counts[p[i].ID]
	}
}

// Release counts one battle fewer on the node with an id.
func (p Placement) Release(id string) {
	if i := slices.IndexFunc(p, func(n wire.NodeInfo) bool { return n.ID == id }); i >= 0 {
		p[i].Battles--
	}
}

// Place adds a battle to the best node that meets its requirements, and returns that node's id.
func (p Placement) Place(required Requirements) (string, error) {
	var best *wire.NodeInfo
	var causes []string
	for i := range p {
		n := &p[i]
		if slices.Contains(required.Exclude, n.ID) {
			continue
		}
		if err := required.Check(n); err != nil {
			causes = append(causes, err.Error())
		} else if best == nil || required.prefers(n, best) {
			best = n
		}
	}
	if best == nil {
		return "", noNodeError(causes)
	}
	best.Battles++
	best.Cost += required.Cost
	return best.ID, nil
}

// moveShowsAfter is how long a battle that is sent to a node may be missing from its last heartbeat.
const moveShowsAfter = 2 * HeartbeatInterval

// RecentMoves remembers the battles that have just been sent to other nodes, so that a Placement from
// fresh heartbeats does not give their room away again. Its zero value is ready to use.
type RecentMoves struct{ moves []move }

type move struct {
	to   string
	cost int64
	at   time.Time
}

// Add notes that a battle with a cost has been sent to the node with an id.
func (r *RecentMoves) Add(to string, cost int64, now time.Time) {
	r.moves = append(r.moves, move{to: to, cost: cost, at: now})
}

// CountIn adds the cost of the moves to a new Placement.
func (r *RecentMoves) CountIn(p Placement, now time.Time) {
	r.moves = slices.DeleteFunc(r.moves, func(m move) bool { return now.Sub(m.at) > moveShowsAfter })
	for _, m := range r.moves {
		if i := slices.IndexFunc(p, func(n wire.NodeInfo) bool { return n.ID == m.to }); i >= 0 {
			p[i].Cost += m.cost
		}
	}
}

// noNodeError sums up why each node was unfit.
func noNodeError(causes []string) error {
	const maxShown = 3
	if len(causes) == 0 {
		return errors.New("there is no other node to run it")
	}
	if len(causes) > maxShown {
		causes = append(causes[:maxShown], fmt.Sprint("and ", len(causes)-maxShown, " more"))
	}
	return fmt.Errorf("no node can run it: %s", strings.Join(causes, "; "))
}
