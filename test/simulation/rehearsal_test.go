package simulation

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/fogline/fogline/actors/cluster"
	"github.com/fogline/fogline/actors/wire"
)

func TestABattleThatLosesTwoNodesInARowIsRehearsedAndGoesOn(t *testing.T) {
	s := newSceneOn(t, 1, splitRoles, "b1", 0)
	notices := 0
	s.tamper = func(_ string, message any) bool {
		if runaway, isRunaway := message.(*wire.Runaway); isRunaway && runaway.Rehearsal {
			notices++
		}
		return false
	}
	for _, name := range []string{"b1", "b2", "b1"} {
		s.machine(name).crash(300 * time.Millisecond)
		s.run(time.Second)
	}
	s.finish()
	s.check(t)
	if notices == 0 || strings.Contains(s.story.String(), "quarantined") {
		t.Errorf("%s\nthere were %d rehearsals", &s.story, notices)
	}
}

func TestSIGTERMInARehearsalConvictsNobody(t *testing.T) {
	for name, machines := range map[string]topology{"a worker": splitRoles, "a lone node": loneNode} {
		for seed := range uint64(3) {
			t.Run(fmt.Sprint(name, " ", seed), func(t *testing.T) {
				t.Parallel()
				w := newWorld(t, seed, machines)
				w.addClients(4, stayer)
				w.run(2 * time.Second)
				w.restartInARehearsal()
				w.run(10 * time.Second)
				w.finish()
				w.check(t)
				if strings.Contains(w.story.String(), "quarantined") {
					t.Error(&w.story)
				}
			})
		}
	}
}

// restartInARehearsal kills a battle's owners as soon as they report, and restarts the first that announces a
// rehearsal. A stopped battle has only one attempt to take that back, which is lost.
func (w *world) restartInARehearsal() {
	var owner, rehearser *machine
	w.tamper = func(_ string, message any) bool {
		switch m := message.(type) {
		case *wire.BattleReport:
			owner = w.machine(cluster.NameOf(m.Node))
		case *wire.Runaway:
			if m.Recovered {
				m.Battle = ""
				return true
			}
			if m.Rehearsal && rehearser == nil {
				rehearser = w.machine(cluster.NameOf(m.Node))
				w.After(0, func() { rehearser.restart(300 * time.Millisecond) })
			}
		}
		return false
	}
	for range 2 {
		owner = nil
		w.await("a report", 20*time.Second, func() bool { return owner != nil })
		owner.crash(300 * time.Millisecond)
		w.run(50 * time.Millisecond)
	}
	w.await("a rehearsal", 20*time.Second, func() bool { return rehearser != nil })
}
