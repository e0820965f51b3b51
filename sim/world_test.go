package sim_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/visibility"
)

// newStepper starts a battle. The function that it returns runs a tick, and describes seat 0's keys
// and acknowledgement.
func newStepper() func(...sim.Command) string {
	w := testutil.Must(sim.New(testutil.Must(load(validRules)), sim.Setup{}))
	frame := &visibility.Frame{}
	return func(commands ...sim.Command) string {
		w.Step(commands, frame)
		controls, connected := w.Controls(0)
		if !connected {
			return "bot"
		}
		return fmt.Sprintf("keys %d, ack %d", controls.Keys, frame.Acks[0])
	}
}

func TestInputCountsOnceAndOnlyFromTheNewestConnection(t *testing.T) {
	sit := func(g uint32) sim.Command { return sim.Command{Op: sim.Sit, Generation: g} }
	stand := func(g uint32) sim.Command { return sim.Command{Op: sim.Stand, Generation: g} }
	step := newStepper()
	for i, c := range []struct {
		commands []sim.Command
		want     string
	}{
		{
			[]sim.Command{
				press(0, 1, 1),
				{Seat: -1, Op: sim.Sit, Generation: 1},
				{Seat: 2, Op: sim.Sit, Generation: 1},
			},
			"bot",
		},
		{[]sim.Command{sit(1), press(1, 1, 1)}, "keys 1, ack 1"},
		{[]sim.Command{press(1, 1, 2), sit(1)}, "keys 1, ack 1"},
		{[]sim.Command{press(1, 2, 4), press(1, 3, 0)}, "keys 4, ack 3"}, // A tap between two ticks.
		{nil, "keys 0, ack 3"},
		{[]sim.Command{press(1, 4, 4)}, "keys 4, ack 4"},
		{[]sim.Command{press(1, 5, 4), press(1, 6, 0)}, "keys 0, ack 6"}, // A repeat does not delay the release.
		{[]sim.Command{sit(2), press(1, 9, 1), stand(1)}, "keys 0, ack 0"},
		{[]sim.Command{{Generation: 2, Input: protocol.Input{Seq: 1, IsCommand: true, Command: 99}}}, "keys 0, ack 1"},
		{[]sim.Command{stand(2), press(2, 5, 1)}, "bot"},
		{[]sim.Command{sit(2), press(2, 1, 1)}, "keys 0, ack 1"}, // The same connection is back.
	} {
		if got := step(c.commands...); got != c.want {
			t.Errorf("step %d: got %s, want %s", i, got, c.want)
		}
	}
}

func TestASilentClientsKeysAreReleased(t *testing.T) {
	step := newStepper()
	held := 0
	got := step(sim.Command{Op: sim.Sit, Generation: 1}, press(1, 1, 1))
	for got == "keys 1, ack 1" && held < 100 {
		held++
		got = step()
	}
	if held != 32 {
		t.Errorf("held for %d ticks of 32 ms, want a second", held)
	}
}

func TestSlotsAreUsedAgainButIDsAreNot(t *testing.T) {
	rules := testutil.Must(load(validRules))
	w := testutil.Must(sim.New(rules, sim.Setup{}))
	nothing, _ := rules.Kind("nothing")
	var ids []sim.ID
	for id := w.Spawn(nothing, sim.Origin{}); id != 0; id = w.Spawn(nothing, sim.Origin{}) {
		ids = append(ids, id)
	}
	w.Remove(ids[3])
	w.Remove(ids[1])
	w.Step(nil, nil)
	if again := w.Spawn(nothing, sim.Origin{}); again.Slot() != ids[1].Slot() || w.Alive(ids[1]) || !w.Alive(again) {
		t.Errorf("after removing %x and %x, spawned %x", ids[1], ids[3], again)
	}
}

type (
	unlistedField struct{ listed, forgotten int32 }
	platformInt   struct{ count int }
	listedTwice   struct{ count int32 }
	fuel          struct{ left int32 }
	fuelSpec      struct {
		Tank int32 `rule:"tank" default:"50"`
	}
)

func (s *unlistedField) Fields(f *sim.Fields) {
	f.Add("listed", &s.listed)
	_ = s.forgotten
}

func (s *listedTwice) Fields(f *sim.Fields) {
	f.Add("a", &s.count)
	f.Add("b", &s.count)
}

func (s *platformInt) Fields(f *sim.Fields) { f.Add("count", &s.count) }
func (s *fuel) Fields(f *sim.Fields)        { f.Show("left", &s.left, sim.Watchers, sim.AsCount) }

