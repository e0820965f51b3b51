package e2e

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/nats-io/nats.go"
	"github.com/prometheus/client_golang/prometheus"
	"go.uber.org/goleak"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/internal/operator/control"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/rulestore"
	"github.com/fogline/fogline/sim"
)

func TestMain(m *testing.M) {
	testutil.RaiseParallelism(6)
	goleak.VerifyTestMain(m)
}

// A testNode is a whole node on loopback, with the helpers that tests use to play on it and to look
// inside it.
type testNode struct {
	*server.Server
	t *testing.T
	// ctx limits the whole test, and is shared by the nodes that join this one.
	ctx context.Context
	// games are given to the nodes that join this one.
	games []*sim.Rules

	conn      *nats.Conn
	bus       *actors.Bus
	engine    *actors.Engine
	store     *persistence.Store
	ruleStore *rulestore.Loader
	registry  *prometheus.Registry
}

func newTestNode(ctx context.Context, t *testing.T, s *server.Server, games []*sim.Rules) *testNode {
	parts := s.Internals()
	return &testNode{
		Server:    s,
		t:         t,
		ctx:       ctx,
		games:     games,
		conn:      parts.Conn,
		bus:       parts.Bus,
		engine:    parts.Engine,
		store:     parts.Store,
		ruleStore: parts.Rules,
		registry:  parts.Metrics,
	}
}

// startNode starts a lone node on a free port, and stops it when the test ends. It hosts tanks
// unless config names other games.
func startNode(t *testing.T, config server.Config) *testNode {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	testutil.Check(t, err)
	return startOn(t, listener, config)
}

func startOn(t *testing.T, listener net.Listener, config server.Config) *testNode {
	t.Helper()
	config.Name = "test"
	config.NATSListen = "127.0.0.1:0"
	if config.Data == "" {
		config.Data = t.TempDir()
	}
	if config.Games == nil {
		config.Games = []*sim.Rules{loadRules(t, tanks.Game())}
	}
	ctx := testutil.Context(t, testutil.Timeout)
	s, err := server.StartOn(ctx, listener, config)
	testutil.Check(t, err)
	t.Cleanup(s.Close)
	return newTestNode(ctx, t, s, config.Games)
}

func (n *testNode) census() *wire.NodeReport {
	n.t.Helper()
	all, err := control.Survey(n.ctx, n.bus, wire.NodeQuery{Actors: true})
	testutil.Check(n.t, err)
	return all[0]
}

// actorCounter returns a number from the state that an actor shows to an operator.
func (n *testNode) actorCounter(kind, id, key string) int {
	n.t.Helper()
	inspection, err := control.Inspect(n.ctx, n.bus, wire.ActorInfo{NodeID: n.census().Node.ID, Kind: kind, ID: id})
	testutil.Check(n.t, err)
	var state map[string]any
	testutil.Check(n.t, json.Unmarshal(inspection.State, &state))
	return int(state[key].(float64))
}

// until polls for a condition that no message announces.
func (n *testNode) until(what string, holds func() bool) {
	n.t.Helper()
	testutil.Until(n.ctx, n.t, what, holds)
}

// resourceUsage counts everything that battles and players take up on a node.
type resourceUsage struct{ actors, subscriptions, battles, lobbyBattles, seats int }

func (n *testNode) usage() resourceUsage {
	c := n.census()
	return resourceUsage{
		actors:        len(c.Actors),
		subscriptions: c.Node.Subscriptions,
		battles:       n.actorCounter("node", "test", "battles"),
		lobbyBattles:  n.actorCounter("lobby", "lobby", "battles"),
		seats:         n.actorCounter("lobby", "lobby", "seats_held"),
	}
}

func (n *testNode) untilUsageIs(want resourceUsage) {
	n.t.Helper()
	n.until("everything is freed", func() bool { return n.usage() == want })
}

// addWorker starts a second node that joins this one. With no roles it has them all.
func (n *testNode) addWorker(roles ...string) *testNode {
	n.t.Helper()
	s, err := server.Start(n.ctx, server.Config{
		Name:   "worker",
		Listen: "127.0.0.1:0",
		Join:   []string{n.NATSURL},
		Secret: n.Secret,
		Games:  n.games,
		Roles:  roles,
	})
	testutil.Check(n.t, err)
	n.t.Cleanup(s.Close)
	return newTestNode(n.ctx, n.t, s, n.games)
}

func (n *testNode) hasLobby() bool { return n.census().Node.HasLobby }

// killLobby stops the lobby without warning. The node then starts a new one from the log.
func (n *testNode) killLobby() {
	for _, pid := range n.engine.Actors() {
		if pid.Kind() == "lobby" {
			pid.Poison()
			<-pid.Done()
		}
	}
}

func (n *testNode) untilOnline(players int) {
	n.t.Helper()
	n.until("a player has gone", func() bool { return n.engine.Count("player") == players })
}

func (n *testNode) untilNoSeatIsHeld() {
	n.t.Helper()
	n.until("no seat is held", func() bool {
		return n.hasLobby() && n.actorCounter("lobby", "lobby", "seats_held") == 0
	})
}

func (n *testNode) operatorService() *operator.Service {
	return operator.New(operator.Config{Store: n.store, Bus: n.bus}, operator.Admin("test"))
}

// get returns the status and the body of a page.
func (n *testNode) get(url string) (status int, body string) {
	n.t.Helper()
	request, err := http.NewRequestWithContext(n.ctx, http.MethodGet, url, nil)
	testutil.Check(n.t, err)
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	testutil.Check(n.t, err)
	text, err := io.ReadAll(response.Body)
	testutil.Check(n.t, errors.Join(err, response.Body.Close()))
	return response.StatusCode, string(text)
}

// wantMetric checks that some line of the node's metrics starts with the text.
func (n *testNode) wantMetric(line string) {
	n.t.Helper()
	if _, metrics := n.get(n.MetricsURL); !strings.Contains(metrics, "\n"+line) {
		n.t.Errorf("the metrics lack %s", line)
	}
}

func (n *testNode) untilReadyzIs(want int) {
	n.t.Helper()
	n.until("/readyz answers "+http.StatusText(want), func() bool {
		status, _ := n.get(n.URL + "/readyz")
		return status == want
	})
}
