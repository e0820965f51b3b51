package ai_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

// The values of orders.task.
const (
	free = iota
	moving
	attacking
	holding
)

func (r *rig) wantTask(when string, b *body, want int64) {
	r.Helper()
	if task := r.field(b.ID, "orders.task"); task != want {
		r.Errorf("%s its task is %d, want %d", when, task, want)
	}
}

func TestMoveSendsTheNamedUnitsOrElseAll(t *testing.T) {
	r := newRig(t, "{stop: {}}")
	one := r.place("tank", player, 300, 300)
	two := r.place("tank", player, 300, 500)
	other := r.place("tank", friend, 300, 700)
	r.run(1)
	r.order("move", 780, 300, r.alias(one))
	r.run(2 * second)
	// It takes 0.5 s and 30 px to reach 120 px/s, and sets out at once.
	r.wantAt("after 2 s", one, 300+30+180, 300, 0, 6)
	r.wantTask("on the way", one, moving)
	r.run(4 * second)
	r.wantAt("after 6 s", one, 780, 300, 0, 18)
	r.wantTask("once there", one, holding)
	r.wantAt("not being named", two, 300, 500, 0, 0)

	r.order("move", 800, 900)
	r.run(10 * second)
	r.wantAt("sent with all", one, 800, 900, 0, 60)
	r.wantAt("sent with all", two, 800, 900, 0, 60)
	r.wantAt("being another seat's", other, 300, 700, 0, 0)
}

func TestAttackClosesOnTheTargetAndPassesOverOthers(t *testing.T) {
	r := newRig(t, "{stop: {}}")
	tank := r.place("tank", player, 300, 500)
	target := r.place("dummy", enemy, 790, 500)
	r.run(1)
	r.order("attack", r.alias(target))
	r.run(5 * second)
	r.wantAt("at 80% of its range", tank, 790, 500, 100, 240+18)
	nearer := r.place("armed_dummy", enemy, 600, 580)
	before := r.damageTaken(target)
	r.run(3 * second)
	if r.damageTaken(target)-before != 30 || r.damageTaken(nearer) != 0 {
		t.Errorf("in 3 s the target lost %d, and a nearer one %d", r.damageTaken(target)-before, r.damageTaken(nearer))
	}
	r.wantTask("while it lives", tank, attacking)
	r.hurt(target, 1000)
	r.run(4 * second)
	r.wantTask("once it is gone", tank, holding)
}

func TestAnAttackOnWhatIsLostGoesToWhereItWas(t *testing.T) {
	r := newRig(t, "{stop: {}}")
	tank := r.place("tank", player, 300, 500)
	target := r.place("dummy", enemy, 1500, 500)
	tower := r.place("tower", friend, 50, 50)
	r.run(1)
	r.order("attack", r.alias(target))
	r.Remove(tower.ID)
	r.run(2)
	r.wantTask("with the target hidden", tank, moving)
	if x, alias := r.field(tank.ID, "orders.x")/1024, r.field(tank.ID, "orders.target"); x != 1500 || alias != 0 {
		t.Errorf("it is sent to x = %d, after %d", x, alias)
	}
}

func TestStopHoldsGroundAndFiresAtWhatIsInRange(t *testing.T) {
	r := newRig(t, "{assault: {}}")
	bot := r.place("bot", player, 300, 1700)
	r.run(2 * second)
	r.order("stop")
	r.run(second)
	x, y := position(bot)
	near := r.place("dummy", enemy, 500, 1500)
	far := r.place("dummy", enemy, 500, 1300)
	r.run(4 * second)
	if r.damageTaken(near) == 0 || r.damageTaken(far) > 0 {
		t.Errorf("the one in range lost %d, and the other %d", r.damageTaken(near), r.damageTaken(far))
	}
	r.wantAt("whatever its tree says", bot, x, y, 0, 0)

	r.next = []sim.Command{{Op: sim.Stand, Generation: 1}}
	r.run(1)
	r.wantTask("once the player has left", bot, free)
}

