package rules

// A Parameter declares a match parameter that a component reads, such as a time limit. A mode
// offers it to players by giving it a default, and choices or a range.
type Parameter struct {
	Name, Doc string
	Type      ParameterType
	// Choices, if not empty, limits the choices that a mode may offer.
	Choices []string
	// PerTeam lets each team have its own value, as in "hard,easy".
	PerTeam bool
}

// ParameterType is the type of a parameter's value.
type ParameterType uint8

const (
	// Choice is one of a list of names.
	Choice ParameterType = iota
	// Number is a whole number, up to a million.
	Number
	// Time is whole seconds, up to 24 hours, written as 90s or 5m.
	Time
)

// String returns the type's name, as clients receive it.
func (t ParameterType) String() string { return [...]string{"choice", "number", "time"}[t] }
