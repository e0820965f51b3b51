package e2e

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/replay"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
	"github.com/fogline/fogline/sim/components"
	"github.com/fogline/fogline/space"
)

func (r *rig) ticket(c *client.Client, ask protocol.AskToWatch) string {
	r.t.Helper()
	ticket, err := client.Do(r.ctx, c, ask)
	testutil.Check(r.t, err)
	return ticket.Ticket
}

func (r *rig) operatorsTicket(battle string, life time.Duration) string {
	r.t.Helper()
	key, err := r.store.TokenKey(r.ctx)
	testutil.Check(r.t, err)
	return auth.Key(key).SignTicket(auth.Ticket{Battle: battle, Operator: true}, life)
}

func (r *rig) spectate(ticket string, cue protocol.Cue) *client.Viewer {
	r.t.Helper()
	v, err := client.Watch(r.ctx, r.URL, ticket, cue, client.Options{})
	testutil.Check(r.t, err)
	r.t.Cleanup(func() { _ = v.Close() })
	return v
}

// seen is await for a viewer.
func seen[T client.Update](r *rig, v *client.Viewer) T {
	r.t.Helper()
	for {
		update, err := v.Next(r.ctx)
		testutil.Check(r.t, err)
		switch u := update.(type) {
		case T:
			return u
		case protocol.Error, client.Desync:
			r.t.Fatalf("a viewer got %+v", u)
		}
	}
}

// cue returns the answer and the view that follows it.
func (r *rig) cue(v *client.Viewer, cue protocol.Cue) (protocol.Showing, *client.View) {
	r.t.Helper()
	testutil.Check(r.t, v.Cue(cue))
	showing := seen[protocol.Showing](r, v)
	return showing, seen[*client.View](r, v)
}

func (r *rig) makeFriends(a, b *client.Client) {
	r.t.Helper()
	for _, pair := range [][2]*client.Client{{a, b}, {b, a}} {
		_, err := client.Do(r.ctx, pair[0], protocol.Befriend{Player: pair[1].Welcome().Player.ID})
		testutil.Check(r.t, err)
	}
}

// knowledge is what a view says of objects: what the team knows, and what the seat alone does.
func knowledge(v *client.View) (shared, private string) {
	for _, object := range v.Objects {
		shared += fmt.Sprint(object.ID, object.Kind.Name, object.Values)
		if len(object.Private) > 0 {
			private += fmt.Sprint(object.ID, object.Private)
		}
	}
	return shared + fmt.Sprint(v.Marks), private
}

func TestAReplayShowsAPlayerWhatTheySawAndNobodyElsesSecrets(t *testing.T) {
	r, _ := startRigged(t)
	other := r.worker()
	zoe := r.dial(client.Options{Name: "Zoë"})
	rival := r.dial(client.Options{Name: "Rival"})
	stranger := other.dial(client.Options{})
	battle := r.create("tanks", zoe, rival).ID
	_, err := client.Do(r.ctx, stranger, protocol.AskToWatch{Battle: battle})
	r.wantRefusal(err, protocol.ErrorForbidden)

	// It goes on past a checkpoint.
	saw := map[uint32][2]string{}
	_, err = zoe.SetControls(client.Controls{Keys: []string{"forward", "left", "fire"}})
	testutil.Check(t, err)
	testutil.Check(t, rival.Close())
	for tick := uint32(0); tick < 170; {
		view := await[*client.View](r, zoe)
		shared, private := knowledge(view)
		tick = view.Tick
		saw[view.Tick] = [2]string{shared, private}
	}
	r.command(zoe, "win")
	await[protocol.Ended](r, zoe)

	v := r.spectate(r.ticket(zoe, protocol.AskToWatch{Battle: battle}), protocol.Cue{Seat: new(0), Speed: new(protocol.MaxSpeed)})
	showing := seen[protocol.Showing](r, v)
	if showing.Live || showing.First != 1 || showing.Last < 170 || showing.Ending.Result.Winner != 0 || !slices.Equal(showing.Seats, []int{0}) {
		t.Fatalf("showing %+v", showing)
	}
	if roster := seen[protocol.Roster](r, v); len(roster.Seats) != 2 || roster.Seats[1].Name != "Rival" {
		t.Errorf("the roster is %+v", roster)
	}
	for tick := showing.First; tick < showing.Last; tick++ {
		view := seen[*client.View](r, v)
		shared, private := knowledge(view)
		if want, was := saw[tick]; view.Tick != tick || was && want != [2]string{shared, private} {
			t.Fatalf("for tick %d came tick %d:\n%s %s\nwant %s", tick, view.Tick, shared, private, want)
		}
	}
	if end := seen[protocol.Showing](r, v); !end.Paused || end.Tick != showing.Last || end.Cut {
		t.Fatalf("at the end: %+v", end)
	}

	back, view := r.cue(v, protocol.Cue{Tick: new(uint32(160)), Team: new(0)})
	if shared, private := knowledge(view); !back.Cut || !back.Paused || view.Tick != 160 || shared != saw[160][0] || private != "" {
		t.Errorf("after a seek: %+v, tick %d, secrets %q", back, view.Tick, private)
	}
	for _, bad := range []protocol.Cue{{Seat: new(1)}, {Team: new(2)}, {Speed: new(0)}, {Speed: new(protocol.MaxSpeed + 1)}} {
		testutil.Check(t, v.Cue(bad))
		_ = seen[protocol.Error](r, v)
	}
	if _, view := r.cue(v, protocol.Cue{Paused: new(false)}); view.Tick != 160 || seen[*client.View](r, v).Tick != 161 {
		t.Error("it did not go on from where it stood")
	}

	// Whoever has the id may watch, through any gateway.
	v = other.spectate(other.ticket(stranger, protocol.AskToWatch{Battle: battle}), protocol.Cue{Paused: new(true)})
	showing, view = seen[protocol.Showing](r, v), seen[*client.View](r, v)
	tanks := slices.DeleteFunc(slices.Clone(view.Objects), func(o client.Object) bool { return o.Seat() < 0 || o.Get("health.points") == 0 })
	if _, private := knowledge(view); showing.Team != protocol.AllSeeing || len(showing.Seats) > 0 || len(tanks) != showing.Scene.Seats || private != "" {
		t.Errorf("a stranger is shown team %d and %d tanks, may take the seats %v, and learns %q", showing.Team, len(tanks), showing.Seats, private)
	}

	v = r.spectate(r.operatorsTicket(battle, time.Minute), protocol.Cue{Seat: new(1), Tick: new(uint32(1 << 31))})
	view = seen[*client.View](r, v)
	if view.Tick != showing.Last || view.Battle.Team != 1 {
		t.Errorf("an operator is shown tick %d of team %d", view.Tick, view.Battle.Team)
	} else if _, private := knowledge(view); private == "" {
		t.Error("an operator is not shown a seat's secrets")
	}
}

