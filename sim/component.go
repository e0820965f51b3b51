package sim

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/internal/ruleset"
	"github.com/fogline/fogline/sim/rules"
)

// A Definition describes a component to Define.
type Definition struct {
	// Name is the component's key in rule files and snapshots.
	Name string
	// Doc describes the component in the generated rules reference and schema.
	Doc string
	// Formerly lists the component's names in earlier builds, which rule files and snapshots may
	// still use.
	Formerly []string
	// Needs and Excludes name components that a kind must, or must not, have with this one.
	Needs, Excludes []string
	// Keys, Commands and Events are what the component adds to the client protocol. Several
	// components may share one, if they declare it identically.
	Keys             []string
	Commands, Events []protocol.Signal
	// Parameters are the match parameters that it reads with World.Parameter.
	Parameters []rules.Parameter
	// Rules are the conditions and actions that it offers to behaviour trees. The component itself
	// runs the trees, which it gets from World.Behaviour.
	Rules []rules.Rule
	// Statistics names the values that it reports for each seat in World.OnResult. Rewards and
	// quests may refer to them.
	Statistics []string
	// Flown marks projectiles. Such an object is sent once, without its team or seat, and the
	// client computes its flight.
	Flown bool
	// Anonymous objects are sent without their team or seat. Radar does not detect them, and even
	// their own team knows of them only while it sees them.
	Anonymous bool
	// Install is called for each new or restored world, before the world has any objects. It looks
	// up tables and queues, and registers the component's functions. Anything that those remember
	// between ticks must be in a Table or a Keep, or be rebuilt from one.
	Install func(*World)
}

// A Component is one piece of behaviour that kinds can list. Define creates one.
type Component struct {
	definition Definition
	spec       reflect.Type
	layout     *layout
	newTable   func(w *World, index int) anyTable
}

// Define creates a component. Spec is the struct of its settings in rule files, with the tags that
// package rules describes. State is what it stores for each object: a struct of integers and bools,
// all of which its method Fields(*sim.Fields) must list.
//
// Spec may have these methods:
//
//   - Still() bool reports that the component never changes the object. A static kind may have
//     only such components.
//   - Drives() marks a component that moves its object, so the kind's body must have a mass.
//   - Omits(field string) bool names shown fields that are not sent for this kind.
//   - UnseatedTeams() int is how many teams without seats a mode needs, if its match, team or
//     seat kind has the component.
//   - Places() []rules.Use is described at rules.Place.
//   - Vehicles() []rules.Kind is described at World.OnVehicle.
func Define[Spec, State any](definition Definition) Component {
	return Component{
		definition: definition,
		spec:       reflect.TypeFor[Spec](),
		layout:     layoutOf(listFields[State]),
		newTable:   func(w *World, index int) anyTable { return newTable[Spec, State](w, index) },
	}
}

func listFields[T any](value *T, f *Fields) {
	if lister, ok := any(value).(interface{ Fields(*Fields) }); ok {
		lister.Fields(f)
	}
}

// checkComponents validates a game's components, and returns what the rule reader needs of them.
func checkComponents(components []Component) (described []ruleset.Component, err error) {
	for _, c := range components {
		d := c.definition
		clashes := func(other ruleset.Component) bool {
			return indexOfAny(append([]string{other.Name}, other.Formerly...), d.names()) >= 0 || other.Spec == c.spec
		}
		switch {
		case d.Name == "" || slices.Contains(ruleset.KindKeys, d.Name):
			return nil, fmt.Errorf("a component cannot be named %q", d.Name)
		case indexOfAny(d.Formerly, append([]string{d.Name}, ruleset.KindKeys...)) >= 0:
			return nil, fmt.Errorf("component %s cannot have the former names %q", d.Name, d.Formerly)
		case slices.ContainsFunc(described, clashes):
			return nil, fmt.Errorf("component %s has the name or the spec type of another", d.Name)
		case c.spec.Kind() != reflect.Struct:
			return nil, fmt.Errorf("component %s: its spec is not a struct", d.Name)
		case c.layout.err != nil:
			return nil, fmt.Errorf("component %s: %w", d.Name, c.layout.err)
		}
		described = append(described, ruleset.Component{
			Name: d.Name, Formerly: d.Formerly, Doc: d.Doc, Needs: d.Needs, Excludes: d.Excludes, Spec: c.spec,
			Parameters: d.Parameters, Rules: d.Rules, Statistics: d.Statistics,
		})
	}
	return described, ruleset.CheckBehaviourRules(ruleset.BehaviourRules(described))
}
