package simulation

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/internal/operator/control"
	"github.com/fogline/fogline/internal/platform"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/test/simulation/network"
	"github.com/fogline/fogline/test/simulation/scheduler"
)

// orderTimeout is how long the operator waits for one order.
const orderTimeout = 15 * time.Second

// An operator is fogline admin, on a machine that no fault strikes.
type operator struct {
	world   *world
	machine *network.Machine
	process *scheduler.Process
	bus     *actors.Bus
	store   *persistence.Store
}

func (w *world) newOperator() *operator {
	o := &operator{world: w, machine: &network.Machine{Name: "operator"}, process: w.NewProcess("operator", 0)}
	conn := w.network.Dial(network.Endpoint{Machine: o.machine, Process: o.process}, nil)
	o.bus = actors.NewBusOn(conn, w.logger("operator"))
	w.storage.conns[o.process] = conn
	o.store = w.storage.Open(o.process)
	return o
}

// order runs an order in the background, and then calls done. An order may fail, since faults go on meanwhile.
func (o *operator) order(run func(context.Context) error, done func()) {
	o.process.Go(func() {
		ctx, cancel := platform.WithTimeout(o.process.Context(), orderTimeout)
		defer cancel()
		if err := run(ctx); err != nil {
			o.world.tell("operator", "failed: %v", err)
		}
		o.world.After(0, done)
	})
}

var errNothingToDo = errors.New("there is nothing to do it to")

// pickTargets returns a running battle, the node that runs it, and any ready node.
func (o *operator) pickTargets(ctx context.Context) (battle string, owner, other wire.NodeInfo, err error) {
	reports, _ := control.Survey(ctx, o.bus, wire.NodeQuery{}) // With an error, there are no reports.
	reports = slices.DeleteFunc(reports, func(r *wire.NodeReport) bool { return r.Node.State != wire.NodeReady })
	for _, i := range o.world.Rand.Perm(len(reports)) {
		running := slices.DeleteFunc(reports[i].Battles, func(b wire.BattleInfo) bool {
			return b.State != wire.BattleRunning
		})
		if len(running) > 0 {
			return pick(o.world, running).ID, reports[i].Node, pick(o.world, reports).Node, nil
		}
	}
	return "", owner, other, errNothingToDo
}

func (o *operator) migrate(ctx context.Context) error {
	battle, from, to, err := o.pickTargets(ctx)
	if err != nil {
		return err
	}
	o.world.tell("operator", "moves %s from %s to %s", battle, from.Name, to.Name)
	return control.Migrate(ctx, o.bus, battle, from.ID, to.ID)
}

// drain drains a node, and then lets it work again.
func (o *operator) drain(ctx context.Context) error {
	_, target, _, err := o.pickTargets(ctx)
	if err != nil {
		return err
	}
	drained := o.world.machine(target.Name).process
	if drained.node == nil || drained.Process.Now().Sub(drained.startedAt) < orderTimeout/3 {
		return errNothingToDo // The survey may have found the process before this one.
	}
	o.world.tell("operator", "drains %s", target.Name)
	err = control.Drain(ctx, o.bus, target.ID)
	o.undo(ctx, "undrains "+target.Name, func(ctx context.Context) bool {
		return drained.Process.Crashed() || control.Undrain(ctx, o.bus, target.ID) == nil
	})
	return err
}

// pause pauses a battle, and then resumes it.
func (o *operator) pause(ctx context.Context) error {
	battle, _, _, err := o.pickTargets(ctx)
	if err != nil {
		return err
	}
	o.world.tell("operator", "pauses %s", battle)
	err = control.Pause(ctx, o.bus, battle, true)
	o.undo(ctx, "resumes "+battle, func(ctx context.Context) bool {
		return o.world.logs.isSettled(battle) || control.Pause(ctx, o.bus, battle, false) == nil
	})
	return err
}

// undo waits a while, and then tries until it succeeds, however long that takes.
func (o *operator) undo(ctx context.Context, what string, try func(context.Context) bool) {
	ctx = context.WithoutCancel(ctx)
	_ = platform.Sleep(ctx, o.world.Between(0, 3*time.Second)) // Here and below, ctx never ends.
	o.world.tell("operator", "%s", what)
	for {
		attempt, cancel := platform.WithTimeout(ctx, 2*time.Second)
		succeeded := try(attempt)
		cancel()
		if succeeded {
			return
		}
		_ = platform.Sleep(ctx, 100*time.Millisecond)
	}
}

// create starts a closed battle for two players, which takes them out of any other.
func (o *operator) create(ctx context.Context) error {
	w := o.world
	order := w.Rand.Perm(len(w.clients))
	players := []string{w.clients[order[0]].id, w.clients[order[1]].id}
	id := o.process.NewTimeID()
	w.tell("operator", "creates %s for %v", id, players)
	mode := pick(w, []string{"sprint", "raid"})
	err := lobby.Create(ctx, o.bus, wire.CreateBattle{ID: id, Mode: mode, Players: players})
	if err == nil && w.logs.battles[id] == nil {
		w.violate(oneLobby, "the operator was told that %s had started, but it has no log", id)
	}
	return err
}

func (o *operator) end(ctx context.Context) error {
	battle, _, _, err := o.pickTargets(ctx)
	if err != nil {
		return err
	}
	o.world.tell("operator", "ends %s", battle)
	err = lobby.End(ctx, o.bus, battle)
	if err == nil && !o.world.logs.isSettled(battle) {
		o.world.violate(oneResult, "the operator was told that %s had ended, but it is not settled", battle)
	}
	return err
}

// endAllBattles ends battles until the lobby lists none, and every player knows that they are free.
func (o *operator) endAllBattles() {
	w := o.world
	asked := map[string]bool{}
	w.await("every battle to end, and every player to be free", time.Minute, func() bool {
		listed := w.logs.lobby.listedBattles()
		for _, battle := range listed {
			if !asked[battle] {
				asked[battle] = true
				o.order(func(ctx context.Context) error { return lobby.End(ctx, o.bus, battle) }, func() {})
			}
		}
		return len(listed) == 0 && !slices.ContainsFunc(w.clients, func(c *client) bool {
			return c.battle != "" || c.wanted != nil || c.standing.State != protocol.StateFree
		})
	})
}
