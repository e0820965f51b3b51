package tanks_test

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
)

// editedTanks returns the game, with pairs of old and new text replaced in its rule files.
func editedTanks(t testing.TB, changes ...string) sim.Game {
	game := tanks.Game()
	files, err := rules.Read(game.Files)
	if err != nil {
		t.Fatal(err)
	}
	folder := fstest.MapFS{}
	for _, file := range files {
		folder[file.Name] = &fstest.MapFile{Data: []byte(strings.NewReplacer(changes...).Replace(string(file.Data)))}
	}
	game.Files = folder
	return game
}

func newZone(t testing.TB, game sim.Game, name string) *frontierRig {
	world, err := sim.New(testutil.Must(sim.Load(game, game.Files)), sim.Setup{Mode: "frontier", Seed: 6, Zone: name})
	if err != nil {
		t.Fatal(err)
	}
	return &frontierRig{World: world, schema: &world.Scene().Schema}
}

func (s *frontierRig) sit(seat int) {
	sit := sim.Command{Seat: seat, Op: sim.Sit, Generation: 1, Holder: uint64(1 + seat), Kit: []string{"medium_tank"}}
	s.next = append(s.next, sit)
	s.run(1)
}

func (s *frontierRig) give(kind string, team int, near sim.Inspected) {
	gift := sim.Gift{Kind: kind, Team: team, Seat: sim.Nobody, X: px(near, "body.x"), Y: px(near, "body.y")}
	s.next = append(s.next, sim.Command{Op: sim.Give, Gift: &gift})
}

func (s *frontierRig) hurt(unit sim.Inspected, amount int32) {
	sim.QueueOf[components.Damage](s.World).Post(components.Damage{Target: unit.ID, Amount: amount, By: sim.Neutral})
}

func px(o sim.Inspected, field string) int32 { return int32(o.Fields[field] >> 10) }

// find returns a seat's object of a kind, or one with no fields.
func (s *frontierRig) find(kind string, seat int) (found sim.Inspected) {
	for _, o := range s.Inspect() {
		if o.Kind == kind && o.Seat == seat {
			return o
		}
	}
	return found
}

func (s *frontierRig) count(kind string) int { return s.sum(kind, "", func(int64) int { return 1 }) }

// cross does what the battles' actors do, and returns the Arrive.
func cross(from, to *frontierRig, seat int, route sim.Crossing) sim.Command {
	from.next = append(from.next, sim.Command{Seat: seat, Op: sim.Depart, Crossing: &route})
	from.run(1)
	arrive := sim.Command{Seat: seat, Op: sim.Arrive, Crossing: from.Whereabouts(seat).Outbound}
	to.next = append(to.next, arrive)
	to.run(1)
	from.next = append(from.next, sim.Command{Seat: seat, Op: sim.Release, Crossing: arrive.Crossing})
	from.run(1)
	return arrive
}

