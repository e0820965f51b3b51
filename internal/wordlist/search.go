package wordlist

import "slices"

// A match is the runes of a text from one index up to, but not including, another.
type match struct {
	from, to int
	level    Level
}

// A state is a walk through the trie that has read the glyphs before an index.
type state struct {
	at    node
	index int
	// literal is set once a character has matched as itself. A word of nothing but look-alikes is more likely
	// a number, or a word in another alphabet.
	literal bool
}

// A search finds the entries of a list in one text.
type search struct {
	*List
	text   []rune
	glyphs folded
	// states has the walks from one start. None is there twice, which bounds the work for any text.
	states  []state
	matches []match
}

func (l *List) find(text []rune) []match {
	if len(l.edges) == 0 {
		return nil
	}
	s := search{List: l, text: text, glyphs: fold(text)}
	for start := range s.glyphs {
		s.states = append(s.states[:0], state{at: anyRoot, index: start})
		if s.glyphs.isBoundary(start) {
			s.states = append(s.states, state{at: wordRoot, index: start})
		}
		for i := 0; i < len(s.states); i++ {
			s.noteMatch(start, s.states[i])
			s.advance(s.states[i])
		}
	}
	return s.matches
}

func (s *search) add(next state) {
	if !slices.Contains(s.states, next) {
		s.states = append(s.states, next)
	}
}

// advance adds the states that follow one.
func (s *search) advance(from state) {
	if from.index == len(s.glyphs) {
		return
	}
	s.readGlyph(from)
	afterGap := from.index
	for afterGap < len(s.glyphs) && s.glyphs.isGap(afterGap) {
		afterGap++
	}
	if next, exists := s.edges[edge{from.at, gap}]; exists {
		s.add(state{next, from.index, from.literal})
		s.add(state{next, afterGap, from.literal})
	}
	if from.at >= firstNode && s.glyphs.standsAlone(from.index-1) && s.glyphs.standsAlone(afterGap) {
		s.readGlyph(state{from.at, afterGap, from.literal})
	}
}

// readGlyph follows the next glyph as itself, and as each letter that it looks like.
func (s *search) readGlyph(from state) {
	written := s.glyphs[from.index].letter
	s.follow(from, written)
	for _, meant := range lookAlikes[written] {
		s.follow(from, meant)
	}
}

func (s *search) follow(from state, letter rune) {
	next, exists := s.edges[edge{from.at, letter}]
	if !exists {
		return
	}
	literal := from.literal || letter == s.glyphs[from.index].letter && letter != gap
	s.add(state{next, from.index + 1, literal})
	if end := s.glyphs.endOfStretch(from.index); end != 0 {
		s.add(state{next, end, literal})
	}
}

// noteMatch records the entry that a walk has reached the end of, if it has. The match is the whole word.
func (s *search) noteMatch(start int, walk state) {
	if !walk.literal {
		return
	}
	end := walk.index
	level := s.ends[ending{walk.at, true}]
	if s.glyphs.isBoundary(end) {
		level = max(level, s.ends[ending{walk.at, false}])
	}
	if level == 0 {
		return
	}
	for !s.glyphs.isBoundary(start) {
		start--
	}
	for !s.glyphs.isBoundary(end) {
		end++
	}
	found := match{from: s.glyphs[start].source, to: len(s.text), level: level}
	if end < len(s.glyphs) {
		// This takes in the accents that follow the last letter.
		found.to = max(s.glyphs[end].source, s.glyphs[end-1].source+1)
	}
	if !s.allowed[spelling(string(s.text[found.from:found.to]))] {
		s.matches = append(s.matches, found)
	}
}