func TestASeatsSecretsAreShownOnlyForTheTicksInWhichItWasTheViewers(t *testing.T) {
	r, _ := startRigged(t)
	host := r.dial(client.Options{})
	late := r.dial(client.Options{})
	battle := r.play(host).ID
	r.follow(host, func(v *client.View) bool { return v.Tick > 5 })
	seat := r.play(late).Seat
	joined := await[*client.View](r, late).Tick
	r.command(late, "win")
	await[protocol.Ended](r, late)

	v := r.spectate(r.ticket(late, protocol.AskToWatch{Battle: battle}), protocol.Cue{Seat: &seat, Speed: new(protocol.MaxSpeed)})
	for tick := uint32(0); tick < joined; {
		view := seen[*client.View](r, v)
		_, private := knowledge(view)
		tick = view.Tick
		if tick <= 5 && private != "" || tick == joined && private == "" {
			t.Fatalf("at tick %d the secrets are %q, for a player who joined at %d", tick, private, joined)
		}
	}
}

func TestALiveBattleIsShownToTheFriendsOfOneSide(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{})
	other := r.worker()
	zoe := r.dial(client.Options{Name: "Zoë"})
	rival := r.dial(client.Options{})
	fan := other.dial(client.Options{})
	ofZoe := protocol.AskToWatch{Player: zoe.Welcome().Player.ID}
	_, err := client.Do(r.ctx, fan, protocol.Befriend{Player: ofZoe.Player})
	testutil.Check(t, err)
	_, err = client.Do(r.ctx, fan, ofZoe)
	r.wantRefusal(err, protocol.ErrorForbidden)
	r.makeFriends(fan, zoe)
	r.makeFriends(rival, zoe)
	_, err = client.Do(r.ctx, fan, ofZoe)
	r.wantRefusal(err, protocol.ErrorNotFound)

	battle := r.create("tanks", rival, zoe).ID
	_, err = client.Do(r.ctx, rival, ofZoe)
	r.wantRefusal(err, protocol.ErrorForbidden)
	ticket := other.ticket(fan, ofZoe)
	_, err = client.Watch(r.ctx, other.URL, ticket, protocol.Cue{Team: new(0)}, client.Options{})
	r.wantRefusal(err, protocol.ErrorForbidden)

	v := other.spectate(ticket, protocol.Cue{})
	if showing := seen[protocol.Showing](r, v); !showing.Live || showing.Team != 1 || !slices.Equal(showing.Teams, []int{1}) {
		t.Fatalf("showing %+v", showing)
	}
	for range 10 {
		view := seen[*client.View](r, v)
		played := await[*client.View](r, zoe)
		for played.Tick != view.Tick {
			if played.Tick < view.Tick {
				played = await[*client.View](r, zoe)
			} else {
				view = seen[*client.View](r, v)
			}
		}
		shared, private := knowledge(view)
		if want, _ := knowledge(played); shared != want || private != "" {
			t.Fatalf("at tick %d the friend knows %s and %q, and the team %s", view.Tick, shared, private, want)
		}
	}
	for _, bad := range []protocol.Cue{{Team: new(0)}, {Team: new(protocol.AllSeeing)}, {Seat: new(1)}, {Paused: new(true)}} {
		testutil.Check(t, v.Cue(bad))
		_ = seen[protocol.Error](r, v)
	}

	operator := r.spectate(r.operatorsTicket(battle, time.Minute), protocol.Cue{})
	seen[*client.View](r, operator)
	if showing, _ := r.cue(operator, protocol.Cue{Team: new(1)}); showing.Team != 1 || len(showing.Teams) != 2 {
		t.Errorf("an operator is shown %+v", showing)
	}
	r.end(battle)
	for _, viewer := range []*client.Viewer{v, operator} {
		if ended := seen[protocol.Ended](r, viewer); ended.Battle != battle {
			t.Errorf("ended %+v", ended)
		}
	}
}

