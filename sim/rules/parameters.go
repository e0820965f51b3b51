package rules

// Parameter is a match parameter that a component reads. A mode offers it to
// players by giving it a default and its choices or range.
type Parameter struct {
	Name, Doc string
	Type      ParameterType
	// Choices, unless empty, are the only ones that a mode may offer.
	Choices []string
	// PerTeam lets each team have its own value, as in "hard,easy".
	PerTeam bool
}

// ParameterType is the sort of value that a parameter takes.
type ParameterType uint8

const (
	// Choice is one of a list of names.
	Choice ParameterType = iota
	// Number is a whole number, up to a million.
	Number
	// Time is whole seconds, up to 24 hours, written as 90s or 5m.
	Time
)

func (t ParameterType) String() string { return [...]string{"choice", "number", "time"}[t] }
