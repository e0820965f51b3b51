package load_test

import (
	"bytes"
	"context"
	"encoding/json"
	"net"
	"regexp"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/lobby"
	"github.com/fogline/fogline/actors/wire"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/internal/cli"
	"github.com/fogline/fogline/internal/operator/control"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/server/broker"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/sim"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// A rig is a real server, and the command line pointed at it.
type rig struct {
	*testing.T
	server *server.Server
	bus    *actors.Bus
	// ctx only turns a hang into a failure.
	ctx context.Context
	// onProgress sees each line that the command writes to stderr.
	onProgress     func(line string)
	stdout, stderr bytes.Buffer
}

func start(t *testing.T) *rig { return startFor(t, 0) }

func startFor(t *testing.T, maxPlayers int) *rig {
	ctx := testutil.Context(t, time.Minute)
	r := &rig{T: t, ctx: ctx, onProgress: func(string) {}}
	rules, err := sim.Load(tanks.Game(), tanks.Game().Files)
	testutil.Check(r, err)
	config := server.Config{
		Name: "test", Data: t.TempDir(), Listen: "127.0.0.1:0", NATSListen: "127.0.0.1:0", Games: []*sim.Rules{rules},
	}
	config.MaxPlayers = maxPlayers
	r.server, err = server.Start(ctx, config)
	testutil.Check(r, err)
	t.Cleanup(r.server.Close)
	conn, err := broker.Dial(r.server.NATSURL, r.server.Secret)
	testutil.Check(r, err)
	r.bus = actors.NewBus(conn, config.Log)
	t.Cleanup(r.bus.Close)

	t.Setenv("FOGLINE_URL", r.server.URL)
	t.Setenv("FOGLINE_NATS", r.server.NATSURL)
	t.Setenv("FOGLINE_SECRET", r.server.Secret)
	return r
}

func (r *rig) Write(line []byte) (int, error) {
	r.onProgress(string(line))
	return r.stderr.Write(line)
}

func (r *rig) load(ctx context.Context, args string) (exitCode int) {
	r.stdout.Reset()
	r.stderr.Reset()
	return cli.Run(ctx, []sim.Game{tanks.Game()}, strings.Fields("load "+args), &r.stdout, r)
}

func (r *rig) expectFailure(ctx context.Context, args, want string) {
	r.Helper()
	code := r.load(ctx, args)
	lines := strings.Split(strings.TrimSpace(r.stderr.String()), "\n")
	if code == 0 || !strings.Contains(lines[len(lines)-1], want) {
		r.Errorf("load %s: exit code %d, want a failure with %q in its last line:\n%s", args, code, want, &r.stderr)
	}
}

func (r *rig) battles() []wire.BattleInfo {
	census, err := control.Survey(r.ctx, r.bus, wire.NodeQuery{})
	testutil.Check(r, err)
	return census[0].Battles
}

// expectNoBattles gives the node less time to forget the battles than it takes
// an empty one to end by itself.
func (r *rig) expectNoBattles() {
	r.Helper()
	for began := time.Now(); len(r.battles()) > 0; {
		if time.Since(began) > server.DefaultSeatHold/3 {
			r.Fatalf("battles are left behind: %+v", r.battles())
		}
	}
}

func (r *rig) expectNoAccounts() {
	r.Helper()
	var streams bytes.Buffer
	cli.Run(r.ctx, []sim.Game{tanks.Game()}, []string{"admin", "storage"}, &streams, &streams)
	if !regexp.MustCompile(`FOGLINE_ACCOUNTS +0 B +0 `).Match(streams.Bytes()) {
		r.Errorf("something is stored about the players:\n%s", &streams)
	}
}

// whenMeasuring runs act once all players are in.
func (r *rig) whenMeasuring(act func()) {
	r.onProgress = func(line string) {
		if strings.Contains(line, "all are in") {
			act()
		}
	}
}

func TestPlayersPlayAndLeaveNothingBehind(t *testing.T) {
	r := start(t)
	var during []wire.BattleInfo
	r.whenMeasuring(func() { during = r.battles() })
	if code := r.load(r.ctx, "--players 10 --battle-size 4 --duration 1500ms --json"); code != 0 {
		t.Fatalf("exit code %d:\n%s", code, &r.stderr)
	}
	r.expectNoBattles()
	r.expectNoAccounts()

	connected := 0
	for _, battle := range during {
		connected += battle.Players
		if battle.Mode != "benchmark" || battle.Seats != 4 {
			t.Errorf("got %+v, want a benchmark battle of 4", battle)
		}
	}
	if len(during) != 3 || connected != 10 {
		t.Errorf("the server had %d players in %d battles, want 10 in 3", connected, len(during))
	}

	var report map[string]float64
	testutil.Check(r, json.Unmarshal(r.stdout.Bytes(), &report))
	const keys = "players decoding ack_p50_ms frames_per_s inputs_per_s gap_max_ms bytes_per_player_s"
	for _, key := range strings.Fields(keys) {
		if report[key] <= 0 {
			t.Errorf("%s is missing or zero in %v", key, report)
		}
	}
	for _, key := range strings.Fields("gap_p50_ms gap_p99_ms") {
		if value, found := report[key]; !found || value > report["gap_max_ms"] {
			t.Errorf("%s is missing or above the longest gap in %v", key, report)
		}
	}
	for _, key := range strings.Fields("disconnects max_rewind_ticks decode_errors") {
		if value, found := report[key]; !found || value != 0 {
			t.Errorf("%s is missing or not zero in %v", key, report)
		}
	}
}

func TestAnInterruptedRunReportsAndEndsItsBattles(t *testing.T) {
	r := start(t)
	ctx, interrupt := context.WithCancel(r.ctx)
	r.whenMeasuring(interrupt)
	r.expectFailure(ctx, "--players 4 --battle-size 2 --duration 1h", "interrupted")
	r.expectNoBattles()
	if !strings.Contains(r.stdout.String(), "decode errors") {
		t.Errorf("no report in %q", &r.stdout)
	}
}

func TestABattleThatEndsEarlyFailsTheRun(t *testing.T) {
	r := start(t)
	r.whenMeasuring(func() { testutil.Check(r, lobby.End(r.ctx, r.bus, r.battles()[0].ID)) })
	r.expectFailure(r.ctx, "--players 4 --battle-size 2 --duration 1h", "ended before the run did: stopped")
	r.expectNoBattles()
}

func TestBadArgumentsSayWhatIsWrong(t *testing.T) {
	r := start(t)
	deaf := hangingUp(t)
	for args, want := range map[string]string{
		"--players 0":           "--players must be",
		"--players 99999999":    "--players must be",
		"--battle-size 0":       "--battle-size must be",
		"--battle-size 9999999": "seats",
		"--decode-every 0":      "--decode-every must be",
		"--duration 0s":         "--duration must be",
		"--game chess":          `no game "chess"`,
		"--mode chess":          `no mode "chess"`,
		"--secret wrong":        "refused the cluster secret",
		"--nats " + deaf:        "--nats",
		"--url " + deaf:         "--url",
	} {
		r.expectFailure(r.ctx, args, want)
		if r.stdout.Len() > 0 {
			t.Errorf("load %s printed %q", args, &r.stdout)
		}
	}
	r.expectNoBattles()
}

// hangingUp returns the address of a server that answers nobody. Unlike a
// closed port, it cannot pass to another program during the test.
func hangingUp(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			_ = conn.Close()
		}
	}()
	return listener.Addr().String()
}

func TestAFullServerIsNotTakenForAMissingOne(t *testing.T) {
	r := startFor(t, 1)
	r.expectFailure(r.ctx, "--players 2 --battle-size 2", "raise its --max-players")
}
