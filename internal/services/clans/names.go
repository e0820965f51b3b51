package clans

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/protocol"
)

// CheckNames returns a clan's name and tag in the form in which they are shown, or rejects them. Both
// follow the rules for players' names. A tag is shown in brackets, so it may not have any of its own.
func CheckNames(name, tag string) (shownName, shownTag string, err error) {
	shownName, err = auth.CheckName(name)
	if err != nil {
		return "", "", err
	}
	shownTag, err = auth.CheckName(tag)
	length := utf8.RuneCountInString(shownTag)
	fits := length >= protocol.MinClanTagLength && length <= protocol.MaxClanTagLength
	if err != nil || !fits || strings.ContainsAny(shownTag, " []") {
		return "", "", protocol.Error{
			Code: protocol.ErrorBadName,
			Message: fmt.Sprintf("a tag has %d to %d letters, digits or symbols, but no space, colon or square bracket",
				protocol.MinClanTagLength, protocol.MaxClanTagLength),
		}
	}
	return shownName, shownTag, nil
}
