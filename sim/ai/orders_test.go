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

func (y *yard) wantTask(when string, b *body, want int64) {
	y.Helper()
	if task := y.field(b.ID, "orders.task"); task != want {
		y.Errorf("%s its task is %d, want %d", when, task, want)
	}
}

func TestMoveSendsTheNamedUnitsOrElseAll(t *testing.T) {
	y := newYard(t, "{stop: {}}")
	one := y.place("tank", player, 300, 300)
	two := y.place("tank", player, 300, 500)
	other := y.place("tank", friend, 300, 700)
	y.run(1)
	y.order("move", 780, 300, y.alias(one))
	y.run(2 * second)
	// It takes 0.5 s and 30 px to reach 120 px/s, and sets out at once.
	y.wantAt("after 2 s", one, 300+30+180, 300, 0, 6)
	y.wantTask("on the way", one, moving)
	y.run(4 * second)
	y.wantAt("after 6 s", one, 780, 300, 0, 18)
	y.wantTask("once there", one, holding)
	y.wantAt("not being named", two, 300, 500, 0, 0)

	y.order("move", 800, 900)
	y.run(10 * second)
	y.wantAt("sent with all", one, 800, 900, 0, 60)
	y.wantAt("sent with all", two, 800, 900, 0, 60)
	y.wantAt("being another seat's", other, 300, 700, 0, 0)
}

func TestAttackClosesOnTheTargetAndPassesOverOthers(t *testing.T) {
	y := newYard(t, "{stop: {}}")
	tank := y.place("tank", player, 300, 500)
	target := y.place("dummy", enemy, 790, 500)
	y.run(1)
	y.order("attack", y.alias(target))
	y.run(5 * second)
	y.wantAt("at 80% of its range", tank, 790, 500, 100, 240+18)
	nearer := y.place("armed_dummy", enemy, 600, 580)
	before := y.lost(target)
	y.run(3 * second)
	if y.lost(target)-before != 30 || y.lost(nearer) != 0 {
		t.Errorf("in 3 s the target lost %d, and a nearer one %d", y.lost(target)-before, y.lost(nearer))
	}
	y.wantTask("while it lives", tank, attacking)
	y.hurt(target, 1000)
	y.run(4 * second)
	y.wantTask("once it is gone", tank, holding)
}

func TestAnAttackOnWhatIsLostGoesToWhereItWas(t *testing.T) {
	y := newYard(t, "{stop: {}}")
	tank := y.place("tank", player, 300, 500)
	target := y.place("dummy", enemy, 1500, 500)
	tower := y.place("tower", friend, 50, 50)
	y.run(1)
	y.order("attack", y.alias(target))
	y.Remove(tower.ID)
	y.run(2)
	y.wantTask("with the target hidden", tank, moving)
	if x, alias := y.field(tank.ID, "orders.x")/1024, y.field(tank.ID, "orders.target"); x != 1500 || alias != 0 {
		t.Errorf("it is sent to x = %d, after %d", x, alias)
	}
}

func TestStopHoldsGroundAndFiresAtWhatIsInRange(t *testing.T) {
	y := newYard(t, "{assault: {}}")
	bot := y.place("bot", player, 300, 1700)
	y.run(2 * second)
	y.order("stop")
	y.run(second)
	x, down := place(bot)
	near := y.place("dummy", enemy, 500, 1500)
	far := y.place("dummy", enemy, 500, 1300)
	y.run(4 * second)
	if y.lost(near) == 0 || y.lost(far) > 0 {
		t.Errorf("the one in range lost %d, and the other %d", y.lost(near), y.lost(far))
	}
	y.wantAt("whatever its tree says", bot, x, down, 0, 0)

	y.next = []sim.Command{{Op: sim.Stand, Generation: 1}}
	y.run(1)
	y.wantTask("once the player has left", bot, free)
}

func TestADrivingKeyCancelsTheDrivenUnitsOrder(t *testing.T) {
	y := newYard(t, "{stop: {}}")
	first := y.place("leader", player, 300, 300)
	other := y.place("tank", player, 300, 500)
	y.run(1)
	y.order("move", 1500, 400)
	y.send(protocol.Input{Keys: y.schema.Key("fire")})
	y.wantTask("while the player fires", first, moving)
	y.send(protocol.Input{Keys: y.schema.Key("back")})
	y.wantTask("once the player drives", first, free)
	y.wantTask("not being driven", other, moving)

	y.order("drive", y.alias(other))
	y.wantTask("once the keys go to it", other, free)
	if y.field(first.ID, "controls.driven") != 0 || y.field(other.ID, "controls.driven") != 1 {
		t.Error("want the second unit driven, and not the first")
	}
}

