package tanks_test

import (
	"math/bits"
	"testing"

	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/sim/rules"
	"github.com/fogline/fogline/sim/simtest"
	"github.com/fogline/fogline/space"
	"github.com/fogline/fogline/visibility"
)

func TestEngineGuaranteesOnTheFrontier(t *testing.T) {
	t.Parallel()
	simtest.Run(t, simtest.Battle{
		Game:  tanks.Game(),
		Setup: sim.Setup{Mode: "frontier", Seed: 4, Seats: 12},
		Ticks: 100,
	})
}

// On a small map, which is quick to restore, there is time for residents to leave, return and be replaced.
func TestEngineGuaranteesWhileResidentsComeAndGo(t *testing.T) {
	t.Parallel()
	game := editedTanks(t, append(withoutZones(t), "linger: 8s", "linger: 100ms", "map: frontier", "map: village",
		"spare_objects: 1000", "spare_objects: 200")...)
	simtest.Run(t, simtest.Battle{Game: game, Setup: sim.Setup{Mode: "frontier", Seed: 4, Seats: 18}})
}

// frontierRig is a frontier whose players do nothing but give orders.
type frontierRig struct {
	*sim.World
	schema *protocol.Schema
	frame  visibility.Frame
	next   []sim.Command
	seq    uint32
}

func newFrontier(t testing.TB, players int) *frontierRig {
	t.Helper()
	return newFrontierWithSeed(t, players, 5)
}

func newFrontierWithSeed(t testing.TB, players int, seed uint64) *frontierRig {
	t.Helper()
	stock, err := sim.Load(tanks.Game(), tanks.Game().Files)
	if err != nil {
		t.Fatal(err)
	}
	world, err := sim.New(stock, sim.Setup{Mode: "frontier", Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	s := &frontierRig{World: world, schema: &world.Scene().Schema}
	for seat := range players {
		s.next = append(s.next, sim.Command{
			Seat:       seat,
			Op:         sim.Sit,
			Generation: 1,
			Holder:     uint64(1 + seat),
			Kit:        []string{"medium_tank"},
		})
	}
	s.run(30)
	return s
}

func (s *frontierRig) run(ticks int) {
	for range ticks {
		s.Step(s.next, &s.frame)
		s.next = s.next[:0]
	}
}

func (s *frontierRig) order(seat int, command string, args ...int32) {
	s.seq++
	input := protocol.Input{Seq: s.seq, IsCommand: true, Command: uint32(s.schema.Command(command)), Args: args}
	s.next = append(s.next, sim.Command{Seat: seat, Generation: 1, Input: input})
}

// march sends every player to one of the claims.
func (s *frontierRig) march(players int) {
	var claims []space.Vec
	for _, place := range s.Places() {
		if place.Use == rules.CapturePoint {
			claims = append(claims, place.At)
		}
	}
	for seat := range players {
		to := claims[seat/2%len(claims)]
		s.order(seat, "move", to.X.Pixels(), to.Y.Pixels())
	}
}

// sum adds up count(field) over the objects of a kind.
func (s *frontierRig) sum(kind, field string, count func(int64) int) (sum int) {
	for _, o := range s.Inspect() {
		if o.Kind == kind {
			sum += count(o.Fields[field])
		}
	}
	return sum
}

func TestALoneNewcomerCanTakeTheNearestClaim(t *testing.T) {
	t.Parallel()
	// A tank that only drives there, and leaves the fighting to its bot, wins with two seeds in five.
	const seeds = 20
	wins := 0
	for seed := range uint64(seeds) {
		if takesTheNearestClaim(newFrontierWithSeed(t, 1, seed)) {
			wins++
		}
	}
	if wins < seeds/5 {
		t.Errorf("the newcomer took the claim and lived with %d seeds of %d", wins, seeds)
	}
}

// takesTheNearestClaim reports whether a minute's outing wins one claim, a kill and new ground, with no death.
func takesTheNearestClaim(s *frontierRig) bool {
	squares := func() int {
		return s.sum("chart", "chart.explored", func(v int64) int { return bits.OnesCount64(uint64(v)) })
	}
	atHome := squares()
	s.order(0, "move", 1520, 640)
	s.run(60_000 / 32)
	number := func(v int64) int { return int(v) }
	kills := s.sum("frontier_seat", "record.kills", number)
	deaths := s.sum("frontier_seat", "record.deaths", number)
	held := 0
	for claim := range sim.TableOf[components.CapturePointSpec, components.CapturePoint](s.World).All() {
		if claim.State.Holder == 0 {
			held++
		}
	}
	return held == 1 && kills > 0 && deaths == 0 && squares() > atHome
}

func TestGuardsDoNotAttackHomeBases(t *testing.T) {
	t.Parallel()
	s := newFrontier(t, 2)
	healths := sim.TableOf[components.HealthSpec, components.Health](s.World)
	guards := 0
	s.run(120_000 / 32)
	for h := range healths.All() {
		if team := s.Party(h.ID).Team; team == 2 {
			guards++
		} else if team != sim.Nobody && h.State.Points < h.Spec.Points {
			t.Errorf("something of team %d is down to %d points", team, h.State.Points)
		}
	}
	if deaths := *s.Tally("deaths"); guards != 38 || deaths != 0 {
		t.Errorf("%d guards stand, and %d players have died", guards, deaths)
	}
}

func TestAFullFrontierTicksWithoutAllocating(t *testing.T) {
	s := newFrontier(t, 64)
	s.march(64)
	// AllocsPerRun runs once to warm up, and rounds down, so one run holds all the ticks.
	if allocs := testing.AllocsPerRun(1, func() { s.run(500) }); allocs != 0 || *s.Tally("deaths") == 0 {
		t.Errorf("%v allocations in 500 ticks, with %d deaths", allocs, *s.Tally("deaths"))
	}
}

// A bot decides once a second, so the rounds withdraw the players at every offset from that
// decision.
func TestNoBotTouchesAVehicleInTheTickThatWithdrawsIt(t *testing.T) {
	t.Parallel()
	const players = 4
	s := newFrontier(t, players)
	pose := func() (sums [3]int) {
		for i, field := range []string{"body.x", "body.y", "body.heading"} {
			sums[i] = s.sum("medium_tank", field, func(v int64) int { return int(v) })
		}
		return sums
	}
	left := pose()
	for round := range uint32(32) {
		for seat := range players {
			s.next = append(s.next, sim.Command{Seat: seat, Op: sim.Stand, Generation: 1 + round})
		}
		s.run(255)
		if pose() == left {
			t.Fatal("the vehicles were not withdrawn")
		}
		for seat := range players {
			s.next = append(s.next, sim.Command{
				Seat:       seat,
				Op:         sim.Sit,
				Generation: 2 + round,
				Holder:     uint64(1 + seat),
				Kit:        []string{"medium_tank"},
			})
		}
		s.run(2 + int(round))
		if pose() != left {
			t.Fatalf("in round %d they left from %v, and came back to %v", round, left, pose())
		}
	}
}
