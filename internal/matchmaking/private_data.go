package matchmaking

import (
	"errors"
	"maps"
	"slices"
)

// A v1.0.0 lobby that takes over a battle before it has started drops its entrants' data, but keeps its parameters. So
// a key that no mode can declare marks the battles that have data, and a node can tell that it is missing.
const dataParameter = "/data"

// ErrDataLost means that a battle was created with private data, which has not reached its node.
var ErrDataLost = errors.New("an older lobby has dropped the players' private data; create the battle again")

// HasData reports whether any entrant has private data.
func (t Terms) HasData() bool {
	return slices.ContainsFunc(t.Entrants, func(entrant Entrant) bool { return entrant.Data != nil })
}

// WithDataMark returns the parameters to list for a battle that must not start without its entrants' data.
func WithDataMark(parameters map[string]string) map[string]string {
	marked := map[string]string{dataParameter: "required"}
	maps.Copy(marked, parameters)
	return marked
}

// WithoutDataMark undoes WithDataMark. It returns ErrDataLost if the mark is there and the data is not.
func WithoutDataMark(parameters map[string]string, terms Terms) (map[string]string, error) {
	if parameters[dataParameter] == "" {
		return parameters, nil
	}
	if !terms.HasData() {
		return nil, ErrDataLost
	}
	parameters = maps.Clone(parameters)
	delete(parameters, dataParameter)
	return parameters, nil
}
