package simulation

import (
	"strings"
	"testing"
	"time"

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
