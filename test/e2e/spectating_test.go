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
	"github.com/fogline/fogline/actors/wire"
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

func (n *testNode) ticket(c *client.Client, ask protocol.AskToWatch) string {
	n.t.Helper()
	ticket, err := client.Do(n.ctx, c, ask)
	testutil.Check(n.t, err)
	return ticket.Ticket
}

func (n *testNode) operatorTicket(battle string, life time.Duration) string {
	n.t.Helper()
	key, err := n.store.Credentials.TokenKey(n.ctx)
	testutil.Check(n.t, err)
	return auth.Key(key).SignTicket(auth.Ticket{Battle: battle, Operator: true}, life)
}

func (n *testNode) spectate(ticket string, cue protocol.Cue) *client.Viewer {
	n.t.Helper()
	v, err := client.Watch(n.ctx, n.URL, ticket, cue, client.Options{})
	testutil.Check(n.t, err)
	n.t.Cleanup(func() { _ = v.Close() })
	return v
}

// awaitViewer is await for a viewer.
func awaitViewer[T client.Update](n *testNode, v *client.Viewer) T {
	n.t.Helper()
	for {
		update, err := v.Next(n.ctx)
		testutil.Check(n.t, err)
		switch u := update.(type) {
		case T:
			return u
		case protocol.Error, client.Desync:
			n.t.Fatalf("a viewer got %+v", u)
		}
	}
}

// cue sends a cue, and returns the answer and the view that follows it.
func (n *testNode) cue(v *client.Viewer, cue protocol.Cue) (protocol.Showing, *client.View) {
	n.t.Helper()
	testutil.Check(n.t, v.Cue(cue))
	showing := awaitViewer[protocol.Showing](n, v)
	return showing, awaitViewer[*client.View](n, v)
}

func (n *testNode) makeFriends(a, b *client.Client) {
	n.t.Helper()
	for _, pair := range [][2]*client.Client{{a, b}, {b, a}} {
		_, err := client.Do(n.ctx, pair[0], protocol.Befriend{Player: pair[1].Welcome().Player.ID})
		testutil.Check(n.t, err)
	}
}

// describeView returns a view's objects as text: what the whole team knows, and what only the seat
// does.
func describeView(v *client.View) (shared, private string) {
	for _, object := range v.Objects {
		shared += fmt.Sprint(object.ID, object.Kind.Name, object.Values)
		if len(object.Private) > 0 {
			private += fmt.Sprint(object.ID, object.Private)
		}
	}
	return shared + fmt.Sprint(v.Marks), private
}

