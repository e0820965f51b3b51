package e2e

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

func TestAnInvitationOutlastsAReloadAndTheLobbyAndLeadsToADuel(t *testing.T) {
	n := startQuickQueue(t)
	host := n.enterLobby("Хозяин")
	guest := n.enterLobby("客人")
	third := n.enterLobby("")
	do(n, host, protocol.Invite{Player: idOf(guest)})
	do(n, guest, protocol.Cancel{})
	if cause := n.awaitStanding(host, protocol.StateFree).Cause; cause != protocol.CauseDeclined {
		t.Errorf("the host is free for %q", cause)
	}
	wantRequestError(n, guest, protocol.Accept{Player: idOf(host)}, protocol.ErrorNotFound)

	do(n, host, protocol.Invite{Player: idOf(guest)})
	wantRequestError(n, third, protocol.Invite{Player: idOf(host)}, protocol.ErrorOtherBusy)
	wantRequestError(n, third, protocol.Invite{Player: "fogline.>"}, protocol.ErrorOffline)
	wantRequestError(n, third, protocol.Invite{Player: idOf(host), Game: "chess"}, protocol.ErrorUnknownGame)
	wantRequestError(n, host, protocol.Queue{}, protocol.ErrorBusy)
	n.killLobby()
	guest.Close()
	guest = n.dial(client.Options{Token: guest.Welcome().Token})
	if s := n.awaitStanding(guest, protocol.StateInvited); *s.Other != host.Welcome().Player || s.Mode != "duel" {
		t.Errorf("came back to %+v from %+v", s, s.Other)
	}

	for range 2 {
		do(n, guest, protocol.Accept{Player: idOf(host)})
	}
	a := await[protocol.Battle](n, host)
	b := await[protocol.Battle](n, guest)
	if a.ID != b.ID || a.Team == b.Team || a.Scene.Seats != 2 || !n.lastCheckpoint(a.ID).Terms.Rated {
		t.Errorf("seated in %s/%d and %s/%d", a.ID, a.Team, b.ID, b.Team)
	}
	n.endBattle(a.ID)
	n.awaitStanding(host, protocol.StateFree)
}

func TestAnInvitationEndsWhenEitherGoesOffline(t *testing.T) {
	n := startQuickQueue(t)
	host := n.enterLobby("")
	guest := n.enterLobby("")
	do(n, host, protocol.Invite{Player: idOf(guest)})
	host.Close()
	if cause := n.awaitStanding(guest, protocol.StateFree).Cause; cause != protocol.CauseOffline {
		t.Errorf("the guest is free for %q", cause)
	}
	wantRequestError(n, guest, protocol.Invite{Player: idOf(host)}, protocol.ErrorOffline)
}

func TestAQueuePairsPlayersAndGivesTheOddOneABot(t *testing.T) {
	n := startQuickQueue(t)
	players := []*client.Client{n.enterLobby(""), n.enterLobby(""), n.enterLobby("")}
	wantRequestError(n, players[0], protocol.Queue{Mode: "deathmatch"}, protocol.ErrorUnknownMode)
	for _, c := range players {
		do(n, c, protocol.Queue{Mode: "quick"})
	}
	people := map[string]int{}
	for _, c := range players {
		people[await[protocol.Battle](n, c).ID]++
	}
	for battle, count := range people {
		terms := n.lastCheckpoint(battle).Terms
		if len(people) != 2 || !terms.Rated || len(terms.Entrants) != count || terms.Entrants[0].Rating != 1500 {
			t.Errorf("%d of %d battles' people are in one with %+v", count, len(people), terms)
		}
	}
}

func TestOf200WhoRaceFor10SeatsExactly10Sit(t *testing.T) {
	n := startQuickQueue(t)
	host := n.enterLobby("")
	wantRequestError(n, host, protocol.Open{Parameters: map[string]string{"map": "moon"}}, protocol.ErrorBadParameter)
	code := do(n, host, protocol.Open{Parameters: map[string]string{"team_size": "5", "map": "gap"}}).Code
	if s := n.awaitStanding(host, protocol.StateInBattle); s.Code != code {
		t.Errorf("the host has the code %q, not %q", s.Code, code)
	}
	testutil.Check(t, host.Leave())
	n.awaitStanding(host, protocol.StateFree)

	var racers []*client.Client
	for range 200 {
		racers = append(racers, n.dial(client.Options{}))
	}
	var racing sync.WaitGroup
	outcomes := make([]string, len(racers))
	for i, c := range racers {
		racing.Go(func() {
			_, err := client.Do(n.ctx, c, protocol.Enter{Code: strings.ToLower(code)})
			outcomes[i] = codeOf(err)
			if err == nil {
				battle, err := client.Await[protocol.Battle](n.ctx, c)
				outcomes[i] = fmt.Sprint(battle.Seat, err)
			}
		})
	}
	racing.Wait()
	slices.Sort(outcomes)
	want := slices.Repeat([]string{protocol.ErrorFull}, 190)
	for seat := range 10 {
		want = slices.Insert(want, seat, fmt.Sprint(seat, nil))
	}
	if !slices.Equal(outcomes, want) {
		t.Errorf("got %q", outcomes)
	}
}

