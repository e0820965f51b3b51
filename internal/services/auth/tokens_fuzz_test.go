package auth

import (
	"encoding/base64"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/fogline/fogline/internal/testutil"
)

// FuzzToken checks that no text passes for a token without the key's signature. It also signs
// arbitrary headers and claims, and checks that such a token is valid only for its audience, its
// time and its key.
func FuzzToken(f *testing.F) {
	key := Key("the cluster's key")
	encode := base64.RawURLEncoding.EncodeToString
	const usual = `{"alg":"HS256","typ":"JWT"}`
	f.Add(usual, `{"aud":["fogline:admission"],"sub":"a","name":"Zoë","gen":1,"iat":1,"exp":99999999999}`, "")
	f.Add(usual, `{"aud":"fogline:watch","battle":"b","operator":true,"exp":1}`, encode(make([]byte, 32)))
	f.Add(`{"alg":"none"}`, `{"aud":"fogline:refresh","nbf":1e300}`, "")
	f.Fuzz(func(t *testing.T, header, claims, signature string) {
		unsigned := encode([]byte(header)) + "." + encode([]byte(claims))
		signed := unsigned + "." + encode(testutil.Must(jwt.SigningMethodHS256.Sign(unsigned, []byte(key))))
		for _, audience := range []string{audienceSignIn, audienceRefresh, audienceOIDCState, audienceWatch} {
			for _, forged := range []string{unsigned + "." + signature, unsigned, claims} {
				if key.parse(forged, audience, &playerClaims{}) == nil {
					t.Fatalf("%q passed", forged)
				}
			}
			var b playerClaims
			before := time.Now()
			if key.parse(signed, audience, &b) != nil {
				continue
			}
			wrongAudience := !strings.Contains(strings.Join(b.Audience, " "), audience)
			expired := b.ExpiresAt != nil && b.ExpiresAt.Before(before)
			if wrongAudience || expired || Key("another").parse(signed, audience, &b) == nil {
				t.Fatalf("%+v passed for %s", b, audience)
			}
		}
		if _, err := key.ReadTicket(unsigned + "." + signature); codeOf(err) == "" {
			t.Fatalf("a forged ticket gave %v", err)
		}
	})
}
