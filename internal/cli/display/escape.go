// Package display formats things for a terminal: tables, JSON, an actor's state and a team's stream.
//
// Much of what it prints comes from players or from games, such as names and panic messages. All
// of it passes through [EscapeLine] or [EscapeLines], so that none of it can control the terminal.
package display

import (
	"fmt"
	"strings"
	"unicode"
)

// EscapeLine makes text safe to print. Any character that could move the cursor, start an escape
// sequence or reorder the line is written as \uXXXX, as in JSON.
func EscapeLine(text string) string { return escapeExcept(text, "") }

// EscapeLines is like EscapeLine, but keeps line breaks and tabs.
func EscapeLines(text string) string { return escapeExcept(text, "\n\t") }

func escapeExcept(text, allowed string) string {
	var safe strings.Builder
	for _, r := range text {
		isControl := unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
		if isControl && !strings.ContainsRune(allowed, r) {
			fmt.Fprintf(&safe, `\u%04x`, r)
		} else {
			safe.WriteRune(r)
		}
	}
	return safe.String()
}
