package clans

import (
	"fmt"
	"strings"
	"unicode"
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
	for _, r := range shownTag {
		if !unicode.In(r, tagScripts...) {
			message := fmt.Sprintf("a tag takes only scripts in everyday use, and not %q", r)
			return "", "", protocol.Error{Code: protocol.ErrorBadName, Message: message}
		}
	}
	return shownName, shownTag, nil
}

// tagScripts are the scripts in everyday use. Others, such as Lisu, have copies of most Latin capitals, and
// Braille has a blank, with which any tag could be imitated.
var tagScripts = []*unicode.RangeTable{
	unicode.Common, unicode.Inherited, unicode.Arabic, unicode.Armenian, unicode.Bengali, unicode.Bopomofo,
	unicode.Cyrillic, unicode.Devanagari, unicode.Ethiopic, unicode.Georgian, unicode.Greek, unicode.Gujarati,
	unicode.Gurmukhi, unicode.Han, unicode.Hangul, unicode.Hebrew, unicode.Hiragana, unicode.Kannada,
	unicode.Katakana, unicode.Khmer, unicode.Lao, unicode.Latin, unicode.Malayalam, unicode.Myanmar, unicode.Oriya,
	unicode.Sinhala, unicode.Tamil, unicode.Telugu, unicode.Thaana, unicode.Thai, unicode.Tibetan,
}
