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

type rig struct {
	*host.Local
	t   *testing.T
	ctx context.Context
}

func start(t *testing.T, options host.LocalOptions) rig {
	t.Helper()
	starting, started := context.WithTimeout(t.Context(), 2*testutil.Timeout)
	defer started() // The host must outlive it.
	local, err := host.StartLocal(starting, options, tanks.Game())
	testutil.Check(t, err)
	t.Cleanup(local.Close)
	ctx := testutil.Context(t, 2*testutil.Timeout)
	return rig{local, t, ctx}
}

func (r rig) dial(options client.Options) *client.Client {
	r.t.Helper()
	c, err := r.Dial(r.ctx, options)
	testutil.Check(r.t, err)
	return c
}

func await[T client.Update](r rig, c *client.Client) T {
	r.t.Helper()
	update, err := client.Await[T](r.ctx, c)
	testutil.Check(r.t, err)
	return update
}

// play returns the battle and its tick, once it has taken the player's input.
func (r rig) play(c *client.Client) (string, uint32) {
	r.t.Helper()
	testutil.Check(r.t, c.Play("", ""))
	battle := await[protocol.Battle](r, c)
	seq, err := c.SetControls(client.Controls{Keys: []string{"forward"}})
	testutil.Check(r.t, err)
	for {
		if view := await[*client.View](r, c); view.Ack >= seq && view.Tick > 20 {
			return battle.ID, view.Tick
		}
	}
}

func TestAPlayerFindsAccountAndBattleAgainInTheFolder(t *testing.T) {
	options := host.LocalOptions{Data: t.TempDir()}
	r := start(t, options)
	c := r.dial(client.Options{Name: "Ann"})
	receipt, err := client.Do(r.ctx, c, protocol.ClaimGrant{})
	testutil.Check(t, err)
	battle, tick := r.play(c)
	if shared, _ := r.play(r.dial(client.Options{})); shared != battle {
		t.Errorf("two players are in %s and %s", battle, shared)
	}
	if _, err := host.StartLocal(r.ctx, options, tanks.Game()); err == nil || !strings.Contains(err.Error(), "is using it") {
		t.Errorf("a second host in the folder: %v", err)
	}

	r.Close()
	if _, err := client.Await[protocol.Ended](r.ctx, c); !errors.Is(err, client.ErrClosed) {
		t.Errorf("the client of a closed host: %v", err)
	}
	if _, err := r.Dial(r.ctx, client.Options{}); err == nil || !strings.Contains(err.Error(), "the host is closed") {
		t.Errorf("dialling a closed host: %v", err)
	}

	r = start(t, options)
	c = r.dial(client.Options{RefreshToken: c.Welcome().RefreshToken})
	if again, view := await[protocol.Battle](r, c), await[*client.View](r, c); again.ID != battle || view.Tick < tick {
		t.Errorf("left %s at tick %d, and came back to %s at %d", battle, tick, again.ID, view.Tick)
	}
	ledger, err := client.Do(r.ctx, c, protocol.ListLedger{})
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

func TestSigningInAndBeingSentAwayAreAsOverASocket(t *testing.T) {
	r := start(t, host.LocalOptions{Data: t.TempDir(), Options: host.Options{Platforms: []host.Platform{console{}}}})
	_, err := r.Dial(r.ctx, client.Options{Login: &protocol.Login{Method: "console", Token: "stub"}})
	if refusal, _ := errors.AsType[protocol.Error](err); refusal.Code != protocol.ErrorBadLogin {
		t.Errorf("a bad login gives %v", err)
	}
	login := client.Options{Login: &protocol.Login{Method: "console", Token: "ticket"}}
	first := r.dial(login)
	await[protocol.Profile](r, first)
	if second := r.dial(login); second.Welcome().Player != first.Welcome().Player || first.Welcome().Player.Name != "Ann" {
		t.Errorf("one login gave %+v and %+v", first.Welcome().Player, second.Welcome().Player)
	}
	_, err = client.Await[protocol.Ended](r.ctx, first)
	if closed, ok := errors.AsType[*client.CloseError](err); !ok || closed.Code != protocol.CloseReplaced {
		t.Errorf("the older connection ends with %v", err)
	}
}

func TestRefusesWhatCannotBeHosted(t *testing.T) {
	broken := sim.Game{Name: "broken", Files: fstest.MapFS{"game.yaml": {Data: []byte("colour: blue")}}}
	for want, start := range map[string]struct {
		data  string
		games []sim.Game
	}{
		"set LocalOptions.Data": {"", []sim.Game{tanks.Game()}},
		"no game":               {t.TempDir(), nil},
		"two games named":       {t.TempDir(), []sim.Game{tanks.Game(), tanks.Game()}},
		"game.yaml:1:":          {t.TempDir(), []sim.Game{broken}},
	} {
		if _, err := host.StartLocal(t.Context(), host.LocalOptions{Data: start.data}, start.games...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// The same name is what its battles' logs are stamped with.
func TestALocalHostNamesItsVersion(t *testing.T) {
	r := start(t, host.LocalOptions{Data: t.TempDir()})
	if r.dial(client.Options{}).Welcome().Version == "" {
		t.Error("the welcome has no version")
	}
}