func TestAReplayShowsAPlayerWhatTheySawAndNobodyElsesSecrets(t *testing.T) {
	n, _ := startWithCheats(t)
	other := n.addWorker()
	zoe := n.dial(client.Options{Name: "Zoë"})
	rival := n.dial(client.Options{Name: "Rival"})
	stranger := other.dial(client.Options{})
	battle := n.createBattle("tanks", zoe, rival).ID
	_, err := client.Do(n.ctx, stranger, protocol.AskToWatch{Battle: battle})
	n.wantErrorCode(err, protocol.ErrorForbidden)

	// It goes on past a checkpoint.
	saw := map[uint32][2]string{}
	_, err = zoe.SetControls(client.Controls{Keys: []string{"forward", "left", "fire"}})
	testutil.Check(t, err)
	testutil.Check(t, rival.Close())
	for tick := uint32(0); tick < 170; {
		view := await[*client.View](n, zoe)
		shared, private := describeView(view)
		tick = view.Tick
		saw[view.Tick] = [2]string{shared, private}
	}
	n.command(zoe, "win")
	await[protocol.Ended](n, zoe)

	v := n.spectate(n.ticket(zoe, protocol.AskToWatch{Battle: battle}),
		protocol.Cue{Seat: new(0), Speed: new(protocol.MaxSpeed)})
	showing := awaitViewer[protocol.Showing](n, v)
	if showing.Live || showing.First != 1 || showing.Last < 170 || showing.Ending.Result.Winner != 0 ||
		!slices.Equal(showing.Seats, []int{0}) {
		t.Fatalf("showing %+v", showing)
	}
	if roster := awaitViewer[protocol.Roster](n, v); len(roster.Seats) != 2 || roster.Seats[1].Name != "Rival" {
		t.Errorf("the roster is %+v", roster)
	}
	for tick := showing.First; tick < showing.Last; tick++ {
		view := awaitViewer[*client.View](n, v)
		shared, private := describeView(view)
		if want, was := saw[tick]; view.Tick != tick || was && want != [2]string{shared, private} {
			t.Fatalf("for tick %d came tick %d:\n%s %s\nwant %s", tick, view.Tick, shared, private, want)
		}
	}
	if end := awaitViewer[protocol.Showing](n, v); !end.Paused || end.Tick != showing.Last || end.Cut {
		t.Fatalf("at the end: %+v", end)
	}

	back, view := n.cue(v, protocol.Cue{Tick: new(uint32(160)), Team: new(0)})
	if shared, private := describeView(view); !back.Cut || !back.Paused || view.Tick != 160 ||
		shared != saw[160][0] || private != "" {
		t.Errorf("after a seek: %+v, tick %d, secrets %q", back, view.Tick, private)
	}
	for _, bad := range []protocol.Cue{
		{Seat: new(1)}, {Team: new(2)}, {Speed: new(0)}, {Speed: new(protocol.MaxSpeed + 1)},
	} {
		testutil.Check(t, v.Cue(bad))
		_ = awaitViewer[protocol.Error](n, v)
	}
	if _, view := n.cue(v, protocol.Cue{Paused: new(false)}); view.Tick != 160 ||
		awaitViewer[*client.View](n, v).Tick != 161 {
		t.Error("it did not go on from where it stood")
	}

	// Whoever has the id may watch, through any gateway.
	v = other.spectate(other.ticket(stranger, protocol.AskToWatch{Battle: battle}), protocol.Cue{Paused: new(true)})
	showing = awaitViewer[protocol.Showing](n, v)
	view = awaitViewer[*client.View](n, v)
	tanks := slices.DeleteFunc(slices.Clone(view.Objects), func(o client.Object) bool {
		return o.Seat() < 0 || o.Get("health.points") == 0
	})
	if _, private := describeView(view); showing.Team != protocol.AllSeeing || len(showing.Seats) > 0 ||
		len(tanks) != showing.Scene.Seats || private != "" {
		t.Errorf("a stranger is shown team %d and %d tanks, may take the seats %v, and learns %q",
			showing.Team, len(tanks), showing.Seats, private)
	}

	v = n.spectate(n.operatorTicket(battle, time.Minute), protocol.Cue{Seat: new(1), Tick: new(uint32(1 << 31))})
	view = awaitViewer[*client.View](n, v)
	if view.Tick != showing.Last || view.Battle.Team != 1 {
		t.Errorf("an operator is shown tick %d of team %d", view.Tick, view.Battle.Team)
	} else if _, private := describeView(view); private == "" {
		t.Error("an operator is not shown a seat's secrets")
	}
}

func TestASeatsSecretsAreShownOnlyForTheTicksInWhichItWasTheViewers(t *testing.T) {
	n, _ := startWithCheats(t)
	host := n.dial(client.Options{})
	late := n.dial(client.Options{})
	battle := n.play(host).ID
	n.readViews(host, func(v *client.View) bool { return v.Tick > 5 })
	seat := n.play(late).Seat
	joined := await[*client.View](n, late).Tick
	n.command(late, "win")
	await[protocol.Ended](n, late)

	v := n.spectate(n.ticket(late, protocol.AskToWatch{Battle: battle}),
		protocol.Cue{Seat: &seat, Speed: new(protocol.MaxSpeed)})
	for tick := uint32(0); tick < joined; {
		view := awaitViewer[*client.View](n, v)
		_, private := describeView(view)
		tick = view.Tick
		if tick <= 5 && private != "" || tick == joined && private == "" {
			t.Fatalf("at tick %d the secrets are %q, for a player who joined at %d", tick, private, joined)
		}
	}
}

