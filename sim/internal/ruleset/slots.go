package ruleset

import (
	"fmt"

	"github.com/fogline/fogline/sim/internal/mapgen"
	"github.com/fogline/fogline/space"
)

// MaxSlots limits the objects of a battle, because an ID holds its slot in 16 bits.
const MaxSlots = 1 << 16

const (
	maxTeams = 64
	maxSeats = 4096
	// maxPaintedCells and maxScatterCost keep map generation to a fraction of a second.
	maxPaintedCells = 1 << 25
	maxScatterCost  = 1 << 24
)

// countSlots returns how many slots a battle of this mode needs, or why it cannot have that size.
func (m *Mode) countSlots(plan *mapgen.Plan, teams, seats int) (int, error) {
	if limit := maxTeams - int(m.Unseated); teams < 1 || teams > limit {
		return 0, fmt.Errorf("%s takes from 1 to %d teams, not %d", m.Name, limit, teams)
	}
	if seats < teams || seats > maxSeats {
		return 0, fmt.Errorf("%s takes from %d to %d seats, not %d", m.Name, teams, maxSeats, seats)
	}
	if width, height := plan.Extent(seats); max(width, height) > int64(space.MaxSide) {
		return 0, fmt.Errorf("%s with %d seats needs a map of %d px; the most is %d",
			m.Name, seats, max(width, height)/int64(space.Px), space.MaxSide.Pixels())
	}
	if cells := plan.PaintCost(seats); cells > maxPaintedCells {
		return 0, fmt.Errorf("%s with %d seats has hills and ground that cover %d cells in all; "+
			"the most is %d, so use fewer or narrower ones", m.Name, seats, cells, maxPaintedCells)
	}
	// Slot 0 stays empty, and one holds the match.
	perSeat := int64(1 + m.ObjectsPerSeat)
	slots := 2 + int64(teams) + int64(m.Unseated+m.SpareObjects) + int64(seats)*perSeat + plan.MaxObjects(seats)
	if slots > MaxSlots {
		return 0, fmt.Errorf("%s with %d seats needs room for %d objects; the most is %d",
			m.Name, seats, slots-1, MaxSlots-1)
	}
	if plan.ScatterCost(seats) > maxScatterCost {
		return 0, fmt.Errorf("%s with %d seats scatters more objects than its map has room for; "+
			"use fewer, or a larger map", m.Name, seats)
	}
	return int(slots), nil
}
