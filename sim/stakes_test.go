package sim_test

import (
	"bytes"
	"fmt"
	"maps"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

const stakeRules = `
game: stakes
modes:
  raid: {seats: 2, map: void, match: mark, team: mark, seat: mark, bring: {items: {medkit: 3}, at_stake: true}}
  siege:
    {seats: 2, map: void, match: mark, team: mark, seat: mark, bring: {all: true, at_stake: true, at_end: lost}}
  stroll: {seats: 2, map: void, match: mark, team: mark, seat: mark, bring: {items: {medkit: 3}}}
  plaza: {seats: 2, map: void, match: mark, team: mark, seat: mark, bring: {items: {medkit: 3}}, persistent: {}}
maps:
  void: {size: 256}
kinds:
  mark: {}
economy:
  currencies:
    gems: {}
  items:
    medkit: {stack: 5}
    hat: {starter: true, levels: [{kind: mark}]}
`

// A stakeWorld is a battle whose one component does what the test says in the next tick.
type stakeWorld struct {
	*sim.World
	t     *testing.T
	rules *sim.Rules
	next  func()
}

func loadStakes(text string, install func(*sim.World)) (*sim.Rules, error) {
	type scriptSpec struct{}
	script := sim.Define[scriptSpec, struct{}](sim.Definition{Name: "script", Install: install})
	files := fstest.MapFS{"game.yaml": {Data: []byte(text)}}
	return sim.Load(sim.Game{Name: "stakes", Components: []sim.Component{script}, Files: files}, files)
}

var (
	sitDown     = sim.Command{Op: sim.Sit, Generation: 1, Holder: 7}
	standUp     = sim.Command{Op: sim.Stand, Generation: 1}
	bringTwo    = sim.Command{Op: sim.Bring, Holder: 7, Delivery: &sim.Delivery{Key: "k", Items: twoMedkits}}
	twoMedkits  = sim.Amounts{"medkit": 2}
	askedThree  = "in 7 map[medkit:3]"
	homeWithTwo = "home 7 map[medkit:2] k"
)

func newStakeWorld(t *testing.T, text, mode string) *stakeWorld {
	t.Helper()
	s := &stakeWorld{t: t}
	s.rules = testutil.Must(loadStakes(text, func(w *sim.World) {
		w.On(sim.PhaseThink, func() {
			if s.next != nil {
				s.next()
			}
		})
	}))
	s.World = testutil.Must(sim.New(s.rules, sim.Setup{Mode: mode}))
	return s
}

// supplied returns a battle in which the holder 7 has brought two medkits to seat 0.
func supplied(t *testing.T, mode string) *stakeWorld {
	t.Helper()
	s := newStakeWorld(t, stakeRules, mode)
	s.Step([]sim.Command{sitDown}, nil)
	s.expect("", nil, bringTwo)
	return s
}

// expect runs a tick on a restored copy of the world, and compares its transfers with want.
func (s *stakeWorld) expect(want string, do func(), commands ...sim.Command) {
	s.t.Helper()
	s.World = testutil.Must(sim.Restore(s.rules, s.Snapshot()))
	s.next = do
	s.Step(commands, nil)
	s.next = nil
	var got []string
	for _, transfer := range s.Transfers() {
		kind := []string{"in", "pay", "home"}[transfer.Kind]
		line := fmt.Sprintln(kind, transfer.Holder, transfer.Items, transfer.Stake, transfer.Outcome)
		got = append(got, strings.Join(strings.Fields(line), " "))
	}
	if strings.Join(got, "; ") != want {
		s.t.Fatalf("tick %d asks for %q, want %q", s.Tick(), got, want)
	}
}

func TestItemsAreAskedForOnceWhenThePlayerComes(t *testing.T) {
	s := newStakeWorld(t, stakeRules, "raid")
	s.expect("", nil, sim.Command{Op: sim.Reserve, Holder: 7})
	s.expect(askedThree, nil, sitDown)
	s.expect("", nil, standUp, sim.Command{Op: sim.Sit, Generation: 2})
	s.expect("", nil, bringTwo)
	s.expect(homeWithTwo, nil, bringTwo) // A second delivery bounces.
	if got := s.SeatBag(0).Amounts(); !maps.Equal(got, twoMedkits) {
		t.Errorf("the seat carries %v", got)
	}
}

func TestItemsThatComeAfterTheirPlayerHasLeftGoHome(t *testing.T) {
	s := newStakeWorld(t, stakeRules, "raid")
	s.expect(askedThree, nil, sitDown)
	s.expect("in 8 map[medkit:3]", nil, sim.Command{Op: sim.Sit, Generation: 2, Holder: 8})
	s.expect(homeWithTwo, nil, bringTwo)
}

func TestAStakeEndsOnce(t *testing.T) {
	const lost = "home 7 map[] k"
	quit := []sim.Command{standUp, {Op: sim.Quit}}
	forfeit := []sim.Command{{Op: sim.Forfeit}}
	finish := []sim.Command{{Seat: 1, Op: sim.Concede}}
	for _, c := range []struct {
		mode     string
		commands []sim.Command
		want     string
	}{
		{"raid", quit, lost}, {"raid", forfeit, lost}, {"raid", finish, homeWithTwo}, {"siege", finish, lost},
		{"stroll", quit, homeWithTwo}, {"stroll", forfeit, homeWithTwo}, {"stroll", finish, homeWithTwo},
		{"raid", []sim.Command{{Op: sim.Recall}}, askedThree},
	} {
		s := supplied(t, c.mode)
		if open := s.OpenStakes(); len(open) != 1 || !maps.Equal(open[0].Items, twoMedkits) {
			t.Errorf("the open stakes are %+v", open)
		}
		s.expect(c.want, nil, c.commands...)
		s.expect("", nil, finish...)
	}
}

func TestASettledSeatIsOverForItsPlayerAndFreshForTheNext(t *testing.T) {
	s := supplied(t, "raid")
	s.expect("home 7 map[medkit:3] k win", func() {
		if s.Settle(0, "triumph") || s.Settle(1, protocol.OutcomeWin) || !s.Settle(0, protocol.OutcomeWin) {
			t.Error("only the valid call should settle")
		}
		s.SeatBag(0).Add("medkit", 1) // The rest of the tick still counts.
	})
	s.expect("", func() {
		if s.Settle(0, protocol.OutcomeWin) || s.Pay(0, sim.Payment{Items: twoMedkits}) {
			t.Error("a settled seat was paid again")
		}
	}, sim.Command{Op: sim.Quit}, sim.Command{Op: sim.Sit, Generation: 2, Holder: 7}, sim.Command{Op: sim.Forfeit})
	if s.Attendance(0) != sim.Withdrawn || s.Forfeited(0) {
		t.Errorf("the seat has the attendance %v", s.Attendance(0))
	}
	s.expect("in 8 map[medkit:3]", nil, sim.Command{Op: sim.Sit, Generation: 3, Holder: 8})
	if s.Settled(0) || s.Attendance(0) != sim.ByPlayer {
		t.Error("the newcomer cannot play")
	}
}

func TestAPersistentBattlePaysOftenAndTakesASettledPlayerAgain(t *testing.T) {
	s := supplied(t, "plaza")
	for range 2 {
		s.expect("pay 7 map[medkit:2]", func() {
			s.Pay(0, sim.Payment{Items: twoMedkits, Currencies: sim.Amounts{"gems": 1, "balance": 1}})
			for _, bad := range []sim.Payment{
				{Items: sim.Amounts{"hat": 1}}, {Items: sim.Amounts{"medkit": -1}},
				{Currencies: sim.Amounts{"gold": 1}}, {Reason: "two\nlines"}, {Reason: "cut in the middle of \xc3"},
				{Items: sim.Amounts{"medkit": sim.MaxStack + 1}}, {Reason: strings.Repeat("x", sim.MaxReason+1)},
			} {
				s.Pay(0, bad)
			}
		})
	}
	s.expect(homeWithTwo+" draw", func() { s.Settle(0, protocol.OutcomeDraw) })
	s.expect(askedThree, nil, sim.Command{Op: sim.Quit}, sim.Command{Op: sim.Sit, Generation: 2, Holder: 7})
}

func TestSeatDataLastsAsLongAsItsHolder(t *testing.T) {
	s := newStakeWorld(t, stakeRules, "stroll")
	data := []byte(`{"perk":"quiet"}`)
	s.expect("", nil, sim.Command{Op: sim.Reserve, Holder: 7, Data: data})
	s.expect(askedThree, nil, sitDown)
	if !bytes.Equal(s.SeatData(0), data) || s.SeatData(1) != nil {
		t.Errorf("the seats have the data %q and %q", s.SeatData(0), s.SeatData(1))
	}
	s.expect("", nil, standUp, sim.Command{Op: sim.Quit})
	if s.SeatData(0) != nil {
		t.Error("the data has outlived its holder")
	}
}

func TestABagHoldsHundredsOfSortsAndCostsOnlyWhatItHolds(t *testing.T) {
	text := stakeRules
	const sorts = 300
	for i := range sorts {
		text += fmt.Sprintf("    sort%d: {stack: 9}\n", i)
	}
	s := newStakeWorld(t, text, "stroll")
	kind, _ := s.rules.Kind("mark")
	crate := s.Spawn(kind, sim.Origin{Party: sim.Neutral})
	for i := range sorts {
		s.BagOf(crate).Add(fmt.Sprint("sort", i), 2)
	}
	s.expect("", func() { s.BagOf(crate).Move(s.SeatBag(0), "sort7", 5) })
	if len(s.BagOf(crate).Stacks()) != sorts-1 || s.SeatBag(0).Count("sort7") != 2 || s.SeatBag(0).Take("sort7", 3) {
		t.Errorf("the crate has %d sorts, and the seat %v", len(s.BagOf(crate).Stacks()), s.SeatBag(0).Stacks())
	}
	s.expect("", func() {
		s.SeatBag(0).Take("sort7", 2)
		s.Remove(crate)
	})
	if _, stored := testutil.Must(sim.Digests(s.Snapshot()))["stakes"]; stored {
		t.Error("empty bags take room in the snapshot")
	}
}

func TestAModeCanBringOnlyCountedItems(t *testing.T) {
	for bring, want := range map[string]string{
		"{items: {hat: 1}}":                    "hat is not counted",
		"{items: {medkitt: 1}}":                `there is no counted item "medkitt"`,
		"{items: {medkit: 1}, at_end: lost}":   "needs at_stake",
		"{items: {medkit: -1}, at_stake: yes}": "medkit",
	} {
		_, err := loadStakes(strings.Replace(stakeRules, "{items: {medkit: 3}, at_stake: true}", bring, 1), nil)
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "game.yaml:4") {
			t.Errorf("bring: %s gives the error %v, want %q", bring, err, want)
		}
	}
}