func TestALiveBattleIsShownToTheFriendsOfOneSide(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	other := n.addWorker()
	zoe := n.dial(client.Options{Name: "Zoë"})
	rival := n.dial(client.Options{})
	fan := other.dial(client.Options{})
	ofZoe := protocol.AskToWatch{Player: zoe.Welcome().Player.ID}
	_, err := client.Do(n.ctx, fan, protocol.Befriend{Player: ofZoe.Player})
	testutil.Check(t, err)
	_, err = client.Do(n.ctx, fan, ofZoe)
	n.wantErrorCode(err, protocol.ErrorForbidden)
	n.makeFriends(fan, zoe)
	n.makeFriends(rival, zoe)
	_, err = client.Do(n.ctx, fan, ofZoe)
	n.wantErrorCode(err, protocol.ErrorNotFound)

	battle := n.createBattle("tanks", rival, zoe).ID
	_, err = client.Do(n.ctx, rival, ofZoe)
	n.wantErrorCode(err, protocol.ErrorForbidden)
	ticket := other.ticket(fan, ofZoe)
	_, err = client.Watch(n.ctx, other.URL, ticket, protocol.Cue{Team: new(0)}, client.Options{})
	n.wantErrorCode(err, protocol.ErrorForbidden)

	v := other.spectate(ticket, protocol.Cue{})
	if showing := awaitViewer[protocol.Showing](n, v); !showing.Live || showing.Team != 1 ||
		!slices.Equal(showing.Teams, []int{1}) {
		t.Fatalf("showing %+v", showing)
	}
	for range 10 {
		view := awaitViewer[*client.View](n, v)
		played := await[*client.View](n, zoe)
		for played.Tick != view.Tick {
			if played.Tick < view.Tick {
				played = await[*client.View](n, zoe)
			} else {
				view = awaitViewer[*client.View](n, v)
			}
		}
		shared, private := describeView(view)
		if want, _ := describeView(played); shared != want || private != "" {
			t.Fatalf("at tick %d the friend knows %s and %q, and the team %s", view.Tick, shared, private, want)
		}
	}
	for _, bad := range []protocol.Cue{
		{Team: new(0)}, {Team: new(protocol.AllSeeing)}, {Seat: new(1)}, {Paused: new(true)},
	} {
		testutil.Check(t, v.Cue(bad))
		_ = awaitViewer[protocol.Error](n, v)
	}

	operator := n.spectate(n.operatorTicket(battle, time.Minute), protocol.Cue{})
	awaitViewer[*client.View](n, operator)
	if showing, _ := n.cue(operator, protocol.Cue{Team: new(1)}); showing.Team != 1 || len(showing.Teams) != 2 {
		t.Errorf("an operator is shown %+v", showing)
	}
	n.endBattle(battle)
	for _, viewer := range []*client.Viewer{v, operator} {
		if ended := awaitViewer[protocol.Ended](n, viewer); ended.Battle != battle {
			t.Errorf("ended %+v", ended)
		}
	}
}

func TestAViewerWhoJoinsTheOtherSideIsSentAway(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	zoe := n.dial(client.Options{})
	spy := n.dial(client.Options{})
	n.makeFriends(zoe, spy)
	own := n.play(zoe)
	await[*client.View](n, zoe)
	ticket := n.ticket(spy, protocol.AskToWatch{Player: zoe.Welcome().Player.ID})
	v := n.spectate(ticket, protocol.Cue{})
	awaitViewer[*client.View](n, v)
	if theirs := n.play(spy); theirs.ID != own.ID || theirs.Team == own.Team {
		t.Fatalf("seated in team %d of %s", theirs.Team, theirs.ID)
	}
	n.wantViewerClosed(v, protocol.ErrorForbidden)

	// Dropping the connection does not give up the seat.
	testutil.Check(t, spy.Close())
	n.wantErrorCode(n.tryWatch(ticket), protocol.ErrorForbidden)
}