func TestInvalidComponentsAreRejected(t *testing.T) {
	named := sim.Definition{Name: "odd"}
	nameTaken := sim.Definition{Name: "body"}
	clashing := sim.Definition{Name: "odd", Events: []protocol.Signal{{Name: "hit"}}}
	for cause, component := range map[string]sim.Component{
		"component odd: its Fields method leaves out forgotten": sim.Define[fuelSpec, unlistedField](named),
		"field count has the type int":                          sim.Define[fuelSpec, platformInt](named),
		"lists a field twice":                                   sim.Define[fuelSpec, listedTwice](named),
		"component body has the name":                           sim.Define[fuelSpec, fuel](nameTaken),
		"two components declare hit differently":                sim.Define[fuelSpec, fuel](clashing),
	} {
		_, err := load(validRules, component)
		wantError(t, err, cause)
	}
	named.Install = func(w *sim.World) { w.Key("jump") }
	_, err := sim.New(testutil.Must(load(validRules, sim.Define[fuelSpec, fuel](named))), sim.Setup{})
	wantError(t, err, "component odd: no component declares the key jump")
}

func TestImpossibleSetupsAreRejected(t *testing.T) {
	rules := testutil.Must(load(edited("size: 256", "size: 4096, for_seats: 2")))
	for cause, setup := range map[string]sim.Setup{
		`test has no mode "x"; its modes are duel`: {Mode: "x"},
		"duel takes from 2 to 4096 seats, not -1":  {Seats: -1},
		"needs a map of 20480 px":                  {Seats: 50},
	} {
		_, err := rules.Resolve(setup)
		wantError(t, err, cause)
	}
}

func TestABattleContinuesUnderChangedRules(t *testing.T) {
	before := playBriefly(testutil.Must(load(validRules)))
	fuelled := sim.Define[fuelSpec, fuel](sim.Definition{Name: "fuel", Install: func(w *sim.World) {
		sim.TableOf[fuelSpec, fuel](w).OnSpawn(func(r *sim.Row[fuelSpec, fuel], _ sim.Origin) {
			r.State.left = r.Spec.Tank
		})
	}})
	// A new kind renumbers the others, and the crate that both teams remember gains a field.
	text := edited(
		"kinds:\n", "kinds:\n  newcomer: {}\n",
		"visible: remembered", "visible: remembered\n    fuel: {}",
		"    controls: {}\n", "",
		"    tracks:", "    # tracks:",
	)
	later := testutil.Must(load(text, fuelled))
	after := testutil.Must(sim.Restore(later, before.Snapshot()))

	old := before.Inspect()
	for i, object := range after.Inspect() {
		if object.Kind != old[i].Kind || object.ID != old[i].ID || object.Fields["body.x"] != old[i].Fields["body.x"] {
			t.Errorf("%+v became %+v", old[i], object)
		}
		if object.Kind == "crate" && object.Fields["fuel.left"] != 50 {
			t.Errorf("the new component did not start: %+v", object)
		}
	}
	var frame visibility.Frame
	var view protocol.View
	after.Step(nil, &frame)
	frame.View(0, &view)
	crate, _ := later.Kind("crate")
	fuelledCrate := func(o protocol.Object) bool { return o.Kind == int(crate) && o.Values[len(o.Values)-1] == 50 }
	if !slices.ContainsFunc(view.Objects, fuelledCrate) {
		t.Errorf("no crate with fuel in %v", view.Objects)
	}

	renamed := testutil.Must(load(edited("kind: crate", "kind: box", "  crate:", "  box:")))
	_, err := sim.Restore(renamed, before.Snapshot())
	wantError(t, err, `the battle has a "crate", and the rules no longer have that kind`)
}

func TestDamagedSnapshotsAreRejected(t *testing.T) {
	rules := testutil.Must(load(validRules))
	snapshot := playBriefly(rules).Snapshot()
	for i := range snapshot {
		flipped := slices.Clone(snapshot)
		flipped[i] ^= 0x10
		for _, damaged := range [][]byte{snapshot[:i], flipped} {
			if _, err := sim.Restore(rules, damaged); err == nil {
				t.Fatalf("damage at byte %d went unnoticed", i)
			}
		}
	}
	_, err := sim.Restore(rules, slices.Concat(snapshot[:4], []byte{3}, snapshot[5:]))
	wantError(t, err, "the snapshot has format 3, and this release reads up to 2")
}

func TestAnOperatorsGiftIsCheckedAndAdded(t *testing.T) {
	w := playBriefly(testutil.Must(load(validRules)))
	for cause, gift := range map[string]sim.Gift{
		`test has no kind "boat"`: {Kind: "boat"},
		"there is no team 2":      {Kind: "tank", Team: 2},
		"team 0 has no seat 1":    {Kind: "tank", Seat: 1},
		"300,0 is off the map":    {Kind: "tank", X: 300},
	} {
		wantError(t, w.CheckGift(gift), cause)
	}
	before := len(w.Inspect())
	w.Step([]sim.Command{
		{Op: sim.Give, Gift: &sim.Gift{Kind: "boat"}},
		{Op: sim.Give, Gift: &sim.Gift{Kind: "tank", Team: 1, Seat: sim.Nobody, X: 128, Y: 30}},
	}, nil)
	if after := w.Inspect(); len(after) != before+1 || after[before].Kind != "tank" || after[before].Team != 1 {
		t.Errorf("added %+v", after[before:])
	}
}
