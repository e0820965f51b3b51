package signin

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/google/uuid"

	"github.com/fogline/fogline/protocol"
)

var guests = Guests{Key: []byte("the key of this test's cluster")}

func signIn(t *testing.T, token, name string) (protocol.Player, string) {
	t.Helper()
	player, token, err := guests.SignIn(token, name)
	if err != nil {
		t.Fatal(err)
	}
	return player, token
}

func TestATokenBringsTheSameGuestBack(t *testing.T) {
	first, token := signIn(t, "", "Red")
	if again, _ := signIn(t, token, ""); again != first {
		t.Errorf("%+v came back as %+v", first, again)
	}
	if renamed, _ := signIn(t, token, "Blue"); renamed != (protocol.Player{ID: first.ID, Name: "Blue"}) {
		t.Errorf("%+v was renamed to %+v", first, renamed)
	}
	if other, _ := signIn(t, "", " \t"); other.ID == first.ID || !strings.HasPrefix(other.Name, "Guest ") {
		t.Errorf("a new guest is %+v", other)
	}
}

func TestATokenLastsOnlyIfRenewed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, old := signIn(t, "", "")
		time.Sleep(tokenLife - time.Hour)
		_, renewed := signIn(t, old, "")
		time.Sleep(2 * time.Hour)
		signIn(t, renewed, "")
		if _, _, err := guests.SignIn(old, ""); err == nil || !strings.Contains(err.Error(), "expired") {
			t.Errorf("got %v", err)
		}
	})
}

func TestOtherTokensAreRefused(t *testing.T) {
	sign := func(method jwt.SigningMethod, key any, subject string) string {
		token, err := jwt.NewWithClaims(method, jwt.MapClaims{"iss": issuer, "sub": subject, "exp": time.Now().Add(time.Hour).Unix()}).SignedString(key)
		if err != nil {
			t.Fatal(err)
		}
		return token
	}
	signIn(t, sign(jwt.SigningMethodHS256, guests.Key, uuid.NewString()), "")
	for name, token := range map[string]string{
		"garbage":         "garbage",
		"another cluster": sign(jwt.SigningMethodHS256, []byte("another key"), uuid.NewString()),
		"unsigned":        sign(jwt.SigningMethodNone, jwt.UnsafeAllowNoneSignatureType, uuid.NewString()),
		"not an id":       sign(jwt.SigningMethodHS256, guests.Key, ">"),
	} {
		if player, _, err := guests.SignIn(token, ""); err == nil {
			t.Errorf("%s: signed in as %+v", name, player)
		}
	}
}

func TestNamesAreShortPrintableText(t *testing.T) {
	for given, want := range map[string]string{
		"  Red \n\t Five ":              "Red Five",
		"\x1b[2Jred\x00\u009b":          "[2Jred",
		"left\u202eright":               "leftright",
		"Łódź 戦車":                       "Łódź 戦車",
		strings.Repeat("я", 100):        strings.Repeat("я", protocol.MaxNameLength),
		strings.Repeat("a", 23) + " bc": strings.Repeat("a", 23),
	} {
		if got, _ := signIn(t, "", given); got.Name != want {
			t.Errorf("%q became %q, want %q", given, got.Name, want)
		}
	}
}
