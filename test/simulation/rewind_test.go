package simulation

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

var twoNodes = topology{{"hub", allRoles, true}, {"w1", allRoles, false}}

// newSceneOn returns a cluster in which four players share one battle on a machine. The first local of them
// are connected to that machine too, and the rest to others.
func newSceneOn(t *testing.T, seed uint64, machines topology, owner string, local int) takeoverScene {
	w := newWorld(t, seed, machines)
	s := takeoverScene{world: w, owner: w.machine(owner)}
	others := slices.DeleteFunc(slices.Clone(w.machines), func(m *machine) bool {
		return m == s.owner || !slices.Contains(m.roles, wire.RoleGateway)
	})
	for i, c := range w.addClients(4, stayer) {
		c.Machine.Delay = 0
		c.prefers = pick(w, others)
		if i < local {
			c.prefers = s.owner
		}
	}
	w.run(time.Second)
	s.moveBattlesToOwner()
	w.run(w.Between(time.Second, 6*time.Second))
	return s
}

// wantTakeoverWithoutRewind lets the faults end, and requires that a later epoch followed the present one.
func (s takeoverScene) wantTakeoverWithoutRewind(t *testing.T, before protocol.Battle, epoch uint32) {
	t.Helper()
	s.finish()
	s.check(t)
	if last := s.logs.battles[before.ID].last.Epoch; last <= epoch || s.views.worstRewind > 0 {
		t.Fatalf("%s\nepoch %d became %d, and the worst rewind is %v", &s.story, epoch, last, s.views.worstRewind)
	}
}

func TestTheLossOfAnyOneNodeRewindsNothing(t *testing.T) {
	owners := []struct {
		name     string
		machines topology
		owner    string
	}{
		{"one of two", twoNodes, "w1"},
		{"a worker", threeWorkers, "w1"},
		{"a storage node", threeStores, "s1"},
		{"another storage node", threeStores, "s2"},
	}
	strikes := []func(*machine, time.Duration){
		(*machine).crash, (*machine).cutPower, (*machine).freeze, (*machine).isolate,
	}
	for i, c := range owners {
		for j, strike := range strikes {
			for k, unstored := range []time.Duration{0, 13 * time.Second} {
				t.Run(fmt.Sprintf("%s, fault %d, %v unstored", c.name, j, unstored), func(t *testing.T) {
					t.Parallel()
					local := []int{4, 2, 4, 0}[(i+j+k)%4]
					s := newSceneOn(t, uint64(i*100+j*10+k), c.machines, c.owner, local)
					seat := s.clients[0].seat
					if unstored > 0 {
						s.fillStorage(unstored + time.Second)
						s.run(unstored)
					}
					battle, epoch := seat.Battle, seat.last.Epoch
					strike(s.owner, 16*time.Second)
					s.wantTakeoverWithoutRewind(t, battle, epoch)
				})
			}
		}
	}
}

// The witness may be the leader of storage too, so that the log cannot stand in for it.
func TestPlayersHardlyNoticeTheLossOfAWitness(t *testing.T) {
	for seed := range uint64(8) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			s := newSceneOn(t, seed, threeStores, "s1", 4)
			witness := s.witnessInUse()
			strike := []func(*machine, time.Duration){(*machine).crash, (*machine).cutPower}[seed%2]
			s.wantGap(t, 3*tickLength, func() { strike(witness, time.Minute) })
			s.check(t)
		})
	}
}

// A worker chooses other witnesses once it has another server, and storage may be unable to record that.
func TestABattlePlaysOnWhenItsWorkersServerDiesWithStorage(t *testing.T) {
	for seed := range uint64(8) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			s := newTakeoverScene(t, seed, workersOnThreeStores)
			s.wantGap(t, 300*time.Millisecond, func() {
				s.fillStorage(4 * time.Second)
				s.machine(s.owner.process.conn.ServerName()).crash(time.Minute)
			})
			s.check(t)
		})
	}
}

func TestNoOneServerSilencesBothWitnesses(t *testing.T) {
	for seed := range uint64(8) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			s := newSceneOn(t, seed, threeStores, "s2", 4)
			s.wantGap(t, 3*tickLength, func() {
				s.fillStorage(4 * time.Second)
				s.machine("s3").cutPower(time.Minute)
			})
			s.check(t)
		})
	}
}

