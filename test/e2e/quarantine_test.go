package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/actors/vision"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/protocol"
)

// quarantine waits until operators see a battle in quarantine, and returns what its log says of that.
func (r *rig) quarantine(id string) persistence.Fault {
	r.t.Helper()
	r.until("the battle is listed as quarantined", func() bool {
		return slices.ContainsFunc(r.census().Battles, func(b node.BattleInfo) bool { return b.ID == id && b.State == "quarantined" })
	})
	last, err := r.store.Battle(id).Last(r.ctx)
	testutil.Check(r.t, err)
	fault, err := persistence.Parse[persistence.Fault](last.Body)
	testutil.Check(r.t, err)
	return fault
}

func TestAFinishedBattleSendsItsLastTickThenItsResult(t *testing.T) {
	r, _ := startRigged(t)
	loser := r.dial(client.Options{})
	winner := r.dial(client.Options{})
	r.play(loser)
	first := r.play(winner)
	r.drive(winner)
	seq, err := winner.Command("win")
	testutil.Check(t, err)
	r.follow(winner, func(v *client.View) bool { return v.Ack >= seq })
	for _, c := range []*client.Client{winner, loser} {
		ended := await[protocol.Ended](r, c)
		if ended.Reason != protocol.EndedFinished || ended.Result == nil || ended.Result.Winner != first.Team {
			t.Errorf("got %+v", ended)
		}
	}
	if next := r.play(winner); next.ID == first.ID {
		t.Error("playing again led back to the finished battle")
	}
	r.drive(winner)
}

func TestABattleThatHangsIsQuarantinedAndFreesItsPlayers(t *testing.T) {
	r, _ := startRigged(t)
	c := r.dial(client.Options{})
	stuck := r.play(c)
	r.command(c, "hang")
	if ended := await[protocol.Ended](r, c); ended.Reason != protocol.EndedFailed {
		t.Errorf("got %+v", ended)
	}
	if next := r.play(c); next.ID == stuck.ID {
		t.Error("playing again led back to the battle that hangs")
	}
	r.drive(c)
	if fault := r.quarantine(stuck.ID); !strings.Contains(fault.Cause, "stopped ticking") || !strings.Contains(fault.Stack, "rigged") {
		t.Errorf("the log says %+v", fault)
	}
}

func TestABattleOutlivesOnePanic(t *testing.T) {
	t.Parallel()
	for name, cause := range map[string]func(r *rig, victim *client.Client, battle string){
		// The command would panic again if the player's actor sent it again.
		"in the step": func(r *rig, victim *client.Client, _ string) { r.command(victim, "crash") },
		"in vision": func(r *rig, _ *client.Client, battle string) {
			for _, pid := range r.engine.Actors() {
				if pid.ID() == "team0-"+battle {
					new(vision.Frame).Lend(pid) // It lacks the team.
				}
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			r, _ := startRigged(t)
			victim := r.dial(client.Options{})
			battle := r.create("", victim)
			r.drive(victim)
			cause(r, victim, battle.ID)
			for await[*client.View](r, victim).Epoch == 1 {
				continue
			}
			r.drive(victim)
			actors := r.census().Actors
			if !slices.ContainsFunc(actors, func(a node.ActorInfo) bool { return a.ID == battle.ID && a.Restarts == 1 }) {
				t.Errorf("no restart is counted: %+v", actors)
			}
		})
	}
}

func TestABattleThatKeepsPanickingIsQuarantinedUntilResumed(t *testing.T) {
	r, mend := startRigged(t)
	victim := r.dial(client.Options{})
	bystander := r.dial(client.Options{})
	r.create("", bystander)
	doomed := r.create("", victim)
	r.follow(victim, func(v *client.View) bool { return v.Tick > 170 }) // It is past its second checkpoint.

	r.command(victim, "doom")
	ended := await[protocol.Ended](r, victim)
	if ended.Reason != protocol.EndedFailed || ended.Message == "" || strings.Contains(ended.Message, "bridge") {
		t.Errorf("got %+v", ended)
	}
	if fault := r.quarantine(doomed.ID); !strings.Contains(fault.Cause, "bridge") || !strings.Contains(fault.Stack, "sim.(*World).Step") {
		t.Errorf("the log says %+v", fault)
	}
	r.drive(bystander)
	r.play(victim)
	testutil.Check(t, victim.Leave())
	r.until("its seat is free", func() bool { return r.counter("lobby", "lobby", "seats_held") == 1 })

	mend()
	if err := lobby.Revive(r.ctx, r.bus, doomed.ID, 99); err == nil || !strings.Contains(err.Error(), "that far back") {
		t.Errorf("from before the first checkpoint: %v", err)
	}
	testutil.Check(t, lobby.Revive(r.ctx, r.bus, doomed.ID, 1))
	if again := await[protocol.Battle](r, victim); again.ID != doomed.ID {
		t.Fatalf("seated in %s", again.ID)
	}
	if tick := await[*client.View](r, victim).Tick; tick > 150 {
		t.Errorf("resumed at tick %d, and not from the checkpoint before last", tick)
	}
	r.drive(victim)
	r.end(doomed.ID)
	verdict, err := r.store.Library(r.games).Verify(r.ctx, doomed.ID, "")
	testutil.Check(t, err)
	if verdict.Pieces != 2 || verdict.Outcome == nil {
		t.Errorf("got %+v", verdict)
	}
}

func TestAResumedDuelGetsBackThoseWhoAreFree(t *testing.T) {
	r, mend := startRigged(t)
	host, guest := r.arrive(""), r.arrive("")
	do(r, host, protocol.Invite{Player: idOf(guest)})
	do(r, guest, protocol.Accept{Player: idOf(host)})
	duel := await[protocol.Battle](r, host)
	r.command(host, "doom")
	await[protocol.Ended](r, guest)
	r.play(guest)
	r.quarantine(duel.ID)
	mend()
	testutil.Check(t, lobby.Revive(r.ctx, r.bus, duel.ID, 0))
	await[protocol.Ended](r, host)
	if again := await[protocol.Battle](r, host); again.ID != duel.ID {
		t.Errorf("seated in %s", again.ID)
	}
	r.drive(guest)
}

func TestAFullClusterStillEndsAQuarantinedBattle(t *testing.T) {
	t.Parallel()
	games, _ := rigged(t)
	r := start(t, server.Config{Games: games, MaxBattles: 1})
	c := r.arrive("")
	doomed := r.create("", c)
	r.command(c, "doom")
	r.quarantine(doomed.ID)
	r.create("")
	r.end(doomed.ID)
	r.until("only the other is listed", func() bool { return len(r.census().Battles) == 1 })
}
