package compat

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"github.com/coreos/go-oidc/v3/oidc/oidctest"
	"github.com/golang-jwt/jwt/v5"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

const (
	studioSecret = "a secret that only these samples have"
	audience     = "fogline"
	// issuer is part of a stored login, so it cannot have a port that changes. No request for it leaves the process.
	issuer = "https://id.invalid"
)

var providerKey = ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))

// fakeProvider is an OpenID Connect provider at the issuer's URL. It passes other requests on.
type fakeProvider struct{ http.RoundTripper }

func (p fakeProvider) RoundTrip(r *http.Request) (*http.Response, error) {
	if "https://"+r.URL.Host != issuer {
		return p.RoundTripper.RoundTrip(r)
	}
	s := oidctest.Server{
		Algorithms: []string{oidc.EdDSA},
		PublicKeys: []oidctest.PublicKey{{PublicKey: providerKey.Public(), Algorithm: oidc.EdDSA}},
	}
	s.SetIssuer(issuer)
	answer := httptest.NewRecorder()
	s.ServeHTTP(answer, r)
	return answer.Result(), nil
}

func TestMain(m *testing.M) {
	http.DefaultTransport = fakeProvider{http.DefaultTransport}
	testutil.RaiseParallelism(3)
	m.Run()
}

// consolePlatform is a studio's own platform, whose tickets are its users' ids.
type consolePlatform struct{}

func (consolePlatform) Method() protocol.Method {
	return protocol.Method{Name: "console", Title: "Console"}
}

func (consolePlatform) Identify(_ context.Context, login protocol.Login) (auth.Identity, error) {
	return auth.Identity{Subject: login.Token}, nil
}

// A person has an account in the samples.
type person struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Logins have the password, or the platform's id for the person, by method.
	Logins       map[string]string `json:"logins,omitempty"`
	RefreshToken string            `json:"refresh_token"`
	// Refused is the error code that signing in must give, if any.
	Refused string `json:"refused,omitempty"`
	// Standing is what they were waiting for when the server stopped.
	Standing *protocol.Standing `json:"standing,omitempty"`
}

func (p *person) login(t *testing.T, method string) *protocol.Login {
	login := &protocol.Login{Method: method, Token: p.Logins[method]}
	claims := jwt.MapClaims{
		"iss": issuer, "sub": p.Logins[method], "aud": audience, "exp": time.Now().Add(time.Hour).Unix(),
	}
	var err error
	switch method {
	case protocol.MethodPassword:
		login = &protocol.Login{Method: method, Name: p.Name, Password: p.Logins[method]}
	case protocol.MethodStudio:
		login.Token, err = jwt.NewWithClaims(jwt.SigningMethodHS256, claims).SignedString([]byte(studioSecret))
	case "oidc":
		login.Token, err = jwt.NewWithClaims(jwt.SigningMethodEdDSA, claims).SignedString(providerKey)
	}
	testutil.Check(t, err)
	return login
}

func (s server) dial(options client.Options) *client.Client {
	s.t.Helper()
	c, err := client.Dial(timeoutContext(s.t), s.url, options)
	testutil.Check(s.t, err)
	s.t.Cleanup(func() { c.Close() })
	return c
}

func (s server) resume(p *person) *client.Client {
	s.t.Helper()
	return s.dial(client.Options{RefreshToken: p.RefreshToken})
}

// A request is any request, given as JSON. Its result is left as the server sent it.
type request struct{ op, args string }

func (r request) Op() (string, json.RawMessage) { return r.op, nil }
func (r request) MarshalJSON() ([]byte, error)  { return []byte(cmp.Or(r.args, "{}")), nil }

func do[R any](t *testing.T, c *client.Client, op protocol.Op[R]) R {
	t.Helper()
	result, err := client.Do(timeoutContext(t), c, op)
	if err != nil {
		t.Fatalf("%+v: %v", op, err)
	}
	return result
}

func await[T client.Update](t *testing.T, c *client.Client) T {
	t.Helper()
	update, err := client.Await[T](timeoutContext(t), c)
	testutil.Check(t, err)
	return update
}

// sendInput holds the game's first key, and returns the first view that acknowledges it.
func sendInput(t *testing.T, c *client.Client) *client.View {
	t.Helper()
	ctx := timeoutContext(t)
	var seq uint32
	for {
		view, err := client.Await[*client.View](ctx, c)
		testutil.Check(t, err)
		if seq != 0 && view.Ack >= seq {
			return view
		}
		if seq == 0 || view.Keyframe { // After a new seating, input counts from 1 again.
			keys := view.Battle.Scene.Schema.Keys
			seq, err = c.SetControls(client.Controls{Keys: keys[:min(1, len(keys))], AimX: 100, AimY: 100})
			testutil.Check(t, err)
		}
	}
}
