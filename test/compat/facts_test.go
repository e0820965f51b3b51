package compat

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/types"
	"testing"
)

// notes gathers facts.
type notes struct{ facts []string }

func (n *notes) note(format string, args ...any) {
	n.facts = append(n.facts, fmt.Sprintf(format, args...))
}

func onlyIf(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// pointee returns what a pointer type points to, and any other type as it is.
func pointee(t types.Type) types.Type {
	if pointer, is := types.Unalias(t).(*types.Pointer); is {
		return pointer.Elem()
	}
	return t
}

type object = map[string]any

// decode keeps every digit of a number.
func decode[T any](t *testing.T, text []byte) (value T) {
	t.Helper()
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&value); err != nil {
		t.Fatalf("%v in %.300q", err, text)
	}
	return value
}
