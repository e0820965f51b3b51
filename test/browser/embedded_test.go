//go:build long

package browser_test

import (
	"context"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/fogline/fogline/internal/testutil"
)

// arcadePage frames the game in its top left corner, so that the two share their coordinates.
const arcadePage = `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">
	<iframe %s src="%s" style="display: block; border: 0; width: 780px; height: 400px"></iframe><input id="comment">`

// A frame is the game inside a portal. Scripts run in the frame, and the keyboard and mouse are the portal's.
type frame struct {
	window
	portal window
}

// openInPortal frames a game on another site.
func openInPortal(browser context.Context, t *testing.T, game, attributes string) frame {
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprintf(w, arcadePage, attributes, game)
	}))
	t.Cleanup(site.Close)
	portal := openWindow(browser, t, strings.Replace(site.URL, "127.0.0.1", "portal.localhost", 1))
	for ; ; time.Sleep(20 * time.Millisecond) {
		targets, err := chromedp.Targets(portal.ctx)
		if err != nil {
			t.Fatalf("waiting for the frame: %v", err)
		}
		for _, target := range targets {
			if target.Type == "iframe" && strings.HasPrefix(target.URL, game) {
				ctx, detach := chromedp.NewContext(portal.ctx, chromedp.WithTargetID(target.TargetID))
				t.Cleanup(detach)
				return frame{window{t, ctx}, portal}
			}
		}
	}
}

func (f frame) press(selectors ...string) {
	f.t.Helper()
	for _, selector := range selectors {
		f.awaitSingleClick(f.find(selector))
		// A frame that has not been drawn yet gets no clicks, so the pointer first moves until the frame sees it.
		for seen := ""; seen != "true"; {
			at := f.find(selector)
			f.portal.do(chromedp.MouseEvent(chromedp.MouseMoved, at.X, at.Y))
			seen = await[string](f.window, "the pointer",
				`String(document.querySelector(args[0]).matches(":hover"))`, selector)
		}
		at := f.find(selector)
		f.portal.do(chromedp.MouseClickXY(at.X, at.Y))
	}
}

// reload returns once the frame holds a new page.
func (f frame) reload() {
	f.t.Helper()
	f.execute(`window.isOld = true; setTimeout(() => location.reload())`)
	for f.ctx.Err() == nil {
		// A script fails while there is no page to run it in.
		isNew, err := chromedp.Run(f.ctx,
			chromedp.Evaluate[bool](`!window.isOld && document.readyState === "complete"`))
		if err == nil && isNew {
			return
		}
	}
}

// startBehindPrefix returns the URL of a server behind a proxy that strips a path prefix.
func startBehindPrefix(t *testing.T, flags ...string) string {
	proxy := httptest.NewUnstartedServer(nil)
	t.Cleanup(proxy.Close)
	public := "http://" + proxy.Listener.Addr().String() + "/games/one"
	node := startServer(t, t.TempDir(), append(flags, "--public-url="+public)...)
	target, _ := url.Parse(node.url) // It matched a pattern.
	proxy.Config.Handler = http.StripPrefix("/games/one", &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) { r.SetURL(target) },
	})
	proxy.Start()
	return public + "/"
}

const portals = "--allow-origin=http://portal.localhost:*,null"

func TestAGuestInAPortalOutlivesScriptStorageAndAProviderSignsIn(t *testing.T) {
	t.Parallel()
	game := startBehindPrefix(t, append(startProvider(t), portals)...)
	f := openInPortal(startBrowser(t), t, game, "")
	f.press("#guest button")
	guest := f.playerID()
	f.awaitCookies(1)
	f.execute(`localStorage.clear(); sessionStorage.clear()`)
	f.reload()
	if got := f.playerID(); got != guest {
		t.Fatalf("came back as %s, not %s", got, guest)
	}

	f.press("[data-tab=account]", "#switch-player", ".provider")
	await[bool](f.window, "the provider's player", `!hub.hidden && window.fogline?.profile?.name === "Ann"`)
}

