package ruleset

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

// A Mode is one way to play. Its logic is in the components of its match, team and seat kinds.
type Mode struct {
	Name string
	// Maps holds the maps that it can be played on, by name.
	Maps map[string]*mapgen.Plan

	Title          string          `rule:"title" default:"" doc:"The name that players see."`
	Hidden         bool            `rule:"hidden" default:"false" doc:"Left out of the list that players choose from."`
	Teams          int32           `rule:"teams" default:"2" min:"1" max:"64" doc:"How many teams have seats, unless that is a parameter."`
	FreeForAll     bool            `rule:"free_for_all" default:"false" doc:"Makes each seat a team of its own. Their number is the parameter teams, or else seats."`
	Unseated       int32           `rule:"unseated_teams" default:"0" max:"8" doc:"How many more teams the rules alone play, such as waves. They are numbered last."`
	Seats          int32           `rule:"seats" default:"0" max:"4096" doc:"How many seats a battle has, unless team_size is a parameter or it is created with another number."`
	ObjectsPerSeat int32           `json:"Room" rule:"objects_per_seat" default:"10" min:"1" max:"1000" doc:"Room for units, shots and whatever else is spawned. In a full battle guns hold their fire."`
	SpareObjects   int32           `json:"Spare" rule:"spare_objects" default:"0" max:"60000" doc:"More such room, however few the seats."`
	MapName        string          `rule:"map" default:"" doc:"The map to play on, unless that is a parameter."`
	Match          rules.Kind      `rule:"match" doc:"The kind of the one object that stands for the battle."`
	Team           rules.Kind      `rule:"team" doc:"The kind of the object that stands for each team."`
	Seat           rules.Kind      `rule:"seat" doc:"The kind of the object that stands for each seat."`
	Kit            Kit             `rule:"kit" default:"unused" of:"unused,optional,only" doc:"Whether players bring what they own: not at all, beside what the mode offers to all, or instead of that."`
	Bring          Bring           `json:",omitzero" rule:"bring" default:"" doc:"The counted items that players take into battle, and whether they can lose them."`
	Absence        Absence         `rule:"absence" default:"" doc:"What happens when a player drops or leaves."`
	Persistent     Persistence     `rule:"persistent" default:"" doc:"Makes its battles endless. A seat then stays its player's between visits, and no bot takes one."`
	Zones          []Zone          `json:",omitempty" rule:"zones" named:"true" default:"" doc:"Makes a persistent mode a world of several battles, joined by gates. Newcomers start in the first."`
	Parameters     []ModeParameter `json:"Offers" rule:"parameters" named:"true" default:"" doc:"What players may set, by name."`
	Ranked         Ranked          `rule:"ranked" default:"" doc:"Gives the mode a queue. Its battles and invitations to it change ratings."`
}

// Ranked holds the settings of a mode's matchmaking queue. Pass is 0 if the mode has no queue.
type Ranked struct {
	Wait      space.Ticks `rule:"wait" default:"15s" doc:"How long a ticket waits before it takes part, so that there are ratings to choose from."`
	Pass      space.Ticks `rule:"pass" default:"10s" min:"1ms" doc:"The time between two passes over the queue."`
	BotsAfter space.Ticks `rule:"bots_after" default:"60s" doc:"How long a ticket waits before bots fill the seats that people do not."`
	Range     int32       `rule:"range" default:"100" max:"10000" doc:"How far from its own rating a ticket takes others at first."`
	Widen     int32       `rule:"widen" default:"10" max:"10000" doc:"How much that grows with each further second."`

	Ready    space.Ticks `json:",omitempty" rule:"ready" default:"0s" max:"120s" doc:"How long players have to accept a match. With 0s they are not asked."`
	Backfill bool        `json:",omitempty" rule:"backfill" default:"false" doc:"Gives the seats that players leave to others from the queue, whose ratings do not change."`
	Tags     []QueueTag  `json:",omitempty" rule:"tags" named:"true" default:"" doc:"What the players of a match must agree in, such as a region, by name."`
}

