package compat

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/types"
	"testing"
)

// A factList collects the lines of a record.
type factList struct{ lines []string }

func (facts *factList) add(format string, args ...any) {
	facts.lines = append(facts.lines, fmt.Sprintf(format, args...))
}

// onlyIf returns text if the condition is true, and otherwise "".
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

// lookUp returns the value that a path of keys leads to in decoded JSON, or nil.
func lookUp(value any, keys ...string) any {
	for _, key := range keys {
		inner, _ := value.(object)
		value = inner[key]
	}
	return value
}

// An object is a decoded JSON object.
type object = map[string]any

// decode parses JSON. It keeps numbers as text, so that large ones lose no digit.
func decode[T any](t *testing.T, text []byte) (value T) {
	t.Helper()
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&value); err != nil {
		t.Fatalf("%v in %.300q", err, text)
	}
	return value
}