func TestViewersAreBoundedAndBadTicketsRefused(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{MaxViewers: 4})
	zoe := n.dial(client.Options{})
	other := n.dial(client.Options{})
	battle := n.createBattle("tanks", zoe).ID
	await[*client.View](n, zoe)
	n.endBattle(battle)
	await[protocol.Ended](n, zoe)

	for ask, code := range map[protocol.AskToWatch]string{
		{}:                         protocol.ErrorBadRequest,
		{Battle: "*"}:              protocol.ErrorBadRequest,
		{Battle: uuid.NewString()}: protocol.ErrorNotFound,
	} {
		_, err := client.Do(n.ctx, zoe, ask)
		n.wantErrorCode(err, code)
	}
	try := n.tryWatch
	for _, ticket := range []string{"", zoe.Welcome().Token, n.operatorTicket(battle, -time.Minute)} {
		n.wantErrorCode(try(ticket), protocol.ErrorBadToken)
	}

	zoes := n.ticket(zoe, protocol.AskToWatch{Battle: battle})
	others := n.ticket(other, protocol.AskToWatch{Battle: battle})
	first := n.spectate(zoes, protocol.Cue{})
	testutil.Check(t, errors.Join(try(zoes), try(zoes)))
	n.wantErrorCode(try(zoes), protocol.ErrorFull)
	testutil.Check(t, try(others))
	n.wantErrorCode(try(others), protocol.ErrorFull)
	testutil.Check(t, first.Close())
	n.until("a place is free again", func() bool { return try(others) == nil })
	testutil.Check(t, try(n.operatorTicket(battle, time.Minute)))
}

func TestAReplayLeavesOutWhatARevivalUndid(t *testing.T) {
	n, repair := startWithCheats(t)
	zoe := n.dial(client.Options{})
	battle := n.play(zoe).ID
	n.readViews(zoe, func(v *client.View) bool { return v.Tick > 170 }) // It is past its second checkpoint.
	n.command(zoe, "doom")
	n.awaitQuarantine(battle)
	repair()
	testutil.Check(t, lobby.Revive(n.ctx, n.bus, battle, 1))
	operator := n.spectate(n.operatorTicket(battle, time.Minute), protocol.Cue{})
	for awaitViewer[*client.View](n, operator).Tick < 10 {
	}
	n.endBattle(battle)

	recording, err := replay.FromLog(n.ctx, n.store, n.store.Rules.NewLoader(n.games), battle)
	testutil.Check(t, err)
	file, err := replay.Export(n.ctx, recording)
	testutil.Check(t, err)
	if ticks, witnessed := file.Ticks(); ticks < 10 || witnessed != ticks || len(file.ChapterStarts) != 2 {
		t.Errorf("%d of %d ticks run as they did, with the checkpoints %+v", witnessed, ticks, file.ChapterStarts)
	}
}

// tanksWithWind is tanks in a release with other physics, in which a wind pushes every vehicle.
func tanksWithWind(t *testing.T) []*sim.Rules {
	game := tanks.Game()
	game.Components = append(game.Components,
		sim.Define[struct{}, struct{}](sim.Definition{Name: "wind", Install: func(w *sim.World) {
			thrusts := sim.QueueOf[components.Thrust](w)
			w.On(sim.PhaseControl, func() {
				for _, object := range w.Inspect() {
					if _, drives := object.Fields["controls.driven"]; drives {
						thrusts.Post(components.Thrust{Body: object.ID, Velocity: space.Vec{X: space.Px}})
					}
				}
			})
		}}))
	return []*sim.Rules{loadRules(t, game)}
}

