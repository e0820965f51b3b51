package sim

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/fogline/fogline/sim/internal/book"
	"github.com/fogline/fogline/sim/rules"
)

// CheckVehicle says why a player cannot ask for that vehicle on sitting down in a mode. None is always allowed.
func (r *Rules) CheckVehicle(mode, vehicle string) error {
	switch offered := r.kindNames(r.vehicles(mode)); {
	case vehicle == "" || slices.Contains(offered, vehicle):
		return nil
	case len(offered) == 0:
		return fmt.Errorf("%s has no choice of vehicle, so leave out %.70q", mode, vehicle)
	default:
		return fmt.Errorf("%s has no vehicle %.70q; choose from %s", mode, vehicle, strings.Join(offered, ", "))
	}
}

// OnVehicle registers what to do when a player sits down and asks for a vehicle. The choices are those
// of a method Vehicles() []rules.Kind on a spec of the mode's seat, and choice is an index into them. Call it in Install.
func (w *World) OnVehicle(do func(seat, choice int)) { w.onVehicle = append(w.onVehicle, do) }

// askFor passes over a vehicle that the battle's rules lack: they may be older than the lobby's.
func (w *World) askFor(seat int, vehicle string) {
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
	for _, spec := range r.book.Kinds[seat].Specs {
		if garage, is := spec.(interface{ Vehicles() []rules.Kind }); is {
			return garage.Vehicles()
		}
	}
	return nil
}

func (r *Rules) kindNames(kinds []rules.Kind) (names []string) {
	for _, kind := range kinds {
		names = append(names, r.book.Kinds[kind].Name)
	}
	return names
}

// gatherTraits adds the traits of every kind that is named in v, or in the specs of one that is.
// It passes over secret settings, or the kinds that it adds would tell what those hold.
func (r *Rules) gatherTraits(traits map[string]json.RawMessage, v reflect.Value) {
	v = reflect.Indirect(v)
	switch {
	case !v.IsValid():
	case v.Type() == reflect.TypeFor[rules.Kind]():
		if v.Int() < 0 || traits[r.book.Kinds[v.Int()].Name] != nil {
			return
		}
		kind := &r.book.Kinds[v.Int()]
		traits[kind.Name] = kind.Traits
		for _, spec := range kind.Specs {
			r.gatherTraits(traits, reflect.ValueOf(spec))
		}
	case v.Kind() == reflect.Slice:
		for i := range v.Len() {
			r.gatherTraits(traits, v.Index(i))
		}
	case v.Kind() == reflect.Struct:
		for field, value := range v.Fields() {
			if field.Tag.Get("rule") != "" && !book.Secret(field.Tag) {
				r.gatherTraits(traits, value)
			}
		}
	}
}
