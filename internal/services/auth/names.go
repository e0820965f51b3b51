package auth

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/secure/precis"

	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

// CheckName returns a name in the form in which it is shown, or rejects it. A name that passes
// cannot control a terminal, break a log line or reverse the text around it.
func CheckName(name string) (string, error) {
	shown, err := convertExceptEmoji(name, precis.Nickname.String)
	length := utf8.RuneCountInString(shown)
	switch {
	case strings.TrimSpace(name) == "" || length > protocol.MaxNameLength:
		return "", reject(protocol.ErrorBadName, "a name has 1 to %d characters", protocol.MaxNameLength)
	case err != nil || !utf8.ValidString(name) || strings.ContainsRune(shown, ':') || looksBlank(shown):
		// A colon is how operators tell a login from a name.
		return "", reject(protocol.ErrorBadName,
			"a name takes letters, digits, symbols, emoji and spaces, but no colon and nothing invisible")
	}
	return shown, nil
}

func looksBlank(name string) bool {
	return strings.Trim(accounts.NameKey(name), " "+brailleBlank) == ""
}

// brailleBlank is a symbol to Unicode, and a space to the eye.
const brailleBlank = "\u2800"

// sanitizeName keeps as much of a name as is allowed, which may be nothing.
func sanitizeName(name string) string {
	if shown, err := CheckName(name); err == nil {
		return shown
	}
	var kept, shown string
	for _, character := range emojiOrRune.FindAllString(strings.Join(strings.Fields(name), " "), -1) {
		if longer, err := CheckName(kept + character); err == nil {
			kept += character
			shown = longer
		}
		if utf8.RuneCountInString(kept) >= protocol.MaxNameLength {
			break
		}
	}
	return shown
}

func guestName(id string) string { return "Guest " + strings.ToUpper(id[:4]) }

// fallbackNames are for a player whose own choices are taken. The last is too random for anyone to
// have taken it first.
func fallbackNames(id string) []string {
	return []string{"Player " + strings.ToUpper(id[:4]), "Player " + strings.ToUpper(id[len(id)-12:])}
}