func TestTheClientPlaysInASandboxedFrame(t *testing.T) {
	t.Parallel()
	f := openInPortal(startBrowser(t), t, startBehindPrefix(t, portals), `sandbox="allow-scripts"`)
	f.press("#name")
	f.portal.do(chromedp.KeyEvent("Ann" + kb.Enter))
	await[bool](f.window, "word that nothing is saved", `text("announcements").includes("saves nothing")`)
	f.press("[data-tab=private]", "#play", "#question .form button")
	await[bool](f.window, "the link to be copied", `/copied/i.test(text("question"))`)
	f.press("#question .actions button")
	awaitOwnUnit(f.window)

	f.portal.press("#comment")
	await[bool](f.window, "the keyboard to go to the portal", `!document.hasFocus()`)
	f.press("#field")
	await[bool](f.window, "a click on the field to take the keyboard back", `document.hasFocus()`)
	f.portal.key(input.DispatchKeyEventTypeKeyDown, "Enter")
	f.expectDraft("All", "")
	f.portal.do(chromedp.KeyEvent("hello" + kb.Enter))
	await[bool](f.window, "the line", `text("battle-lines") === "Ann hello"`)
}

func TestTheClientPlaysWithCookiesAndStorageBlocked(t *testing.T) {
	t.Parallel()
	url := startServer(t, t.TempDir(), startProvider(t)...).url
	profile := writeFolder(t, map[string]string{
		"Default/Preferences": `{"profile": {"default_content_setting_values": {"cookies": 2}}}`,
	})
	w := openWindow(startBrowser(t, chromedp.UserDataDir(profile)), t, url)
	w.enterAsGuest("Bo")
	await[bool](w, "word that nothing is saved", `text("announcements").includes("saves nothing")`)
	guest := w.playerID()
	w.press("#play")
	awaitOwnUnit(w)
	w.key(input.DispatchKeyEventTypeKeyDown, "KeyH")
	w.press("#mute", "#leave", "#question .danger", "[data-tab=account]", ".provider")
	await[bool](w, "the guest to be linked", `fogline.profile.id === args[0] && !fogline.profile.guest`, guest)
}

func TestAProviderSignsInByARedirect(t *testing.T) {
	t.Parallel()
	w := openWindow(startBrowser(t), t, startBehindPrefix(t, startProvider(t)...))
	w.press(".provider")
	w.do(chromedp.WaitVisible(chromedp.ID("play")))
	await[bool](w, "the provider's player", `fogline.profile.name === "Ann" && location.hash === ""`)
}

// An extension stands in for a phone app: it carries its own copy of the SDK, on an origin with a scheme of its own.
func TestTheSDKPlaysFromAnAppsOrigin(t *testing.T) {
	t.Parallel()
	sdk, err := os.ReadFile("../../web/bundle/sdk.js")
	testutil.Check(t, err)
	app := writeFolder(t, map[string]string{
		"manifest.json": `{"manifest_version": 3, "name": "App", "version": "1"}`,
		"index.html":    `<!doctype html><script type="module" src="app.js"></script>`,
		"sdk.js":        string(sdk),
		"app.js": `import { Client, signInMethods } from "./sdk.js";
			const gateway = location.hash.slice(1);
			await signInMethods(gateway);
			const client = new Client({ url: gateway.replace("http", "ws") + "/ws" });
			client.play();
			await (await client.next("battle")).view.next("tick");
			document.body.id = "playing";`,
	})
	// Chromium names an unpacked extension by the hash of its path, in the letters a to p.
	hash := sha256.Sum256([]byte(app))
	origin := "chrome-extension://"
	for _, b := range hash[:16] {
		origin += string([]byte{'a' + b>>4, 'a' + b&15})
	}
	url := startServer(t, t.TempDir(), "--allow-origin="+origin).url
	browser := startBrowser(t,
		chromedp.Flag("disable-extensions", false), chromedp.Flag("load-extension", app))
	w := openWindow(browser, t, url)
	w.expectOffered() // By now the extension has loaded.
	w.do(chromedp.Navigate(origin+"/index.html#"+url), chromedp.WaitReady(chromedp.ID("playing")))
}
