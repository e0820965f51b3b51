//go:build linux && long

package cluster

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

var (
	chaosFaults = flag.Int("faults", 10, "how many faults the chaos test makes")
	chaosSeed   = flag.Uint64("seed", 1, "decides the chaos test's faults, their victims and their timing")
)

func TestChaos(t *testing.T) {
	c := newCluster(t)
	m := &chaosMonkey{
		c:        c,
		random:   rand.New(rand.NewPCG(*chaosSeed, 0)),
		storage:  c.storageNodes(),
		injected: map[string]int{},
	}
	c.start(m.storage...)
	m.addWorker()
	m.addWorker()
	nodes := m.healthy()

	// Long battles must outlive every fault, while short ones start and end among them.
	var long []*battle
	for i := range 4 {
		var players []*player
		for j := range 3 {
			players = append(players, c.newPlayer(fmt.Sprint("p", i, j), nodes[(i+j)%len(nodes)]))
		}
		long = append(long, c.startBattle(nil, players...))
	}
	regulars := []*player{c.newPlayer("ann", nodes[0]), c.newPlayer("bob", nodes[3])}
	stopCreating := c.keepCreating(regulars)

	for range *chaosFaults {
		m.injectFault()
	}
	for len(m.active) > 0 {
		m.repairOldest()
	}
	created := stopCreating()

	epochs := 0
	for _, b := range long {
		epochs += int(b.awaitPlaying().Epoch)
	}
	c.endAndVerify(long...)
	c.until("every battle has ended", func() bool {
		all := c.survey()
		return len(all) > 0 && !slices.ContainsFunc(all, func(n *wire.NodeReport) bool { return len(n.Battles) > 0 })
	})
	ctx, cancel := context.WithTimeout(t.Context(), timeout)
	defer cancel()
	stored, err := c.store().Battles.List(ctx)
	testutil.Check(t, err)
	for _, id := range created {
		if _, found := stored[id]; !found {
			t.Errorf("the battle %s was created, and has no log", id)
		}
	}
	for id := range stored {
		if slices.ContainsFunc(long, func(b *battle) bool { return b.id == id }) {
			continue
		}
		v := (&battle{c: c, id: id}).verify()
		epochs += len(v.Owners)
		if v.Outcome.Reason != protocol.EndedFinished || v.Pieces != 1 || v.Hash != v.Outcome.Hash {
			t.Errorf("the battle %s ended as %+v, and its log gives %+v", id, *v.Outcome, v)
		}
		for _, p := range regulars {
			if told := p.observed().results[id]; told != nil && !reflect.DeepEqual(told, v.Outcome.Result) {
				t.Errorf("%s was told %+v of %s, whose log has %+v", p.name, told, id, v.Outcome.Result)
			}
		}
	}
	for _, p := range regulars {
		if len(p.observed().results) == 0 {
			t.Errorf("%s saw no battle to its end", p.name)
		}
	}
	t.Logf("measured: chaos with seed %d: faults %v, %d battles, %d epochs", *chaosSeed, m.injected,
		len(stored), epochs)
}

// keepCreating starts a short battle each second, and keeps some players in quick play.
func (c *cluster) keepCreating(players []*player) (stop func() (created []string)) {
	c.connect()
	var created []string
	going, cancel := context.WithCancel(c.t.Context())
	done := make(chan struct{})
	c.t.Cleanup(func() { <-done })
	go func() {
		defer close(done)
		for ; going.Err() == nil; time.Sleep(time.Second) {
			for _, p := range players {
				if seen := p.observed(); seen.battle == "" || seen.ended != nil {
					_ = p.client.Play("", "brief") // The player's record has the answer.
				}
			}
			id := uuid.Must(uuid.NewV7()).String()
			ctx, cancel := context.WithTimeout(c.t.Context(), timeout)
			if err := lobby.Create(ctx, c.bus, wire.CreateBattle{ID: id, Mode: "brief"}); err == nil {
				created = append(created, id)
			} else if c.t.Context().Err() == nil && !tooBusy(err) {
				c.note("FAILURE: create %s: %v", id, err)
				c.t.Errorf("create %s: %v", id, err)
			}
			cancel()
		}
	}()
	return func() []string {
		cancel()
		<-done
		return created
	}
}

// A chaosMonkey injects faults. Up to two overlap, but never on two storage nodes, and it does not
// wait for battles to recover between them.
type chaosMonkey struct {
	c                *cluster
	random           *rand.Rand
	storage, workers []*process
	joined           int
	active           []fault
	upcoming         []string
	injected         map[string]int
}

type fault struct {
	victim *process
	repair func()
}

func (m *chaosMonkey) injectFault() {
	if len(m.active) == 2 {
		m.repairOldest()
	}
	// The kinds come from a shuffled list, so that even a short run has them all.
	if len(m.upcoming) == 0 {
		m.upcoming = []string{"kill", "kill", "kill", "freeze", "freeze", "freeze", "drain", "stop", "join", "join"}
		m.random.Shuffle(len(m.upcoming), func(i, j int) {
			m.upcoming[i], m.upcoming[j] = m.upcoming[j], m.upcoming[i]
		})
	}
	kind := m.upcoming[0]
	victims := m.healthy()
	victim := victims[m.random.IntN(len(victims))]
	m.upcoming = m.upcoming[1:]
	m.injected[kind]++
	restart := fault{victim, func() { victim.start() }}
	switch kind {
	case "kill":
		victim.kill()
		m.active = append(m.active, restart)
	case "stop":
		victim.stop()
		m.active = append(m.active, restart)
	case "freeze":
		victim.freeze()
		m.active = append(m.active, fault{victim, func() {
			victim.wake()
			m.c.until(victim.name+" answers", func() bool { return victim.info().State == "ready" })
		}})
	case "drain":
		m.c.admin("drain", victim.name)
		m.active = append(m.active, fault{victim, func() { m.c.admin("undrain", victim.name) }})
	case "join":
		// A worker that is lost for good makes room.
		if i := slices.Index(m.workers, victims[len(victims)-1]); len(m.workers) == 3 {
			m.workers[i].kill()
			m.workers = slices.Delete(m.workers, i, i+1)
		}
		m.addWorker()
	}
	time.Sleep(time.Duration(m.random.IntN(2500)) * time.Millisecond)
	if len(m.active) > 0 && m.random.IntN(3) == 0 {
		m.repairOldest()
	}
}

func (m *chaosMonkey) addWorker() {
	m.joined++
	m.workers = append(m.workers, m.c.worker(fmt.Sprint("w", m.joined)).start())
}

func (m *chaosMonkey) repairOldest() {
	m.active[0].repair()
	m.active = m.active[1:]
}

// healthy returns the nodes that may get the next fault, with the workers last.
func (m *chaosMonkey) healthy() []*process {
	nodes := slices.Concat(m.storage, m.workers)
	for _, f := range m.active {
		nodes = slices.DeleteFunc(nodes, func(n *process) bool {
			return n == f.victim || n.nats != "" && f.victim.nats != ""
		})
	}
	return nodes
}
