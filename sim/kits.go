package sim

import (
	"slices"
	"strings"

	"github.com/fogline/fogline/sim/internal/ruleset"
	"github.com/fogline/fogline/sim/rules"
)

// maxKit is the most kinds in a kit. Any more are ignored.
const maxKit = 64

// Kit returns the kinds that a seat's player brought into the battle, in order. It is empty for a
// bot, and in a mode that does not use kits. A kit may arrive some ticks after its player: see
// OnKit. The caller must not modify the result.
func (w *World) Kit(seat int) []rules.Kind {
	if seat == Nobody {
		return nil
	}
	return w.kits[seat]
}

// KitOnly reports whether the mode restricts players to the kinds in their kits.
func (w *World) KitOnly() bool { return w.mode.Kit == ruleset.KitOnly }

// OnKit registers a function that is called when a seat receives a kit that differs from its last.
// Call it in Install.
func (w *World) OnKit(do func(seat int)) { w.onKit = append(w.onKit, do) }

func (w *World) setKit(seat int, names []string) {
	kit := w.rules.kitKinds(names)
	if len(kit) == 0 || w.mode.Kit == ruleset.KitUnused || slices.Equal(kit, w.kits[seat]) {
		return
	}
	w.kits[seat] = kit
	for _, do := range w.onKit {
		do(seat)
	}
}

// kitKinds looks up a kit's kinds. It skips unknown names, because the battle's rules may be older
// or newer than the player's account.
func (r *Rules) kitKinds(names []string) (kit []rules.Kind) {
	for _, name := range names[:min(len(names), maxKit)] {
		if kind, known := r.Kind(name); known && r.parsed.Kinds[kind].Visible != ruleset.Static {
			kit = append(kit, kind)
		}
	}
	return kit
}

// kitLines is the stored form of kits: a line for each seat, with a tab after each name.
func (w *World) kitLines() (lines []byte) {
	for _, kit := range w.kits {
		for _, kind := range kit {
			lines = append(append(lines, w.rules.parsed.Kinds[kind].Name...), '\t')
		}
		lines = append(lines, '\n')
	}
	return lines
}

func (l *loader) loadKits() {
	for seat, line := range strings.Split(string(l.sections["kits"].Bytes), "\n") {
		if seat < len(l.world.kits) {
			l.world.kits[seat] = l.rules.kitKinds(strings.Split(line, "\t"))
		}
	}
}
