package host_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/host"
	"github.com/fogline/fogline/protocol"
)

// panickyPlatform accepts tokens such as user:ann, and panics on a token with no colon.
type panickyPlatform struct{}

func (panickyPlatform) Method() protocol.Method { return protocol.Method{Name: "panicky"} }

func (panickyPlatform) Identify(_ context.Context, login protocol.Login) (host.Identity, error) {
	return host.Identity{Subject: strings.Split(login.Token, ":")[1]}, nil
}

func TestAPlatformsPanicFailsOnlyThatLogin(t *testing.T) {
	var log strings.Builder
	options := host.Options{Platforms: []host.Platform{panickyPlatform{}}}
	h := startHost(t, host.LocalOptions{Data: t.TempDir(), Log: &log, Options: options})
	bad := protocol.Login{Method: "panicky", Token: "ann"}
	_, signInErr := h.Dial(h.ctx, client.Options{Login: &bad})
	_, linkErr := client.Do(h.ctx, h.dial(client.Options{}), protocol.Link(bad))
	for _, err := range []error{signInErr, linkErr} {
		rejection, _ := errors.AsType[protocol.Error](err)
		if rejection.Code != protocol.ErrorUnavailable || strings.Contains(rejection.Message, "panic") {
			t.Errorf("the client was told %v", err)
		}
	}
	h.dial(client.Options{Login: &protocol.Login{Method: "panicky", Token: "user:ann"}})

	h.Close()
	if !strings.Contains(log.String(), "panickyPlatform.Identify") {
		t.Errorf("the log lacks the stack:\n%s", &log)
	}
}
