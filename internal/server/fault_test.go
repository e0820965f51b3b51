package server

import (
	"bytes"
	"strings"
	"testing"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors/vision"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

type cheats struct{}

// rigged is tanks, with commands that make a battle finish, panic, or hang
// until the test ends.
func rigged(t *testing.T) []*sim.Rules {
	game := tanks.Game()
	game.Components = append(game.Components, sim.Define[cheats, struct{}](sim.Definition{
		Name:     "cheats",
		Commands: []protocol.Signal{{Name: "win"}, {Name: "crash"}, {Name: "hang"}},
		Install: func(w *sim.World) {
			w.OnCommand("win", func(seat int, _ []int32) { w.Finish(seat % w.Setup().Teams) })
			w.OnCommand("hang", func(int, []int32) { <-t.Context().Done() })
			w.OnCommand("crash", func(int, []int32) { panic("the enemy is at the bridge") })
		},
	}))
	return []*sim.Rules{load(t, game)}
}

func TestAFinishedBattleSendsItsLastTickThenItsResult(t *testing.T) {
	r := start(t, Config{Games: rigged(t)})
	loser, winner := r.dial(client.Options{}), r.dial(client.Options{})
	r.play(loser)
	first := r.play(winner)
	r.drive(winner)
	seq, err := winner.Command("win")
	must(t, err)
	r.follow(winner, func(v *client.View) bool { return v.Ack == seq })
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

func TestABattleThatHangsFreesItsPlayers(t *testing.T) {
	r := start(t, Config{Games: rigged(t)})
	c := r.dial(client.Options{})
	stuck := r.play(c)
	_, err := c.Command("hang")
	must(t, err)
	if ended := await[protocol.Ended](r, c); ended.Reason != protocol.EndedFailed {
		t.Errorf("got %+v", ended)
	}
	if next := r.play(c); next.ID == stuck.ID {
		t.Error("playing again led back to the battle that hangs")
	}
	r.drive(c)
	if battles := r.census().Battles; len(battles) != 2 {
		t.Errorf("an operator cannot see both battles: %+v", battles)
	}
}

func TestAPanicEndsOneBattleAndNoOther(t *testing.T) {
	for name, c := range map[string]struct {
		cause   func(r *rig, victim *client.Client, battle string)
		inStack string
	}{
		"in the step": {func(r *rig, victim *client.Client, _ string) {
			_, err := victim.Command("crash")
			must(r.t, err)
		}, "sim.(*World).Step"},
		"in vision": {func(r *rig, _ *client.Client, battle string) {
			for _, pid := range r.engine.Actors() {
				if pid.ID() == "team0-"+battle {
					new(vision.Frame).Lend(pid) // It lacks the team.
				}
			}
		}, "vision.(*vision).Receive"},
	} {
		t.Run(name, func(t *testing.T) {
			var log bytes.Buffer
			r := start(t, Config{Games: rigged(t), Log: zerolog.New(zerolog.SyncWriter(&log))})
			victim, bystander := r.dial(client.Options{}), r.dial(client.Options{})
			r.create("", bystander)
			before := r.holdings()
			doomed := r.create("", victim)
			r.drive(victim)

			c.cause(r, victim, doomed.ID)
			ended := await[protocol.Ended](r, victim)
			if ended.Reason != protocol.EndedFailed || ended.Message == "" || strings.Contains(ended.Message, "bridge") {
				t.Errorf("got %+v", ended)
			}
			r.untilHolding(before)
			r.drive(bystander)
			r.play(victim)

			r.Close()
			if !strings.Contains(log.String(), c.inStack) {
				t.Errorf("the log has no stack with %s: %s", c.inStack, &log)
			}
		})
	}
}
