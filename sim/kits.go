package sim

import (
	"slices"
	"strings"

	"github.com/fogline/fogline/sim/internal/book"
	"github.com/fogline/fogline/sim/rules"
)

// maxKit is how many kinds of a kit count.
const maxKit = 64

// Kit returns the kinds that a seat's holder has brought, in their order. It is empty for a bot, in a mode
// that takes no kits, and until the kit has come, which may be after the player. The caller must not change it.
func (w *World) Kit(seat int) []rules.Kind {
	if seat == Nobody {
		return nil
	}
	return w.kits[seat]
}

// KitOnly reports whether the mode keeps players to what is in their kits.
func (w *World) KitOnly() bool { return w.mode.Kit == book.KitOnly }

// OnKit registers what to do when a seat gets a kit that differs from the one it had. Call it in Install.
func (w *World) OnKit(do func(seat int)) { w.onKit = append(w.onKit, do) }

func (w *World) bring(seat int, names []string) {
	kit := w.rules.kit(names)
	if len(kit) == 0 || w.mode.Kit == book.KitUnused || slices.Equal(kit, w.kits[seat]) {
		return
	}
	w.kits[seat] = kit
	for _, do := range w.onKit {
		do(seat)
	}
}

// kit passes over what the battle's rules lack: they may be older or newer than the player's account.
func (r *Rules) kit(names []string) (kit []rules.Kind) {
	for _, name := range names[:min(len(names), maxKit)] {
		if kind, known := r.Kind(name); known && r.book.Kinds[kind].Visible != book.Static {
			kit = append(kit, kind)
		}
	}
	return kit
}

// kitLines is the stored form of kits: a line for each seat, with a tab after each name.
func (w *World) kitLines() (lines []byte) {
	for _, kit := range w.kits {
		for _, kind := range kit {
			lines = append(append(lines, w.rules.book.Kinds[kind].Name...), '\t')
		}
		lines = append(lines, '\n')
	}
	return lines
}

func (l *loader) kits() {
	for seat, line := range strings.Split(string(l.sheets["kits"].Bytes), "\n") {
		if seat < len(l.w.kits) {
			l.w.kits[seat] = l.rules.kit(strings.Split(line, "\t"))
		}
	}
}
