//go:build linux && long

package cluster

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
)

type battle struct {
	c       *cluster
	id      string
	players []*player
}

// battle creates a battle, moves it to a node unless that is nil, and waits until its players play.
func (c *cluster) battle(on *process, players ...*player) *battle {
	c.t.Helper()
	args := []string{"battle", "create"}
	for _, p := range players {
		args = append(args, "--player", p.id)
	}
	b := &battle{c, ask[struct{ ID string }](c, args...).ID, players}
	if on != nil && b.runs().Node != on.name {
		c.admin("migrate", b.id, on.name)
	}
	b.goesOn()
	return b
}

// claimants returns what each node that has the battle says of it.
func (b *battle) claimants() (all []node.BattleInfo) {
	for _, census := range b.c.survey() {
		for _, info := range census.Battles {
			if info.ID == b.id {
				all = append(all, info)
			}
		}
	}
	return all
}

// is waits until just one node has the battle, in a way that passes a test.
func (b *battle) is(what string, passes func(node.BattleInfo) bool) (info node.BattleInfo) {
	b.c.t.Helper()
	b.c.await(fmt.Sprintf("the battle %s is %s", b.id, what), func() bool {
		all := b.claimants()
		if len(all) != 1 {
			return false
		}
		info = all[0]
		return passes(info)
	})
	return info
}

// runs waits until the battle ticks, and its log keeps up.
func (b *battle) runs() node.BattleInfo {
	b.c.t.Helper()
	return b.is("running", func(info node.BattleInfo) bool { return info.State == "running" && info.LagMillis < 1000 })
}

// goesOn waits until the battle runs, and all its players follow it.
func (b *battle) goesOn() node.BattleInfo {
	b.c.t.Helper()
	playOn(b.runs().Epoch, b.players...)
	return b.runs()
}

// goesOnAfter is goesOn in a later epoch.
func (b *battle) goesOnAfter(before node.BattleInfo) node.BattleInfo {
	b.c.t.Helper()
	b.is("in a new epoch", func(info node.BattleInfo) bool { return info.Epoch > before.Epoch })
	return b.goesOn()
}

// goesOnAs is goesOn with the same owner.
func (b *battle) goesOnAs(before node.BattleInfo) {
	b.c.t.Helper()
	if now := b.goesOn(); now.Node != before.Node || now.Epoch != before.Epoch {
		b.c.t.Errorf("the battle was on %s in epoch %d, and has gone to %s in epoch %d for no reason", before.Node, before.Epoch, now.Node, now.Epoch)
	}
}

// An epoch is one owner's part of a battle's log.
type epoch struct {
	node, engine string
	// from and to are the ticks of its first and last checkpoint.
	from, to uint32
	results  int
	// released is set if the owner let go of it.
	released bool
}

// log reads the battle's log. Epoch n is at index n-1.
func (b *battle) log() (epochs []epoch) {
	t := b.c.t
	t.Helper()
	checkpoints := 0
	for r, err := range b.c.store().Battle(b.id).Records(t.Context(), 0) {
		testutil.Check(t, err)
		if r.Kind == persistence.Claimed {
			name, _, _ := strings.Cut(r.Owner, ".")
			epochs = append(epochs, epoch{node: name, engine: string(r.Body)})
			checkpoints = 0
		}
		switch e := &epochs[len(epochs)-1]; r.Kind {
		case persistence.Checkpoint:
			state, err := persistence.ParseBattleState(r.Body)
			testutil.Check(t, err)
			e.to = uint32(state.Tick)
			checkpoints++
			if checkpoints == 1 {
				e.from = e.to
			}
		case persistence.Released:
			e.released = true
		case persistence.Result:
			e.results++
		}
	}
	return epochs
}

// lostNoTick wants each owner to have gone on from the tick at which the last let go, and no player to have seen one twice.
func (b *battle) lostNoTick() {
	b.c.t.Helper()
	log := b.log()
	for i, e := range log[:len(log)-1] {
		if next := log[i+1]; !e.released || next.from != e.to {
			b.c.t.Errorf("epoch %d is %+v, and the next %+v", i+1, e, next)
		}
	}
	for _, p := range b.players {
		for _, s := range p.seen().epochs {
			if e := log[s.epoch-1]; s.first <= e.from || e.released && s.last > e.to {
				b.c.t.Errorf("%s saw ticks %d to %d of epoch %d, which is %+v", p.name, s.first, s.last, s.epoch, e)
			}
		}
	}
}

// rewind returns how far the last takeover set a player back, which depends on
// the machine. It must not be past what the lost owner had said was stored.
func (b *battle) rewind(p *player, lost node.BattleInfo) time.Duration {
	b.c.t.Helper()
	before, after := p.change()
	resumed := b.log()[after.epoch-1].from
	tick := p.seen().tick
	if stored := lost.Tick - uint32(lost.LagMillis/tick.Milliseconds()); resumed < stored {
		b.c.t.Errorf("the battle went on from tick %d, and had been stored up to %d", resumed, stored)
	}
	return time.Duration(max(before.last, resumed)-resumed) * tick
}

// end has an operator end the battle, and wants its players to hear of that.
func (b *battle) end() {
	t := b.c.t
	t.Helper()
	for _, p := range b.players {
		if r := p.rest(); r.tally > r.sent || r.battle != b.id {
			t.Errorf("%s sent %d commands to %s, and %s counts %d", p.name, r.sent, r.battle, b.id, r.tally)
		}
	}
	b.c.admin("battle", "end", b.id)
	for _, p := range b.players {
		b.c.await(p.name+" hears of the end", func() bool { return p.seen().ended != nil })
		if ended := p.seen().ended; ended.Reason != protocol.EndedStopped {
			t.Errorf("%s was told %+v", p.name, *ended)
		}
	}
}

// finish ends battles and audits them. Each final hash must be that of all the logged commands, run in one piece.
func (c *cluster) finish(battles ...*battle) {
	c.t.Helper()
	for _, b := range battles {
		b.end()
	}
	for _, b := range battles {
		if v := b.audit(); v.Pieces != 1 || v.Outcome.Hash != v.Hash || v.Outcome.Tick != v.Tick || v.Tick == 0 {
			c.t.Errorf("the battle ended as %+v, and its log gives %+v", *v.Outcome, v)
		}
	}
}

// audit runs an ended battle's log again, and wants one result and one owner for each epoch, by the log and by the nodes' own word.
func (b *battle) audit() persistence.Verdict {
	t := b.c.t
	t.Helper()
	verdict := ask[persistence.Verdict](b.c, "battle", "verify", "--timeout=10m", b.id)
	log := b.log()
	results := 0
	for _, e := range log {
		results += e.results
	}
	if results != 1 || verdict.Outcome == nil {
		t.Fatalf("the battle %s has %d results", b.id, results)
	}
	var opened []int
	for _, line := range b.c.journal.all() {
		var said struct {
			Battle string
			Epoch  int
			Took   *float64 `json:"took_ms"`
		}
		if !strings.Contains(line.text, b.id) || json.Unmarshal([]byte(line.text), &said) != nil || said.Battle != b.id || said.Took == nil {
			continue
		}
		if slices.Contains(opened, said.Epoch) || said.Epoch > len(log) || log[said.Epoch-1].node != line.from {
			t.Errorf("%s said %s, but the log is %+v", line.from, line.text, log)
		}
		opened = append(opened, said.Epoch)
	}
	if len(opened) == 0 {
		t.Errorf("no node said that it ran the battle %s", b.id)
	}
	return verdict
}