func TestALaterReleaseShowsAReplayByItsCheckpoints(t *testing.T) {
	t.Parallel()
	eastOf := func(view *client.View) float64 {
		return view.Objects[slices.IndexFunc(view.Objects, func(o client.Object) bool {
			return o.Seat() == 0 && o.Get("health.points") > 0
		})].Get("body.x")
	}
	data := t.TempDir()
	games, _ := tanksWithCheats(t)
	old := startNode(t, server.Config{Version: "1.0.0", Data: data, Games: games})
	zoe := old.dial(client.Options{})
	battle := old.createBattle("tanks", zoe).ID
	was := map[uint32]float64{}
	old.readViews(zoe, func(v *client.View) bool {
		was[v.Tick] = eastOf(v)
		return v.Tick > 170 // It is past its second checkpoint.
	})
	old.command(zoe, "win")
	await[protocol.Ended](old, zoe)
	testutil.Check(t, zoe.Close())
	old.Close()

	n := startNode(t, server.Config{Version: "2.0.0", Data: data, Games: tanksWithWind(t)})
	recording, err := replay.FromLog(n.ctx, n.store, n.ruleStore, battle)
	testutil.Check(t, err)
	second := recording.ChapterStarts[len(recording.ChapterStarts)-2]
	if second.Engine != "1.0.0" {
		t.Fatalf("the checkpoints are %+v", recording.ChapterStarts)
	}
	v := n.spectate(n.ticket(n.dial(client.Options{}), protocol.AskToWatch{Battle: battle}),
		protocol.Cue{Speed: new(protocol.MaxSpeed)})
	showing := awaitViewer[protocol.Showing](n, v)
	strayed := map[uint32]float64{}
	for tick := showing.First; tick <= showing.Last; tick++ {
		view := awaitViewer[*client.View](n, v)
		if view.Tick != tick {
			t.Fatalf("for tick %d came tick %d", tick, view.Tick)
		}
		if tick == 40 || tick == uint32(second.Tick)+1 {
			strayed[tick] = eastOf(view) - was[uint32(second.Tick)+1] // The player never moved.
		}
	}
	if before, after := strayed[40], strayed[uint32(second.Tick)+1]; before < 20 || after < 0 || after > 5 {
		t.Errorf(
			"the wind has moved the player by %v px at tick 40, and by %v px just after the checkpoint of tick %d",
			before, after, second.Tick)
	}
	if showing.Ending.Result.Winner != 0 {
		t.Errorf("the ending is %+v", showing.Ending)
	}
}

func TestAViewerGetsAllOfABattleThatPlayersGetInRegions(t *testing.T) {
	t.Parallel()
	n := startNode(t, server.Config{})
	c := n.dial(client.Options{})
	battle := wire.CreateBattle{
		ID:      uuid.Must(uuid.NewV7()).String(),
		Mode:    "benchmark",
		Seats:   144,
		Players: []string{c.Welcome().Player.ID},
	}
	testutil.Check(t, lobby.Create(n.ctx, n.bus, battle))
	if await[protocol.Battle](n, c).Scene.Map.Region == 0 {
		t.Fatal("the battle has no regions")
	}
	ticket := n.operatorTicket(battle.ID, time.Minute)
	live := map[uint32]string{}
	v := n.spectate(ticket, protocol.Cue{})
	first := uint32(math.MaxUint32)
	for range 10 {
		view := awaitViewer[*client.View](n, v)
		live[view.Tick], _ = describeView(view)
		first = min(first, view.Tick)
	}
	n.endBattle(battle.ID)
	awaitViewer[protocol.Ended](n, v)

	// A replay's views have never been cut into regions.
	v = n.spectate(ticket, protocol.Cue{Team: new(0), Tick: &first})
	for len(live) > 0 {
		view := awaitViewer[*client.View](n, v)
		if want, was := live[view.Tick]; was {
			if got, _ := describeView(view); got != want {
				t.Fatalf("at tick %d the replay has\n%s\nand the live battle had\n%s", view.Tick, got, want)
			}
		}
		delete(live, view.Tick)
	}
}