func TestADrivingKeyCancelsTheDrivenUnitsOrder(t *testing.T) {
	r := newRig(t, "{stop: {}}")
	first := r.place("leader", player, 300, 300)
	other := r.place("tank", player, 300, 500)
	r.run(1)
	r.order("move", 1500, 400)
	r.send(protocol.Input{Keys: r.schema.Key("fire")})
	r.wantTask("while the player fires", first, moving)
	r.send(protocol.Input{Keys: r.schema.Key("back")})
	r.wantTask("once the player drives", first, free)
	r.wantTask("not being driven", other, moving)

	r.order("drive", r.alias(other))
	r.wantTask("once the keys go to it", other, free)
	if r.field(first.ID, "controls.driven") != 0 || r.field(other.ID, "controls.driven") != 1 {
		t.Error("want the second unit driven, and not the first")
	}
}

func TestADismissedUnitGoesBackToItsOwnBehaviour(t *testing.T) {
	r := newRig(t, "{assault: {}}")
	bot := r.place("bot", player, 300, 1700)
	r.run(1)
	r.order("stop")
	r.run(second)
	x, y := position(bot)
	r.order("dismiss")
	r.run(3 * second)
	r.wantTask("once dismissed", bot, free)
	if nowX, nowY := position(bot); nowX == x && nowY == y {
		t.Error("it still holds its ground")
	}
}

func TestARefusedOrderSaysWhyAndChangesNothing(t *testing.T) {
	r := newRig(t, "{stop: {}}")
	r.order("stop")
	if !slices.Equal(r.refusals, []int32{3}) {
		t.Errorf("with no units, the reasons are %v", r.refusals)
	}

	own := r.place("tank", player, 300, 300)
	deaf := r.place("drone", player, 300, 400)
	crate := r.place("dummy", player, 200, 200)
	mate := r.place("tank", friend, 300, 500)
	foe := r.place("dummy", enemy, 700, 300)
	wall := r.place("wall", enemy, 650, 600)
	hidden := r.place("dummy", enemy, 1800, 1800)
	tower := r.place("tower", friend, 50, 50)
	r.run(1)
	stale := r.alias(hidden)
	r.Remove(tower.ID)
	r.run(1)
	for _, c := range []struct {
		what, command string
		args          []int32
		reason        int32
	}{
		{"a teammate's unit", "move", []int32{900, 900, r.alias(mate)}, 1},
		{"an enemy's unit", "stop", []int32{r.alias(foe)}, 1},
		{"its own with a teammate's", "move", []int32{900, 900, r.alias(own), r.alias(mate)}, 1},
		{"a unit that never was", "stop", []int32{9999}, 1},
		{"driving a teammate's unit", "drive", []int32{r.alias(mate)}, 1},
		{"a unit that takes no orders", "attack", []int32{r.alias(foe), r.alias(own), r.alias(deaf)}, 2},
		{"driving what has no controls", "drive", []int32{r.alias(crate)}, 2},
		{"a target that has left sight", "attack", []int32{stale}, 4},
		{"a target that never was", "attack", []int32{9999}, 4},
		{"a teammate as the target", "attack", []int32{r.alias(mate)}, 5},
		{"a target that cannot be harmed", "attack", []int32{r.alias(wall)}, 5},
	} {
		r.refusals = nil
		r.order(c.command, c.args...)
		if !slices.Equal(r.refusals, []int32{c.reason}) {
			t.Errorf("%s: the reasons are %v, want %d", c.what, r.refusals, c.reason)
		}
		r.wantTask("after "+c.what, own, free)
		r.wantTask("after "+c.what, mate, free)
	}
}

func TestOrdersStandWhileTheirPlayerReconnects(t *testing.T) {
	for _, absence := range []string{"{units: bot}", "{units: idle}"} {
		text := strings.Replace(rigRules, "    seats: 12", "    absence: "+absence+"\n    seats: 12", 1)
		r := newRigWith(t, text+"{stop: {}}", "normal")
		r.next[0].Holder = 7
		mover := r.place("tank", player, 300, 300)
		sentry := r.place("tank", player, 300, 500)
		r.run(1)
		r.order("move", 1000, 300, r.alias(mover))
		r.order("stop", r.alias(sentry))
		r.next = []sim.Command{{Op: sim.Stand, Generation: 1}}
		r.run(second)
		r.next = []sim.Command{{Op: sim.Sit, Generation: 2, Holder: 7}}
		r.run(10 * second)
		r.wantAt("with "+absence, mover, 1000, 300, 0, 18)
		r.wantTask("with "+absence, sentry, holding)

		r.next = []sim.Command{{Op: sim.Sit, Generation: 3, Holder: 8}}
		r.run(1)
		r.wantTask("once another player has the seat", sentry, free)
	}
}
