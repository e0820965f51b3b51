package ruleset

import (
	"regexp"
	"slices"

	"github.com/fogline/fogline/sim/internal/quota"
	"github.com/fogline/fogline/sim/rules"
)

// maxNames limits the entries of one section.
const maxNames = 4096

var validName = regexp.MustCompile(`^[\pL\pN_][\pL\pM\pN_ .-]{0,63}$`)

func (r *reader) checkName(at location, name string) bool {
	valid := validName.MatchString(name)
	if !valid {
		r.report(at, "the name %.70q is not 1 to 64 letters, digits, spaces, dots, hyphens and underscores", name)
	}
	return valid
}

// A nameIndex numbers names in the order in which they were written.
type nameIndex struct {
	list  []string
	index map[string]int
}

func (n *nameIndex) add(name string) {
	if n.index == nil {
		n.index = map[string]int{}
	}
	n.index[name] = len(n.list)
	n.list = append(n.list, name)
}

// A section holds the entries under one top-level key, from all files.
type section struct {
	nameIndex
	entries []entry
}

func (s *section) put(r *reader, e entry) {
	first, duplicate := s.index[e.key]
	switch {
	case duplicate:
		r.report(e.location, "%s is already defined at %s", e.key, s.entries[first].location)
	case !r.checkName(e.location, e.key):
		// checkName has reported it.
	case len(s.entries) == maxNames:
		r.report(location{e.file, 1}, "a game may have at most %d kinds, modes and maps, each", maxNames)
	default:
		s.add(e.key)
		s.entries = append(s.entries, e)
	}
}

// topLevel holds the contents of all files, sorted into sections.
type topLevel struct {
	header, kinds, modes, maps, behaviours, economy, words section
	// nameErrors counts the errors in names. Unlike syntax errors, they do not prevent reading the
	// rest.
	nameErrors int
}

func (r *reader) readTopLevel(files []rules.File) (top topLevel) {
	var usage quota.Usage
	for _, file := range files {
		if err := usage.Add(len(file.Data)); err != nil {
			r.reportAndStop(location{file.Name, 1}, "%v", err)
		}
		if r.stopped {
			break
		}
		for _, document := range r.parseFile(file) {
			r.addDocument(&top, document)
		}
	}
	return top
}

var topLevelKeys = []string{"game", "title", "tick", "kinds", "modes", "maps", "behaviours", "economy", "words"}

// addDocument sorts the entries of one YAML document into their sections.
func (r *reader) addDocument(top *topLevel, document *node) {
	if document.form == scalar || document.form == list {
		r.report(document.location, "a rule file holds keys such as kinds, modes and maps")
	}
	sections := map[string]*section{
		"kinds":      &top.kinds,
		"modes":      &top.modes,
		"maps":       &top.maps,
		"behaviours": &top.behaviours,
		"economy":    &top.economy,
		"words":      &top.words,
	}
	for _, e := range document.entries {
		into := sections[e.key]
		switch {
		case !slices.Contains(topLevelKeys, e.key):
			r.report(e.location, "a rule file has no key %.70q%s", e.key, suggest(e.key, topLevelKeys))
		case into == nil:
			top.header.put(r, e)
		case e.value.form == scalar || e.value.form == list:
			r.report(e.location, "%s takes names, each with its definition below it", e.key)
		default:
			before := r.errorCount
			for _, definition := range e.value.entries {
				if into == &top.economy {
					r.addToEconomy(into, definition)
				} else {
					into.put(r, definition)
				}
			}
			top.nameErrors += r.errorCount - before
		}
	}
}
