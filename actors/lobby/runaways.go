package lobby

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence/lobbylog"
)

// A battle that kills its process would go on to kill each node that takes it over. Counting the deaths of its
// owners would also blame the battles that shared those nodes, and all battles for an operator's kill -9. So a
// death counts against a battle only if its node has named that battle in a wire.Runaway. Lost owners only
// decide how carefully the battle is started again.

const (
	// deathsToQuarantine is more than one, because a node can be killed during a step that is merely heavy.
	deathsToQuarantine = 2
	// maxRunaways bounds the evidence that is stored for one battle.
	maxRunaways = deathsToQuarantine + 1
)

// A battle's losses are quick as long as it has not run for provenAfter between two of them.
const (
	provenAfter matchmaking.Millis = 2000
	// After lossesToRehearse, its next node rehearses it, which needs no word from the dead.
	lossesToRehearse = 2
	// After lossesToHold, it also waits for holdFor, so that restarted nodes can report their crash files.
	lossesToHold                    = 3
	holdFor      matchmaking.Millis = 5000
)

// noteLoss counts the death of the node that last got the battle.
func (p *placer) noteLoss(b *battle, view *cluster.View) {
	for _, node := range view.Left {
		p.excuseRehearsal(b, node)
	}
	node := b.search.acceptedBy
	if node == "" || !view.IsDead(node) || slices.Contains(view.Left, node) {
		return
	}
	b.search.acceptedBy = ""
	if node != b.LastLost { // An earlier lobby may have counted it.
		b.LastLost = node
		b.QuickLosses++
	}
	if !p.journal.isStored(b.rehearsalCommit) {
		b.retract(node) // The node was still waiting for leave to rehearse.
	}
}

// excuseRehearsal forgets a rehearsal on a node that shuts down. That stops the battle at once, so it cannot make
// sure that the lobby hears of its survival.
func (p *placer) excuseRehearsal(b *battle, node string) {
	if slices.ContainsFunc(b.Runaways, func(r lobbylog.Runaway) bool { return r.Node == node && r.Rehearsal }) {
		b.retract(node)
		p.registry.saveBattle(b)
	}
}

// excuseOwnRehearsals is called as the lobby resigns, because the next one may never have heard of this node.
func (p *placer) excuseOwnRehearsals() {
	for _, b := range p.registry.battlesInOrder() {
		p.excuseRehearsal(b, p.view().Self)
	}
}

// onRunAccepted may come from a node that the lobby has not asked, if a battle is handed over.
func (l *lifecycle) onRunAccepted(m *wire.RunAccepted) {
	if b := l.registry.battles[m.Battle]; b != nil && b.search.state == placed {
		b.search.acceptedBy = m.Node
	}
}

// noteSurvival clears what is held against a battle that has sent a report.
func (l *lifecycle) noteSurvival(b *battle, report *wire.BattleReport) {
	changed := b.retract(report.Node) // It has finished its step, even if the news of that was lost.
	if report.Holding {
		b.runningSince = l.clock.now() // It runs no tick while it waits for its players.
	}
	if b.QuickLosses > 0 && l.clock.now()-b.runningSince >= provenAfter {
		b.QuickLosses = 0
		changed = true
	}
	if changed {
		l.registry.saveBattle(b)
	}
}

func (l *lifecycle) onRunaway(m *wire.Runaway) {
	b := l.registry.battles[m.Battle]
	switch {
	case b == nil || b.Quarantined:
	case m.Recovered:
		if changed := b.retract(m.Node); changed {
			l.registry.saveBattle(b)
		}
	default:
		l.addRunaway(b, m)
	}
}

// addRunaway stores what a node says of a battle, unless that is a repeat.
func (l *lifecycle) addRunaway(b *battle, m *wire.Runaway) {
	runaway := lobbylog.Runaway{
		Node: m.Node, Cause: m.Cause, Stack: m.Stack, Rehearsal: m.Rehearsal, At: l.clock.wall.Unix(),
	}
	if i := slices.IndexFunc(b.Runaways, func(r lobbylog.Runaway) bool { return r.Node == m.Node }); i >= 0 {
		if m.Stack == "" {
			return
		}
		runaway.Rehearsal = b.Runaways[i].Rehearsal // A crash file adds the stack to what is known.
		b.retract(m.Node)
	}
	kept := b.Runaways[max(0, len(b.Runaways)-maxRunaways+1):]
	b.Runaways = append(slices.Clone(kept), runaway)
	l.registry.saveBattle(b)
	if m.Rehearsal {
		b.rehearsalCommit = l.journal.nextCommit()
	}
}

// retract forgets what the node with an id has said of the battle, and reports whether it had said anything.
func (b *battle) retract(node string) (changed bool) {
	isRetracted := func(runaway lobbylog.Runaway) bool { return runaway.Node == node }
	changed = slices.ContainsFunc(b.Runaways, isRetracted)
	if changed {
		// A change that waits in the journal may share the list.
		b.Runaways = slices.DeleteFunc(slices.Clone(b.Runaways), isRetracted)
	}
	return changed
}

// quarantineCause returns why the battle must not run again, or nil if it may.
func (p *placer) quarantineCause(b *battle) *wire.Runaway {
	cause := wire.Runaway{Battle: b.ID}
	deaths := 0
	isProven := false
	for _, runaway := range b.Runaways {
		isExpired := p.clock.wall.Sub(time.Unix(runaway.At, 0)) >= wire.RunawayExpiry
		// A former owner counts even if it still lives. Its step has not ended, and it can take a while to die.
		// A rehearsal is announced before there is any sign of trouble, so that needs a death.
		isPending := (runaway.Node == b.Owner || runaway.Rehearsal) && !p.view().IsDead(runaway.Node)
		if isExpired || isPending {
			continue
		}
		deaths++
		isProven = isProven || runaway.Rehearsal || deaths >= deathsToQuarantine
		cause.Node = runaway.Node
		cause.Cause = fmt.Sprintf("the battle keeps killing its process; on %s, %s",
			cluster.NameOf(runaway.Node), runaway.Cause)
		cause.Stack = cmp.Or(runaway.Stack, cause.Stack)
	}
	if !isProven || b.Ending {
		return nil
	}
	return &cause
}

// hasFullEvidence reports whether a crash file could add nothing: the battle is guilty, and its stack is known.
func (p *placer) hasFullEvidence(b *battle) bool {
	cause := p.quarantineCause(b)
	return cause != nil && cause.Stack != ""
}
