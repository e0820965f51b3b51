package sim

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/internal/mapgen"
	"github.com/fogline/fogline/sim/internal/snapfile"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/visibility"
)

// A header holds what is needed to build an empty world, before its state is loaded.
type header struct {
	rules, seed         uint64
	seats, teams, slots int32
	cols, rows          int32
	unseated            int32
}

// The layouts of the engine's own snapshot sections. Their column names are stored, so they must
// not change.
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
	stateLayout = layoutOf(func(c *battleState, f *Fields) {
		f.Add("tick", &c.tick)
		f.Add("rand", &c.rand)
		f.Add("finished", &c.finished)
		f.Add("winner", &c.winner)
		f.Add("conceded", &c.conceded)
		f.Add("births", &c.spawns)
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

// Snapshot returns the battle's whole state, for Restore. Call it between steps.
func (w *World) Snapshot() []byte {
	snapshot, _ := w.save()
	return slices.Clone(snapshot)
}

// Hash returns the checksum of the battle's snapshot. Hashes are comparable only within one
// release.
func (w *World) Hash() uint64 {
	_, sum := w.save()
	return sum
}

// Digests returns a hash of each section of a snapshot, by name, to find where two snapshots
// differ. A component's section is named component.NAME.
func Digests(snapshot []byte) (map[string]uint64, error) { return snapfile.Digests(snapshot) }

// save returns a snapshot, which is valid until the next call, and its checksum.
func (w *World) save() ([]byte, uint64) {
	out := &w.writer
	cells := w.terrain.Cells()
	out.Reset()
	out.Bytes("game", []byte(w.rules.parsed.Game))
	out.Bytes("mode", []byte(w.setup.Mode))
	out.Bytes("parameters", parameterLines(w.setup.Parameters))
	out.Bytes("kinds", w.rules.kindLines)
	out.Bytes("input", w.rules.inputLines)
	saveAll(out, "battle", headerLayout, header{
		rules:    w.rules.hash,
		seed:     w.setup.Seed,
		seats:    int32(w.setup.Seats),
		teams:    int32(w.setup.Teams),
		slots:    int32(len(w.objects)),
		cols:     int32(cells.Cols),
		rows:     int32(cells.Rows),
		unseated: int32(w.unseated),
	})
	out.Bytes("heights", w.terrain.Heights())
	out.Bytes("textures", []byte(strings.Join(w.battleMap.Textures, " ")))
	out.Bytes("ground", w.battleMap.Ground)
	saveAll(out, "places", placeLayout, w.battleMap.Places...)
	saveAll(out, "scenery", sceneryLayout, w.scenery...)
	saveAll(out, "clock", stateLayout, w.state)
	saveAll(out, "seats", seatLayout, w.seats...)
	out.Bytes("kits", w.kitLines())
	out.Bytes("records", w.history.marshal())
	w.travel.save(out)
	w.stakes.save(out)
	saveAll(out, "objects", objectLayout, w.objects[:w.slotsUsed]...)

	for component := range w.tables {
		w.saveTable(component)
	}
	for _, q := range w.queues {
		for i := range q.pending() {
			q.layout.save(out, q.message(i))
		}
		out.EndSection(queuePrefix+q.Name, q.layout.names)
	}
	for _, shared := range w.shared {
		if k, ok := shared.(extraState); ok {
			k.save(out)
		}
	}
	for team := range w.Teams() {
		known := w.fog.Knowledge(team)
		saveAll(out, teamSection(team, "aliases"), aliasLayout, known.LastAlias)
		saveAll(out, teamSection(team, "contacts"), contactLayout, known.Contacts...)
		saveAll(out, teamSection(team, "held"), heldLayout, known.Held...)
		saveAll(out, teamSection(team, "marks"), markLayout, known.Marks...)
	}
	return out.Finish()
}

func teamSection(team int, what string) string { return fmt.Sprint("team.", team, ".", what) }

// slotColumn is the first column of a component's section. Its name is empty, so no field can clash
// with it.
const slotColumn = ""

func (w *World) saveTable(component int) {
	c := &w.rules.components[component]
	states := w.componentStates[component]
	if len(c.layout.columns) == 0 {
		return
	}
	for slot := range w.slotsUsed {
		if w.hasComponent(slot, component) {
			w.writer.Cell(int64(slot))
			c.layout.save(&w.writer, states.at(slot))
		}
	}
	w.writer.EndSection(componentPrefix+c.definition.Name, append([]string{slotColumn}, c.layout.names...))
}

func (w *World) hasComponent(slot, component int) bool {
	o := &w.objects[slot]
	return (o.live || o.withdrawn) && w.rules.parsed.Kinds[o.kind].Specs[component] != nil
}

// listKinds returns one line for each kind: its name, then the fields that a team remembers of it.
// Tabs separate the names.
func (r *Rules) listKinds() []byte {
	lines := make([]string, len(r.parsed.Kinds))
	for k, kind := range r.wire.schema.Kinds {
		lines[k] = kind.Name
		for _, field := range kind.Fields[:r.wire.fog[k].Holds()] {
			lines[k] += "\t" + field.Name
		}
	}
	return []byte(strings.Join(lines, "\n"))
}

func saveAll[T any](out *snapfile.Writer, name string, l *layout, values ...T) {
	for i := range values {
		l.save(out, rawValueOf(&values[i]))
	}
	out.EndSection(name, l.names)
}

func (l *layout) save(out *snapfile.Writer, r rawValue) {
	for i := range l.columns {
		out.Cell(r.get(&l.columns[i]))
	}
}
