package sim

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fogline/fogline/sim/rules"
)

// CheckVehicle returns why a player cannot ask for a vehicle when joining a mode, or nil if they
// can. The empty name is always allowed.
func (r *Rules) CheckVehicle(mode, vehicle string) error {
	offered := r.kindNames(r.vehicles(mode))
	switch {
	case vehicle == "" || slices.Contains(offered, vehicle):
		return nil
	case len(offered) == 0:
		return fmt.Errorf("%s has no choice of vehicle, so leave out %.70q", mode, vehicle)
	default:
		return fmt.Errorf("%s has no vehicle %.70q; choose from %s", mode, vehicle, strings.Join(offered, ", "))
	}
}

// OnVehicle registers a function that is called when a joining player asks for a vehicle. A spec of
// the mode's seat kind lists the choices with a method Vehicles() []rules.Kind, and choice is an
// index into that list. Call it in Install.
func (w *World) OnVehicle(do func(seat, choice int)) { w.onVehicle = append(w.onVehicle, do) }

// requestVehicle ignores an unknown vehicle, because the battle's rules may be older than the
// lobby's.
func (w *World) requestVehicle(seat int, vehicle string) {
	if vehicle == "" {
		return
	}
	if choice := slices.Index(w.rules.kindNames(w.rules.vehicles(w.setup.Mode)), vehicle); choice >= 0 {
		for _, do := range w.onVehicle {
			do(seat, choice)
		}
	}
}

func (r *Rules) vehicles(mode string) []rules.Kind {
	seat := r.mode(mode).Seat
	if seat < 0 {
		return nil
	}
	for _, spec := range r.parsed.Kinds[seat].Specs {
		if chooser, ok := spec.(interface{ Vehicles() []rules.Kind }); ok {
			return chooser.Vehicles()
		}
	}
	return nil
}

func (r *Rules) kindNames(kinds []rules.Kind) (names []string) {
	for _, kind := range kinds {
		names = append(names, r.parsed.Kinds[kind].Name)
	}
	return names
}
