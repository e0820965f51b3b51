package e2e

import (
	"slices"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/space"
)

// create starts a closed battle, and waits until the clients are in it.
func (r *rig) create(game string, clients ...*client.Client) lobby.Battle {
	r.t.Helper()
	battle := lobby.Battle{ID: uuid.Must(uuid.NewV7()).String(), Game: game}
	for _, c := range clients {
		battle.Players = append(battle.Players, c.Welcome().Player.ID)
	}
	testutil.Check(r.t, lobby.Create(r.ctx, r.bus, battle))
	for seat, c := range clients {
		if got := await[protocol.Battle](r, c); got.ID != battle.ID || got.Seat != seat {
			r.t.Fatalf("seated in %s/%d, want %s/%d", got.ID, got.Seat, battle.ID, seat)
		}
	}
	return battle
}

// match starts a battle for clients, by seat, and does not wait for them.
func (r *rig) match(mode string, entrants ...*client.Client) string {
	r.t.Helper()
	battle := lobby.Battle{ID: uuid.Must(uuid.NewV7()).String(), Mode: mode}
	for _, c := range entrants {
		battle.Players = append(battle.Players, c.Welcome().Player.ID)
	}
	testutil.Check(r.t, lobby.Create(r.ctx, r.bus, battle))
	return battle.ID
}

func (r *rig) end(battle string) {
	r.t.Helper()
	testutil.Check(r.t, lobby.End(r.ctx, r.bus, battle))
}

// migrate moves a battle to the other of two nodes, which runs none.
func (r *rig) migrate(battle string) {
	r.t.Helper()
	nodes, err := node.Survey(r.ctx, r.bus, node.Detail{})
	testutil.Check(r.t, err)
	if len(nodes[0].Battles) == 0 {
		slices.Reverse(nodes)
	}
	testutil.Check(r.t, node.Migrate(r.ctx, r.bus, battle, nodes[0].Node.ID, nodes[1].Node.ID))
}

func (r *rig) info(id string) node.BattleInfo {
	battles := r.census().Battles
	if i := slices.IndexFunc(battles, func(b node.BattleInfo) bool { return b.ID == id }); i >= 0 {
		return battles[i]
	}
	return node.BattleInfo{}
}

func (r *rig) untilTick(battle string, tick uint32) {
	r.t.Helper()
	r.until("the battle has run on", func() bool { return r.info(battle).Tick >= tick })
}

// outcome waits for the last record of a battle.
func (r *rig) outcome(id string) persistence.Outcome {
	r.t.Helper()
	var last *persistence.Record
	r.until("the battle is settled", func() bool {
		last, _ = r.store.Battle(id).Last(r.ctx)
		return last != nil && last.Kind == persistence.Settled
	})
	outcome, err := persistence.Parse[persistence.Outcome](last.Body)
	testutil.Check(r.t, err)
	return outcome
}

func (r *rig) checkpoint(battle string) (latest *persistence.BattleState) {
	r.t.Helper()
	for record, err := range r.store.Battle(battle).Records(r.ctx, 0) {
		testutil.Check(r.t, err)
		if record.Kind == persistence.Checkpoint {
			latest, err = persistence.ParseBattleState(record.Body)
			testutil.Check(r.t, err)
		}
	}
	if latest == nil {
		r.t.Fatal("no checkpoint")
	}
	return latest
}

// logged returns a battle's first snapshot, and the commands of each tick since.
func (r *rig) logged(battle string) (snapshot []byte, ticks [][]sim.Command) {
	r.t.Helper()
	var first *persistence.BattleState
	for record, err := range r.store.Battle(battle).Records(r.ctx, 0) {
		testutil.Check(r.t, err)
		switch {
		case record.Kind == persistence.Checkpoint && first == nil:
			first, err = persistence.ParseBattleState(record.Body)
		case record.Kind == persistence.Entry:
			var more [][]sim.Command
			more, err = persistence.ParseSteps(first.Tick.After(space.Ticks(len(ticks))), record.Body)
			ticks = append(ticks, more...)
		}
		testutil.Check(r.t, err)
	}
	return first.Snapshot, ticks
}

func (r *rig) wantSoundLog(id string, config server.Config) {
	r.t.Helper()
	verdict, err := r.store.Library(config.Games).Verify(r.ctx, id, config.Version)
	testutil.Check(r.t, err)
	if verdict.Compared == 0 || verdict.Pieces != 1 {
		r.t.Errorf("the log's verdict is %+v", verdict)
	}
}
