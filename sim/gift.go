package sim

import (
	"fmt"
	"slices"

	"github.com/fogline/fogline/sim/internal/ruleset"
	"github.com/fogline/fogline/space"
)

// A Gift is an object that an operator adds to a running battle, with a Give command.
type Gift struct {
	Kind string `json:"kind"`
	// Team and Seat may be Nobody. A seat must be in the team.
	Team int `json:"team"`
	Seat int `json:"seat"`
	// X and Y are in px.
	X int32 `json:"x"`
	Y int32 `json:"y"`
}

// CheckGift returns why an object cannot be added, or nil if it can.
func (w *World) CheckGift(g Gift) error {
	kind, known := w.rules.Kind(g.Kind)
	size := w.terrain.Bounds().Max
	representsMode := func(m ruleset.Mode) bool { return kind == m.Match || kind == m.Team || kind == m.Seat }
	teams := w.Teams()
	switch {
	case !known:
		return fmt.Errorf("%s has no kind %.70q", w.rules.parsed.Game, g.Kind)
	case w.rules.parsed.Kinds[kind].Visible == ruleset.Static:
		return fmt.Errorf("%s is static, so only a map can place it", g.Kind)
	case slices.ContainsFunc(w.rules.parsed.Modes, representsMode):
		return fmt.Errorf("%s stands for a match, a team or a seat, so only a mode can add it", g.Kind)
	case g.Team < Nobody || g.Team >= teams:
		return fmt.Errorf("there is no team %d; they are 0 to %d", g.Team, teams-1)
	case g.Seat != Nobody && (g.Seat < 0 || g.Seat >= len(w.seats) || w.TeamOf(g.Seat) != g.Team):
		return fmt.Errorf("team %d has no seat %d", g.Team, g.Seat)
	case g.X < 0 || g.Y < 0 || g.X > size.X.Pixels() || g.Y > size.Y.Pixels():
		return fmt.Errorf("%d,%d is off the map, which is %d by %d px", g.X, g.Y, size.X.Pixels(), size.Y.Pixels())
	case w.takenSlots.firstFree() >= len(w.objects):
		return fmt.Errorf("the battle is full, with %d objects", len(w.objects)-1)
	}
	return nil
}

func (w *World) addGift(g *Gift) {
	if w.CheckGift(*g) == nil {
		kind, _ := w.rules.Kind(g.Kind)
		at := space.Vec{X: space.Dist(g.X) * space.Px, Y: space.Dist(g.Y) * space.Px}
		w.Spawn(kind, Origin{Party: Party{int16(g.Team), int16(g.Seat)}, At: at.At(w.terrain.Height(at))})
	}
}
