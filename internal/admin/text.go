package admin

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strings"
	"text/tabwriter"
	"unicode"

	"github.com/goccy/go-yaml"

	"github.com/fogline/fogline/actors/node"
)

// Line makes text safe to put on a terminal: whatever could move the cursor,
// start an escape code or reorder the line is spelled out, as JSON would.
func Line(text string) string { return escape(text, "") }

// Lines is Line for text that may keep its line breaks and tabs.
func Lines(text string) string { return escape(text, "\n\t") }

func escape(text, kept string) string {
	var safe strings.Builder
	for _, r := range text {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) && !strings.ContainsRune(kept, r) {
			fmt.Fprintf(&safe, `\u%04x`, r)
		} else {
			safe.WriteRune(r)
		}
	}
	return safe.String()
}

// JSON prints a value indented. Go's encoder lets some control characters
// through, but only inside strings, where spelling them out changes nothing.
func JSON(out io.Writer, value any) error { return encode(out, value, "  ") }

// JSONLine prints a value on one line.
func JSONLine(out io.Writer, value any) error { return encode(out, value, "") }

func encode(out io.Writer, value any, indent string) error {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetIndent("", indent)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	_, err := io.WriteString(out, Lines(text.String()))
	return err
}

// Summary returns an inspection as YAML. The list of every object would scroll the rest away, so it must be asked for.
func Summary(inspection *node.Inspection, withObjects bool) (string, error) {
	var state map[string]json.RawMessage
	if inspection.State != nil {
		if err := json.Unmarshal(inspection.State, &state); err != nil {
			return "", err
		}
	}
	if !withObjects {
		delete(state, "world")
	}
	var text bytes.Buffer
	err := JSONLine(&text, struct {
		node.ActorInfo
		State map[string]json.RawMessage `json:"state,omitempty"`
	}{inspection.ActorInfo, state})
	if err != nil {
		return "", err
	}
	converted, err := yaml.JSONToYAML(text.Bytes())
	return escape(string(converted), "\n"), err
}

// A Table says how rows of one type are shown.
type Table[T any] struct {
	// Heading names the columns, with a space between.
	Heading string
	Cells   func(T) []any
}

// Format returns the heading and then one line for each row. An empty cell is a dash, except in the last column.
func (t Table[T]) Format(rows []T) []string {
	var text strings.Builder
	aligned := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	put := func(cells []string) { _, _ = fmt.Fprintln(aligned, strings.Join(cells, "\t")) } // A Builder cannot fail.
	put(strings.Fields(t.Heading))
	for _, row := range rows {
		values := t.Cells(row)
		cells := make([]string, len(values))
		for i, value := range values {
			cells[i] = Line(fmt.Sprint(value))
			if cells[i] == "" && i < len(cells)-1 {
				cells[i] = "-"
			}
		}
		put(cells)
	}
	_ = aligned.Flush()
	var lines []string
	for line := range strings.Lines(text.String()) {
		lines = append(lines, strings.TrimRight(line, " \n"))
	}
	return lines
}

var uuidTail = regexp.MustCompile(`([0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4})-[0-9a-f]{4}-[0-9a-f]{12}`)

// Brief returns the table with each UUID cut to its first half, for a screen of fixed width.
func (t Table[T]) Brief() Table[T] {
	return Table[T]{t.Heading, func(row T) []any {
		cells := t.Cells(row)
		for i, cell := range cells {
			if text, ok := cell.(string); ok {
				cells[i] = uuidTail.ReplaceAllString(text, "$1")
			}
		}
		return cells
	}}
}
