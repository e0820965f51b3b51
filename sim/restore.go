package sim

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/internal/book"
	"github.com/fogline/fogline/sim/internal/mapgen"
	"github.com/fogline/fogline/sim/internal/sheet"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

// Restore returns the battle that a snapshot holds. Under the same rules it
// goes on exactly as the original would. Under changed rules or components,
// kinds and fields are matched by name: a new component starts as on spawning,
// a new field at zero, and what is no longer declared is dropped. Only a kind
// that is still in use may not disappear. A persistent battle that would lose
// one field and gain another is refused with a *LossError.
func Restore(r *Rules, snapshot []byte) (*World, error) { return (&loader{rules: r}).restore(snapshot) }

func (l *loader) restore(snapshot []byte) (*World, error) {
	r := l.rules
	sheets, err := sheet.Read(snapshot)
	if err != nil {
		return nil, err
	}
	if game := string(sheets["game"].Bytes); game != r.book.Game {
		return nil, fmt.Errorf("the snapshot is of %.70q, not of %s", game, r.book.Game)
	}
	l.sheets = sheets
	l.matched = map[string][]int{}
	for line := range strings.SplitSeq(string(sheets["kinds"].Bytes), "\n") {
		names := strings.Split(line, "\t")
		kind, known := r.Kind(names[0])
		l.kinds = append(l.kinds, savedKind{names[0], names[1:], kind, known})
	}
	if listed := sheets["input"].Bytes; !bytes.Equal(listed, r.inputLines) {
		l.numbering = numberingFrom(listed, &r.wire.schema)
	}
	if l.w, err = l.emptyWorld(); err != nil {
		return nil, err
	}
	l.w.logged = l.numbering
	l.adoptFormerSheets()
	for _, load := range []func(){l.kits, l.records, l.objects, l.states, l.messages, l.kept, l.checkLoss, l.knowledge, l.enter} {
		load()
		if l.err != nil {
			return nil, l.err
		}
	}
	return l.w, nil
}

type loader struct {
	rules        *Rules
	sheets       map[string]sheet.Sheet
	kinds        []savedKind
	w            *World
	err          error
	teams, seats int
	// numbering is nil if keys and commands have the numbers that they had.
	numbering *numbering
	// shift is added to every tick.
	shift int64
	// sameBuild is set if this program wrote the snapshot, so that nothing can have been renamed.
	sameBuild bool
	// matched has the columns of each sheet that some field has taken.
	matched map[string][]int
	loss    LossError
}

type savedKind struct {
	name  string
	held  []string
	now   rules.Kind
	known bool
}

// expect notes damage unless ok, and returns ok.
func (l *loader) expect(ok bool) bool {
	if !ok && l.err == nil {
		l.err = sheet.ErrDamaged
	}
	return ok
}

// kind returns a saved kind's present number.
func (l *loader) kind(saved int64) rules.Kind {
	if !l.expect(saved >= 0 && saved < int64(len(l.kinds))) {
		return 0
	}
	if k := l.kinds[saved]; !k.known {
		l.err = fmt.Errorf("the battle has a %.70q, and the rules no longer have that kind", k.name)
		return 0
	}
	return l.kinds[saved].now
}

// among returns a saved team or seat, of which the battle has so many.
func (l *loader) among(saved int64, count int) int64 {
	l.expect(saved >= Nobody && saved < int64(count))
	return saved
}

// rows fills a record from each row of a sheet, matching columns by name. into may pass over a row.
func (l *loader) rows(name string, to *layout, into func(row []int64) (record, bool)) {
	s := l.sheets[name]
	from := l.matchColumns(name, s, to)
	for row := range s.Rows() {
		r, wanted := into(row)
		for i := range from {
			switch c := &to.columns[i]; {
			case !wanted || from[i] < 0:
			case c.role == aKind && row[from[i]] >= 0:
				r.set(c, int64(l.kind(row[from[i]])))
			case c.role == aTick:
				r.set(c, l.tick(row[from[i]]))
			case c.role == someKeys && l.numbering != nil:
				r.set(c, int64(l.numbering.held(Keys(row[from[i]]))))
			case c.role == aTeam:
				r.set(c, l.among(row[from[i]], l.teams))
			case c.role == aSeat:
				r.set(c, l.among(row[from[i]], l.seats))
			default:
				r.set(c, row[from[i]])
				if r.get(c) != row[from[i]] {
					l.noteNarrowed(name, to.names[i])
				}
			}
		}
	}
}

func loadAll[T any](l *loader, name string, to *layout) []T {
	values := make([]T, 0, l.sheets[name].Len())
	l.rows(name, to, func([]int64) (record, bool) {
		values = values[:len(values)+1]
		return recordOf(&values[len(values)-1]), true
	})
	return values
}

func loadOne[T any](l *loader, name string, to *layout) (value T) {
	if values := loadAll[T](l, name, to); l.expect(len(values) == 1) {
		return values[0]
	}
	return value
}

