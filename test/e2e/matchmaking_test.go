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
	r := startRanked(t)
	host := r.arrive("Хозяин")
	guest := r.arrive("客人")
	third := r.arrive("")
	do(r, host, protocol.Invite{Player: idOf(guest)})
	do(r, guest, protocol.Cancel{})
	if cause := r.standing(host, protocol.StateFree).Cause; cause != protocol.CauseDeclined {
		t.Errorf("the host is free for %q", cause)
	}
	refuse(r, guest, protocol.Accept{Player: idOf(host)}, protocol.ErrorNotFound)

	do(r, host, protocol.Invite{Player: idOf(guest)})
	refuse(r, third, protocol.Invite{Player: idOf(guest)}, protocol.ErrorOtherBusy)
	refuse(r, third, protocol.Invite{Player: "fogline.>"}, protocol.ErrorOffline)
	refuse(r, third, protocol.Invite{Player: idOf(host), Game: "chess"}, protocol.ErrorUnknownGame)
	refuse(r, host, protocol.Queue{}, protocol.ErrorBusy)
	r.loseLobby()
	guest.Close()
	guest = r.dial(client.Options{Token: guest.Welcome().Token})
	if s := r.standing(guest, protocol.StateInvited); *s.Other != host.Welcome().Player || s.Mode != "duel" {
		t.Errorf("came back to %+v from %+v", s, s.Other)
	}

	for range 2 {
		do(r, guest, protocol.Accept{Player: idOf(host)})
	}
	a := await[protocol.Battle](r, host)
	b := await[protocol.Battle](r, guest)
	if a.ID != b.ID || a.Team == b.Team || a.Scene.Seats != 2 || !r.checkpoint(a.ID).Terms.Rated {
		t.Errorf("seated in %s/%d and %s/%d", a.ID, a.Team, b.ID, b.Team)
	}
	r.end(a.ID)
	r.standing(host, protocol.StateFree)
}

func TestAnInvitationEndsWhenEitherGoesOffline(t *testing.T) {
	r := startRanked(t)
	host, guest := r.arrive(""), r.arrive("")
	do(r, host, protocol.Invite{Player: idOf(guest)})
	host.Close()
	if cause := r.standing(guest, protocol.StateFree).Cause; cause != protocol.CauseOffline {
		t.Errorf("the guest is free for %q", cause)
	}
	refuse(r, guest, protocol.Invite{Player: idOf(host)}, protocol.ErrorOffline)
}

func TestAQueuePairsPlayersAndGivesTheOddOneABot(t *testing.T) {
	r := startRanked(t)
	players := []*client.Client{r.arrive(""), r.arrive(""), r.arrive("")}
	refuse(r, players[0], protocol.Queue{Mode: "deathmatch"}, protocol.ErrorUnknownMode)
	for _, c := range players {
		do(r, c, protocol.Queue{Mode: "quick"})
	}
	people := map[string]int{}
	for _, c := range players {
		people[await[protocol.Battle](r, c).ID]++
	}
	for battle, count := range people {
		if terms := r.checkpoint(battle).Terms; len(people) != 2 || !terms.Rated || len(terms.Entrants) != count || terms.Entrants[0].Rating != 1500 {
			t.Errorf("%d of %d battles' people are in one with %+v", count, len(people), terms)
		}
	}
}

