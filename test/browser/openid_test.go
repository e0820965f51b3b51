//go:build long

package browser_test

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/fogline/fogline/client"
	"github.com/fogline/fogline/internal/testutil"
	"github.com/fogline/fogline/protocol"
)

// A realProvider is the npm package oidc-provider, which oidc-provider/provider.js serves over TLS.
type realProvider struct {
	t       *testing.T
	issuer  string
	orders  io.Writer
	answers *bufio.Scanner
	client  map[string]any
}

func startRealProvider(t *testing.T) *realProvider {
	node := findProgram(t, "node", "CI")
	if _, err := os.Stat("oidc-provider/node_modules"); err != nil && os.Getenv("CI") != "true" {
		t.Skip("run npm ci in test/browser/oidc-provider first")
	}
	pem := writeTemp(t, "site.pem", loopbackCertificate())
	process := exec.CommandContext(t.Context(), node, "oidc-provider/provider.js", pem, pem)
	process.Stderr = t.Output()
	p := &realProvider{t: t, orders: testutil.Must(process.StdinPipe())}
	p.answers = bufio.NewScanner(testutil.Must(process.StdoutPipe()))
	testutil.Check(t, process.Start())
	t.Cleanup(func() { _ = process.Wait() }) // It only reports the kill.
	p.issuer = p.answer()
	return p
}

func (p *realProvider) answer() string {
	p.t.Helper()
	if !p.answers.Scan() {
		p.t.Fatal("the provider has stopped")
	}
	return p.answers.Text()
}

func (p *realProvider) order(order map[string]any) string {
	p.t.Helper()
	testutil.Check(p.t, json.NewEncoder(p.orders).Encode(order))
	return p.answer()
}

// publish replaces the provider's keys. It signs with the first.
func (p *realProvider) publish(keys ...string) {
	p.order(map[string]any{"client": p.client, "keys": keys})
}

func (p *realProvider) token(subject string) string {
	return p.order(map[string]any{"subject": subject})
}

// startWithRealProviders starts a server with one provider from the flags, whose client has a secret,
// and one from a file, whose client has none.
func startWithRealProviders(t *testing.T) (url string, first, second *realProvider) {
	first = startRealProvider(t)
	second = startRealProvider(t)
	listed := fmt.Sprintf("- {name: second, title: Second, issuer: %q, client_id: game}", second.issuer)
	url = startServer(t, t.TempDir(),
		"--oidc-issuer="+first.issuer, "--oidc-client-id=game", "--oidc-client-secret=hush", "--oidc-title=First",
		"--oidc-providers="+writeTemp(t, "providers.yaml", listed)).url
	first.client = map[string]any{
		"client_id": "game", "client_secret": "hush", "redirect_uris": []string{url + "/signin/oidc/callback"},
	}
	second.client = map[string]any{
		"client_id": "game", "token_endpoint_auth_method": "none",
		"redirect_uris": []string{url + "/signin/second/callback"},
	}
	first.publish("a")
	second.publish("a")
	return url, first, second
}

// approveAs signs in on the provider's page, and waits until the hub is back.
func (w window) approveAs(subject string) {
	w.t.Helper()
	w.do(chromedp.WaitVisible(chromedp.ID("subject")))
	w.fill("#subject", subject)
	w.press("#approve")
	w.do(chromedp.WaitVisible(chromedp.ID("hub")))
}

// pressAndReturn presses what leads to a provider that remembers the browser, and so sends it straight back.
func (w window) pressAndReturn(selector string) {
	w.t.Helper()
	w.execute(`document.body.dataset.left = "yes"`)
	w.press(selector)
	w.do(chromedp.WaitReady(chromedp.CSS("body:not([data-left]) #hub")))
}

func (w window) awaitMethods(want string) {
	w.t.Helper()
	await[bool](w, "the logins "+want, `String(window.fogline?.profile?.methods) === args[0]`, want)
}

func TestAPlayerLinksRealProvidersUnlinksOneAndDeletesTheAccount(t *testing.T) {
	t.Parallel()
	url, _, second := startWithRealProviders(t)
	w := openWindow(startBrowser(t, chromedp.IgnoreCertErrors), t, url)
	w.press(".provider")
	w.approveAs("Ann")
	ann := w.playerID()
	w.press("[data-tab=account]", "#page .provider")
	w.approveAs("Annie")
	w.awaitMethods("oidc,second")

	w.press("[data-tab=account]", "[data-unlink=oidc]")
	w.pressAndReturn("#unlink button")
	w.awaitMethods("second")
	w.press("[data-tab=account]")
	await[bool](w, "the last login to be kept", `document.querySelector("[data-unlink=second]")?.disabled`)

	// This sign-in uses a key that the server has not seen.
	second.publish("b", "a")
	w.press("#sign-out")
	w.pressAndReturn(".provider + .provider")
	w.do(chromedp.WaitVisible(chromedp.ID("hub")))
	if got := w.playerID(); got != ann {
		t.Fatalf("came back as %s, not %s", got, ann)
	}

	w.press("[data-tab=account]", "#delete-account")
	w.fill("#confirm-deletion input", "An")
	w.pressAndReturn("#confirm-deletion button")
	await[bool](w, "the wrong name to be refused", `document.body.innerText.includes("give its name")`)
	w.press("[data-tab=account]", "#delete-account")
	w.fill("#confirm-deletion input", "Ann")
	w.pressAndReturn("#confirm-deletion button")
	await[bool](w, "word of the deletion", `document.body.innerText.includes("Your account is deleted.")`)
	w.pressAndReturn(".provider + .provider")
	w.do(chromedp.WaitVisible(chromedp.ID("hub")))
	if w.playerID() == ann {
		t.Error("the login still leads to the deleted account")
	}
}

func TestNativeClientsSignInWhileARealProviderRotatesItsKeys(t *testing.T) {
	t.Parallel()
	url, first, second := startWithRealProviders(t)
	// signIn returns the player's id, or the code of the rejection.
	signIn := func(method, token string) string {
		c, err := client.Dial(t.Context(), url, client.Options{Login: &protocol.Login{Method: method, Token: token}})
		if rejection, rejected := errors.AsType[protocol.Error](err); rejected {
			return rejection.Code
		}
		testutil.Check(t, err)
		defer c.Close()
		return c.Welcome().Player.ID
	}
	expect := func(what, got, want string) {
		t.Helper()
		if got != want {
			t.Errorf("%s: got %s, want %s", what, got, want)
		}
	}
	old := first.token("ann")
	ann := signIn("oidc", old)
	if other := signIn("second", second.token("ann")); other == ann || len(other) != len(ann) {
		t.Errorf("the same subject at the two providers is %s and %s", ann, other)
	}
	expect("a token for the other provider", signIn("second", old), protocol.ErrorBadLogin)

	first.publish("b", "a")
	expect("the new key", signIn("oidc", first.token("ann")), ann)
	expect("the old key, still published", signIn("oidc", old), ann)
	first.publish("c", "b")
	expect("the third key", signIn("oidc", first.token("ann")), ann)
	expect("the withdrawn key", signIn("oidc", old), protocol.ErrorBadLogin)
}
