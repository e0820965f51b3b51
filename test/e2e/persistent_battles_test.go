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

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/rules"
)

// briskFrontier is tanks with a short linger and no income, so that funds stand still.
// Pairs of old and new text change it further.
func briskFrontier(t *testing.T, changes ...string) []*sim.Rules {
	edit := strings.NewReplacer(append(changes, "linger: 8s", "linger: 200ms", "income: 3", "income: 0")...)
	game := tanks.Game()
	folder := fstest.MapFS{}
	files, err := rules.Read(game.Files)
	testutil.Check(t, err)
	for _, file := range files {
		folder[file.Name] = &fstest.MapFile{Data: []byte(edit.Replace(string(file.Data)))}
	}
	game.Files = folder
	return []*sim.Rules{load(t, game)}
}

func (r *rig) untilAsleep(id string) (info node.BattleInfo) {
	r.t.Helper()
	r.until("the battle sleeps", func() bool { info = r.info(id); return info.State == "asleep" && info.LagMillis == 0 })
	return info
}

// homestead is what a resident has, as a client sees it.
type homestead struct {
	vehicle                  string
	x, y, heading, health    float64
	funds, barricades, masts float64
	charts                   map[float64]float64
}

// survey reads views until the resident has a vehicle, and done is content.
func (r *rig) survey(c *client.Client, done func(homestead) bool) homestead {
	r.t.Helper()
	for {
		h := homestead{charts: map[float64]float64{}}
		for _, o := range await[*client.View](r, c).Objects {
			h.funds += o.Get("builder.funds")
			switch {
			case o.Get("controls.driven") == 1:
				h.vehicle, h.x, h.y, h.heading, h.health = o.Kind.Name, o.Get("body.x"), o.Get("body.y"), o.Get("body.heading"), o.Get("health.points")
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

func atOnce(homestead) bool { return true }

func TestTheFrontierIsAsItWasLeftAfterTheClusterWasStopped(t *testing.T) {
	t.Parallel()
	lookout := briskFrontier(t, "sight: {range: 260}\n    workshop: {repair: 12}", "sight: {range: 520, mast: 200}\n    lifetime: {after: 2s}")
	config := server.Config{Data: t.TempDir(), Games: lookout, EmptyTimeout: 100 * time.Millisecond}
	r := start(t, config)
	c := r.dial(client.Options{})
	home := r.visit(c, "frontier")
	first := r.survey(c, func(h homestead) bool { return len(h.charts) > 0 })

	// A tall and short-lived depot sees a hostile mast, whatever the map puts between them, and leaves the team only the memory.
	testutil.Check(t, node.Give(r.ctx, r.bus, home.ID, sim.Gift{Kind: "radar_mast", Team: 1, Seat: sim.Nobody, X: 4500, Y: 4560}))
	testutil.Check(t, node.Give(r.ctx, r.bus, home.ID, sim.Gift{Kind: "depot", Team: 0, Seat: sim.Nobody, X: 4500, Y: 4590}))
	// The spawn point is kept clear of scenery, and has room on one side or another.
	for _, side := range [][2]int32{{-70, 0}, {0, -70}, {70, 0}, {0, 70}} {
		_, err := c.Command("place", 0, max(0, int32(first.x)+side[0]), max(0, int32(first.y)+side[1]), 0)
		testutil.Check(t, err)
	}
	_, err := c.SetControls(client.Controls{Keys: []string{"forward", "left"}})
	testutil.Check(t, err)
	r.survey(c, func(h homestead) bool { return math.Hypot(h.x-first.x, h.y-first.y) > 10 })
	_, err = c.SetControls(client.Controls{Keys: []string{"brake"}})
	testutil.Check(t, err)
	var left homestead
	still := 0
	r.survey(c, func(h homestead) bool {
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
	r.leave(c)
	if elsewhere := r.play(c); elsewhere.ID == home.ID {
		t.Fatal("a resident is not free to play elsewhere")
	}
	r.leave(c)
	r.untilAsleep(home.ID)
	r.Close()

	r = start(t, config)
	r.untilAsleep(home.ID)
	newcomer := r.dial(client.Options{})
	if seat := r.visit(newcomer, "frontier"); seat.ID != home.ID || seat.Seat == home.Seat || seat.Team == home.Team {
		t.Errorf("a newcomer got seat %d of %s", seat.Seat, seat.ID)
	}
	c = r.dial(client.Options{Token: c.Welcome().Token})
	if seat := r.visit(c, "frontier"); seat.ID != home.ID || seat.Seat != home.Seat {
		t.Fatalf("the resident got seat %d of %s", seat.Seat, seat.ID)
	}
	if found := r.survey(c, atOnce); fmt.Sprint(found) != fmt.Sprint(left) {
		t.Errorf("left %+v, and found %+v", left, found)
	}
	r.wantSoundLog(home.ID, config)
}

func (r *rig) storedBattles() persistence.StreamStatus {
	r.t.Helper()
	streams, err := persistence.Status(r.ctx, r.conn)
	testutil.Check(r.t, err)
	return streams[slices.IndexFunc(streams, func(s persistence.StreamStatus) bool { return s.Stream == "FOGLINE_BATTLES" })]
}

func TestTheFrontierAdoptsPushedRulesAndKeepsWhatItsResidentHas(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{Games: briskFrontier(t)})
	c := r.dial(client.Options{})
	home := r.visit(c, "frontier")
	before := r.survey(c, atOnce)

	_, err := r.store.Push(r.ctx, briskFrontier(t, "income: 3", "income: 50"), "test", "")
	testutil.Check(t, err)
	if again := await[protocol.Battle](r, c); again.ID != home.ID || again.Seat != home.Seat {
		t.Fatalf("was in %s/%d, and then in %s/%d", home.ID, home.Seat, again.ID, again.Seat)
	}
	after := r.survey(c, func(h homestead) bool { return h.funds > before.funds })
	if after.vehicle != before.vehicle || after.x != before.x || after.y != before.y {
		t.Errorf("had %+v, and now has %+v", before, after)
	}
	r.until("a checkpoint has the pushed rules", func() bool { return r.checkpoint(home.ID).Rules == r.library.Sources()["tanks"].Key })
}

func TestTheFrontiersLogStaysBoundedAndStandsStillWhileItSleeps(t *testing.T) {
	t.Parallel()
	const bound = 1<<20 + 256<<10
	r := start(t, server.Config{Games: briskFrontier(t)})
	c := r.dial(client.Options{})
	id := r.visit(c, "frontier").ID
	r.leave(c)
	asleep := r.untilAsleep(id)

	// An operator's order costs a checkpoint, as 5 s of play do.
	var written, most uint64
	for last := r.storedBattles().Bytes; written < 2*bound; {
		testutil.Check(t, node.Pause(r.ctx, r.bus, id, false))
		size := r.storedBattles().Bytes
		written = written + size - min(size, last)
		most = max(most, size)
		last = size
	}
	t.Logf("of %d bytes written, at most %d were kept", written, most)
	if most > bound {
		t.Errorf("that is over %d", bound)
	}

	before := r.storedBattles()
	time.Sleep(1500 * time.Millisecond)
	if now, info := r.storedBattles(), r.info(id); now.Messages != before.Messages || info.Tick != asleep.Tick {
		t.Errorf("asleep, it went from tick %d to %d, and from %d records to %d", asleep.Tick, info.Tick, before.Messages, now.Messages)
	}
	r.visit(c, "frontier")
	r.drive(c)
}

func TestASecondFrontierOpensWhenEverySeatHasAResident(t *testing.T) {
	r := startYard(t)
	var homes []string
	for range 3 {
		c := r.dial(client.Options{})
		homes = append(homes, r.visit(c, "plot").ID)
		r.leave(c)
	}
	if homes[0] != homes[1] || homes[0] == homes[2] || r.counter("lobby", "lobby", "residents") != 3 {
		t.Errorf("three players of a mode with two seats went to %v", homes)
	}
	r.untilAsleep(homes[0])
	r.end(homes[0])
	if residents := r.counter("lobby", "lobby", "residents"); residents != 1 {
		t.Errorf("%d residents are left once an operator has ended the first", residents)
	}
}

func TestAPersistentBattleIsRenewedUnderItsPlayers(t *testing.T) {
	t.Parallel()
	config := server.Config{Games: yard(t, yardRules), RenewAt: 150}
	r := start(t, config)
	c := r.dial(client.Options{})
	home := r.visit(c, "plot")
	before := r.survey(c, atOnce)
	if again := await[protocol.Battle](r, c); again.ID != home.ID || again.Seat != home.Seat || again.Epoch <= home.Epoch {
		t.Fatalf("was in %s/%d, and then in %s/%d of epoch %d", home.ID, home.Seat, again.ID, again.Seat, again.Epoch)
	}
	if tick := await[*client.View](r, c).Tick; tick >= config.RenewAt {
		t.Errorf("it goes on from tick %d", tick)
	}
	if after := r.survey(c, atOnce); after.x != before.x || after.y != before.y {
		t.Errorf("had %+v, and now has %+v", before, after)
	}
	r.drive(c)
	r.wantSoundLog(home.ID, config)
}

func TestAPersistentBattleTakesItsNewNodesRules(t *testing.T) {
	t.Parallel()
	config := server.Config{Data: t.TempDir(), Games: yard(t, yardRules)}
	r := start(t, config)
	c := r.dial(client.Options{})
	id := r.visit(c, "plot").ID
	token := c.Welcome().Token
	for _, next := range []struct {
		change *strings.Replacer
		health float64
	}{
		{strings.NewReplacer("points: 100", "points: 250"), 250},
		{strings.NewReplacer("jeep", "car"), 250}, // These cannot carry the battle on, so it keeps the last.
	} {
		r.survey(c, atOnce)
		r.leave(c)
		r.untilAsleep(id)
		r.Close()
		config.Games = yard(t, next.change.Replace(yardRules))
		r = start(t, config)
		c = r.dial(client.Options{Token: token})
		if seat, found := r.visit(c, "plot"), r.survey(c, atOnce); seat.ID != id || found.vehicle != "jeep" || found.health != next.health {
			t.Errorf("came back to %+v in %s", found, seat.ID)
		}
	}
}
