package e2e

import (
	"slices"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/operator/control"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// createBattle starts a closed battle of a game, and waits until the clients are in it.
func (n *testNode) createBattle(game string, clients ...*client.Client) wire.CreateBattle {
	n.t.Helper()
	battle := wire.CreateBattle{ID: uuid.Must(uuid.NewV7()).String(), Game: game}
	for _, c := range clients {
		battle.Players = append(battle.Players, c.Welcome().Player.ID)
	}
	testutil.Check(n.t, lobby.Create(n.ctx, n.bus, battle))
	for seat, c := range clients {
		if got := await[protocol.Battle](n, c); got.ID != battle.ID || got.Seat != seat {
			n.t.Fatalf("seated in %s/%d, want %s/%d", got.ID, got.Seat, battle.ID, seat)
		}
	}
	return battle
}

// createMatch starts a battle of a mode, with the clients seated in order. It does not wait for
// them.
func (n *testNode) createMatch(mode string, entrants ...*client.Client) string {
	n.t.Helper()
	battle := wire.CreateBattle{ID: uuid.Must(uuid.NewV7()).String(), Mode: mode}
	for _, c := range entrants {
		battle.Players = append(battle.Players, c.Welcome().Player.ID)
	}
	testutil.Check(n.t, lobby.Create(n.ctx, n.bus, battle))
	return battle.ID
}

func (n *testNode) endBattle(battle string) {
	n.t.Helper()
	testutil.Check(n.t, lobby.End(n.ctx, n.bus, battle))
}

// migrate moves a battle between the cluster's two nodes. The target must run no battle.
func (n *testNode) migrate(battle string) {
	n.t.Helper()
	nodes, err := control.Survey(n.ctx, n.bus, wire.NodeQuery{})
	testutil.Check(n.t, err)
	if len(nodes[0].Battles) == 0 {
		slices.Reverse(nodes)
	}
	testutil.Check(n.t, control.Migrate(n.ctx, n.bus, battle, nodes[0].Node.ID, nodes[1].Node.ID))
}

func (n *testNode) battleInfo(id string) wire.BattleInfo {
	battles := n.census().Battles
	if i := slices.IndexFunc(battles, func(b wire.BattleInfo) bool { return b.ID == id }); i >= 0 {
		return battles[i]
	}
	return wire.BattleInfo{}
}

func (n *testNode) untilTick(battle string, tick uint32) {
	n.t.Helper()
	n.until("the battle has run on", func() bool { return n.battleInfo(battle).Tick >= tick })
}

// awaitOutcome waits until a battle is settled, and returns its log's last record.
func (n *testNode) awaitOutcome(id string) battles.Outcome {
	n.t.Helper()
	var last *fencedlog.Record
	n.until("the battle is settled", func() bool {
		last, _ = n.store.Battles.Log(id).Last(n.ctx)
		return last != nil && last.Kind == fencedlog.Settled
	})
	outcome, err := fencedlog.DecodeJSON[battles.Outcome](last.Body)
	testutil.Check(n.t, err)
	return outcome
}

func (n *testNode) lastCheckpoint(battle string) (latest *battles.State) {
	n.t.Helper()
	for record, err := range n.store.Battles.Log(battle).Records(n.ctx, 0) {
		testutil.Check(n.t, err)
		if record.Kind == fencedlog.Checkpoint {
			latest, err = battles.ParseState(record.Body)
			testutil.Check(n.t, err)
		}
	}
	if latest == nil {
		n.t.Fatal("no checkpoint")
	}
	return latest
}

// loggedCommands returns a battle's first snapshot, and the commands of each tick since.
func (n *testNode) loggedCommands(battle string) (snapshot []byte, ticks [][]sim.Command) {
	n.t.Helper()
	var first *battles.State
	for record, err := range n.store.Battles.Log(battle).Records(n.ctx, 0) {
		testutil.Check(n.t, err)
		switch {
		case record.Kind == fencedlog.Checkpoint && first == nil:
			first, err = battles.ParseState(record.Body)
		case record.Kind == fencedlog.Entry:
			var more [][]sim.Command
			more, err = battles.ParseSteps(first.Tick.After(space.Ticks(len(ticks))), record.Body)
			ticks = append(ticks, more...)
		}
		testutil.Check(n.t, err)
	}
	return first.Snapshot, ticks
}

// wantLogVerifies replays a battle's log, and checks that it gives the stored hashes in one piece.
func (n *testNode) wantLogVerifies(id string, config server.Config) {
	n.t.Helper()
	verdict, err := n.store.Battles.Verify(n.ctx, n.store.Rules.NewLoader(config.Games), id, config.Version)
	testutil.Check(n.t, err)
	if verdict.Compared == 0 || verdict.Pieces != 1 {
		n.t.Errorf("the log's verdict is %+v", verdict)
	}
}
