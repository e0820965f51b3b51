package server

import (
	"context"
	"encoding/json"
	"net"
	"slices"
	"testing"

	"github.com/google/uuid"
	"go.uber.org/goleak"

	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// A rig is a whole node on loopback, and the ways in which a test visits it.
type rig struct {
	*Server
	t     *testing.T
	ctx   context.Context
	games []*sim.Rules
}

func start(t *testing.T, config Config) *rig {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	testutil.Check(t, err)
	return startRig(t, listener, config)
}

func startRig(t *testing.T, listener net.Listener, config Config) *rig {
	t.Helper()
	config.Name = "test"
	config.NATSListen = "127.0.0.1:0"
	if config.Data == "" {
		config.Data = t.TempDir()
	}
	if config.Games == nil {
		config.Games = []*sim.Rules{load(t, tanks.Game())}
	}
	ctx := testutil.Context(t, testutil.Timeout)
	s, err := startOn(ctx, listener, config)
	testutil.Check(t, err)
	t.Cleanup(s.Close)
	return &rig{s, t, ctx, config.Games}
}

func load(t *testing.T, game sim.Game) *sim.Rules {
	t.Helper()
	rules, err := sim.Load(game, game.Files)
	testutil.Check(t, err)
	return rules
}

func (r *rig) dial(options client.Options) *client.Client {
	r.t.Helper()
	c, err := client.Dial(r.ctx, r.URL, options)
	testutil.Check(r.t, err)
	r.t.Cleanup(func() { c.Close() })
	return c
}

func await[T client.Update](r *rig, c *client.Client) T {
	r.t.Helper()
	update, err := client.Await[T](r.ctx, c)
	testutil.Check(r.t, err)
	return update
}

func (r *rig) play(c *client.Client) protocol.Battle {
	r.t.Helper()
	testutil.Check(r.t, c.Play("", ""))
	return await[protocol.Battle](r, c)
}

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

func (r *rig) end(battle string) {
	r.t.Helper()
	testutil.Check(r.t, lobby.End(r.ctx, r.bus, battle))
}

// follow reads views until done is content, and wants every tick, decoded.
func (r *rig) follow(c *client.Client, done func(*client.View) bool) {
	r.t.Helper()
	for last := uint32(0); ; {
		update, err := c.Next(r.ctx)
		testutil.Check(r.t, err)
		switch u := update.(type) {
		case *client.View:
			if last != 0 && (u.Tick != last+1 || u.Keyframe) {
				r.t.Fatalf("after tick %d came %d, keyframe %v", last, u.Tick, u.Keyframe)
			}
			last = u.Tick
			if done(u) {
				return
			}
		case client.Desync, protocol.Ended, protocol.Error:
			r.t.Fatalf("after tick %d came %+v", last, u)
		}
	}
}

// drive checks that the battle takes the client's input.
func (r *rig) drive(c *client.Client) {
	r.t.Helper()
	seq, err := c.SetControls(client.Controls{Keys: []string{"forward"}})
	testutil.Check(r.t, err)
	r.follow(c, func(v *client.View) bool { return v.Ack >= seq })
}

func (r *rig) census() *node.Census {
	r.t.Helper()
	all, err := node.Survey(r.ctx, r.bus, node.Detail{Actors: true})
	testutil.Check(r.t, err)
	return all[0]
}

// counter returns a number from an actor's account of itself.
func (r *rig) counter(kind, id, key string) int {
	r.t.Helper()
	inspection, err := node.Inspect(r.ctx, r.bus, node.ActorInfo{NodeID: r.census().Node.ID, Kind: kind, ID: id})
	testutil.Check(r.t, err)
	var state map[string]any
	testutil.Check(r.t, json.Unmarshal(inspection.State, &state))
	return int(state[key].(float64))
}

// until polls for what no message announces.
func (r *rig) until(what string, holds func() bool) {
	r.t.Helper()
	testutil.Until(r.ctx, r.t, what, holds)
}

// holdings is all that battles and players take up on a node.
type holdings struct{ actors, subscriptions, battles, lobbyBattles, seats int }

func (r *rig) holdings() holdings {
	c := r.census()
	return holdings{
		len(c.Actors), c.Node.Subscriptions, r.counter("node", "test", "battles"),
		r.counter("lobby", "lobby", "battles"), r.counter("lobby", "lobby", "seats_held"),
	}
}

func (r *rig) untilHolding(want holdings) {
	r.t.Helper()
	r.until("everything is freed", func() bool { return r.holdings() == want })
}

// worker adds a node to the cluster.
func (r *rig) worker(roles ...string) *rig {
	r.t.Helper()
	s, err := Start(r.ctx, Config{Name: "worker", Listen: "127.0.0.1:0", Join: []string{r.NATSURL}, Secret: r.Secret, Games: r.games, Roles: roles})
	testutil.Check(r.t, err)
	r.t.Cleanup(s.Close)
	return &rig{s, r.t, r.ctx, r.games}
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

func (r *rig) awaitRosterOf(c *client.Client, people int) {
	r.t.Helper()
	for len(await[protocol.Roster](r, c).Seats) != people {
		continue
	}
}
