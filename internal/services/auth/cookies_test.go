package auth

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/fogline/fogline/actors/player"
	"github.com/fogline/fogline/persistence/accounts"
	"github.com/fogline/fogline/protocol"
)

var syncURL = &url.URL{Scheme: "http", Host: "game.example", Path: guestSyncPath}

// A jar is a browser's cookies.
type jar struct {
	*cookiejar.Jar
	t *testing.T
}

func newJar(t *testing.T) jar {
	cookies, _ := cookiejar.New(nil) // It never fails.
	return jar{cookies, t}
}

func (j jar) put(s *Service, sync guestSync, header http.Header) *httptest.ResponseRecorder {
	body, _ := json.Marshal(sync) // It holds only strings and booleans.
	request := httptest.NewRequestWithContext(j.t.Context(), http.MethodPut, syncURL.String(), bytes.NewReader(body))
	request.Header = header
	for _, cookie := range j.Cookies(syncURL) {
		request.AddCookie(cookie)
	}
	response := httptest.NewRecorder()
	s.syncGuests(response, request)
	j.SetCookies(syncURL, response.Result().Cookies())

	var headers strings.Builder
	_ = response.Header().Write(&headers) // A builder never fails.
	if cookies := len(request.Header.Get("Cookie")); cookies > 8000 || headers.Len() > 3800 {
		j.t.Errorf("%d bytes of cookies and %d of headers are too many for a proxy", cookies, headers.Len())
	}
	return response
}

// sync returns the names of the guests that are offered, sorted.
func (j jar) sync(s *Service, sync guestSync) (names []string) {
	j.t.Helper()
	response := j.put(s, sync, http.Header{"Content-Type": {"application/json"}})
	var answer struct{ Guests []savedGuest }
	if err := json.Unmarshal(response.Body.Bytes(), &answer); err != nil {
		j.t.Fatalf("%v: %s", err, response.Body)
	}
	for _, guest := range answer.Guests {
		names = append(names, s.wantAdmit(j.t, "", "", protocol.Hello{RefreshToken: guest.RefreshToken}).Name)
	}
	slices.Sort(names)
	return names
}

func (j jar) addGuest(s *Service, name string) player.Credentials {
	j.t.Helper()
	credentials, err := s.Admit(j.t.Context(), protocol.Hello{Name: name}, "127.0.0.1")
	if err != nil {
		j.t.Fatal(err)
	}
	j.sync(s, guestSync{RefreshTokens: []string{credentials.RefreshToken}})
	return credentials
}

func TestCookiesKeepGuestsUntilTheyAreGone(t *testing.T) {
	s := newService(t, Config{})
	browser := newJar(t)
	ids := map[string]string{}
	for _, name := range []string{"Deleted", "Forgotten", "Kept", "Registered", "Revoked"} {
		ids[name] = browser.addGuest(s, name).ID
	}

	stranger := New(Config{}, s.accounts.Store, Key("another cluster's key"))
	if names := browser.sync(stranger, guestSync{}); len(names) != 0 {
		t.Errorf("another cluster offers %v", names)
	}
	if names := browser.sync(s, guestSync{}); len(names) != len(ids) {
		t.Fatalf("after a visit to another cluster, only %v are left", names)
	}

	for name, change := range map[string]func(*accounts.Account){
		"Deleted":    func(a *accounts.Account) { a.Deleted = true },
		"Registered": addPassword,
		"Revoked":    func(a *accounts.Account) { a.Generation++ },
	} {
		if _, err := s.accounts.change(t.Context(), ids[name], "test", "", change); err != nil {
			t.Fatal(err)
		}
	}
	names := browser.sync(s, guestSync{Forgotten: []string{ids["Forgotten"]}})
	if cookies := browser.Cookies(syncURL); !slices.Equal(names, []string{"Kept"}) || len(cookies) != 1 {
		t.Errorf("%v are offered, and %d cookies are left", names, len(cookies))
	}
	if cookies := browser.Cookies(syncURL.ResolveReference(&url.URL{Path: protocol.Path})); len(cookies) != 0 {
		t.Errorf("the websocket gets %v", cookies)
	}
}

func TestGuestCookiesStayWithinWhatAProxyTakes(t *testing.T) {
	s := newService(t, Config{})
	var tokens []string
	for range 2 * maxGuestCookies {
		tokens = append(tokens, newJar(t).addGuest(s, strings.Repeat("<", protocol.MaxNameLength)).RefreshToken)
	}
	browser := newJar(t)
	for range maxGuestCookies {
		browser.sync(s, guestSync{RefreshTokens: tokens})
	}
	if names := browser.sync(s, guestSync{}); len(names) != maxGuestCookies {
		t.Errorf("%d guests are kept", len(names))
	}
}

func TestOtherSitesCannotUseGuestCookies(t *testing.T) {
	s := newService(t, Config{})
	browser := newJar(t)
	guest := browser.addGuest(s, "Ann")
	for _, header := range []http.Header{
		{"Content-Type": {"text/plain"}},
		{"Content-Type": {"application/json"}, "Sec-Fetch-Site": {"cross-site"}},
		{"Content-Type": {"application/json"}, "Sec-Fetch-Site": {"same-site"}},
	} {
		response := browser.put(s, guestSync{Forgotten: []string{guest.ID}}, header)
		if response.Code != http.StatusForbidden {
			t.Errorf("%v got status %d", header, response.Code)
		}
	}
	if names := browser.sync(s, guestSync{}); len(names) != 1 {
		t.Errorf("the guests are %v", names)
	}
}
