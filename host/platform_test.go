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

// careless takes tokens such as user:ann, and panics at any without a colon.
type careless struct{}

func (careless) Method() protocol.Method { return protocol.Method{Name: "careless"} }

func (careless) Identify(_ context.Context, login protocol.Login) (host.Identity, error) {
	return host.Identity{Subject: strings.Split(login.Token, ":")[1]}, nil
}

func TestAPlatformsPanicFailsOnlyThatLogin(t *testing.T) {
	var log strings.Builder
	r := start(t, host.LocalOptions{Data: t.TempDir(), Log: &log, Options: host.Options{Platforms: []host.Platform{careless{}}}})
	bad := protocol.Login{Method: "careless", Token: "ann"}
	_, signingIn := r.Dial(r.ctx, client.Options{Login: &bad})
	_, linking := client.Do(r.ctx, r.dial(client.Options{}), protocol.Link(bad))
	for _, err := range []error{signingIn, linking} {
		if refusal, _ := errors.AsType[protocol.Error](err); refusal.Code != protocol.ErrorUnavailable || strings.Contains(refusal.Message, "panic") {
			t.Errorf("the client was told %v", err)
		}
	}
	r.dial(client.Options{Login: &protocol.Login{Method: "careless", Token: "user:ann"}})

	r.Close()
	if !strings.Contains(log.String(), "careless.Identify") {
		t.Errorf("the log lacks the stack:\n%s", &log)
	}
}