func TestAUnitCrossesWithAllItsStateAndLeavesItsStructures(t *testing.T) {
	t.Parallel()
	home := newFrontier(t, 2)
	dunes := newZone(t, tanks.Game(), "dunes")
	dunes.run(500) // The two clocks differ.
	tank := home.find("medium_tank", 1)
	home.order(1, "place", 0, px(tank, "body.x")-70, px(tank, "body.y")-70, 0)
	home.order(1, "move", 100, 100)
	home.run(1)
	home.SeatBag(1).Add("scrap", 30)
	home.hurt(tank, 123)
	home.next = append(home.next, sim.Command{Seat: 1, Generation: 1, Input: protocol.Input{
		Seq: 99, Keys: home.schema.Key("fire"), AimX: 2000, AimY: 2000,
	}})
	home.seq = 99
	home.run(1)
	tank = home.find("medium_tank", 1)
	seat := home.find("frontier_seat", 1)
	cooldown := tank.Fields["weapons.0.ready_at"] - int64(home.Tick())
	carried := home.SeatBag(1).Count("scrap")
	if home.count("barricade") != 1 || tank.Fields["health.points"] == 600 || cooldown <= 0 {
		t.Fatalf("the tank has not built, been hurt and fired: %v", tank.Fields)
	}

	arrive := cross(home, dunes, 1, home.Through(0))
	arrived := dunes.find("medium_tank", 1)
	for _, field := range []string{"health.points", "weapons.0.ammo", "weapons.0.shots", "controls.driven"} {
		if arrived.Fields[field] != tank.Fields[field] {
			t.Errorf("%s was %d, and is %d", field, tank.Fields[field], arrived.Fields[field])
		}
	}
	if left := arrived.Fields["weapons.0.ready_at"] - int64(dunes.Tick()); left != cooldown-1 {
		t.Errorf("%d ticks of cooldown became %d", cooldown, left)
	}
	if x := px(arrived, "body.x"); x < 300 || x > 340 || arrived.Team != 1 || arrived.Fields["orders.task"] != 0 {
		t.Errorf("it arrived in team %d as %v", arrived.Team, arrived.Fields)
	}
	there := dunes.find("frontier_seat", 1).Fields
	if there["builder.funds"] != seat.Fields["builder.funds"] || there["builder.standing"] != 0 ||
		there["builder.built.0"] != 0 || there["spawner.unit"] != int64(arrived.ID) {
		t.Errorf("the seat arrived as %v", there)
	}
	if dunes.SeatBag(1).Count("scrap") != carried || home.SeatBag(1).Count("scrap") != 0 {
		t.Errorf("the cargo is %v there, and %v here", dunes.SeatBag(1).Amounts(), home.SeatBag(1).Amounts())
	}
	home.run(400)
	if home.count("medium_tank") != 1 || home.count("barricade") != 1 || !home.Elsewhere(1) {
		t.Errorf("the homeland has %d tanks and %d barricades", home.count("medium_tank"), home.count("barricade"))
	}

	cross(dunes, home, 1, dunes.Through(0))
	dunes.next = append(dunes.next, arrive) // A late repeat must not bring it back.
	dunes.run(2)
	back := home.find("frontier_seat", 1).Fields
	if dunes.count("medium_tank") != 0 || home.count("medium_tank") != 2 ||
		back["builder.standing"] != 1 || back["builder.built.0"] != seat.Fields["builder.built.0"] {
		t.Errorf("the dunes have %d tanks, and the seat came home as %v", dunes.count("medium_tank"), back)
	}
}

func TestZonesThatAreRestoredAtEveryStepOfACrossingGoOnAlike(t *testing.T) {
	t.Parallel()
	stock := testutil.Must(sim.Load(tanks.Game(), tanks.Game().Files))
	play := func(between func(*frontierRig)) (hashes []uint64) {
		zones := []*frontierRig{newFrontier(t, 1), newZone(t, tanks.Game(), "marsh")}
		for _, gate := range []int{1, 0} {
			from, to := zones[0], zones[1]
			from.next = append(from.next, sim.Command{Op: sim.Depart, Crossing: new(from.Through(gate))})
			from.run(1)
			between(from)
			to.next = append(to.next, sim.Command{Op: sim.Arrive, Crossing: from.Whereabouts(0).Outbound})
			to.run(1)
			between(to)
			to.sit(0)
			to.run(20)
			hashes = append(hashes, from.Hash(), to.Hash())
			slices.Reverse(zones)
		}
		return hashes
	}
	straight := play(func(*frontierRig) {})
	restored := play(func(s *frontierRig) { s.World = testutil.Must(sim.Restore(stock, s.Snapshot())) })
	if !slices.Equal(straight, restored) {
		t.Errorf("the hashes are %x without restoring, and %x with it", straight, restored)
	}
}

