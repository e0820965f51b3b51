package sim_test

import (
	"maps"
	"reflect"
	"strings"
	"testing"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

var rulesWithParameters = edited(
	"  duel: {seats: 2, objects_per_seat: 3, map: yard, match: nothing, team: nothing, seat: seat}\nmaps:\n", `  duel:
    match: nothing
    team: nothing
    seat: seat
    parameters:
      map: {default: yard, choices: [yard, field]}
      teams: {title: Sides, default: 2, min: 2, max: 3}
      team_size: {default: 2, min: 1, max: 5}
      time_limit: {default: 120s, min: 30s, max: 1h}
      difficulty: {default: normal}
maps:
  field: {size: [512, 256]}
`)

// parseParameters parses "name=value name=value".
func parseParameters(text string) map[string]string {
	parameters := map[string]string{}
	for pair := range strings.FieldsSeq(text) {
		name, value, _ := strings.Cut(pair, "=")
		parameters[name] = value
	}
	return parameters
}

func TestResolveFillsInParametersAndNormalisesThem(t *testing.T) {
	rules := testutil.Must(load(rulesWithParameters))
	for _, c := range []struct {
		asked, want      string
		seats, wantSeats int
	}{
		{"", "map=yard teams=2 team_size=2 time_limit=2m difficulty=normal", 0, 4},
		{
			"map=field teams=03 time_limit=1.5min difficulty=hard,easy,hard",
			"map=field teams=3 team_size=2 time_limit=90s difficulty=hard,easy,hard",
			0,
			6,
		},
		{"difficulty=easy,easy", "map=yard teams=2 time_limit=2m difficulty=easy", 7, 7},
	} {
		got := testutil.Must(rules.Resolve(sim.Setup{Parameters: parseParameters(c.asked), Seats: c.seats}))
		if !maps.Equal(got.Parameters, parseParameters(c.want)) || got.Seats != c.wantSeats {
			t.Errorf("%q gives %v", c.asked, got)
		}
		if again := testutil.Must(rules.Resolve(got)); !reflect.DeepEqual(again, got) {
			t.Errorf("%v resolves again to %v", got, again)
		}
	}
}

func TestBadParametersAreRejected(t *testing.T) {
	rules := testutil.Must(load(rulesWithParameters))
	for asked, cause := range map[string]string{
		"time_limt=1m":              `duel has no parameter "time_limt"; did you mean "time_limit"?`,
		"map=feild":                 `map: "feild" is not a choice; did you mean "field"?`,
		"map=":                      `map: "" is not a choice; use one of yard, field`,
		"teams=4":                   `teams: "4" is outside 2 to 3`,
		"teams=2.5":                 `teams: "2.5" is not a whole number`,
		"teams=1e30":                `teams: "1e30" is outside 0 to 1000000`,
		"time_limit=60":             `time_limit: "60" needs a unit`,
		"time_limit=10s":            `time_limit: "10s" is outside 30s to 60m`,
		"time_limit=40500ms":        `is not whole seconds`,
		"difficulty=easy,hard,hard": `difficulty takes one value, or one for each of the 2 teams`,
	} {
		_, err := rules.Resolve(sim.Setup{Parameters: parseParameters(asked)})
		wantError(t, err, cause)
	}
	_, err := rules.Resolve(sim.Setup{Parameters: parseParameters("team_size=3"), Seats: 4})
	wantError(t, err, "2 teams of 3 do not make 4 seats")
	_, err = testutil.Must(load(validRules)).Resolve(sim.Setup{Parameters: parseParameters("map=yard")})
	wantError(t, err, "duel takes no parameters")
}

func TestBadModeParametersAreReported(t *testing.T) {
	for _, c := range [][3]string{
		{"time_limit:", "time_limt:", `game.yaml:11: there is no parameter "time_limt"; did you mean "time_limit"?`},
		{
			"default: 120s",
			"default: 2h",
			`game.yaml:11: time_limit has a default that it does not allow: "2h" is outside 30s to 60m`,
		},
		{
			"default: 120s",
			`default: ""`,
			`game.yaml:11: time_limit has a default that it does not allow: ` +
				`"" is not a number such as 250ms, 1.5s or 5m`,
		},
		{", max: 1h", "", `game.yaml:11: time_limit needs min and max, and takes no choices`},
		{
			"normal}",
			"normal, choices: [normal, herd]}",
			`game.yaml:12: difficulty cannot be "herd"; did you mean "hard"?`,
		},
		{"[yard, field]", "[yard, felid]", `game.yaml:8: there is no map "felid"; did you mean "field"?`},
		{"max: 3}", "max: 65}", `game.yaml:3: duel takes from 1 to 64 teams, not 65`},
		{"min: 1,", "min: 0,", `game.yaml:3: duel takes from 2 to 4096 seats, not 0`},
		{
			"    team: nothing\n",
			"    team: nothing\n    seats: 4\n",
			`game.yaml:6: duel has the parameter team_size, so leave out seats`,
		},
		{
			"      map: {default: yard, choices: [yard, field]}\n",
			"",
			`game.yaml:4: duel needs map, or the parameter map`,
		},
	} {
		if _, err := load(strings.Replace(rulesWithParameters, c[0], c[1], 1)); err == nil || err.Error() != c[2] {
			t.Errorf("\n got %v\nwant %s", err, c[2])
		}
	}
}

func TestAModeListsItsParameters(t *testing.T) {
	want := protocol.Mode{Name: "duel", Title: "duel", Teams: 2, Seats: 4, Vehicles: []string{"tank"}}
	want.Parameters = []protocol.Parameter{
		{Name: "map", Title: "map", Type: "choice", Default: "yard", Choices: []string{"yard", "field"}},
		{Name: "teams", Title: "Sides", Type: "number", Default: "2", Min: 2, Max: 3},
		{Name: "team_size", Title: "team_size", Type: "number", Default: "2", Min: 1, Max: 5},
		{Name: "time_limit", Title: "time_limit", Type: "time", Default: "2m", Min: 30, Max: 3600},
		{
			Name:    "difficulty",
			Title:   "difficulty",
			Type:    "choice",
			Default: "normal",
			Choices: []string{"easy", "normal", "hard"},
			PerTeam: true,
		},
	}
	want.Absence = protocol.Absence{Units: "bot", Forfeits: true}
	if got := testutil.Must(load(rulesWithParameters)).Describe().Modes[0]; !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestParametersSurviveASnapshot(t *testing.T) {
	rules := testutil.Must(load(rulesWithParameters))
	parameters := parseParameters("map=field time_limit=32s difficulty=hard,easy")
	before := testutil.Must(sim.New(rules, sim.Setup{Parameters: parameters}))
	w := testutil.Must(sim.Restore(rules, before.Snapshot()))
	got := [4]sim.Value{
		w.Parameter("difficulty", 0),
		w.Parameter("difficulty", 1),
		w.Parameter("time_limit", 1),
		w.Parameter("kill_limit", sim.Nobody),
	}
	if want := [4]sim.Value{{Text: "hard"}, {Text: "easy"}, {Text: "32s", Ticks: 1000}, {}}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	if scene := w.Scene(); scene.Map.Width != 512 || !reflect.DeepEqual(scene, before.Scene()) {
		t.Errorf("the scene is %+v", scene)
	}
}

// A generator's state advances by a constant, so anyone who knows one state also knows those a few
// steps away.
func TestRandomNumbersCannotBePredictedFromTheMapOrEarlierTicks(t *testing.T) {
	const seed, reach = 7, 20_000
	rules := testutil.Must(load(edited("remembered", "static", ", mass: 100", "")))
	w := testutil.Must(sim.New(rules, sim.Setup{Seed: seed}))
	crate := w.Scene().Map.Scenery[0]
	known := map[space.Rand]bool{}
	learn := func(from space.Rand) {
		if known[from] {
			t.Fatalf("the generator of tick %d continues an earlier tick's, or the seed", w.Tick())
		}
		for range reach {
			known[from] = true
			from.Uint32()
		}
	}
	learn(seed)
	for range 5 {
		learn(*w.Rand())
		// If the map had used this generator, one of its earlier outputs would be the crate's
		// position.
		const step = 0x9e3779b97f4a7c15
		earlier := *w.Rand()
		for range 100 {
			earlier -= step
			draw := earlier
			if at := draw.In(w.Terrain().Bounds()); int(at.X/space.Px) == crate.X && int(at.Y/space.Px) == crate.Y {
				t.Fatalf("the generator of tick %d continues the map's", w.Tick())
			}
		}
		w.Step(nil, nil)
	}
}

func TestAFreeForAllHasATeamForEachSeat(t *testing.T) {
	fixed := testutil.Must(load(edited("seats: 2,", "free_for_all: true, seats: 5,")))
	offered := testutil.Must(load(edited("seats: 2,",
		"free_for_all: true, parameters: {teams: {default: 4, min: 2, max: 16}},")))
	for _, c := range []struct {
		rules       *sim.Rules
		asked       string
		seats, want int
		wantErr     string
	}{
		{fixed, "", 0, 5, ""},
		{fixed, "", 64, 64, ""},
		{fixed, "", 65, 0, "from 1 to 64 teams, not 65"},
		{offered, "", 0, 4, ""},
		{offered, "teams=16", 0, 16, ""},
		{offered, "", 9, 9, ""},
		{offered, "", 17, 0, "outside 2 to 16"},
		{offered, "teams=3", 6, 0, "cannot have 3 teams and 6 seats"},
	} {
		got, err := c.rules.Resolve(sim.Setup{Parameters: parseParameters(c.asked), Seats: c.seats})
		if c.wantErr != "" {
			wantError(t, err, c.wantErr)
			continue
		}
		if err != nil || got.Seats != c.want || got.Teams != c.want ||
			!reflect.DeepEqual(testutil.Must(c.rules.Resolve(got)), got) {
			t.Errorf("%q and %d seats give %v, %v", c.asked, c.seats, got, err)
		}
	}
	_, err := load(edited("seats: 2,", "free_for_all: true, seats: 4, teams: 2,"))
	wantError(t, err, "duel is a free-for-all, so leave out")
}
