package compat

import (
	"bytes"
	"encoding/json"
	"fmt"
	"iter"
	"strings"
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

func joined[T any](items iter.Seq[T], spell func(T) string) string {
	var texts []string
	for item := range items {
		texts = append(texts, spell(item))
	}
	return strings.Join(texts, ", ")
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
