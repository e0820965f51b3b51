package sim_test

import (
	"fmt"
	"testing"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/visibility"
)

// describeView returns what a team is shown of a frame, apart from events.
func describeView(frame *visibility.Frame, team int) string {
	var view protocol.View
	frame.View(team, &view)
	text := fmt.Sprint(view.Tick, view.Objects, view.Marks)
	for _, seat := range view.Seats {
		text += fmt.Sprint(seat.Seat, seat.Ack, seat.Objects)
	}
	return text
}

func TestARestoredBattleRedrawsWhatEachTeamSawLast(t *testing.T) {
	for _, battle := range stockBattles() {
		w := testutil.Must(sim.Restore(battle.rules, battle.snapshot))
		var shown, redrawn visibility.Frame
		for range 5 {
			for range 60 {
				w.Step([]sim.Command{press(1, uint32(w.Tick()), 0xff)}, &shown)
			}
			restored := testutil.Must(sim.Restore(battle.rules, w.Snapshot()))
			testutil.Check(t, restored.Redraw(&redrawn))
			if restored.Hash() != w.Hash() {
				t.Fatalf("%s: redrawing changed the battle", battle.setup.Mode)
			}
			for team := range w.Setup().Teams {
				if got, want := describeView(&redrawn, team), describeView(&shown, team); got != want {
					t.Fatalf("%s: team %d is shown\n%s\nbut saw\n%s", battle.setup.Mode, team, got, want)
				}
			}
		}
	}
}