func TestAUnitCrossesIntoAZoneWithOtherRules(t *testing.T) {
	t.Parallel()
	home := newFrontier(t, 1)
	home.order(0, "choose", 0)
	home.run(1)
	// A new first kind renumbers all the others, and the seat's choice moves in its list.
	dunes := newZone(t, editedTanks(t, "kinds:\n  frontier_match:", "kinds:\n  added: {}\n  frontier_match:",
		"[medium_tank, light_tank,", "[light_tank, medium_tank,"), "dunes")
	cross(home, dunes, 0, home.Through(0))
	chosen := dunes.find("frontier_seat", 0).Fields["spawner.chosen"]
	if dunes.count("medium_tank") != 1 || chosen != 2 {
		t.Errorf("%d tanks arrived, and the choice is number %d", dunes.count("medium_tank"), chosen)
	}

	home.sit(1)
	renamed := newZone(t, editedTanks(t, "medium_tank", "main_tank"), "dunes")
	if err := renamed.CheckArrival(1, new(home.Preview(1, home.Through(0)))); err == nil {
		t.Error("a zone whose rules lack the unit's kind would admit it")
	}
}

func TestDrivingIntoAGateAsksToCrossAndArrivingDoesNot(t *testing.T) {
	t.Parallel()
	home := newFrontier(t, 1)
	dunes := newZone(t, tanks.Game(), "dunes")
	cross(home, dunes, 0, home.Through(0))
	dunes.sit(0)
	dunes.run(30)
	if entries := dunes.GateEntries(); len(entries) > 0 {
		t.Fatalf("it arrived inside a gate: %v", entries)
	}
	dunes.order(0, "move", 200, 1536)
	for tick := 0; len(dunes.GateEntries()) == 0 && tick < 300; tick++ {
		dunes.run(1)
	}
	if entries := dunes.GateEntries(); !slices.Equal(entries, []sim.GateEntry{{Seat: 0, Gate: 0}}) {
		t.Errorf("the gates have %v", entries)
	}
}

func TestSalvageIsPickedUpDroppedOnDeathAndBanked(t *testing.T) {
	t.Parallel()
	home := newFrontier(t, 2)
	dunes := newZone(t, tanks.Game(), "dunes")
	cross(home, dunes, 0, home.Through(0))
	dunes.sit(0)
	tank := dunes.find("medium_tank", 0)
	dunes.give("rich_salvage", sim.Nobody, tank)
	dunes.run(2)
	if carried := dunes.SeatBag(0).Count("scrap"); carried != 80 {
		t.Fatalf("of 80, it took %d", carried)
	}

	cross(home, dunes, 1, home.Through(0))
	dunes.sit(1)
	dunes.hurt(tank, 9999)
	dunes.run(1)
	dropped := dunes.find("lost_cargo", sim.Nobody)
	if dunes.BagOf(dropped.ID).Count("scrap") != 80 || len(dunes.SeatBag(0).Stacks()) > 0 {
		t.Fatalf("it dropped %v, and kept %v", dropped.Fields, dunes.SeatBag(0).Amounts())
	}
	dunes.order(1, "move", px(dropped, "pickup.x"), px(dropped, "pickup.y"))
	dunes.run(150)

	// An operator's order lands the enemy at their own spawn point, from where they drive to their citadel.
	cross(dunes, home, 1, sim.Crossing{To: "homeland"})
	home.order(1, "move", 4700, 4700)
	paid := sim.Amounts{}
	for range 300 {
		home.run(1)
		for _, transfer := range home.Transfers() {
			paid["salvage"] += transfer.Currencies["salvage"] * int64(transfer.Seat)
		}
	}
	if !maps.Equal(paid, sim.Amounts{"salvage": 80}) || len(home.SeatBag(1).Stacks()) > 0 {
		t.Errorf("the citadel paid %v, and left %v", paid, home.SeatBag(1).Amounts())
	}
}

func TestAFrontierFromBeforeZonesBecomesTheFirstOfThem(t *testing.T) {
	t.Parallel()
	old := newZone(t, editedTanks(t, withoutZones(t)...), "")
	old.sit(3)
	before := old.Inspect()
	home := &frontierRig{World: testutil.Must(old.Under(testutil.Must(sim.Load(tanks.Game(), tanks.Game().Files))))}
	if home.Zone() != "homeland" || len(home.Inspect()) != len(before) || home.Elsewhere(3) {
		t.Fatalf("it became %q, with %d objects of %d", home.Zone(), len(home.Inspect()), len(before))
	}
	dunes := newZone(t, tanks.Game(), "dunes")
	cross(home, dunes, 3, home.Through(0))
	if dunes.count("medium_tank") != 1 {
		t.Error("its resident did not reach the dunes")
	}
	withoutDunes := editedTanks(t, withoutZones(t)...)
	if _, err := dunes.Under(testutil.Must(sim.Load(withoutDunes, withoutDunes.Files))); err == nil {
		t.Error("a zone took rules that do not have it")
	}
}

