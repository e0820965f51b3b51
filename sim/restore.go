package sim

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim/internal/mapgen"
	"github.com/fogline/fogline/sim/internal/ruleset"
	"github.com/fogline/fogline/sim/internal/snapfile"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

// Restore returns the battle that a snapshot holds. Under the same rules, it continues exactly as
// the original would.
//
// If the rules or components have changed, kinds and fields are matched by name. A new component
// starts as if just spawned, a new field starts at zero, and state that is not declared is dropped.
// A kind that is in use must still exist. A persistent battle that would lose one field and gain
// another is rejected with a *LossError.
func Restore(r *Rules, snapshot []byte) (*World, error) {
	l := &loader{rules: r}
	return l.restore(snapshot)
}

func (l *loader) restore(snapshot []byte) (*World, error) {
	r := l.rules
	sections, err := snapfile.Read(snapshot)
	if err != nil {
		return nil, err
	}
	if game := string(sections["game"].Bytes); game != r.parsed.Game {
		return nil, fmt.Errorf("the snapshot is of %.70q, not of %s", game, r.parsed.Game)
	}
	l.open(sections)
	if l.world, err = l.emptyWorld(); err != nil {
		return nil, err
	}
	l.world.inputMapping = l.inputMapping
	l.renameFormerSections()
	steps := []func(){
		l.loadKits,
		l.loadHistory,
		l.loadStakes,
		l.loadObjects,
		l.loadStates,
		l.loadMessages,
		l.loadExtraState,
		l.checkLoss,
		l.loadKnowledge,
		l.enterObjects,
	}
	for _, load := range steps {
		load()
		if l.err != nil {
			return nil, l.err
		}
	}
	return l.world, nil
}

// open reads the names of the kinds and the input that the other sections refer to by number.
func (l *loader) open(sections map[string]snapfile.Section) {
	r := l.rules
	l.sections = sections
	l.matched = map[string][]int{}
	for line := range strings.SplitSeq(string(sections["kinds"].Bytes), "\n") {
		names := strings.Split(line, "\t")
		kind, known := r.Kind(names[0])
		l.kinds = append(l.kinds, savedKind{name: names[0], heldFields: names[1:], current: kind, known: known})
	}
	if listed := sections["input"].Bytes; !bytes.Equal(listed, r.inputLines) {
		l.inputMapping = newInputMapping(listed, &r.wire.schema)
	}
}

// A loader builds a world from a snapshot. Its methods record a failure in err.
type loader struct {
	rules        *Rules
	sections     map[string]snapfile.Section
	kinds        []savedKind
	world        *World
	err          error
	teams, seats int
	// inputMapping is nil if the snapshot numbers keys and commands as this build does.
	inputMapping *inputMapping
	// tickShift is added to every stored tick.
	tickShift int64
	// sameBuild is set if this program wrote the snapshot, so that nothing can have been renamed.
	sameBuild bool
	// matched holds, for each section, the result of matchColumns.
	matched map[string][]int
	loss    LossError
}

// A savedKind is a kind as the snapshot lists it.
type savedKind struct {
	name string
	// heldFields names the values that a team's contact stores for this kind.
	heldFields []string
	// current is the kind's number under the loader's rules, if it is known to them.
	current rules.Kind
	known   bool
}

// expect marks the snapshot as damaged unless ok is true, and returns ok.
func (l *loader) expect(ok bool) bool {
	if !ok && l.err == nil {
		l.err = snapfile.ErrDamaged
	}
	return ok
}

// mapKind returns a saved kind's current number. It fails if the rules do not have the kind.
func (l *loader) mapKind(saved int64) rules.Kind {
	if !l.expect(saved >= 0 && saved < int64(len(l.kinds))) {
		return 0
	}
	if k := l.kinds[saved]; !k.known {
		l.err = fmt.Errorf("the battle has a %.70q, and the rules no longer have that kind", k.name)
		return 0
	}
	return l.kinds[saved].current
}

// checkIndex returns a saved team or seat, after checking that it is Nobody or below count.
func (l *loader) checkIndex(saved int64, count int) int64 {
	l.expect(saved >= Nobody && saved < int64(count))
	return saved
}

// loadRows loads each row of a section into the value that target returns for it, matching columns
// by name. If target returns false, the row is skipped.
func (l *loader) loadRows(name string, to *layout, target func(row []int64) (rawValue, bool)) {
	section := l.sections[name]
	storedColumns := l.matchColumns(name, section, to)
	for row := range section.Rows() {
		value, wanted := target(row)
		if !wanted {
			continue
		}
		for i, stored := range storedColumns {
			if stored >= 0 && !l.loadCell(value, &to.columns[i], row[stored]) {
				l.noteNarrowed(name, to.names[i])
			}
		}
	}
}

