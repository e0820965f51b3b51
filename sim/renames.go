package sim

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/fogline/fogline/sim/internal/sheet"
)

// The prefixes of the sheets whose names a game chooses.
const (
	componentSheet = "component."
	keptSheet      = "kept."
	listSheet      = "list."
	queueSheet     = "queue."
)

// Formerly declares the names that a listed field had in earlier builds, so that stored battles keep its value.
// Renaming a struct or an array covers everything in it. Call it after the field's Add or Show.
//
// A field inside a struct is named after its Go name, and declares former ones in a tag, as in `formerly:"ammo"`.
func (f *Fields) Formerly(name string, former ...string) {
	found := false
	for i, spellings := range f.layout.spellings {
		for _, spelling := range spellings {
			if !within(spelling, name) {
				continue
			}
			found = true
			for _, old := range former {
				f.layout.spellings[i] = append(f.layout.spellings[i], old+strings.TrimPrefix(spelling, name))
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

// within reports whether a dotted name is outer, or names something inside it.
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

// checkSpellings refuses a name that could mean two fields, since a snapshot does not say which build wrote it.
func (l *layout) checkSpellings() {
	owners := map[string]int{}
	for i, spellings := range l.spellings {
		for _, spelling := range spellings {
			if other, taken := owners[spelling]; taken && other != i {
				l.fail("the fields %s and %s both have or had the name %s", l.names[other], l.names[i], spelling)
			}
			owners[spelling] = i
		}
	}
}

// names returns the component's name, and then its former ones.
func (d *Definition) names() []string { return append([]string{d.Name}, d.Formerly...) }

// shownSpellings returns the present and former names of each shown field, by its name on the wire.
func (r *Rules) shownSpellings() map[string][]string {
	byName := map[string][]string{}
	for _, c := range r.components {
		for _, s := range c.layout.shown {
			spellings := joinNames(c.definition.names(), c.layout.spellings[s.column])
			byName[spellings[0]] = spellings
		}
	}
	return byName
}

// indexOfAny returns the position in names of the first of spellings that is there, or -1.
func indexOfAny(names, spellings []string) int {
	for _, spelling := range spellings {
		if i := slices.Index(names, spelling); i >= 0 {
			return i
		}
	}
	return -1
}

// adoptFormerSheets files each sheet that is stored under a former name under its present one.
func (l *loader) adoptFormerSheets() {
	adopt := func(prefix, name string, former []string) {
		for _, old := range former {
			_, present := l.sheets[prefix+name]
			if stored, found := l.sheets[prefix+old]; found && !present {
				l.sheets[prefix+name] = stored
				delete(l.sheets, prefix+old)
			}
		}
	}
	for _, c := range l.rules.components {
		adopt(componentSheet, c.definition.Name, c.definition.Formerly)
	}
	for _, name := range slices.Sorted(maps.Keys(l.w.formerNames)) {
		for _, prefix := range []string{keptSheet, listSheet, queueSheet} {
			adopt(prefix, name, l.w.formerNames[name])
		}
	}
}

// A LossError is why a build refuses to restore a persistent battle, whose state nothing could bring back.
// Fields are named component.field, kept.name.field or queue.name.field.
type LossError struct {
	// Lost are stored fields that the build lacks, and Gained are its fields that are not stored.
	// Together they look like a rename that nobody declared.
	Lost, Gained []string
	// Narrowed are fields whose type cannot hold a stored value.
	Narrowed []string
}

func (e *LossError) Error() string {
	if len(e.Narrowed) > 0 {
		return fmt.Sprintf("this build would damage a persistent battle: the type of %s is too small for what is stored",
			strings.Join(e.Narrowed, ", "))
	}
	return fmt.Sprintf("with this build a persistent battle would lose %s and gain %s; "+
		"declare a rename with Formerly, or list what is meant to go in the game's Dropped",
		strings.Join(e.Lost, ", "), strings.Join(e.Gained, ", "))
}

// fieldName returns how a LossError names a column.
func fieldName(sheetName, column string) string {
	return strings.TrimPrefix(sheetName, componentSheet) + "." + column
}

// holdsGameState reports whether a sheet's columns are fields that a game has listed.
func holdsGameState(name string) bool {
	return strings.HasPrefix(name, componentSheet) || strings.HasPrefix(name, keptSheet) ||
		strings.HasPrefix(name, queueSheet)
}

// matchColumns returns the stored column of each field of a layout, or -1, and notes the outcome for checkLoss.
func (l *loader) matchColumns(name string, stored sheet.Sheet, to *layout) []int {
	from := make([]int, len(to.names))
	for i, spellings := range to.spellings {
		from[i] = indexOfAny(stored.Columns, spellings)
		if from[i] < 0 && holdsGameState(name) && l.inUse(name) {
			l.loss.Gained = append(l.loss.Gained, fieldName(name, to.names[i]))
		}
	}
	l.matched[name] = from
	return from
}

// inUse is false for the sheet of a component that no object has.
func (l *loader) inUse(name string) bool {
	part := slices.IndexFunc(l.rules.components, func(c Component) bool { return componentSheet+c.definition.Name == name })
	if part < 0 {
		return true
	}
	for slot := range l.w.used {
		if l.w.has(slot, part) {
			return true
		}
	}
	return false
}

// noteNarrowed records that a field could not take its stored value.
func (l *loader) noteNarrowed(sheetName, column string) {
	if name := fieldName(sheetName, column); holdsGameState(sheetName) && !slices.Contains(l.loss.Narrowed, name) {
		l.loss.Narrowed = append(l.loss.Narrowed, name)
	}
}

// checkLoss refuses a persistent battle that this build would silently reset in part.
// Any other battle ends within minutes, and is better served by going on.
func (l *loader) checkLoss() {
	if l.sameBuild || !l.w.Persistent() {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(l.sheets)) {
		stored := l.sheets[name]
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
