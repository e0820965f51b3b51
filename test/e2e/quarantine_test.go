package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/vision"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence/battles"
	"github.com/fogline/fogline/persistence/fencedlog"
	"github.com/fogline/fogline/protocol"
)

// awaitQuarantine waits until a battle is listed as quarantined, and returns the cause in its log.
func (n *testNode) awaitQuarantine(id string) battles.Crash {
	n.t.Helper()
	n.until("the battle is listed as quarantined", func() bool {
		return slices.ContainsFunc(n.census().Battles, func(b wire.BattleInfo) bool {
			return b.ID == id && b.State == "quarantined"
		})
	})
	last, err := n.store.Battles.Log(id).Last(n.ctx)
	testutil.Check(n.t, err)
	failure, err := fencedlog.DecodeJSON[battles.Crash](last.Body)
	testutil.Check(n.t, err)
	return failure
}

func TestAFinishedBattleSendsItsLastTickThenItsResult(t *testing.T) {
	n, _ := startWithCheats(t)
	loser := n.dial(client.Options{})
	winner := n.dial(client.Options{})
	n.play(loser)
	first := n.play(winner)
	n.wantInputAcked(winner)
	seq, err := winner.Command("win")
	testutil.Check(t, err)
	n.readViews(winner, func(v *client.View) bool { return v.Ack >= seq })
	for _, c := range []*client.Client{winner, loser} {
		ended := await[protocol.Ended](n, c)
		if ended.Reason != protocol.EndedFinished || ended.Result == nil || ended.Result.Winner != first.Team {
			t.Errorf("got %+v", ended)
		}
	}
	if next := n.play(winner); next.ID == first.ID {
		t.Error("playing again led back to the finished battle")
	}
	n.wantInputAcked(winner)
}

func TestABattleThatHangsIsQuarantinedAndFreesItsPlayers(t *testing.T) {
	n, _ := startWithCheats(t)
	c := n.dial(client.Options{})
	stuck := n.play(c)
	n.command(c, "hang")
	if ended := await[protocol.Ended](n, c); ended.Reason != protocol.EndedFailed {
		t.Errorf("got %+v", ended)
	}
	if next := n.play(c); next.ID == stuck.ID {
		t.Error("playing again led back to the battle that hangs")
	}
	n.wantInputAcked(c)
	failure := n.awaitQuarantine(stuck.ID)
	if !strings.Contains(failure.Cause, "stopped ticking") || !strings.Contains(failure.Stack, "tanksWithCheats") {
		t.Errorf("the log says %+v", failure)
	}
}

func TestABattleOutlivesOnePanic(t *testing.T) {
	t.Parallel()
	for name, cause := range map[string]func(n *testNode, victim *client.Client, battle string){
		// The command would panic again if the player's actor sent it again.
		"in the step": func(n *testNode, victim *client.Client, _ string) { n.command(victim, "crash") },
		"in vision": func(n *testNode, _ *client.Client, battle string) {
			for _, pid := range n.engine.Actors() {
				if pid.ID() == "team0-"+battle {
					new(vision.Frame).Lend(pid) // It lacks the team.
				}
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			n, _ := startWithCheats(t)
			victim := n.dial(client.Options{})
			battle := n.createBattle("", victim)
			n.wantInputAcked(victim)
			cause(n, victim, battle.ID)
			for await[*client.View](n, victim).Epoch == 1 {
				continue
			}
			n.wantInputAcked(victim)
			actors := n.census().Actors
			if !slices.ContainsFunc(actors, func(a wire.ActorInfo) bool {
				return a.ID == battle.ID && a.Restarts == 1
			}) {
				t.Errorf("no restart is counted: %+v", actors)
			}
		})
	}
}

func TestABattleThatKeepsPanickingIsQuarantinedUntilResumed(t *testing.T) {
	n, repair := startWithCheats(t)
	victim := n.dial(client.Options{})
	bystander := n.dial(client.Options{})
	n.createBattle("", bystander)
	doomed := n.createBattle("", victim)
	n.readViews(victim, func(v *client.View) bool { return v.Tick > 170 }) // It is past its second checkpoint.

	n.command(victim, "doom")
	ended := await[protocol.Ended](n, victim)
	if ended.Reason != protocol.EndedFailed || ended.Message == "" || strings.Contains(ended.Message, "bridge") {
		t.Errorf("got %+v", ended)
	}
	failure := n.awaitQuarantine(doomed.ID)
	if !strings.Contains(failure.Cause, "bridge") || !strings.Contains(failure.Stack, "sim.(*World).Step") {
		t.Errorf("the log says %+v", failure)
	}
	n.wantInputAcked(bystander)
	n.play(victim)
	testutil.Check(t, victim.Leave())
	n.until("its seat is free", func() bool { return n.actorCounter("lobby", "lobby", "seats_held") == 1 })

	repair()
	if err := lobby.Revive(n.ctx, n.bus, doomed.ID, 99); err == nil || !strings.Contains(err.Error(), "that far back") {
		t.Errorf("from before the first checkpoint: %v", err)
	}
	testutil.Check(t, lobby.Revive(n.ctx, n.bus, doomed.ID, 1))
	if again := await[protocol.Battle](n, victim); again.ID != doomed.ID {
		t.Fatalf("seated in %s", again.ID)
	}
	if tick := await[*client.View](n, victim).Tick; tick > 150 {
		t.Errorf("resumed at tick %d, and not from the checkpoint before last", tick)
	}
	n.wantInputAcked(victim)
	n.endBattle(doomed.ID)
	verdict, err := n.store.Battles.Verify(n.ctx, n.store.Rules.NewLoader(n.games), doomed.ID, "")
	testutil.Check(t, err)
	if verdict.Pieces != 2 || verdict.Outcome == nil {
		t.Errorf("got %+v", verdict)
	}
}

func TestAResumedDuelGetsBackThoseWhoAreFree(t *testing.T) {
	n, repair := startWithCheats(t)
	host := n.enterLobby("")
	guest := n.enterLobby("")
	do(n, host, protocol.Invite{Player: idOf(guest)})
	do(n, guest, protocol.Accept{Player: idOf(host)})
	duel := await[protocol.Battle](n, host)
	n.command(host, "doom")
	await[protocol.Ended](n, guest)
	n.play(guest)
	n.awaitQuarantine(duel.ID)
	repair()
	testutil.Check(t, lobby.Revive(n.ctx, n.bus, duel.ID, 0))
	await[protocol.Ended](n, host)
	if again := await[protocol.Battle](n, host); again.ID != duel.ID {
		t.Errorf("seated in %s", again.ID)
	}
	n.wantInputAcked(guest)
}

func TestAFullClusterStillEndsAQuarantinedBattle(t *testing.T) {
	t.Parallel()
	games, _ := tanksWithCheats(t)
	n := startNode(t, server.Config{Games: games, MaxBattles: 1})
	c := n.enterLobby("")
	doomed := n.createBattle("", c)
	n.command(c, "doom")
	n.awaitQuarantine(doomed.ID)
	n.createBattle("")
	n.endBattle(doomed.ID)
	n.until("only the other is listed", func() bool { return len(n.census().Battles) == 1 })
}
