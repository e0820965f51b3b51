package e2e

import (
	"slices"
	"testing"
	"time"

	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/operator/control"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

func showsDrivenUnit(view *client.View) bool {
	return slices.ContainsFunc(view.Objects, func(o client.Object) bool { return o.Get("controls.driven") == 1 })
}

func TestARestartedNodeHoldsABattleUntilItsPlayersAreBack(t *testing.T) {
	t.Parallel()
	config := server.Config{Data: t.TempDir()}
	n := startNode(t, config)
	early := n.dial(client.Options{NoReconnect: true})
	late := n.dial(client.Options{NoReconnect: true})
	battle := n.createBattle("tanks", early, late)
	n.wantInputAcked(late)
	n.Close()

	n = startNode(t, config)
	early = n.reconnect(early)
	if status := await[protocol.Paused](n, early); status.Reason != protocol.PausedRecovering {
		t.Errorf("the status is %+v", status)
	}
	heldAt := await[*client.View](n, early).Tick
	time.Sleep(500 * time.Millisecond)
	if info := n.battleInfo(battle.ID); info.Tick != heldAt || info.Detail == "" {
		t.Errorf("held at tick %d, the battle is %+v", heldAt, info)
	}
	late = n.reconnect(late)
	if view := await[*client.View](n, late); view.Tick != heldAt+1 || !showsDrivenUnit(view) {
		t.Errorf("held at tick %d, the last player came back to tick %d", heldAt, view.Tick)
	}
	n.wantInputAcked(early)
}

func TestAPausedBattleShowsItsPictureAfterAMoveAndQueuesNothingForRejoins(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	c := n.dial(client.Options{NoReconnect: true})
	id := n.createBattle("tanks", c).ID
	n.drivenKind(c)
	testutil.Check(t, control.Pause(n.ctx, n.bus, id, true))
	pausedAt := n.battleInfo(id).Tick
	n.addWorker(wire.RoleBattle)
	n.migrate(id)
	for await[*client.View](n, c).Epoch == 1 {
		continue
	}

	for range 5 {
		c.Close()
		c = n.reconnect(c)
		if view := await[*client.View](n, c); view.Tick != pausedAt || !showsDrivenUnit(view) {
			t.Fatalf("paused at tick %d, a player sees %d objects at tick %d", pausedAt, len(view.Objects), view.Tick)
		}
	}
	viewer := n.spectate(n.operatorTicket(id, time.Minute), protocol.Cue{})
	if view := awaitViewer[*client.View](n, viewer); view.Tick != pausedAt || len(view.Objects) == 0 {
		t.Errorf("paused at tick %d, a spectator sees %d objects at tick %d", pausedAt, len(view.Objects), view.Tick)
	}

	testutil.Check(t, control.Pause(n.ctx, n.bus, id, false))
	n.wantInputAcked(c)
	n.endBattle(id)
	n.awaitOutcome(id)
	_, ticks := n.loggedCommands(id)
	queued := slices.DeleteFunc(ticks[pausedAt], func(c sim.Command) bool { return c.Op == sim.Act })
	if len(queued) != 1 {
		t.Errorf("the tick after the pause had the commands %+v", queued)
	}
	n.wantLogVerifies(id, server.Config{Games: n.games})
}