func TestAViewerWhoJoinsTheOtherSideIsSentAway(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{})
	zoe := r.dial(client.Options{})
	spy := r.dial(client.Options{})
	r.makeFriends(zoe, spy)
	own := r.play(zoe)
	await[*client.View](r, zoe)
	ticket := r.ticket(spy, protocol.AskToWatch{Player: zoe.Welcome().Player.ID})
	v := r.spectate(ticket, protocol.Cue{})
	seen[*client.View](r, v)
	if theirs := r.play(spy); theirs.ID != own.ID || theirs.Team == own.Team {
		t.Fatalf("seated in team %d of %s", theirs.Team, theirs.ID)
	}
	r.sentAway(v, protocol.ErrorForbidden)

	// Dropping the connection does not give up the seat.
	testutil.Check(t, spy.Close())
	r.wantRefusal(r.tryWatch(ticket), protocol.ErrorForbidden)
}

func TestViewersAreBoundedAndBadTicketsRefused(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{MaxViewers: 4})
	zoe := r.dial(client.Options{})
	other := r.dial(client.Options{})
	battle := r.create("tanks", zoe).ID
	await[*client.View](r, zoe)
	r.end(battle)
	await[protocol.Ended](r, zoe)

	for ask, code := range map[protocol.AskToWatch]string{
		{}: protocol.ErrorBadRequest, {Battle: "*"}: protocol.ErrorBadRequest, {Battle: uuid.NewString()}: protocol.ErrorNotFound,
	} {
		_, err := client.Do(r.ctx, zoe, ask)
		r.wantRefusal(err, code)
	}
	try := r.tryWatch
	for _, ticket := range []string{"", zoe.Welcome().Token, r.operatorsTicket(battle, -time.Minute)} {
		r.wantRefusal(try(ticket), protocol.ErrorBadToken)
	}

	zoes := r.ticket(zoe, protocol.AskToWatch{Battle: battle})
	others := r.ticket(other, protocol.AskToWatch{Battle: battle})
	first := r.spectate(zoes, protocol.Cue{})
	testutil.Check(t, errors.Join(try(zoes), try(zoes)))
	r.wantRefusal(try(zoes), protocol.ErrorFull)
	testutil.Check(t, try(others))
	r.wantRefusal(try(others), protocol.ErrorFull)
	testutil.Check(t, first.Close())
	r.until("a place is free again", func() bool { return try(others) == nil })
	testutil.Check(t, try(r.operatorsTicket(battle, time.Minute)))
}

func TestAReplayLeavesOutWhatARevivalUndid(t *testing.T) {
	r, mend := startRigged(t)
	zoe := r.dial(client.Options{})
	battle := r.play(zoe).ID
	r.follow(zoe, func(v *client.View) bool { return v.Tick > 170 }) // It is past its second checkpoint.
	r.command(zoe, "doom")
	r.quarantine(battle)
	mend()
	testutil.Check(t, lobby.Revive(r.ctx, r.bus, battle, 1))
	operator := r.spectate(r.operatorsTicket(battle, time.Minute), protocol.Cue{})
	for seen[*client.View](r, operator).Tick < 10 {
	}
	r.end(battle)

	recording, err := replay.FromLog(r.ctx, r.store, r.store.Library(r.games), battle)
	testutil.Check(t, err)
	file, err := replay.Export(r.ctx, recording)
	testutil.Check(t, err)
	if ticks, witnessed := file.Ticks(); ticks < 10 || witnessed != ticks || len(file.Marks) != 2 {
		t.Errorf("%d of %d ticks run as they did, with the checkpoints %+v", witnessed, ticks, file.Marks)
	}
}

