package display

import (
	"bytes"
	"encoding/json"
	"io"
	"strings"

	"github.com/fogline/fogline/actors/wire"
)

// JSON prints a value as indented JSON.
func JSON(out io.Writer, value any) error { return writeJSON(out, value, "  ") }

// JSONLine prints a value as JSON on one line.
func JSONLine(out io.Writer, value any) error { return writeJSON(out, value, "") }

func writeJSON(out io.Writer, value any, indent string) error {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetIndent("", indent)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	// Go's encoder lets some control characters through. They occur only inside strings, where
	// escaping them does not change the value.
	_, err := io.WriteString(out, EscapeLines(text.String()))
	return err
}

// InspectionYAML returns an actor's state as YAML. It leaves out the list of objects unless
// withObjects is set, because that list would scroll everything else off the screen.
func InspectionYAML(inspection *wire.Inspection, withObjects bool) (string, error) {
	var state map[string]json.RawMessage
	if inspection.State != nil {
		if err := json.Unmarshal(inspection.State, &state); err != nil {
			return "", err
		}
	}
	if !withObjects {
		delete(state, "world")
	}
	shown := struct {
		wire.ActorInfo
		State map[string]json.RawMessage `json:"state,omitempty"`
	}{inspection.ActorInfo, state}
	var text bytes.Buffer
	if err := JSONLine(&text, shown); err != nil {
		return "", err
	}
	converted, err := jsonToYAML(text.Bytes())
	return escapeExcept(string(converted), "\n"), err
}