func (l *loader) emptyWorld() (*World, error) {
	h := loadOne[header](l, "battle", headerLayout)
	seats := loadAll[seat](l, "seats", seatLayout)
	terrain, err := space.NewTerrain(int(h.cols), int(h.rows), slices.Clone(l.sheets["heights"].Bytes))
	sane := h.teams >= 1 && h.unseated >= 0 && h.unseated <= visibility.MaxTeams-h.teams && h.seats >= h.teams && int(h.seats) == len(seats) && h.slots > h.seats && h.slots <= book.MaxSlots
	if !l.expect(err == nil && sane) {
		return nil, l.err
	}
	l.teams = int(h.teams + h.unseated)
	l.seats = len(seats)
	setup := Setup{Mode: string(l.sheets["mode"].Bytes), Seed: h.seed, Parameters: parametersIn(l.sheets["parameters"].Bytes), Seats: len(seats), Teams: int(h.teams)}
	land := mapgen.Map{
		Terrain:  terrain,
		Textures: slices.Collect(strings.FieldsSeq(string(l.sheets["textures"].Bytes))),
		Ground:   append([]byte(nil), l.sheets["ground"].Bytes...),
		Places:   loadAll[rules.Place](l, "places", placeLayout),
	}
	if !l.expect(!slices.ContainsFunc(land.Places, unsound)) || l.err != nil {
		return nil, l.err
	}
	w, err := newWorld(l.rules, setup, land, int(h.unseated), int(h.slots))
	if err != nil {
		return nil, err
	}
	w.seats, w.clock = seats, loadOne[clock](l, "clock", clockLayout)
	l.expect(w.clock.births < maxBirths)
	w.scenery = loadAll[mapgen.Placement](l, "scenery", sceneryLayout)
	return w, l.err
}

// unsound reports whether no map could have a place.
func unsound(p rules.Place) bool {
	return p.Team < Nobody || p.Radius <= 0 || (&mapgen.Place{Use: p.Use, Team: int32(p.Team)}).Check() != nil
}

func (l *loader) objects() {
	w := l.w
	objects := loadAll[object](l, "objects", objectLayout.verbatim())
	for slot, o := range objects {
		// A withdrawn object loads as any other does, and is put away again when the others enter.
		o.live = o.live || o.withdrawn
		// An empty slot's kind is 0, which must not count as a use of the first kind.
		if o.live {
			o.kind = l.kind(int64(o.kind))
		} else {
			o.kind = 0
		}
		sane := slot < len(w.objects) && o.id.Slot() == slot && (slot > 0 || !o.live) && o.born <= w.clock.births
		if !l.expect(sane && (o.party.Team != Nobody || o.party.Seat == Nobody)) || l.err != nil {
			return
		}
		objects[slot] = o
	}
	for _, o := range oldestFirst(objects) {
		w.insert(o)
		if o.live && o.leaving {
			w.leaving = append(w.leaving, o.id)
		}
	}
}

func (l *loader) states() {
	w := l.w
	for part, c := range l.rules.components {
		states := w.states[part]
		loaded := make([]bool, w.used)
		l.rows(componentSheet+c.definition.Name, c.layout, func(row []int64) (record, bool) {
			if !l.expect(row[0] >= 0 && row[0] < int64(w.used)) || !w.has(int(row[0]), part) {
				return record{}, false
			}
			loaded[row[0]] = true
			return states.at(int(row[0])), true
		})
		for slot, o := range w.objects[:w.used] {
			if !loaded[slot] && len(c.layout.columns) > 0 && w.has(slot, part) {
				w.tables[part].start(o.id, Origin{Party: o.party})
			}
		}
	}
}

func (l *loader) messages() {
	for _, q := range l.w.queues {
		l.rows(queueSheet+q.Name, q.layout, func([]int64) (record, bool) { return q.blank() })
	}
}

func (l *loader) kept() {
	for _, shared := range l.w.shared {
		if k, is := shared.(keeper); is {
			k.load(l)
		}
	}
}

func (l *loader) knowledge() {
	spellings := l.rules.shownSpellings()
	for team := range l.w.Teams() {
		known := visibility.Knowledge{
			LastAlias: loadOne[uint32](l, teamSheet(team, "aliases"), aliasLayout),
			Contacts:  loadAll[visibility.Contact](l, teamSheet(team, "contacts"), contactLayout),
			Marks:     loadAll[protocol.Mark](l, teamSheet(team, "marks"), markLayout),
		}
		held := loadAll[int32](l, teamSheet(team, "held"), heldLayout)
		l.expect(known.LastAlias <= math.MaxInt32)
		var alias uint32
		for i := range known.Contacts {
			contact := &known.Contacts[i]
			kind := l.kind(int64(contact.Kind))
			if !l.expect(alias < contact.Alias && contact.Alias <= known.LastAlias && l.matches(contact, kind)) || l.err != nil {
				return
			}
			alias = contact.Alias
			names := l.kinds[contact.Kind].held
			if !l.expect(len(names) <= len(held)) {
				return
			}
			for _, field := range l.rules.wire.schema.Kinds[kind].Fields[:l.rules.wire.fog[kind].Holds()] {
				value := valueNamed(append([]string{field.Name}, spellings[field.Name]...), names, held)
				if field.Recent {
					value = int32(l.tick(int64(uint32(value))))
				}
				known.Held = append(known.Held, value)
			}
			contact.Kind = int16(kind)
			held = held[len(names):]
		}
		l.w.fog.Restore(team, known)
	}
}

// matches reports whether a contact is for an object of its slot and kind, or for one that is gone.
func (l *loader) matches(contact *visibility.Contact, kind rules.Kind) bool {
	id := ID(contact.Object)
	return int(contact.Slot) < len(l.w.objects) && (id == 0 || id.Slot() == int(contact.Slot) && l.w.KindOf(id) == kind)
}

func valueNamed(spellings, names []string, values []int32) int32 {
	if i := indexOfAny(names, spellings); i >= 0 {
		return values[i]
	}
	return 0
}

func (l *loader) enter() {
	for slot, o := range l.w.objects[:l.w.used] {
		if o.withdrawn && !o.leaving {
			l.w.shelve(&l.w.objects[slot])
		}
	}
	for _, o := range oldestFirst(l.w.objects[:l.w.used]) {
		if o.live {
			l.w.enter(o.id)
		}
	}
}
