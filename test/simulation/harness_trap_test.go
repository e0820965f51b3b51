package simulation

import (
	"reflect"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/test/simulation/network"
)

// A trap strikes the next node that sends one kind of message. A battle changes hands, or a player takes a
// seat, within a few milliseconds, which faults at random times seldom hit.
type trap struct {
	bait  reflect.Type
	lasts time.Duration
	until time.Duration
}

const trapWaits = 5 * time.Second

var baits = []any{
	&wire.RunBattle{}, &wire.Fenced{}, &wire.Rejoin{}, &wire.Join{}, &wire.Joined{}, &wire.Assignment{},
	&wire.NewConnection{}, &wire.Evicted{}, &wire.Ended{}, &wire.Leave{}, &wire.InputStored{},
	&wire.AccountChanged{},
}

func (w *world) setTrap(lasts time.Duration) {
	w.trap = trap{bait: reflect.TypeOf(pick(w, baits)), lasts: lasts, until: w.Elapsed() + trapWaits}
}

// springTrap sees every message that is published.
func (w *world) springTrap(from *network.Conn, message any) {
	if w.Elapsed() >= w.trap.until || reflect.TypeOf(message) != w.trap.bait || from.Machine == w.operator.machine {
		return
	}
	w.trap.until = 0
	strike := pick(w, []func(*machine, time.Duration){
		(*machine).crash, (*machine).cutPower, (*machine).freeze, (*machine).isolateOneWay, (*machine).restart,
	})
	lasts := w.trap.lasts
	w.After(w.Between(0, time.Millisecond), func() {
		if m := w.machine(from.Machine.Name); m.isUp() && !m.process.Process.Frozen() {
			strike(m, lasts)
		}
	})
}
