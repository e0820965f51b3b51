//go:build linux && long

package cluster

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
)

// A battle is a handle on one battle of the cluster, and on the players who should be in it.
type battle struct {
	c       *cluster
	id      string
	players []*player
}

// startBattle creates a battle, moves it to a node unless that is nil, and waits until its players
// receive ticks.
func (c *cluster) startBattle(on *process, players ...*player) *battle {
	c.t.Helper()
	args := []string{"battle", "create"}
	for _, p := range players {
		args = append(args, "--player", p.id)
	}
	b := &battle{c, adminJSON[struct{ ID string }](c, args...).ID, players}
	if on != nil && b.awaitRunning().Node != on.name {
		c.admin("migrate", b.id, on.name)
	}
	b.awaitPlaying()
	return b
}

// reports returns the battle's state from each node that claims to run it.
func (b *battle) reports() (all []wire.BattleInfo) {
	for _, census := range b.c.survey() {
		for _, info := range census.Battles {
			if info.ID == b.id {
				all = append(all, info)
			}
		}
	}
	return all
}

// awaitState waits until exactly one node reports the battle, in a state that passes the test.
func (b *battle) awaitState(what string, passes func(wire.BattleInfo) bool) (info wire.BattleInfo) {
	b.c.t.Helper()
	b.c.until(fmt.Sprintf("the battle %s is %s", b.id, what), func() bool {
		all := b.reports()
		if len(all) != 1 {
			return false
		}
		info = all[0]
		return passes(info)
	})
	return info
}

// awaitRunning waits until the battle ticks, and its log keeps up.
func (b *battle) awaitRunning() wire.BattleInfo {
	b.c.t.Helper()
	return b.awaitState("running", func(info wire.BattleInfo) bool {
		return info.State == "running" && info.LagMillis < 1000
	})
}

// awaitPlaying waits until the battle runs, and all its players receive its ticks.
func (b *battle) awaitPlaying() wire.BattleInfo {
	b.c.t.Helper()
	awaitTicks(b.awaitRunning().Epoch, b.players...)
	return b.awaitRunning()
}

// awaitNewEpoch is awaitPlaying in a later epoch than before.
func (b *battle) awaitNewEpoch(before wire.BattleInfo) wire.BattleInfo {
	b.c.t.Helper()
	b.awaitState("in a new epoch", func(info wire.BattleInfo) bool { return info.Epoch > before.Epoch })
	return b.awaitPlaying()
}

// wantSameOwner is awaitPlaying, and checks that the node and the epoch are the same as before.
func (b *battle) wantSameOwner(before wire.BattleInfo) {
	b.c.t.Helper()
	if now := b.awaitPlaying(); now.Node != before.Node || now.Epoch != before.Epoch {
		b.c.t.Errorf("the battle was on %s in epoch %d, and has gone to %s in epoch %d for no reason",
			before.Node, before.Epoch, now.Node, now.Epoch)
	}
}

// A loggedEpoch is one owner's part of a battle's log.
type loggedEpoch struct {
	node, engine string
	// from and to are the ticks of its first and last checkpoint.
	from, to uint32
	results  int
	// released is set if the owner let go of it.
	released bool
}

// readEpochs reads the battle's log. Epoch n is at index n-1.
func (b *battle) readEpochs() (epochs []loggedEpoch) {
	t := b.c.t
	t.Helper()
	checkpoints := 0
	for r, err := range b.c.store().Battles.Log(b.id).Records(t.Context(), 0) {
		testutil.Check(t, err)
		if r.Kind == fencedlog.Claimed {
			name, _, _ := strings.Cut(r.Owner, ".")
			epochs = append(epochs, loggedEpoch{node: name, engine: string(r.Body)})
			checkpoints = 0
		}
		e := &epochs[len(epochs)-1]
		switch r.Kind {
		case fencedlog.Checkpoint:
			state, err := battles.ParseState(r.Body)
			testutil.Check(t, err)
			e.to = uint32(state.Tick)
			checkpoints++
			if checkpoints == 1 {
				e.from = e.to
			}
		case fencedlog.Released:
			e.released = true
		case fencedlog.Result:
			e.results++
		}
	}
	return epochs
}

