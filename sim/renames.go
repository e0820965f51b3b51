package sim

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fogline/fogline/sim/internal/snapfile"
)

// The prefixes of the snapshot sections whose names a game chooses.
const (
	componentPrefix = "component."
	keptPrefix      = "kept."
	listPrefix      = "list."
	queuePrefix     = "queue."
)

// Formerly declares the names that a listed field had in earlier builds, so that stored battles keep its value.
// Renaming a struct or an array covers everything in it. Call it after the field's Add or Show.
//
// A field inside a struct is named after its Go name, and declares former ones in a tag, as in `formerly:"ammo"`.
func (f *Fields) Formerly(name string, former ...string) {
	found := false
	for i, allNames := range f.layout.allNames {
		for _, knownName := range allNames {
			if !within(knownName, name) {
				continue
			}
			found = true
			for _, old := range former {
				f.layout.allNames[i] = append(f.layout.allNames[i], old+strings.TrimPrefix(knownName, name))
			}
		}
	}
	if !found {
		f.layout.fail("Formerly names %s, which is not a field listed before it", name)
	}
}

// Formerly declares the names that a Keep, an OnRelist or a message's Route had in earlier builds. Call it in Install.
func (w *World) Formerly(name string, former ...string) {
	if w.formerNames == nil {
		w.formerNames = map[string][]string{}
	}
	w.formerNames[name] = append(w.formerNames[name], former...)
}

// within reports whether a dotted name equals outer, or names something inside it.
func within(name, outer string) bool {
	return name == outer || strings.HasPrefix(name, outer+".")
}

// joinNames returns every outer name joined to every inner one. The first result joins the first of each.
func joinNames(outer, inner []string) (joined []string) {
	for _, o := range outer {
		for _, i := range inner {
			joined = append(joined, strings.TrimPrefix(o+"."+i, "."))
		}
	}
	return joined
}

// checkNamesAreUnique rejects a name that two fields have or had, because a snapshot does not say
// which build wrote it.
func (l *layout) checkNamesAreUnique() {
	owners := map[string]int{}
	for i, allNames := range l.allNames {
		for _, knownName := range allNames {
			if other, taken := owners[knownName]; taken && other != i {
				l.fail("the fields %s and %s both have or had the name %s", l.names[other], l.names[i], knownName)
			}
			owners[knownName] = i
		}
	}
}

// names returns the component's name, and then its former ones.
func (d *Definition) names() []string { return append([]string{d.Name}, d.Formerly...) }

// shownFieldNames returns the current and former names of each shown field, keyed by the name that
// clients know.
func (r *Rules) shownFieldNames() map[string][]string {
	byName := map[string][]string{}
	for _, c := range r.components {
		for _, s := range c.layout.shownFields {
			allNames := joinNames(c.definition.names(), c.layout.allNames[s.column])
			byName[allNames[0]] = allNames
		}
	}
	return byName
}

// indexOfAny returns the index in names of the first candidate that is there, or -1.
func indexOfAny(names, candidates []string) int {
	for _, candidate := range candidates {
		if i := slices.Index(names, candidate); i >= 0 {
			return i
		}
	}
	return -1
}

// renameFormerSections moves each section that is stored under a former name to its current name.
func (l *loader) renameFormerSections() {
	adopt := func(prefix, name string, former []string) {
		for _, old := range former {
			_, present := l.sections[prefix+name]
			if stored, found := l.sections[prefix+old]; found && !present {
				l.sections[prefix+name] = stored
				delete(l.sections, prefix+old)
			}
		}
	}
	for _, c := range l.rules.components {
		adopt(componentPrefix, c.definition.Name, c.definition.Formerly)
	}
	for _, name := range slices.Sorted(maps.Keys(l.world.formerNames)) {
		for _, prefix := range []string{keptPrefix, listPrefix, queuePrefix} {
			adopt(prefix, name, l.world.formerNames[name])
		}
	}
}

// A LossError means that Restore rejected a persistent battle, because this build would lose part
// of its state for good. Fields are named component.field, kept.name.field or queue.name.field.
type LossError struct {
	// Lost are stored fields that the build lacks, and Gained are its fields that are not stored.
	// Together they look like a rename that nobody declared.
	Lost, Gained []string
	// Narrowed are fields whose type cannot hold a stored value.
	Narrowed []string
}

func (e *LossError) Error() string {
	if len(e.Narrowed) > 0 {
		return fmt.Sprintf("this build would damage a persistent battle: "+
			"the type of %s is too small for what is stored", strings.Join(e.Narrowed, ", "))
	}
	return fmt.Sprintf("with this build a persistent battle would lose %s and gain %s; "+
		"declare a rename with Formerly, or list what is meant to go in the game's Dropped",
		strings.Join(e.Lost, ", "), strings.Join(e.Gained, ", "))
}

// fieldName returns how a LossError names a column.
func fieldName(section, column string) string {
	return strings.TrimPrefix(section, componentPrefix) + "." + column
}

// holdsGameState reports whether a section's columns are fields that a game's components list.
func holdsGameState(name string) bool {
	return strings.HasPrefix(name, componentPrefix) || strings.HasPrefix(name, keptPrefix) ||
		strings.HasPrefix(name, queuePrefix)
}

// matchColumns returns the stored column for each field of a layout, or -1, and records the matches
// for checkLoss.
func (l *loader) matchColumns(name string, stored snapfile.Section, to *layout) []int {
	from := make([]int, len(to.names))
	for i, allNames := range to.allNames {
		from[i] = indexOfAny(stored.Columns, allNames)
		if from[i] < 0 && holdsGameState(name) && l.inUse(name) {
			l.loss.Gained = append(l.loss.Gained, fieldName(name, to.names[i]))
		}
	}
	l.matched[name] = from
	return from
}

// inUse reports false for the section of a component that no object has, and otherwise true.
func (l *loader) inUse(name string) bool {
	component := slices.IndexFunc(l.rules.components, func(c Component) bool {
		return componentPrefix+c.definition.Name == name
	})
	if component < 0 {
		return true
	}
	for slot := range l.world.slotsUsed {
		if l.world.hasComponent(slot, component) {
			return true
		}
	}
	return false
}

// noteNarrowed records that a field could not take its stored value.
func (l *loader) noteNarrowed(section, column string) {
	if name := fieldName(section, column); holdsGameState(section) && !slices.Contains(l.loss.Narrowed, name) {
		l.loss.Narrowed = append(l.loss.Narrowed, name)
	}
}

// checkLoss rejects a persistent battle if this build would silently reset part of its state. Any
// other battle ends within minutes, so it is better to let it continue.
func (l *loader) checkLoss() {
	if l.sameBuild || !l.world.Persistent() {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(l.sections)) {
		stored := l.sections[name]
		if !holdsGameState(name) || stored.Len() == 0 {
			continue
		}
		for i, column := range stored.Columns {
			field := fieldName(name, column)
			dropped := slices.ContainsFunc(l.rules.dropped, func(outer string) bool { return within(field, outer) })
			if column != slotColumn && !dropped && !slices.Contains(l.matched[name], i) {
				l.loss.Lost = append(l.loss.Lost, field)
			}
		}
	}
	if len(l.loss.Lost) > 0 && len(l.loss.Gained) > 0 || len(l.loss.Narrowed) > 0 {
		l.err = &l.loss
	}
}