// A randomPlayer makes random lobby requests, and remembers what the server last told it.
type randomPlayer struct {
	*client.Client
	standing protocol.Standing
	battle   string
}

func (w *randomPlayer) listen(n *testNode, span time.Duration) {
	ctx, cancel := context.WithTimeout(n.ctx, span)
	defer cancel()
	for {
		update, err := w.Next(ctx)
		switch u := update.(type) {
		case protocol.Standing:
			w.standing = u
		case protocol.Battle:
			if w.battle != "" && w.battle != u.ID {
				n.t.Errorf("put in %s while in %s", u.ID, w.battle)
			}
			w.battle = u.ID
		case protocol.Ended:
			w.battle = ""
		}
		if err != nil {
			return
		}
	}
}

func (w *randomPlayer) act(n *testNode, random *rand.Rand, other string) (err error) {
	switch choice := random.IntN(10); {
	case choice < 3 && w.standing.State == protocol.StateInvited:
		_, err = client.Do(n.ctx, w.Client, protocol.Accept{Player: w.standing.Other.ID})
	case choice < 5 && w.battle != "":
		err = w.Leave()
	case choice < 6:
		_, err = client.Do(n.ctx, w.Client, protocol.Invite{Player: other})
	case choice == 6:
		_, err = client.Do(n.ctx, w.Client, protocol.Queue{Mode: "quick"})
	case choice == 7:
		_, err = client.Do(n.ctx, w.Client, protocol.Cancel{})
	case choice == 8:
		w.Close()
		w.Client, err = client.Dial(n.ctx, n.URL, client.Options{Token: w.Welcome().Token})
		w.battle = ""
	}
	if code := codeOf(err); code != "" && code != protocol.ErrorUnavailable || errors.Is(err, client.ErrUnanswered) {
		return nil
	}
	return err
}

func TestRandomPlayersAndLostLobbiesLeaveNobodyStuck(t *testing.T) {
	n := startQuickQueue(t)
	var all []*randomPlayer
	var ids []string
	for range 8 {
		all = append(all, &randomPlayer{Client: n.enterLobby("")})
		ids = append(ids, idOf(all[len(all)-1].Client))
	}
	each := func(do func(int, *randomPlayer)) {
		var acting sync.WaitGroup
		for i, w := range all {
			acting.Go(func() { do(i, w) })
		}
		acting.Wait()
	}
	defer each(func(_ int, w *randomPlayer) { w.Close() })
	each(func(i int, w *randomPlayer) {
		random := rand.New(rand.NewPCG(5, uint64(i)))
		for step := range 40 {
			if err := w.act(n, random, ids[random.IntN(len(ids))]); err != nil {
				t.Error(err)
				return
			}
			w.listen(n, 60*time.Millisecond)
			if i == 0 && step%8 == 7 {
				n.killLobby()
			}
		}
	})

	n.until("what players were told agrees", func() bool {
		each(func(_ int, w *randomPlayer) { w.listen(n, 100*time.Millisecond) })
		return !slices.ContainsFunc(all, func(w *randomPlayer) bool {
			if other := w.standing.Other; other != nil {
				back := all[slices.Index(ids, other.ID)].standing
				if w.standing.State == protocol.StateInviting {
					return back.State != protocol.StateInvited // The guest may be shown an older invitation.
				}
				return back.Other == nil || back.Other.ID != idOf(w.Client) || back.State == w.standing.State
			}
			return w.standing.State == protocol.StateQueued ||
				(w.standing.State == protocol.StateInBattle) != (w.battle != "")
		})
	})
	for _, w := range all {
		testutil.Check(t, w.Leave())
		do(n, w.Client, protocol.Cancel{})
	}
	n.until("everybody is free", func() bool {
		each(func(_ int, w *randomPlayer) { w.listen(n, 100*time.Millisecond) })
		return !slices.ContainsFunc(all, func(w *randomPlayer) bool { return w.standing.State != protocol.StateFree })
	})
	n.until("no seat is held", func() bool { return n.actorCounter("lobby", "lobby", "seats_held") == 0 })
}
