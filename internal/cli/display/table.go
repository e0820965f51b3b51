package display

import (
	"fmt"
	"regexp"
	"strings"
	"text/tabwriter"
)

// A Table says how to show rows of one type.
type Table[T any] struct {
	// Heading holds the names of the columns, separated by spaces.
	Heading string
	// Cells returns a row's value for each column.
	Cells func(T) []any
}

// Format returns the heading and then one line for each row. An empty cell is shown as a dash,
// except in the last column.
func (t Table[T]) Format(rows []T) []string {
	// Writing to a strings.Builder cannot fail, so the errors below are ignored.
	var text strings.Builder
	aligned := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(aligned, strings.Join(strings.Fields(t.Heading), "\t"))
	for _, row := range rows {
		_, _ = fmt.Fprintln(aligned, strings.Join(formatCells(t.Cells(row)), "\t"))
	}
	_ = aligned.Flush()

	var lines []string
	for line := range strings.Lines(text.String()) {
		lines = append(lines, strings.TrimRight(line, " \n"))
	}
	return lines
}

func formatCells(values []any) []string {
	cells := make([]string, len(values))
	for i, value := range values {
		cells[i] = EscapeLine(fmt.Sprint(value))
		if cells[i] == "" && i < len(cells)-1 {
			cells[i] = "-"
		}
	}
	return cells
}

// uuidPattern matches a UUID, and captures its first half.
var uuidPattern = regexp.MustCompile(`([0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4})-[0-9a-f]{4}-[0-9a-f]{12}`)

// WithShortIDs returns the table with each UUID cut to its first half, for a narrow screen.
func (t Table[T]) WithShortIDs() Table[T] {
	return Table[T]{Heading: t.Heading, Cells: func(row T) []any {
		cells := t.Cells(row)
		for i, cell := range cells {
			if text, ok := cell.(string); ok {
				cells[i] = uuidPattern.ReplaceAllString(text, "$1")
			}
		}
		return cells
	}}
}
