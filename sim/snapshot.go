package sim

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/internal/mapgen"
	"github.com/fogline/fogline/sim/internal/sheet"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/visibility"
)

// header is what a world is built from before its state is loaded.
type header struct {
	rules, seed         uint64
	seats, teams, slots int32
	cols, rows          int32
	unseated            int32
}

// The engine's own sheets. Their column names are a stored format.
var (
	headerLayout = layoutOf(func(h *header, f *Fields) {
		f.Add("rules", &h.rules)
		f.Add("seed", &h.seed)
		f.Add("seats", &h.seats)
		f.Add("teams", &h.teams)
		f.Add("slots", &h.slots)
		f.Add("cols", &h.cols)
		f.Add("rows", &h.rows)
		f.Add("unseated", &h.unseated)
	})
	clockLayout = layoutOf(func(c *clock, f *Fields) {
		f.Add("tick", &c.tick)
		f.Add("rand", &c.rand)
		f.Add("finished", &c.finished)
		f.Add("winner", &c.winner)
		f.Add("conceded", &c.conceded)
		f.Add("births", &c.births)
		f.Add("tied", &c.tied)
	})
	sceneryLayout = layoutOf(func(p *mapgen.Placement, f *Fields) {
		f.Add("kind", &p.Kind)
		f.Add("at", &p.At)
		f.Add("heading", &p.Heading)
	})
	placeLayout = layoutOf(func(p *rules.Place, f *Fields) {
		f.Add("use", &p.Use)
		f.Add("team", &p.Team)
		f.Add("at", &p.At)
		f.Add("radius", &p.Radius)
		f.Add("heading", &p.Heading)
	})
	contactLayout = layoutOf(func(c *visibility.Contact, f *Fields) {
		f.Add("alias", &c.Alias)
		f.Add("object", &c.Object)
		f.Add("slot", &c.Slot)
		f.Add("kind", &c.Kind)
		f.Add("team", &c.Team)
		f.Add("in_sight", &c.InSight)
		f.Add("place", &c.Place)
	})
	objectLayout = layoutOf((*object).Fields)
	seatLayout   = layoutOf((*seat).Fields)
	aliasLayout  = layoutOf(func(v *uint32, f *Fields) { f.Add("last", v) })
	heldLayout   = layoutOf(func(v *int32, f *Fields) { f.Add("value", v) })
	markLayout   = layoutOf(func(v *protocol.Mark, f *Fields) { f.Add("square", v) })
)

// Snapshot returns the battle's whole state, between two steps.
func (w *World) Snapshot() []byte {
	snapshot, _ := w.save()
	return slices.Clone(snapshot)
}

// Hash returns a digest of the battle's whole state. Hashes compare only within one release.
func (w *World) Hash() uint64 {
	_, sum := w.save()
	return sum
}

// Digests returns a hash of each part of a snapshot by its name, which for a component's states is component.NAME.
func Digests(snapshot []byte) (map[string]uint64, error) { return sheet.Digests(snapshot) }

func (w *World) save() ([]byte, uint64) {
	out := &w.snapshot
	cells := w.terrain.Cells()
	out.Reset()
	out.Bytes("game", []byte(w.rules.book.Game))
	out.Bytes("mode", []byte(w.setup.Mode))
	out.Bytes("parameters", parameterLines(w.setup.Parameters))
	out.Bytes("kinds", w.rules.kindLines)
	out.Bytes("input", w.rules.inputLines)
	saveAll(out, "battle", headerLayout, header{
		w.rules.id, w.setup.Seed, int32(w.setup.Seats), int32(w.setup.Teams), int32(len(w.objects)), int32(cells.Cols), int32(cells.Rows), int32(w.unseated),
	})
	out.Bytes("heights", w.terrain.Heights())
	out.Bytes("textures", []byte(strings.Join(w.land.Textures, " ")))
	out.Bytes("ground", w.land.Ground)
	saveAll(out, "places", placeLayout, w.land.Places...)
	saveAll(out, "scenery", sceneryLayout, w.scenery...)
	saveAll(out, "clock", clockLayout, w.clock)
	saveAll(out, "seats", seatLayout, w.seats...)
	out.Bytes("kits", w.kitLines())
	out.Bytes("records", w.records.marshal())
	saveAll(out, "objects", objectLayout, w.objects[:w.used]...)

	for part := range w.tables {
		w.saveTable(part)
	}
	for _, q := range w.queues {
		for i := range q.waiting() {
			q.layout.save(out, q.message(i))
		}
		out.Sheet(queueSheet+q.Name, q.layout.names)
	}
	for _, shared := range w.shared {
		if k, is := shared.(keeper); is {
			k.save(out)
		}
	}
	for team := range w.Teams() {
		known := w.fog.Knowledge(team)
		saveAll(out, teamSheet(team, "aliases"), aliasLayout, known.LastAlias)
		saveAll(out, teamSheet(team, "contacts"), contactLayout, known.Contacts...)
		saveAll(out, teamSheet(team, "held"), heldLayout, known.Held...)
		saveAll(out, teamSheet(team, "marks"), markLayout, known.Marks...)
	}
	return out.Finish()
}

func teamSheet(team int, what string) string { return fmt.Sprint("team.", team, ".", what) }

// slotColumn leads each row of a component's sheet. No field can have its name.
const slotColumn = ""

func (w *World) saveTable(part int) {
	c := &w.rules.components[part]
	states := w.states[part]
	if len(c.layout.columns) == 0 {
		return
	}
	for slot := range w.used {
		if w.has(slot, part) {
			w.snapshot.Cell(int64(slot))
			c.layout.save(&w.snapshot, states.at(slot))
		}
	}
	w.snapshot.Sheet(componentSheet+c.definition.Name, append([]string{slotColumn}, c.layout.names...))
}

func (w *World) has(slot, part int) bool {
	o := &w.objects[slot]
	return (o.live || o.withdrawn) && w.rules.book.Kinds[o.kind].Specs[part] != nil
}

// listKinds names each kind, then the values that a team's memory holds of it, with tabs between.
func (r *Rules) listKinds() []byte {
	lines := make([]string, len(r.book.Kinds))
	for k, kind := range r.wire.schema.Kinds {
		lines[k] = kind.Name
		for _, field := range kind.Fields[:r.wire.fog[k].Holds()] {
			lines[k] += "\t" + field.Name
		}
	}
	return []byte(strings.Join(lines, "\n"))
}

func saveAll[T any](out *sheet.Writer, name string, l *layout, values ...T) {
	for i := range values {
		l.save(out, recordOf(&values[i]))
	}
	out.Sheet(name, l.names)
}

func (l *layout) save(out *sheet.Writer, r record) {
	for i := range l.columns {
		out.Cell(r.get(&l.columns[i]))
	}
}