// windy is tanks in a release with other physics, in which a wind pushes every vehicle.
func windy(t *testing.T) []*sim.Rules {
	game := tanks.Game()
	game.Components = append(game.Components, sim.Define[struct{}, struct{}](sim.Definition{Name: "wind", Install: func(w *sim.World) {
		thrusts := sim.QueueOf[components.Thrust](w)
		w.On(sim.PhaseControl, func() {
			for _, object := range w.Inspect() {
				if _, drives := object.Fields["controls.driven"]; drives {
					thrusts.Post(components.Thrust{Body: object.ID, Velocity: space.Vec{X: space.Px}})
				}
			}
		})
	}}))
	return []*sim.Rules{load(t, game)}
}

func TestALaterReleaseShowsAReplayByItsCheckpoints(t *testing.T) {
	t.Parallel()
	eastOf := func(view *client.View) float64 {
		return view.Objects[slices.IndexFunc(view.Objects, func(o client.Object) bool { return o.Seat() == 0 && o.Get("health.points") > 0 })].Get("body.x")
	}
	data := t.TempDir()
	games, _ := rigged(t)
	old := start(t, server.Config{Version: "1.0.0", Data: data, Games: games})
	zoe := old.dial(client.Options{})
	battle := old.create("tanks", zoe).ID
	was := map[uint32]float64{}
	old.follow(zoe, func(v *client.View) bool {
		was[v.Tick] = eastOf(v)
		return v.Tick > 170 // It is past its second checkpoint.
	})
	old.command(zoe, "win")
	await[protocol.Ended](old, zoe)
	testutil.Check(t, zoe.Close())
	old.Close()

	r := start(t, server.Config{Version: "2.0.0", Data: data, Games: windy(t)})
	recording, err := replay.FromLog(r.ctx, r.store, r.library, battle)
	testutil.Check(t, err)
	second := recording.Marks[len(recording.Marks)-2]
	if second.Engine != "1.0.0" {
		t.Fatalf("the checkpoints are %+v", recording.Marks)
	}
	v := r.spectate(r.ticket(r.dial(client.Options{}), protocol.AskToWatch{Battle: battle}), protocol.Cue{Speed: new(protocol.MaxSpeed)})
	showing := seen[protocol.Showing](r, v)
	strayed := map[uint32]float64{}
	for tick := showing.First; tick <= showing.Last; tick++ {
		view := seen[*client.View](r, v)
		if view.Tick != tick {
			t.Fatalf("for tick %d came tick %d", tick, view.Tick)
		}
		if tick == 40 || tick == uint32(second.Tick)+1 {
			strayed[tick] = eastOf(view) - was[uint32(second.Tick)+1] // The player never moved.
		}
	}
	if before, after := strayed[40], strayed[uint32(second.Tick)+1]; before < 20 || after < 0 || after > 5 {
		t.Errorf("the wind has moved the player by %v px at tick 40, and by %v px just after the checkpoint of tick %d", before, after, second.Tick)
	}
	if showing.Ending.Result.Winner != 0 {
		t.Errorf("the ending is %+v", showing.Ending)
	}
}

func TestAViewerGetsAllOfABattleThatPlayersGetInRegions(t *testing.T) {
	t.Parallel()
	r := start(t, server.Config{})
	c := r.dial(client.Options{})
	battle := lobby.Battle{ID: uuid.Must(uuid.NewV7()).String(), Mode: "benchmark", Seats: 144, Players: []string{c.Welcome().Player.ID}}
	testutil.Check(t, lobby.Create(r.ctx, r.bus, battle))
	if await[protocol.Battle](r, c).Scene.Map.Region == 0 {
		t.Fatal("the battle has no regions")
	}
	ticket := r.operatorsTicket(battle.ID, time.Minute)
	live := map[uint32]string{}
	v := r.spectate(ticket, protocol.Cue{})
	first := uint32(math.MaxUint32)
	for range 10 {
		view := seen[*client.View](r, v)
		live[view.Tick], _ = knowledge(view)
		first = min(first, view.Tick)
	}
	r.end(battle.ID)
	seen[protocol.Ended](r, v)

	// A replay's views have never been cut into regions.
	v = r.spectate(ticket, protocol.Cue{Team: new(0), Tick: &first})
	for len(live) > 0 {
		view := seen[*client.View](r, v)
		if want, was := live[view.Tick]; was {
			if got, _ := knowledge(view); got != want {
				t.Fatalf("at tick %d the replay has\n%s\nand the live battle had\n%s", view.Tick, got, want)
			}
		}
		delete(live, view.Tick)
	}
}