// loadCell translates a saved number according to its column's role, and stores it. It returns
// false if a plain number does not fit the column's type.
func (l *loader) loadCell(value rawValue, c *column, saved int64) (fits bool) {
	switch {
	case c.role == roleKind && saved >= 0:
		value.set(c, int64(l.mapKind(saved)))
	case c.role == roleTick:
		value.set(c, l.shiftTick(saved))
	case c.role == roleKeys && l.inputMapping != nil:
		value.set(c, int64(l.inputMapping.mapKeys(Keys(saved))))
	case c.role == roleTeam:
		value.set(c, l.checkIndex(saved, l.teams))
	case c.role == roleSeat:
		value.set(c, l.checkIndex(saved, l.seats))
	default:
		value.set(c, saved)
		return value.get(c) == saved
	}
	return true
}

func loadAll[T any](l *loader, name string, to *layout) []T {
	values := make([]T, 0, l.sections[name].Len())
	l.loadRows(name, to, func([]int64) (rawValue, bool) {
		values = values[:len(values)+1]
		return rawValueOf(&values[len(values)-1]), true
	})
	return values
}

func loadOne[T any](l *loader, name string, to *layout) (value T) {
	if values := loadAll[T](l, name, to); l.expect(len(values) == 1) {
		return values[0]
	}
	return value
}

// emptyWorld builds a world with the snapshot's setup, map and seats, but no objects.
func (l *loader) emptyWorld() (*World, error) {
	h := loadOne[header](l, "battle", headerLayout)
	seats := loadAll[seat](l, "seats", seatLayout)
	terrain, err := space.NewTerrain(int(h.cols), int(h.rows), slices.Clone(l.sections["heights"].Bytes))
	validTeams := h.teams >= 1 && h.unseated >= 0 && h.unseated <= visibility.MaxTeams-h.teams
	validSeats := h.seats >= h.teams && int(h.seats) == len(seats)
	validSlots := h.slots > h.seats && h.slots <= ruleset.MaxSlots
	if !l.expect(err == nil && validTeams && validSeats && validSlots) {
		return nil, l.err
	}
	l.teams = int(h.teams + h.unseated)
	l.seats = len(seats)
	setup := Setup{
		Mode:       string(l.sections["mode"].Bytes),
		Seed:       h.seed,
		Parameters: parseParameterLines(l.sections["parameters"].Bytes),
		Seats:      len(seats),
		Teams:      int(h.teams),
	}
	zone := l.loadTravel(setup.Mode)
	setup.Zone = zone.outerName()
	battleMap := mapgen.Map{
		Terrain:  terrain,
		Textures: slices.Collect(strings.FieldsSeq(string(l.sections["textures"].Bytes))),
		Ground:   append([]byte(nil), l.sections["ground"].Bytes...),
		Places:   loadAll[rules.Place](l, "places", placeLayout),
	}
	if !l.expect(!slices.ContainsFunc(battleMap.Places, invalidPlace)) || l.err != nil {
		return nil, l.err
	}
	w, err := newWorld(l.rules, setup, zone, battleMap, int(h.unseated), int(h.slots))
	if err != nil {
		return nil, err
	}
	w.seats = seats
	w.state = loadOne[battleState](l, "clock", stateLayout)
	l.expect(w.state.spawns < maxSpawns)
	w.scenery = loadAll[mapgen.Placement](l, "scenery", sceneryLayout)
	return w, l.err
}

// invalidPlace reports whether a place is one that no map could have produced.
func invalidPlace(p rules.Place) bool {
	return p.Team < Nobody || p.Radius <= 0 || (&mapgen.Place{Use: p.Use, Team: int32(p.Team)}).Check() != nil
}

func (l *loader) loadObjects() {
	w := l.world
	objects := loadAll[object](l, "objects", objectLayout.withRawKinds())
	for slot, o := range objects {
		// A withdrawn object is loaded as a live one, and enterObjects hides it again.
		o.live = o.live || o.withdrawn
		// An empty slot's kind is 0, which must not count as a use of the first kind.
		if o.live {
			o.kind = l.mapKind(int64(o.kind))
		} else {
			o.kind = 0
		}
		valid := slot < len(w.objects) && o.id.Slot() == slot && (slot > 0 || !o.live) &&
			o.spawnNumber <= w.state.spawns
		if !l.expect(valid && (o.party.Team != Nobody || o.party.Seat == Nobody)) || l.err != nil {
			return
		}
		objects[slot] = o
	}
	for _, o := range oldestFirst(objects) {
		w.insert(o)
		if o.live && o.removing {
			w.removals = append(w.removals, o.id)
		}
	}
}

