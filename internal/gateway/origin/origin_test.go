package origin_test

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rs/zerolog"

	"github.com/fogline/fogline/internal/gateway/origin"
)

func allowing(t *testing.T, entries ...string) *origin.Policy {
	t.Helper()
	list, err := origin.ParseList(entries)
	if err != nil {
		t.Fatal(err)
	}
	return &origin.Policy{Allowed: list}
}

func from(page string) *http.Request {
	r := httptest.NewRequest(http.MethodGet, "http://node.test:8080/ws", nil)
	r.Header.Set("Origin", page)
	return r
}

func TestAnEntryMatchesWhatBrowsersSend(t *testing.T) {
	for _, c := range []struct{ entry, allowed, refused string }{
		{
			entry:   "capacitor://localhost",
			allowed: "capacitor://localhost",
			refused: "ionic://localhost http://localhost null",
		},
		{entry: "app://.", allowed: "app://.", refused: "app://a"},
		{entry: "moz-extension://*", allowed: "moz-extension://0b1d", refused: "https://0b1d"},
		{
			entry:   "HTTPS://Play.Example:443/",
			allowed: "https://play.example",
			refused: "http://play.example https://play.example:444",
		},
		{entry: "http://[::1]:3000", allowed: "http://[::1]:3000", refused: "http://[::1]"},
		{
			entry:   "http://localhost:*",
			allowed: "http://localhost http://localhost:5173",
			refused: "http://localhost.test:5173",
		},
		{
			entry:   "https://*.games.example",
			allowed: "https://a.games.example https://a.b.games.example",
			refused: "https://games.example https://badgames.example https://a.games.example.test " +
				"http://a.games.example https://a.games.example:444 https://a.test/.games.example",
		},
		{entry: "null", allowed: "null", refused: "https://null file://"},
		{entry: "file://", allowed: "file://", refused: "null"},
		{entry: "*", allowed: "null file:// tauri://localhost https://a.test", refused: ""},
	} {
		policy := allowing(t, c.entry)
		for page := range strings.FieldsSeq(c.allowed) {
			if !policy.Allows(from(page)) {
				t.Errorf("%s refuses %s", c.entry, page)
			}
		}
		for page := range strings.FieldsSeq(c.refused) {
			if policy.Allows(from(page)) {
				t.Errorf("%s allows %s", c.entry, page)
			}
		}
	}
}

func TestAnEntryThatCouldNeverMatchIsRefused(t *testing.T) {
	for entry, want := range map[string]string{
		"":                      "no path",
		"games.example":         "no path",
		"https://a.test/play":   "no path",
		"https://a*.test":       "no path",
		"https://a.*.test":      "no path",
		"*://a.test":            "no path",
		"https://a.test:99999":  "no path",
		"https://ann@a.test":    "no path",
		"https://a.test; b":     "no path",
		"wss://a.test":          "origin of the page",
		"https://spiele.münich": "xn--",
	} {
		if _, err := origin.ParseList([]string{entry}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", entry, err, want)
		}
	}
}

func TestAPageBehindAProxyThatRewritesTheHostIsTheNodesOwn(t *testing.T) {
	r := from("https://play.example")
	r.Header.Set("X-Forwarded-Host", "play.example:443, inner.example")
	if !allowing(t).Allows(r) {
		t.Error("the proxy's page is refused")
	}
	r.Header.Set("Origin", "https://elsewhere.example")
	if allowing(t).Allows(r) {
		t.Error("another page is allowed")
	}
}

func TestOnlyAnOriginNamedInFullIsTrustedWithCredentials(t *testing.T) {
	policy := allowing(t, "*", "null", "https://*.games.example", "capacitor://localhost")
	policy.Gateways = func() []string { return []string{"", "https://play.example:443/game"} }
	for page, want := range map[string]bool{
		"capacitor://localhost/index.html": true,
		"https://play.example/?a=1":        true,
		"https://a.games.example/":         false,
		"https://*.games.example/":         false,
		"https://play.example@a.test/":     false,
		"null":                             false,
		"":                                 false,
	} {
		if got := policy.Trusts(page); got != want {
			t.Errorf("%q: %t", page, got)
		}
	}
}

func TestRejectionsAreLoggedAsTextAndWithinBounds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var log bytes.Buffer
		policy := &origin.Policy{Log: zerolog.New(&log)}
		policy.Allows(from("https://\x1b[2J\u202e\n" + strings.Repeat("a", 5000)))
		line := strings.TrimSpace(log.String())
		if len(line) > 400 || strings.ContainsFunc(line, func(r rune) bool { return r < ' ' || r > '~' }) {
			t.Errorf("the log has %q", line)
		}
		for range 100 {
			policy.Allows(from("https://often.test"))
		}
		for i := range 100 {
			policy.Allows(from(fmt.Sprintf("https://%d.test", i)))
		}
		if strings.Count(log.String(), "\n") != 10 || strings.Count(log.String(), "often.test") != 1 {
			t.Errorf("the log has\n%s", &log)
		}
		time.Sleep(time.Minute)
		policy.Allows(from("https://later.test"))
		if !strings.Contains(log.String(), "later.test") {
			t.Error("a later rejection is not logged")
		}
	})
}
