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
	"github.com/fogline/fogline/actors/node"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/operator"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/sim"
)

func TestMain(m *testing.M) {
	testutil.RaiseParallelism(4)
	goleak.VerifyTestMain(m)
}

// A rig is a whole node on loopback, with the helpers that tests use to play on it and to look
// inside it.
type rig struct {
	*server.Server
	t *testing.T
	// ctx limits the whole test, and is shared by the nodes that join this one.
	ctx context.Context
	// games are given to the nodes that join this one.
	games []*sim.Rules

	conn     *nats.Conn
	bus      *actors.Bus
	engine   *actors.Engine
	store    *persistence.Store
	library  *persistence.Library
	registry *prometheus.Registry
}

func newRig(ctx context.Context, t *testing.T, s *server.Server, games []*sim.Rules) *rig {
	parts := s.Internals()
	return &rig{
		Server:   s,
		t:        t,
		ctx:      ctx,
		games:    games,
		conn:     parts.Conn,
		bus:      parts.Bus,
		engine:   parts.Engine,
		store:    parts.Store,
		library:  parts.Rules,
		registry: parts.Metrics,
	}
}

func start(t *testing.T, config server.Config) *rig {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	testutil.Check(t, err)
	return startRig(t, listener, config)
}

func startRig(t *testing.T, listener net.Listener, config server.Config) *rig {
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
	s, err := server.StartOn(ctx, listener, config)
	testutil.Check(t, err)
	t.Cleanup(s.Close)
	return newRig(ctx, t, s, config.Games)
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
	s, err := server.Start(r.ctx, server.Config{Name: "worker", Listen: "127.0.0.1:0", Join: []string{r.NATSURL}, Secret: r.Secret, Games: r.games, Roles: roles})
	testutil.Check(r.t, err)
	r.t.Cleanup(s.Close)
	return newRig(r.ctx, r.t, s, r.games)
}

func (r *rig) hasLobby() bool { return r.census().Node.HasLobby }

// loseLobby stops the lobby with no farewell. Its node starts another from the log.
func (r *rig) loseLobby() {
	for _, pid := range r.engine.Actors() {
		if pid.Kind() == "lobby" {
			pid.Poison()
			<-pid.Done()
		}
	}
}

func (r *rig) untilOnline(players int) {
	r.t.Helper()
	r.until("a player has gone", func() bool { return r.engine.Count("player") == players })
}

func (r *rig) untilNoSeatIsHeld() {
	r.t.Helper()
	r.until("no seat is held", func() bool { return r.hasLobby() && r.counter("lobby", "lobby", "seats_held") == 0 })
}

func (r *rig) office() operator.Office {
	return operator.Office{Store: r.store, Bus: r.bus, By: "test"}
}

func (r *rig) page(url string) (status int, body string) {
	r.t.Helper()
	request, err := http.NewRequestWithContext(r.ctx, http.MethodGet, url, nil)
	testutil.Check(r.t, err)
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	testutil.Check(r.t, err)
	text, err := io.ReadAll(response.Body)
	testutil.Check(r.t, errors.Join(err, response.Body.Close()))
	return response.StatusCode, string(text)
}

// wantMetric checks that some line of the node's metrics starts with the text.
func (r *rig) wantMetric(line string) {
	r.t.Helper()
	if _, metrics := r.page(r.MetricsURL); !strings.Contains(metrics, "\n"+line) {
		r.t.Errorf("the metrics lack %s", line)
	}
}

func (r *rig) untilReadyzIs(want int) {
	r.t.Helper()
	r.until("/readyz answers "+http.StatusText(want), func() bool {
		status, _ := r.page(r.URL + "/readyz")
		return status == want
	})
}
