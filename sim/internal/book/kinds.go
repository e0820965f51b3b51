package book

import (
	"encoding/json"
	"reflect"
	"slices"

	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// Kind is a kind of object with everything that it inherits.
type Kind struct {
	Name    string
	Visible Visible
	// Base is the first kind that it extends, looking through abstract ones, or -1.
	Base rules.Kind
	// Specs has a pointer for each of the game's components, or nil where the kind lacks it.
	Specs  []any
	Traits json.RawMessage
}

// Visible is how teams come to know of a kind.
type Visible uint8

// The choices of Visible.
const (
	InSight Visible = iota
	Remembered
	Always
	Static
)

// kindSettings are the keys of a kind that are not components. Visible alone is inherited.
type kindSettings struct {
	Extends  []string `rule:"extends" default:"" doc:"Kinds to inherit from. A later one overrides an earlier."`
	Without  []string `rule:"without" default:"" doc:"Inherited components to leave out."`
	Abstract bool     `rule:"abstract" default:"false" doc:"Only to be extended: never spawned, and free to be incomplete."`
	Visible  Visible  `rule:"visible" default:"in_sight" of:"in_sight,remembered,always,static" doc:"How teams come to know of it."`
}

// KindKeys are the names that no component may take.
var KindKeys = []string{"extends", "without", "abstract", "visible"}

// family resolves inheritance.
type family struct {
	*reader
	written  *section
	settings []kindSettings
	// merged holds each kind's own and inherited keys, once resolved.
	merged []*node
	bases  []rules.Kind
	// broken kinds lack something through a fault that has been reported, in them or an ancestor.
	broken []bool
	path   []string
}

func (r *reader) family(written *section) *family {
	count := len(written.entries)
	f := &family{reader: r, written: written, settings: make([]kindSettings, count), merged: make([]*node, count), bases: slices.Repeat([]rules.Kind{-1}, count), broken: make([]bool, count)}
	for i, kind := range written.entries {
		before := r.count
		if kind.value.form == scalar || kind.value.form == list {
			r.add(kind.place, "%s takes components, as in {health: {points: 100}}", kind.key)
		}
		r.settings(kind.value.only(KindKeys...), reflect.ValueOf(&f.settings[i]).Elem(), kind.key)
		f.broken[i] = r.count > before
		if !f.settings[i].Abstract {
			r.kinds.add(kind.key)
		}
	}
	return f
}

// only returns a mapping of the given keys.
func (n *node) only(keys ...string) *node {
	return n.where(func(key string) bool { return slices.Contains(keys, key) })
}

// except returns a mapping of all other keys.
func (n *node) except(keys ...string) *node {
	return n.where(func(key string) bool { return !slices.Contains(keys, key) })
}

func (n *node) where(keep func(key string) bool) *node {
	kept := slices.DeleteFunc(slices.Clone(n.entries), func(e entry) bool { return !keep(e.key) })
	return &node{place: n.place, form: mapping, entries: kept}
}

// overlaid returns base with over's keys, going depth mappings down.
func (r *reader) overlaid(base, over *node, depth int) *node {
	searches := int64(len(base.entries)+len(over.entries)) * int64(1+len(over.entries))
	if depth == 0 || base.form != mapping || over.form == scalar || over.form == list || !r.afford(over.place, 1+searches/64) {
		return over
	}
	merged := &node{place: over.place, form: mapping, entries: slices.Clone(base.entries)}
	for _, e := range over.entries {
		if inherited := merged.find(e.key); inherited != nil {
			*inherited = entry{e.place, e.key, r.overlaid(inherited.value, e.value, depth-1)}
		} else {
			merged.entries = append(merged.entries, e)
		}
	}
	return merged
}

// maxDepth is a kind, its components and their settings, and settings within those.
const maxDepth = 4

func (f *family) resolve(i int) *node {
	if f.merged[i] != nil {
		return f.merged[i]
	}
	kind := f.written.entries[i]
	merged := &node{form: mapping}
	f.path = append(f.path, kind.key)
	for _, name := range f.settings[i].Extends {
		at := kind.value.find("extends").place
		if parent, known := f.written.index[name]; !f.afford(at, int64(len(f.path))/256) {
			break
		} else if !known {
			f.broken[i] = true
			f.add(at, "%s extends the unknown kind %.70q%s", kind.key, name, f.suggest(at, name, f.written.list))
		} else if start := slices.Index(f.path, name); start >= 0 {
			f.broken[i] = true
			f.add(at, "%s extends itself: %s", name, spellLoop(f.path[start:]))
		} else {
			merged = f.overlaid(merged, f.resolve(parent), maxDepth)
			f.broken[i] = f.broken[i] || f.broken[parent]
			if f.bases[i] < 0 && f.settings[parent].Abstract {
				f.bases[i] = f.bases[parent]
			} else if f.bases[i] < 0 {
				f.bases[i] = rules.Kind(f.kinds.index[name])
			}
		}
	}
	f.path = f.path[:len(f.path)-1]

	for _, name := range f.settings[i].Without {
		if merged.find(name) == nil && !f.broken[i] {
			f.add(kind.value.find("without").place, "%s inherits no %.70q to leave out", kind.key, name)
		}
	}
	f.merged[i] = f.overlaid(merged.except(f.settings[i].Without...), kind.value.except("extends", "without", "abstract"), maxDepth)
	return f.merged[i]
}

// build reads every kind that can be spawned.
func (f *family) build(components []Component) (kinds []Kind) {
	known := slices.Clone(KindKeys)
	for _, c := range components {
		known = append(known, c.Name)
	}
	for i, written := range f.written.entries {
		for _, e := range written.value.entries {
			if !slices.Contains(known, e.key) && f.afford(e.place, 1) {
				f.broken[i] = true
				f.add(e.place, "there is no component %q%s", e.key, suggest(e.key, known))
			}
		}
	}
	for i, written := range f.written.entries {
		// A broken kind would be blamed for all that it failed to get.
		if merged := f.resolve(i); !f.settings[i].Abstract && (f.broken[i] || f.stopped) {
			kinds = append(kinds, Kind{Name: written.key})
		} else if !f.settings[i].Abstract {
			kind := f.kind(written, merged, components)
			kind.Base = f.bases[i]
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

func (r *reader) kind(written entry, merged *node, components []Component) Kind {
	var settings kindSettings
	r.settings(merged.only("visible"), reflect.ValueOf(&settings).Elem(), written.key)
	kind := Kind{Name: written.key, Visible: settings.Visible, Specs: make([]any, len(components))}
	traits := map[string]any{}
	sound := r.count
	for i, c := range components {
		given := merged.find(c.Name)
		if given == nil {
			continue
		}
		spec := reflect.New(c.Spec)
		before := r.count
		kind.Specs[i], traits[c.Name] = spec.Interface(), r.settings(given.value, spec.Elem(), c.Name)
		for _, needed := range c.Needs {
			if merged.find(needed) == nil {
				r.add(written.place, "%s has %s but no %s", kind.Name, c.Name, needed)
			}
		}
		for _, excluded := range c.Excludes {
			if merged.find(excluded) != nil {
				r.add(written.place, "%s cannot have both %s and %s", kind.Name, c.Name, excluded)
			}
		}
		if still, can := spec.Interface().(interface{ Still() bool }); kind.Visible == Static && r.count == before && (!can || !still.Still()) {
			r.add(written.place, "%s is static, so it may never change, but its %s can", kind.Name, c.Name)
		}
	}
	if r.count == sound {
		r.checkMobility(&kind, written.place, components)
	}
	kind.Traits, _ = json.Marshal(traits) // Text, numbers, lists and maps always marshal.
	return kind
}

// checkMobility refuses a chassis under a body that cannot move, as one is until it is given a mass.
func (r *reader) checkMobility(kind *Kind, at place, components []Component) {
	fixed := slices.ContainsFunc(kind.Specs, func(spec any) bool {
		body, is := spec.(interface {
			Outline() *space.Shape
			Still() bool
		})
		return is && body.Still()
	})
	for i, spec := range kind.Specs {
		if _, drives := spec.(interface{ Drives() }); drives && fixed {
			r.add(at, "%s has %s, but nothing can move it; give its body a mass", kind.Name, components[i].Name)
		}
	}
}
