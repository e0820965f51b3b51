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

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/internal/gateway/ratelimit"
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
	}{{false, false, token + battle}, {true, false, token}, {true, false, battle}, {true, true, token + battle}} {
		silent.Store(c.silent)
		answer := dial(t, url).ask(`{"type":"hello","protocol":1` + c.rest + `}`)
		if _, admitted := answer.(protocol.Welcome); admitted != c.admitted {
			t.Errorf("%+v got %+v", c, answer)
		}
	}
}

func TestAPlayersAllowancesOutlastTheirConnections(t *testing.T) {
	config, _ := start(t, func(c *Config) {
		c.Desk = player.Desk{}
		player.Handle(c.Desk, func(context.Context, player.Visitor, protocol.Invite) (protocol.Done, error) {
			return protocol.Done{}, nil
		})
		player.Handle(c.Desk, func(context.Context, player.Visitor, protocol.Befriend) (protocol.Friends, error) {
			return protocol.Friends{}, nil
		})
		player.Handle(c.Desk, func(context.Context, player.Visitor, protocol.Enter) (protocol.Done, error) {
			return protocol.Done{}, nil
		})
	})
	server := httptest.NewServer(newHandler(config, limits{arrivals: ratelimit.New("", 3, time.Hour), approaches: ratelimit.New("approaches", 2, time.Hour)}))
	defer server.Close()
	request := func(p peer, op string) *protocol.Error {
		return p.ask(`{"type":"request","id":1,"op":"` + op + `"}`).(protocol.Reply).Error
	}
	first := dial(t, server.URL)
	again := `{"type":"hello","protocol":1,"token":"` + first.ask(hello).(protocol.Welcome).Token + `"}`
	if request(first, "invite") != nil || request(first, "befriend") != nil || request(first, "enter") != nil {
		t.Fatal("refused within the allowance")
	}
	second := dial(t, server.URL)
	second.ask(again)
	for op, code := range map[string]string{"invite": protocol.ErrorRateLimited, "befriend": protocol.ErrorRateLimited, "enter": protocol.ErrorUnavailable} {
		if refusal := request(second, op); refusal == nil || refusal.Code != code {
			t.Errorf("%s got %v", op, refusal)
		}
	}
	if refusal, _ := second.ask(`{"type":"play"}`).(protocol.Error); !strings.Contains(refusal.Message, "too often") {
		t.Errorf("play got %+v", refusal)
	}
	third := dial(t, server.URL)
	third.send(again)
	third.wantClose(1013, "too often")
}