func TestNoZoneTakesRulesWithAnotherFirstZone(t *testing.T) {
	t.Parallel()
	game := editedTanks(t, "homeland", "heartland")
	renamed := testutil.Must(sim.Load(game, game.Files))
	for _, name := range []string{"", "dunes"} {
		_, err := newZone(t, tanks.Game(), name).Under(renamed)
		if err == nil || !strings.Contains(err.Error(), "first") {
			t.Errorf("the zone %q answered %v", name, err)
		}
	}
}

// withoutZones returns the change that makes the frontier one battle.
func withoutZones(t testing.TB) []string {
	text := string(testutil.Must(fs.ReadFile(tanks.Game().Files, "game.yaml")))
	return []string{text[strings.Index(text, "    zones:\n"):strings.Index(text, "\nkinds:")], ""}
}

func TestMistakesInZonesAreReportedWhereTheyAre(t *testing.T) {
	t.Parallel()
	for want, change := range map[string][]string{
		`no zone "dune"; did you mean "dunes"`:     {"{to: dunes, x: 4820", "{to: dune, x: 4820"},
		"give peaks one with to: homeland":         {"{to: dunes, x: 4820", "{to: peaks, x: 4820"},
		"leads from homeland to itself":            {"{to: dunes, x: 4820", "{to: homeland, x: 4820"},
		"is off the map, which ends at 5120,5120":  {"x: 4820, y: 300", "x: 5820, y: 300"},
		"would arrive off the map":                 {"x: 4820, y: 300, heading: 135", "x: 5080, y: 300"},
		"is blocked by the house at 2400,560":      {"x: 4820, y: 300", "x: 2400, y: 560"},
		"is too close to the gate to marsh":        {"x: 4820, y: 300", "x: 360, y: 4820"},
		"overlaps a spawn point":                   {"x: 4820, y: 300", "x: 560, y: 210"},
		`there is no map "dune"`:                   {"map: dunes", "map: dune"},
		"has the same column and row as dunes":     {"column: 1\n        row: 2", "column: 1\n        row: 0"},
		"has zones, so it needs persistent":        {"    persistent: {lapse_days: 30}\n", ""},
		"the zone dunes is played on dunes, which": {"map: dunes\n        team: outland_team", "map: dunes"},
		`"scarp"`:            {"item: scrap, currency", "item: scarp, currency"},
		`no currency "gold"`: {"scrap, currency: salvage", "scrap, currency: gold"},
		"no gates lead to dunes from homeland": {
			"          - {to: dunes, x: 4820, y: 300, heading: 135}\n", "",
			"          - {to: homeland, x: 200, y: 1536, heading: 0}\n", "",
			"          - {to: peaks, x: 1536, y: 3896, heading: -90}\n", "",
			"          - {to: marsh, x: 250, y: 2820, heading: -45}\n", "",
		},
	} {
		game := editedTanks(t, change...)
		_, err := sim.Load(game, game.Files)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

// BenchmarkCrossing measures the work of both worlds for one crossing: the query, the departure and the arrival.
func BenchmarkCrossing(b *testing.B) {
	from := newFrontier(b, 1)
	to := newZone(b, tanks.Game(), "dunes")
	for b.Loop() {
		if err := to.CheckArrival(0, new(from.Preview(0, from.Through(0)))); err != nil {
			b.Fatal(err)
		}
		arrive := cross(from, to, 0, from.Through(0))
		b.ReportMetric(float64(len(arrive.Crossing.Parcel)), "bytes/parcel")
		from, to = to, from
	}
}
