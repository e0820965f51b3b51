package auth

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/secure/precis"

	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

// CheckName returns a name as it is shown, or refuses it. What it lets through
// cannot steer a terminal, break a log line or reverse the text around it.
func CheckName(name string) (string, error) {
	shown, err := aroundEmoji(name, precis.Nickname.String)
	switch length := utf8.RuneCountInString(shown); {
	case strings.TrimSpace(name) == "" || length > protocol.MaxNameLength:
		return "", refuse(protocol.ErrorBadName, "a name has 1 to %d characters", protocol.MaxNameLength)
	case err != nil || !utf8.ValidString(name) || strings.ContainsRune(shown, ':') || strings.Trim(accounts.NameKey(shown), " "+brailleBlank) == "":
		// A colon is how operators tell a login from a name.
		return "", refuse(protocol.ErrorBadName, "a name takes letters, digits, symbols, emoji and spaces, but no colon and nothing invisible")
	}
	return shown, nil
}

// brailleBlank is a symbol to Unicode, and a space to the eye.
const brailleBlank = "\u2800"

// salvageName keeps as much of a name as is allowed, which may be nothing.
func salvageName(name string) string {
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

// spareNames are for a player whose own choices are taken. Nobody can foresee the last.
func spareNames(id string) []string {
	return []string{"Player " + strings.ToUpper(id[:4]), "Player " + strings.ToUpper(id[len(id)-12:])}
}
