package e2e

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

func TestTwoWhoPressPlayTogetherShareABattle(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	players := []*client.Client{n.dial(client.Options{Name: "Red"}), n.dial(client.Options{Name: "Blue"})}
	for _, c := range players {
		testutil.Check(t, c.Play("", ""))
	}
	first := await[protocol.Battle](n, players[0])
	second := await[protocol.Battle](n, players[1])
	if first.ID != second.ID || first.Team == second.Team || first.Epoch != 1 {
		t.Fatalf("seated in %s team %d and %s team %d", first.ID, first.Team, second.ID, second.Team)
	}
	want := []protocol.Occupant{
		{Seat: first.Seat, Player: idOf(players[0]), Name: "Red"},
		{Seat: second.Seat, Player: idOf(players[1]), Name: "Blue"},
	}
	slices.SortFunc(want, func(a, b protocol.Occupant) int { return a.Seat - b.Seat })
	for _, c := range players {
		n.until("both are on the roster", func() bool { return slices.Equal(await[protocol.Roster](n, c).Seats, want) })
		n.wantInputAcked(c)
		view := await[*client.View](n, c)
		owned := 0
		for _, object := range view.Objects {
			if len(object.Private) == 0 {
				continue
			}
			owned++
			if object.Seat() != view.Battle.Seat || object.Team() != view.Battle.Team {
				t.Errorf("seat %d got the private fields of seat %d", view.Battle.Seat, object.Seat())
			}
		}
		if owned == 0 {
			t.Errorf("seat %d owns nothing", view.Battle.Seat)
		}
	}
	if battles := n.census().Battles; len(battles) != 1 || battles[0].Players != 2 || battles[0].Tick == 0 {
		t.Errorf("battles: %+v", battles)
	}
}

func TestAFullBattleOverflowsIntoANewOne(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	size := n.dial(client.Options{}).Welcome().Games[0].Modes[0].Seats
	crowd := make([]*client.Client, size+1)
	for i := range crowd {
		crowd[i] = n.dial(client.Options{})
		testutil.Check(t, crowd[i].Play("", ""))
	}
	seats := map[string][]int{}
	for _, c := range crowd {
		battle := await[protocol.Battle](n, c)
		if slices.Contains(seats[battle.ID], battle.Seat) {
			t.Errorf("seat %d was given twice", battle.Seat)
		}
		seats[battle.ID] = append(seats[battle.ID], battle.Seat)
	}
	for _, taken := range seats {
		if len(seats) != 2 || len(taken) != size && len(taken) != 1 {
			t.Fatalf("seats: %v", seats)
		}
	}
}

func TestErrorsLeaveTheSocketOpen(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{MaxBattles: 1})
	c := n.dial(client.Options{})
	other := n.dial(client.Options{})
	refused := func(game, mode, code string) {
		t.Helper()
		testutil.Check(t, c.Play(game, mode))
		_, err := client.Await[protocol.Battle](n.ctx, c)
		rejection := (protocol.Error{})
		if !errors.As(err, &rejection) || rejection.Code != code || rejection.Message == "" {
			t.Fatalf("playing %q %q: %v, want %s", game, mode, err, code)
		}
	}
	refused("chess >", "", protocol.ErrorUnknownGame)
	refused("tanks", "*", protocol.ErrorUnknownMode)
	closed := n.createBattle("", other)
	refused("", "", protocol.ErrorUnavailable)
	n.endBattle(closed.ID)
	n.play(c)
	refused("", "", protocol.ErrorInBattle)
}

func TestAPlayerReturnsToTheSameSeat(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	first := n.dial(client.Options{})
	battle := n.play(first)
	token := first.Welcome().Token
	for range 3 {
		n.wantInputAcked(first)
	}
	comeBack := func() *client.Client {
		t.Helper()
		c := n.dial(client.Options{Token: token})
		if again := await[protocol.Battle](n, c); again.ID != battle.ID || again.Seat != battle.Seat {
			t.Fatalf("returned to %s/%d, want %s/%d", again.ID, again.Seat, battle.ID, battle.Seat)
		}
		n.wantInputAcked(c)
		return c
	}

	second := comeBack()
	_, err := client.Await[protocol.Ended](n.ctx, first)
	if closed := new(client.CloseError); !errors.As(err, &closed) || closed.Code != protocol.CloseReplaced {
		t.Errorf("the replaced connection got %v", err)
	}
	first.Close()
	n.wantInputAcked(second) // The old connection's close has changed nothing.

	second.Close()
	n.until("the battle notices", func() bool { return n.census().Battles[0].Players == 0 })
	if other := n.play(n.dial(client.Options{})); other.ID != battle.ID || other.Seat == battle.Seat {
		t.Errorf("a newcomer got %s/%d", other.ID, other.Seat)
	}
	comeBack()
}

func TestInputMeantForTheLastBattleDoesNotBlockTheNext(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	c := n.dial(client.Options{})
	n.play(c)
	n.wantInputAcked(c)
	id := c.Welcome().Player.ID
	next := wire.CreateBattle{ID: uuid.Must(uuid.NewV7()).String(), Players: []string{id}}
	testutil.Check(t, lobby.Create(n.ctx, n.bus, next))
	n.until("the player is moved", func() bool { return n.census().Battles[1].Players == 1 })

	for range 20 { // The client has not read the news yet.
		_, err := c.SetControls(client.Controls{})
		testutil.Check(t, err)
	}
	await[protocol.Battle](n, c)
	n.wantInputAcked(c)
}

func TestASeatIsFreedByLeavingOrStayingAway(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{SeatHold: 100 * time.Millisecond})
	stays := n.dial(client.Options{})
	goes := n.dial(client.Options{})
	n.play(stays)
	n.play(goes)
	n.wantInputAcked(goes)
	n.wantInputAcked(goes)
	n.awaitRosterOf(stays, 2)

	testutil.Check(t, goes.Leave())
	if ended := await[protocol.Ended](n, goes); ended.Reason != protocol.EndedLeft {
		t.Errorf("leaving gave %+v", ended)
	}
	n.awaitRosterOf(stays, 1)
	if held := n.usage().seats; held != 1 {
		t.Errorf("%d seats are held", held)
	}

	n.play(goes)
	n.wantInputAcked(goes) // Its input counts from 1 again.
	n.awaitRosterOf(stays, 2)
	goes.Close()
	n.awaitRosterOf(stays, 1)
	n.until("the lobby frees the seat", func() bool { return n.usage().seats == 1 })
}
