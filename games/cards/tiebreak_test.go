package cards_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

func TestATieBreakIsExplained(t *testing.T) {
	finish := func(tb *table) protocol.Result {
		tb.until("the battle is over", 200*second, tb.world.Finished)
		result, _ := tb.world.Result()
		return result
	}

	tb := holding(t, "fireball")
	tower := tb.tower()
	whole := 2*tower.health() + tb.own("quiet_bunker", 1)[0].health()
	tb.play("fireball", int32(tower.x()), int32(tower.y()))
	damage := tb.firstHurt(tower, 5*second)
	figures := fmt.Sprintf("%d to %d.", whole, whole-damage)
	if result := finish(tb); result.Winner != 0 || !strings.HasSuffix(result.Explanation, figures) {
		t.Errorf("team %d won with %q, want team 0 and %s", result.Winner, result.Explanation, figures)
	}

	tb = holding(t, "fireball")
	tb.step(sim.Command{Seat: 1, Op: sim.Concede})
	if result := finish(tb); result.Explanation != "" {
		t.Errorf("a surrender is explained as %q", result.Explanation)
	}
}
