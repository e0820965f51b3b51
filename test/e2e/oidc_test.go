package e2e

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/rs/zerolog"
	"golang.org/x/oauth2"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/server"
	"github.com/fogline/fogline/internal/services/auth"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

func studioLogin(t *testing.T, secret, subject string) protocol.Login {
	claims := jwt.MapClaims{"sub": subject, "aud": "fogline", "exp": time.Now().Add(time.Minute).Unix()}
	token, err := jwt.NewWithClaims(jwt.SigningMethodHS256, claims).SignedString([]byte(secret))
	testutil.Check(t, err)
	return protocol.Login{Method: protocol.MethodStudio, Token: token}
}

// A provider speaks OpenID Connect on loopback, and takes every visitor for the same person.
type provider struct {
	*httptest.Server
	t     *testing.T
	key   *ecdsa.PrivateKey
	down  atomic.Bool
	codes sync.Map // to the query that asked for each

	// offers is the discovery document's list of ways to send the secret, and accepts is the client's own way.
	offers    []string
	accepts   string
	exchanges atomic.Int32
}

func newSigningKey(t *testing.T) *ecdsa.PrivateKey {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	testutil.Check(t, err)
	return key
}

func startProvider(t *testing.T) (*provider, auth.Config) {
	p := &provider{t: t, key: newSigningKey(t), accepts: "client_secret_basic"}
	p.Server = httptest.NewServer(p)
	t.Cleanup(p.Close)
	return p, auth.Config{OIDC: auth.OIDCConfig{
		Issuer:       p.URL,
		ClientID:     "game",
		ClientSecret: "hush",
		Audiences:    []string{"native"},
	}}
}

func (p *provider) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	answer := func(body map[string]any) { _ = json.NewEncoder(w).Encode(body) }
	switch {
	case p.down.Load():
		w.WriteHeader(http.StatusBadGateway)
	case r.URL.Path == "/keys":
		point, _ := p.key.PublicKey.Bytes()
		text := base64.RawURLEncoding.EncodeToString
		answer(map[string]any{"keys": []any{map[string]string{
			"kty": "EC",
			"crv": "P-256",
			"x":   text(point[1:33]),
			"y":   text(point[33:]),
		}}})
	case r.URL.Path == "/authorize":
		code := rand.Text()
		p.codes.Store(code, r.URL.Query())
		query := url.Values{"code": {code}, "state": {r.FormValue("state")}}
		http.Redirect(w, r, r.FormValue("redirect_uri")+"?"+query.Encode(), http.StatusFound)
	case r.URL.Path == "/token":
		stored, _ := p.codes.LoadAndDelete(r.FormValue("code"))
		asked, _ := stored.(url.Values)
		p.exchanges.Add(1)
		if authMethod(r) != p.accepts {
			w.WriteHeader(http.StatusUnauthorized)
			answer(map[string]any{"error": "invalid_client"})
			return
		}
		if asked.Get("redirect_uri") != r.FormValue("redirect_uri") ||
			asked.Get("code_challenge") != oauth2.S256ChallengeFromVerifier(r.FormValue("code_verifier")) {
			w.WriteHeader(http.StatusBadRequest)
			answer(map[string]any{"error": "invalid_grant"})
			return
		}
		answer(map[string]any{
			"access_token": "a",
			"token_type":   "Bearer",
			"id_token":     p.login(p.key, jwt.MapClaims{"nonce": asked.Get("nonce")}).Token,
		})
	default:
		answer(map[string]any{
			"issuer":                                p.URL,
			"authorization_endpoint":                p.URL + "/authorize",
			"token_endpoint":                        p.URL + "/token",
			"jwks_uri":                              p.URL + "/keys",
			"id_token_signing_alg_values_supported": []string{"ES256"},
			"token_endpoint_auth_methods_supported": p.offers,
		})
	}
}

// authMethod names the way in which an exchange identifies the client, or is empty if it does not.
func authMethod(r *http.Request) string {
	id, secret, inHeader := r.BasicAuth()
	switch {
	case id == "game" && secret == "hush":
		return "client_secret_basic"
	case inHeader || r.FormValue("client_id") != "game":
		return ""
	case r.FormValue("client_secret") == "hush":
		return "client_secret_post"
	}
	return "none"
}

