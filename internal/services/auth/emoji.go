package auth

import (
	"regexp"
	"strings"
)

// The forms of emoji in Unicode's UTS #51. They hold joiners, variation selectors and tags, which are
// invisible and therefore allowed in a name only here.
const (
	// A picture is a symbol that asks to be drawn in colour or as text, or one from the blocks of emoji.
	// Whole blocks are taken, because keyboards offer new emoji before Go's Unicode tables list them.
	picture = `(?:[\p{So}‼⁉ℹ↔⤴⤵◻-◾〰〽\x{1F300}-\x{1FAFF}][\x{FE0E}\x{FE0F}]` +
		`|[☀-➿⬛⬜🈁-🉑\x{1F300}-\x{1FAFF}])`
	toned  = picture + `[\x{1F3FB}-\x{1F3FF}]?`
	joined = toned + `(?:\x{200D}` + toned + `)*`
	keycap = `[0-9#*]\x{FE0F}\x{20E3}`
	// Tags could spell any hidden text. Only the flags of England, Scotland and Wales use them: "gb" and three letters.
	taggedFlag = `\x{1F3F4}\x{E0067}\x{E0062}[\x{E0061}-\x{E007A}]{3}\x{E007F}`
)

var (
	emoji = regexp.MustCompile(taggedFlag + `|` + keycap + `|` + joined)
	// emojiOrRune splits a text without cutting an emoji, or a country's flag of two letters, in half.
	emojiOrRune = regexp.MustCompile(emoji.String() + `|[\x{1F1E6}-\x{1F1FF}]{2}|.`)
)

// convertExceptEmoji applies convert to a text, and leaves each emoji as it is.
func convertExceptEmoji(text string, convert func(string) (string, error)) (string, error) {
	// The placeholder is itself an emoji, so each one in the result has an original.
	const placeholder = "🙂"
	originals := emoji.FindAllString(text, -1)
	converted, err := convert(emoji.ReplaceAllLiteralString(text, placeholder))
	if err != nil {
		return "", err
	}
	between := strings.Split(converted, placeholder)
	for i, original := range originals {
		between[i] += original
	}
	return strings.Join(between, ""), nil
}
