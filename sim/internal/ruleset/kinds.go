package ruleset

import (
	"encoding/json"
	"reflect"
	"slices"

	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// A Kind is a template for objects, with its inheritance resolved.
type Kind struct {
	Name    string
	Visible Visible
	// Base is the first kind that it extends, skipping abstract ones, or -1.
	Base rules.Kind
	// Specs has a pointer for each of the game's components, or nil where the kind lacks it.
	Specs []any
	// Traits holds the settings that clients receive, in the units of the rule files.
	Traits json.RawMessage
}

// Visible says how teams learn of the objects of a kind.
type Visible uint8

// The values of Visible, in the order of the setting's "of" tag.
const (
	InSight Visible = iota
	Remembered
	Always
	Static
)

// kindSettings are the keys of a kind that are not components. Only Visible is inherited.
type kindSettings struct {
	Extends  []string `rule:"extends" default:"" doc:"Kinds to inherit from. A later one overrides an earlier."`
	Without  []string `rule:"without" default:"" doc:"Inherited components to leave out."`
	Abstract bool     `rule:"abstract" default:"false" doc:"Only to be extended: never spawned, and free to be incomplete."`
	Visible  Visible  `rule:"visible" default:"in_sight" of:"in_sight,remembered,always,static" doc:"How teams come to know of it."`
}

// KindKeys are the keys of kindSettings. No component may have one of these names.
var KindKeys = []string{"extends", "without", "abstract", "visible"}

// A kindReader resolves inheritance between kinds. Its slices are indexed like section.entries.
type kindReader struct {
	*reader
	section  *section
	settings []kindSettings
	// merged holds each kind's own and inherited keys, once resolved.
	merged []*node
	bases  []rules.Kind
	// broken marks the kinds that are incomplete because of a reported error, in them or in an
	// ancestor.
	broken []bool
	// path holds the kinds that resolve is inside, to report cycles.
	path []string
}

func (r *reader) newKindReader(definitions *section) *kindReader {
	count := len(definitions.entries)
	kr := &kindReader{
		reader:   r,
		section:  definitions,
		settings: make([]kindSettings, count),
		merged:   make([]*node, count),
		bases:    slices.Repeat([]rules.Kind{-1}, count),
		broken:   make([]bool, count),
	}
	for i, kind := range definitions.entries {
		before := r.errorCount
		if kind.value.form == scalar || kind.value.form == list {
			r.report(kind.location, "%s takes components, as in {health: {points: 100}}", kind.key)
		}
		r.readSettings(kind.value.only(KindKeys...), reflect.ValueOf(&kr.settings[i]).Elem(), kind.key)
		kr.broken[i] = r.errorCount > before
		if !kr.settings[i].Abstract {
			r.kinds.add(kind.key)
		}
	}
	return kr
}

// overlay returns base with the keys of over added or replaced. It merges nested mappings down to
// the given depth.
func (r *reader) overlay(base, over *node, depth int) *node {
	searches := int64(len(base.entries)+len(over.entries)) * int64(1+len(over.entries))
	mergeable := depth > 0 && base.form == mapping && over.form != scalar && over.form != list
	if !mergeable || !r.spendWork(over.location, 1+searches/64) {
		return over
	}
	merged := &node{location: over.location, form: mapping, entries: slices.Clone(base.entries)}
	for _, e := range over.entries {
		if inherited := merged.find(e.key); inherited != nil {
			*inherited = entry{location: e.location, key: e.key, value: r.overlay(inherited.value, e.value, depth-1)}
		} else {
			merged.entries = append(merged.entries, e)
		}
	}
	return merged
}

// maxOverlayDepth covers a kind, its components, their settings, and the settings inside those.
const maxOverlayDepth = 4

// resolve returns a kind's own keys merged over those that it inherits.
func (kr *kindReader) resolve(i int) *node {
	if kr.merged[i] != nil {
		return kr.merged[i]
	}
	kind := kr.section.entries[i]
	merged := &node{form: mapping}
	kr.path = append(kr.path, kind.key)
	for _, name := range kr.settings[i].Extends {
		at := kind.value.find("extends").location
		if !kr.spendWork(at, int64(len(kr.path))/256) {
			break
		}
		parent, known := kr.section.index[name]
		cycleStart := slices.Index(kr.path, name)
		switch {
		case !known:
			kr.broken[i] = true
			kr.report(at, "%s extends the unknown kind %.70q%s", kind.key, name, kr.suggest(at, name, kr.section.list))
		case cycleStart >= 0:
			kr.broken[i] = true
			kr.report(at, "%s extends itself: %s", name, formatCycle(kr.path[cycleStart:]))
		default:
			merged = kr.overlay(merged, kr.resolve(parent), maxOverlayDepth)
			kr.broken[i] = kr.broken[i] || kr.broken[parent]
			if kr.bases[i] < 0 && kr.settings[parent].Abstract {
				kr.bases[i] = kr.bases[parent]
			} else if kr.bases[i] < 0 {
				kr.bases[i] = rules.Kind(kr.kinds.index[name])
			}
		}
	}
	kr.path = kr.path[:len(kr.path)-1]

	for _, name := range kr.settings[i].Without {
		if merged.find(name) == nil && !kr.broken[i] {
			kr.report(kind.value.find("without").location, "%s inherits no %.70q to leave out", kind.key, name)
		}
	}
	inherited := merged.except(kr.settings[i].Without...)
	own := kind.value.except("extends", "without", "abstract")
	kr.merged[i] = kr.overlay(inherited, own, maxOverlayDepth)
	return kr.merged[i]
}

// build reads every kind that is not abstract.
func (kr *kindReader) build(components []Component) (kinds []Kind) {
	known := slices.Clone(KindKeys)
	for _, c := range components {
		known = append(known, c.Name)
	}
	for i, written := range kr.section.entries {
		for _, e := range written.value.entries {
			if !slices.Contains(known, e.key) && kr.spendWork(e.location, 1) {
				kr.broken[i] = true
				kr.report(e.location, "there is no component %q%s", e.key, suggest(e.key, known))
			}
		}
	}
	for i, written := range kr.section.entries {
		merged := kr.resolve(i)
		switch {
		case kr.settings[i].Abstract:
		case kr.broken[i] || kr.stopped:
			// Reading a broken kind would report everything that it failed to inherit.
			kinds = append(kinds, Kind{Name: written.key})
		default:
			kind := kr.readKind(written, merged, components)
			kind.Base = kr.bases[i]
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

func (r *reader) readKind(written entry, merged *node, components []Component) Kind {
	var settings kindSettings
	r.readSettings(merged.only("visible"), reflect.ValueOf(&settings).Elem(), written.key)
	kind := Kind{Name: written.key, Visible: settings.Visible, Specs: make([]any, len(components))}
	traits := map[string]any{}
	errorsAtStart := r.errorCount
	for i, c := range components {
		given := merged.find(c.Name)
		if given == nil {
			continue
		}
		spec := reflect.New(c.Spec)
		before := r.errorCount
		kind.Specs[i] = spec.Interface()
		traits[c.Name] = r.readSettings(given.value, spec.Elem(), c.Name)
		for _, needed := range c.Needs {
			if merged.find(needed) == nil {
				r.report(written.location, "%s has %s but no %s", kind.Name, c.Name, needed)
			}
		}
		for _, excluded := range c.Excludes {
			if merged.find(excluded) != nil {
				r.report(written.location, "%s cannot have both %s and %s", kind.Name, c.Name, excluded)
			}
		}
		still, ok := spec.Interface().(interface{ Still() bool })
		if kind.Visible == Static && r.errorCount == before && (!ok || !still.Still()) {
			r.report(written.location, "%s is static, so it may never change, but its %s can", kind.Name, c.Name)
		}
	}
	if r.errorCount == errorsAtStart {
		r.checkMobility(&kind, written.location, components)
	}
	kind.Traits, _ = json.Marshal(traits) // Text, numbers, lists and maps always marshal.
	return kind
}

// checkMobility rejects a kind that has a component to drive it, but a body with no mass, which
// cannot move.
func (r *reader) checkMobility(kind *Kind, at location, components []Component) {
	fixed := slices.ContainsFunc(kind.Specs, func(spec any) bool {
		body, ok := spec.(interface {
			Outline() *space.Shape
			Still() bool
		})
		return ok && body.Still()
	})
	for i, spec := range kind.Specs {
		if _, drives := spec.(interface{ Drives() }); drives && fixed {
			r.report(at, "%s has %s, but nothing can move it; give its body a mass", kind.Name, components[i].Name)
		}
	}
}