func (p *provider) login(key *ecdsa.PrivateKey, change jwt.MapClaims) *protocol.Login {
	claims := jwt.MapClaims{
		"iss":                p.URL,
		"sub":                "ann",
		"aud":                "game",
		"exp":                time.Now().Add(time.Hour).Unix(),
		"preferred_username": "Ann",
	}
	maps.Copy(claims, change)
	token, err := jwt.NewWithClaims(jwt.SigningMethodES256, claims).SignedString(key)
	testutil.Check(p.t, err)
	return &protocol.Login{Method: protocol.MethodOIDC, Token: token}
}

func TestOpenIDTokensOfANativeClient(t *testing.T) {
	t.Parallel()
	p, config := startProvider(t)
	p.down.Store(true)
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	testutil.Check(t, err)
	t.Cleanup(func() { _ = log.Close() })
	n := startNode(t, server.Config{SignIn: config, Log: zerolog.New(log)})
	n.wantSignInError(client.Options{Login: p.login(p.key, nil)}, protocol.ErrorUnavailable)
	p.down.Store(false)
	n.wantSignInError(client.Options{Login: &protocol.Login{Method: protocol.MethodOIDC}}, protocol.ErrorBadLogin)
	p.down.Store(true) // It has been discovered, and its keys not yet fetched.
	n.wantSignInError(client.Options{Login: p.login(p.key, nil)}, protocol.ErrorUnavailable)
	p.down.Store(false)

	c := n.dial(client.Options{Login: p.login(p.key, nil)})
	if c.Welcome().Player.Name != "Ann" {
		t.Errorf("signed in as %+v", c.Welcome().Player)
	}
	n.dialAs(client.Options{Login: p.login(p.key, jwt.MapClaims{"aud": "native"})}, idOf(c))
	for cause, login := range map[string]*protocol.Login{
		"different provider": p.login(p.key, jwt.MapClaims{"iss": p.URL + "/other"}),
		"audience":           p.login(p.key, jwt.MapClaims{"aud": "another game"}),
		"signature":          p.login(newSigningKey(t), nil),
		"expired":            p.login(p.key, jwt.MapClaims{"exp": time.Now().Add(-time.Minute).Unix()}),
		"subject":            p.login(p.key, jwt.MapClaims{"sub": ""}),
		"malformed":          {Method: protocol.MethodOIDC, Token: "garbage"},
	} {
		before, err := os.ReadFile(log.Name())
		testutil.Check(t, err)
		message, _ := n.wantSignInError(client.Options{Login: login}, protocol.ErrorBadLogin)
		after, err := os.ReadFile(log.Name())
		testutil.Check(t, err)
		if logged := string(after[len(before):]); strings.Contains(message, cause) || !strings.Contains(logged, cause) {
			t.Errorf("want %q in the log alone; the player got %q, and the log %s", cause, message, logged)
		}
	}
}

// fetch follows no redirect. It returns the status and where that would lead.
func (n *testNode) fetch(address string, into any) (status int, location string) {
	n.t.Helper()
	request, err := http.NewRequestWithContext(n.ctx, http.MethodGet, address, nil)
	testutil.Check(n.t, err)
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	testutil.Check(n.t, err)
	defer func() { _ = response.Body.Close() }()
	if into != nil {
		testutil.Check(n.t, json.NewDecoder(response.Body).Decode(into))
	}
	return response.StatusCode, response.Header.Get("Location")
}

// signInAtProvider goes to the provider as a browser does, and comes back through the gateway at returnVia.
func (n *testNode) signInAtProvider(returnVia string) protocol.Login {
	n.t.Helper()
	page := n.URL + "/?battle=1"
	var redirect protocol.Redirect
	n.fetch(n.URL+"/signin/oidc/start?return="+url.QueryEscape(page), &redirect)
	_, callback := n.fetch(redirect.URL, nil)
	_, landing := n.fetch(strings.Replace(callback, n.URL, returnVia, 1), nil)
	fragment, returned := strings.CutPrefix(landing, page+"#")
	values, err := url.ParseQuery(fragment)
	testutil.Check(n.t, err)
	if !returned {
		n.t.Fatalf("the browser landed at %q", landing)
	}
	return protocol.Login{
		Method:   protocol.MethodOIDC,
		Code:     values.Get("code"),
		State:    values.Get("state"),
		Verifier: redirect.Verifier,
	}
}

