// Package wordlist finds forbidden words in what players write. It has no clock and does no I/O.
//
// Start at [List]. Entries and texts are both folded (fold.go), and a text is then walked through a trie of
// the entries, so a search costs about the same however long the list is.
package wordlist

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MaxEntryLength bounds an entry, in characters.
const MaxEntryLength = 64

// A Level says what a word is kept out of. Each includes those before it.
type Level uint8

const (
	// Reserved words may not be in a name.
	Reserved Level = iota + 1
	// Masked words are also hidden in chat.
	Masked
	// Refused words keep their whole line from being sent.
	Refused
)

// A List is a set of entries. The zero List has none. Once built, it is safe for concurrent use.
//
// An entry matches whole words, so that "ass" is not found in "classic". A star at its start or end lets it
// match part of a word, and a space in it matches any gap, or none.
type List struct {
	edges map[edge]node
	// ends has the level of the entry that ends at a node, if one does.
	ends    map[ending]Level
	allowed map[string]bool
}

// A node of the trie stands for the start of some entries.
type node int32

const (
	// wordRoot starts the entries that match only at the start of a word, and anyRoot the others.
	wordRoot node = iota
	anyRoot
	firstNode
)

type edge struct {
	from   node
	letter rune
}

type ending struct {
	at node
	// inWord is set for an entry that more letters may follow.
	inWord bool
}

// gap is the edge between two words of an entry.
const gap = ' '

type pattern struct {
	letters            []rune
	openStart, openEnd bool
}

func parse(entry string) (p pattern, err error) {
	entry, p.openStart = strings.CutPrefix(strings.TrimSpace(entry), "*")
	entry, p.openEnd = strings.CutSuffix(entry, "*")
	if utf8.RuneCountInString(entry) > MaxEntryLength {
		return p, fmt.Errorf("has over %d characters", MaxEntryLength)
	}
	if strings.Contains(entry, "*") {
		return p, errors.New("may have a star only at its start and at its end")
	}
	var letters []rune
	for _, g := range fold([]rune(entry)) {
		letters = append(letters, g.letter)
	}
	isGap := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("-_.'’", r) }
	p.letters = []rune(strings.Join(strings.FieldsFunc(string(letters), isGap), string(gap)))
	if len(p.letters) == 0 {
		return p, errors.New("has nothing to match")
	}
	return p, nil
}

// CheckEntry says what is wrong with an entry, in words that follow it.
func CheckEntry(entry string) error {
	_, err := parse(entry)
	return err
}

// CheckException is CheckEntry for a word that is allowed.
func CheckException(word string) error {
	isOther := func(r rune) bool { return !isLetter(r) }
	if word == "" || strings.ContainsFunc(word, isOther) || utf8.RuneCountInString(word) > MaxEntryLength {
		return fmt.Errorf("is not one word of 1 to %d letters", MaxEntryLength)
	}
	return nil
}

// Add adds entries. It skips those that CheckEntry rejects.
func (l *List) Add(level Level, entries ...string) {
	if l.edges == nil {
		l.edges = map[edge]node{}
		l.ends = map[ending]Level{}
	}
	for _, entry := range entries {
		p, err := parse(entry)
		if err != nil {
			continue
		}
		at := wordRoot
		if p.openStart {
			at = anyRoot
		}
		for _, letter := range p.letters {
			next, exists := l.edges[edge{at, letter}]
			if !exists {
				next = firstNode + node(len(l.edges))
				l.edges[edge{at, letter}] = next
			}
			at = next
		}
		end := ending{at, p.openEnd}
		l.ends[end] = max(l.ends[end], level)
	}
}

// Allow adds words in which no entry is found.
func (l *List) Allow(words ...string) {
	if l.allowed == nil {
		l.allowed = map[string]bool{}
	}
	for _, word := range words {
		l.allowed[spelling(word)] = true
	}
}

// AllowsName reports whether a name has none of the words.
func (l *List) AllowsName(name string) bool { return len(l.find([]rune(name))) == 0 }

// Filter returns a line of chat with stars in place of its masked words, or false if the line is refused.
func (l *List) Filter(line string) (filtered string, allowed bool) {
	text := []rune(line)
	for _, found := range l.find(text) {
		switch found.level {
		case Refused:
			return "", false
		case Masked:
			copy(text[found.from:], slices.Repeat([]rune{'*'}, found.to-found.from))
		case Reserved:
		}
	}
	return string(text), true
}
