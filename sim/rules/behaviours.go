package rules

import "reflect"

// A Rule is a condition or an action that a behaviour tree can use.
type Rule struct {
	// Name is the rule's key in rule files, and Doc describes it in the generated reference.
	Name, Doc string
	// Parameters is the type of the rule's settings: a struct with the same tags as a spec.
	Parameters reflect.Type
}

// A Behaviour identifies a behaviour tree or one of its branches. Rule files give it by name, and
// zero means none. Do not store one in a component's state, because its number changes with the
// rule files.
type Behaviour int32

// A Step is one node of a behaviour tree.
type Step struct {
	// Rule names the rule to try, and Parameters points to its parameters.
	Rule       string
	Parameters any
	// Pass and Fail are the behaviours to continue with, if the rule passes or fails. They never
	// form a cycle.
	Pass, Fail Behaviour
}
