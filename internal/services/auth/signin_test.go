package auth

import (
	"flag"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/google/uuid"
	"pgregory.net/rapid"

	"github.com/fogline/fogline/internal/testutil/brokertest"
	"github.com/fogline/fogline/persistence"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

// Every run tries the same cases, unless -rapid.seed asks for others.
func init() { _ = flag.Set("rapid.seed", "1") }

func newService(t *testing.T, config Config) *Service {
	t.Parallel()
	store, err := persistence.Open(t.Context(), brokertest.Start(t)())
	if err != nil {
		t.Fatal(err)
	}
	return New(config, store, Key("the cluster's key"))
}

// wantAdmit signs in, and expects the error code, or success if that is "".
func (s *Service) wantAdmit(t *testing.T, code, address string, hello protocol.Hello) protocol.Player {
	t.Helper()
	credentials, err := s.Admit(t.Context(), hello, address)
	if codeOf(err) != code || code == "" && err != nil {
		t.Fatalf("%+v: got %v, want the code %q", hello, err, code)
	}
	return credentials.Player
}

func TestNamesKeepTheirEmoji(t *testing.T) {
	const scotland = "🏴\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F"
	for _, emoji := range []string{
		"❤\uFE0F", "❤\uFE0E", "™\uFE0F", "‼\uFE0F", "👍🏽", "☝🏿", "1\uFE0F\u20E3", "🇺🇦", "🙂", "🈵", "\U0001FAE9", scotland,
		"❤\uFE0F\u200D🔥", "🏳\uFE0F\u200D🌈", "👩🏽\u200D⚕\uFE0F", "🐈\u200D⬛", "🙂\u200D↔\uFE0F",
	} {
		name := emoji + "Ann " + emoji
		if got, err := CheckName(" " + name); got != name {
			t.Errorf("%+q became %+q: %v", name, got, err)
		}
		if got := sanitizeName("Ann:" + emoji); got != "Ann"+emoji {
			t.Errorf("%+q was sanitized as %+q", emoji, got)
		}
		nearlyFull := strings.Repeat("a", protocol.MaxNameLength-1)
		if got := sanitizeName(nearlyFull + emoji); got != nearlyFull && got != nearlyFull+emoji {
			t.Errorf("%+q was cut to %+q", emoji, got)
		}
	}
	for _, hidden := range []string{
		"Ann\uFE0F", "An\u200Dn", "❤\uFE0F\uFE0F", "🔥\u200D", "🏴\U000E0068\U000E0069\U000E007F",
	} {
		if _, err := CheckName(hidden); codeOf(err) != protocol.ErrorBadName {
			t.Errorf("%+q: %v", hidden, err)
		}
	}
}

func TestNamesAreShortVisibleText(t *testing.T) {
	for _, name := range []string{
		"Łódź 戦車", "نامه\u200cای", "नमस्ते", "ผู้เล่น", "<b>.*.>", "🚀 go", strings.Repeat("я", 24),
	} {
		if got, err := CheckName(name); got != name {
			t.Errorf("%q became %q: %v", name, got, err)
		}
	}
	for given, sanitized := range map[string]string{
		"": "", " \t": "", "\u3164": "", "\u2800": "", "a:b": "ab",
		"Red \n\t Five":                 "Red Five",
		"\x1b[2Jred\x00\u009b":          "[2Jred",
		"left\u202eright":               "leftright",
		strings.Repeat("я", 2000):       strings.Repeat("я", 24),
		strings.Repeat("a", 23) + " bc": strings.Repeat("a", 23),
	} {
		if _, err := CheckName(given); codeOf(err) != protocol.ErrorBadName || sanitizeName(given) != sanitized {
			t.Errorf("%.30q: %v, and sanitized as %q", given, err, sanitizeName(given))
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		name := sanitizeName(rapid.String().Draw(t, "name"))
		if again, err := CheckName(name); name != "" && again != name {
			t.Fatalf("%q was sanitized, and then became %q: %v", name, again, err)
		}
	})
}

func TestSpellingsOfOneNameShareAKey(t *testing.T) {
	keys := map[string]bool{}
	for _, spellings := range [][]string{
		{"Zoë", "ZOË", "Zoe\u0308", "Ｚｏë", " zo\u200dë\ufe0f "}, {"Zoe"},
		{"Straße 1", "STRASSE  1", "straße\u00a0①"}, {"ΟΔΟΣ", "οδος", "οδοσ"}, {"한", "\u1112\u1161\u11ab"},
	} {
		for _, name := range spellings {
			keys[accounts.NameKey(name)] = true
			if accounts.NameKey(name) != accounts.NameKey(spellings[0]) {
				t.Errorf("%q is not %q", name, spellings[0])
			}
		}
	}
	if len(keys) != 5 {
		t.Errorf("five names have the keys %v", keys)
	}
}

func TestOnlyUnexpiredTokensOfThisClusterAdmit(t *testing.T) {
	s := newService(t, Config{})
	guest, err := s.accounts.createGuest(t.Context(), uuid.NewString(), "")
	if err != nil {
		t.Fatal(err)
	}
	member, err := s.accounts.Register(t.Context(), uuid.NewString(), "member", "a hash")
	if err != nil {
		t.Fatal(err)
	}
	// A guest's refresh token has no expiry, so the account decides whether an old one is still valid.
	yearOld := func(id string) string {
		return s.key.sign(jwt.MapClaims{"sub": id, "aud": audienceRefresh, "iat": time.Now().AddDate(-1, 0, 0).Unix()})
	}
	spent := s.key.Tokens(guest, false, -time.Minute, -time.Minute)
	good := s.key.Tokens(guest, false, time.Hour, time.Hour)
	for _, hello := range []protocol.Hello{
		{Token: good.Token},
		{Token: spent.Token, RefreshToken: spent.RefreshToken},
		{RefreshToken: yearOld(guest.ID)},
	} {
		if got := s.wantAdmit(t, "", "", hello); got.ID != guest.ID {
			t.Errorf("signed in as %v", got)
		}
	}
	token := jwt.NewWithClaims(jwt.SigningMethodNone, jwt.MapClaims{"sub": guest.ID, "aud": audienceSignIn})
	unsigned, _ := token.SignedString(jwt.UnsafeAllowNoneSignatureType)
	foreign := Key("another key").Tokens(guest, false, time.Hour, time.Hour)
	for _, hello := range []protocol.Hello{
		{Token: "garbage"},
		{Token: unsigned},
		{Token: spent.Token},
		{Token: good.RefreshToken},
		{RefreshToken: good.Token},
		{Token: foreign.Token, RefreshToken: foreign.RefreshToken},
		{RefreshToken: s.key.Tokens(member, false, time.Hour, -time.Minute).RefreshToken},
		{RefreshToken: yearOld(member.ID)},
	} {
		s.wantAdmit(t, protocol.ErrorBadToken, "", hello)
	}
}

func password(name, password string) protocol.Hello {
	return protocol.Hello{Login: &protocol.Login{Method: protocol.MethodPassword, Name: name, Password: password}}
}

func TestTheStudiosTokens(t *testing.T) {
	secret := strings.Repeat("s", minStudioSecret)
	s := newService(t, Config{StudioSecret: secret, NoGuests: true})
	hello := func(secret string, change jwt.MapClaims) protocol.Hello {
		claims := jwt.MapClaims{
			"sub": "user.*> 1", "name": "Ann", "aud": "fogline", "exp": time.Now().Add(time.Minute).Unix(),
		}
		for key, value := range change {
			claims[key] = value
		}
		return protocol.Hello{Login: &protocol.Login{Method: protocol.MethodStudio, Token: Key(secret).sign(claims)}}
	}
	ids := make(chan protocol.Player)
	for range 8 {
		go func() {
			credentials, err := s.Admit(t.Context(), hello(secret, nil), "")
			if err != nil {
				t.Error(err)
			}
			ids <- credentials.Player
		}()
	}
	first := <-ids
	for range 7 {
		if next := <-ids; next != first || next.Name != "Ann" {
			t.Errorf("one subject's first sign-ins gave %v and %v", first, next)
		}
	}
	other := s.wantAdmit(t, "", "", hello(secret, jwt.MapClaims{"sub": "2"}))
	if other.ID == first.ID || !strings.HasPrefix(other.Name, "Player ") {
		t.Errorf("another Ann is %v", other)
	}
	s.wantAdmit(t, protocol.ErrorBadLogin, "", hello("another secret", nil))
	for _, change := range []jwt.MapClaims{
		{"aud": "shop"},
		{"exp": nil},
		{"exp": time.Now().Add(-time.Hour).Unix()},
		{"sub": ""},
		{"sub": strings.Repeat("x", 513)},
	} {
		s.wantAdmit(t, protocol.ErrorBadLogin, "", hello(secret, change))
	}
	s.wantAdmit(t, protocol.ErrorUnknownMethod, "", protocol.Hello{})
}

func TestAReservationOfANameThatWasCutShortExpires(t *testing.T) {
	s := newService(t, Config{})
	store := s.accounts.Store
	later := time.Now().Add(time.Hour)
	if _, err := s.accounts.Register(t.Context(), uuid.NewString(), "registered", ""); err != nil {
		t.Fatal(err)
	}
	for i, step := range []struct {
		name string
		at   time.Time
		code string
	}{
		{name: "abandoned", at: time.Now(), code: ""},
		{name: "abandoned", at: time.Now(), code: protocol.ErrorNameTaken},
		{name: "abandoned", at: later, code: ""},
		{name: "registered", at: later, code: protocol.ErrorNameTaken},
	} {
		err := store.Accounts.ReserveName(t.Context(), step.name, uuid.NewString(), step.at)
		if codeOf(err) != step.code {
			t.Errorf("step %d: %v", i, err)
		}
	}
}

func TestContradictorySettingsAreRejected(t *testing.T) {
	for want, config := range map[string]Config{
		"no way to sign in": {NoGuests: true, NoPasswords: true},
		"--studio-secret":   {StudioSecret: "short"},
		"--oidc-client-id":  {OIDC: OIDCConfig{Issuer: "https://id.example"}},
		"an https URL":      {OIDC: OIDCConfig{Issuer: "http://id.example", ClientID: "c"}},
		"--oidc-redirect-url": {
			OIDC: OIDCConfig{Issuer: "https://id.example", ClientID: "c", RedirectURL: "https://play.example/"},
		},
		"a name of its own": {Platforms: []Platform{guests{}}},
	} {
		if err := config.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