func TestOpenIDFromABrowserAcrossNodes(t *testing.T) {
	t.Parallel()
	_, config := startProvider(t)
	n := startNode(t, server.Config{SignIn: config, AllowOrigins: []string{"*"}})
	other, err := server.Start(n.ctx, server.Config{
		Listen: "127.0.0.1:0",
		Join:   []string{n.NATSURL},
		Secret: n.Secret,
		Games:  n.games,
		SignIn: config,
		Roles:  []string{"gateway"},
	})
	testutil.Check(t, err)
	t.Cleanup(other.Close)
	methods, err := client.Methods(n.ctx, n.URL+"/?game=tanks")
	testutil.Check(t, err)
	if len(methods) != 3 {
		t.Fatalf("the methods are %+v", methods)
	}
	begin := n.URL + methods[2].Start + "?return="
	visit := func() protocol.Login { return n.signInAtProvider(other.URL) }

	guest := n.dial(client.Options{Name: "Scout"})
	first := visit()
	second := visit()
	mixed := first
	mixed.Verifier = second.Verifier
	n.wantSignInError(client.Options{Login: &mixed}, protocol.ErrorBadLogin)
	do(n, guest, protocol.Link(first))
	n.wantSignInError(client.Options{Login: &first}, protocol.ErrorBadLogin) // Its code is spent.
	c, err := client.Dial(n.ctx, other.URL, client.Options{Login: &second})
	testutil.Check(t, err)
	c.Close()
	if c.Welcome().Player != guest.Welcome().Player {
		t.Errorf("%+v came back as %+v", guest.Welcome().Player, c.Welcome().Player)
	}

	for _, address := range []string{
		begin + "https://elsewhere.example/", begin + "javascript:0", begin + n.URL + "@elsewhere.example", begin,
		n.URL + auth.CallbackPath + "?code=c&state=" + guest.Welcome().Token,
	} {
		if status, _ := n.fetch(address, nil); status != http.StatusBadRequest {
			t.Errorf("%s: status %d", address, status)
		}
	}
}

func TestOpenIDSendsEachCodeOnce(t *testing.T) {
	t.Parallel()
	const header, form = "client_secret_basic", "client_secret_post"
	for name, test := range map[string]struct {
		offers      []string
		accepts     string
		madeUpCodes int32
	}{
		"only the header":           {[]string{header}, header, 0},
		"only the form":             {[]string{form, "private_key_jwt"}, form, 0},
		"a client with no secret":   {[]string{header, form}, "none", 0},
		"both, the client's header": {[]string{header, form}, header, 1},
		"both, the client's form":   {[]string{header, form}, form, 1},
		"no list, and the form":     {nil, form, 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p, config := startProvider(t)
			p.offers = test.offers
			p.accepts = test.accepts
			if test.accepts == "none" {
				config.OIDC.ClientSecret = ""
			}
			log, err := os.Create(filepath.Join(t.TempDir(), "log"))
			testutil.Check(t, err)
			t.Cleanup(func() { _ = log.Close() })
			n := startNode(t, server.Config{SignIn: config, Log: zerolog.New(log)})
			var login protocol.Login
			for range 2 {
				login = n.signInAtProvider(n.URL)
				n.dial(client.Options{Login: &login}).Close()
			}
			n.wantSignInError(client.Options{Login: &login}, protocol.ErrorBadLogin)
			if got, want := p.exchanges.Load(), 3+test.madeUpCodes; got != want {
				t.Errorf("three sign-ins took %d exchanges, want %d", got, want)
			}
			logged, err := os.ReadFile(log.Name())
			testutil.Check(t, err)
			if !strings.Contains(string(logged), "invalid_grant") {
				t.Errorf("the log does not say why the used code was refused: %s", logged)
			}
		})
	}
}
