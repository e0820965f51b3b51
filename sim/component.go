package sim

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/internal/book"
	"github.com/fogline/fogline/sim/rules"
)

// Definition describes a component.
type Definition struct {
	// Name is the component's key in rule files and snapshots.
	Name, Doc string
	// Formerly lists the names that it had in earlier builds, which rule files and snapshots may still use.
	Formerly []string
	// Needs and Excludes name components that a kind must, or must not, have with this one.
	Needs, Excludes []string
	// Keys, Commands and Events are what the component adds to the protocol.
	// Components may share one by declaring it alike.
	Keys             []string
	Commands, Events []protocol.Signal
	// Parameters are the match parameters that it reads with World.Parameter.
	Parameters []rules.Parameter
	// Rules are what it lets behaviour trees do. It runs them itself, from World.Behaviour.
	Rules []rules.Rule
	// Statistics are those that it gives each seat in World.OnResult. Rewards and quests may name them.
	Statistics []string
	// Flown objects are sent once, without team or seat, for the client to fly.
	Flown bool
	// Anonymous objects are sent with no team or seat. Radar misses them, and
	// their own team knows of them only while it sees them.
	Anonymous bool
	// Install is called for each new or restored world, before it has any
	// objects, to look up tables and queues and to register what the component does.
	// Whatever it remembers from one tick to the next must be in a table or follow from one.
	Install func(*World)
}

// Component is a part that kinds are made of.
type Component struct {
	definition Definition
	spec       reflect.Type
	layout     *layout
	newTable   func(w *World, index int) table
}

// Define makes a component. Spec is its settings, which package rules
// describes. State is what it keeps for each object: integers, listed by a
// method Fields(*sim.Fields).
//
// A static kind may have the component only if Spec has a method Still() bool that says so.
// If Spec has a method Drives(), a kind may have it only with a body that can move.
// If Spec has a method Omits(field string) bool, a kind is sent without the shown fields that it omits.
// If Spec has a method UnseatedTeams() int, a mode whose match, team or seat has it needs that many teams without seats.
// rules.Place and World.OnVehicle describe two more such methods.
func Define[Spec, State any](definition Definition) Component {
	return Component{
		definition: definition,
		spec:       reflect.TypeFor[Spec](),
		layout:     layoutOf(listFields[State]),
		newTable:   func(w *World, index int) table { return newTable[Spec, State](w, index) },
	}
}

func listFields[T any](value *T, f *Fields) {
	if lister, can := any(value).(interface{ Fields(*Fields) }); can {
		lister.Fields(f)
	}
}

// describe checks a game's components, for the reader of its rule files.
func describe(components []Component) (described []book.Component, err error) {
	for _, c := range components {
		d := c.definition
		clashes := func(other book.Component) bool {
			return indexOfAny(append([]string{other.Name}, other.Formerly...), d.names()) >= 0 || other.Spec == c.spec
		}
		switch {
		case d.Name == "" || slices.Contains(book.KindKeys, d.Name):
			return nil, fmt.Errorf("a component cannot be named %q", d.Name)
		case indexOfAny(d.Formerly, append([]string{d.Name}, book.KindKeys...)) >= 0:
			return nil, fmt.Errorf("component %s cannot have the former names %q", d.Name, d.Formerly)
		case slices.ContainsFunc(described, clashes):
			return nil, fmt.Errorf("component %s has the name or the spec type of another", d.Name)
		case c.spec.Kind() != reflect.Struct:
			return nil, fmt.Errorf("component %s: its spec is not a struct", d.Name)
		case c.layout.err != nil:
			return nil, fmt.Errorf("component %s: %w", d.Name, c.layout.err)
		}
		described = append(described, book.Component{
			Name: d.Name, Formerly: d.Formerly, Doc: d.Doc, Needs: d.Needs, Excludes: d.Excludes, Spec: c.spec,
			Parameters: d.Parameters, Rules: d.Rules, Statistics: d.Statistics,
		})
	}
	return described, book.CheckRules(book.Rules(described))
}
