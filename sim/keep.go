package sim

import (
	"fmt"
	"strings"

	"github.com/fogline/fogline/sim/internal/snapfile"
)

// Keep returns count values that are saved with the battle but belong to no object, such as a cache
// that affects play. They start at zero. Like a component's state, T holds integers that its method
// Fields(*sim.Fields) lists. The name identifies the values in snapshots. Call it once for each
// name, in Install.
func Keep[T any](w *World, name string, count int) []T {
	k := &keptValues[T]{name: keptPrefix + name, layout: layoutOf(listFields[T]), values: make([]T, count)}
	if k.layout.err != nil {
		w.failInstall(fmt.Errorf("%s: %w", name, k.layout.err))
	}
	w.addExtraState(k)
	return k.values
}

// addExtraState adds a section to the world's snapshots.
func (w *World) addExtraState(added extraState) {
	for _, shared := range w.shared {
		if other, ok := shared.(extraState); ok && other.sectionName() == added.sectionName() {
			_, name, _ := strings.Cut(added.sectionName(), ".")
			w.failInstall(fmt.Errorf("two things are kept as %s", name))
			break
		}
	}
	w.shared = append(w.shared, added)
}

// keptValues holds the values of one call of Keep.
type keptValues[T any] struct {
	name   string
	layout *layout
	values []T
}

// extraState is a snapshot section that a component adds with Keep or OnRelist.
type extraState interface {
	sectionName() string
	save(*snapfile.Writer)
	load(*loader)
}

func (k *keptValues[T]) sectionName() string       { return k.name }
func (k *keptValues[T]) save(out *snapfile.Writer) { saveAll(out, k.name, k.layout, k.values...) }
func (k *keptValues[T]) load(l *loader)            { copy(k.values, loadAll[T](l, k.name, k.layout)) }