// Kit says how a mode uses players' kits.
type Kit uint8

// The values of Kit, in the order of the setting's "of" tag.
const (
	KitUnused Kit = iota
	KitOptional
	KitOnly
)

func (k Kit) String() string { return [...]string{"unused", "optional", "only"}[k] }

// FindParameter returns the mode's parameter of that name, or nil.
func (m *Mode) FindParameter(name string) *ModeParameter {
	if i := slices.IndexFunc(m.Parameters, func(param ModeParameter) bool { return param.Name == name }); i >= 0 {
		return &m.Parameters[i]
	}
	return nil
}

// A Battle is a mode with a value chosen for each parameter.
type Battle struct {
	Parameters map[string]string
	Map        *mapgen.Plan
	// Teams counts only the teams that have seats.
	Teams, Seats, Slots int
}

// Resolve fills in defaults for the parameters that were not asked for, or returns why the request
// is invalid. If seats is 0, the mode decides the number.
func (m *Mode) Resolve(asked map[string]string, seats int) (b Battle, err error) {
	for _, name := range slices.Sorted(maps.Keys(asked)) {
		if m.FindParameter(name) == nil {
			return b, m.noSuchParameter(name)
		}
	}
	b.Parameters = map[string]string{}
	b.Teams = int(m.Teams)
	choose := func(param *ModeParameter) (err error) {
		if text, given := asked[param.Name]; given {
			b.Parameters[param.Name], err = param.normalize(text, b.Teams+int(m.Unseated))
		} else if param.Name != TeamSizeParameter || seats == 0 {
			b.Parameters[param.Name] = param.Default
		}
		return err
	}
	if m.FreeForAll {
		b.Teams = cmp.Or(seats, int(m.Seats))
		if _, given := asked[TeamsParameter]; !given && seats != 0 && m.FindParameter(TeamsParameter) != nil {
			all := map[string]string{TeamsParameter: strconv.Itoa(seats)}
			maps.Copy(all, asked)
			asked = all
		}
	}
	// The number of teams comes first, because per-team parameters are checked against it.
	if param := m.FindParameter(TeamsParameter); param != nil {
		if err := choose(param); err != nil {
			return b, err
		}
		b.Teams, _ = strconv.Atoi(b.Parameters[param.Name])
	}
	for i := range m.Parameters {
		if err := choose(&m.Parameters[i]); err != nil {
			return b, err
		}
	}

	b.Map = m.Maps[cmp.Or(b.Parameters[MapParameter], m.MapName)]
	b.Seats = cmp.Or(seats, int(m.Seats))
	if size, err := strconv.Atoi(b.Parameters[TeamSizeParameter]); err == nil {
		b.Seats = size * b.Teams
		if seats != 0 && seats != b.Seats {
			return b, fmt.Errorf("%d teams of %d do not make %d seats; give team_size or the seats, not both",
				b.Teams, size, seats)
		}
	}
	if m.FreeForAll {
		b.Seats = b.Teams
		if seats != 0 && seats != b.Seats {
			return b, fmt.Errorf("%s has a team for each seat, so it cannot have %d teams and %d seats",
				m.Name, b.Teams, seats)
		}
	}
	b.Slots, err = m.countSlots(b.Map, b.Teams, b.Seats)
	return b, err
}

func (m *Mode) noSuchParameter(name string) error {
	var known []string
	for _, param := range m.Parameters {
		known = append(known, param.Name)
	}
	if len(known) == 0 {
		return fmt.Errorf("%s takes no parameters, so leave out %.70q", m.Name, name)
	}
	return fmt.Errorf("%s has no parameter %.70q%s", m.Name, name, suggest(name, known))
}

