package wordlist

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A glyph is one character of a text that has been folded for comparison.
type glyph struct {
	// letter is in lower case, and has no accent.
	letter rune
	// source is the index, among the text's runes, of the one that it came from.
	source  int
	isUpper bool
}

// decorations are the marks that leave a letter the same to a reader. Other marks, such as the vowels of
// Indic scripts, tell words apart.
var decorations = &unicode.RangeTable{R16: []unicode.Range16{
	{Lo: 0x0300, Hi: 0x036f, Stride: 1}, {Lo: 0x0483, Hi: 0x0489, Stride: 1}, {Lo: 0x0640, Hi: 0x0640, Stride: 1},
	{Lo: 0x064b, Hi: 0x0652, Stride: 1}, {Lo: 0x1ab0, Hi: 0x1aff, Stride: 1}, {Lo: 0x1dc0, Hi: 0x1dff, Stride: 1},
	{Lo: 0x20d0, Hi: 0x20ff, Stride: 1}, {Lo: 0xfe20, Hi: 0xfe2f, Stride: 1},
}}

func isIgnored(r rune) bool {
	return r > unicode.MaxASCII &&
		unicode.In(r, decorations, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}

// plainLetters spells the letters that Unicode does not decompose.
var plainLetters = map[rune]string{
	'ß': "ss", 'æ': "ae", 'œ': "oe", 'ø': "o", 'đ': "d", 'ł': "l", 'ħ': "h", 'ı': "i", 'ς': "σ",
	'ᴀ': "a", 'ʙ': "b", 'ᴄ': "c", 'ᴅ': "d", 'ᴇ': "e", 'ꜰ': "f", 'ɢ': "g", 'ʜ': "h", 'ɪ': "i", 'ᴊ': "j", 'ᴋ': "k",
	'ʟ': "l", 'ᴍ': "m", 'ɴ': "n", 'ᴏ': "o", 'ᴘ': "p", 'ʀ': "r", 'ꜱ': "s", 'ᴛ': "t", 'ᴜ': "u", 'ᴠ': "v", 'ᴡ': "w",
	'ʏ': "y", 'ᴢ': "z",
}

// lookAlikes has the letters that a character may stand for.
var lookAlikes = map[rune]string{
	'0': "oо", '1': "il", '3': "eз", '4': "a", '5': "s", '7': "t", '8': "b", '9': "g",
	'@': "aа", '$': "s", '!': "i", '|': "il", '€': "e",
	// Cyrillic.
	'а': "a", 'в': "b", 'с': "c", 'ԁ': "d", 'е': "e", 'н': "h", 'һ': "h", 'і': "il", 'ј': "j", 'к': "k", 'м': "m",
	'о': "o", 'р': "p", 'ѕ': "s", 'т': "t", 'х': "x", 'у': "y",
	// Greek.
	'α': "a", 'β': "b", 'ε': "e", 'η': "hn", 'ι': "il", 'κ': "k", 'μ': "mu", 'ν': "nv", 'ο': "o", 'ρ': "p", 'τ': "t",
	'υ': "uy", 'χ': "x", 'ζ': "z",
	// Latin, in a Cyrillic word.
	'a': "а", 'c': "с", 'e': "е", 'k': "к", 'o': "о", 'p': "р", 'x': "х", 'y': "у",
}

// A folded text has lost its case, width, accents and invisible characters.
type folded []glyph

func fold(text []rune) folded {
	glyphs := make(folded, 0, len(text))
	for source, written := range text {
		if written <= unicode.MaxASCII {
			glyphs = append(glyphs, glyph{unicode.ToLower(written), source, unicode.IsUpper(written)})
			continue
		}
		for _, part := range norm.NFKD.String(string(written)) {
			if isIgnored(part) {
				continue
			}
			letters, isSpecial := plainLetters[unicode.ToLower(part)]
			if !isSpecial {
				letters = string(unicode.ToLower(part))
			}
			for _, letter := range letters {
				glyphs = append(glyphs, glyph{letter, source, unicode.IsUpper(part)})
			}
		}
	}
	return glyphs
}

func isLetter(r rune) bool { return unicode.IsLetter(r) || unicode.IsMark(r) }

func (f folded) isLetter(i int) bool { return i >= 0 && i < len(f) && isLetter(f[i].letter) }

// isGap reports whether the glyph at an index is neither a letter nor a digit. So is all outside the text.
func (f folded) isGap(i int) bool {
	return i < 0 || i >= len(f) || !isLetter(f[i].letter) && !unicode.IsDigit(f[i].letter)
}

// standsAlone reports whether a glyph is a word of one character, as in "s p a c e d".
func (f folded) standsAlone(i int) bool { return !f.isGap(i) && f.isGap(i-1) && f.isGap(i+1) }

// isUnspaced reports whether a letter's script puts no spaces between its words.
func isUnspaced(r rune) bool {
	return r > unicode.MaxLatin1 && unicode.In(r,
		unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar)
}

// isBoundary reports whether a word may start or end before an index. Names have few spaces, so a digit or a
// capital also divides words, as in "xXBigWordXx99".
func (f folded) isBoundary(i int) bool {
	if !f.isLetter(i-1) || !f.isLetter(i) {
		return true
	}
	before := f[i-1]
	after := f[i]
	switch {
	case before.source == after.source, unicode.IsMark(after.letter):
		return false
	case isUnspaced(before.letter), isUnspaced(after.letter):
		return true
	}
	return after.isUpper && (!before.isUpper || f.isLetter(i+1) && !f[i+1].isUpper)
}

// endOfStretch returns the index after a letter that is written three times or more from an index on, or 0.
// A double letter is left alone, because it often makes another word.
func (f folded) endOfStretch(i int) int {
	end := i
	for end < len(f) && f[end].letter == f[i].letter {
		end++
	}
	if end-i >= 3 || end-i == 2 && i > 0 && f[i-1].letter == f[i].letter {
		return end
	}
	return 0
}

// spelling returns a word as exceptions are compared: without case or width, but with its accents.
func spelling(word string) string { return strings.ToLower(norm.NFKC.String(word)) }
