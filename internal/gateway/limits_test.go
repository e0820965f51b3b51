package gateway

import (
	"context"
	"errors"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/rs/zerolog"

	"github.com/fogline/fogline/actors"
	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
	"github.com/fogline/fogline/internal/services/friends"
	"github.com/fogline/fogline/internal/services/lobby"
	"github.com/fogline/fogline/internal/services/names"
	"github.com/fogline/fogline/internal/services/router"
	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/protocol"
)

func TestAnOverloadedGatewayTakesAClientsWordOnlyWhileTheLobbyIsSilent(t *testing.T) {
	var overloaded, silent atomic.Bool
	_, url := start(t, func(c *Config) {
		c.Overloaded = overloaded.Load
		c.Seated = func(context.Context, string) (bool, error) {
			if silent.Load() {
				return false, errors.New("no answer")
			}
			return false, nil
		}
	})
	token := `,"token":"` + dial(t, url).ask(hello).(protocol.Welcome).Token + `"`
	battle := `,"battle":"` + uuid.NewString() + `"`
	overloaded.Store(true)
	for _, c := range []struct {
		silent, admitted bool
		rest             string
	}{
		{rest: token + battle},
		{silent: true, rest: token},
		{silent: true, rest: battle},
		{silent: true, rest: token + battle, admitted: true},
	} {
		silent.Store(c.silent)
		answer := dial(t, url).ask(`{"type":"hello","protocol":1` + c.rest + `}`)
		if _, admitted := answer.(protocol.Welcome); admitted != c.admitted {
			t.Errorf("%+v got %+v", c, answer)
		}
	}
}

func succeed[A protocol.Op[R], R any](context.Context, player.Caller, A) (result R, err error) {
	return result, nil
}

// The first connection spends the player's allowances on stub handlers. The later ones meet the real
// services, which shows that each of their requests is charged to the right limit.
func TestAPlayersAllowancesOutlastTheirConnections(t *testing.T) {
	config, stubURL := start(t, func(c *Config) {
		c.Limits.Joins = ratelimit.New("joins", 3, time.Hour)
		c.Limits.Invitations = ratelimit.New("invitations", 2, time.Hour)
		router.Handle(c.Router, succeed[protocol.Invite], c.Limits.SpendInvitation)
		router.Handle(c.Router, succeed[protocol.Befriend], c.Limits.SpendInvitation)
		router.Handle(c.Router, succeed[protocol.Enter], c.Limits.SpendJoin)
	})
	bus := actors.NewBus(brokertest.Start(t)(), zerolog.Nop())
	defer bus.Close()
	config.Router = router.New(context.WithCancel)
	lobby.Register(config.Router, bus, config.Store, config.Limits)
	friends.Register(t.Context(), config.Router, friends.Config{
		Bus: bus, Store: config.Store, Names: names.NewCache(config.Store),
		Directory: config.Directory, Limits: config.Limits,
	})
	server := httptest.NewServer(New(config))
	defer server.Close()
	request := func(p peer, op string) *protocol.Error {
		return p.ask(`{"type":"request","id":1,"op":"` + op + `"}`).(protocol.Reply).Error
	}

	first := dial(t, stubURL)
	helloAgain := `{"type":"hello","protocol":1,"token":"` + first.ask(hello).(protocol.Welcome).Token + `"}`
	if request(first, "invite") != nil || request(first, "befriend") != nil || request(first, "enter") != nil {
		t.Fatal("rejected within the allowance")
	}

	second := dial(t, server.URL)
	second.ask(helloAgain)
	for op, code := range map[string]string{
		"invite":   protocol.ErrorRateLimited,
		"befriend": protocol.ErrorRateLimited,
		"enter":    protocol.ErrorUnavailable,
		"queue":    protocol.ErrorUnavailable,
	} {
		if rejection := request(second, op); rejection == nil || rejection.Code != code {
			t.Errorf("%s got %v", op, rejection)
		}
	}
	rejection, _ := second.ask(`{"type":"play"}`).(protocol.Error)
	if !strings.Contains(rejection.Message, "too often") {
		t.Errorf("play got %+v", rejection)
	}

	third := dial(t, server.URL)
	third.send(helloAgain)
	third.wantClose(1013, "too often")
}