func (r *reader) readModes(set *Ruleset, modes *section, plans map[string]*mapgen.Plan) []Mode {
	result := make([]Mode, len(modes.entries))
	for i, e := range modes.entries {
		mode := &result[i]
		before := r.errorCount
		r.readSettings(e.value, reflect.ValueOf(mode).Elem(), e.key)
		parsed := r.errorCount == before
		mode.Name = e.key
		mode.Title = cmp.Or(mode.Title, e.key)
		for i := range mode.Parameters {
			if param := &mode.Parameters[i]; parsed {
				r.completeParameter(param, e.value.locationOf("parameters", param.Name), set.Parameters)
			}
		}
		if mode.Endless() && e.value.find("ranked") != nil {
			r.report(e.location, "%s is persistent, so it has no winner and cannot be ranked", mode.Name)
		}
		r.noteBrought(mode, e.value)
		r.checkQueueTags(&mode.Ranked, e.value.locationOf("ranked", "tags"))
		r.findMaps(mode, e.value, plans)
		var cost int64
		for _, name := range slices.Sorted(maps.Keys(mode.Maps)) {
			cost += mode.Maps[name].CheckCost()
		}
		if r.errorCount == before && r.spendWork(e.location, cost/128) {
			r.checkBattleSizes(mode, e)
			r.checkPlaces(set, mode, e.location)
		}
		if r.errorCount == before {
			r.readZones(set, mode, e.value, plans)
		}
	}
	return result
}

func (r *reader) findMaps(mode *Mode, written *node, plans map[string]*mapgen.Plan) {
	var names []string
	at := written.locationOf("map")
	if param := mode.FindParameter(MapParameter); param != nil {
		names = param.Choices
		at = written.locationOf("parameters", param.Name)
	} else if mode.MapName != "" {
		names = []string{mode.MapName}
	}
	mode.Maps = map[string]*mapgen.Plan{}
	for _, name := range names {
		if plan, known := plans[name]; plan != nil {
			mode.Maps[name] = plan
		} else if !known && !r.stopped {
			r.report(at, "there is no map %.70q%s", name, r.suggest(at, name, slices.Sorted(maps.Keys(plans))))
		}
	}
}

// checkBattleSizes checks that a mode's settings and parameters agree, and that its smallest and
// largest battles fit each of its maps.
func (r *reader) checkBattleSizes(mode *Mode, e entry) {
	before := r.errorCount
	if mode.Endless() && len(mode.Parameters) > 0 {
		r.report(e.value.locationOf("parameters"),
			"%s is persistent, so it cannot have parameters: each choice would start a battle that never ends",
			mode.Name)
	}
	// Each pair is a setting and the parameter that replaces it.
	pairs := [][2]string{{"map", MapParameter}, {"teams", TeamsParameter}, {"seats", TeamSizeParameter}}
	if mode.FreeForAll {
		pairs = [][2]string{{"map", MapParameter}, {"seats", TeamsParameter}}
		if e.value.find("teams") != nil || mode.FindParameter(TeamSizeParameter) != nil {
			r.report(e.location, "%s is a free-for-all, so leave out the setting teams and the parameter team_size",
				mode.Name)
		}
	}
	for _, pair := range pairs {
		key, parameter := pair[0], pair[1]
		fixed := e.value.find(key) != nil
		offered := mode.FindParameter(parameter) != nil
		switch {
		case fixed && offered:
			r.report(e.value.locationOf(key), "%s has the parameter %s, so leave out %s", mode.Name, parameter, key)
		case !offered && (key == "map" && mode.MapName == "" || key == "seats" && !fixed):
			r.report(e.value.location, "%s needs %s, or the parameter %s", mode.Name, key, parameter)
		}
	}
	if r.errorCount > before {
		return
	}
	for _, name := range slices.Sorted(maps.Keys(mode.Maps)) {
		smallest := map[string]string{}
		largest := map[string]string{}
		for _, param := range mode.Parameters {
			if param.Name == MapParameter {
				smallest[param.Name], largest[param.Name] = name, name
			} else if param.Type != rules.Choice {
				smallest[param.Name], largest[param.Name] = param.Min, param.Max
			}
		}
		for _, asked := range []map[string]string{smallest, largest} {
			if _, err := mode.Resolve(asked, 0); err != nil {
				r.report(e.location, "%v", err)
				break
			}
		}
	}
}
