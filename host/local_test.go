package host_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/fstest"

	"go.uber.org/goleak"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/games/tanks"
	"github.com/fogline/fogline/host"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
	"github.com/fogline/fogline/sim"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// A testHost is a local host of tanks that is closed when its test ends.
type testHost struct {
	*host.Local
	t   *testing.T
	ctx context.Context
}

func startHost(t *testing.T, options host.LocalOptions) testHost {
	t.Helper()
	startCtx, cancel := context.WithTimeout(t.Context(), 2*testutil.Timeout)
	defer cancel() // This also checks that the host outlives the context that started it.
	local, err := host.StartLocal(startCtx, options, tanks.Game())
	testutil.Check(t, err)
	t.Cleanup(local.Close)
	ctx := testutil.Context(t, 2*testutil.Timeout)
	return testHost{Local: local, t: t, ctx: ctx}
}

func (h testHost) dial(options client.Options) *client.Client {
	h.t.Helper()
	c, err := h.Dial(h.ctx, options)
	testutil.Check(h.t, err)
	return c
}

func await[T client.Update](h testHost, c *client.Client) T {
	h.t.Helper()
	update, err := client.Await[T](h.ctx, c)
	testutil.Check(h.t, err)
	return update
}

// play joins a battle and waits until it has acknowledged an input. It returns the battle's id and tick.
func (h testHost) play(c *client.Client) (string, uint32) {
	h.t.Helper()
	testutil.Check(h.t, c.Play("", ""))
	battle := await[protocol.Battle](h, c)
	seq, err := c.SetControls(client.Controls{Keys: []string{"forward"}})
	testutil.Check(h.t, err)
	for {
		view := await[*client.View](h, c)
		if view.Ack >= seq && view.Tick > 20 {
			return battle.ID, view.Tick
		}
	}
}

func TestAccountsAndBattlesSurviveARestart(t *testing.T) {
	options := host.LocalOptions{Data: t.TempDir()}
	h := startHost(t, options)
	c := h.dial(client.Options{Name: "Ann"})
	receipt, err := client.Do(h.ctx, c, protocol.ClaimGrant{})
	testutil.Check(t, err)
	battle, tick := h.play(c)
	shared, _ := h.play(h.dial(client.Options{}))
	if shared != battle {
		t.Errorf("two players are in %s and %s", battle, shared)
	}
	_, err = host.StartLocal(h.ctx, options, tanks.Game())
	if err == nil || !strings.Contains(err.Error(), "is using it") {
		t.Errorf("a second host in the folder: %v", err)
	}

	h.Close()
	if _, err := client.Await[protocol.Ended](h.ctx, c); !errors.Is(err, client.ErrClosed) {
		t.Errorf("the client of a closed host: %v", err)
	}
	if _, err := h.Dial(h.ctx, client.Options{}); err == nil || !strings.Contains(err.Error(), "the host is closed") {
		t.Errorf("dialling a closed host: %v", err)
	}

	h = startHost(t, options)
	c = h.dial(client.Options{RefreshToken: c.Welcome().RefreshToken})
	again := await[protocol.Battle](h, c)
	view := await[*client.View](h, c)
	if again.ID != battle || view.Tick < tick {
		t.Errorf("left %s at tick %d, and came back to %s at %d", battle, tick, again.ID, view.Tick)
	}
	ledger, err := client.Do(h.ctx, c, protocol.ListLedger{})
	testutil.Check(t, err)
	if len(ledger.Lines) != 1 || ledger.Lines[0].Balance != receipt.Balance {
		t.Errorf("was granted %+v, and the ledger is %+v", receipt, ledger)
	}
}

// console is a platform that knows one user.
type console struct{}

func (console) Method() protocol.Method { return protocol.Method{Name: "console", Title: "Console"} }

func (console) Identify(_ context.Context, login protocol.Login) (host.Identity, error) {
	if login.Token != "ticket" {
		return host.Identity{}, protocol.Error{Code: protocol.ErrorBadLogin, Message: "that is no ticket"}
	}
	return host.Identity{Subject: "1", Name: "Ann"}, nil
}

func TestLoginsAndReplacedConnectionsWorkAsOverASocket(t *testing.T) {
	options := host.Options{Platforms: []host.Platform{console{}}}
	h := startHost(t, host.LocalOptions{Data: t.TempDir(), Options: options})
	_, err := h.Dial(h.ctx, client.Options{Login: &protocol.Login{Method: "console", Token: "stub"}})
	if rejection, _ := errors.AsType[protocol.Error](err); rejection.Code != protocol.ErrorBadLogin {
		t.Errorf("a bad login gives %v", err)
	}
	login := client.Options{Login: &protocol.Login{Method: "console", Token: "ticket"}}
	first := h.dial(login)
	await[protocol.Profile](h, first)
	second := h.dial(login)
	if second.Welcome().Player != first.Welcome().Player || first.Welcome().Player.Name != "Ann" {
		t.Errorf("one login gave %+v and %+v", first.Welcome().Player, second.Welcome().Player)
	}
	_, err = client.Await[protocol.Ended](h.ctx, first)
	if closed, ok := errors.AsType[*client.CloseError](err); !ok || closed.Code != protocol.CloseReplaced {
		t.Errorf("the older connection ends with %v", err)
	}
}

func TestStartLocalRejectsBadOptionsAndGames(t *testing.T) {
	broken := sim.Game{Name: "broken", Files: fstest.MapFS{"game.yaml": {Data: []byte("colour: blue")}}}
	for want, input := range map[string]struct {
		data  string
		games []sim.Game
	}{
		"set LocalOptions.Data": {"", []sim.Game{tanks.Game()}},
		"no game":               {t.TempDir(), nil},
		"two games named":       {t.TempDir(), []sim.Game{tanks.Game(), tanks.Game()}},
		"game.yaml:1:":          {t.TempDir(), []sim.Game{broken}},
	} {
		_, err := host.StartLocal(t.Context(), host.LocalOptions{Data: input.data}, input.games...)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// The version matters because the host also writes it into its battles' logs.
func TestALocalHostNamesItsVersion(t *testing.T) {
	h := startHost(t, host.LocalOptions{Data: t.TempDir()})
	if h.dial(client.Options{}).Welcome().Version == "" {
		t.Error("the welcome has no version")
	}
}
