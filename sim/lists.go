package sim

import (
	"slices"

	"github.com/fogline/fogline/sim/internal/sheet"
	"github.com/fogline/fogline/sim/rules"
)

// OnRelist is for a state that goes by position in a list of its spec, as an inventory's counts do. Snapshots
// then hold the list too, under name. When one is restored under rules in which an
// object's list differs, move is called before OnEnter to put the state in the new order. was has each entry's
// old position, or -1 for a new entry, which should start as on spawning. Call it in Install.
func OnRelist[Spec, State any](w *World, name string, list func(*Spec) []rules.Kind, move func(row *Row[Spec, State], was []int)) {
	l := &listing[Spec, State]{name: listSheet + name, table: TableOf[Spec, State](w), list: list, move: move}
	for kind, spec := range l.table.specs {
		if spec == nil {
			continue
		}
		for _, item := range list(spec) {
			l.entries = append(l.entries, listEntry{rules.Kind(kind), item})
		}
	}
	w.keep(l)
}

// listing is one list of a component, as every kind has it.
type listing[Spec, State any] struct {
	name    string
	table   *Table[Spec, State]
	list    func(*Spec) []rules.Kind
	move    func(*Row[Spec, State], []int)
	entries []listEntry
}

// listEntry says that item comes next in owner's list.
type listEntry struct{ owner, item rules.Kind }

// To be listed is no use of a kind, so either may be gone from the rules.
var listEntryLayout = layoutOf(func(e *listEntry, f *Fields) {
	f.Add("owner", &e.owner)
	f.Add("item", &e.item)
}).verbatim()

func (ls *listing[Spec, State]) sheet() string { return ls.name }

func (ls *listing[Spec, State]) save(out *sheet.Writer) {
	saveAll(out, ls.name, listEntryLayout, ls.entries...)
}

func (ls *listing[Spec, State]) load(l *loader) {
	// Of a snapshot from before the component named its list, only the positions are known.
	if _, named := l.sheets[ls.name]; !named {
		return
	}
	saved := map[rules.Kind][]rules.Kind{}
	for _, e := range loadAll[listEntry](l, ls.name, listEntryLayout) {
		owner := l.kindIfKept(e.owner)
		saved[owner] = append(saved[owner], l.kindIfKept(e.item))
	}
	for row := range ls.table.All() {
		if old, now := saved[l.w.KindOf(row.ID)], ls.list(row.Spec); !slices.Equal(old, now) {
			ls.move(row, positions(old, now))
		}
	}
}

// kindIfKept returns a saved kind's present number, or -1 if the rules have dropped it.
func (l *loader) kindIfKept(saved rules.Kind) rules.Kind {
	if !l.expect(saved >= 0 && int(saved) < len(l.kinds)) || !l.kinds[saved].known {
		return -1
	}
	return l.kinds[saved].now
}

// positions returns where each of now was in old, or -1. Repeats of a kind pair up in order.
func positions(old, now []rules.Kind) []int {
	unclaimed := slices.Clone(old)
	was := make([]int, len(now))
	for i, kind := range now {
		was[i] = slices.Index(unclaimed, kind)
		if was[i] >= 0 {
			unclaimed[was[i]] = -1
		}
	}
	return was
}
