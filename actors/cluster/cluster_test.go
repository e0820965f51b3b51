package cluster

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/persistence/fencedlog"
)

func node(id string) wire.NodeInfo {
	return wire.NodeInfo{
		ID: id, Name: NameOf(id), State: wire.NodeReady,
		Roles: []string{wire.RoleBattle, wire.RoleGateway}, Games: []string{"tanks"},
		Format: 1, Cores: 2, MaxBattles: 100, MaxPlayers: 100, URL: "http://" + NameOf(id),
	}
}

// A testNode is one node, with a clock that the test moves.
type testNode struct {
	*Membership
	self       wire.Heartbeat
	now        time.Time
	reconnects uint64
}

func newTestNode() *testNode {
	self := wire.Heartbeat{NodeInfo: node("self.1")}
	return &testNode{Membership: NewMembership(self), self: self, now: time.Unix(1e9, 0)}
}

// beat lets some heartbeats pass, in which only the given peers are heard.
func (n *testNode) beat(count int, peers ...string) {
	for range count {
		n.now = n.now.Add(HeartbeatInterval)
		n.self.Beat++
		n.RecordOwn(&n.self, n.now, n.reconnects)
		for _, id := range peers {
			n.RecordPeer(&wire.Heartbeat{NodeInfo: node(id)})
		}
	}
}

func (n *testNode) beatsUntilDead(id string) (beats int) {
	for ; !n.View().IsDead(id); beats++ {
		n.beat(1)
	}
	return beats
}

func TestANodeIsDeadAfterOneAndAHalfSecondsOfSilence(t *testing.T) {
	n := newTestNode()
	n.beat(20, "a.1")
	if silence := time.Duration(n.beatsUntilDead("a.1")) * HeartbeatInterval; silence != 1500*time.Millisecond {
		t.Errorf("dead after %s", silence)
	}
	n.beat(1, "a.1")
	if n.View().IsDead("a.1") {
		t.Error("a node that speaks again stays dead")
	}
}

func TestAWorkerGetsLongerOnlyIfItsStorageNodeIsSilentToo(t *testing.T) {
	for speaking, want := range map[string]int{"store.1": downAfterBeats, "other.1": 2 * downAfterBeats} {
		n := newTestNode()
		n.beat(20, "store.1")
		n.RecordPeer(&wire.Heartbeat{NodeInfo: node("worker.1"), NATSServer: "store"})
		n.beat(want-1, speaking)
		if n.View().IsDead("worker.1") {
			t.Errorf("while %s speaks, the worker is dead before %d beats", speaking, want)
		}
		n.beat(1, speaking)
		if !n.View().IsDead("worker.1") {
			t.Errorf("while %s speaks, the worker is not dead after %d beats", speaking, want)
		}
	}
}

func TestSilenceIsCountedAfreshAfterTheNodesOwnInterruption(t *testing.T) {
	for name, interrupt := range map[string]func(*testNode){
		"frozen":      func(n *testNode) { n.now = n.now.Add(time.Minute) },
		"reconnected": func(n *testNode) { n.reconnects++ },
	} {
		n := newTestNode()
		n.beat(20, "a.1")
		n.beat(downAfterBeats - 1)
		interrupt(n)
		if n.beatsUntilDead("a.1") <= downAfterBeats {
			t.Errorf("%s: silence from before the interruption counted", name)
		}
	}
}

func TestExtraHeartbeatsDoNotAddToAPeersSilence(t *testing.T) {
	n := newTestNode()
	n.beat(20, "a.1")
	for range 100 {
		n.RecordOwn(&n.self, n.now, 0)
	}
	if n.View().IsDead("a.1") {
		t.Error("dead within one beat")
	}
}

func TestWhoseLogMayBeClaimed(t *testing.T) {
	n := newTestNode()
	n.beat(1, "alive.1", "restarted.2")
	claimable := func(kind fencedlog.Kind, owner string) bool {
		return n.View().CheckClaim(&fencedlog.Record{Kind: kind, Owner: owner}) == nil
	}
	for owner, want := range map[string]bool{
		"self.1": true, "self.0": true, "restarted.1": true, "alive.1": false, "unheard.1": false,
	} {
		if claimable(fencedlog.Entry, owner) != want {
			t.Errorf("of %s: claimable is not %v", owner, want)
		}
	}
	if !claimable(fencedlog.Released, "alive.1") {
		t.Error("a released log cannot be claimed")
	}
	n.beat(downAfterBeats+graceBeats, "alive.1")
	if !claimable(fencedlog.Entry, "unheard.1") || claimable(fencedlog.Entry, "alive.1") {
		t.Error("a new node does not learn who is there")
	}
}

