package auth

import (
	"crypto/ed25519"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"github.com/coreos/go-oidc/v3/oidc/oidctest"

	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

const validProviders = `
- {name: first, issuer: "https://id.example", client_id: 123456789012345678901, client_secret_variable: SECRET}
- {name: second, issuer: "https://id.example/b", client_id: c, scopes: []}
`

func secretVariable(name string) string { return map[string]string{"SECRET": "hush"}[name] }

func TestAFileOfProviders(t *testing.T) {
	config := Config{OIDC: OIDCConfig{RedirectURL: "https://play.example/game" + CallbackPath}}
	config.Providers = testutil.Must(parseProviders([]byte(validProviders), secretVariable))
	testutil.Check(t, config.Validate())
	first, second := config.providers()[0], config.providers()[1]
	if first.ClientID != "123456789012345678901" || first.ClientSecret != "hush" || second.Scopes == nil ||
		second.RedirectURL != "https://play.example/game/signin/second/callback" {
		t.Errorf("got %+v and %+v", first, second)
	}

	for _, c := range [][3]string{
		{"scopes", "scope", "line 3"},
		{"SECRET", "OTHER", `client_secret_variable of "first" is not set`},
		{"first,", "first, client_secret: s,", "not both"},
		{"second", "first", "a name of its own"},
		{"second", "a/b", "a name of its own"},
		{"second", "password", "built-in"},
		{"client_id: c,", "", "provider 2 needs"},
		{"https://id.example/b", "http://id.example", "an https URL"},
		{"\n- {name: second", "\n---\n- {name: second", "one list"},
		{validProviders, "# none", "lists no providers"},
	} {
		providers, err := parseProviders([]byte(strings.Replace(validProviders, c[0], c[1], 1)), secretVariable)
		if err == nil {
			err = Config{Providers: providers}.Validate()
		}
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("got %v, want %q", err, c[2])
		}
	}
}

func TestAWithdrawnKeyIsDroppedEvenIfNoTokenNamesANewOne(t *testing.T) {
	var published atomic.Pointer[oidctest.Server]
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		published.Load().ServeHTTP(w, r)
	}))
	defer server.Close()
	publishKey := func(id string) ed25519.PrivateKey {
		public, private, err := ed25519.GenerateKey(nil)
		testutil.Check(t, err)
		provider := &oidctest.Server{
			Algorithms: []string{oidc.EdDSA},
			PublicKeys: []oidctest.PublicKey{{PublicKey: public, KeyID: id, Algorithm: oidc.EdDSA}},
		}
		provider.SetIssuer(server.URL)
		published.Store(provider)
		return private
	}
	claims := fmt.Sprintf(`{"iss":%q,"aud":"game","sub":"ann","exp":%d}`, server.URL, time.Now().Add(time.Hour).Unix())
	login := protocol.Login{Token: oidctest.SignIDToken(publishKey("leaked"), "leaked", oidc.EdDSA, claims)}
	platform := &openID{OIDCConfig: OIDCConfig{Issuer: server.URL, ClientID: "game"}}
	testutil.Must(platform.Identify(t.Context(), login))

	publishKey("new")
	platform.discovered.Load().at = time.Now().Add(-discoveryLife)
	if _, err := platform.Identify(t.Context(), login); codeOf(err) != protocol.ErrorBadLogin {
		t.Errorf("got %v", err)
	}
}

func FuzzParseProviders(f *testing.F) {
	f.Add(validProviders)
	f.Fuzz(func(t *testing.T, text string) {
		providers, err := parseProviders([]byte(text), secretVariable)
		config := Config{Providers: providers}
		if err == nil && config.Validate() == nil {
			// A name that is not fit for a route would panic here.
			New(config, nil, nil).Routes(nil, config.Log)
		}
	})
}
