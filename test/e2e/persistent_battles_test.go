package e2e

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/operator/control"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/streams"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
)

// fastFrontier is tanks with a short linger and no income, so that funds stand still.
// Pairs of old and new text change it further.
func fastFrontier(t *testing.T, changes ...string) []*sim.Rules {
	edit := strings.NewReplacer(append(changes, "linger: 8s", "linger: 200ms", "income: 3", "income: 0")...)
	game := tanks.Game()
	folder := fstest.MapFS{}
	files, err := rules.Read(game.Files)
	testutil.Check(t, err)
	for _, file := range files {
		folder[file.Name] = &fstest.MapFile{Data: []byte(edit.Replace(string(file.Data)))}
	}
	game.Files = folder
	return []*sim.Rules{loadRules(t, game)}
}

func (n *testNode) untilAsleep(id string) (info wire.BattleInfo) {
	n.t.Helper()
	n.until("the battle sleeps", func() bool {
		info = n.battleInfo(id)
		return info.State == "asleep" && info.LagMillis == 0
	})
	return info
}

// residentState is what a resident of a persistent battle owns, as their client sees it.
type residentState struct {
	vehicle                  string
	x, y, heading, health    float64
	funds, barricades, masts float64
	charts                   map[float64]float64
}

// awaitResident reads views until the resident has a vehicle and done returns true.
func (n *testNode) awaitResident(c *client.Client, done func(residentState) bool) residentState {
	n.t.Helper()
	for {
		h := residentState{charts: map[float64]float64{}}
		for _, o := range await[*client.View](n, c).Objects {
			h.funds += o.Get("builder.funds")
			switch {
			case o.Get("controls.driven") == 1:
				h.vehicle = o.Kind.Name
				h.x = o.Get("body.x")
				h.y = o.Get("body.y")
				h.heading = o.Get("body.heading")
				h.health = o.Get("health.points")
			case o.Kind.Name == "chart":
				h.charts[o.Get("chart.first")] = o.Get("chart.explored")
			case o.Kind.Name == "barricade":
				h.barricades++
			case o.Kind.Name == "radar_mast":
				h.masts += o.Get("fog.remembered")
			}
		}
		if h.vehicle != "" && done(h) {
			return h
		}
	}
}

func anyState(residentState) bool { return true }

