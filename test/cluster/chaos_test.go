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
	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

var (
	chaosFaults = flag.Int("faults", 10, "how many faults the chaos drill makes")
	chaosSeed   = flag.Uint64("seed", 1, "decides the chaos drill's faults, their victims and their timing")
)

func TestChaos(t *testing.T) {
	c := newCluster(t)
	m := &monkey{c: c, dice: rand.New(rand.NewPCG(*chaosSeed, 0)), storage: c.storageNodes(), made: map[string]int{}}
	c.start(m.storage...)
	m.join()
	m.join()
	nodes := m.healthy()

	// Long battles must outlive every fault, while short ones start and end among them.
	var long []*battle
	for i := range 4 {
		var players []*player
		for j := range 3 {
			players = append(players, c.player(fmt.Sprint("p", i, j), nodes[(i+j)%len(nodes)]))
		}
		long = append(long, c.battle(nil, players...))
	}
	regulars := []*player{c.player("ann", nodes[0]), c.player("bob", nodes[3])}
	stopCreating := c.keepCreating(regulars)

	for range *chaosFaults {
		m.strike()
	}
	for len(m.active) > 0 {
		m.mendOldest()
	}
	created := stopCreating()

	epochs := 0
	for _, b := range long {
		epochs += int(b.goesOn().Epoch)
	}
	c.finish(long...)
	c.await("every battle has ended", func() bool {
		all := c.survey()
		return len(all) > 0 && !slices.ContainsFunc(all, func(n *node.Census) bool { return len(n.Battles) > 0 })
	})
	ctx, cancel := context.WithTimeout(t.Context(), timeout)
	defer cancel()
	stored, err := c.store().Battles(ctx)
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
		v := (&battle{c: c, id: id}).audit()
		epochs += len(v.Owners)
		if v.Outcome.Reason != protocol.EndedFinished || v.Pieces != 1 || v.Hash != v.Outcome.Hash {
			t.Errorf("the battle %s ended as %+v, and its log gives %+v", id, *v.Outcome, v)
		}
		for _, p := range regulars {
			if told := p.seen().results[id]; told != nil && !reflect.DeepEqual(told, v.Outcome.Result) {
				t.Errorf("%s was told %+v of %s, whose log has %+v", p.name, told, id, v.Outcome.Result)
			}
		}
	}
	for _, p := range regulars {
		if len(p.seen().results) == 0 {
			t.Errorf("%s saw no battle to its end", p.name)
		}
	}
	t.Logf("measured: chaos with seed %d: faults %v, %d battles, %d epochs", *chaosSeed, m.made, len(stored), epochs)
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
				if seen := p.seen(); seen.battle == "" || seen.ended != nil {
					_ = p.client.Play("", "brief") // The player's record has the answer.
				}
			}
			id := uuid.Must(uuid.NewV7()).String()
			ctx, cancel := context.WithTimeout(c.t.Context(), timeout)
			if err := lobby.Create(ctx, c.bus, lobby.Battle{ID: id, Mode: "brief"}); err == nil {
				created = append(created, id)
			} else if c.t.Context().Err() == nil && !tooBusy(err) {
				c.note("FAULT: create %s: %v", id, err)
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

// A monkey makes faults. Up to two overlap, but never on two storage nodes, and none waits for battles to recover from the last.
type monkey struct {
	c                *cluster
	dice             *rand.Rand
	storage, workers []*process
	joined           int
	active           []fault
	deck             []string
	made             map[string]int
}

type fault struct {
	victim *process
	mend   func()
}

func (m *monkey) strike() {
	if len(m.active) == 2 {
		m.mendOldest()
	}
	// Kinds are dealt like cards, so that a short run has them all.
	if len(m.deck) == 0 {
		m.deck = []string{"kill", "kill", "kill", "freeze", "freeze", "freeze", "drain", "stop", "join", "join"}
		m.dice.Shuffle(len(m.deck), func(i, j int) { m.deck[i], m.deck[j] = m.deck[j], m.deck[i] })
	}
	kind := m.deck[0]
	victims := m.healthy()
	victim := victims[m.dice.IntN(len(victims))]
	m.deck = m.deck[1:]
	m.made[kind]++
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
			m.c.await(victim.name+" answers", func() bool { return victim.info().State == "ready" })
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
		m.join()
	}
	time.Sleep(time.Duration(m.dice.IntN(2500)) * time.Millisecond)
	if len(m.active) > 0 && m.dice.IntN(3) == 0 {
		m.mendOldest()
	}
}

func (m *monkey) join() {
	m.joined++
	m.workers = append(m.workers, m.c.worker(fmt.Sprint("w", m.joined)).start())
}

func (m *monkey) mendOldest() {
	m.active[0].mend()
	m.active = m.active[1:]
}

// healthy returns the nodes that may be struck, the workers last.
func (m *monkey) healthy() []*process {
	nodes := slices.Concat(m.storage, m.workers)
	for _, f := range m.active {
		nodes = slices.DeleteFunc(nodes, func(n *process) bool { return n == f.victim || n.nats != "" && f.victim.nats != "" })
	}
	return nodes
}