func TestBattlesGoWhereCoresAreFree(t *testing.T) {
	busy := node("busy.1")
	big := node("big.1")
	small := node("small.1")
	busy.Cost = 500_000
	big.Cores = 6
	big.Battles = 50
	placement := Placement{busy, big, small}
	placed := map[string]int{}
	for range 40 {
		id, err := placement.Place(Requirements{Game: "tanks", Cost: 10_000, IsNew: true})
		placed[id]++
		if err != nil {
			t.Fatal(err)
		}
	}
	if placed["big.1"] != 30 || placed["small.1"] != 10 {
		t.Errorf("placed %v", placed)
	}
}

func TestARejectionNamesItsCause(t *testing.T) {
	for want, spoil := range map[string]func(*wire.NodeInfo){
		"a is draining":        func(n *wire.NodeInfo) { n.State = wire.NodeDraining },
		"the battle role":      func(n *wire.NodeInfo) { n.Roles = []string{wire.RoleGateway} },
		"the game tanks":       func(n *wire.NodeInfo) { n.Games = []string{"chess"} },
		"too old":              func(n *wire.NodeInfo) { n.Format = 0 },
		"limit of 100 battles": func(n *wire.NodeInfo) { n.Battles = 100 },
		"60% of its cores":     func(n *wire.NodeInfo) { n.Cost = 1_200_000 },
	} {
		placement := Placement{node("a.1")}
		spoil(&placement[0])
		_, err := placement.Place(Requirements{Game: "tanks", Format: 1, IsNew: true})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestABusyNodeStillTakesABattleThatHasPlayers(t *testing.T) {
	placement := Placement{node("a.1")}
	placement[0].Cost = 1_900_000
	if _, err := placement.Place(Requirements{Game: "tanks"}); err != nil {
		t.Error(err)
	}
}

func TestMovedBattlesGoWhereCapacityIsLeft(t *testing.T) {
	gateway := node("gateway.1")
	gateway.OtherCost = 1_200_000
	late := node("late.1")
	late.Overloaded = true
	placement := Placement{gateway, late, node("idle.1")}
	placed := map[string]int{}
	for range 16 {
		id, _ := placement.Place(Requirements{Game: "tanks", Cost: 100_000})
		placed[id]++
	}
	if placed["idle.1"] != 14 || placed["gateway.1"] != 2 {
		t.Errorf("placed %v", placed)
	}
}

func TestABattleThatCanWaitOverloadsNoNode(t *testing.T) {
	fresh := func() Placement {
		p := Placement{node("a.1")}
		p[0].MaxCPU = 0.8
		p[0].OtherCost = 1_000_000
		return p
	}
	required := Requirements{Game: "tanks", Cost: 400_000, CanWait: true}
	var moves RecentMoves
	now := time.Unix(1e9, 0)
	moves.Add("a.1", required.Cost, now)

	placement := fresh()
	moves.CountIn(placement, now.Add(HeartbeatInterval))
	if _, err := placement.Place(required); err == nil || !strings.Contains(err.Error(), "overloaded, at 90%") {
		t.Errorf("just after a move: %v", err)
	}
	placement = fresh()
	moves.CountIn(placement, now.Add(time.Second))
	if _, err := placement.Place(required); err != nil {
		t.Errorf("once heartbeats show the move: %v", err)
	}
}

func TestGatewaysAreListedLeastLoadedFirst(t *testing.T) {
	var view View
	for id, players := range map[string]int{"full.1": 100, "busy.1": 50, "quiet.1": 3, "draining.1": 0} {
		n := node(id)
		n.Players = players
		if players == 0 {
			n.State = wire.NodeDraining
		}
		view.Nodes = append(view.Nodes, wire.Heartbeat{NodeInfo: n})
	}
	if got := view.Gateways(); !slices.Equal(got, []string{"http://quiet", "http://busy"}) {
		t.Errorf("got %v", got)
	}
}
