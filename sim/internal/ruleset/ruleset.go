// Package ruleset parses and checks a game's rule files, and converts their values to the engine's
// integer units. It also generates the JSON Schema and the reference page for those files.
//
// Start at Read. It parses YAML into nodes (yaml.go), fills structs from the nodes according to
// their tags (settings.go), and reads kinds, behaviours, maps, modes and the economy, each in a
// file of that name. It collects all mistakes instead of stopping at the first (errors.go).
package ruleset

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/fogline/fogline/sim/rules"
)

// A Component is what the reader needs to know about a sim.Component.
type Component struct {
	Name, Doc       string
	Formerly        []string
	Needs, Excludes []string
	Spec            reflect.Type
	Parameters      []rules.Parameter
	Rules           []rules.Rule
	Statistics      []string
}

// A Ruleset is a game's parsed rules.
//
// Its JSON encoding is hashed into every snapshot. When you rename an exported field of it, or of
// any type inside it, keep the old name in a json tag, or every battle's hash changes.
type Ruleset struct {
	Game, Title string
	TickMillis  int
	Kinds       []Kind
	Modes       []Mode
	Steps       []rules.Step
	Parameters  []rules.Parameter `json:"-"`
	// Economy is left out of the hash, so that changing a price changes no battle's hash.
	Economy rules.Economy `json:"-"`
	Words   rules.Words   `json:"-"`
}

// header holds the top-level settings that are not sections.
type header struct {
	Game  string `rule:"game" doc:"The game's name, as its Go code gives it."`
	Title string `rule:"title" default:"" doc:"The name that players see."`
	Tick  string `rule:"tick" default:"32ms" doc:"The length of a tick: whole milliseconds, from 5 to 250."`
}

// GameName returns the value of the files' "game" key, or "".
func GameName(files []rules.File) string {
	top := newReader().readTopLevel(files)
	if i, named := top.header.index["game"]; named {
		return top.header.entries[i].value.text
	}
	return ""
}

// Read parses and checks all rule files of the named game. Its error is a rules.Faults.
func Read(game string, files []rules.File, components []Component) (*Ruleset, error) {
	r := newReader()
	top := r.readTopLevel(files)
	// Stop if a file could not be parsed, or everything that it defines would be reported as
	// missing.
	if r.errorCount > top.nameErrors || r.stopped {
		return nil, r.found
	}
	start := location{"game.yaml", 1}
	if len(top.header.entries) > 0 {
		start = top.header.entries[0].location
	}
	// The files may be another game's, whose components would all be reported as unknown.
	if _, named := top.header.index["game"]; !named {
		r.report(start, "no file says which game these rules are for; add a line such as game: %s", game)
		return nil, r.found
	}

	set := &Ruleset{Game: game, Parameters: allParameters(components)}
	r.readHeader(set, &node{location: start, form: mapping, entries: top.header.entries})
	// Behaviours and kinds refer to each other, so the kinds' names are collected before either is
	// read.
	r.renameComponents(&top.kinds, components)
	kinds := r.newKindReader(&top.kinds)
	set.Steps = r.readBehaviours(&top.behaviours, BehaviourRules(components))
	set.Kinds = kinds.build(components)
	set.Modes = r.readModes(set, &top.modes, r.readMaps(set, &top.maps))
	if !slices.ContainsFunc(set.Modes, func(m Mode) bool { return !m.Hidden }) {
		r.report(start, "the game has no mode that players can choose; add one under modes")
	}
	r.readEconomy(set, &node{location: start, form: mapping, entries: top.economy.entries}, components)
	set.Words = r.readWords(&node{location: start, form: mapping, entries: top.words.entries})
	r.checkKindReferences(set, components)
	r.checkItemReferences(&set.Economy)
	r.checkCurrencyReferences(&set.Economy)
	if r.errorCount > 0 {
		slices.SortStableFunc(r.found, func(a, b rules.Fault) int {
			return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
		})
		return nil, r.found
	}
	return set, nil
}

// checkKindReferences checks that each kind that a setting names is allowed there.
func (r *reader) checkKindReferences(set *Ruleset, components []Component) {
	for _, ref := range r.references {
		kind := set.Kinds[ref.kind]
		required := slices.IndexFunc(components, func(c Component) bool { return c.Name == ref.with })
		switch {
		case ref.with != "" && kind.Specs != nil && (required < 0 || kind.Specs[required] == nil):
			r.report(ref.location, "%s cannot be used here: it has no %s", kind.Name, ref.with)
		case kind.Visible == Static && !ref.mayBeStatic:
			r.report(ref.location, "%s is static, so only a map can place it", kind.Name)
		}
	}
}

func (r *reader) readHeader(set *Ruleset, n *node) {
	var h header
	r.readSettings(n, reflect.ValueOf(&h).Elem(), "one of the files")
	if h.Game != set.Game && h.Game != "" {
		r.report(n.find("game").location, "these rules are for %.70q, not for %s", h.Game, set.Game)
	}
	set.Title = cmp.Or(h.Title, set.Game)
	r.tickMillis = 32
	if millis, ok := wholeMillis(h.Tick); ok && millis >= 5 && millis <= 250 {
		r.tickMillis = int(millis)
	} else if h.Tick != "" {
		r.report(n.find("tick").location, "tick: %.40q is not whole milliseconds from 5ms to 250ms", h.Tick)
	}
	set.TickMillis = r.tickMillis
}
