package book

import "github.com/goccy/go-yaml/token"

const (
	maxNesting  = 16
	maxKeyBytes = 256
)

// shallow reports whether tokens are safe to parse. The parser gives each
// value a copy of all the keys above it, which takes gigabytes in a deep file,
// and its time grows with the square of the keys in a block.
func (f *faults) shallow(file string, tokens token.Tokens) bool {
	type block struct{ column, keys int }
	var open []block
	brackets := 0
	for _, t := range tokens {
		isKey := t.NextType() == token.MappingValueType
		switch {
		case t.Type == token.SequenceStartType || t.Type == token.MappingStartType:
			brackets++
		case t.Type == token.SequenceEndType || t.Type == token.MappingEndType:
			brackets = max(0, brackets-1)
		case brackets == 0 && (isKey || t.Type == token.SequenceEntryType || t.Type == token.MappingKeyType):
			current := block{column: t.Position.Column}
			for ; len(open) > 0 && open[len(open)-1].column >= current.column; open = open[:len(open)-1] {
				if last := open[len(open)-1]; last.column == current.column {
					current = last
				}
			}
			if isKey {
				current.keys++
			}
			open = append(open, current)
		}
		switch at := (place{file, t.Position.Line}); {
		case len(open)+brackets > maxNesting:
			f.add(at, "this is nested over %d deep; is a bracket left open?", maxNesting)
			return false
		case len(open) > 0 && open[len(open)-1].keys > maxNames:
			f.add(at, "over %d keys stand under one heading", maxNames)
			return false
		case isKey && len(t.Value) > maxKeyBytes:
			f.add(at, "the key %.40q… is over %d bytes long", t.Value, maxKeyBytes)
			return false
		}
	}
	return true
}
