package rules

import "reflect"

// Rule is something that a behaviour tree can check or do.
type Rule struct {
	// Name is the rule's key in rule files.
	Name, Doc string
	// Parameters is a struct with the tags of a spec.
	Parameters reflect.Type
}

// Behaviour is a behaviour tree or a branch of one, written by name in a spec. Zero is none.
// Its number changes with the rule files, so it has no place in a state.
type Behaviour int32

// Step is the root of a Behaviour.
type Step struct {
	// Rule names the rule to try, and Parameters points to its parameters.
	Rule       string
	Parameters any
	// Pass and Fail say how to go on. No branch ever leads back to its own step.
	Pass, Fail Behaviour
}