func TestTheLogStandsInForTheOnlyWitness(t *testing.T) {
	s := newSceneOn(t, 1, twoNodes, "hub", 4)
	s.wantGap(t, 200*time.Millisecond, func() { s.machine("w1").freeze(time.Minute) })
	s.wantGap(t, tickLength+10*time.Millisecond, func() {})
	s.check(t)
}

func (s takeoverScene) witnessInUse() (witness *machine) {
	s.tamper = func(subject string, message any) bool {
		if _, isTicks := message.(*wire.KeepTails); isTicks {
			witness = s.machine(strings.Split(subject, ".")[2])
		}
		return false
	}
	s.await("ticks to go to a witness", time.Second, func() bool { return witness != nil })
	s.tamper = nil
	return witness
}

func TestABattleWhoseLastTickWasShownEndsWithThatTick(t *testing.T) {
	w := newWorld(t, 1, threeWorkers)
	players := w.addClients(2, habits{modes: []string{"sprint"}})
	w.run(5 * time.Second)
	seat := players[0].seat
	owner := w.machine(w.logs.battles[seat.ID].owners[seat.last.Epoch])
	w.fillStorage(4 * time.Second)
	w.run(3 * time.Second)
	lastShown := seat.last.Tick
	owner.crash(5 * time.Second)
	w.finish()
	w.check(t)

	log := w.logs.battles[seat.ID]
	if log.last.Epoch == seat.last.Epoch || uint32(log.result.Tick) != lastShown || log.result.Result == nil {
		t.Errorf("players saw tick %d, and epoch %d ended with %+v", lastShown, log.last.Epoch, log.result)
	}
}

// An older build does not say that it can be a witness.
func TestAmongOlderBuildsANodeHoldsNothingBack(t *testing.T) {
	s := newSceneOn(t, 1, threeWorkers, "w1", 2)
	sent := 0
	s.tamper = func(_ string, message any) bool {
		switch m := message.(type) {
		case *wire.KeepTails:
			sent++
		case *wire.Heartbeat:
			m.CanWitness = false
			return true
		}
		return false
	}
	s.run(time.Second)
	sent = 0
	s.wantGap(t, tickLength+10*time.Millisecond, func() { s.fillStorage(3 * time.Second) })
	s.check(t)
	if sent > 0 {
		t.Errorf("%d messages went to nodes that do not know them", sent)
	}
}

func TestAWitnessThatKeepsNothingIsCaught(t *testing.T) {
	t.Parallel()
	expectViolation(t, boundRewind, func(w *world) {
		w.tamper = func(_ string, message any) bool {
			tail, isTail := message.(*wire.Tail)
			if isTail {
				tail.Steps = nil
			}
			return isTail
		}
	})
}

// The invariants check that the state is the same.
func TestANewOwnerTakesTheShortcut(t *testing.T) {
	s := newSceneOn(t, 1, threeWorkers, "w1", 0)
	seat := s.clients[0].seat
	log := s.storage.stored.Battles.Log(seat.ID)
	s.await("a fresh shortcut", 10*time.Second, func() bool {
		shortcut := testutil.Must(log.Shortcut(t.Context()))
		return shortcut != nil && shortcut.Index+3 > seat.last.Tick
	})
	battle, epoch := seat.Battle, seat.last.Epoch
	s.owner.crash(time.Second)
	s.wantTakeoverWithoutRewind(t, battle, epoch)
	if !strings.Contains(s.story.String(), "took a shortcut") {
		t.Errorf("it ran every tick again:\n%s", &s.story)
	}
}

func TestAWitnessThatHoldsUpHealthyBattlesIsCaught(t *testing.T) {
	s := newSceneOn(t, 1, threeWorkers, "w1", 2)
	s.tamper = func(_ string, message any) bool {
		kept, isAnswer := message.(*wire.TailsKept)
		if isAnswer {
			kept.Tails = nil
		}
		return isAnswer
	}
	s.fillStorage(time.Second)
	s.run(3 * time.Second)
	if s.violation == nil || s.violation.invariant != containedFault {
		t.Errorf("the violation is %v", s.violation)
	}
}
