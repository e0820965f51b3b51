// Package book reads a game's rule files into checked, integer rules.
package book

import (
	"cmp"
	"reflect"
	"regexp"
	"slices"

	"github.com/fogline/fogline/sim/internal/quota"
	"github.com/fogline/fogline/sim/rules"
)

// Component is what the reader must know of a component.
type Component struct {
	Name, Doc       string
	Formerly        []string
	Needs, Excludes []string
	Spec            reflect.Type
	Parameters      []rules.Parameter
	Rules           []rules.Rule
	Statistics      []string
}

// Book is a game's rules.
type Book struct {
	Game, Title string
	TickMillis  int
	Kinds       []Kind
	Modes       []Mode
	Steps       []rules.Step
	Parameters  []rules.Parameter `json:"-"`
	// Economy is left out of what identifies the rules, so that a price changes no battle's hash.
	Economy rules.Economy `json:"-"`
}

type header struct {
	Game  string `rule:"game" doc:"The game's name, as its Go code gives it."`
	Title string `rule:"title" default:"" doc:"The name that players see."`
	Tick  string `rule:"tick" default:"32ms" doc:"The length of a tick: whole milliseconds, from 5 to 250."`
}

// maxNames bounds one section.
const maxNames = 4096

var validName = regexp.MustCompile(`^[\pL\pN_][\pL\pM\pN_ .-]{0,63}$`)

func (r *reader) checkName(at place, name string) bool {
	valid := validName.MatchString(name)
	if !valid {
		r.add(at, "the name %.70q is not 1 to 64 letters, digits, spaces, dots, hyphens and underscores", name)
	}
	return valid
}

// names numbers things in the order that they were written.
type names struct {
	list  []string
	index map[string]int
}

func (n *names) add(name string) {
	if n.index == nil {
		n.index = map[string]int{}
	}
	n.index[name] = len(n.list)
	n.list = append(n.list, name)
}

// section is the entries under one top-level key, from all files.
type section struct {
	names
	entries []entry
}

func (s *section) put(r *reader, e entry) {
	switch first, twice := s.index[e.key]; {
	case twice:
		r.add(e.place, "%s is already defined at %s", e.key, s.entries[first].place)
	case !r.checkName(e.place, e.key):
	case len(s.entries) == maxNames:
		r.add(place{e.file, 1}, "a game may have at most %d kinds, modes and maps, each", maxNames)
	default:
		s.add(e.key)
		s.entries = append(s.entries, e)
	}
}

// sources is every file's contents, sorted into sections.
type sources struct {
	header, kinds, modes, maps, behaviours, economy section
	// misnamed counts the faults in names, which leave the rest fit to be read.
	misnamed int
}

func (r *reader) gather(files []rules.File) (s sources) {
	sections := map[string]*section{"kinds": &s.kinds, "modes": &s.modes, "maps": &s.maps, "behaviours": &s.behaviours, "economy": &s.economy}
	known := []string{"game", "title", "tick", "kinds", "modes", "maps", "behaviours", "economy"}
	var tally quota.Tally
	for _, file := range files {
		if err := tally.Add(len(file.Data)); err != nil {
			r.stop(place{file.Name, 1}, "%v", err)
		}
		if r.stopped {
			break
		}
		for _, document := range r.documents(file) {
			if document.form == scalar || document.form == list {
				r.add(document.place, "a rule file holds keys such as kinds, modes and maps")
			}
			for _, top := range document.entries {
				switch into := sections[top.key]; {
				case !slices.Contains(known, top.key):
					r.add(top.place, "a rule file has no key %.70q%s", top.key, suggest(top.key, known))
				case into == nil:
					s.header.put(r, top)
				case top.value.form == scalar || top.value.form == list:
					r.add(top.place, "%s takes names, each with its definition below it", top.key)
				default:
					before := r.count
					for _, e := range top.value.entries {
						into.put(r, e)
					}
					s.misnamed += r.count - before
				}
			}
		}
	}
	return s
}

// GameName returns the game that files say they are for, or "".
func GameName(files []rules.File) string {
	s := newReader().gather(files)
	if i, named := s.header.index["game"]; named {
		return s.header.entries[i].value.text
	}
	return ""
}

func newReader() *reader { return &reader{faults: faults{known: map[rules.Fault]bool{}}} }

// Read checks all files of the named game. Its error is a rules.Faults.
func Read(game string, files []rules.File, components []Component) (*Book, error) {
	r := newReader()
	s := r.gather(files)
	// What an unreadable file would have defined is not worth reporting as missing.
	if r.count > s.misnamed || r.stopped {
		return nil, r.found
	}
	start := place{"game.yaml", 1}
	if len(s.header.entries) > 0 {
		start = s.header.entries[0].place
	}
	// They may be another game's, whose components would all seem unknown.
	if _, named := s.header.index["game"]; !named {
		r.add(start, "no file says which game these rules are for; add a line such as game: %s", game)
		return nil, r.found
	}

	b := &Book{Game: game, Parameters: Parameters(components)}
	r.header(b, &node{place: start, form: mapping, entries: s.header.entries})
	// Rules of behaviour may name kinds, and specs behaviours.
	r.renameComponents(&s.kinds, components)
	family := r.family(&s.kinds)
	b.Steps = r.behaviours(&s.behaviours, Rules(components))
	b.Kinds = family.build(components)
	b.Modes = r.modes(b, &s.modes, r.maps(b, &s.maps))
	if !slices.ContainsFunc(b.Modes, func(m Mode) bool { return !m.Hidden }) {
		r.add(start, "the game has no mode that players can choose; add one under modes")
	}
	r.economy(b, &node{place: start, form: mapping, entries: s.economy.entries}, components)
	for _, ref := range r.references {
		with := slices.IndexFunc(components, func(c Component) bool { return c.Name == ref.with })
		if kind := b.Kinds[ref.kind]; ref.with != "" && kind.Specs != nil && (with < 0 || kind.Specs[with] == nil) {
			r.add(ref.place, "%s cannot be used here: it has no %s", kind.Name, ref.with)
		} else if kind.Visible == Static && !ref.scenery {
			r.add(ref.place, "%s is static, so only a map can place it", kind.Name)
		}
	}
	if r.count > 0 {
		slices.SortStableFunc(r.found, func(a, b rules.Fault) int {
			return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
		})
		return nil, r.found
	}
	return b, nil
}

func (r *reader) header(b *Book, n *node) {
	var h header
	r.settings(n, reflect.ValueOf(&h).Elem(), "one of the files")
	if h.Game != b.Game && h.Game != "" {
		r.add(n.find("game").place, "these rules are for %.70q, not for %s", h.Game, b.Game)
	}
	b.Title = cmp.Or(h.Title, b.Game)
	r.tickMillis = 32
	if millis, ok := wholeMillis(h.Tick); ok && millis >= 5 && millis <= 250 {
		r.tickMillis = int(millis)
	} else if h.Tick != "" {
		r.add(n.find("tick").place, "tick: %.40q is not whole milliseconds from 5ms to 250ms", h.Tick)
	}
	b.TickMillis = r.tickMillis
}