func TestOf200WhoRaceFor10SeatsExactly10Sit(t *testing.T) {
	r := startRanked(t)
	host := r.arrive("")
	refuse(r, host, protocol.Open{Parameters: map[string]string{"map": "moon"}}, protocol.ErrorBadParameter)
	code := do(r, host, protocol.Open{Parameters: map[string]string{"team_size": "5", "map": "gap"}}).Code
	if s := r.standing(host, protocol.StateInBattle); s.Code != code {
		t.Errorf("the host has the code %q, not %q", s.Code, code)
	}
	testutil.Check(t, host.Leave())
	r.standing(host, protocol.StateFree)

	var racers []*client.Client
	for range 200 {
		racers = append(racers, r.dial(client.Options{}))
	}
	var racing sync.WaitGroup
	outcomes := make([]string, len(racers))
	for i, c := range racers {
		racing.Go(func() {
			_, err := client.Do(r.ctx, c, protocol.Enter{Code: strings.ToLower(code)})
			outcomes[i] = codeOf(err)
			if err == nil {
				battle, err := client.Await[protocol.Battle](r.ctx, c)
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

// A wanderer does whatever comes into its head, and keeps what it is told.
type wanderer struct {
	*client.Client
	standing protocol.Standing
	battle   string
}

func (w *wanderer) listen(r *rig, span time.Duration) {
	ctx, cancel := context.WithTimeout(r.ctx, span)
	defer cancel()
	for {
		update, err := w.Next(ctx)
		switch u := update.(type) {
		case protocol.Standing:
			w.standing = u
		case protocol.Battle:
			if w.battle != "" && w.battle != u.ID {
				r.t.Errorf("put in %s while in %s", u.ID, w.battle)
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

func (w *wanderer) act(r *rig, random *rand.Rand, other string) (err error) {
	switch choice := random.IntN(10); {
	case choice < 3 && w.standing.State == protocol.StateInvited:
		_, err = client.Do(r.ctx, w.Client, protocol.Accept{Player: w.standing.Other.ID})
	case choice < 5 && w.battle != "":
		err = w.Leave()
	case choice < 6:
		_, err = client.Do(r.ctx, w.Client, protocol.Invite{Player: other})
	case choice == 6:
		_, err = client.Do(r.ctx, w.Client, protocol.Queue{Mode: "quick"})
	case choice == 7:
		_, err = client.Do(r.ctx, w.Client, protocol.Cancel{})
	case choice == 8:
		w.Close()
		w.Client, err = client.Dial(r.ctx, r.URL, client.Options{Token: w.Welcome().Token})
		w.battle = ""
	}
	if code := codeOf(err); code != "" && code != protocol.ErrorUnavailable || errors.Is(err, client.ErrUnanswered) {
		return nil
	}
	return err
}

func TestRandomPlayersAndLostLobbiesLeaveNobodyStuck(t *testing.T) {
	r := startRanked(t)
	var all []*wanderer
	var ids []string
	for range 8 {
		all = append(all, &wanderer{Client: r.arrive("")})
		ids = append(ids, idOf(all[len(all)-1].Client))
	}
	each := func(do func(int, *wanderer)) {
		var acting sync.WaitGroup
		for i, w := range all {
			acting.Go(func() { do(i, w) })
		}
		acting.Wait()
	}
	defer each(func(_ int, w *wanderer) { w.Close() })
	each(func(i int, w *wanderer) {
		random := rand.New(rand.NewPCG(5, uint64(i)))
		for step := range 40 {
			if err := w.act(r, random, ids[random.IntN(len(ids))]); err != nil {
				t.Error(err)
				return
			}
			w.listen(r, 60*time.Millisecond)
			if i == 0 && step%8 == 7 {
				r.loseLobby()
			}
		}
	})

	r.until("what players were told agrees", func() bool {
		each(func(_ int, w *wanderer) { w.listen(r, 100*time.Millisecond) })
		return !slices.ContainsFunc(all, func(w *wanderer) bool {
			if other := w.standing.Other; other != nil {
				back := all[slices.Index(ids, other.ID)].standing
				return back.Other == nil || back.Other.ID != idOf(w.Client) || back.State == w.standing.State
			}
			return w.standing.State == protocol.StateQueued || (w.standing.State == protocol.StateInBattle) != (w.battle != "")
		})
	})
	for _, w := range all {
		testutil.Check(t, w.Leave())
		do(r, w.Client, protocol.Cancel{})
	}
	r.until("everybody is free", func() bool {
		each(func(_ int, w *wanderer) { w.listen(r, 100*time.Millisecond) })
		return !slices.ContainsFunc(all, func(w *wanderer) bool { return w.standing.State != protocol.StateFree })
	})
	r.until("no seat is held", func() bool { return r.counter("lobby", "lobby", "seats_held") == 0 })
}
