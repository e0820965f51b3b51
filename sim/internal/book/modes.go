package book

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"

	"github.com/fogline/fogline/sim/internal/mapgen"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/space"
)

// Mode is one way to play. Its logic lies in the components of its three kinds.
type Mode struct {
	Name string
	// Maps are those that it can be played on.
	Maps map[string]*mapgen.Plan

	Title      string      `rule:"title" default:"" doc:"The name that players see."`
	Hidden     bool        `rule:"hidden" default:"false" doc:"Left out of the list that players choose from."`
	Teams      int32       `rule:"teams" default:"2" min:"1" max:"64" doc:"How many teams have seats, unless that is a parameter."`
	FreeForAll bool        `rule:"free_for_all" default:"false" doc:"Makes each seat a team of its own. Their number is the parameter teams, or else seats."`
	Unseated   int32       `rule:"unseated_teams" default:"0" max:"8" doc:"How many more teams the rules alone play, such as waves. They are numbered last."`
	Seats      int32       `rule:"seats" default:"0" max:"4096" doc:"How many seats a battle has, unless team_size is a parameter or it is created with another number."`
	Room       int32       `rule:"objects_per_seat" default:"10" min:"1" max:"1000" doc:"Room for units, shots and whatever else is spawned. In a full battle guns hold their fire."`
	Spare      int32       `rule:"spare_objects" default:"0" max:"60000" doc:"More such room, however few the seats."`
	MapName    string      `rule:"map" default:"" doc:"The map to play on, unless that is a parameter."`
	Match      rules.Kind  `rule:"match" doc:"The kind of the one object that stands for the battle."`
	Team       rules.Kind  `rule:"team" doc:"The kind of the object that stands for each team."`
	Seat       rules.Kind  `rule:"seat" doc:"The kind of the object that stands for each seat."`
	Kit        Kit         `rule:"kit" default:"unused" of:"unused,optional,only" doc:"Whether players bring what they own: not at all, beside what the mode offers to all, or instead of that."`
	Absence    Absence     `rule:"absence" default:"" doc:"What happens when a player drops or leaves."`
	Persistent Persistence `rule:"persistent" default:"" doc:"Makes its battles endless. A seat then stays its player's between visits, and no bot takes one."`
	Offers     []Offer     `rule:"parameters" named:"true" default:"" doc:"What players may set, by name."`
	Ranked     Ranked      `rule:"ranked" default:"" doc:"Gives the mode a queue. Its battles and invitations to it change ratings."`
}

// Ranked is how a mode's queue is served. Pass is 0 for a mode that has none.
type Ranked struct {
	Wait      space.Ticks `rule:"wait" default:"15s" doc:"How long a ticket waits before it takes part, so that there are ratings to choose from."`
	Pass      space.Ticks `rule:"pass" default:"10s" min:"1ms" doc:"The time between two passes over the queue."`
	BotsAfter space.Ticks `rule:"bots_after" default:"60s" doc:"How long a ticket waits before bots fill the seats that people do not."`
	Range     int32       `rule:"range" default:"100" max:"10000" doc:"How far from its own rating a ticket takes others at first."`
	Widen     int32       `rule:"widen" default:"10" max:"10000" doc:"How much that grows with each further second."`
}

// Kit is what a mode makes of players' kits.
type Kit uint8

// The choices of Kit.
const (
	KitUnused Kit = iota
	KitOptional
	KitOnly
)

func (k Kit) String() string { return [...]string{"unused", "optional", "only"}[k] }

// Offer returns the parameter of that name, or nil.
func (m *Mode) Offer(name string) *Offer {
	if i := slices.IndexFunc(m.Offers, func(o Offer) bool { return o.Name == name }); i >= 0 {
		return &m.Offers[i]
	}
	return nil
}

// Battle is a mode with its parameters settled.
type Battle struct {
	Parameters map[string]string
	Map        *mapgen.Plan
	// Teams counts those with seats.
	Teams, Seats, Slots int
}

// Settle fills in what was not asked for, or says why no battle can be as asked. seats may be 0.
func (m *Mode) Settle(asked map[string]string, seats int) (b Battle, err error) {
	for _, name := range slices.Sorted(maps.Keys(asked)) {
		if m.Offer(name) == nil {
			return b, m.noSuchParameter(name)
		}
	}
	b.Parameters = map[string]string{}
	b.Teams = int(m.Teams)
	settle := func(o *Offer) (err error) {
		if text, given := asked[o.Name]; given {
			b.Parameters[o.Name], err = o.Accept(text, b.Teams+int(m.Unseated))
		} else if o.Name != TeamSizeParameter || seats == 0 {
			b.Parameters[o.Name] = o.Default
		}
		return err
	}
	if m.FreeForAll {
		b.Teams = cmp.Or(seats, int(m.Seats))
		if _, given := asked[TeamsParameter]; !given && seats != 0 && m.Offer(TeamsParameter) != nil {
			all := map[string]string{TeamsParameter: strconv.Itoa(seats)}
			maps.Copy(all, asked)
			asked = all
		}
	}
	// Lists with a value for each team depend on this one.
	if o := m.Offer(TeamsParameter); o != nil {
		if err := settle(o); err != nil {
			return b, err
		}
		b.Teams, _ = strconv.Atoi(b.Parameters[o.Name])
	}
	for i := range m.Offers {
		if err := settle(&m.Offers[i]); err != nil {
			return b, err
		}
	}

	b.Map, b.Seats = m.Maps[cmp.Or(b.Parameters[MapParameter], m.MapName)], cmp.Or(seats, int(m.Seats))
	if size, err := strconv.Atoi(b.Parameters[TeamSizeParameter]); err == nil {
		b.Seats = size * b.Teams
		if seats != 0 && seats != b.Seats {
			return b, fmt.Errorf("%d teams of %d do not make %d seats; give team_size or the seats, not both", b.Teams, size, seats)
		}
	}
	if m.FreeForAll {
		b.Seats = b.Teams
		if seats != 0 && seats != b.Seats {
			return b, fmt.Errorf("%s has a team for each seat, so it cannot have %d teams and %d seats", m.Name, b.Teams, seats)
		}
	}
	b.Slots, err = m.slots(b.Map, b.Teams, b.Seats)
	return b, err
}