func TestTheFrontierIsAsItWasLeftAfterTheClusterWasStopped(t *testing.T) {
	t.Parallel()
	lookout := fastFrontier(t, "sight: {range: 260}\n    workshop: {repair: 12}",
		"sight: {range: 520, mast: 200}\n    lifetime: {after: 2s}")
	config := server.Config{Data: t.TempDir(), Games: lookout, EmptyTimeout: 100 * time.Millisecond}
	n := startNode(t, config)
	c := n.dial(client.Options{})
	home := n.playMode(c, "frontier")
	first := n.awaitResident(c, func(h residentState) bool { return len(h.charts) > 0 })

	// A tall and short-lived depot sees a hostile mast, whatever the map puts between them, and
	// leaves the team only the memory.
	testutil.Check(t, control.Give(n.ctx, n.bus, home.ID, sim.Gift{
		Kind: "radar_mast",
		Team: 1,
		Seat: sim.Nobody,
		X:    4500,
		Y:    4560,
	}))
	testutil.Check(t, control.Give(n.ctx, n.bus, home.ID, sim.Gift{
		Kind: "depot",
		Team: 0,
		Seat: sim.Nobody,
		X:    4500,
		Y:    4590,
	}))
	// The spawn point is kept clear of scenery, and has room on one side or another.
	for _, side := range [][2]int32{{-70, 0}, {0, -70}, {70, 0}, {0, 70}} {
		_, err := c.Command("place", 0, max(0, int32(first.x)+side[0]), max(0, int32(first.y)+side[1]), 0)
		testutil.Check(t, err)
	}
	_, err := c.SetControls(client.Controls{Keys: []string{"forward", "left"}})
	testutil.Check(t, err)
	n.awaitResident(c, func(h residentState) bool { return math.Hypot(h.x-first.x, h.y-first.y) > 10 })
	_, err = c.SetControls(client.Controls{Keys: []string{"brake"}})
	testutil.Check(t, err)
	var left residentState
	still := 0
	n.awaitResident(c, func(h residentState) bool {
		still++
		if h.masts == 0 || fmt.Sprint(h) != fmt.Sprint(left) {
			left = h
			still = 0
		}
		return still == 20
	})
	if left.barricades == 0 || left.funds != first.funds-20*left.barricades || maps.Equal(left.charts, first.charts) {
		t.Fatalf("began with %+v, and left with %+v", first, left)
	}
	n.leave(c)
	if elsewhere := n.play(c); elsewhere.ID == home.ID {
		t.Fatal("a resident is not free to play elsewhere")
	}
	n.leave(c)
	n.untilAsleep(home.ID)
	n.Close()

	n = startNode(t, config)
	n.untilAsleep(home.ID)
	newcomer := n.dial(client.Options{})
	if seat := n.playMode(newcomer, "frontier"); seat.ID != home.ID || seat.Seat == home.Seat ||
		seat.Team == home.Team {
		t.Errorf("a newcomer got seat %d of %s", seat.Seat, seat.ID)
	}
	c = n.dial(client.Options{Token: c.Welcome().Token})
	if seat := n.playMode(c, "frontier"); seat.ID != home.ID || seat.Seat != home.Seat {
		t.Fatalf("the resident got seat %d of %s", seat.Seat, seat.ID)
	}
	if found := n.awaitResident(c, anyState); fmt.Sprint(found) != fmt.Sprint(left) {
		t.Errorf("left %+v, and found %+v", left, found)
	}
	n.wantLogVerifies(home.ID, config)
}

func (n *testNode) battleStreamStatus() streams.Status {
	n.t.Helper()
	statuses, err := streams.ReadStatus(n.ctx, n.conn)
	testutil.Check(n.t, err)
	return statuses[slices.IndexFunc(statuses, func(s streams.Status) bool {
		return s.Stream == "FOGLINE_BATTLES"
	})]
}

func TestTheFrontierAdoptsPushedRulesAndKeepsWhatItsResidentHas(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{Games: fastFrontier(t)})
	c := n.dial(client.Options{})
	home := n.playMode(c, "frontier")
	before := n.awaitResident(c, anyState)

	_, err := n.store.Rules.Push(n.ctx, fastFrontier(t, "income: 3", "income: 50"), "test", "")
	testutil.Check(t, err)
	if again := await[protocol.Battle](n, c); again.ID != home.ID || again.Seat != home.Seat {
		t.Fatalf("was in %s/%d, and then in %s/%d", home.ID, home.Seat, again.ID, again.Seat)
	}
	after := n.awaitResident(c, func(h residentState) bool { return h.funds > before.funds })
	if after.vehicle != before.vehicle || after.x != before.x || after.y != before.y {
		t.Errorf("had %+v, and now has %+v", before, after)
	}
	n.until("a checkpoint has the pushed rules", func() bool {
		return n.lastCheckpoint(home.ID).Rules == n.ruleStore.Sources()["tanks"].Key
	})
}

