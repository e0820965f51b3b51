package gateway

import (
	"context"
	"errors"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/gateway/admission"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/internal/services/router"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

func TestNewGuestsAreLimitedByTheAddressBehindAProxy(t *testing.T) {
	_, url := start(t, func(c *Config) {
		c.SignIn = auth.New(auth.Config{SignupsPerHour: 2}, c.Store, auth.Key("test"))
		proxies, _ := ratelimit.ParseProxies([]string{"127.0.0.1"})
		c.Admission = admission.New(admission.Config{Proxies: proxies})
	})
	sayHello := func(address, rest string) protocol.Message {
		p, _ := tryDial(t, url, http.Header{"X-Forwarded-For": {address}})
		return p.ask(`{"type":"hello","protocol":1` + rest + `}`)
	}
	var token string
	for i, address := range []string{"192.0.2.1", "192.0.2.1", "192.0.2.2", "", "", ""} {
		welcome, admitted := sayHello(address, "").(protocol.Welcome)
		token = welcome.Token
		if !admitted {
			t.Fatalf("guest %d was refused", i)
		}
	}
	rejection, _ := sayHello("192.0.2.1", "").(protocol.Error)
	if rejection.Code != protocol.ErrorRateLimited || rejection.RetryAfter < 1 {
		t.Errorf("a third guest got %+v", rejection)
	}
	if _, admitted := sayHello("192.0.2.1", `,"token":"`+token+`"`).(protocol.Welcome); !admitted {
		t.Error("a guest who returns was refused")
	}
}

// Storage is out for the sign-in, and back for the player's actor.
func TestATokenAdmitsWithoutStorageAndIsCheckedAfter(t *testing.T) {
	conn := brokertest.Start(t)()
	unreachable, err := persistence.Open(t.Context(), conn)
	if err != nil {
		t.Fatal(err)
	}
	conn.Close()
	var served atomic.Int32
	key := auth.Key("test")
	config, url := start(t, func(c *Config) {
		c.SignIn = auth.New(auth.Config{}, unreachable, key)
		router.Handle(c.Router, func(context.Context, player.Caller, protocol.Cancel) (protocol.Done, error) {
			served.Add(1)
			return protocol.Done{}, nil
		})
	})
	ask := func(access accounts.Access) error {
		id := uuid.NewString()
		setAccess := func(a *accounts.Account) error {
			a.Access = access
			return nil
		}
		ledger := config.Store.Accounts.Ledger(id)
		if _, err := ledger.Change(t.Context(), accounts.Operation{Key: "k"}, setAccess); err != nil {
			t.Fatal(err)
		}
		token := key.Transient(protocol.Player{ID: id, Name: "Ann"}).Token
		c, err := client.Dial(t.Context(), url, client.Options{Token: token})
		if err != nil {
			t.Fatal(err)
		}
		defer c.Close()
		if _, err := client.Do(t.Context(), c, protocol.Cancel{}); err == nil {
			return nil
		}
		// The request failed, so read on until the socket closes.
		for {
			if _, err := c.Next(t.Context()); err != nil {
				return err
			}
		}
	}
	if err := ask(accounts.Access{Ban: &accounts.Ban{Until: time.Now()}}); err != nil {
		t.Errorf("after the end of a ban: %v", err)
	}
	for code, access := range map[int]accounts.Access{
		protocol.CloseBanned:       {Ban: &accounts.Ban{}},
		protocol.CloseUnauthorized: {Generation: 1},
	} {
		if closed, _ := errors.AsType[*client.CloseError](ask(access)); closed == nil || closed.Code != code {
			t.Errorf("got %v, want the close code %d", closed, code)
		}
	}
	if served.Load() != 1 {
		t.Errorf("%d requests were served, and only one was admitted", served.Load())
	}
}