func (m *Mode) noSuchParameter(name string) error {
	var known []string
	for _, o := range m.Offers {
		known = append(known, o.Name)
	}
	if len(known) == 0 {
		return fmt.Errorf("%s takes no parameters, so leave out %.70q", m.Name, name)
	}
	return fmt.Errorf("%s has no parameter %.70q%s", m.Name, name, suggest(name, known))
}

func (r *reader) modes(b *Book, modes *section, plans map[string]*mapgen.Plan) []Mode {
	read := make([]Mode, len(modes.entries))
	for i, e := range modes.entries {
		mode := &read[i]
		before := r.count
		r.settings(e.value, reflect.ValueOf(mode).Elem(), e.key)
		legible := r.count == before
		mode.Name, mode.Title = e.key, cmp.Or(mode.Title, e.key)
		for i := range mode.Offers {
			if o := &mode.Offers[i]; legible {
				r.offer(o, e.value.placeOf("parameters", o.Name), b.Parameters)
			}
		}
		if mode.Endless() && e.value.find("ranked") != nil {
			r.add(e.place, "%s is persistent, so it has no winner and cannot be ranked", mode.Name)
		}
		r.findMaps(mode, e.value, plans)
		var bulk int64
		for _, name := range slices.Sorted(maps.Keys(mode.Maps)) {
			bulk += mode.Maps[name].Bulk()
		}
		if r.count == before && r.afford(e.place, bulk/128) {
			r.checkExtent(mode, e)
			r.checkPlaces(b, mode, e.place)
		}
	}
	return read
}

func (r *reader) findMaps(mode *Mode, written *node, plans map[string]*mapgen.Plan) {
	var names []string
	at := written.placeOf("map")
	if o := mode.Offer(MapParameter); o != nil {
		names, at = o.Choices, written.placeOf("parameters", o.Name)
	} else if mode.MapName != "" {
		names = []string{mode.MapName}
	}
	mode.Maps = map[string]*mapgen.Plan{}
	for _, name := range names {
		if plan, known := plans[name]; plan != nil {
			mode.Maps[name] = plan
		} else if !known && !r.stopped {
			r.add(at, "there is no map %.70q%s", name, r.suggest(at, name, slices.Sorted(maps.Keys(plans))))
		}
	}
}

// checkExtent makes sure that the smallest and the largest battle that a mode offers can be played on each of its maps.
func (r *reader) checkExtent(mode *Mode, e entry) {
	before := r.count
	if mode.Endless() && len(mode.Offers) > 0 {
		r.add(e.value.placeOf("parameters"), "%s is persistent, so it cannot have parameters: each choice would start a battle that never ends", mode.Name)
	}
	pairs := [][2]string{{"map", MapParameter}, {"teams", TeamsParameter}, {"seats", TeamSizeParameter}}
	if mode.FreeForAll {
		pairs = [][2]string{{"map", MapParameter}, {"seats", TeamsParameter}}
		if e.value.find("teams") != nil || mode.Offer(TeamSizeParameter) != nil {
			r.add(e.place, "%s is a free-for-all, so leave out the setting teams and the parameter team_size", mode.Name)
		}
	}
	for _, pair := range pairs {
		switch fixed, offered := e.value.find(pair[0]) != nil, mode.Offer(pair[1]) != nil; {
		case fixed && offered:
			r.add(e.value.placeOf(pair[0]), "%s has the parameter %s, so leave out %s", mode.Name, pair[1], pair[0])
		case !offered && (pair[0] == "map" && mode.MapName == "" || pair[0] == "seats" && !fixed):
			r.add(e.value.place, "%s needs %s, or the parameter %s", mode.Name, pair[0], pair[1])
		}
	}
	if r.count > before {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(mode.Maps)) {
		least := map[string]string{}
		most := map[string]string{}
		for _, o := range mode.Offers {
			if o.Name == MapParameter {
				least[o.Name], most[o.Name] = name, name
			} else if o.Type != rules.Choice {
				least[o.Name], most[o.Name] = o.Min, o.Max
			}
		}
		for _, asked := range []map[string]string{least, most} {
			if _, err := mode.Settle(asked, 0); err != nil {
				r.add(e.place, "%v", err)
				break
			}
		}
	}
}