func TestTheFrontiersLogStaysBoundedAndStandsStillWhileItSleeps(t *testing.T) {
	t.Parallel()
	const bound = 1<<20 + 128<<10
	n := startNode(t, server.Config{Games: fastFrontier(t)})
	c := n.dial(client.Options{})
	id := n.playMode(c, "frontier").ID
	zones := n.untilZonesSleep()
	n.leave(c)
	for _, zone := range slices.Sorted(maps.Values(zones)) {
		n.untilAsleep(zone)
	}
	asleep := n.untilAsleep(id)
	// The bound is for one log, and the stream also holds those of the other zones, which do not grow.
	atRest := n.battleStreamStatus().Bytes

	// An operator's order costs a checkpoint, as 5 s of play do.
	var written, most uint64
	for last := n.battleStreamStatus().Bytes; written < 2*bound; {
		testutil.Check(t, control.Pause(n.ctx, n.bus, id, false))
		size := n.battleStreamStatus().Bytes
		written = written + size - min(size, last)
		most = max(most, size-min(size, atRest))
		last = size
	}
	t.Logf("of %d bytes written, at most %d were kept beyond the first %d", written, most, atRest)
	if most > bound {
		t.Errorf("that is over %d", bound)
	}

	before := n.battleStreamStatus()
	time.Sleep(1500 * time.Millisecond)
	now := n.battleStreamStatus()
	info := n.battleInfo(id)
	if now.Messages != before.Messages || info.Tick != asleep.Tick {
		t.Errorf("asleep, it went from tick %d to %d, and from %d records to %d",
			asleep.Tick, info.Tick, before.Messages, now.Messages)
	}
	n.playMode(c, "frontier")
	n.wantInputAcked(c)
}

func TestASecondFrontierOpensWhenEverySeatHasAResident(t *testing.T) {
	n := startYard(t)
	var homes []string
	for range 3 {
		c := n.dial(client.Options{})
		homes = append(homes, n.playMode(c, "plot").ID)
		n.leave(c)
	}
	if homes[0] != homes[1] || homes[0] == homes[2] || n.actorCounter("lobby", "lobby", "residents") != 3 {
		t.Errorf("three players of a mode with two seats went to %v", homes)
	}
	n.untilAsleep(homes[0])
	n.endBattle(homes[0])
	if residents := n.actorCounter("lobby", "lobby", "residents"); residents != 1 {
		t.Errorf("%d residents are left once an operator has ended the first", residents)
	}
}

func TestAPersistentBattleIsRenewedUnderItsPlayers(t *testing.T) {
	t.Parallel()
	config := server.Config{Games: yard(t, yardRules), RenewAt: 150}
	n := startNode(t, config)
	c := n.dial(client.Options{})
	home := n.playMode(c, "plot")
	before := n.awaitResident(c, anyState)
	again := await[protocol.Battle](n, c)
	if again.ID != home.ID || again.Seat != home.Seat || again.Epoch <= home.Epoch {
		t.Fatalf("was in %s/%d, and then in %s/%d of epoch %d", home.ID, home.Seat, again.ID, again.Seat, again.Epoch)
	}
	if tick := await[*client.View](n, c).Tick; tick >= config.RenewAt {
		t.Errorf("it goes on from tick %d", tick)
	}
	if after := n.awaitResident(c, anyState); after.x != before.x || after.y != before.y {
		t.Errorf("had %+v, and now has %+v", before, after)
	}
	n.wantInputAcked(c)
	n.wantLogVerifies(home.ID, config)
}

func TestAPersistentBattleTakesItsNewNodesRules(t *testing.T) {
	t.Parallel()
	config := server.Config{Data: t.TempDir(), Games: yard(t, yardRules)}
	n := startNode(t, config)
	c := n.dial(client.Options{})
	id := n.playMode(c, "plot").ID
	token := c.Welcome().Token
	for _, next := range []struct {
		change *strings.Replacer
		health float64
	}{
		{strings.NewReplacer("points: 100", "points: 250"), 250},
		{strings.NewReplacer("jeep", "car"), 250}, // These cannot carry the battle on, so it keeps the last.
	} {
		n.awaitResident(c, anyState)
		n.leave(c)
		n.untilAsleep(id)
		n.Close()
		config.Games = yard(t, next.change.Replace(yardRules))
		n = startNode(t, config)
		c = n.dial(client.Options{Token: token})
		seat := n.playMode(c, "plot")
		found := n.awaitResident(c, anyState)
		if seat.ID != id || found.vehicle != "jeep" || found.health != next.health {
			t.Errorf("came back to %+v in %s", found, seat.ID)
		}
	}
}
