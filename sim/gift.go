package sim

import (
	"fmt"
	"slices"

	"github.com/fogline/fogline/sim/internal/book"
	"github.com/fogline/fogline/space"
)

// Gift is an object that an operator adds to a running battle.
type Gift struct {
	Kind string `json:"kind"`
	// Team and Seat may be Nobody. A seat must be in the team.
	Team int `json:"team"`
	Seat int `json:"seat"`
	// X and Y are in px.
	X int32 `json:"x"`
	Y int32 `json:"y"`
}

// CheckGift says why an object cannot be added.
func (w *World) CheckGift(g Gift) error {
	kind, known := w.rules.Kind(g.Kind)
	size := w.terrain.Bounds().Max
	teams := w.Teams()
	switch {
	case !known:
		return fmt.Errorf("%s has no kind %.70q", w.rules.book.Game, g.Kind)
	case w.rules.book.Kinds[kind].Visible == book.Static:
		return fmt.Errorf("%s is static, so only a map can place it", g.Kind)
	case slices.ContainsFunc(w.rules.book.Modes, func(m book.Mode) bool { return kind == m.Match || kind == m.Team || kind == m.Seat }):
		return fmt.Errorf("%s stands for a match, a team or a seat, so only a mode can add it", g.Kind)
	case g.Team < Nobody || g.Team >= teams:
		return fmt.Errorf("there is no team %d; they are 0 to %d", g.Team, teams-1)
	case g.Seat != Nobody && (g.Seat < 0 || g.Seat >= len(w.seats) || g.Seat%w.setup.Teams != g.Team):
		return fmt.Errorf("team %d has no seat %d", g.Team, g.Seat)
	case g.X < 0 || g.Y < 0 || g.X > size.X.Pixels() || g.Y > size.Y.Pixels():
		return fmt.Errorf("%d,%d is off the map, which is %d by %d px", g.X, g.Y, size.X.Pixels(), size.Y.Pixels())
	case w.taken.firstAbsent() >= len(w.objects):
		return fmt.Errorf("the battle is full, with %d objects", len(w.objects)-1)
	}
	return nil
}

func (w *World) give(g *Gift) {
	if w.CheckGift(*g) == nil {
		kind, _ := w.rules.Kind(g.Kind)
		at := space.Vec{X: space.Dist(g.X) * space.Px, Y: space.Dist(g.Y) * space.Px}
		w.Spawn(kind, Origin{Party: Party{int16(g.Team), int16(g.Seat)}, At: at.At(w.terrain.Height(at))})
	}
}
