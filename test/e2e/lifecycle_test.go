package e2e

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"
	"go.uber.org/goleak"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

func TestAnEmptyBattleStopsAndFreesEverything(t *testing.T) {
	n := startNode(t, server.Config{EmptyTimeout: 500 * time.Millisecond})
	idle := n.usage()
	goroutines := goleak.IgnoreCurrent()
	c := n.dial(client.Options{})
	n.play(c)
	n.readViews(c, func(v *client.View) bool { return v.Tick > 20 }) // It outlasts the timeout while played.
	if n.usage() == idle {
		t.Fatal("a battle holds nothing")
	}
	c.Close()
	n.untilUsageIs(idle)
	goleak.VerifyNone(t, goroutines)
}

func TestCreatingAndEndingABattleAreIdempotent(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	here := n.dial(client.Options{})
	later := n.dial(client.Options{})
	later.Close()
	battle := wire.CreateBattle{
		ID: uuid.Must(uuid.NewV7()).String(), Seats: 4,
		Players: []string{later.Welcome().Player.ID, here.Welcome().Player.ID},
	}
	var callers sync.WaitGroup
	for range 5 {
		callers.Go(func() {
			if err := lobby.Create(n.ctx, n.bus, battle); err != nil {
				t.Error(err)
			}
		})
	}
	callers.Wait()
	later = n.dial(client.Options{Token: later.Welcome().Token})
	for seat, c := range []*client.Client{later, here} {
		if got := await[protocol.Battle](n, c); got.ID != battle.ID || got.Seat != seat || got.Scene.Seats != 4 {
			t.Errorf("seated in %s/%d of %d", got.ID, got.Seat, got.Scene.Seats)
		}
	}
	if started := n.actorCounter("node", "test", "battles_started"); started != 1 {
		t.Errorf("%d battles were started", started)
	}

	n.endBattle(battle.ID)
	if ended := await[protocol.Ended](n, here); ended.Battle != battle.ID || ended.Reason != protocol.EndedStopped {
		t.Errorf("got %+v", ended)
	}
	n.endBattle(battle.ID)
	testutil.Check(t, lobby.Create(n.ctx, n.bus, battle))
	if battles := n.census().Battles; len(battles) != 0 {
		t.Errorf("a late repeat brought back %+v", battles)
	}
}

func TestAClosedBattleTakesItsPlayersAndNoOthers(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	c := n.dial(client.Options{})
	open := n.play(c)
	n.wantInputAcked(c)
	n.wantInputAcked(c)
	n.createBattle("", c)
	n.wantInputAcked(c)
	n.endBattle(open.ID)
	n.play(n.dial(client.Options{}))
	if battles := n.census().Battles; len(battles) != 2 {
		t.Errorf("quick play did not open a battle of its own: %+v", battles)
	}
}

func TestABadCreateSaysWhy(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	id := uuid.Must(uuid.NewV7()).String()
	player := uuid.NewString()
	stamp := fmt.Sprintf("%012x", time.Now().Add(-61*time.Minute).UnixMilli())
	for want, battle := range map[string]wire.CreateBattle{
		"not a UUIDv7":    {ID: uuid.NewString()},
		"in lower case":   {ID: "{" + id + "}"},
		"an hour":         {ID: stamp[:8] + "-" + stamp[8:] + id[13:]},
		`no game "chess"`: {ID: id, Game: "chess"},
		"blitz":           {ID: id, Mode: "blitz"},
		"outside 1 to 16": {ID: id, Parameters: map[string]string{"team_size": "17"}},
		"seats":           {ID: id, Seats: -1},
		"do not fit":      {ID: id, Seats: 2, Players: []string{player, uuid.NewString(), uuid.NewString()}},
		"not a player id": {ID: id, Players: []string{"*"}},
		"is listed twice": {ID: id, Players: []string{player, player}},
	} {
		if err := lobby.Create(n.ctx, n.bus, battle); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", battle, err, want)
		}
	}
}

func TestALoneNodeTellsItsPlayersToReconnectAndGoesOnWhereItStopped(t *testing.T) {
	t.Parallel()
	config := server.Config{Data: t.TempDir()}
	n := startNode(t, config)
	c := n.dial(client.Options{Name: "Red", NoReconnect: true})
	seat := n.play(c)
	n.wantInputAcked(c)
	go n.Close()
	var last uint32
	view, err := client.Await[*client.View](n.ctx, c)
	for ; err == nil; view, err = client.Await[*client.View](n.ctx, c) {
		last = view.Tick
	}
	if closed := new(client.CloseError); !errors.As(err, &closed) || closed.Code != client.CloseGoingAway {
		t.Errorf("then %v", err)
	}
	n.Close()

	n = startNode(t, config)
	before := c.Welcome()
	c = n.dial(client.Options{Token: before.Token})
	if c.Welcome().Player != before.Player {
		t.Errorf("%+v came back as %+v", before.Player, c.Welcome().Player)
	}
	again := await[protocol.Battle](n, c)
	if again.ID != seat.ID || again.Seat != seat.Seat || again.Epoch != seat.Epoch+1 {
		t.Errorf("came back to %s/%d in epoch %d", again.ID, again.Seat, again.Epoch)
	}
	if tick := await[*client.View](n, c).Tick; tick <= last {
		t.Errorf("went back from tick %d to %d", last, tick)
	}
	n.wantInputAcked(c)
}