// wantNoTickLost checks that each owner resumed from the tick at which the previous one released
// the battle, and that no player saw a tick twice.
func (b *battle) wantNoTickLost() {
	b.c.t.Helper()
	log := b.readEpochs()
	for i, e := range log[:len(log)-1] {
		if next := log[i+1]; !e.released || next.from != e.to {
			b.c.t.Errorf("epoch %d is %+v, and the next %+v", i+1, e, next)
		}
	}
	for _, p := range b.players {
		for _, s := range p.observed().epochs {
			if e := log[s.epoch-1]; s.first <= e.from || e.released && s.last > e.to {
				b.c.t.Errorf("%s saw ticks %d to %d of epoch %d, which is %+v", p.name, s.first, s.last, s.epoch, e)
			}
		}
	}
}

// checkRewind checks that the last takeover kept every tick that the lost owner had reported as
// stored. It returns how far the player was set back, which depends on the machine.
func (b *battle) checkRewind(p *player, lost wire.BattleInfo) time.Duration {
	b.c.t.Helper()
	before, after := p.lastEpochChange()
	resumed := b.readEpochs()[after.epoch-1].from
	tick := p.observed().tick
	if stored := lost.Tick - uint32(lost.LagMillis/tick.Milliseconds()); resumed < stored {
		b.c.t.Errorf("the battle went on from tick %d, and had been stored up to %d", resumed, stored)
	}
	return time.Duration(max(before.last, resumed)-resumed) * tick
}

// wantNoRewind checks that the last takeover kept every tick that the players had seen. endAndVerify
// then shows that the state is the same too.
func (b *battle) wantNoRewind(lost wire.BattleInfo) {
	b.c.t.Helper()
	for _, p := range b.players {
		if rewind := b.checkRewind(p, lost); rewind != 0 {
			b.c.t.Errorf("%s was set back by %v", p.name, rewind)
		}
	}
}

// end ends the battle as an operator, and checks that its players are told.
func (b *battle) end() {
	t := b.c.t
	t.Helper()
	for _, p := range b.players {
		if r := p.stopInput(); r.counted > r.sent || r.battle != b.id {
			t.Errorf("%s sent %d commands to %s, and %s counts %d", p.name, r.sent, r.battle, b.id, r.counted)
		}
	}
	b.c.admin("battle", "end", b.id)
	for _, p := range b.players {
		b.c.until(p.name+" hears of the end", func() bool { return p.observed().ended != nil })
		if ended := p.observed().ended; ended.Reason != protocol.EndedStopped {
			t.Errorf("%s was told %+v", p.name, *ended)
		}
	}
}

// endAndVerify ends battles and verifies their logs. Replaying all the logged commands in one piece
// must give each final hash.
func (c *cluster) endAndVerify(battles ...*battle) {
	c.t.Helper()
	for _, b := range battles {
		b.end()
	}
	for _, b := range battles {
		if v := b.verify(); v.Pieces != 1 || v.Outcome.Hash != v.Hash || v.Outcome.Tick != v.Tick || v.Tick == 0 {
			c.t.Errorf("the battle ended as %+v, and its log gives %+v", *v.Outcome, v)
		}
	}
}

// verify replays an ended battle's log. It checks that there is one result, and that each epoch has
// one owner, both in that log and in the nodes' own log lines.
func (b *battle) verify() battles.Verification {
	t := b.c.t
	t.Helper()
	verdict := adminJSON[battles.Verification](b.c, "battle", "verify", "--timeout=10m", b.id)
	log := b.readEpochs()
	results := 0
	for _, e := range log {
		results += e.results
	}
	if results != 1 || verdict.Outcome == nil {
		t.Fatalf("the battle %s has %d results", b.id, results)
	}
	var opened []int
	for _, line := range b.c.timeline.all() {
		var said struct {
			Battle string
			Epoch  int
			Took   *float64 `json:"took_ms"`
		}
		if !strings.Contains(line.text, b.id) || json.Unmarshal([]byte(line.text), &said) != nil ||
			said.Battle != b.id || said.Took == nil {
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
