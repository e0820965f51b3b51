package sim

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fogline/fogline/sim/internal/sheet"
)

// Keep returns count values that are part of the battle's state but of no object, such as a cache that
// changes outcomes. They start at zero. T is integers, listed by a method Fields(*sim.Fields), and the name
// is their identity in snapshots. Call it once for each name, in Install.
func Keep[T any](w *World, name string, count int) []T {
	k := &kept[T]{keptSheet + name, layoutOf(listFields[T]), make([]T, count)}
	if k.layout.err != nil {
		w.fail(fmt.Errorf("%s: %w", name, k.layout.err))
	}
	w.keep(k)
	return k.values
}

// keep adds a sheet to the world's snapshots.
func (w *World) keep(k keeper) {
	if slices.ContainsFunc(w.shared, func(s any) bool { other, is := s.(keeper); return is && other.sheet() == k.sheet() }) {
		_, name, _ := strings.Cut(k.sheet(), ".")
		w.fail(fmt.Errorf("two things are kept as %s", name))
	}
	w.shared = append(w.shared, k)
}

type kept[T any] struct {
	name   string
	layout *layout
	values []T
}

// keeper is a kept or a listing as a snapshot handles it, whatever its type.
type keeper interface {
	sheet() string
	save(*sheet.Writer)
	load(*loader)
}

func (k *kept[T]) sheet() string          { return k.name }
func (k *kept[T]) save(out *sheet.Writer) { saveAll(out, k.name, k.layout, k.values...) }
func (k *kept[T]) load(l *loader)         { copy(k.values, loadAll[T](l, k.name, k.layout)) }
