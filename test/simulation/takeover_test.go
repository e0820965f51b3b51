package simulation

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/codec"
	"github.com/fogline/fogline/internal/operator/control"
)

// workersOnThreeServers has NATS servers that are part of no node, as a studio's own are.
var workersOnThreeServers = topology{
	{"n1", nil, true}, {"n2", nil, true}, {"n3", nil, true},
	{"w1", allRoles, false}, {"w2", allRoles, false}, {"w3", allRoles, false},
}

var workersOnThreeStores = topology{
	{"s1", []string{wire.RoleLobby}, true}, {"s2", []string{wire.RoleLobby}, true},
	{"s3", []string{wire.RoleLobby}, true},
	{"w1", allRoles, false}, {"w2", allRoles, false}, {"w3", allRoles, false},
}

// A takeoverScene is a cluster in which four players share one battle on the worker owner.
type takeoverScene struct {
	*world
	owner *machine
}

// eachTakeoverScene runs a test on several clusters and seeds. Where the lobby can run on a worker, the battle
// runs on the same one.
func eachTakeoverScene(t *testing.T, test func(*testing.T, takeoverScene)) {
	for name, machines := range map[string]topology{
		"one server": threeWorkers, "three servers": workersOnThreeServers, "three stores": workersOnThreeStores,
	} {
		for seed := range uint64(4) {
			t.Run(fmt.Sprint(name, " ", seed), func(t *testing.T) {
				t.Parallel()
				s := newTakeoverScene(t, seed, machines)
				test(t, s)
				s.check(t)
			})
		}
	}
}

func newTakeoverScene(t *testing.T, seed uint64, machines topology) takeoverScene {
	w := newWorld(t, seed, machines)
	s := takeoverScene{world: w, owner: w.machine("w1")}
	for _, report := range s.survey() {
		if m := w.machine(report.Node.Name); report.Node.HasLobby && !m.stores {
			s.owner = m
		}
	}
	for _, c := range w.addClients(4, stayer) {
		c.Machine.Delay = 0
		c.prefers = pick(w, slices.DeleteFunc(s.workers(), func(m *machine) bool { return m == s.owner }))
	}
	w.run(time.Second)
	s.moveBattlesToOwner()
	w.run(w.Between(2*time.Second, 3*time.Second))
	return s
}

func (s takeoverScene) workers() []*machine {
	return slices.DeleteFunc(slices.Clone(s.machines), func(m *machine) bool { return m.stores })
}

func (s takeoverScene) survey() (reports []*wire.NodeReport) {
	_ = s.do("a survey", func(ctx context.Context) (err error) {
		reports, err = control.Survey(ctx, s.operator.bus, wire.NodeQuery{})
		return err
	})
	return reports
}

func (s takeoverScene) moveBattlesToOwner() {
	reports := s.survey()
	owner := slices.IndexFunc(reports, func(r *wire.NodeReport) bool { return r.Node.Name == s.owner.Name })
	for i, report := range reports {
		if i == owner || len(report.Battles) == 0 {
			continue
		}
		move := &wire.MoveBattle{Battle: report.Battles[0].ID, To: reports[owner].Node.ID}
		if err := s.do("a migration", func(ctx context.Context) error {
			return actors.Ask(ctx, s.operator.bus, wire.NodeSubject(report.Node.ID), move)
		}); err != nil {
			s.violate(progress, "could not move the battle: %v", err)
		}
	}
}

// longestGap causes a fault, and returns the longest time between two batches of any player.
func (s takeoverScene) longestGap(fault func()) (longest time.Duration) {
	lastBatch := make([]codec.Header, len(s.clients))
	lastAt := make([]time.Duration, len(s.clients))
	for i, c := range s.clients {
		lastBatch[i] = c.seat.last
		lastAt[i] = c.seat.viewAt
	}
	fault()
	for end := s.Elapsed() + 2*time.Second; s.Elapsed() < end && s.violation == nil; s.run(time.Millisecond) {
		for i, c := range s.clients {
			longest = max(longest, s.Elapsed()-lastAt[i])
			if c.seat != nil && c.seat.last.Epoch > 0 && c.seat.last != lastBatch[i] {
				lastBatch[i] = c.seat.last
				lastAt[i] = c.seat.viewAt
			}
		}
	}
	return longest
}

func (s takeoverScene) wantGap(t *testing.T, limit time.Duration, fault func()) {
	t.Helper()
	gap := s.longestGap(fault)
	t.Logf("measured: %v", gap.Round(time.Millisecond))
	if gap > limit {
		s.violate(progress, "a player got no batch for %v, where %v is allowed", gap, limit)
	}
}

func TestAKilledWorkersPlayersWait300MillisecondsAtMost(t *testing.T) {
	eachTakeoverScene(t, func(t *testing.T, s takeoverScene) {
		s.wantGap(t, 300*time.Millisecond, func() { s.owner.crash(time.Minute) })
	})
}

func TestPlayersWhoseGatewayDiesWithTheirBattleWait300MillisecondsAtMost(t *testing.T) {
	eachTakeoverScene(t, func(t *testing.T, s takeoverScene) {
		for _, c := range s.clients[:2] {
			c.prefers = s.owner
			c.disconnect("it prefers another gateway")
		}
		s.run(time.Second)
		s.wantGap(t, 300*time.Millisecond, func() { s.owner.crash(time.Minute) })
	})
}

func TestAFrozenWorkersPlayersWaitASecondAtMost(t *testing.T) {
	eachTakeoverScene(t, func(t *testing.T, s takeoverScene) {
		s.wantGap(t, time.Second, func() { s.owner.freeze(time.Minute) })
	})
}

func TestACutOffWorkersPlayersWaitASecondAtMost(t *testing.T) {
	eachTakeoverScene(t, func(t *testing.T, s takeoverScene) {
		s.wantGap(t, time.Second, func() { s.owner.isolate(time.Minute) })
	})
}

func TestNoWorkerIsSuspectedForAnothersFault(t *testing.T) {
	serverOf := func(s takeoverScene) *machine { return s.machine(s.owner.process.conn.ServerName()) }
	faults := []func(takeoverScene){
		func(s takeoverScene) { s.owner.process.conn.Reset() },
		func(s takeoverScene) { s.owner.freeze(500 * time.Millisecond) },
		func(s takeoverScene) { serverOf(s).freeze(time.Second) },
		func(s takeoverScene) { serverOf(s).crash(100 * time.Millisecond) },
		func(s takeoverScene) { serverOf(s).crash(3 * time.Second) },
		func(s takeoverScene) { s.clients[0].prefers.freeze(2 * time.Second) },
	}
	eachTakeoverScene(t, func(t *testing.T, s takeoverScene) {
		for _, fault := range faults {
			fault(s)
			s.run(6 * time.Second)
		}
		for line := range strings.Lines(s.story.String()) {
			// A frozen node may suspect nobody, and nobody may suspect the owner.
			isSuspicion := strings.Contains(line, "fallen silent peer="+s.owner.Name)
			if isSuspicion || strings.Contains(line, "from a lost node") {
				s.violate(progress, "a needless takeover: %s", line)
			}
		}
	})
}
