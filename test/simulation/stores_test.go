package simulation

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

// These tests lose storage nodes that also run battles.

// eachStoreScene runs a test on three storage nodes. The battle runs on one that does not lead storage, and has its
// first local players there. others are the other two, the leader first.
func eachStoreScene(t *testing.T, local int, test func(t *testing.T, s takeoverScene, others []*machine)) {
	for seed := range uint64(4) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			s := newSceneOn(t, seed, threeStores[:3], "s1", local)
			others := slices.Clone(s.machines[1:])
			s.storage.leader = others[0].process.server
			test(t, s, others)
			s.finish()
			s.check(t)
		})
	}
}

func TestAKilledStorageNodesPlayersWait300MillisecondsAtMost(t *testing.T) {
	eachStoreScene(t, 2, func(t *testing.T, s takeoverScene, _ []*machine) {
		s.wantGap(t, 300*time.Millisecond, func() { s.owner.crash(3 * time.Second) })
	})
}

func TestOneClosedRouteMakesNoStorageNodeLost(t *testing.T) {
	eachStoreScene(t, 2, func(t *testing.T, s takeoverScene, others []*machine) {
		s.faultFor(connectionReset, s.owner.Name, time.Second, func() {})
		s.owner.process.server.ResetRoute(others[1].process.server)
		s.run(2 * time.Second)
		if strings.Contains(s.story.String(), "fallen silent") {
			t.Errorf("a node was suspected:\n%s", &s.story)
		}
	})
}

func TestTheLastStorageNodePlaysOnIfItSawTheOthersGoInTurn(t *testing.T) {
	for name, first := range map[string]func(*machine, time.Duration){
		"killed": (*machine).crash, "unplugged": (*machine).cutPower, "stopped": (*machine).restart,
	} {
		t.Run(name, func(t *testing.T) {
			eachStoreScene(t, 4, func(t *testing.T, s takeoverScene, others []*machine) {
				first(others[1], 10*time.Second)
				s.run(3 * time.Second)
				others[0].cutPower(7 * time.Second)
				s.run(2 * time.Second)
				for range 5 { // This lasts past their return, when the log may stand in for a witness.
					s.wantGap(t, 200*time.Millisecond, func() {})
				}
			})
		})
	}
}

// Its routes close just as if the others had been killed, but they take its battle over.
func TestAStorageNodeBehindARefusingFirewallRewindsNothing(t *testing.T) {
	eachStoreScene(t, 2, func(t *testing.T, s takeoverScene, others []*machine) {
		epoch := s.clients[0].seat.last.Epoch
		for _, other := range others {
			s.owner.process.server.ResetRoute(other.process.server)
		}
		s.After(time.Millisecond, func() { s.owner.isolate(8 * time.Second) })
		s.run(10 * time.Second)
		if now := s.clients[0].seat.last.Epoch; now == epoch || s.views.worstRewind > 0 {
			t.Errorf("epoch %d became %d, and the worst rewind is %v", epoch, now, s.views.worstRewind)
		}
	})
}