func TestADismissedUnitGoesBackToItsOwnBehaviour(t *testing.T) {
	y := newYard(t, "{assault: {}}")
	bot := y.place("bot", player, 300, 1700)
	y.run(1)
	y.order("stop")
	y.run(second)
	x, down := place(bot)
	y.order("dismiss")
	y.run(3 * second)
	y.wantTask("once dismissed", bot, free)
	if nowX, nowDown := place(bot); nowX == x && nowDown == down {
		t.Error("it still holds its ground")
	}
}

func TestARefusedOrderSaysWhyAndChangesNothing(t *testing.T) {
	y := newYard(t, "{stop: {}}")
	y.order("stop")
	if !slices.Equal(y.refusals, []int32{3}) {
		t.Errorf("with no units, the reasons are %v", y.refusals)
	}

	own := y.place("tank", player, 300, 300)
	deaf := y.place("drone", player, 300, 400)
	crate := y.place("dummy", player, 200, 200)
	mate := y.place("tank", friend, 300, 500)
	foe := y.place("dummy", enemy, 700, 300)
	wall := y.place("wall", enemy, 650, 600)
	hidden := y.place("dummy", enemy, 1800, 1800)
	tower := y.place("tower", friend, 50, 50)
	y.run(1)
	stale := y.alias(hidden)
	y.Remove(tower.ID)
	y.run(1)
	for _, c := range []struct {
		what, command string
		args          []int32
		reason        int32
	}{
		{"a teammate's unit", "move", []int32{900, 900, y.alias(mate)}, 1},
		{"an enemy's unit", "stop", []int32{y.alias(foe)}, 1},
		{"its own with a teammate's", "move", []int32{900, 900, y.alias(own), y.alias(mate)}, 1},
		{"a unit that never was", "stop", []int32{9999}, 1},
		{"driving a teammate's unit", "drive", []int32{y.alias(mate)}, 1},
		{"a unit that takes no orders", "attack", []int32{y.alias(foe), y.alias(own), y.alias(deaf)}, 2},
		{"driving what has no controls", "drive", []int32{y.alias(crate)}, 2},
		{"a target that has left sight", "attack", []int32{stale}, 4},
		{"a target that never was", "attack", []int32{9999}, 4},
		{"a teammate as the target", "attack", []int32{y.alias(mate)}, 5},
		{"a target that cannot be harmed", "attack", []int32{y.alias(wall)}, 5},
	} {
		y.refusals = nil
		y.order(c.command, c.args...)
		if !slices.Equal(y.refusals, []int32{c.reason}) {
			t.Errorf("%s: the reasons are %v, want %d", c.what, y.refusals, c.reason)
		}
		y.wantTask("after "+c.what, own, free)
		y.wantTask("after "+c.what, mate, free)
	}
}

func TestOrdersStandWhileTheirPlayerReconnects(t *testing.T) {
	for _, absence := range []string{"{units: bot}", "{units: idle}"} {
		y := newYardWith(t, strings.Replace(yardRules, "    seats: 12", "    absence: "+absence+"\n    seats: 12", 1)+"{stop: {}}", "normal")
		y.next[0].Holder = 7
		mover := y.place("tank", player, 300, 300)
		sentry := y.place("tank", player, 300, 500)
		y.run(1)
		y.order("move", 1000, 300, y.alias(mover))
		y.order("stop", y.alias(sentry))
		y.next = []sim.Command{{Op: sim.Stand, Generation: 1}}
		y.run(second)
		y.next = []sim.Command{{Op: sim.Sit, Generation: 2, Holder: 7}}
		y.run(10 * second)
		y.wantAt("with "+absence, mover, 1000, 300, 0, 18)
		y.wantTask("with "+absence, sentry, holding)

		y.next = []sim.Command{{Op: sim.Sit, Generation: 3, Holder: 8}}
		y.run(1)
		y.wantTask("once another player has the seat", sentry, free)
	}
}
