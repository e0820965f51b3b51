package cluster

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fogline/fogline/actors/wire"
)

// fullLoad is the share of its cores from which a node gets no new battle. Sockets need the rest.
const fullLoad = 0.5

// EstimatedCost stands in for a battle's cost, in µs a second, until that has been measured.
func EstimatedCost(seats int) int64 { return 100 * int64(seats) }

// A Requirements is what a battle asks of a node.
type Requirements struct {
	// Game is empty if it is not known.
	Game   string
	Format int
	Cost   int64
	// IsNew battles are refused by a busy node. One that has players is better off late than stopped.
	IsNew bool
	// Ending battles are not run, so they need neither their game nor room.
	Ending bool
	// Exclude lists the ids of nodes that are out of the question.
	Exclude []string
}

// Check says why a node cannot take a battle, or returns nil.
func (need Requirements) Check(n *wire.NodeInfo) error {
	switch {
	case n.State != wire.NodeReady:
		return fmt.Errorf("%s is %s", n.Name, n.State)
	case !slices.Contains(n.Roles, wire.RoleBattle):
		return fmt.Errorf("%s does not have the battle role", n.Name)
	case n.Format < need.Format:
		return fmt.Errorf("%s is too old to read the battle's log", n.Name)
	case need.Ending:
	case need.Game != "" && !slices.Contains(n.Games, need.Game):
		return fmt.Errorf("%s does not have the game %s", n.Name, need.Game)
	case n.Battles >= n.MaxBattles:
		return fmt.Errorf("%s is full: it runs its limit of %d battles", n.Name, n.MaxBattles)
	case need.IsNew && n.Overloaded:
		return fmt.Errorf("%s is overloaded", n.Name)
	case need.IsNew && n.Load() >= fullLoad:
		return fmt.Errorf("%s is full: battles take %.0f%% of its cores", n.Name, 100*n.Load())
	}
	return nil
}

// A Placement is nodes whose loads rise as battles are placed, so that a burst between two heartbeats is spread.
type Placement []wire.NodeInfo

// NewPlacement returns the living nodes.
func (v *View) NewPlacement() (m Placement) {
	for _, n := range v.Nodes {
		if n.State != wire.NodeDown {
			m = append(m, n.NodeInfo)
		}
	}
	return m
}

// SetBattleCounts sets how many battles a node has, for one who knows better than its last heartbeat.
func (m Placement) SetBattleCounts(battlesOf map[string]int) {
	for i := range m {
		m[i].Battles = battlesOf[m[i].ID]
	}
}

// Release frees the place of a battle that has ended on a node.
func (m Placement) Release(id string) {
	if i := slices.IndexFunc(m, func(n wire.NodeInfo) bool { return n.ID == id }); i >= 0 {
		m[i].Battles--
	}
}

// Place books a battle on the least loaded node that is fit for it, and returns that node's id.
func (m Placement) Place(need Requirements) (string, error) {
	const mostCauses = 3
	var best *wire.NodeInfo
	var causes []string
	for i := range m {
		n := &m[i]
		if slices.Contains(need.Exclude, n.ID) {
			continue
		}
		if err := need.Check(n); err != nil {
			causes = append(causes, err.Error())
		} else if best == nil || cmp.Or(cmp.Compare(n.Load(), best.Load()), cmp.Compare(n.Battles, best.Battles)) < 0 {
			best = n
		}
	}
	switch {
	case best != nil:
		best.Battles++
		best.Cost += need.Cost
		return best.ID, nil
	case len(causes) == 0:
		return "", errors.New("there is no other node to run it")
	case len(causes) > mostCauses:
		causes = append(causes[:mostCauses], fmt.Sprint("and ", len(causes)-mostCauses, " more"))
	}
	return "", fmt.Errorf("no node can run it: %s", strings.Join(causes, "; "))
}
