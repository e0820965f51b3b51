package lobby

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/matchmaking"
	"github.com/fogline/fogline/persistence/lobbylog"
)

// A battle that kills its process would go on to kill each node that takes it over. Counting the deaths of its
// owners would also blame the battles that shared those nodes, and all battles for an operator's kill -9. So a
// death counts against a battle only if its node has named that battle in a wire.Runaway.

const (
	// deathsToQuarantine is more than one, because a node can be killed during a step that is merely heavy.
	deathsToQuarantine = 2
	// maxRunaways bounds the evidence that is stored for one battle.
	maxRunaways = deathsToQuarantine + 1
)

// A sudden death is reported only once the node has been restarted, and by then the battle could have killed many
// more. So a battle that loses maxQuickLosses owners, each before it has run for provenAfter, waits for holdFor.
const (
	maxQuickLosses                    = 3
	provenAfter    matchmaking.Millis = 2000
	holdFor        matchmaking.Millis = 5000
)

// noteLoss counts the death of the battle's owner, unless that may have been dead before it was asked.
func (b *battle) noteLoss() {
	if b.search.accepted {
		b.QuickLosses++
	}
}

func (l *lifecycle) onRunAccepted(m *wire.RunAccepted) {
	if b := l.registry.battles[m.Battle]; b != nil && b.Owner == m.Node {
		b.search.accepted = true
	}
}

// noteSurvival clears what is held against a battle that has reported from a node.
func (l *lifecycle) noteSurvival(b *battle, node string) {
	l.retractRunaway(b, node) // It has finished its step, even if the news of that was lost.
	if b.QuickLosses > 0 && l.clock.now()-b.ownedSince >= provenAfter {
		b.QuickLosses = 0
		l.registry.saveBattle(b)
	}
}

func (l *lifecycle) onRunaway(m *wire.Runaway) {
	b := l.registry.battles[m.Battle]
	if b == nil || b.Quarantined {
		return
	}
	l.retractRunaway(b, m.Node)
	if !m.Recovered {
		kept := b.Runaways[max(0, len(b.Runaways)-maxRunaways+1):]
		b.Runaways = append(slices.Clone(kept), lobbylog.Runaway{Node: m.Node, Cause: m.Cause, Stack: m.Stack})
		l.registry.saveBattle(b)
	}
}

// retractRunaway forgets what the node with an id has said of a battle.
func (l *lifecycle) retractRunaway(b *battle, node string) {
	isRetracted := func(runaway lobbylog.Runaway) bool { return runaway.Node == node }
	if slices.ContainsFunc(b.Runaways, isRetracted) {
		// A change that waits in the journal may share the list.
		b.Runaways = slices.DeleteFunc(slices.Clone(b.Runaways), isRetracted)
		l.registry.saveBattle(b)
	}
}

// quarantineCause returns why the battle must not run again, or nil if it may.
func (b *battle) quarantineCause(view *cluster.View) *wire.Runaway {
	cause := wire.Runaway{Battle: b.ID}
	deaths := 0
	for _, runaway := range b.Runaways {
		// A former owner counts even if it still lives. Its step has not ended, and it can take a while to die.
		if runaway.Node == b.Owner && !view.IsDead(b.Owner) {
			continue
		}
		deaths++
		cause.Node = runaway.Node
		cause.Cause = fmt.Sprintf("the battle has killed %d processes; on %s, %s",
			deaths, cluster.NameOf(runaway.Node), runaway.Cause)
		cause.Stack = cmp.Or(runaway.Stack, cause.Stack)
	}
	if deaths < deathsToQuarantine || b.Ending {
		return nil
	}
	return &cause
}
