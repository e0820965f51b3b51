package sim

import (
	"slices"

	"github.com/fogline/fogline/sim/internal/snapfile"
	"github.com/fogline/fogline/sim/rules"
)

// OnRelist keeps a state correct across rule changes, if it is indexed by position in a list of
// kinds in its spec, as an inventory's counts are. list returns that list, and snapshots store it
// under name.
//
// When a snapshot is restored under rules that give an object a different list, move is called
// before OnEnter to reorder the object's state. was[i] is the old position of entry i, or -1 for a
// new entry, which move should initialise as OnSpawn would. Call OnRelist in Install.
func OnRelist[Spec, State any](
	w *World, name string, list func(*Spec) []rules.Kind, move func(row *Row[Spec, State], was []int),
) {
	l := &specList[Spec, State]{name: listPrefix + name, table: TableOf[Spec, State](w), list: list, move: move}
	for kind, spec := range l.table.specs {
		if spec == nil {
			continue
		}
		for _, item := range list(spec) {
			l.entries = append(l.entries, listEntry{rules.Kind(kind), item})
		}
	}
	w.addExtraState(l)
}

// A specList holds one call of OnRelist: that list's entries for every kind.
type specList[Spec, State any] struct {
	name    string
	table   *Table[Spec, State]
	list    func(*Spec) []rules.Kind
	move    func(*Row[Spec, State], []int)
	entries []listEntry
}

// A listEntry says that item is the next entry in the list of the kind owner.
type listEntry struct{ owner, item rules.Kind }

// The kinds are loaded raw, because a kind that is only listed may be removed from the rules.
var listEntryLayout = layoutOf(func(e *listEntry, f *Fields) {
	f.Add("owner", &e.owner)
	f.Add("item", &e.item)
}).withRawKinds()

func (ls *specList[Spec, State]) sectionName() string { return ls.name }

func (ls *specList[Spec, State]) save(out *snapfile.Writer) {
	saveAll(out, ls.name, listEntryLayout, ls.entries...)
}

// A relister is a specList without its type parameters.
type relister interface {
	extraState
	// relist moves the state of those loaded objects whose list has changed.
	relist(l *loader, isLoaded func(ID) bool)
}

func (ls *specList[Spec, State]) load(l *loader) { ls.relist(l, func(ID) bool { return true }) }

func (ls *specList[Spec, State]) relist(l *loader, isLoaded func(ID) bool) {
	// An older snapshot may not store the list. The state then keeps its positions.
	if _, named := l.sections[ls.name]; !named {
		return
	}
	saved := map[rules.Kind][]rules.Kind{}
	for _, e := range loadAll[listEntry](l, ls.name, listEntryLayout) {
		owner := l.kindOrNone(e.owner)
		saved[owner] = append(saved[owner], l.kindOrNone(e.item))
	}
	for row := range ls.table.All() {
		old := saved[l.world.KindOf(row.ID)]
		current := ls.list(row.Spec)
		if isLoaded(row.ID) && !slices.Equal(old, current) {
			ls.move(row, oldIndexes(old, current))
		}
	}
}

// kindOrNone returns a saved kind's current number, or -1 if the rules do not have it.
func (l *loader) kindOrNone(saved rules.Kind) rules.Kind {
	if !l.expect(saved >= 0 && int(saved) < len(l.kinds)) || !l.kinds[saved].known {
		return -1
	}
	return l.kinds[saved].current
}

// oldIndexes returns the index in old of each kind in current, or -1. Repeated kinds are paired in
// order.
func oldIndexes(old, current []rules.Kind) []int {
	unclaimed := slices.Clone(old)
	was := make([]int, len(current))
	for i, kind := range current {
		was[i] = slices.Index(unclaimed, kind)
		if was[i] >= 0 {
			unclaimed[was[i]] = -1
		}
	}
	return was
}
