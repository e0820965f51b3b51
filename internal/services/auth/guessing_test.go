package auth

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/fogline/fogline/protocol"
)

const ownersAddress = "198.51.100.7"

func registerZoe(t *testing.T, s *Service) {
	hello := password("Zoë", "pässword")
	hello.Login.Register = true
	s.wantAdmit(t, "", ownersAddress, hello)
}

// guessUntilStopped returns how many of the guesses were checked before the first rejection.
func guessUntilStopped(t *testing.T, s *Service, guess func(i int) (address, name string)) int {
	t.Helper()
	for i := range 300 {
		address, name := guess(i)
		_, err := s.Admit(t.Context(), password(name, "guess"), address)
		if codeOf(err) == protocol.ErrorRateLimited {
			return i
		}
		if codeOf(err) != protocol.ErrorBadLogin {
			t.Fatal(err)
		}
	}
	t.Fatal("the guesser was never stopped")
	return 0
}

func TestAGuesserIsStoppedAndTheOwnerSignsIn(t *testing.T) {
	s := newService(t, Config{})
	registerZoe(t, s)
	spellings := []string{"zoë", "ZOË", "Zoe\u0308"}
	checked := guessUntilStopped(t, s, func(i int) (string, string) { return "192.0.2.1", spellings[i%3] })
	if checked != 10 {
		t.Errorf("one address had %d guesses at one name", checked)
	}
	s.wantAdmit(t, protocol.ErrorRateLimited, "192.0.2.1", password("Zoë", "pässword"))
	for range 11 {
		s.wantAdmit(t, "", ownersAddress, password("zoë", "pa\u0308ssword")) // Success does not count.
	}
}

func TestManyAddressesGainAGuesserLittleAndLeaveTheOwnerIn(t *testing.T) {
	s := newService(t, Config{})
	registerZoe(t, s)
	checked := guessUntilStopped(t, s, func(i int) (string, string) {
		return fmt.Sprintf("2001:db8:1:%x::/64", i+1), "Zoë"
	})
	if checked < 23 || checked > 25 { // The name regains an allowance every 30 s.
		t.Errorf("the networks of one site had %d guesses", checked)
	}
	checked = guessUntilStopped(t, s, func(int) (string, string) { return "192.0.2.1", "Zoë" })
	if checked < 3 || checked > 4 {
		t.Errorf("a further address had %d guesses", checked)
	}
	s.wantAdmit(t, protocol.ErrorBadLogin, ownersAddress, password("Zoë", "a slip of the finger"))
	s.wantAdmit(t, "", ownersAddress, password("Zoë", "pässword"))
}

func TestGuessingAtManyNamesStopsOnlyThatAddressAndMethod(t *testing.T) {
	secret := strings.Repeat("s", minStudioSecret)
	s := newService(t, Config{StudioSecret: secret})
	checked := guessUntilStopped(t, s, func(i int) (string, string) { return "127.0.0.1", fmt.Sprint("name ", i) })
	if checked < 100 || checked > 200 {
		t.Errorf("one address had %d guesses", checked)
	}
	s.wantAdmit(t, protocol.ErrorBadLogin, ownersAddress, password("another", "guess"))
	token := Key(secret).sign(jwt.MapClaims{"sub": "1", "aud": "fogline", "exp": time.Now().Add(time.Minute).Unix()})
	s.wantAdmit(t, "", "127.0.0.1", protocol.Hello{Login: &protocol.Login{Method: protocol.MethodStudio, Token: token}})
}
