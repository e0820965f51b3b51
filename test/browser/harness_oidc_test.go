//go:build long

package browser_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/url"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/fogline/fogline/internal/testutil"
)

// startProvider serves OpenID Connect, and signs every visitor in as Ann. Like real ones, it refuses to be framed.
// It returns the flags that make a server use it.
func startProvider(t *testing.T) []string {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	testutil.Check(t, err)
	mux := http.NewServeMux()
	provider := httptest.NewServer(mux)
	t.Cleanup(provider.Close)
	serveJSON := func(path string, body func(*http.Request) any) {
		mux.HandleFunc(path, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Type", "application/json")
			_ = json.NewEncoder(w).Encode(body(r))
		})
	}

	serveJSON("/.well-known/openid-configuration", func(*http.Request) any {
		return map[string]any{
			"issuer":                 provider.URL,
			"authorization_endpoint": provider.URL + "/authorize", "token_endpoint": provider.URL + "/token",
			"jwks_uri": provider.URL + "/keys", "id_token_signing_alg_values_supported": []string{"ES256"},
		}
	})
	serveJSON("/keys", func(*http.Request) any {
		point, _ := key.PublicKey.Bytes() // A generated key is valid.
		text := base64.RawURLEncoding.EncodeToString
		public := map[string]string{"kty": "EC", "crv": "P-256", "x": text(point[1:33]), "y": text(point[33:])}
		return map[string]any{"keys": []any{public}}
	})
	mux.HandleFunc("/authorize", func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Sec-Fetch-Dest") != "document" {
			t.Error("the provider was opened in a frame")
		}
		// The code is the nonce, so nothing need be remembered.
		outcome := url.Values{"code": {r.FormValue("nonce")}, "state": {r.FormValue("state")}}
		http.Redirect(w, r, r.FormValue("redirect_uri")+"?"+outcome.Encode(), http.StatusFound)
	})
	serveJSON("/token", func(r *http.Request) any {
		token, _ := jwt.NewWithClaims(jwt.SigningMethodES256, jwt.MapClaims{ // The key fits the method.
			"iss": provider.URL, "aud": "game", "sub": "ann", "nickname": "Ann", "nonce": r.FormValue("code"),
			"exp": time.Now().Add(time.Hour).Unix(),
		}).SignedString(key)
		return map[string]string{"access_token": "unused", "token_type": "Bearer", "id_token": token}
	})
	return []string{"--oidc-issuer=" + provider.URL, "--oidc-client-id=game"}
}
