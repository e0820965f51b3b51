package cards_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

func TestATieBreakIsExplained(t *testing.T) {
	finish := func(r *rig) protocol.Result {
		r.stepUntil("the battle is over", 200*second, r.world.Finished)
		result, _ := r.world.Result()
		return result
	}

	r := newRigWithCard(t, "fireball")
	tower := r.tower()
	whole := 2*tower.health() + r.ownObjects("quiet_bunker", 1)[0].health()
	r.play("fireball", int32(tower.x()), int32(tower.y()))
	damage := r.awaitDamage(tower, 5*second)
	figures := fmt.Sprintf("%d to %d.", whole, whole-damage)
	if result := finish(r); result.Winner != 0 || !strings.HasSuffix(result.Explanation, figures) {
		t.Errorf("team %d won with %q, want team 0 and %s", result.Winner, result.Explanation, figures)
	}

	r = newRigWithCard(t, "fireball")
	r.step(sim.Command{Seat: 1, Op: sim.Concede})
	if result := finish(r); result.Explanation != "" {
		t.Errorf("a surrender is explained as %q", result.Explanation)
	}
}
