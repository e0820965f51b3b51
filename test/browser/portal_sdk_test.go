//go:build long

package browser_test

import (
	"context"
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// sdkPage signs in through the SDK of the gateway at %[1]s, and tells the top page how that went.
const sdkPage = `<!doctype html><link rel="icon" href="data:,"><script type="module">
	import { Client, signInMethods } from "%[1]s/fogline/sdk.js";
	await signInMethods("%[1]s");
	const client = new Client({ url: "%[1]s/ws".replace("http", "ws") });
	client.on("welcome", () => top.postMessage("welcome from " + origin, "*"));
	client.on("closed", () => top.postMessage("closed", "*"));
</script>`

// portalPage frames %[2]s, with the attributes %[1]s.
const portalPage = `<!doctype html><link rel="icon" href="data:,">
	<script>onmessage = ({ data }) => { window.outcome = data }</script>
	<iframe %s src="%s" onload="window.loaded = true"></iframe>`

// startPortal serves pages of another site. It returns its port, which Chromium reaches under any name in .localhost.
func startPortal(t *testing.T, gateway string) string {
	portal := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/game" {
			_, _ = fmt.Fprintf(w, sdkPage, gateway)
			return
		}
		sandbox := ""
		if r.URL.Path == "/sandboxed" {
			sandbox = `sandbox="allow-scripts"`
		}
		_, _ = fmt.Fprintf(w, portalPage, sandbox, html.EscapeString(r.FormValue("frame")))
	}))
	t.Cleanup(portal.Close)
	return strings.TrimPrefix(portal.URL, "http://127.0.0.1")
}

func TestTheSDKAndTheClientRunInAPortalBehindAProxyWithAPrefix(t *testing.T) {
	t.Parallel()
	proxy := httptest.NewUnstartedServer(nil)
	t.Cleanup(proxy.Close)
	gateway := "http://" + proxy.Listener.Addr().String() + "/games/one"
	node := startServer(t, t.TempDir(), "--public-url="+gateway, "--allow-origin=http://*.games.localhost:*,null")
	target, _ := url.Parse(node.url) // It matched a pattern.
	// The stock client asks for the ways to sign in once its script runs.
	clientRan := make(chan string, 16)
	proxy.Config.Handler = &httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(target)
		if strings.HasSuffix(r.In.URL.Path, "/fogline/signin") {
			clientRan <- r.In.URL.Path
		}
	}}
	proxy.Start()
	port := startPortal(t, gateway)
	allowed := "http://a.games.localhost" + port
	other := "http://other.localhost" + port

	browser := startBrowser(t)
	w := openWindow(browser, t, "about:blank")
	for page, want := range map[string]string{
		allowed + "/?frame=/game":          "welcome from " + allowed,
		allowed + "/sandboxed?frame=/game": "welcome from null",
		other + "/?frame=/game":            "closed",
	} {
		w.do(chromedp.Navigate(page))
		if got := await[string](w, "the SDK at "+page, `window.outcome ?? false`); got != want {
			t.Errorf("%s: got %q, want %q", page, got, want)
		}
	}

	w.do(chromedp.Navigate(allowed + "/?frame=" + gateway + "/fogline"))
	select {
	case <-clientRan:
	case <-w.ctx.Done():
		t.Fatal("the stock client never ran in an allowed portal's frame")
	}

	// This tab is not watched for errors, since the browser reports the block as one.
	tab, closeTab := chromedp.NewContext(browser)
	defer closeTab()
	messages := chromedp.Console(tab)
	window{t, tab}.do(chromedp.Navigate(other + "/?frame=" + gateway + "/fogline"))
	defer context.AfterFunc(w.ctx, closeTab)()
	for message, err := range messages {
		if err != nil {
			t.Fatalf("another site's frame was not blocked: %v", err)
		}
		if strings.Contains(message.String(), "frame-ancestors") {
			break
		}
	}
}