func (l *loader) loadStates() {
	w := l.world
	for component, c := range l.rules.components {
		states := w.componentStates[component]
		loaded := make([]bool, w.slotsUsed)
		l.loadRows(componentPrefix+c.definition.Name, c.layout, func(row []int64) (rawValue, bool) {
			if !l.expect(row[0] >= 0 && row[0] < int64(w.slotsUsed)) || !w.hasComponent(int(row[0]), component) {
				return rawValue{}, false
			}
			loaded[row[0]] = true
			return states.at(int(row[0])), true
		})
		for slot, o := range w.objects[:w.slotsUsed] {
			if !loaded[slot] && len(c.layout.columns) > 0 && w.hasComponent(slot, component) {
				w.tables[component].start(o.id, Origin{Party: o.party})
			}
		}
	}
}

func (l *loader) loadMessages() {
	for _, q := range l.world.queues {
		l.loadRows(queuePrefix+q.Name, q.layout, func([]int64) (rawValue, bool) { return q.postZero() })
	}
}

func (l *loader) loadExtraState() {
	for _, shared := range l.world.shared {
		if k, ok := shared.(extraState); ok {
			k.load(l)
		}
	}
}

func (l *loader) loadKnowledge() {
	fieldNames := l.rules.shownFieldNames()
	for team := range l.world.Teams() {
		l.loadTeamKnowledge(team, fieldNames)
		if l.err != nil {
			return
		}
	}
}

// loadTeamKnowledge restores what one team knows. The values that it remembers of an object are
// matched to the kind's current fields by name.
func (l *loader) loadTeamKnowledge(team int, fieldNames map[string][]string) {
	known := visibility.Knowledge{
		LastAlias: loadOne[uint32](l, teamSection(team, "aliases"), aliasLayout),
		Contacts:  loadAll[visibility.Contact](l, teamSection(team, "contacts"), contactLayout),
		Marks:     loadAll[protocol.Mark](l, teamSection(team, "marks"), markLayout),
	}
	held := loadAll[int32](l, teamSection(team, "held"), heldLayout)
	l.expect(known.LastAlias <= math.MaxInt32)
	var previousAlias uint32
	for i := range known.Contacts {
		contact := &known.Contacts[i]
		kind := l.mapKind(int64(contact.Kind))
		ascending := previousAlias < contact.Alias && contact.Alias <= known.LastAlias
		if !l.expect(ascending && l.contactIsValid(contact, kind)) || l.err != nil {
			return
		}
		previousAlias = contact.Alias
		savedNames := l.kinds[contact.Kind].heldFields
		if !l.expect(len(savedNames) <= len(held)) {
			return
		}
		for _, field := range l.rules.wire.schema.Kinds[kind].Fields[:l.rules.wire.fog[kind].Holds()] {
			value := valueNamed(append([]string{field.Name}, fieldNames[field.Name]...), savedNames, held)
			if field.Recent {
				value = int32(l.shiftTick(int64(uint32(value))))
			}
			known.Held = append(known.Held, value)
		}
		contact.Kind = int16(kind)
		held = held[len(savedNames):]
	}
	l.world.fog.Restore(team, known)
}

// contactIsValid reports whether a contact's object is gone, or else has the contact's slot and
// kind.
func (l *loader) contactIsValid(contact *visibility.Contact, kind rules.Kind) bool {
	id := ID(contact.Object)
	return int(contact.Slot) < len(l.world.objects) &&
		(id == 0 || id.Slot() == int(contact.Slot) && l.world.KindOf(id) == kind)
}

func valueNamed(candidates, names []string, values []int32) int32 {
	if i := indexOfAny(names, candidates); i >= 0 {
		return values[i]
	}
	return 0
}

// enterObjects hides the withdrawn objects, and calls the OnEnter functions for the others.
func (l *loader) enterObjects() {
	for slot, o := range l.world.objects[:l.world.slotsUsed] {
		if o.withdrawn && !o.removing {
			l.world.hideWithdrawn(&l.world.objects[slot])
		}
	}
	for _, o := range oldestFirst(l.world.objects[:l.world.slotsUsed]) {
		if o.live {
			l.world.enter(o.id)
		}
	}
}
